"""Effects as data: a few building blocks, from which poison, rage and a boss's fury are all made."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from game.rules.spec.bounds import (
    MOST_AMOUNT,
    Amount,
    Bonus,
    Chance,
    EffectId,
    IconName,
    LookName,
    Percent,
    SoundName,
    Turns,
    Within,
)

Stat = Literal["strength", "defence", "agility", "magic", "accuracy", "evasion", "critical", "damage", "warding"]
Layers = Annotated[int, Within(1, 99)]


@dataclass(frozen=True, kw_only=True)
class EffectApplication:
    """An effect as something applies it."""

    effect: EffectId
    """The effect to apply."""
    power: Amount = 0
    """How strong it is, for effects that use their power."""
    turns: Turns | None = None
    """How many of the bearer's turns it lasts; the effect's own `turns` if left out."""
    layers: Layers = 1
    """How many layers it adds to an effect that stacks."""
    chance: Chance = 100
    """The chance that it takes hold."""


EffectApplications = Annotated[tuple[EffectApplication, ...], Within(0, 8)]


@dataclass(frozen=True, kw_only=True)
class Deed:
    """One thing that an effect does to its bearer."""

    do: Literal["damage", "heal", "barrier", "mana", "apply", "cure"]
    """What it does. Damage from an effect ignores defence and barriers."""
    flat: Amount = 0
    """A fixed amount. For `apply`, the amount is the new effect's power."""
    per_power: Amount = 0
    """Added to the amount for each point of the effect's power."""
    per_layer: Amount = 0
    """Added to the amount for each layer."""
    effect: EffectId | None = None
    """The effect to `apply` or `cure`."""

    def __post_init__(self) -> None:
        if (self.effect is None) == (self.do in ("apply", "cure")):
            raise ValueError("`effect` goes with `apply` and `cure`, and only with those")

    def amount(self, power: int, layers: int) -> int:
        return min(self.flat + self.per_power * power + self.per_layer * layers, MOST_AMOUNT)


Deeds = Annotated[tuple[Deed, ...], Within(0, 4)]


@dataclass(frozen=True, kw_only=True)
class Effect:
    repeat: Literal["refresh", "stack", "ignore"] = "refresh"
    """Applied again, `refresh` keeps the longer time and greater power, `stack` also adds layers, `ignore` is void."""
    most_layers: Layers = 1
    """The cap on a stack."""
    turns: Turns = 3
    """How many of the bearer's turns it lasts, unless whatever applies it says otherwise."""
    lasting: bool = False
    """It lasts to the end of the battle."""
    harmful: bool = False
    """It is shown as an ailment."""
    flat: dict[Stat, Bonus] = field(default_factory=dict)
    """Added to the bearer's stats."""
    per_power: dict[Stat, Bonus] = field(default_factory=dict)
    """Added to the bearer's stats for each point of power."""
    per_layer: dict[Stat, Bonus] = field(default_factory=dict)
    """Added to the bearer's stats for each layer."""
    percent: dict[Literal["deals", "takes", "gauge", "barrier"], Percent] = field(default_factory=dict)
    """Multiplies the damage that the bearer deals or takes, their gauge's rate, or a barrier as it is raised."""
    stuns: bool = False
    """It empties the bearer's points, ends their wind-up, and costs them each turn that it lasts."""
    counter: Chance = 0
    """The chance to strike back at a foe who leaps in with a weapon."""
    cover: Chance = 0
    """The chance to take a blow aimed at one ally."""
    bleeds: bool = False
    """Its damage counts as blood spilled, and its bearer leaves a trail on the map."""
    festers: bool = False
    """Its bearer regains no life by walking."""
    on_start: Deeds = ()
    """What it does as it takes hold."""
    on_turn: Deeds = ()
    """What it does on each of its bearer's turns, before its count drops."""
    on_end: Deeds = ()
    """What it does as it runs out. A cure skips this."""
    icon: IconName = "unknown"
    """Its icon."""
    look: LookName | None = None
    """The visual effect that it shows on its bearer."""
    sound: SoundName | None = None
    """The sound of it taking hold or doing harm."""
