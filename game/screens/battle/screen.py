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
from game.screens.battle.attempt import Attempt, Result
from game.screens.battle.attribute_sheet import SheetScreen
from game.screens.battle.battle_view import BattleView
from game.screens.battle.button_prompts import ButtonPrompts, draw_notice, notice_box
from game.screens.battle.hint_teacher import Teacher
from game.screens.battle.party_input import PartyInput
from game.screens.battle.pause import PauseScreen
from game.screens.battle.recorder import Receipt, Recorder
from game.screens.battle.result import Afterwards, ResultScreen, is_lost
from game.screens.widgets.crawl_history import HistoryScreen
from game.shell.app import App
from game.shell.buttons import Button, Device
from game.shell.cached_panel import CachedPanel
from game.shell.canvas import Point
from game.shell.input import Input
from game.shell.memory import free_memory
from game.shell.panels import dim
from game.shell.screen import Screen
from game.shell.screen_help import ScreenHelp
from game.shell.tooltips import Tooltip

FAST_FORWARD = 4
POSE_TICKS = 110


class BattleScreen(Screen[Result]):
    """It finishes once, after any retries. In the `campaign` it teaches, and leaves a victory to the rewards screen."""

    help = ScreenHelp(
        "battle",
        (Button.NEXT_HERO, Button.SHEET, Button.HISTORY, Button.AUTO, Button.FAST, Button.PAUSE, Button.OVERLAY),
    )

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
        on_quit: Callable[[], object] | None = None,
        attempt: Attempt | None = None,
        rewinds: int | None = None,
    ) -> None:
        """`overlay` is the page to open on. `on_decided` hears of a victory or a flight as soon as it is announced.

        With `on_quit`, the pause menu offers to leave for the title, and calls it to do so.
        An `attempt` is a battle already under way, to go on with in place of a fresh one. `rewinds` limits how
        often the clock can be turned back, and rules out retries; the result says how many were used.
        """
        super().__init__(app)
        self.content = content
        self.campaign = campaign
        self.recorder = Recorder(record_to)
        self.prompts = ButtonPrompts(app)
        self._policy = policy
        self._on_decided, self._on_quit = on_decided, on_quit
        self._difficulty = app.settings.difficulty
        self._defeats = 0
        self._rewinds, self._rewinds_used = rewinds, 0
        self._tick_remainder = 0  # Hundredths of a tick.
        self._dimmed = CachedPanel()  # The picture under the pause menu.
        self._teacher = Teacher(app, content, setup.encounter) if campaign else None
        self._begin(attempt or Attempt.fresh(content, setup), policy, int(overlay))

    def shown(self) -> None:
        self.follow_settings()
        if not self.attempt.battle.ended:
            self.app.audio.music(self.attempt.battle.setup.music)

    def follow_settings(self) -> None:
        if self.attempt.use_items != self._bot_uses_items:
            self.attempt.hand_to(self.attempt.policy, self._bot_uses_items)
        self.view.follow_settings()
        self.party_input.follow_battle(again=True)
        self.prompts.follow(self.party_input, auto=bool(self.attempt.policy))

    def handle(self, event: Input) -> None:
        if self.view.overlay.handle(event, self.view.tick, paused=False):
            return
        if self.attempt.battle.ended or self.prompts.handle(event):
            return
        if event.pressed(Button.PAUSE) or (event.pressed(Button.BACK) and not self.party_input.picking):
            self.pause()
        elif event.pressed(Button.SHEET):
            self.inspect()
        elif event.pressed(Button.HISTORY):
            self.read_history()
        elif event.pressed(Button.AUTO):
            self.toggle_auto()
        else:
            self.party_input.handle(event)

    def tick(self) -> None:
        """Speed, fast-forward and pause change only how many ticks the battle is given."""
        pace = FAST_FORWARD if self.app.inputs.held(Button.FAST) else 1
        if self.attempt.battle.ended:
            self._play_ending(pace)
        elif self.app.top is self and not self.app.wipe:
            self.party_input.tick()
            self._run(pace)
        self.prompts.follow(self.party_input, auto=bool(self.attempt.policy))

    def _run(self, pace: int) -> None:
        ticks, self._tick_remainder = divmod(self._tick_remainder + self.app.settings.speed * pace, 100)
        for _ in range(ticks):
            self.step()
            self._show_due_hint()
            if self.app.top is not self:
                break

    def step(self) -> None:
        """Play one tick of the battle."""
        battle = self.attempt.battle
        if battle.ended:
            return
        self.attempt.player.reading = self.view.stage.speaking(self.view.tick)
        self.attempt.advance()
        self.view.advance()
        self.party_input.follow_battle()
        if self.attempt.player.refused:
            self.app.audio.play("refuse")
        if battle.ended:
            self._defeats += battle.outcome == "defeat"
            if self._on_decided and battle.outcome != "defeat":
                self._on_decided(battle)

    def draw(self, canvas: pygame.Surface) -> None:
        top = self.app.top
        if isinstance(top, PauseScreen) and not top.bare:
            self._dimmed.draw(canvas, (top, self.view, self.app.settings), self._paint_dimmed)
        else:
            self._paint(canvas)

    def _paint_dimmed(self, canvas: pygame.Surface) -> pygame.Rect:
        self._paint(canvas)
        dim(canvas)
        return canvas.get_rect()

    def _paint(self, canvas: pygame.Surface) -> None:
        menu = self.party_input.open
        inputs, on_top = self.app.inputs, self.app.top is self
        pointer = inputs.pointer if on_top and inputs.device is Device.MOUSE else None
        shown = (menu.next_frame() if on_top else menu.shown) if menu else None
        aimed, preview, awaited = (shown.aimed, shown.outlook, shown.awaited) if shown else ([], None, False)
        outlook = self.view.pacer.outlook(self.app.age, self.view.tick, preview, awaited, paused=not on_top)
        self.view.stage.draw(canvas, self.view.tick, menu.hero.number if menu else None, aimed, outlook, pointer)
        self.view.draw_pointed(canvas)
        prompting = on_top and not (self.view.overlay.page or self.attempt.battle.ended)
        waiting = prompting and self.party_input.waits_for_orders and self.app.settings.mode != "full_wait"
        notice = self.words.say("battle.poised") if waiting else None
        if not (isinstance(self.app.top, PauseScreen) and self.app.top.bare):
            gives_way = self.view.stage.pointed_blow or self.view.stage.headlines.is_opening(self.view.tick)
            clear_of = [notice_box(self.art.text, notice)] if notice else []
            self.party_input.draw(canvas, on_top and not gives_way, clear_of)
        if prompting:
            self.prompts.draw(canvas)
        if notice:
            draw_notice(canvas, self.art.text, notice)
        self.view.draw_overlay(canvas)

    def spare_time(self) -> None:
        self.recorder.work_ahead(self.attempt.events)

    def tooltip_at(self, point: Point) -> Tooltip | None:
        return None if self.view.overlay.page else self.view.stage.tooltip_at(point, self.view.tick)

    def focus_lost(self) -> None:
        if self.app.top is self and not self.attempt.battle.ended:
            self.pause()

    def closing(self) -> str | None:
        for failure in self._record().failures:
            print(failure, file=sys.stderr)  # There may be no window left to say it in.
        return self.words.say("battle.saved_to", file=self._receipt.paths[0]) if self._receipt.paths else None

    # What the pause menu offers too

    def ways_out(self) -> tuple[str, ...]:
        """The last entries of the pause menu."""
        leave = "give_up" if self.campaign else "leave"
        return (leave, "quit") if self._on_quit else (leave,)

    def quit(self) -> None:
        assert self._on_quit
        self._on_quit()

    def pause(self) -> None:
        self.app.push(PauseScreen(self.app, self))

    def inspect(self) -> None:
        menu = self.party_input.open
        slot = menu.hero.number if menu else 0
        if menu and menu.picker and menu.picker.cursor is not None:
            slot = menu.picker.cursor
        self.app.push(SheetScreen(self.app, self.attempt.battle, self.view.event_index, slot))

    def read_history(self) -> None:
        event_index = self.view.event_index
        lines = event_index.lines(self.view.tick, len(self.attempt.events))
        fighters = {joined.fighter: joined.id for joined in event_index.roster}
        self.app.push(HistoryScreen(self.app, lines, fighters, events=event_index.events))

    def toggle_auto(self) -> None:
        self.app.audio.play("page")
        self.attempt.hand_to(None if self.attempt.policy else self._policy or "tactics", self._bot_uses_items)
        self.party_input.follow_battle(again=True)

    @property
    def _bot_uses_items(self) -> bool:
        """A bot named on the command line plays as it does with no window, and the bag is no player's."""
        return self._policy is not None or self.app.settings.auto_items

    def leave(self) -> None:
        battle = self.attempt.battle
        self._record()
        assert self._replay
        self.view.unload_enemies()
        self.finish(
            Result(battle.outcome if battle.ended else None, battle, self._replay, self._defeats, self._rewinds_used)
        )

    # Attempts

    def _begin(self, attempt: Attempt, policy: str | None, page: int) -> None:
        attempt.hand_to(policy, self._bot_uses_items)
        self.attempt = attempt
        self.view = BattleView(self.app, self.content, attempt.events, attempt.battle.tick, page)
        self.party_input = PartyInput(self.app, attempt, self.view)
        self.party_input.follow_battle()
        self.party_input.wait_for_orders()
        if self._teacher:
            self._teacher.begin_attempt()
        self._replay: Replay | None = None
        self._receipt = Receipt()

    def _record(self) -> Receipt:
        """Save this attempt, unless that has been done, and say what went wrong on screen."""
        if self._replay:
            return Receipt()
        self._replay = self.attempt.replay(self.words)
        self._receipt = self.recorder.save(self._replay, self.words)
        for failure in self._receipt.failures:
            self.app.toast(failure)
        return self._receipt

    def _show_due_hint(self) -> None:
        attempt, teacher = self.attempt, self._teacher
        if teacher and (hint := teacher.hint_due(attempt.battle, self.view, self.party_input, not attempt.policy)):
            self.app.push(hint, lambda _: self.party_input.wait_for_orders())

    def _play_ending(self, pace: int) -> None:
        battle = self.attempt.battle
        self._record()  # The frame that ended the battle had a save to write, and the music to change.
        if self.app.top is not self and not isinstance(self.app.top, ResultScreen):
            return
        for _ in range(pace):
            self.view.advance()
        if (
            self.app.top is not self
            or self.view.tick < battle.tick + POSE_TICKS
            or self.view.stage.speaking(self.view.tick)
        ):
            return
        assert self._replay
        if self.campaign and not is_lost(battle.outcome, self._rewinds):
            self.leave()
        elif self._teacher and self._rewinds != self._rewinds_used and (hint := self._teacher.hint_on_defeat()):
            self.app.push(hint)
        else:
            left = None if self._rewinds is None else self._rewinds - self._rewinds_used
            self.app.push(ResultScreen(self.app, self.content, self._replay, self.campaign, left), self._go_on)

    def _go_on(self, choice: Afterwards) -> None:
        assert self._replay
        page = self.view.overlay.page
        if choice == "leave":
            self.leave()
        elif choice == "retry":
            self._begin(Attempt.fresh(self.content, self._next_setup()), self._policy, page)
        else:
            self._rewinds_used += 1
            self.app.audio.play("rewind")
            tick = choice if isinstance(choice, int) else choice.eve
            self._begin(Attempt.taken_over(self.content, self._replay, tick), None, page)
            if not isinstance(choice, int):
                self.party_input.open_for(choice.hero)
        if choice != "leave":
            free_memory()  # The last attempt's pictures.

    def _next_setup(self) -> Setup:
        """The campaign throws new dice for a retry. Anywhere else, the seed was asked for and stays."""
        setup, difficulty = self.attempt.battle.setup, self.app.settings.difficulty
        if difficulty != self._difficulty and setup.encounter in self.content.encounters:
            self._difficulty = difficulty
            # Only their stats change: who is left, and with what wounds, is the same fight.
            fresh = build_setup(self.content, setup.encounter, setup.seed, difficulty).enemies
            scaled = {enemy.id: enemy.spec for enemy in fresh}
            enemies = tuple(replace(enemy, spec=scaled.get(enemy.id, enemy.spec)) for enemy in setup.enemies)
            setup = replace(setup, enemies=enemies, difficulty=self.content.difficulties[difficulty])
        return replace(setup, seed=setup.seed + 1) if self.campaign else setup
