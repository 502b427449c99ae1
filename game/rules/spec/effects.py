"""Effects as data: traits that last some turns. Poison, rage and a boss's fury are all made from these."""

from dataclasses import dataclass, field
from typing import Literal

from game.rules.spec.bounds import Bonus, IconName, Layers, LookName, Positive, SoundName, SpriteName, Turns
from game.rules.spec.operations import Operations
from game.rules.spec.traits import Stat, Traits
from game.rules.spec.triggers import THIS_EFFECT, NamedTrigger, Trigger

BUILT_IN_GROUPS = ("harmful", "helpful", "all")


@dataclass(frozen=True, kw_only=True)
class Effect(Traits):
    repeat: Literal["refresh", "stack", "ignore"] = "refresh"
    """Applied again, `refresh` keeps the longer time and greater power, `stack` also adds layers, `ignore` is void."""
    most_layers: Layers = 1
    """The cap on a stack."""
    turns: Turns = 3
    """How many of the bearer's turns it lasts, unless whatever applies it says otherwise."""
    lasting: bool = False
    """It lasts to the end of the battle."""
    harmful: bool = False
    """It is shown as an ailment, and is in the `group` "harmful"."""
    quiet: bool = False
    """It is bookkeeping: it has no icon, look or line in the crawl, is in no `group` but its tags, and ends with the
    battle."""
    flat: dict[Stat, Bonus] = field(default_factory=dict)
    """Added to the bearer's stats."""
    per_power: dict[Stat, Bonus] = field(default_factory=dict)
    """Added to the bearer's stats for each point of power."""
    per_layer: dict[Stat, Bonus] = field(default_factory=dict)
    """Added to the bearer's stats for each layer."""
    stuns: bool = False
    """It empties the bearer's points, ends their wind-up, and costs them each turn that it lasts. So that
    nobody is locked out, one who has been stunned or broken resists every stun until they have acted."""
    locks: bool = False
    """With `stuns`, it is outside that rule: it is never resisted, and leaves no resistance behind."""
    bleeds: bool = False
    """Its damage counts as blood spilled, and its bearer leaves a trail on the map."""
    festers: bool = False
    """Its bearer regains no life by walking."""
    on_start: Operations = ()
    """The short way to write a trigger: what it does to its bearer as it takes hold."""
    on_turn: Operations = ()
    """The same, on each of its bearer's turns, before its count drops."""
    on_end: Operations = ()
    """The same, as it runs out. A cure skips this."""
    icon: IconName = "unknown"
    """Its icon."""
    look: LookName | None = None
    """The visual effect that it shows on its bearer."""
    sound: SoundName | None = None
    """The sound of it taking hold or doing harm."""
    sprite: SpriteName | None = None
    """How its bearer looks while it lasts."""
    hides: bool = False
    """Its bearer is off the screen while it lasts."""
    countdown: bool = False
    """Its turns are shown in large figures over its bearer."""

    def is_in(self, group: str) -> bool:
        if group in BUILT_IN_GROUPS:
            return not self.quiet and group in ("all", "harmful" if self.harmful else "helpful")
        return group in self.tags

    def shorthands(self) -> list[NamedTrigger]:
        triggers = []
        if self.on_start:
            triggers.append(("on_start", Trigger(on="effect_start", effect=THIS_EFFECT, do=self.on_start)))
        if self.on_turn:
            triggers.append(("on_turn", Trigger(on="turn", do=self.on_turn)))
        if self.on_end:
            triggers.append(("on_end", Trigger(on="effect_end", effect=THIS_EFFECT, do=self.on_end)))
        return triggers


@dataclass(frozen=True, kw_only=True)
class Counter:
    """A number that each fighter has, starting at 0, for `count` to change and for skills to spend."""

    most: Positive = 100
    """Its cap."""
    icon: IconName | None = None
    """With an icon, it is shown as a gauge on any fighter who has counted some of it."""
