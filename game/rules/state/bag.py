"""The party's bag: a fixed number of slots, each holding one stack."""

from collections.abc import Mapping

from game.rules.spec.ruleset import Ruleset


class Bag:
    def __init__(self, ruleset: Ruleset, counts: Mapping[str, int]) -> None:
        self._ruleset = ruleset
        self.counts = {goods: count for goods, count in counts.items() if count}

    def copy(self) -> "Bag":
        return Bag(self._ruleset, self.counts)

    def count(self, goods: str) -> int:
        return self.counts.get(goods, 0)

    def stacks(self) -> list[tuple[str, int]]:
        """What each used slot holds."""
        return [
            (goods, min(self._stack(goods), count - below))
            for goods, count in self.counts.items()
            for below in range(0, count, self._stack(goods))
        ]

    def has_room(self, goods: str) -> bool:
        return self.count(goods) % self._stack(goods) > 0 or len(self.stacks()) < self._ruleset.numbers.bag_slots

    def add(self, goods: str) -> bool:
        """Put one in if it fits, and say whether it did."""
        fits = self.has_room(goods)
        if fits:
            self.put_back(goods)
        return fits

    def put_back(self, goods: str) -> None:
        """Return something that was only reserved, and so still has its place."""
        self.counts[goods] = self.count(goods) + 1

    def take(self, goods: str) -> None:
        self.counts[goods] -= 1
        if not self.counts[goods]:
            del self.counts[goods]

    def _stack(self, goods: str) -> int:
        item = self._ruleset.items.get(goods)
        return item.stack if item else 1
