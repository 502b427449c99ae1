"""A fighter, and a wind-up, as they are on one tick."""

from dataclasses import dataclass

from game.rules.protocol import events as ev


@dataclass(slots=True)
class FighterSnapshot:
    """It holds until an event changes the fighter, so one is shared by many ticks."""

    joined: ev.Joined  # What never changes: slot, side, id and maximums.
    life: int  # As it has landed.
    foretold: int  # As it will be when everything committed has played.
    mana: int
    status: ev.Status  # As it has landed.
    fill: int  # Their gauge,
    filled_on: int  # as it was at this time on the gauge clock.
    gauge_size: int
    rate: int
    running: bool
    points: int
    cooldowns: dict[str, int]
    present: bool  # They have arrived, and have not been dismissed. The fallen are present.
    dismissed: bool  # They have left, or will have when everything committed has played.
    due: int | None  # Their next turn, on the gauge clock.

    def gauge(self, clock: int) -> int:
        """Out of `gauge_size`."""
        gained = self.rate * (clock - self.filled_on) if self.running else 0
        return min(self.gauge_size, self.fill + gained)

    @property
    def doomed(self) -> bool:
        """Still standing, but will be dead."""
        return self.life > 0 and self.foretold == 0 and not self.dismissed


@dataclass(slots=True)
class WindupSnapshot:
    began: ev.WindupBegan
    elapsed: int  # Out of `began.ticks`.
    threats: tuple[ev.Threat, ...]  # Only in replays from before foresight.
    ended: ev.WindupEnded | None  # Set while it is frozen: stopped by a commit whose strike is still to land.

    @property
    def progress(self) -> float:
        return min(1.0, self.elapsed / self.began.ticks)
