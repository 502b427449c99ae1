"""The battle screen: it gives the battle its ticks, and sees the player through every attempt at it."""

import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import pygame

from game.packs.content import Content
from game.packs.setups import build_setup
from game.replay.replay import Replay
from game.rules.battle import Battle
from game.rules.spec.setup import Setup
from game.screens.battle.bout import Bout, Result
from game.screens.battle.commander import Commander
from game.screens.battle.hints import HintScreen
from game.screens.battle.history import HistoryScreen
from game.screens.battle.lessons import Lesson
from game.screens.battle.pause import PauseScreen
from game.screens.battle.recorder import Receipt, Recorder
from game.screens.battle.reminders import Reminders, draw_notice
from game.screens.battle.result import Afterwards, ResultScreen
from game.screens.battle.sheet import SheetScreen
from game.screens.battle.show import Show
from game.screens.battle.still import Still
from game.shell.app import App
from game.shell.buttons import Button
from game.shell.input import Input
from game.shell.panels import dim
from game.shell.screen import Screen
from game.stage.hud.headlines import OPENING_TICKS

FAST_FORWARD = 4
POSE_TICKS = 110


class BattleScreen(Screen[Result]):
    """It finishes once, after any retries. In the `campaign` it teaches, and leaves a victory to the rewards screen."""

    def __init__(
        self,
        app: App,
        content: Content,
        setup: Setup,
        *,
        policy: str | None = None,
        overlay: int = 0,
        record_to: Path | None = None,
        campaign: bool = False,
        on_decided: Callable[[Battle], object] | None = None,
        bout: Bout | None = None,
    ) -> None:
        """`overlay` is the page to open on. `on_decided` hears of a victory or a flight as soon as it is announced.

        A `bout` is a battle already under way, to go on with in place of a fresh one.
        """
        super().__init__(app)
        self.content = content
        self.campaign = campaign
        self.recorder = Recorder(record_to)
        self.prompts = Reminders(app)
        self._policy = policy
        self._on_decided = on_decided
        self._difficulty = app.settings.difficulty
        self._defeats = 0
        self._owed = 0  # Hundredths of a tick.
        self._poised = False
        self._dimmed = Still()  # The picture under the pause menu.
        self._lessons = Lesson.of(content, app.words, setup.encounter) if campaign else []
        self._begin(bout or Bout.fresh(content, setup), policy, int(overlay))

    def shown(self) -> None:
        self.follow_settings()
        if not self.bout.battle.ended:
            self.app.audio.music(self.bout.battle.setup.music)

    def follow_settings(self) -> None:
        self.show.follow_settings()
        self.commander.follow_battle(again=True)
        self.prompts.follow(self.commander, auto=bool(self.bout.policy))

    def handle(self, event: Input) -> None:
        if self.show.overlay.handle(event, self.show.tick, paused=False):
            return
        if self.bout.battle.ended or self.prompts.handle(event):
            return
        if event.pressed(Button.PAUSE) or (event.pressed(Button.BACK) and not self.commander.picking):
            self.pause()
        elif event.pressed(Button.SHEET):
            self.inspect()
        elif event.pressed(Button.HISTORY):
            self.read_history()
        elif event.pressed(Button.AUTO):
            self.toggle_auto()
        else:
            self.commander.handle(event)

    def tick(self) -> None:
        """Speed, fast-forward and pause change only how many ticks the battle is given."""
        pace = FAST_FORWARD if self.app.inputs.held(Button.FAST) else 1
        if self.bout.battle.ended:
            self._pose(pace)
        elif self.app.top is self and not self.app.wipe:
            self.commander.tick()
            self._run(pace)
        self.prompts.follow(self.commander, auto=bool(self.bout.policy))

    def _run(self, pace: int) -> None:
        self._poised = self._poised and self.commander.open is not None
        if not self._poised:
            ticks, self._owed = divmod(self._owed + self.app.settings.speed * pace, 100)
            for _ in range(ticks):
                self.step()
                self._teach()
                if self.app.top is not self:
                    break

    def step(self) -> None:
        """Play one tick of the battle."""
        battle = self.bout.battle
        if battle.ended:
            return
        self.bout.advance()
        self.show.advance()
        self.commander.follow_battle()
        if self.bout.player.refused:
            self.app.audio.play("refuse")
        if battle.ended:
            self._defeats += battle.outcome == "defeat"
            if self._on_decided and battle.outcome != "defeat":
                self._on_decided(battle)
            self._record()

    def draw(self, canvas: pygame.Surface) -> None:
        top = self.app.top
        if isinstance(top, PauseScreen) and not top.bare:
            self._dimmed.draw(canvas, (top, self.show, self.app.settings), self._paint_dimmed)
        else:
            self._paint(canvas)

    def _paint_dimmed(self, canvas: pygame.Surface) -> pygame.Rect:
        self._paint(canvas)
        dim(canvas)
        return canvas.get_rect()

    def _paint(self, canvas: pygame.Surface) -> None:
        menu = self.commander.open
        aimed = [target.slot for target in menu.picker.targets] if menu and menu.picker else []
        covered = self.show.overlay.box if self.show.overlay.page else None
        self.show.stage.draw(canvas, self.show.tick, menu.hero.slot if menu else None, aimed, covered)
        if not (isinstance(self.app.top, PauseScreen) and self.app.top.bare):
            self.commander.draw(canvas, with_card=self.app.top is self)
        if self.app.top is self and not (self.show.overlay.page or self.bout.battle.ended):
            self.prompts.draw(canvas)
            if self._poised:
                draw_notice(canvas, self.art.text, self.words.say("battle.poised"))
        self.show.draw_overlay(canvas)

    def focus_lost(self) -> None:
        if self.app.top is self and not self.bout.battle.ended:
            self.pause()

    def closing(self) -> str | None:
        for failure in self._record().failures:
            print(failure, file=sys.stderr)  # There may be no window left to say it in.
        return self.words.say("battle.saved_to", file=self._receipt.paths[0]) if self._receipt.paths else None

    # What the pause menu offers too

    def pause(self) -> None:
        self.app.push(PauseScreen(self.app, self))

    def inspect(self) -> None:
        menu = self.commander.open
        slot = menu.hero.slot if menu else 0
        if menu and menu.picker and menu.picker.cursor is not None:
            slot = menu.picker.cursor
        self.app.push(SheetScreen(self.app, self.bout.battle, self.show.chronicle, slot))

    def read_history(self) -> None:
        chronicle = self.show.chronicle
        lines = chronicle.lines(self.show.tick, len(self.bout.events))
        self.app.push(HistoryScreen(self.app, lines, {joined.fighter: joined.id for joined in chronicle.roster}))

    def toggle_auto(self) -> None:
        self.app.audio.play("page")
        self.bout.hand_to(None if self.bout.policy else self._policy or "tactics")
        self.commander.follow_battle(again=True)

    def leave(self) -> None:
        battle = self.bout.battle
        self._record()
        assert self._replay
        self.finish(Result(battle.outcome if battle.ended else None, battle, self._replay, self._defeats))

    # Attempts

    def _begin(self, bout: Bout, policy: str | None, page: int) -> None:
        bout.hand_to(policy)
        self.bout = bout
        self.show = Show(self.app, self.content, bout.events, bout.battle.tick, page)
        self.commander = Commander(self.app, bout, self.show)
        self.commander.follow_battle()
        self._poise()
        self._replay: Replay | None = None
        self._receipt = Receipt()

    def _poise(self) -> None:
        """After a take-over or a hint, whoever can act gets to, before the blow falls."""
        self._poised = self.commander.open is not None

    def _record(self) -> Receipt:
        """Save this attempt, unless that has been done, and say what went wrong on screen."""
        if self._replay:
            return Receipt()
        self._replay = self.bout.replay(self.words)
        self._receipt = self.recorder.save(self._replay, self.words)
        for failure in self._receipt.failures:
            self.app.toast(failure)
        return self._receipt

    def _teach(self) -> None:
        if not self._lessons or self.show.tick < OPENING_TICKS or self.bout.battle.outcome:
            return
        if spots := self._lessons[0].spots(self.show, self.commander.open):
            self.app.push(HintScreen(self.app, self._lessons.pop(0).hint, spots), lambda _: self._poise())

    def _pose(self, pace: int) -> None:
        battle = self.bout.battle
        if self.app.top is not self and not isinstance(self.app.top, ResultScreen):
            return
        for _ in range(pace):
            self.show.advance()
        if self.app.top is not self or self.show.tick < battle.tick + POSE_TICKS:
            return
        self._record()  # A battle may be taken over on its very last tick.
        assert self._replay
        if self.campaign and battle.outcome != "defeat":
            self.leave()
        else:
            self.app.push(ResultScreen(self.app, self.content, self._replay, self.campaign), self._go_on)

    def _go_on(self, choice: Afterwards) -> None:
        assert self._replay
        page = self.show.overlay.page
        if choice == "leave":
            self.leave()
        elif choice == "retry":
            self._begin(Bout.fresh(self.content, self._next_setup()), self._policy, page)
        else:
            self.app.audio.play("rewind")
            self._begin(Bout.taken_over(self.content, self._replay, choice), None, page)

    def _next_setup(self) -> Setup:
        """The campaign throws new dice for a retry. Anywhere else, the seed was asked for and stays."""
        setup, difficulty = self.bout.battle.setup, self.app.settings.difficulty
        if difficulty != self._difficulty and setup.encounter in self.content.encounters:
            self._difficulty = difficulty
            setup = replace(setup, enemies=build_setup(self.content, setup.encounter, setup.seed, difficulty).enemies)
        return replace(setup, seed=setup.seed + 1) if self.campaign else setup
