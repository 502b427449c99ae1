"""Measuring, fitting and drawing text. Any string is safe, whoever wrote it."""

import unicodedata
from bisect import bisect_right
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from typing import Literal

import pygame

from game.files.folders import BUILT_IN
from game.files.pack_files import PackFiles
from game.packs.translations import ENGLISH
from game.shell import colours
from game.shell.canvas import Point, clear_surface, faded, silhouette
from game.shell.colours import Colour
from game.shell.typeface import FontFile, Typeface

Align = Literal["left", "centre", "right"]
Edge = Literal["shadow", "outline", "none"]
FontChoice = tuple[bool, str]  # Part of the key of any cache that holds drawn or measured text.

ELLIPSIS = "…"
LONGEST_LINE = 400  # Characters: more than can cross the canvas.
LONGEST_PARAGRAPH = 8000
_MARGIN = 4  # Room around a rendered line for accents and the outline.
_EDGES: dict[Edge, list[Point]] = {
    "shadow": [(1, 1), (0, 1)],
    "outline": [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)],
}
# Signs that the pixel fonts have and the plain one lacks.
_PLAIN_SIGNS = str.maketrans(
    dict(zip("→←↑↓▶◀▲▼●○✓≈∞", "›‹^v›‹^v•o+~*", strict=True)) | {"↔": "‹›", "⅛": "1/8", "№": "No."}
)
# The bold font has only capitals, and in these languages the capital of i keeps its dot.
_DOTTED_CAPITAL_I = ("tr", "az")


@dataclass(frozen=True)
class _Face:
    suffix: str  # Of its file's name.
    size: int
    plain_size: int
    language_size: int
    line_height: int
    baseline: int


class Font(Enum):
    BODY = _Face("", size=16, plain_size=14, language_size=12, line_height=12, baseline=10)
    BOLD = _Face("-bold", size=16, plain_size=18, language_size=12, line_height=14, baseline=12)
    SMALL = _Face("-small", size=8, plain_size=11, language_size=8, line_height=8, baseline=7)

    def __init__(self, face: _Face) -> None:
        self.line_height = face.line_height

    __hash__ = object.__hash__  # Enum's own is slow, and a font is in the key of every cached line.


