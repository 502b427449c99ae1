"""The orders that a battle takes. Each is plain data, whether a player, a bot or a replay gave it."""

from dataclasses import dataclass, field, replace
from typing import ClassVar, Self

from game.rules.action import Step
from game.rules.commit import Commit
from game.rules.fighter import Fighter
from game.rules.protocol.events import Tick
from game.rules.spec import Ruleset
from game.rules.spec.bounds import Slot
from game.rules.spec.moves import Move


@dataclass
class Command:
    TYPE: ClassVar[str]
    actor: Slot
    target: Slot | None = None  # None for a move that needs no aiming.
    rule: str | None = field(default=None, kw_only=True)  # The tactics rule that chose it.

    @property
    def name(self) -> str:
        """The id of its move."""
        return self.TYPE

    def move(self, ruleset: Ruleset) -> Move | None:
        return ruleset.commands[self.TYPE]

    def aimed_at(self, target: int | None) -> Self:
        return replace(self, target=target)

    def expand(self, commit: Commit, move: Move) -> None:
        """Turn into steps, and roll all that they will do."""
        commit.perform(move, move.steps, line=self.TYPE)


@dataclass
class PerformAttack(Command):
    TYPE: ClassVar = "attack"

    def expand(self, commit: Commit, move: Move) -> None:
        commit.perform(move, commit.action.actor.weapon.steps or move.steps)


@dataclass
class PerformSkill(Command):
    TYPE: ClassVar = "skill"
    skill: str = field(kw_only=True)

    @property
    def name(self) -> str:
        return self.skill

    def move(self, ruleset: Ruleset) -> Move | None:
        return ruleset.skills.get(self.skill)

    def expand(self, commit: Commit, move: Move) -> None:
        commit.perform(move, move.steps, line="tech" if len(commit.action.performers) > 1 else "skill")


@dataclass
class UseItem(Command):
    TYPE: ClassVar = "item"
    item: str = field(kw_only=True)

    @property
    def name(self) -> str:
        return self.item

    def move(self, ruleset: Ruleset) -> Move | None:
        return ruleset.items.get(self.item)


@dataclass
class Guard(Command):
    TYPE: ClassVar = "guard"

    def expand(self, commit: Commit, move: Move) -> None:
        commit.play(move.steps)
        commit.changes.guard(commit.action.actor)


@dataclass
class Rest(Command):
    TYPE: ClassVar = "rest"


@dataclass
class Flee(Command):
    TYPE: ClassVar = "flee"

    def expand(self, commit: Commit, move: Move) -> None:
        actor = commit.action.actor
        commit.play(move.steps)
        escapes = commit.changes.chance(flee_chance(actor, commit.sides.reached(actor, "foes")), "flee", actor)
        commit.changes.post(actor, "flee", amount=int(escapes))
        if escapes:
            party = tuple(commit.sides.reached(actor, "allies"))
            commit.action.append([Step(cue, party, ()) for cue in commit.ruleset.sequences["escape"].steps])
            commit.outcome = "fled"


# The commands that name no skill or item, by their type.
PLAIN_COMMANDS: dict[str, type[Command]] = {"attack": PerformAttack, "guard": Guard, "rest": Rest, "flee": Flee}


def flee_chance(runner: Fighter, foes: list[Fighter]) -> int:
    numbers = runner.numbers
    lead = runner.stat("agility") - max((foe.stat("agility") for foe in foes), default=0)
    return max(numbers.flee_least, min(numbers.flee_most, numbers.flee_chance + numbers.flee_per_agility * lead))


@dataclass
class Hold:
    """Stop or restart gauges and wind-ups, as the Wait modes do while a menu is open."""

    TYPE: ClassVar = "hold"
    held: bool


@dataclass
class CallOff:
    """End a battle that nobody can win."""

    TYPE: ClassVar = "call_off"


Order = Command | Hold | CallOff


@dataclass
class Input:
    """An order that was taken, as a replay keeps it."""

    tick: Tick
    order: Order
