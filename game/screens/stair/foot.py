"""The foot of the Stair, where runs begin."""

import random
from contextlib import suppress
from datetime import date

import pygame

from game.packs.content import Content
from game.screens.stair.clipboard import copy_seed
from game.screens.stair.heroes import HeroesScreen
from game.screens.stair.past_runs import PastRunsScreen
from game.screens.stair.seed_entry import SeedScreen
from game.screens.stair.start import continue_run, new_run, peek
from game.screens.stair.status import draw_figure, hero_sheet
from game.screens.stair.wording import whereabouts
from game.screens.widgets.menu import Menu, menu_height
from game.screens.widgets.menu_row import Row
from game.screens.widgets.prompt_bar import PromptBar
from game.shell import colours
from game.shell.app import App
from game.shell.buttons import Button, Shortcut
from game.shell.input import Input
from game.shell.panels import draw_panel
from game.shell.screen import Screen
from game.shell.screen_help import ScreenHelp
from game.shell.text import Font
from game.stage.backdrop import arena_backdrop
from game.stair.act_map import acts_in_order
from game.stair.history import add_to_history, highest_open_level, past_runs
from game.stair.levels import highest_level, rules_in_force
from game.stair.new_run import heroes_on_offer
from game.stair.saves import StairSave, stair_slot
from game.stair.seeds import FRESH_SEEDS, daily_seed, seed_text

_ENTRIES = ("continue", "new", "daily", "typed", "level", "history", "back")
_PANEL = pygame.Rect(16, 24, 244, 240)
_MENU = pygame.Rect(_PANEL.x + 2, _PANEL.y + 32, _PANEL.width - 4, menu_height(len(_ENTRIES), 19))
_HELP = pygame.Rect(_PANEL.x + 14, _MENU.bottom + 6, _PANEL.width - 28, 48)
_RULES = pygame.Rect(16, 268, 608, 70)
_PLACES = ((452, 226), (392, 214), (512, 240), (336, 236), (568, 222))


