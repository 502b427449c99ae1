"""Encounters, the parties that they are tuned for, and how heroes grow."""

from dataclasses import dataclass, field
from typing import Annotated

from game.rules.spec.bounds import (
    MOST_FIGHTERS,
    Amount,
    Chance,
    FighterId,
    GearId,
    GoodsId,
    Level,
    Names,
    SkillId,
    Within,
)
from game.rules.spec.conditions import Row
from game.rules.spec.setup import Opening
from game.rules.spec.triggers import Triggers

MOST_HEROES = 4


@dataclass(frozen=True, kw_only=True)
class Member:
    fighter: FighterId
    """The hero."""
    skills: Annotated[tuple[SkillId, ...], Within(0, 32)] = ()
    """Skills that they learn, in order, as far as their level gives them skill points."""
    weapon: GearId | None = None
    """A weapon in place of their first one."""
    shield: GearId | None = None
    """A shield in place of their first one."""
    armour: GearId | None = None
    """Armour in place of their first."""
    accessory: GearId | None = None
    """An accessory in place of their first."""
    row: Row | None = None
    """The row that they start in, in place of their own."""
    life_percent: Annotated[int, Within(1, 100)] = 100
    """The percentage of their life that they start with."""
    mana_percent: Chance = 100
    """The percentage of their mana that they start with."""


@dataclass(frozen=True, kw_only=True)
class Party:
    members: Annotated[tuple[Member, ...], Within(1, MOST_HEROES)]
    """The heroes, in order."""
    bag: dict[GoodsId, Annotated[int, Within(0, 999)]] = field(default_factory=dict)
    """How many of each item they carry."""
    spends_points: bool = False
    """Skill points that a member's `skills` leave over are spent as in a simulated run."""


@dataclass(frozen=True, kw_only=True)
class Encounter:
    enemies: Annotated[tuple[FighterId, ...], Within(1, MOST_FIGHTERS - 1)]
    """The enemies, in order."""
    back: Annotated[tuple[FighterId, ...], Within(0, MOST_FIGHTERS - 1)] = ()
    """The kinds of enemy that start in the back row."""
    guests: Annotated[tuple[FighterId, ...], Within(0, 8)] = ()
    """Fighters on the party's side who follow their own tactics. The party can lose with guests still standing."""
    triggers: Triggers = ()
    """Its own triggers, for waves, dialogue and ways to win or lose. They act as whoever the occasion happened to."""
    objective: str | None = None
    """What the party has to do, if not to beat everybody: a key under `objectives` in the text."""
    party: Annotated[str, Names("parties")] = "novices"
    """The party that it is tuned for, which fights it outside the campaign."""
    level: Level = 1
    """That party's level."""
    arena: Annotated[str, Names("arenas")] = "cellar"
    """Its map, content/arenas/NAME.tmx."""
    formation: str = "enemies"
    """The arena's object layer whose slots the enemies stand on."""
    music: Annotated[str, Names("music")] = "battle"
    """Its music."""
    opening: Opening = "normal"
    """How it opens, unless the map decides."""
    can_flee: bool = True
    """Whether Flee is allowed."""
    floor: Annotated[int, Within(1, 99)] | None = None
    """Its floor of the tower, if it is part of the campaign."""
    boss: bool = False
    """Whether it is a boss fight."""
    hint: str | None = None
    """A lesson, as a key under `hints` in the text. Your own is shown whenever the fight is met: as it opens or, if
    no enemy is a `boss`, at the first menu. A built-in one waits for its moment, and comes once."""


@dataclass(frozen=True, kw_only=True)
class Levels:
    experience: Annotated[tuple[Amount, ...], Within(1, 98)]
    """The total experience needed for level 2, level 3 and so on."""
    skill_points: Annotated[tuple[Level, ...], Within(0, 99)]
    """The levels at which each hero gains a skill point."""

    def level(self, experience: int) -> int:
        return 1 + sum(experience >= needed for needed in self.experience)

    def points(self, level: int) -> int:
        """All the skill points gained up to a level."""
        return sum(level >= needed for needed in self.skill_points)
