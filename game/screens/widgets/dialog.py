"""A few lines of text over the current screen, with answers to choose from."""

from collections.abc import Sequence

import pygame

from game.screens.widgets.menu import Menu, menu_height
from game.screens.widgets.menu_row import Row
from game.shell import colours
from game.shell.app import App
from game.shell.canvas import HEIGHT, WIDTH
from game.shell.input import Input
from game.shell.panels import dim, draw_panel
from game.shell.screen import Answer, Screen
from game.shell.text import Font

_MARGIN = 14
_USUAL_WIDTH, _WIDEST = 290, 580
_USUAL_LINES = 8
_MOST_NAMED = 8


class Dialog(Screen[Answer]):
    """The cursor starts on `cautious`, which is also the answer that Back gives."""

    opaque = False

    def __init__(self, app: App, text: str, answers: Sequence[Row[Answer]], cautious: Answer, title: str = "") -> None:
        super().__init__(app)
        self.text, self.title = text, title
        width = _USUAL_WIDTH if len(self.art.text.wrap(text, _USUAL_WIDTH)) <= _USUAL_LINES else _WIDEST
        above, below = _MARGIN + (20 if title else 0), menu_height(len(answers)) + 8
        height = min(len(self.art.text.wrap(text, width)) * Font.BODY.line_height, HEIGHT - 16 - above - below)
        self._panel = pygame.Rect(0, 0, width + 2 * _MARGIN, above + height + below)
        self._panel.center = (WIDTH // 2, HEIGHT // 2)
        self._text_box = pygame.Rect(self._panel.x + _MARGIN, self._panel.y + above, width, height)
        box = pygame.Rect(0, 0, self._panel.width - 12, menu_height(len(answers)))
        box.midbottom = (self._panel.centerx, self._panel.bottom - 3)
        self.menu = Menu(app, box, answers, on_choose=self.finish, on_back=lambda: self.finish(cautious))
        self.menu.select(cautious)

    def handle(self, event: Input) -> None:
        self.menu.handle(event)

    def draw(self, canvas: pygame.Surface) -> None:
        dim(canvas)
        draw_panel(canvas, self._panel)
        heading = (self._text_box.x, self._panel.y + _MARGIN - 2)
        self.art.text.draw(canvas, self.title, heading, colours.GOLD, width=self._text_box.width, font=Font.BOLD)
        self.art.text.paragraph(canvas, self.text, self._text_box)
        self.menu.draw(canvas, panel=False)


def listed(names: list[str]) -> str:
    """As many as a message has room for."""
    return ", ".join(names[:_MOST_NAMED])


def message(app: App, text: str, title: str = "") -> Dialog[None]:
    return Dialog(app, text, [Row(None, app.words.say("dialog.ok"))], None, title)


def question(app: App, text: str, title: str = "", *, yes: str = "", no: str = "") -> Dialog[bool]:
    """It starts on no, so that a stray press destroys nothing."""
    answers = [Row(True, yes or app.words.say("dialog.yes")), Row(False, no or app.words.say("dialog.no"))]
    return Dialog(app, text, answers, False, title)