class FootScreen(Screen[None]):
    help = ScreenHelp("stair")

    def __init__(self, app: App, content: Content, seed: int | None = None) -> None:
        """With a `seed`, it goes straight on to the heroes for a new run."""
        super().__init__(app)
        self.level = 1
        self.menu: Menu[str] = Menu(
            app, _MENU, on_choose=self._choose, on_back=lambda: self.finish(None), on_adjust=self._adjust, row_height=19
        )
        self.prompts = PromptBar(app)
        self._content, self._seed = content, seed
        self._backdrop = arena_backdrop(app.art, "den")
        self._sheets = {name: hero_sheet(app.art, content, name) for name in heroes_on_offer(content)[: len(_PLACES)]}
        self._runs: list[StairSave] = []
        self._saved: StairSave | None = None
        self._trouble: str | None = None
        self._open_levels = 0
        self._history_is_stale = True

    def shown(self) -> None:
        self.app.audio.music("title")
        could_continue = self._can_continue
        self._read_files()
        self.menu.set_rows(map(self._row, _ENTRIES))
        if self._can_continue and not could_continue:
            self.menu.select("continue")
        elif not self._can_continue and self.menu.index == 0:
            self.menu.select("new")
        self._show_prompts()
        seed, self._seed = self._seed, None
        if self._can_begin:
            self._pick_heroes(seed)

    def handle(self, event: Input) -> None:
        seed = self._seed_at_cursor
        if event.control == Shortcut.COPY and seed is not None:
            copy_seed(self.app, seed)
        elif not self.prompts.handle(event):
            self.menu.handle(event)
        self._show_prompts()

    def draw(self, canvas: pygame.Surface) -> None:
        text, age = self.art.text, self.app.age
        self._backdrop.draw(canvas, age)
        if self.app.top is not self:
            return
        for sheet, feet in sorted(zip(self._sheets.values(), _PLACES, strict=False), key=lambda pair: pair[1][1]):
            draw_figure(canvas, sheet, "idle", age + feet[0], feet)
        draw_panel(canvas, _PANEL, alpha=230)
        at = (_PANEL.centerx, _PANEL.y + 13)
        text.draw(canvas, self.words.say("title.stair.label"), at, colours.GOLD, align="centre", font=Font.BOLD)
        self.menu.draw(canvas, panel=False)
        canvas.fill(colours.RUST, (_HELP.x, _MENU.bottom, _HELP.width, 1))
        self.menu.draw_help(canvas, _HELP)
        if self.menu.row and (self.menu.row.value == "level" or self.level > 1):
            self._draw_levels(canvas)
        self.prompts.draw(canvas)

    @property
    def _can_continue(self) -> bool:
        return bool(self._saved or self._trouble)

    @property
    def _can_begin(self) -> bool:
        return bool(self._sheets and acts_in_order(self._content))

    @property
    def _seed_at_cursor(self) -> int | None:
        entry = self.menu.row.value if self.menu.row else None
        if entry == "continue" and self._saved:
            return self._saved.state.run.seed
        return daily_seed(date.today()) if entry == "daily" else None

    def _show_prompts(self) -> None:
        self.prompts.prompts = [Button.CONFIRM, Button.BACK]
        if self._seed_at_cursor is not None:
            self.prompts.prompts.insert(0, Shortcut.COPY)

    def _read_files(self) -> None:
        self._saved, self._trouble = peek(stair_slot(self.app.game_name))
        if self._history_is_stale:
            self._runs, self._history_is_stale = past_runs(self.app.game_name), False
        if self._saved and self._saved.state.over:
            finished, self._saved = self._saved, None
            if all(run.began_at != finished.began_at for run in self._runs):  # The game was killed between the writes.
                self._runs.insert(0, finished)
                with suppress(OSError):
                    add_to_history(finished, self.app.game_name)
        if (highest := highest_open_level(self._content, self._runs)) != self._open_levels:
            self.level = self._open_levels = highest

    def _row(self, entry: str) -> Row[str]:
        say = self.words.say
        if entry == "back":
            return Row(entry, say("prompts.back"))
        label, about = say(f"stair.foot.{entry}.label"), say(f"stair.foot.{entry}.help")
        match entry:
            case "continue" if self._saved:
                state = self._saved.state
                terms = say("stair.seed_and_level", seed=seed_text(state.run.seed), level=state.level)
                return Row(entry, label, help=f"{whereabouts(self.words, state)}\n{terms}")
            case "continue" if self._trouble:
                return Row(entry, label, help=say(self._trouble))
            case "continue":
                return Row(entry, label, refusal=about)
            case "level":
                return Row(entry, label, f"{self.level}/{highest_level(self._content)}", help=about, adjustable=True)
            case "history":
                return Row(entry, label, str(len(self._runs)), help=about, refusal=None if self._runs else about)
        detail = seed_text(daily_seed(date.today())) if entry == "daily" else ""
        return Row(entry, label, detail, help=about, refusal=None if self._can_begin else say("stair.foot.closed"))

    def _adjust(self, _entry: str, step: int) -> None:
        self.level = (self.level + step - 1) % self._open_levels + 1
        self.menu.set_rows(map(self._row, _ENTRIES))

    def _choose(self, entry: str) -> None:
        app = self.app
        match entry:
            case "continue":
                self._history_is_stale = True
                continue_run(app, self._content)
            case "new":
                self._pick_heroes(random.randrange(FRESH_SEEDS))
            case "daily":
                self._pick_heroes(daily_seed(date.today()))
            case "typed":
                app.push(SeedScreen(app), self._pick_heroes)
            case "history":
                app.push(PastRunsScreen(app, self._content, self._runs))
            case _:
                self.finish(None)

    def _pick_heroes(self, seed: int | None) -> None:
        def begin(heroes: list[str] | None) -> None:
            if heroes and seed is not None:
                self._history_is_stale = True
                new_run(self.app, self._content, seed, heroes, self.level)

        if seed is not None:
            self.app.push(HeroesScreen(self.app, self._content, seed, self.level), begin)

    def _draw_levels(self, canvas: pygame.Surface) -> None:
        """The rules of five levels round the chosen one: in force, open, or still locked."""
        text, words = self.art.text, self.words
        rules = list(rules_in_force(self._content, highest_level(self._content)).items())
        first = max(0, sum(rule.level <= self.level for _, rule in rules) - 5)
        if rules:
            draw_panel(canvas, _RULES, alpha=230)
        for place, (name, rule) in enumerate(rules[first : first + 5]):
            x, y, in_force = _RULES.x + 10, _RULES.y + 5 + place * 12, rule.level <= self.level
            if in_force or rule.level > self._open_levels:
                canvas.blit(self.art.icon("room_elite" if in_force else "lock"), (x, y))
            title = f"{rule.level}  {words.name(name)}"
            text.draw(canvas, title, (x + 16, y), colours.EMBER if in_force else colours.DISABLED, width=160)
            text.draw(canvas, words.help(name), (x + 180, y), colours.TEXT if in_force else colours.DISABLED, width=410)
