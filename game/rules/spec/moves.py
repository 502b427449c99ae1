"""What a command can use: basic moves, skills, items, and the gear behind them."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from game.rules.spec.bounds import (
    Amount,
    Bonus,
    DamageTypeId,
    EffectId,
    FighterId,
    IconName,
    Level,
    LookName,
    Percent,
    Positive,
    SequenceId,
    SoundName,
    Ticks,
    Within,
)
from game.rules.spec.effects import EffectApplications, Stat

Reach = Literal["foe", "foes", "ally", "allies", "self", "fallen"]
GearSlot = Literal["weapon", "shield", "armour"]


@dataclass(frozen=True, kw_only=True)
class DamageType:
    icon: IconName = "unknown"
    """Its icon in forecasts and on attribute sheets."""
    look: LookName | None = None
    """The visual effect of a hit."""
    sound: SoundName | None = None
    """The sound of a hit."""


@dataclass(frozen=True, kw_only=True)
class Move:
    kind: Literal["weapon", "spell", "heal", "buff", "debuff", "revive"]
    """`weapon` and `spell` hit, `heal` and `revive` give life; `buff` and `debuff` do only what the rest says."""
    target: Reach
    """Whom it reaches, as seen by its user. `fallen` is one ally who is dead or will be."""
    steps: SequenceId
    """The sequence of steps that it plays."""
    points: Annotated[int, Within(1, 3)] = 1
    """Its cost in action points."""
    windup: Ticks = 0
    """Ticks between the order and the commit, during which it can be stopped."""
    steadfast: bool = False
    """Its wind-up cannot be cancelled, only broken."""
    hits: Annotated[int, Within(1, 16)] = 1
    """How many times it strikes each target."""
    power: Percent = 100
    """For `weapon`, the percentage of strength; for `revive`, the percentage of life given back."""
    least: Amount = 0
    """The lowest roll of a `spell` or `heal`."""
    most: Amount = 0
    """The highest roll of a `spell` or `heal`."""
    damage_type: DamageTypeId | None = None
    """Its damage type; that of the user's weapon if left out."""
    accuracy: Bonus = 0
    """Added to its chance to hit."""
    critical: Bonus = 0
    """Added to a `weapon` move's chance of a critical."""
    wear: Amount = 2
    """Poise worn off by each hit."""
    cancels: bool = False
    """It never misses a fighter who is winding up, and ends the wind-up."""
    blunt: bool = False
    """A `weapon` move that opens no wound and leaves out the weapon's own effects."""
    drain: Percent = 0
    """The percentage of the life taken that heals its user."""
    effects: EffectApplications = ()
    """Effects applied to each target; for a move that hits, on each hit."""
    own_effects: EffectApplications = ()
    """Effects applied to its user."""
    cures: Annotated[tuple[EffectId, ...], Within(0, 16)] = ()
    """Effects that it ends."""
    restores: Amount = 0
    """Mana given to each target."""
    barrier: Amount = 0
    """Added to each target's barrier."""
    icon: IconName = "skill"
    """Its icon in menus."""

    def __post_init__(self) -> None:
        if self.most < self.least:
            raise ValueError(f"`most` ({self.most}) is under `least` ({self.least})")
        if (self.kind == "revive") != (self.target == "fallen"):
            raise ValueError('kind "revive" and target "fallen" go together')

    @property
    def hurts(self) -> bool:
        return self.kind in ("weapon", "spell")

    @property
    def aimed(self) -> bool:
        """Whether its user has to pick one target."""
        return self.target in ("foe", "ally", "fallen")


@dataclass(frozen=True, kw_only=True)
class Skill(Move):
    mana: Amount = 0
    """Its cost in mana."""
    cooldown: Annotated[int, Within(0, 99)] = 0
    """How many of its user's turns must come before it can be used again."""
    role: str | None = None
    """The class of hero that can learn it."""
    branch: Annotated[int, Within(1, 2)] = 1
    """Its branch of that class's skill tree."""
    step: Annotated[int, Within(1, 3)] = 1
    """Its place along the branch."""
    partners: Annotated[tuple[FighterId, ...], Within(0, 2)] = ()
    """For a dual tech, the two heroes who both pay for it. The first one's stats are used."""
    level: Level = 1
    """The level at which the partners learn a dual tech."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.partners and len(set(self.partners)) != 2:
            raise ValueError("`partners` needs two different heroes")


@dataclass(frozen=True, kw_only=True)
class Item(Move):
    stack: Annotated[int, Within(1, 99)] = 5
    """How many fit in one slot of the bag."""
    price: Amount = 0
    """What a merchant asks for it."""


@dataclass(frozen=True, kw_only=True)
class Gear:
    slot: GearSlot
    """Where it is worn."""
    roles: Annotated[tuple[str, ...], Within(0, 16)] = ()
    """The classes of hero that can wear it; all of them if left out."""
    stats: dict[Stat, Bonus] = field(default_factory=dict)
    """Added to its wearer's stats."""
    spread: Positive = 3
    """A weapon adds a roll from 0 up to one less than this to its damage."""
    bladed: bool = False
    """A weapon that can open wounds."""
    damage_type: DamageTypeId = "physical"
    """A weapon's damage type."""
    effects: EffectApplications = ()
    """Effects that a weapon applies on a hit."""
    steps: SequenceId | None = None
    """The sequence that Attack plays with this weapon, in place of the usual one."""
    barrier: Amount = 0
    """The barrier that a shield raises on Guard."""
    price: Amount = 0
    """What a merchant asks for it."""
    icon: IconName = "unknown"
    """Its icon in menus."""
