"""A limit on flashes: no fighter, and not the screen, flashes more than three times a second."""

from collections import defaultdict

from game.stage.tracks import Track

LEAST_GAP = 21  # Ticks, so that no second holds the start of a fourth.


class FlashLimiter:
    def __init__(self) -> None:
        self._granted: defaultdict[int | None, Track[int]] = defaultdict(Track)

    def grant(self, slot: int | None, tick: int) -> bool:
        """Ask for a flash on a fighter, or with None on the screen. All those on one tick count as one."""
        track = self._granted[slot]
        near = track.between(tick - LEAST_GAP, tick + LEAST_GAP - 1)
        if not near:
            track.add(tick, tick)
        return not near or tick in near
