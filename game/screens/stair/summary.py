"""A finished run and its build, at its end and again in the history."""

from contextlib import suppress

import pygame

from game.files.errors import BadInput
from game.packs.content import Content
from game.replay.file import load_replay
from game.replay.recent import Recording
from game.screens.battle.takeover import watch
from game.screens.campaign.hero_cards import card_boxes
from game.screens.stair.clipboard import copy_seed
from game.screens.stair.status import draw_figure, hero_sheet
from game.screens.stair.wording import relic_row, skill_name, whereabouts
from game.screens.widgets.dialog import message
from game.screens.widgets.menu import Menu, menu_height
from game.screens.widgets.menu_row import Row
from game.screens.widgets.prompt_bar import PromptBar
from game.shell import colours
from game.shell.app import App
from game.shell.buttons import Button, Shortcut
from game.shell.canvas import WIDTH
from game.shell.input import Input
from game.shell.panels import dim, draw_panel
from game.shell.screen import Screen
from game.shell.screen_help import ScreenHelp
from game.shell.text import Font
from game.stage.backdrop import Backdrop, arena_backdrop, draw_motes
from game.stage.time_format import clock_time
from game.stair.history import boss_replays
from game.stair.levels import highest_level
from game.stair.party import StairParty
from game.stair.saves import StairSave, missing_ids
from game.stair.seeds import seed_text
from game.world.run import Hero

_FIGURES = pygame.Rect(8, 203, 206, 135)
_BUILD = pygame.Rect(217, 203, 415, 135)
_MENU = _BUILD.move_to(height=menu_height(6, 15))


class SummaryScreen(Screen[None]):
    """It can show a run whose packs are not loaded."""

    help = ScreenHelp("stair_history")

    def __init__(self, app: App, content: Content, save: StairSave) -> None:
        super().__init__(app)
        self._content, self.state = content, save.state
        self._won = save.state.phase == "won"
        self._party = None if missing_ids(content, save.state) else StairParty(content, save.state)
        boss = content.encounters.get(save.state.map.boss)
        self._backdrop = arena_backdrop(app.art, boss.arena) if boss else Backdrop(None)
        self.menu: Menu[Recording | str | None] = Menu(
            app, _MENU, on_choose=self._choose, on_back=lambda: self.finish(None), columns=2, row_height=15
        )
        self.prompts = PromptBar(app, [Shortcut.COPY, Button.CONFIRM, Button.BACK])

    def shown(self) -> None:
        words = self.words
        rows: list[Row[Recording | str | None]] = [Row(None, words.say("scene.close"), icon="flee")]
        with suppress(OSError):
            watch_it = words.say("stair.summary.watch")
            rows += [
                Row(each, words.name(each.encounter), "▶", "room_boss", watch_it, colour=colours.EMBER)
                for each in boss_replays(self.state, self.app.game_name)
            ]
        self.menu.set_rows([*rows, *(relic_row(words, self._content, name) for name in self.state.relics)])

    def handle(self, event: Input) -> None:
        if event.control == Shortcut.COPY:
            copy_seed(self.app, self.state.run.seed)
        elif not self.prompts.handle(event):
            self.menu.handle(event)

    def draw(self, canvas: pygame.Surface) -> None:
        self._backdrop.draw(canvas, self.app.age)
        dim(canvas, 70 if self._won else 150)
        text, words, state = self.art.text, self.words, self.state
        heading, colour = (words.say(f"stair.summary.{state.phase}"), colours.YELLOW if self._won else colours.RED)
        text.draw(canvas, heading, (WIDTH // 2, 8), colour, width=600, align="centre", font=Font.BOLD, edge="outline")
        text.draw(canvas, self._epilogue(), (WIDTH // 2, 26), colours.CREAM, width=620, align="centre", edge="outline")
        for hero, box in zip(state.run.heroes, card_boxes(len(state.run.heroes), 44, 156), strict=True):
            self._draw_hero(canvas, hero, box)
        if self._won:
            draw_motes(canvas, "embers", colours.YELLOW, self.app.age)
        self._draw_figures(canvas)
        draw_panel(canvas, _BUILD, alpha=225)
        self.menu.draw(canvas, panel=False)
        canvas.fill(colours.RUST, (_BUILD.x + 10, _MENU.bottom - 2, _BUILD.width - 20, 1))
        self.menu.draw_help(canvas, pygame.Rect(_BUILD.x + 12, _MENU.bottom + 3, _BUILD.width - 24, 24))
        self.prompts.draw(canvas)

    def _epilogue(self) -> str:
        words, state = self.words, self.state
        if not self._won:
            return whereabouts(words, state)
        if state.level < highest_level(self._content):
            return words.say("stair.summary.opens", level=state.level + 1)
        return words.say("stair.summary.highest")

    def _draw_hero(self, canvas: pygame.Surface, hero: Hero, box: pygame.Rect) -> None:
        text, words, content = self.art.text, self.words, self._content
        draw_panel(canvas, box, colours.GOLD if self._won else colours.IRON, alpha=170)
        sheet, feet = hero_sheet(self.art, content, hero.id), (box.x + 42, box.y + 110)
        draw_figure(canvas, sheet, "victory" if self._won else "wounded", self.app.age + box.x, feet)
        text.draw(canvas, words.name(hero.id), (feet[0], box.y + 122), colours.GOLD, width=74, align="centre")
        skills = list(self._party.tree(hero)) if self._party else hero.learnt
        pitch = min(14, (box.height - 12) // max(1, len(skills)))
        font = Font.BODY if pitch >= Font.BODY.line_height - 1 else Font.SMALL
        for place, name in enumerate(skills):
            x, y = box.x + 82, box.y + 7 + place * pitch
            if font is Font.BODY:
                canvas.blit(self.art.icon(content.skills[name].icon if name in content.skills else "unknown"), (x, y))
            colour = colours.GREEN if name in self.state.upgraded else colours.TEXT
            text.draw(
                canvas, skill_name(words, self.state, name), (x + 14, y), colour, width=box.width - 100, font=font
            )

    def _draw_figures(self, canvas: pygame.Surface) -> None:
        text, say, run, box = self.art.text, self.words.say, self.state.run, _FIGURES.inflate(-20, -18)
        counted = run.statistics
        figures = {
            "stair.seed": seed_text(run.seed),
            "stair.level": self.state.level,
            "stair.summary.time": clock_time(self.words, counted.ticks),
            "ending.victories": counted.victories,
            "ending.defeats": counted.defeats,
            "ending.felled": counted.felled,
            "ending.gold": counted.gold,
            "stair.relics": len(self.state.relics),
        }
        draw_panel(canvas, _FIGURES, alpha=225)
        for place, (key, figure) in enumerate(figures.items()):
            taken = text.draw(canvas, str(figure), (box.right, box.y + place * 15), align="right")
            text.draw(canvas, say(key), (box.x, taken.y), colours.DETAIL, width=taken.left - box.x - 4)

    def _choose(self, chosen: Recording | str | None) -> None:
        if chosen is None:
            self.finish(None)
        elif isinstance(chosen, Recording):
            try:
                watch(self.app, self._content, load_replay(chosen.path))
            except BadInput as error:
                self.app.push(message(self.app, str(error), self.words.say("recent.unreadable")))
