"""The card beside the menu: help for an entry, the preview of an order, or what the mouse points at."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.shell import colours
from game.shell.app import App
from game.shell.cached_panel import CachedPanel
from game.shell.colours import Colour
from game.shell.panels import draw_panel
from game.shell.text import Font
from game.stage.hud.placement import find_free_space, nearest_first
from game.stage.layout import AIR, CRAWL

# It stands on the party's panel, between the two sides, or else hangs under the timeline.
_FOOT = pygame.Rect(196, 291, 176, 0)
_SKY = pygame.Rect(CRAWL.right + 2, AIR.top + 2, _FOOT.width, 0)
_ROOM = AIR.union(_FOOT.move_to(top=_FOOT.top - 1, height=1))
_ON_THE_FLOOR = nearest_first(range(-12, 73, 4), range(1))
_IN_THE_SKY = nearest_first(range(-224, 233, 8), range(0, 201, 10))
_MARGIN = (7, 4)
_MOST_LINES = 13


class Line(NamedTuple):
    text: str
    colour: Colour = colours.TEXT
    font: Font = Font.BODY


class InfoCard:
    def __init__(self, app: App) -> None:
        self.box = _FOOT
        self._app = app
        self._in_the_sky = False  # Once there it stays, so that it does not jump about as a list is browsed.
        self._cached = CachedPanel()

    def draw(
        self, canvas: pygame.Surface, lines: Sequence[Line], taken: list[pygame.Rect], uncovered: list[pygame.Rect]
    ) -> None:
        """It moves rather than cover anything in `taken`, and says less rather than cover anything in `uncovered`."""
        state = lines, taken, uncovered, self._app.settings
        self._cached.draw(canvas, state, lambda onto: self._paint(onto, lines, taken, uncovered))

    def prepare(self, lines: Sequence[Line]) -> None:
        """Wrap and render these lines ahead of time, since the fonts keep what they have drawn."""
        nowhere = pygame.Surface((0, 0))
        for row, line in self._rows(lines):
            self._app.art.text.draw(nowhere, row, (0, 0), line.colour, font=line.font)

    def _rows(self, lines: Sequence[Line]) -> list[tuple[str, Line]]:
        text, width = self._app.art.text, _FOOT.width - 2 * _MARGIN[0]
        return [(row, line) for line in lines for row in text.wrap(line.text, width, line.font)][:_MOST_LINES]

    def _place(self, height: int, taken: list[pygame.Rect], uncovered: list[pygame.Rect]) -> pygame.Rect | None:
        standing, hanging = _FOOT.move_to(height=height).move_to(bottom=_FOOT.bottom), _SKY.move_to(height=height)
        both = [*taken, *uncovered]
        if not self._in_the_sky and (box := find_free_space(standing, _ON_THE_FLOOR, both, _ROOM)):
            return box
        self._in_the_sky = True
        # At a pinch it covers the crawl's older lines, since the past matters less than any chip.
        places = (find_free_space(hanging, _IN_THE_SKY, clear, _ROOM) for clear in ([CRAWL, *both], both, uncovered))
        return next(filter(None, places), None)

    def _paint(
        self, canvas: pygame.Surface, lines: Sequence[Line], taken: list[pygame.Rect], uncovered: list[pygame.Rect]
    ) -> pygame.Rect:
        text, (across, down) = self._app.art.text, _MARGIN
        rows = self._rows(lines)
        while rows:
            height = sum(line.font.line_height for _, line in rows) + 2 * down + 1
            if box := self._place(height, taken, uncovered):
                self.box = box
                break
            # The help goes first: the preview is what changes from order to order.
            rows = [each for each in rows if each[1].colour != colours.DETAIL][: len(rows) - 1]
        else:
            return _FOOT
        draw_panel(canvas, self.box)
        top = self.box.y + down
        for row, line in rows:
            top = text.draw(canvas, row, (self.box.x + across, top), line.colour, font=line.font).bottom
        return self.box
