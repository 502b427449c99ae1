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
from game.stage.hud.placement import slide_free
from game.stage.layout import AIR, CRAWL

# It hangs under the timeline, so that the eye always finds it there. With no room, it stands on the party's panel.
_FOOT = pygame.Rect(196, 291, 176, 0)
_SKY = pygame.Rect(CRAWL.right + 2, AIR.top + 2, _FOOT.width, 0)
_ROOM = AIR.union(_FOOT.move_to(top=_FOOT.top - 1, height=1))
_ALONG_THE_FLOOR = range(-12, 73)
_ACROSS_THE_SKY = range(-224, 233)
_DOWN_THE_SKY = range(0, 109, 12)
_MARGIN = (7, 4)
_MOST_LINES = 13
_FEWEST_LINES = 3  # Rather than say less than this, it covers a chip.


class Line(NamedTuple):
    text: str
    colour: Colour = colours.TEXT
    font: Font = Font.BODY


class InfoCard:
    def __init__(self, app: App) -> None:
        self.box = _FOOT
        self._app = app
        self._in_the_sky = False  # There it keeps its place while it can, so that it does not jump about.
        self._cached = CachedPanel()

    def draw(
        self, canvas: pygame.Surface, lines: Sequence[Line], taken: list[pygame.Rect], uncovered: list[pygame.Rect]
    ) -> None:
        """It moves, or else says less, rather than cover anything in `taken`. It never covers `uncovered`."""
        state = lines, taken, uncovered, self._app.settings
        self._cached.draw(canvas, state, lambda onto: self._paint(onto, lines, taken, uncovered))

    def _rows(self, lines: Sequence[Line]) -> list[tuple[str, Line]]:
        text, width = self._app.art.text, _FOOT.width - 2 * _MARGIN[0]
        return [(row, line) for line in lines for row in text.wrap(line.text, width, line.font)][:_MOST_LINES]

    def _place(self, rows: list[tuple[str, Line]], taken: list[pygame.Rect]) -> pygame.Rect | None:
        height = sum(line.font.line_height for _, line in rows) + 2 * _MARGIN[1] + 1
        kept = self.box.move_to(height=height)
        if self._in_the_sky and _ROOM.contains(kept) and kept.collidelist([CRAWL, *taken]) < 0:
            return kept
        # At a pinch it covers the crawl's older lines, since the past matters less than any chip.
        box = _hang(height, taken)
        if box and box.colliderect(CRAWL):
            box = _hang(height, [CRAWL, *taken]) or box
        self._in_the_sky = box is not None
        standing = _FOOT.move_to(height=height).move_to(bottom=_FOOT.bottom)
        return box or slide_free(standing, taken, _ROOM, _ALONG_THE_FLOOR)

    def _paint(
        self, canvas: pygame.Surface, lines: Sequence[Line], taken: list[pygame.Rect], uncovered: list[pygame.Rect]
    ) -> pygame.Rect:
        text, (across, down) = self._app.art.text, _MARGIN
        whole = self._rows(lines)
        # The help goes first: the preview is what changes from order to order.
        brief = [each for each in whole if each[1].colour != colours.DETAIL] or whole
        both = [*taken, *(box for box in uncovered if box not in taken)]
        tries = [(whole, both), (brief, both), (brief[:_FEWEST_LINES], both)]
        tries += [(brief[:count], uncovered) for count in range(len(brief), 0, -1)]
        for rows, clear in tries:
            if rows and (box := self._place(rows, clear)):
                self.box = box
                break
        else:
            return _FOOT
        draw_panel(canvas, self.box)
        top = self.box.y + down
        for row, line in rows:
            top = text.draw(canvas, row, (self.box.x + across, top), line.colour, font=line.font).bottom
        return self.box


def _hang(height: int, taken: list[pygame.Rect]) -> pygame.Rect | None:
    """The highest free place under the timeline."""
    wanted = (_SKY.move_to(top=_SKY.top + down, height=height) for down in _DOWN_THE_SKY)
    return next(filter(None, (slide_free(box, taken, _ROOM, _ACROSS_THE_SKY) for box in wanted)), None)
