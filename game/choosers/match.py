"""A battle together with those who give it orders."""

from collections.abc import Sequence
from copy import copy
from typing import Self

from game.rules.battle import Battle
from game.rules.protocol.commands import CallOff
from game.rules.protocol.events import TICKS_A_SECOND

STALEMATE_TICKS = 30 * 60 * TICKS_A_SECOND


class Chooser:
    """Something that gives orders. As it stands here, it is asked on every tick."""

    def choose(self, battle: Battle) -> None:
        """Give whatever orders are due on this tick."""

    def next_tick(self, battle: Battle) -> int | None:
        """The next tick on which to ask it. It is also asked whenever a fighter has a fresh reason to choose."""
        return battle.tick + 1

    def next_clock(self, battle: Battle) -> int | None:
        """The same, as a time on the gauge clock."""
        return None

    def fork(self) -> Self:
        """The chooser for a fork of its battle. One that keeps anything which changes has to copy it here."""
        return copy(self)


class Match:
    def __init__(self, battle: Battle, choosers: Sequence[Chooser]) -> None:
        self.battle = battle
        self.choosers = list(choosers)

    def fork(self) -> "Match":
        return Match(self.battle.fork(), [chooser.fork() for chooser in self.choosers])

    def advance(self) -> None:
        """Play one tick, as the window does."""
        self.battle.advance()
        self._choose()

    def skip(self, until: int) -> None:
        """Play up to a tick or the battle's end, with the same events as `advance` but no idle ticks."""
        battle = self.battle
        while battle.tick < until and not battle.ended:
            stop, stop_clock = until, None
            for chooser in self.choosers:
                tick, clock = chooser.next_tick(battle), chooser.next_clock(battle)
                if tick is not None and tick < stop:
                    stop = tick
                if clock is not None and (stop_clock is None or clock < stop_clock):
                    stop_clock = clock
            battle.skip(max(stop, battle.tick + 1), stop_clock)
            self._choose()

    def play_out(self) -> None:
        """Play to the end with no window. A fight that will not end is called off."""
        self.skip(STALEMATE_TICKS)
        self.battle.submit(CallOff())
        while not self.battle.ended:
            self.skip(self.battle.tick + STALEMATE_TICKS)

    def _choose(self) -> None:
        for chooser in self.choosers:
            chooser.choose(self.battle)
