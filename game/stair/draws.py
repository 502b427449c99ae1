"""Drawing from pools with keyed dice, so that no draw depends on how many came before it elsewhere."""

from collections.abc import Collection, Mapping, Sequence
from typing import TypeVar

from game.rules.state.dice import KeyedDice

T = TypeVar("T")


class Draws:
    """One stream of rolls, such as those for one room's offers."""

    def __init__(self, seed: int, *purpose: int | str) -> None:
        self._dice, self._purpose, self._rolled = KeyedDice(seed), purpose, 0

    def roll(self, sides: int) -> int:
        self._rolled += 1
        return self._dice.roll(sides, (*self._purpose, self._rolled))

    def shuffled(self, things: Sequence[T]) -> list[T]:
        left = list(things)
        return [left.pop(self.roll(len(left))) for _ in things]

    def weighted(self, pool: Mapping[T, int]) -> T:
        """The pool needs a weight over 0. It is sorted, so that the order of files and packs does not matter."""
        roll = self.roll(sum(pool.values()))
        for thing in sorted(pool, key=str):
            roll -= pool[thing]
            if roll < 0:
                return thing
        raise ValueError("the pool is empty")

    def fresh(self, pool: Mapping[str, int], seen: Collection[str]) -> str:
        """One of those that have come least often."""
        times = {name: sum(name == each for each in seen) for name, weight in pool.items() if weight}
        return self.weighted({name: pool[name] for name in times if times[name] == min(times.values())})
