"""Traits: what a kind of fighter, a piece of gear and an effect can all grant alike."""

from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Annotated, Literal

from game.rules.spec.bounds import (
    MOST_SKILLS,
    Chance,
    DamageTypeId,
    EffectId,
    Percent,
    SkillId,
    TacticsId,
    Tags,
    Within,
)
from game.rules.spec.conditions import Condition, MoveFilter
from game.rules.spec.operations import Operation
from game.rules.spec.triggers import NamedTrigger, Trigger, Triggers

Stat = Literal["strength", "defence", "agility", "magic", "accuracy", "evasion", "critical", "damage", "warding"]
Multiplied = Literal["deals", "takes", "gauge", "barrier"]


@dataclass(frozen=True, kw_only=True)
class KeptEffect:
    effect: EffectId
    """The effect, which should be `lasting`."""
    when: Condition
    """They bear it while this holds of them, and not otherwise. It is tested after every action."""

    def triggers(self) -> list[NamedTrigger]:
        name = self.effect
        gain, lose = Operation(do="apply", effect=name), Operation(do="cure", effect=name)
        return [
            (f"gains {name}", Trigger(on="action_end", when=self.when, whose=Condition(lacks=name), do=(gain,))),
            (f"loses {name}", Trigger(on="action_end", unless=self.when, whose=Condition(has=name), do=(lose,))),
        ]


@dataclass(frozen=True, kw_only=True)
class Traits:
    takes: dict[DamageTypeId, Annotated[int, Within(-1000, 1000)]] = field(default_factory=dict)
    """The percentage of damage taken, by type. Over 100 is a weakness, and under 0 heals."""
    percent: dict[Multiplied, Percent] = field(default_factory=dict)
    """Multiplies the hits that the fighter deals or takes, their gauge's rate, or a barrier as it is raised."""
    immune: Annotated[tuple[EffectId, ...], Within(0, 32)] = ()
    """Effects that never take hold on them."""
    skills: Annotated[tuple[SkillId, ...], Within(0, MOST_SKILLS)] = ()
    """Skills that they know."""
    forbids: Annotated[tuple[MoveFilter, ...], Within(0, 8)] = ()
    """They cannot use a move that matches any of these."""
    tags: Tags = ()
    """Words of your own, for conditions to ask about."""
    untargetable: bool = False
    """No move can reach them but their own."""
    turncoat: bool = False
    """They take their own side for foes, and the other for allies."""
    forced_tactics: TacticsId | None = None
    """These tactics choose for them, even for a hero."""
    counter: Chance = 0
    """The short way to write a trigger: the chance to strike back at a foe who leaps in with a weapon."""
    cover: Chance = 0
    """The short way to write a trigger: the chance to take a blow aimed at one ally."""
    keeps: Annotated[tuple[KeptEffect, ...], Within(0, 4)] = ()
    """The short way to write triggers: effects that they bear only while a condition holds."""
    triggers: Triggers = ()
    """How they react to what happens."""

    @cached_property
    def all_triggers(self) -> tuple[NamedTrigger, ...]:
        kept = [trigger for each in self.keeps for trigger in each.triggers()]
        return (*self.shorthands(), *kept, *((f"#{index}", each) for index, each in enumerate(self.triggers, 1)))

    @cached_property
    def grants_more_than_triggers(self) -> bool:
        return any(getattr(self, trait.name) for trait in fields(Traits) if trait.name != "triggers")

    def shorthands(self) -> list[NamedTrigger]:
        """The triggers that a subclass's own fields stand for."""
        return []
