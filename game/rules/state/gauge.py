"""A gauge, kept as a straight line so that its next turn is known without counting ticks."""

from dataclasses import dataclass


@dataclass(slots=True, init=False)
class Gauge:
    """It is replaced, and never altered. Times here are on the gauge clock."""

    size: int
    fill: int  # As of `since`.
    since: int  # While this lies ahead, the gauge is resting after an action.
    rate: int  # At 0 it is stopped.
    due: int | None  # When it will be full, or None while it is stopped.

    def __init__(self, size: int, fill: int, since: int, rate: int, clock: int) -> None:
        self.size = size
        self.fill = fill
        self.since = since = since if since > clock else clock
        self.rate = rate
        if rate:
            due = since + (size - fill + rate - 1) // rate
            # Never due at once: a turn would then come during a hold, or not, by how long the player thought.
            self.due = due if due > clock else clock + 1
        else:
            self.due = None

    def level(self, clock: int) -> int:
        if clock <= self.since:
            return self.fill
        level = self.fill + self.rate * (clock - self.since)
        return level if level < self.size else self.size

    def running(self, clock: int) -> bool:
        return self.rate > 0 and clock >= self.since

    def stopped(self, clock: int) -> "Gauge":
        return Gauge(self.size, self.level(clock), self.since, 0, clock) if self.rate else self
