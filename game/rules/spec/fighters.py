"""A kind of fighter, hero or enemy, before any battle."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from game.rules.spec.bounds import (
    MOST_SKILLS,
    Amount,
    Chance,
    DamageTypeId,
    EffectId,
    GearId,
    GoodsId,
    Names,
    Percent,
    Positive,
    SkillId,
    SpriteName,
    Within,
)
from game.rules.spec.effects import EffectApplications

Growing = Literal["life", "mana", "strength", "defence", "agility", "magic"]


@dataclass(frozen=True, kw_only=True)
class Phase:
    below: Chance
    """The phase begins when life falls under this percentage."""
    effects: EffectApplications = ()
    """Effects that the fighter gains."""
    sprite: SpriteName | None = None
    """How the fighter looks from then on."""


@dataclass(frozen=True, kw_only=True)
class Loot:
    goods: GoodsId
    """The item or gear left behind."""
    chance: Chance = 100
    """The chance of it."""


@dataclass(frozen=True, kw_only=True)
class FighterSpec:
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
    poise: Amount = 0
    """Wear that it takes to break it. With none, it cannot be broken."""
    points: Annotated[int, Within(1, 3)] = 1
    """How many action points it can bank."""
    deals: Percent = 100
    """Multiplies all its hits."""
    takes: dict[DamageTypeId, Percent] = field(default_factory=dict)
    """Damage taken by type: over 100 is a weakness."""
    immune: Annotated[tuple[EffectId, ...], Within(0, 32)] = ()
    """Effects that never take hold on it."""
    weapon: GearId | None = None
    """Its weapon."""
    shield: GearId | None = None
    """Its shield."""
    armour: GearId | None = None
    """Its armour."""
    skills: Annotated[tuple[SkillId, ...], Within(0, MOST_SKILLS)] = ()
    """The skills it knows from the start."""
    tactics: Annotated[str, Names("tactics")] = "brute"
    """The ordered rules that choose its commands."""
    effects: EffectApplications = ()
    """Effects that it gains as a battle opens."""
    on_death: SkillId | None = None
    """A skill that it performs, for free, as it falls."""
    phases: Annotated[tuple[Phase, ...], Within(0, 4)] = ()
    """Its later phases, in order."""
    boss: bool = False
    """After a cancel, its next wind-up yields only to a break."""
    role: str | None = None
    """A hero's class, which decides the skills and gear on offer."""
    growth: dict[Growing, Annotated[int, Within(0, 500)]] = field(default_factory=dict)
    """What a hero gains with each level."""
    experience: Amount = 0
    """Experience that each hero gets for beating it."""
    gold: Amount = 0
    """Gold that it leaves."""
    loot: Annotated[tuple[Loot, ...], Within(0, 8)] = ()
    """What else it may leave."""
