"""The review of a lost battle, run a little on each frame."""

from time import perf_counter

from game.replay.moments import moments_of
from game.replay.replay import Replay
from game.replay.review import Review
from game.rules.spec.ruleset import Ruleset

_SECONDS_A_FRAME = 0.006


class Search(Review):
    def __init__(self, ruleset: Ruleset, replay: Replay) -> None:
        super().__init__(moments_of(ruleset, replay), nobody_lost=True)
        self._rested = True

    def frame_drawn(self) -> None:
        self._rested = True

    def work_a_while(self) -> None:
        """Once between frames. A loop that is behind gives several ticks to a frame, and would only fall further."""
        deadline = perf_counter() + _SECONDS_A_FRAME
        while not self.done:
            self.work()
            if not self._rested or perf_counter() >= deadline:
                break
        self._rested = False
