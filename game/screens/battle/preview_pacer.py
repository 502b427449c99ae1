"""Spreading the work of a preview over a few frames: looking ahead, laying it out, and showing it."""

from collections.abc import Callable, Iterator

# Both are in the loop's ticks, so that a machine which drops frames adds no wait of its own.
PATIENCE = 3  # Until then, work waits for a frame that is not busy.
LONGEST_DELAY = 6


class PreviewPacer:
    """`work` readies the cursor's preview, a frame's share at each step."""

    def __init__(self, age: int, work: Callable[[], Iterator[None]]) -> None:
        self._work = work
        self._steps: Iterator[None] | None = None
        self._for_a_move = False
        self._age = self._began = age
        self._cursor: object = None

    def step(self, age: int, cursor: object, busy: bool, looked_ahead: bool) -> None:
        """Call this once a frame. One move's work is finished before the next begins, so a sweep still shows some."""
        moved = cursor != self._cursor
        if self._steps is None or (moved and not self._for_a_move) or age > self._age + PATIENCE:
            self._for_a_move = moved and self._cursor is not None
            self._steps, self._cursor = self._work(), cursor
            self._began = self._age + 1
        waited = age - self._began
        if waited >= LONGEST_DELAY or age > self._age + PATIENCE:
            for _ in self._steps:
                pass
            self._steps = None
        elif not (looked_ahead if waited >= PATIENCE else busy):
            try:
                next(self._steps)
            except StopIteration:
                self._steps = None
        self._age = age
