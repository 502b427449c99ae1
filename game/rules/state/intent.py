"""An intent: a command that is public but not yet rolled, and so the only kind that can still be answered."""

from dataclasses import dataclass, fields
from operator import attrgetter

from game.rules.protocol.commands import Command
from game.rules.spec.conditions import Pick, Row
from game.rules.spec.moves import Move


@dataclass(slots=True)
class Intent:
    """An enemy's runs from its last commit to its next. A hero has one only while winding up.

    Forks share it, so it is replaced, and never altered.
    """

    command: Command
    move: Move
    targets: tuple[int, ...]
    performers: tuple[int, ...]  # Its owner, and a dual tech's partner once the wind-up has begun.
    row: Row | None = None  # The row that it is aimed at, whoever stands there.
    pick: Pick = "first"  # How it takes a new target if it loses its own.
    forced_by: str | None = None  # The `forced_tactics` that were in force when it was chosen.
    misdirected: bool = False
    windup_ends: int | None = None  # On the gauge clock, once it has been paid for and the wind-up has begun.
    steadfast: bool = False

    def aimed_anew(self, command: Command, targets: tuple[int, ...]) -> "Intent":
        later = Intent(*_all_fields(self))
        later.command, later.targets = command, targets
        return later

    def wound_up(self, performers: tuple[int, ...], ends: int, steadfast: bool) -> "Intent":
        later = Intent(*_all_fields(self))
        later.performers, later.windup_ends, later.steadfast = performers, ends, steadfast
        return later


_all_fields = attrgetter(*(each.name for each in fields(Intent)))
