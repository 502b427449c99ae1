"""The orders that a battle takes. Each is plain data, whether a player, a bot or a replay gave it."""

import operator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import ClassVar

from game.rules.protocol.events import Tick
from game.rules.spec.bounds import FighterNumber
from game.rules.spec.derived import HasDerived, derived
from game.rules.spec.moves import Move
from game.rules.spec.ruleset import Ruleset


@dataclass(frozen=True)
class Command(HasDerived):
    """An order for one fighter to use a move. What the move does, and its steps, are content."""

    TYPE: ClassVar[str]
    actor: FighterNumber
    target: FighterNumber | None = None  # None for a move that needs no aiming.
    rule: str | None = field(default=None, kw_only=True)  # The tactics rule that chose it.

    def __post_init__(self) -> None:
        # A program may work its numbers out with numpy, whose own kind no replay could hold.
        object.__setattr__(self, "actor", operator.index(self.actor))
        if self.target is not None:
            object.__setattr__(self, "target", operator.index(self.target))
        super().__post_init__()

    @derived
    def name(self) -> str:
        """The id of its move."""
        return self.TYPE

    def move(self, ruleset: Ruleset) -> Move | None:
        return ruleset.commands.get(self.TYPE)

    def aimed_at(self, target: int | None) -> "Command":
        return command_of(self.TYPE, self.name, self.actor, target, self.rule)


@dataclass(frozen=True)
class PerformAttack(Command):
    TYPE: ClassVar = "attack"


@dataclass(frozen=True)
class PerformSkill(Command):
    TYPE: ClassVar = "skill"
    skill: str = field(kw_only=True)

    @derived
    def name(self) -> str:
        return self.skill

    def move(self, ruleset: Ruleset) -> Move | None:
        return ruleset.skills.get(self.skill)


@dataclass(frozen=True)
class UseItem(Command):
    TYPE: ClassVar = "item"
    item: str = field(kw_only=True)

    @derived
    def name(self) -> str:
        return self.item

    def move(self, ruleset: Ruleset) -> Move | None:
        return ruleset.items.get(self.item)


@dataclass(frozen=True)
class Guard(Command):
    TYPE: ClassVar = "guard"


@dataclass(frozen=True)
class Rest(Command):
    TYPE: ClassVar = "rest"


@dataclass(frozen=True)
class ChangeRow(Command):
    TYPE: ClassVar = "row"


@dataclass(frozen=True)
class Flee(Command):
    TYPE: ClassVar = "flee"


# The commands that name no skill or item, by their type.
PLAIN_COMMANDS: dict[str, type[Command]] = {kind.TYPE: kind for kind in (PerformAttack, Guard, Rest, ChangeRow, Flee)}


@lru_cache(maxsize=4096)  # Bots weigh the same few commands over and over, and a frozen one is slow to build.
def command_of(kind: str, name: str, actor: int, target: int | None = None, rule: str | None = None) -> Command:
    """A command by its type. `name` is the id of its skill or item, if it has one."""
    if kind == "skill":
        return PerformSkill(actor, target, skill=name, rule=rule)
    if kind == "item":
        return UseItem(actor, target, item=name, rule=rule)
    return PLAIN_COMMANDS[kind](actor, target, rule=rule)


@dataclass(frozen=True)
class Hold:
    """Stop or restart the gauge clock, as the Wait modes do while a menu is open."""

    TYPE: ClassVar = "hold"
    held: bool


@dataclass(frozen=True)
class CallOff:
    """End a battle that nobody can win."""

    TYPE: ClassVar = "call_off"


Order = Command | Hold | CallOff


@dataclass(slots=True)
class Input:
    """An order that was taken, as a replay keeps it. Forks share it, so it is never altered."""

    tick: Tick
    order: Order
