"""What a command can use: basic moves, skills, items, and the gear behind them."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, get_args

from game.rules.spec.bounds import (
    Amount,
    Bonus,
    CounterId,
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
    Tags,
    Ticks,
    Within,
)
from game.rules.spec.conditions import ALWAYS, Condition, MoveKind
from game.rules.spec.derived import HasDerived, derived
from game.rules.spec.formulas import Formula
from game.rules.spec.operations import EffectApplications, Operation, Operations, options_among
from game.rules.spec.traits import Stat, Traits
from game.rules.spec.triggers import NamedTrigger, Trigger

Reach = Literal["foe", "row", "foes", "ally", "allies", "self", "fallen"]
GearSlot = Literal["weapon", "shield", "armour", "accessory"]
GEAR_SLOTS: tuple[GearSlot, ...] = get_args(GearSlot)


@dataclass(frozen=True, kw_only=True)
class DamageType:
    icon: IconName = "unknown"
    """Its icon in previews and on attribute sheets."""
    look: LookName | None = None
    """The visual effect of a hit."""
    sound: SoundName | None = None
    """The sound of a hit."""


@dataclass(frozen=True, kw_only=True)
class Move(HasDerived):
    kind: MoveKind
    """`weapon` and `spell` hit, `heal` and `revive` give life; `buff` and `debuff` do only what the rest says,
    and never miss."""
    target: Reach
    """Whom it reaches, as seen by its user. `row` is a foe's whole row; `fallen` is an ally who will be dead."""
    whose: Condition = ALWAYS
    """What must hold of anybody that it reaches."""
    when: Condition = ALWAYS
    """What must hold of its user."""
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
    scatters: bool = False
    """Each hit strikes just one of its targets who still stands, picked by dice."""
    power: Percent = 100
    """For `weapon`, the percentage of strength; for `revive`, the percentage of life given back."""
    least: Amount = 0
    """The lowest roll of a `spell` or `heal`."""
    most: Amount = 0
    """The highest roll of a `spell` or `heal`."""
    amount: Formula | None = None
    """A formula for its base damage or the life that it gives, in place of strength, `power`, the roll and magic."""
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
    blow: str | None = None
    """What the crawl calls its hits: a key under `crawl_by` in the text. If left out, its damage type or weapon's."""
    drain: Percent = 0
    """The percentage of the life taken that heals its user."""
    effects: EffectApplications = ()
    """Effects applied to each target; for a move that hits, on each hit."""
    own_effects: EffectApplications = ()
    """Effects applied to its user."""
    cures: Annotated[tuple[EffectId, ...], Within(0, 16)] = ()
    """Effects that it ends. On each target, the hit comes first, then `cures`, `effects`, `restores`, `barrier`
    and `do`."""
    restores: Amount = 0
    """Mana given to each target."""
    barrier: Amount = 0
    """Added to each target's barrier."""
    do: Operations = ()
    """Operations done to each target on each hit. One with its own `whom` is done once, on the last strike."""
    tags: Tags = ()
    """Words of your own, for triggers and `forbids` to ask about."""
    icon: IconName = "skill"
    """Its icon in menus."""

    def __post_init__(self) -> None:
        if self.most < self.least:
            raise ValueError(f"`most` ({self.most}) is under `least` ({self.least})")
        if (self.kind == "revive") != (self.target == "fallen"):
            raise ValueError('kind "revive" and target "fallen" go together')
        if any(operation.do == "redirect" for operation in self.do):
            raise ValueError(
                '`redirect` belongs in a trigger with on = "targeted". A move can `challenge` or `misdirect`'
            )
        super().__post_init__()

    @derived
    def target_operations(self) -> tuple[Operation, ...]:
        """What it does to each target, with the short ways of writing that spelt out."""
        operations = [Operation(do="cure", effect=effect) for effect in self.cures]
        operations += [application.operation() for application in self.effects]
        if self.restores:
            operations.append(Operation(do="mana", flat=self.restores))
        if self.barrier:
            operations.append(Operation(do="barrier", flat=self.barrier))
        return (*operations, *(operation for operation in self.do if not operation.whom))

    @derived
    def last_operations(self) -> tuple[Operation, ...]:
        """What it does once, to its user or to others that it names."""
        own = [application.operation("self") for application in self.own_effects]
        return (*own, *(operation for operation in self.do if operation.whom))

    @derived
    def options(self) -> tuple[int, ...]:
        return options_among(self.do)

    @derived
    def hurts(self) -> bool:
        return self.kind in ("weapon", "spell")

    @derived
    def is_conditional(self) -> bool:
        return bool(self.when.tests or self.whose.tests)

    @derived
    def hostile(self) -> bool:
        return self.target in ("foe", "row", "foes")

    @derived
    def aimed(self) -> bool:
        """Whether its user has to pick one target."""
        return self.target in ("foe", "row", "ally", "fallen")


@dataclass(frozen=True, kw_only=True)
class Skill(Move):
    mana: Amount = 0
    """Its cost in mana."""
    cooldown: Annotated[int, Within(0, 99)] = 0
    """How many of its user's turns must come before it can be used again."""
    spends: dict[CounterId, Positive] = field(default_factory=dict)
    """Its cost in counters, such as a limit gauge."""
    role: str | None = None
    """The class of hero that can learn it."""
    branch: Annotated[int, Within(1, 3)] = 1
    """Its branch of that class's skill tree."""
    step: Annotated[int, Within(1, 3)] = 1
    """Its place along the branch."""
    partners: Annotated[tuple[FighterId, ...], Within(0, 3)] = ()
    """For a dual or triple tech, the heroes who all pay for it. The first one's stats are used."""
    level: Level = 1
    """The level at which the partners learn a dual tech."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if len(self.partners) == 1 or len(set(self.partners)) < len(self.partners):
            raise ValueError("`partners` needs two or three different heroes")


@dataclass(frozen=True, kw_only=True)
class Item(Move):
    stack: Annotated[int, Within(1, 99)] = 5
    """How many fit in one slot of the bag."""
    price: Amount = 0
    """What a merchant asks for it."""


@dataclass(frozen=True, kw_only=True)
class Gear(Traits):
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
    blow: str | None = None
    """What the crawl calls a weapon's hits: a key under `crawl_by` in the text, such as `bite` or `blunt`."""
    damage_type: DamageTypeId = "physical"
    """A weapon's damage type."""
    effects: EffectApplications = ()
    """Effects that a weapon applies on a hit, or that other gear gives its wearer as a battle opens."""
    steps: SequenceId | None = None
    """The sequence that Attack plays with this weapon, in place of the usual one."""
    barrier: Amount = 0
    """The barrier that a shield raises on Guard."""
    price: Amount = 0
    """What a merchant asks for it."""
    icon: IconName = "unknown"
    """Its icon in menus."""

    def shorthands(self) -> list[NamedTrigger]:
        if self.slot == "weapon" or not self.effects:
            return []
        gain = tuple(application.operation() for application in self.effects)
        return [("effects", Trigger(on="battle_start", do=gain))]
