"""The screen after a battle: how it went, and what to do next."""

from collections import Counter
from dataclasses import replace
from typing import Literal

import pygame

from game.packs.content import Content
from game.packs.translations import Named, Words
from game.replay.moments import Moment
from game.replay.replay import Replay
from game.rules.protocol.events import Joined, Landed, Outcome
from game.screens.battle.turn_back.screen import TurnBackScreen
from game.screens.battle.turn_back.search import Search
from game.screens.options.screen import OptionsScreen
from game.screens.viewer.viewer import Viewer, playing
from game.screens.widgets.menu import Menu, menu_height
from game.screens.widgets.menu_row import Row
from game.screens.widgets.prompt_bar import PromptBar
from game.shell import colours
from game.shell.app import App
from game.shell.buttons import Button
from game.shell.input import Input
from game.shell.panels import draw_panel
from game.shell.screen import Screen
from game.shell.screen_help import ScreenHelp
from game.stage.time_format import clock_time

Afterwards = Literal["leave", "retry"] | int | Moment  # Or where to fight on from: a tick, or a decision.

DEAF_TICKS = 30  # A press that was meant for the last blow must not choose anything here.
_PANEL = pygame.Rect(236, 97, 380, 190)  # Under the stage's headline, and clear of the party.
_INSIDE = _PANEL.inflate(-28, -20)
_MENU = pygame.Rect(_PANEL.x + 178, _PANEL.y + 28, 196, menu_height(5, 18))
_HELP = pygame.Rect(_INSIDE.x, _MENU.bottom + 10, _INSIDE.width, 24)


def is_lost(outcome: Outcome | None, rewinds: int | None) -> bool:
    """Where rewinds are limited there is no walking away from a fight, so a stalemate is a defeat."""
    return outcome == "defeat" or (outcome == "stalemate" and rewinds is not None)


class ResultScreen(Screen[Afterwards]):
    help = ScreenHelp("result", (Button.REPLAY,))
    opaque = False
    pauses_below = False

    def __init__(self, app: App, content: Content, replay: Replay, campaign: bool, rewinds: int | None = None) -> None:
        """With a limit on `rewinds`, turning back the clock is the only way to fight again."""
        super().__init__(app)
        self.menu: Menu[str] = Menu(app, _MENU, on_choose=self._choose, row_height=18)
        self.prompts = PromptBar(app, [Button.CONFIRM, Button.REPLAY], _HELP.move_to(top=_HELP.bottom, height=14))
        self._content, self._replay = content, replay
        self._rewinds = rewinds
        self._age = 0
        self._search: Search | None = None
        self._entries = ["continue", "replay", "again"]
        self._lost = is_lost(replay.outcome, rewinds)
        if self._lost:
            way_out = "give_up" if rewinds is None else "end_run"
            self._entries = ["turn_back", "retry", "replay", "options", way_out if campaign else "leave"]
            if rewinds != 0:
                self._search = Search(content, replay)
        if rewinds is not None:
            self._entries = [entry for entry in self._entries if entry not in ("retry", "again", "options")]

    def shown(self) -> None:
        self.menu.set_rows(self._row(entry) for entry in self._entries)
        self._summary = battle_summary(self.words, self._replay)

    def tick(self) -> None:
        self._age += 1
        if (
            self._search and self.app.top is self and self._age > DEAF_TICKS
        ):  # It is mostly over before it is asked for.
            self._search.work_a_while()

    def handle(self, event: Input) -> None:
        if self.prompts.handle(event):
            return
        if event.pressed(Button.REPLAY):
            self._choose("replay")
        elif event.pressed(Button.BACK) and self._lost:
            self.menu.select(self._entries[-1])
        elif event.pressed(Button.BACK):
            self.finish("leave")
        elif self._age >= DEAF_TICKS or not (event.pressed(Button.CONFIRM) or event.clicked()):
            self.menu.handle(event)

    def draw(self, canvas: pygame.Surface) -> None:
        if self.app.top is not self:
            return
        if self._search:
            self._search.frame_drawn()
        text, lost = self.art.text, self._lost
        draw_panel(canvas, _PANEL, colours.BLOOD if lost else colours.BRASS)
        heading = self.words.say(f"battle.result.{self._replay.outcome}", encounter=Named(self._replay.encounter))
        colour = colours.RED if lost else colours.GOLD
        text.draw(canvas, heading, _INSIDE.midtop, colour, width=_INSIDE.width, align="centre")
        for line, (label, figure) in enumerate(self._summary):
            top = _MENU.y + 5 + line * 13
            taken = text.draw(canvas, figure, (_MENU.x - 8, top), colours.YELLOW, align="right")
            text.draw(canvas, label, (_INSIDE.x, top), colours.DETAIL, width=taken.x - _INSIDE.x - 4)
        for y in (_MENU.y - 2, _HELP.y - 6):
            canvas.fill(colours.RUST, (_INSIDE.x, y, _INSIDE.width, 1))
        self.menu.draw(canvas, active=self._age >= DEAF_TICKS, panel=False)
        self.menu.draw_help(canvas, _HELP)
        self.prompts.draw(canvas)

    def _row(self, entry: str) -> Row[str]:
        say = self.words.say
        row = Row(entry, say(f"battle.result.{entry}.label"), help=say(f"battle.result.{entry}.help"))
        if entry != "turn_back":
            return row
        if self._search is None or not self._search.moments:
            return replace(row, refusal=say("turn_back.no_decision" if self._search else "turn_back.none_left"))
        return row if self._rewinds is None else replace(row, detail=str(self._rewinds))

    def _choose(self, entry: str) -> None:
        match entry:
            case "replay":
                viewer = Viewer(self.app, self._content, self._replay, can_take_over=self._rewinds is None)
                self.app.push(playing(viewer), self._take_over)
            case "turn_back":
                assert self._search, "or the row is refused"
                screen = TurnBackScreen(self.app, self._content, self._replay, self._search, self._rewinds)
                self.app.push(screen, self._take_over)
            case "options":
                self.app.push(OptionsScreen(self.app))
            case "retry" | "again":
                self.finish("retry")
            case _:
                self.finish("leave")

    def _take_over(self, place: int | Moment | None) -> None:
        if place is not None:
            self.finish(place)


def battle_summary(words: Words, replay: Replay) -> list[tuple[str, str]]:
    """A few labelled numbers, counted from the events."""
    party = {event.fighter for event in replay.events if isinstance(event, Joined) and event.side == "party"}
    landed = [event for event in replay.events if isinstance(event, Landed) and event.life <= 0]
    on_enemies = [each for each in landed if each.fighter not in party]
    marks = Counter(mark for each in on_enemies for mark in each.marks)
    counted = {
        "time": clock_time(words, replay.last_tick),
        "dealt": -sum(each.life for each in on_enemies),
        "taken": -sum(each.life for each in landed if each.fighter in party),
        "best": -min((each.life for each in on_enemies), default=0),
        "chains": marks["chain"],
        "cancels": marks["cancel"],
        "breaks": marks["break"],
    }
    return [(words.say(f"battle.figures.{key}"), str(figure)) for key, figure in counted.items()]
