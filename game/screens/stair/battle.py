"""A fight of the Stair: the battle screen, with every order saved and the relics on show."""

from contextlib import suppress

import pygame

from game.rules.protocol.events import Told
from game.rules.report.recorder import EventRecorder
from game.screens.battle.attempt import Attempt
from game.screens.battle.result import Afterwards
from game.screens.battle.screen import BattleScreen
from game.screens.campaign.autosave import Autosave
from game.screens.stair.status import draw_relics, relic_boxes, relic_tooltip
from game.screens.widgets.dialog import question
from game.shell import colours
from game.shell.app import App
from game.shell.canvas import Point
from game.shell.tooltips import Tooltip
from game.stage.layout import PANEL
from game.stair.climb import Climb
from game.stair.history import keep_boss_replay

SAVE_EVERY = 120  # Ticks, while no order is given.
_GLOW_TICKS = 50
_RELICS = pygame.Rect(6, 37, 226, 11)


class StairBattle(BattleScreen):
    """It goes on from the saved moment. Leaving it in mid-fight gives nothing up."""

    def __init__(self, app: App, climb: Climb, autosave: Autosave) -> None:
        assert climb.state.fight
        self._climb, self._autosave, self._fight = climb, autosave, climb.state.fight
        recorder = EventRecorder()
        attempt = Attempt(climb.battle(recorder), recorder)
        setup = attempt.battle.setup
        super().__init__(app, climb.content, setup, campaign=True, attempt=attempt, rewinds=climb.party.rewinds)
        if self._teacher:
            self._teacher.repeat_nothing()
        has_objective = climb.content.encounters[setup.encounter].objective  # Whose plate is where they would be.
        strip = _RELICS.move_to(bottomright=(PANEL.right - 4, PANEL.top - 2)) if has_objective else _RELICS
        self.relics = relic_boxes(climb.state.relics, strip)

    def step(self) -> None:
        super().step()
        self._note_progress()

    def tooltip_at(self, point: Point) -> Tooltip | None:
        relic = None if self.view.overlay.page else relic_tooltip(self.words, self.content, self.relics, point)
        return relic or super().tooltip_at(point)

    def ways_out(self) -> tuple[str, ...]:
        return ("save_and_quit",)

    def pause(self) -> None:
        self._autosave.within()
        super().pause()

    def leave(self) -> None:
        if self.attempt.battle.ended:
            self._leave_now()
        else:
            self._autosave.save_and_quit(self._leave_now)

    def closing(self) -> str | None:
        said = super().closing()
        self._keep_boss_replay()
        return said

    def crashed(self) -> str | None:
        return super().closing()

    def _play_ending(self, pace: int) -> None:
        if self._record().paths:  # Only its first call writes anything.
            self._keep_boss_replay()
        super()._play_ending(pace)

    def _leave_now(self) -> None:
        self._record()
        self._keep_boss_replay()
        super().leave()

    def _note_progress(self) -> None:
        climb, battle = self._climb, self.attempt.battle
        if climb.state.fight is not self._fight or climb.state.phase != "fight":
            return
        ordered = len(battle.inputs) != len(self._fight.inputs)
        climb.record_fight(battle)
        if ordered or battle.outcome or battle.tick % SAVE_EVERY == 0:
            self._autosave.within()

    def _keep_boss_replay(self) -> None:
        """That of the attempt which settled the fight."""
        state, recorded = self._climb.state, self._receipt.paths[-1:]
        if self._fight.kind == "boss" and state.fight is None and recorded:
            with suppress(OSError):  # It is still among the recent ones.
                keep_boss_replay(state, recorded[0], self.app.game_name)
            self._autosave.within()

    def _go_on(self, choice: Afterwards) -> None:
        def end_the_run(sure: bool) -> None:
            if sure:
                self._climb.abandon()
                self._autosave.within()
                self.leave()

        if choice != "leave":
            super()._go_on(choice)
            self._climb.rewind(self.attempt.battle.tick)
            self._note_progress()
            self._autosave.within()
        elif self._climb.state.over:
            self.leave()
        else:
            self.app.push(question(self.app, self.words.say("stair.give_up.sure")), end_the_run)

    def _paint(self, canvas: pygame.Surface) -> None:
        super()._paint(canvas)
        if self.view.overlay.page:
            return
        draw_relics(canvas, self.art, self.content, self.relics)
        for line in self.view.event_index.lines(self.view.tick, 8):
            if self._has_just_fired(line):
                pygame.draw.rect(canvas, colours.YELLOW, self.relics[line.thing].inflate(4, 4), 1, border_radius=3)

    def _has_just_fired(self, line: Told) -> bool:
        return line.key == "relic" and line.thing in self.relics and self.view.tick - line.tick < _GLOW_TICKS
