"""What is wrong with an edited pack, shown over the battle that still has the last good content."""

import os

import pygame

from game.screens.widgets.prompt_bar import PromptBar
from game.shell import colours
from game.shell.app import App
from game.shell.buttons import Button
from game.shell.input import Input
from game.shell.panels import dim, draw_panel
from game.shell.screen import Screen
from game.shell.text import Font

_PANEL = pygame.Rect(20, 30, 600, 296)
_TEXT = pygame.Rect(_PANEL.x + 14, _PANEL.y + 50, _PANEL.width - 28, 228)
_SHOWN = _TEXT.height // Font.BODY.line_height
_MOST_PROBLEMS = 200


class ErrorScreen(Screen[None]):
    opaque = False
    pauses_below = False  # The next save must be noticed.

    def __init__(self, app: App, report: str) -> None:
        super().__init__(app)
        for pack in app.pack_files.packs:  # The designer knows where the pack is, and the room is needed for the cause.
            report = report.replace(f"{pack}{os.sep}", f"{pack.name}{os.sep}")
        problems = report.splitlines()[:_MOST_PROBLEMS]
        self.lines = [line for problem in problems for line in (*app.art.text.wrap(problem, _TEXT.width), "")][:-1]
        self.prompts = PromptBar(app, [(Button.BACK, app.words.say("battle.reload.play_on"))])
        self._first = 0
        app.audio.play("refuse")

    def handle(self, event: Input) -> None:
        if self.prompts.handle(event):
            return
        if event.pressed(Button.BACK):
            self.finish(None)
        down = event.wheel + event.pressed(Button.DOWN) - event.pressed(Button.UP)
        self._first = max(0, min(self._first + 2 * down, len(self.lines) - _SHOWN))

    def draw(self, canvas: pygame.Surface) -> None:
        text, say, left = self.art.text, self.words.say, _TEXT.x
        dim(canvas)
        draw_panel(canvas, _PANEL, colours.RED)
        heading = say("battle.reload.title")
        text.draw(canvas, heading, (left, _PANEL.y + 10), colours.RED, width=_TEXT.width, font=Font.BOLD)
        text.draw(canvas, say("battle.reload.kept"), (left, _PANEL.y + 28), colours.DETAIL, width=_TEXT.width)
        for row, line in enumerate(self.lines[self._first : self._first + _SHOWN]):
            text.draw(canvas, line, (left, _TEXT.y + row * Font.BODY.line_height))
        if self._first + _SHOWN < len(self.lines):
            text.draw(canvas, "▼", _TEXT.midbottom, colours.GOLD, align="centre")
        self.prompts.draw(canvas)
