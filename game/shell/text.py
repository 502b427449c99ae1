"""Measuring, fitting and drawing text. Any string is safe, whoever wrote it."""

import unicodedata
from bisect import bisect_right
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from typing import Literal

import pygame

from game.files.errors import BadInput
from game.files.pack_files import PackFiles
from game.shell import colours
from game.shell.canvas import Point, clear_surface, silhouette
from game.shell.colours import Colour

Align = Literal["left", "centre", "right"]
Edge = Literal["shadow", "outline", "none"]

ELLIPSIS = "…"
LONGEST_LINE = 400  # Characters: more than can cross the canvas.
LONGEST_PARAGRAPH = 8000
_MARGIN = 4  # Room around a rendered line for accents and the outline.
_EDGES: dict[Edge, list[Point]] = {
    "none": [],
    "shadow": [(1, 1), (0, 1)],
    "outline": [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)],
}
# Signs that the pixel fonts have and the plain one lacks.
_PLAIN_SIGNS = str.maketrans(
    dict(zip("→←↑↓▶◀▲▼●○✓≈∞", "›‹^v›‹^v•o+~*", strict=True)) | {"↔": "‹›", "⅛": "1/8", "№": "No."}
)


@dataclass(frozen=True)
class _Face:
    file: str
    size: int
    plain_size: int
    line_height: int
    baseline: int


class Font(Enum):
    BODY = _Face("foretold", size=16, plain_size=14, line_height=12, baseline=10)
    BOLD = _Face("foretold-bold", size=16, plain_size=18, line_height=14, baseline=12)
    SMALL = _Face("foretold-small", size=8, plain_size=11, line_height=8, baseline=7)

    @property
    def line_height(self) -> int:
        return self.value.line_height


class Text:
    """The three fonts. A position is the top of the line, whichever typeface is in use."""

    def __init__(self, pack_files: PackFiles, plain: bool = False) -> None:
        pygame.font.init()
        self._pack_files = pack_files
        self.set_plain(plain)

    def set_plain(self, plain: bool) -> None:
        """Switch between the pixel fonts and pygame-ce's own smooth one."""
        self.plain = plain
        self._fonts = {font: self._open(font.value) for font in Font}
        self.forget()

    def forget(self) -> None:
        """Empty the caches."""
        self._widths = lru_cache(maxsize=4096)(self._measure)
        self._shortened = lru_cache(maxsize=256)(self._shorten)
        self._wrapped = lru_cache(maxsize=256)(self._wrap)
        self._images = lru_cache(maxsize=512)(self._render)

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
        box = pygame.Rect(at, (self.measure(text, font), font.line_height))
        if align != "left":
            box.x -= box.width if align == "right" else box.width // 2
        image = self._images(text, colour, font, edge)
        image.set_alpha(alpha)
        canvas.blit(image, (box.x - _MARGIN, box.y - _MARGIN))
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

    def _open(self, face: _Face) -> pygame.font.Font:
        path = None if self.plain else self._pack_files.find(f"assets/fonts/{face.file}.ttf")
        if path is None:
            return pygame.font.Font(None, face.plain_size)
        try:
            font = pygame.font.Font(path, face.size)
            font.size(ELLIPSIS)  # A damaged font may open, and fail only when it is used.
        except (pygame.error, OSError, ValueError) as error:
            raise BadInput(f"{path}: not a font that can be read ({error}).") from error
        return font

    def _measure(self, text: str, font: Font) -> int:
        return self._fonts[font].size(self._printable(text))[0]

    def _letters_within(self, text: str, width: int, font: Font, ending: str = "") -> int:
        lengths = range(1, min(len(text), LONGEST_LINE - 1) + 1)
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

    def _render(self, text: str, colour: Colour, font: Font, edge: Edge) -> pygame.Surface:
        width, typeface = self.measure(text, font), self._fonts[font]
        letters = clear_surface((width + 2 * _MARGIN, font.line_height + 2 * _MARGIN))
        if width:
            top = _MARGIN + font.value.baseline - typeface.get_ascent()
            letters.blit(typeface.render(self._printable(text), self.plain, colour), (_MARGIN, top))
        image, dark = clear_surface(letters.size), silhouette(letters, colours.INK)
        image.fblits([(dark, offset) for offset in _EDGES[edge]])
        image.blit(letters)
        return image

    def _printable(self, text: str) -> str:
        """One line that the font library accepts: it raises on NUL and on half a surrogate pair."""
        line = unicodedata.normalize("NFC", text[:LONGEST_LINE])
        if not line.isprintable():
            line = "".join(letter if letter.isprintable() else " " for letter in line)
        return line.translate(_PLAIN_SIGNS) if self.plain else line
