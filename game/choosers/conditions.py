"""What a tactics rule can ask about a fighter. Every answer is foretold, so bots neither overkill nor heal twice."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Annotated, Any

from game.rules import damage
from game.rules.battle import Battle
from game.rules.fighter import Fighter
from game.rules.forecast import forecast
from game.rules.spec.bounds import Amount, Chance, EffectId, FighterId, Within
from game.rules.spec.moves import Move


@dataclass(frozen=True, kw_only=True)
class Condition:
    """All the tests that are given must hold."""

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
    has: EffectId | None = None
    """They bear this effect."""
    lacks: EffectId | None = None
    """They do not bear this effect."""
    fighter: FighterId | None = None
    """They are this kind of fighter."""
    boss: bool | None = None
    """Whether they are a boss."""
    guarding: bool | None = None
    """Whether they are guarding."""
    broken: bool | None = None
    """Whether they are broken."""
    winding_up: bool | None = None
    """Whether they are winding up."""
    threatened: Chance | None = None
    """Wind-ups threaten at least this percentage of the life that they have left."""
    weak: bool | None = None
    """Whether they are weak to the rule's move."""
    resists: bool | None = None
    """Whether they resist the rule's move."""
    chains: bool | None = None
    """Whether the rule's move would chain on them."""
    stops: bool | None = None
    """Whether the rule's move would end their wind-up, by a cancel or a break that nobody can cover."""
    kills: bool | None = None
    """Whether even the rule's weakest roll would kill them."""

    @cached_property
    def tests(self) -> list[tuple[str, Any]]:
        return [(test.name, wanted) for test in fields(self) if (wanted := getattr(self, test.name)) is not None]

    def holds(self, question: "Question", about: Fighter) -> bool:
        return all(_TESTS[name](question, about, wanted) for name, wanted in self.tests)

    def __str__(self) -> str:
        return ", ".join(f"{name}={str(wanted).lower()}" for name, wanted in self.tests)


@dataclass(slots=True)
class Question:
    """A fighter thinking of using a move."""

    battle: Battle
    user: Fighter
    move: Move

    def takes(self, target: Fighter) -> int:
        return target.kind.takes.get(damage.damage_type(self.user, self.move), 100)

    def stops(self, target: Fighter) -> bool:
        if not target.winding_up or (self.move.aimed and self.battle.sides.may_be_covered(target)):
            return False
        seen = forecast(self.user, target, self.move, self.battle.clock)
        return seen.cancels or seen.breaks

    def kills(self, target: Fighter) -> bool:
        least = forecast(self.user, target, self.move, self.battle.clock).least
        return self.move.hurts and least >= target.life + target.barrier

    def threat(self, target: Fighter) -> int:
        return sum(foe.windup.threat(target) for foe in self.battle.sides.foes(target) if foe.windup)

    def hurt_allies(self, fighter: Fighter) -> int:
        return sum(0 < ally.life * 2 < ally.kind.life for ally in self.battle.sides.allies(fighter))


_TESTS: dict[str, Callable[[Question, Fighter, Any], bool]] = {
    "life_below": lambda ask, one, wanted: one.life * 100 < one.kind.life * wanted,
    "life_above": lambda ask, one, wanted: one.life * 100 > one.kind.life * wanted,
    "mana_below": lambda ask, one, wanted: one.mana < wanted,
    "points": lambda ask, one, wanted: one.points >= wanted,
    "points_below": lambda ask, one, wanted: one.points < wanted,
    "foes": lambda ask, one, wanted: len(ask.battle.sides.reached(one, "foes")) >= wanted,
    "hurt_allies": lambda ask, one, wanted: ask.hurt_allies(one) >= wanted,
    "has": lambda ask, one, wanted: wanted in one.effects,
    "lacks": lambda ask, one, wanted: wanted not in one.effects,
    "fighter": lambda ask, one, wanted: one.id == wanted,
    "boss": lambda ask, one, wanted: one.kind.boss == wanted,
    "guarding": lambda ask, one, wanted: (one.guard_ends is not None) == wanted,
    "broken": lambda ask, one, wanted: one.broken == wanted,
    "winding_up": lambda ask, one, wanted: one.winding_up == wanted,
    "threatened": lambda ask, one, wanted: ask.threat(one) * 100 >= max(1, one.life * wanted),
    "weak": lambda ask, one, wanted: (ask.takes(one) > 100) == wanted,
    "resists": lambda ask, one, wanted: (ask.takes(one) < 100) == wanted,
    "chains": lambda ask, one, wanted: (damage.chain_links(ask.user, one, ask.battle.clock) > 0) == wanted,
    "stops": lambda ask, one, wanted: ask.stops(one) == wanted,
    "kills": lambda ask, one, wanted: ask.kills(one) == wanted,
}
