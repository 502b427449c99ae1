"""A kind of fighter, hero or enemy, before any battle."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from game.rules.spec.bounds import (
    Amount,
    Chance,
    GearId,
    GoodsId,
    Level,
    Percent,
    Positive,
    SkillId,
    SpriteName,
    TacticsId,
    Within,
)
from game.rules.spec.conditions import Row
from game.rules.spec.operations import EffectApplications, Operation, Operations
from game.rules.spec.traits import Traits
from game.rules.spec.triggers import NamedTrigger, Trigger

DYING_ACT = "death"  # The name of the trigger that `on_death` stands for.

Growing = Literal["life", "mana", "strength", "defence", "agility", "magic"]


@dataclass(frozen=True, kw_only=True)
class Phase:
    below: Chance
    """The phase begins when life falls under this percentage."""
    effects: EffectApplications = ()
    """Effects that the fighter gains."""
    sprite: SpriteName | None = None
    """How the fighter looks from then on."""
    do: Operations = ()
    """What else happens, such as a line of dialogue, new tactics or a summons."""

    def trigger(self) -> Trigger:
        gain = [application.operation() for application in self.effects]
        operations = (Operation(do="phase", sprite=self.sprite), *gain, *self.do)
        return Trigger(on="life_below", below=self.below, times=1, do=operations)


@dataclass(frozen=True, kw_only=True)
class Loot:
    goods: GoodsId
    """The item or gear left behind."""
    chance: Chance = 100
    """The chance of it."""


@dataclass(frozen=True, kw_only=True)
class FighterSpec(Traits):
    sprite: SpriteName
    """Its sprite sheet, and the name of its cries."""
    life: Positive
    """Maximum life."""
    mana: Amount = 0
    """Maximum mana."""
    strength: Amount = 0
    """The base of weapon damage."""
    defence: Amount = 0
    """Taken off each hit."""
    agility: Amount = 10
    """Sets the gauge's rate, accuracy and the chance to flee."""
    magic: Amount = 0
    """Added to spells and healing skills."""
    accuracy: Amount = 0
    """Added to the chance to hit."""
    evasion: Amount = 0
    """Taken off attackers' chance to hit."""
    critical: Chance = 0
    """The chance that a weapon hit is critical."""
    level: Level = 1
    """For formulas to read, and nothing else. A hero has the party's level."""
    poise: Amount = 0
    """Wear that it takes to break it. With none, it cannot be broken."""
    points: Annotated[int, Within(1, 3)] = 1
    """How many action points it can bank."""
    deals: Percent = 100
    """Multiplies all its hits."""
    weapon: GearId | None = None
    """Its weapon."""
    shield: GearId | None = None
    """Its shield."""
    armour: GearId | None = None
    """Its armour."""
    accessory: GearId | None = None
    """Its accessory."""
    row: Row = "front"
    """The row that it starts in, unless its encounter or party says otherwise."""
    tactics: TacticsId = "brute"
    """The ordered rules that choose its commands."""
    effects: EffectApplications = ()
    """Effects that it gains as a battle opens."""
    on_death: SkillId | None = None
    """The short way to write a trigger: a skill that it performs, for free, as it falls."""
    phases: Annotated[tuple[Phase, ...], Within(0, 4)] = ()
    """The short way to write triggers: its later phases, in order."""
    boss: bool = False
    """After a cancel, its next wind-up yields only to a break."""
    role: str | None = None
    """A hero's class, which decides the skills and gear on offer."""
    growth: dict[Growing, Annotated[int, Within(0, 500)]] = field(default_factory=dict)
    """What a hero gains with each level."""
    learns: dict[SkillId, Level] = field(default_factory=dict)
    """Skills that a hero learns with no skill point, each with the level that brings it."""
    experience: Amount = 0
    """Experience that each hero gets for beating it."""
    gold: Amount = 0
    """Gold that it leaves."""
    loot: Annotated[tuple[Loot, ...], Within(0, 8)] = ()
    """What else it may leave."""

    def shorthands(self) -> list[NamedTrigger]:
        triggers = []
        if self.effects:
            gain = tuple(application.operation() for application in self.effects)
            triggers.append(("effects", Trigger(on="battle_start", do=gain)))
        triggers += [(phase_name(number), phase.trigger()) for number, phase in enumerate(self.phases, 1)]
        if self.on_death:
            dying_act = Operation(do="use", skill=self.on_death)
            triggers.append((DYING_ACT, Trigger(on="fell", do=(dying_act,))))
        return triggers


def phase_name(number: int) -> str:
    return f"phase {number}"
