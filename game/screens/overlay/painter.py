"""What a page is drawn with. The painter also notes what can be clicked and how far the page scrolls."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import accumulate
from math import ceil
from typing import TypeVar

import pygame

from game.shell import colours
from game.shell.cached_panel import CachedPanel
from game.shell.canvas import WIDTH, clear_surface
from game.shell.colours import Colour
from game.shell.text import LONGEST_LINE, Font, FontChoice, Text

Item = TypeVar("Item")

LINE = Font.SMALL.line_height
_PIECES = re.compile(r"\d|\D+")
_BLEED = 2  # Accents and the plain font reach this far beyond a line.


class Painter:
    def __init__(self, text: Text) -> None:
        self.text = text
        self._fonts: FontChoice | None = None
        self.begin(clear_surface((0, 0)), 0)

    def begin(self, canvas: pygame.Surface, scroll: int) -> None:
        if self._fonts != self.text.choice:
            self._fonts = self.text.choice
            self.measure = lru_cache(maxsize=2048)(self._measure)
            self._labels = lru_cache(maxsize=1024)(self._compose)
            self._pieces = lru_cache(maxsize=1024)(self._render)
            self._panels: defaultdict[str, CachedPanel] = defaultdict(CachedPanel)
        self.canvas = canvas
        self.scroll = scroll
        self.most_scroll = 0
        self.links: list[tuple[pygame.Rect, int]] = []  # Boxes, and the actions that they select.

    def write(self, words: str, x: int, y: int, colour: Colour = colours.TEXT, width: int = WIDTH) -> int:
        """Returns the x at which the words end."""
        label = self._labels(words, colour, width)
        self.canvas.blit(label, (x, y - _BLEED))
        return x + label.width

    def write_before(self, words: str, right: int, y: int, colour: Colour = colours.TEXT, width: int = WIDTH) -> int:
        """Returns the x at which the words begin."""
        label = self._labels(words, colour, width)
        self.canvas.blit(label, (right - label.width, y - _BLEED))
        return right - label.width

    def cached(self, name: str, state: object, paint: Callable[[], pygame.Rect]) -> pygame.Rect:
        """Copy a part of the panel from an earlier frame, if its `state` is the same. It can have no links."""
        return self._panels[name].draw(self.canvas, (state, self.canvas.size), lambda _: paint())

    def fill(self, colour: Colour, x: int, y: int, width: int, height: int) -> None:
        if width > 0:
            pygame.draw.rect(self.canvas, colour, (x, y, width, height))

    def link(self, box: pygame.Rect, action: int) -> None:
        self.links.append((box, action))

    def window(self, items: Sequence[Item], room: int, track: pygame.Rect, stride: int = 4) -> Sequence[Item]:
        """The items that are scrolled into sight, `stride` to a notch. A scroll bar shows if there are more."""
        hidden = len(items) - room
        if hidden <= 0:
            return items
        self.most_scroll = max(self.most_scroll, ceil(hidden / stride))
        first = min(self.scroll * stride, hidden)
        length = max(track.size)
        start, size = length * first // len(items), max(3, length * room // len(items))
        upright = track.height > track.width
        thumb = (track.x, track.y + start, track.width, size) if upright else (track.x + start, track.y, size, track.h)
        self.fill(colours.IRON, *track)
        self.fill(colours.GOLD, *thumb)
        return items[first : first + room]

    def _measure(self, words: str) -> int:
        return sum([self.text.measure(piece, Font.SMALL) for piece in _PIECES.findall(words[:LONGEST_LINE])])

    def _compose(self, words: str, colour: Colour, width: int) -> pygame.Surface:
        """Numbers change on every tick, and rendering is slow, so labels are put together from digits and words."""
        pieces = [self._pieces(piece, colour) for piece in _PIECES.findall(words[:LONGEST_LINE])]
        lefts = list(accumulate([piece.width for piece in pieces], initial=0))
        if lefts[-1] > width:
            return self._render(self.text.fit(words, width, Font.SMALL), colour)
        if len(pieces) == 1:
            return pieces[0]
        label = clear_surface((lefts[-1], LINE + 2 * _BLEED))
        label.fblits([(piece, (left, 0)) for piece, left in zip(pieces, lefts, strict=False)])
        return label

    def _render(self, words: str, colour: Colour) -> pygame.Surface:
        label = clear_surface((self.text.measure(words, Font.SMALL), LINE + 2 * _BLEED))
        self.text.draw(label, words, (0, _BLEED), colour, font=Font.SMALL, edge="none")
        return label
