"""The last screen after a crash, which says where the report is and what was kept."""

from collections.abc import Sequence
from pathlib import Path

import pygame

from game.shell import colours
from game.shell.app import App
from game.shell.buttons import Button
from game.shell.input import Input
from game.shell.panels import draw_panel
from game.shell.screen import Screen
from game.shell.text import Font

DEAF_TICKS = 60  # Whoever was tapping Confirm in a battle must not dismiss it unread.

_PANEL = pygame.Rect(40, 70, 560, 220)
_TEXT = pygame.Rect(_PANEL.x + 16, _PANEL.y + 36, _PANEL.width - 32, 156)


class CrashScreen(Screen[None]):
    """It uses nothing but text, since any other part of the game may be what broke."""

    help = None

    def __init__(self, app: App, report: Path | None, kept: Sequence[str]) -> None:
        super().__init__(app)
        where = self.words.say("crash.report", file=report) if report else self.words.say("crash.no_report")
        self.text = "\n\n".join([where, *kept])
        self._age = 0

    def handle(self, event: Input) -> None:
        if self._age >= DEAF_TICKS and (event.pressed(Button.CONFIRM, Button.BACK) or event.clicked()):
            self.finish(None)

    def tick(self) -> None:
        self._age += 1

    def draw(self, canvas: pygame.Surface) -> None:
        text, say = self.art.text, self.words.say
        canvas.fill(colours.NIGHT)
        draw_panel(canvas, _PANEL, colours.RED)
        text.draw(canvas, say("crash.title"), (_TEXT.x, _PANEL.y + 12), colours.RED, width=_TEXT.width, font=Font.BOLD)
        text.paragraph(canvas, self.text, _TEXT)
        if self._age >= DEAF_TICKS:
            foot = (_TEXT.right, _TEXT.bottom + 6)
            text.draw(canvas, say("crash.close"), foot, colours.DETAIL, width=_TEXT.width, align="right")
