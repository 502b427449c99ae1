"""Short notices that show over every screen and leave by themselves."""

import pygame

from game.shell import colours
from game.shell.canvas import WIDTH
from game.shell.panels import draw_panel
from game.shell.text import Font, Text

MOST = 3
MOST_LINES = 5
_WIDEST = 440
TOASTS_TOP = 32


class Toasts:
    def __init__(self) -> None:
        self._ticks_left: dict[str, int] = {}

    @property
    def showing(self) -> list[str]:
        return list(self._ticks_left)[:MOST]

    def add(self, notice: str) -> None:
        """Show a notice for long enough to read it. Saying it again only keeps it there."""
        self._ticks_left[notice] = min(600, 90 + 4 * len(notice))

    def tick(self) -> None:
        for notice in self.showing:
            self._ticks_left[notice] -= 1
            if self._ticks_left[notice] == 0:
                del self._ticks_left[notice]

    def draw(self, canvas: pygame.Surface, text: Text, top: int = TOASTS_TOP) -> None:
        for notice in self.showing:
            lines = text.wrap(notice, _WIDEST)[:MOST_LINES]
            box = pygame.Rect(0, 0, _WIDEST, len(lines) * Font.BODY.line_height).move_to(midtop=(WIDTH // 2, top + 5))
            panel = box.inflate(max(map(text.measure, lines), default=0) + 20 - _WIDEST, 10)
            draw_panel(canvas, panel, colours.GOLD)
            text.paragraph(canvas, notice, box, align="centre")
            top = panel.bottom + 2
