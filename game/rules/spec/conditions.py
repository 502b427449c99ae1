"""What can be asked about a fighter or a move. Tactics, triggers and moves all ask in the same words."""

from dataclasses import dataclass, fields
from typing import Annotated, Any, Literal

from game.rules.spec.bounds import Amount, Chance, DamageTypeId, EffectId, FighterId, MoveId, Tag, Within
from game.rules.spec.derived import HasDerived, derived
from game.rules.spec.formulas import Formula

Side = Literal["party", "enemy"]
Row = Literal["front", "back"]
Pick = Literal["first", "weakest", "strongest", "most_hurt", "random"]
MoveKind = Literal["weapon", "spell", "heal", "buff", "debuff", "revive"]
CommandType = Literal["attack", "skill", "item", "guard", "rest", "flee", "row"]


@dataclass(frozen=True, kw_only=True)
class Tests(HasDerived):
    """A table in which each key that is given is one test."""

    @derived
    def tests(self) -> tuple[tuple[str, Any], ...]:
        given = ((test.name, getattr(self, test.name)) for test in fields(self))
        return tuple((name, wanted) for name, wanted in given if wanted is not None)

    def __str__(self) -> str:
        return ", ".join(f"{name}={str(wanted).lower()}" for name, wanted in self.tests)


@dataclass(frozen=True, kw_only=True)
class Condition(Tests):
    """All the tests that are given must hold. Life is foretold life, with pending damage counted."""

    life_below: Annotated[int, Within(0, 101)] | None = None
    """Life is under this percentage."""
    life_above: Chance | None = None
    """Life is over this percentage."""
    mana_below: Amount | None = None
    """Mana is under this amount."""
    points: Annotated[int, Within(0, 3)] | None = None
    """At least this many points are banked."""
    points_below: Annotated[int, Within(1, 3)] | None = None
    """Fewer than this many points are banked."""
    foes: Amount | None = None
    """At least this many foes will be left standing."""
    hurt_allies: Amount | None = None
    """At least this many of their side, themselves included, are alive and under half life."""
    alone: bool | None = None
    """Whether nobody else on their side is standing."""
    has: EffectId | None = None
    """They bear this effect."""
    lacks: EffectId | None = None
    """They do not bear this effect."""
    fighter: FighterId | None = None
    """They are this kind of fighter."""
    tag: Tag | None = None
    """They have this tag, of their own or from gear or an effect."""
    not_tag: Tag | None = None
    """They do not have this tag."""
    side: Side | None = None
    """They are on this side."""
    row: Row | None = None
    """They stand in this row."""
    boss: bool | None = None
    """Whether they are a boss."""
    guarding: bool | None = None
    """Whether they are guarding."""
    broken: bool | None = None
    """Whether they are broken."""
    winding_up: bool | None = None
    """Whether they are winding up."""
    intends: MoveId | None = None
    """Their intent or wind-up is this move."""
    targeted: bool | None = None
    """Whether a foe's intent or wind-up is aimed at them."""
    holds: Formula | None = None
    """This formula is not 0. In it, `target` is the fighter being tested."""


@dataclass(frozen=True, kw_only=True)
class MoveFilter(Tests):
    """All the tests that are given must hold. With none, it matches every move."""

    command: CommandType | None = None
    """It is this sort of command. A skill that a trigger uses counts as `skill`."""
    move: MoveId | None = None
    """It is this very skill, item or command."""
    kind: MoveKind | None = None
    """It is of this kind."""
    tag: Tag | None = None
    """It has this tag."""
    damage_type: DamageTypeId | None = None
    """It hits with this damage type."""
    hurts: bool | None = None
    """Whether it is a `weapon` or `spell` move."""
    melee: bool | None = None
    """Whether it is a `weapon` move in which its user leaps in."""
    aimed: bool | None = None
    """Whether it has a single target."""
    hostile: bool | None = None
    """Whether it is meant for its user's foes."""
    uses_mana: bool | None = None
    """Whether it costs mana."""


ALWAYS = Condition()
ANY_MOVE = MoveFilter()
