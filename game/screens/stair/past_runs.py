"""The history: every finished run, newest first."""

from datetime import datetime

import pygame

from game.files.errors import BadInput
from game.packs.content import Content
from game.screens.stair.clipboard import copy_seed
from game.screens.stair.status import hero_sheet
from game.screens.stair.summary import SummaryScreen
from game.screens.widgets.dialog import message
from game.screens.widgets.menu import Menu, menu_height
from game.screens.widgets.menu_row import Row
from game.screens.widgets.prompt_bar import PromptBar
from game.shell import colours
from game.shell.app import App
from game.shell.buttons import Button, Shortcut
from game.shell.input import Input
from game.shell.panels import dim
from game.shell.screen import Screen
from game.shell.screen_help import ScreenHelp
from game.shell.text import Font
from game.stair.saves import StairSave
from game.stair.seeds import seed_text

_ROW_HEIGHT = 24
_LIST = pygame.Rect(8, 32, 624, menu_height(12, _ROW_HEIGHT))


class PastRunsScreen(Screen[None]):
    help = ScreenHelp("stair_history")
    opaque = False

    def __init__(self, app: App, content: Content, runs: list[StairSave]) -> None:
        super().__init__(app)
        self._content, self._runs = content, runs
        rows = [Row(index, "") for index in range(len(runs))]
        box = _LIST.move_to(height=min(_LIST.height, menu_height(len(runs), _ROW_HEIGHT)))
        self.menu = Menu(
            app, box, rows, on_choose=self._open, on_back=lambda: self.finish(None), row_height=_ROW_HEIGHT
        )
        self.prompts = PromptBar(app, [Shortcut.COPY, Button.CONFIRM, Button.BACK])

    def handle(self, event: Input) -> None:
        if event.control == Shortcut.COPY and self.menu.row:
            copy_seed(self.app, self._runs[self.menu.row.value].state.run.seed)
        elif not self.prompts.handle(event):
            self.menu.handle(event)

    def draw(self, canvas: pygame.Surface) -> None:
        dim(canvas)
        text, say, won = self.art.text, self.words.say, sum(run.state.phase == "won" for run in self._runs)
        text.draw(canvas, say("stair.foot.history.label"), (12, 9), colours.GOLD, font=Font.BOLD, edge="outline")
        text.draw(canvas, say("stair.tally", won=won, runs=len(self._runs)), (620, 11), colours.CREAM, align="right")
        self.menu.draw(canvas)
        for index, run in enumerate(self._runs):
            if box := self.menu.box_of(index):
                self._draw_row(canvas, run, box)
        self.prompts.draw(canvas)

    def _draw_row(self, canvas: pygame.Surface, run: StairSave, box: pygame.Rect) -> None:
        words, state, began = self.words, run.state, datetime.fromtimestamp(run.began_at)
        for place, hero in enumerate(state.run.heroes):
            canvas.blit(hero_sheet(self.art, self._content, hero.id).portrait, (box.x + 12 + place * 21, box.y + 2))
        won = state.phase == "won"
        outcome = words.say("recent.outcome.victory") if won else words.name(state.map.act)
        canvas.blit(self.art.icon("star" if won else "doomed"), (box.x + 100, box.y + 6))
        date = words.say("saves.date", year=began.year, month=f"{began:%m}", day=f"{began:%d}", time=f"{began:%H:%M}")
        for label, x, width, colour in (
            (outcome, 116, 150, colours.YELLOW if won else colours.TEXT),
            (
                words.say("stair.seed_and_level", seed=seed_text(state.run.seed), level=state.level),
                272,
                220,
                colours.CREAM,
            ),
            (date, 498, 108, colours.DETAIL),
        ):
            self.art.text.draw(canvas, label, (box.x + x, box.y + 6), colour, width=width)

    def _open(self, index: int) -> None:
        try:
            self.app.push(SummaryScreen(self.app, self._content, self._runs[index]))
        except BadInput as error:  # A pack's arena is broken.
            self.app.push(message(self.app, str(error)))
