"""Glyphs as sets of pixels: read from the grid files, and joined to one another.

A grid file is a series of blocks. A block's first line gives the number of its rows that hang
below the baseline, then its characters; their grids follow side by side, with `#` for ink.
"""

from dataclasses import dataclass
from pathlib import Path

MISSING = "\ufffd"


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

    def joined(self, other: "Glyph", left: int, rise: int = 0) -> "Glyph":
        """With `other` laid over it, starting at the column `left`."""
        ink = {(x + left, y + rise) for x, y in other.ink}
        return Glyph(max(self.width, left + other.width), self.ink | ink)


def read_grids(name: str) -> dict[str, Glyph]:
    glyphs = {}
    for block in Path(__file__).with_name(name).read_text(encoding="utf-8").split("\n\n"):
        (drop, *characters), *lines = (line.split() for line in block.splitlines())
        for character, *rows in zip(characters, *lines, strict=True):
            glyphs[character] = Glyph.drawn(tuple(rows), int(drop))
    return glyphs
