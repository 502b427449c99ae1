"""A battle together with those who choose for it."""

from collections.abc import Sequence
from typing import Protocol

from game.rules.battle import Battle
from game.rules.commands import CallOff
from game.rules.protocol.events import TICKS_A_SECOND

STALEMATE_TICKS = 30 * 60 * TICKS_A_SECOND


class Chooser(Protocol):
    def next_tick(self, battle: Battle) -> int | None:
        """The next tick on which it has something to say, as far as it now knows."""

    def choose(self, battle: Battle) -> None:
        """Give whatever orders are due on this tick."""


class Match:
    def __init__(self, battle: Battle, choosers: Sequence[Chooser]) -> None:
        self.battle = battle
        self.choosers = list(choosers)

    def advance(self) -> None:
        """Play one tick, as the window does."""
        self.battle.advance()
        self._choose()

    def skip(self, until: int) -> None:
        """Play up to a tick or the battle's end, with the same events as `advance` but no idle ticks."""
        battle = self.battle
        while battle.tick < until and not battle.ended:
            stop = until
            for chooser in self.choosers:
                tick = chooser.next_tick(battle)
                if tick is not None and tick < stop:
                    stop = tick
            battle.skip(max(stop, battle.tick + 1))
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
