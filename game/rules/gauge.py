"""A gauge, kept as a straight line so that its next turn is known without counting ticks."""

from dataclasses import dataclass


@dataclass(slots=True)
class Gauge:
    """Times here are on the gauge clock, which stands still while the gauges are held."""

    size: int
    fill: int = 0  # As of `since`.
    since: int = 0
    rate: int = 0
    due: int | None = None  # When it will be full, or None while it waits.

    def level(self, clock: int) -> int:
        return min(self.size, self.fill + self.rate * (clock - self.since))

    def run(self, clock: int, rate: int) -> None:
        """Go on from here at a new rate. At 0 it waits."""
        self.fill = self.level(clock)
        self.since = clock
        self.rate = rate
        self.due = clock + (self.size - self.fill + rate - 1) // rate if rate else None

    def empty(self, clock: int) -> None:
        self.fill = 0
        self.since = clock
