"""A battle together with those who give it orders."""

from collections.abc import Sequence
from copy import copy
from typing import Self

from game.rules.battle import NEVER, Battle
from game.rules.protocol.commands import CallOff
from game.rules.protocol.events import TICKS_A_SECOND

STALEMATE_TICKS = 30 * 60 * TICKS_A_SECOND


class Chooser:
    """Something that gives orders. As it stands here, it is asked on every tick."""

    reaction = 0  # It is also asked this many ticks of the gauge clock after a fighter has a fresh reason to choose.

    def choose(self, battle: Battle) -> None:
        """Give whatever orders are due on this tick."""

    def next_tick(self, battle: Battle) -> int:
        """The next tick on which to ask it."""
        return battle.tick + 1

    def next_clock(self, battle: Battle) -> int:
        """The same, as a time on the gauge clock."""
        return NEVER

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
        for chooser in self.choosers:
            chooser.choose(self.battle)

    def skip(self, until: int) -> None:
        """Play up to a tick or the battle's end, with the same events as `advance` but no idle ticks."""
        battle = self.battle
        reaction = min((chooser.reaction for chooser in self.choosers), default=0)
        while battle.tick < until and not battle.ended:
            stop, stop_clock = until, NEVER
            for chooser in self.choosers:
                if (tick := chooser.next_tick(battle)) < stop:
                    stop = tick if tick > battle.tick else battle.tick + 1
                if (clock := chooser.next_clock(battle)) < stop_clock:
                    stop_clock = clock
            battle.skip(stop, stop_clock, reaction)
            for chooser in self.choosers:
                chooser.choose(battle)

    def play_out(self) -> None:
        """Play to the end with no window. A fight that will not end is called off."""
        self.skip(STALEMATE_TICKS)
        self.battle.submit(CallOff())
        while not self.battle.ended:
            self.skip(self.battle.tick + STALEMATE_TICKS)