class Text:
    """The three fonts. A position is the top of the line, whichever typeface is in use."""

    def __init__(self, pack_files: PackFiles, plain: bool = False, language: str = ENGLISH) -> None:
        pygame.font.init()
        self._pack_files = pack_files
        self.choose_fonts(plain, language)

    def choose_fonts(self, plain: bool, language: str) -> None:
        """`plain` puts pygame-ce's own smooth font first. If a file is broken, the fonts stay as they were."""
        self._typefaces = {font: self._open(font.value, plain, language) for font in Font}
        self.plain = plain
        self.choice: FontChoice = (plain, language)
        self._dots_capital_i = language in _DOTTED_CAPITAL_I and not plain
        self.forget()

    def forget(self) -> None:
        """Empty the caches."""
        self._widths = lru_cache(maxsize=4096)(self._measure)
        self._shortened = lru_cache(maxsize=256)(self._shorten)
        self._wrapped = lru_cache(maxsize=256)(self._wrap)
        self._images = lru_cache(maxsize=512)(self._render)
        self._faded = lru_cache(maxsize=12)(faded)

    def missing_letters(self, text: str) -> list[str]:
        """Those that would be drawn as a box."""
        letters = dict.fromkeys(filter(str.isprintable, unicodedata.normalize("NFC", text)))
        return [letter for letter in letters if not all(each.has(letter) for each in self._typefaces.values())]

    def measure(self, text: str, font: Font = Font.BODY) -> int:
        return self._widths(text, font)

    def fit(self, text: str, width: int, font: Font = Font.BODY) -> str:
        """`text`, or as much of it as fits in `width` with an ellipsis."""
        if self.measure(text, font) <= width:
            return text
        return self._shortened(text, width, font)

    def wrap(self, text: str, width: int, font: Font = Font.BODY) -> tuple[str, ...]:
        """Lines no wider than `width`, broken at newlines and spaces, or inside a word that is too long."""
        return self._wrapped(text, width, font)

    def draw(
        self,
        canvas: pygame.Surface,
        text: str,
        at: Point,
        colour: Colour = colours.TEXT,
        *,
        width: int | None = None,
        align: Align = "left",
        font: Font = Font.BODY,
        edge: Edge = "shadow",
        alpha: int = 255,
    ) -> pygame.Rect:
        """Draw one line, cut to `width`, with its left end, middle or right end at `at`. Returns the box it took."""
        if width is not None:
            text = self.fit(text, width, font)
        box = pygame.Rect(at, (self._widths(text, font), font.line_height))
        if align != "left":
            box.x -= box.width if align == "right" else box.width // 2
        image, (left, top) = self._images(text, colour, font, edge)
        if alpha < 255:
            image = self._faded(image, alpha)
        canvas.blit(image, (box.x + left, box.y + top))
        return box

    def paragraph(
        self,
        canvas: pygame.Surface,
        text: str,
        box: pygame.Rect,
        colour: Colour = colours.TEXT,
        *,
        align: Align = "left",
        font: Font = Font.BODY,
        edge: Edge = "shadow",
    ) -> int:
        """Draw `text` wrapped inside `box`, cut if it has too many lines. Returns the height it took."""
        lines = self.wrap(text, box.width, font)
        room = max(1, box.height // font.line_height)
        if len(lines) > room:
            lines = (*lines[: room - 1], self._shortened(lines[room - 1], box.width, font))
        x = {"left": box.left, "centre": box.centerx, "right": box.right}[align]
        for row, line in enumerate(lines):
            self.draw(canvas, line, (x, box.y + row * font.line_height), colour, align=align, font=font, edge=edge)
        return len(lines) * font.line_height

    def _open(self, face: _Face, plain: bool, language: str) -> Typeface:
        find, pixel_font = self._pack_files.find, f"assets/fonts/foretold{face.suffix}.ttf"
        files = [FontFile(None, face.plain_size, smooth=True)] if plain else []
        if own := find(f"assets/fonts/{language}{face.suffix}.ttf") or find(f"assets/fonts/{language}.ttf"):
            files.append(FontFile(own, face.language_size, smooth=True))
        if not plain and (replacement := find(pixel_font)) not in (None, BUILT_IN / pixel_font):
            files.append(FontFile(replacement, face.size, smooth=False))
        return Typeface([*files, FontFile(BUILT_IN / pixel_font, face.size, smooth=False)])

    def _measure(self, text: str, font: Font) -> int:
        return self._typefaces[font].width(self._line(text, font))

    def _letters_within(self, text: str, width: int, font: Font, ending: str = "") -> int:
        lengths = range(1, min(len(text), LONGEST_LINE - 1) + 1)
        if self.measure(text[: len(lengths)] + ending, font) <= width:
            return len(lengths)
        return bisect_right(lengths, width, key=lambda length: self._measure(text[:length] + ending, font))

    def _shorten(self, text: str, width: int, font: Font) -> str:
        if self.measure(ELLIPSIS, font) > width:
            return ""
        return text[: self._letters_within(text, width, font, ELLIPSIS)].rstrip() + ELLIPSIS

    def _wrap(self, text: str, width: int, font: Font) -> tuple[str, ...]:
        lines = []
        for rest in text[:LONGEST_PARAGRAPH].splitlines():
            while len(rest) > (end := max(1, self._letters_within(rest, width, font))):
                if (space := rest.rfind(" ", 0, end + 1)) > 0:
                    end = space
                lines.append(rest[:end])
                rest = rest[end:].lstrip(" ")
            lines.append(rest)
        return tuple(lines)

    def _render(self, text: str, colour: Colour, font: Font, edge: Edge) -> tuple[pygame.Surface, Point]:
        """The picture, with no empty border, and where it goes from the line's top left corner."""
        letters = clear_surface((self.measure(text, font) + 2 * _MARGIN, font.line_height + 2 * _MARGIN))
        self._typefaces[font].draw(letters, self._line(text, font), _MARGIN, _MARGIN + font.value.baseline, colour)
        inked = letters.get_bounding_rect().inflate(2, 2).clip(letters.get_rect())
        image = letters.subsurface(inked).copy()
        if edge != "none":
            face, dark, image = image, silhouette(image, colours.INK), clear_surface(inked.size)
            image.fblits([*((dark, offset) for offset in _EDGES[edge]), (face, (0, 0))])
        return image, (inked.x - _MARGIN, inked.y - _MARGIN)

    def _line(self, text: str, font: Font) -> str:
        line = self._printable(text)
        return line.replace("i", "İ") if self._dots_capital_i and font is Font.BOLD else line

    def _printable(self, text: str) -> str:
        """One line that the font library accepts: it raises on NUL and on half a surrogate pair."""
        line = unicodedata.normalize("NFC", text[:LONGEST_LINE])
        if not line.isprintable():
            line = "".join(letter if letter.isprintable() else " " for letter in line)
        return line.translate(_PLAIN_SIGNS) if self.plain else line
