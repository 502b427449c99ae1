"""The chooser that gives a replay's inputs again."""

from collections import deque
from collections.abc import Iterable
from typing import Self

from game.choosers.match import Chooser
from game.rules.battle import NEVER, Battle
from game.rules.protocol.commands import Input


class Record(Chooser):
    def __init__(self, inputs: Iterable[Input]) -> None:
        self._inputs = deque(inputs)

    def next_tick(self, battle: Battle) -> int:
        return self._inputs[0].tick if self._inputs else NEVER

    def choose(self, battle: Battle) -> None:
        # If the rules have changed, an input may now be refused. The events then differ, and verify says where.
        while self._inputs and self._inputs[0].tick <= battle.tick:
            battle.submit(self._inputs.popleft().order)

    def fork(self) -> Self:
        return type(self)(self._inputs)
