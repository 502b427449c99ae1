"""A gauge, kept as a straight line so that its next turn is known without counting ticks."""

from dataclasses import dataclass


@dataclass(slots=True)
class Gauge:
    """It is replaced, and never altered. Times here are on the gauge clock."""

    size: int
    fill: int = 0  # As of `since`.
    since: int = 0  # While this lies ahead, the gauge is resting after an action.
    rate: int = 0
    due: int | None = None  # When it will be full, or None while it is stopped.

    def level(self, clock: int) -> int:
        if clock <= self.since:
            return self.fill
        level = self.fill + self.rate * (clock - self.since)
        return level if level < self.size else self.size

    def running(self, clock: int) -> bool:
        return self.rate > 0 and clock >= self.since

    def going_on(self, clock: int, rate: int, fill: int, since: int) -> "Gauge":
        """The gauge from here on. At a rate of 0 it is stopped."""
        if since < clock:
            since = clock
        if rate == 0:
            return Gauge(self.size, fill, since)
        due = since + (self.size - fill + rate - 1) // rate
        # Never due at once: a turn would then come during a hold, or not, by how long the player thought.
        return Gauge(self.size, fill, since, rate, due if due > clock else clock + 1)
