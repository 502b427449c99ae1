"""Glyphs as sets of pixels: read from the grid files, then extended with accents and look-alikes.

A grid file is a series of blocks. A block's first line gives the number of its rows that hang
below the baseline, then its characters; their grids follow side by side, with `#` for ink.
"""

import unicodedata
from dataclasses import dataclass
from pathlib import Path

MISSING = "\ufffd"
CEDILLA = "\u0327"
MARKS = {
    "\u0300": ("#..", ".#."),
    "\u0301": ("..#", ".#."),
    "\u0302": (".#.", "#.#"),
    "\u0303": (".##.#", "#.##."),
    "\u0306": ("#...#", ".###."),
    "\u0308": ("#.#",),
    "\u030a": ("###", "#.#"),
}
BOLD_MARKS = MARKS | {
    "\u0300": ("##.", ".##"),
    "\u0301": (".##", "##."),
    "\u0302": (".###.", "##.##"),
    "\u0308": ("##.##", "##.##"),
}
SMALL_MARKS = MARKS | {"\u0303": ("###",), "\u0306": ("#..#", ".##."), "\u030a": (".#.",)}
ACCENTED = "ÀÁÂÃÄÅÇÈÉÊËÌÍÎÏÑÒÓÔÕÖÙÚÛÜÝŸàáâãäåçèéêëìíîïñòóôõöùúûüýÿЀЁЍЙѐёѝй"
LOOK_ALIKES = dict(zip("АВЕКМНОРСТХаеорсух", "ABEKMHOPCTXaeopcyx", strict=True))

Marks = dict[str, tuple[str, ...]]


@dataclass(frozen=True)
class Glyph:
    """Ink as (x, y) pixels, with y counted upwards from the baseline."""

    width: int
    ink: frozenset[tuple[int, int]] = frozenset()

    @classmethod
    def drawn(cls, rows: tuple[str, ...], drop: int = 0) -> "Glyph":
        ink = {(x, y - drop) for y, row in enumerate(reversed(rows)) for x, dot in enumerate(row) if dot == "#"}
        return cls(len(rows[0]), frozenset(ink))

    @property
    def height(self) -> int:
        return max(y for _, y in self.ink) + 1

    def row(self, y: int) -> set[int]:
        return {x for x, at in self.ink if at == y}

    def squat(self) -> "Glyph":
        """One pixel shorter, by leaving out the lowest row that repeats the one above it."""
        spare = next(y for y in range(self.height) if self.row(y) == self.row(y + 1))
        return Glyph(self.width, frozenset((x, y - (y > spare)) for x, y in self.ink if y != spare))

    def marked(self, mark: "Glyph", rise: int) -> "Glyph":
        """With `mark` centred on it, `rise` pixels above where the mark was drawn."""
        width = max(self.width, mark.width)
        letter = {(x + (width - self.width) // 2, y) for x, y in self.ink}
        accent = {(x + (width - mark.width + 1) // 2, y + rise) for x, y in mark.ink}
        return Glyph(width, frozenset(letter | accent))


def read_grids(name: str) -> dict[str, Glyph]:
    glyphs = {}
    for block in Path(__file__).with_name(name).read_text(encoding="utf-8").split("\n\n"):
        (drop, *characters), *lines = (line.split() for line in block.splitlines())
        for character, *rows in zip(characters, *lines, strict=True):
            glyphs[character] = Glyph.drawn(tuple(rows), int(drop))
    return glyphs


def with_look_alikes(glyphs: dict[str, Glyph]) -> dict[str, Glyph]:
    return glyphs | {cyrillic: glyphs[latin] for cyrillic, latin in LOOK_ALIKES.items() if latin in glyphs}


def with_accents(glyphs: dict[str, Glyph], marks: Marks, ascent: int, may_squat: bool) -> dict[str, Glyph]:
    """Compose the accented letters. Where a line has no room for a gap, the letter squats or the mark touches."""
    accented = {}
    for character in ACCENTED:
        base, accent = list(unicodedata.normalize("NFD", character))
        letter = glyphs["ı" if base == "i" else base]
        if accent == CEDILLA:
            accented[character] = letter.marked(glyphs["¸"], 0)
            continue
        mark = Glyph.drawn(marks[accent])
        if may_squat and letter.height + 1 + mark.height > ascent:
            letter = letter.squat()
        accented[character] = letter.marked(mark, min(letter.height + 1, ascent - mark.height))
    return glyphs | accented
