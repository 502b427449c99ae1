"""The crawl's history: every line so far, in a list."""

from collections.abc import Mapping, Sequence

import pygame

from game.packs.translations import Words
from game.rules.protocol.events import Event, Told
from game.screens.widgets.menu import Menu, menu_height
from game.screens.widgets.menu_row import Row
from game.screens.widgets.prompt_bar import PromptBar
from game.shell import colours
from game.shell.app import App
from game.shell.buttons import Button
from game.shell.canvas import WIDTH
from game.shell.input import Input
from game.shell.panels import dim
from game.shell.screen import Screen
from game.shell.text import Font
from game.stage.own_lines import Causes, told_line
from game.stage.time_format import clock_time
from game.stage.twins import twin_letters

_PAGE = 20
_LIST = pygame.Rect(110, 40, 420, menu_height(_PAGE))
_SPEECH_WIDTH = _LIST.width - 70  # Dialogue goes on in the next row.
_COLOURS = {
    "say": colours.YELLOW,
    "windup": colours.EMBER,
    "falls": colours.RED,
    "wounded": colours.RED,
    "cancel": colours.ICE,
    "break": colours.ICE,
    "heal": colours.MINT,
    "revive": colours.MINT,
}


class HistoryScreen(Screen[Told | None]):
    """It opens on the latest line, and answers with the one chosen, if any."""

    opaque = False

    def __init__(
        self,
        app: App,
        told: Sequence[Told],
        fighters: Mapping[int, str],
        words: Words | None = None,
        events: Sequence[Event] = (),
    ) -> None:
        super().__init__(app)
        words, causes, letters = words or app.words, Causes(events), twin_letters(events)

        def parts(line: Told) -> Sequence[str]:
            text = told_line(words, line, fighters, causes.behind(line), letters)
            return app.art.text.wrap(text, _SPEECH_WIDTH) if line.key == "say" else [text]

        rows = [
            Row(index, part, "" if place else clock_time(words, line.tick), colour=_COLOURS.get(line.key, colours.TEXT))
            for index, line in enumerate(told)
            for place, part in enumerate(parts(line))
        ]
        self.menu = Menu(app, _LIST, rows, on_choose=lambda at: self.finish(told[at]), on_back=self._close)
        self.menu.select(len(rows) - 1)
        self.prompts = PromptBar(app, [Button.BACK], pygame.Rect(_LIST.x, _LIST.bottom + 5, _LIST.width, 14))
        app.audio.play("page")

    def handle(self, event: Input) -> None:
        if event.pressed(Button.HISTORY):
            self._close()
        elif event.pressed(Button.LEFT, Button.RIGHT):
            turned = self.menu.index + (_PAGE if event.pressed(Button.RIGHT) else -_PAGE)
            self.menu.select(max(0, min(turned, len(self.menu.rows) - 1)))
        elif not self.prompts.handle(event):
            self.menu.handle(event)

    def draw(self, canvas: pygame.Surface) -> None:
        dim(canvas, 225)
        text, heading = self.art.text, self.words.say("battle.history.title")
        text.draw(canvas, heading, (WIDTH // 2, 20), colours.GOLD, width=_LIST.width, align="centre", font=Font.BOLD)
        self.menu.draw(canvas)
        if not self.menu.rows:
            text.paragraph(canvas, self.words.say("battle.history.empty"), _LIST.inflate(-30, -14), colours.DISABLED)
        self.prompts.draw(canvas)

    def _close(self) -> None:
        self.finish(None)
