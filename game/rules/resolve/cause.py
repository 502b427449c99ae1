"""What is behind a change: a move being performed, or a trigger that has fired."""

from dataclasses import dataclass

from game.rules.spec.moves import Move
from game.rules.spec.operations import Operation
from game.rules.spec.sequences import Sequence
from game.rules.state.active_traits import OwnedTrigger
from game.rules.state.fighter import Fighter


@dataclass(slots=True)
class MoveUse:
    """A move in somebody's hands."""

    name: str
    move: Move
    command: str  # The type of the command.
    sequence: Sequence  # With a strike for each hit.
    damage_type: str
    melee: bool
    hostile: bool  # It is meant for the other side, and has not been turned on the user's own.


@dataclass(slots=True)
class Cause:
    user: Fighter  # The move's performer, or the trigger's owner.
    name: str  # The id of the move, or of whatever grants the trigger.
    use: MoveUse | None = None  # For a move.
    chain: tuple[str, ...] = ()  # The triggers that led here, none of which may fire again.
    # For a trigger:
    trigger: OwnedTrigger | None = None
    subject: Fighter | None = None
    other: Fighter | None = None
    amount: int = 0
    power: int = 0
    layers: int = 0
    applier: int | None = None
    provoked_by: MoveUse | None = None
    fallen: Fighter | None = None  # For `fell`, the subject with the effects that they had.

    def against(self, other: Fighter | None) -> "Cause":
        """A move's cause, for its operations that may name its target as `other`."""
        return Cause(self.user, self.name, self.use, self.chain, other=other)


@dataclass(slots=True)
class Firing:
    """A trigger whose conditions have held, waiting for its operations to be carried out."""

    owned: OwnedTrigger
    cause: Cause
    targets: list[Fighter]


@dataclass(slots=True)
class Interruption:
    """An operation that needs steps of its own, waiting for the commit to insert them."""

    operation: Operation
    cause: Cause
    target: Fighter
