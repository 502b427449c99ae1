"""Font files tried in order, so that each letter is drawn by the first one that has it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from pathlib import Path

import pygame

from game.files.errors import BadInput
from game.shell.colours import Colour

_NEVER_A_LETTER = "\uffff"
_LARGEST_LETTER = 100  # Pixels. A damaged outline can be of any size.


class FontFile:
    """One file at one size. No path means pygame-ce's own font."""

    def __init__(self, path: Path | None, size: int, *, smooth: bool) -> None:
        self.smooth = smooth
        self.width = lru_cache(maxsize=16)(self._measure)  # What is measured is often drawn next.
        try:
            self.font = pygame.font.Font(path, size)
            self._box = self._picture(_NEVER_A_LETTER)  # A damaged font may open, and fail only when it is used.
        except (pygame.error, OSError, ValueError) as error:
            raise BadInput(f"{path}: not a font that can be read ({error}). Use a TrueType file.") from error

    def has(self, letter: str) -> bool:
        """pygame cannot be asked, but it draws the same box for every letter that a font lacks."""
        try:
            return letter == " " or self._picture(letter) != self._box
        except (pygame.error, ValueError):
            return False

    def _measure(self, run: str) -> int:
        return self.font.size(run)[0]

    def _picture(self, letter: str) -> bytes:
        spaced = f" {letter} "  # An accent alone has no width, which pygame refuses.
        if max(self.font.size(spaced)) > _LARGEST_LETTER:
            raise ValueError("its letters are far too large")
        return pygame.image.tobytes(self.font.render(spaced, True, "white"), "RGBA")


class Typeface:
    """The last file draws a box for a letter that none of them has."""

    def __init__(self, files: Sequence[FontFile]) -> None:
        self._files = files
        self._file_for = lru_cache(maxsize=8192)(self._first_with)

    def has(self, letter: str) -> bool:
        return self._file_for(letter).has(letter)

    def width(self, line: str) -> int:
        return sum(file.width(run) for file, run in self._runs(line))

    def draw(self, surface: pygame.Surface, line: str, left: int, baseline: int, colour: Colour) -> None:
        for file, run in self._runs(line):
            if width := file.width(run):
                surface.blit(file.font.render(run, file.smooth, colour), (left, baseline - file.font.get_ascent()))
                left += width

    def _runs(self, line: str) -> list[tuple[FontFile, str]]:
        if len(self._files) == 1:
            return [(self._files[0], line)]
        return [(file, "".join(run)) for file, run in groupby(line, self._file_for)]

    def _first_with(self, letter: str) -> FontFile:
        return next((file for file in self._files if file.has(letter)), self._files[-1])
