"""The layout that the options' pages share."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

import pygame

from game.screens.widgets.menu import Menu, menu_height
from game.screens.widgets.menu_row import Row
from game.screens.widgets.prompt_bar import PromptBar
from game.shell import colours
from game.shell.app import App
from game.shell.buttons import Button
from game.shell.canvas import WIDTH
from game.shell.input import Input
from game.shell.panels import dim, draw_panel
from game.shell.screen import Screen
from game.shell.screen_help import ScreenHelp
from game.shell.text import Font

Value = TypeVar("Value")

ROW_HEIGHT = 16
MENU_BOX = pygame.Rect(120, 36, 400, menu_height(15, ROW_HEIGHT))
_HELP_BOX = pygame.Rect(MENU_BOX.x, MENU_BOX.bottom + 2, MENU_BOX.width, 48)
_PROMPT_BOX = pygame.Rect(MENU_BOX.x, _HELP_BOX.bottom + 5, MENU_BOX.width, 14)


class OptionsPage(Screen[None], ABC, Generic[Value]):
    """A heading, a menu, its help and the prompts, over a dimmed view of wherever the player came from."""

    help = ScreenHelp("options")
    opaque = False
    menu: Menu[Value]

    def __init__(self, app: App, heading_key: str) -> None:
        super().__init__(app)
        self.prompts = PromptBar(app, [Button.CONFIRM, Button.BACK], _PROMPT_BOX)
        self._heading_key = heading_key

    @abstractmethod
    def rows(self) -> list[Row[Value]]:
        """The menu, as the settings now stand."""

    def shown(self) -> None:
        self.menu.set_rows(self.rows())

    def handle(self, event: Input) -> None:
        if not self.prompts.handle(event):
            self.menu.handle(event)

    def leave(self) -> None:
        self.finish(None)

    def draw(self, canvas: pygame.Surface) -> None:
        if any(isinstance(above, OptionsPage) for above in self.app.screens[self.app.screens.index(self) + 1 :]):
            return
        dim(canvas, 200)
        heading = self.words.say(self._heading_key)
        self.art.text.draw(canvas, heading, (WIDTH // 2, 16), colours.GOLD, width=400, align="centre", font=Font.BOLD)
        self.menu.draw(canvas)
        draw_panel(canvas, _HELP_BOX)
        self.menu.draw_help(canvas, _HELP_BOX.inflate(-28, -12))
        self.prompts.draw(canvas)
