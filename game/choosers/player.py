"""The chooser behind the menus."""

from typing import Self

from game.choosers.match import Chooser
from game.rules.battle import NEVER, Battle
from game.rules.protocol.commands import Command, Hold
from game.rules.resolve.refusal import Refusal


class Player(Chooser):
    """Keys are pressed between ticks. Orders wait here for the next one, so that a tick is whole before it is drawn."""

    def __init__(self) -> None:
        self.holding = False  # Whether the open menu should hold the gauges.
        self.reading = False  # A long line of dialogue outlasts the hold that the rules give it.
        self.orders: list[Command] = []
        self.refused: list[Refusal] = []  # For orders that the last tick overtook.

    @property
    def _wants_hold(self) -> bool:
        return self.holding or self.reading

    def next_tick(self, battle: Battle) -> int:
        return battle.tick + 1 if self.orders or self._wants_hold != battle.held else NEVER

    def choose(self, battle: Battle) -> None:
        if self._wants_hold != battle.held:  # First, since a battle that an order decides takes nothing more.
            battle.submit(Hold(self._wants_hold))
        self.refused = [refusal for command in self.orders if (refusal := battle.submit(command))]
        self.orders.clear()

    def fork(self) -> Self:
        twin = super().fork()
        twin.orders, twin.refused = self.orders.copy(), self.refused.copy()
        return twin
