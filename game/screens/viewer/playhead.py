"""Where the viewer is in a replay, and which way and how fast it is moving."""

from fractions import Fraction

SPEEDS = tuple(Fraction(2) ** power for power in range(-3, 4))
FORWARDS, STILL, BACKWARDS = 1, 0, -1


class Playhead:
    def __init__(self, last_tick: int, tick: int = 0) -> None:
        self.last_tick = last_tick
        self.speed = Fraction(1)
        self.seek(tick)

    def seek(self, tick: int) -> None:
        """Stop on a tick, or on the nearer end if the replay has no such tick."""
        self.tick = max(0, min(tick, self.last_tick))
        self.way = STILL
        self._owed = Fraction(0)

    def play(self, way: int) -> None:
        """Set off. With nowhere to go, it starts again from the other end."""
        first, last = (0, self.last_tick)[::way]
        self.seek(first if self.tick == last else self.tick)
        self.way = way

    def change_speed(self, notches: int) -> None:
        self.speed = SPEEDS[max(0, min(SPEEDS.index(self.speed) + notches, len(SPEEDS) - 1))]

    def advance(self) -> None:
        """A sixtieth of a second has passed."""
        if not self.way:
            return
        ticks, self._owed = divmod(self._owed + self.speed, 1)
        self.tick += ticks * self.way
        if ticks and not 0 < self.tick < self.last_tick:
            self.seek(self.tick)
