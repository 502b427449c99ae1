"""Two ways to look things up by tick, at a cost that does not grow with the battle's length."""

from bisect import bisect_right
from typing import Generic, TypeVar

T = TypeVar("T")


class Track(Generic[T]):
    """Values that each hold from their tick until the next one's."""

    def __init__(self) -> None:
        self.ticks: list[int] = []
        self.values: list[T] = []

    def add(self, tick: int, value: T) -> None:
        """Of two values on one tick, the one added later holds."""
        index = bisect_right(self.ticks, tick)
        self.ticks.insert(index, tick)
        self.values.insert(index, value)

    def at(self, tick: int) -> T | None:
        if self.ticks and tick >= self.ticks[-1]:  # A live battle seldom asks for any other.
            return self.values[-1]
        index = bisect_right(self.ticks, tick)
        return self.values[index - 1] if index else None

    def latest(self, tick: int, count: int) -> list[T]:
        """The last `count` values up to a tick, oldest first."""
        end = bisect_right(self.ticks, tick)
        return self.values[max(0, end - count) : end]

    def between(self, after: int, until: int) -> list[T]:
        return self.values[bisect_right(self.ticks, after) : bisect_right(self.ticks, until)]


class Spans(Generic[T]):
    """Things that overlap in time. They are added in the order of the ticks on which they become known."""

    def __init__(self) -> None:
        self._known: list[int] = []
        self._all_over: list[int] = []  # When this one and all before it have ended.
        self._spans: list[tuple[int, int, T]] = []

    def add(self, known: int, start: int, end: int, thing: T) -> None:
        self._known.append(known)
        self._all_over.append(max(end, self._all_over[-1]) if self._all_over else end)
        self._spans.append((start, end, thing))

    def at(self, tick: int) -> list[T]:
        """Those that have started and not ended, oldest first."""
        if not self._all_over or tick >= self._all_over[-1]:
            return []
        spans = self._spans[bisect_right(self._all_over, tick) : bisect_right(self._known, tick)]
        return [thing for start, end, thing in spans if start <= tick < end]
