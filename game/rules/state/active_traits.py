"""The sum of what a fighter's kind, gear, relics and effects grant. It is worked out again when effects change."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from operator import attrgetter

from game.rules.spec.conditions import MoveFilter
from game.rules.spec.counter_and_cover import COUNTER, COVER, counter_trigger, cover_trigger
from game.rules.spec.effects import Effect
from game.rules.spec.fighters import DYING_ACT, FighterSpec
from game.rules.spec.moves import Gear
from game.rules.spec.relics import Relic
from game.rules.spec.traits import Multiplied, Stat, Traits
from game.rules.spec.triggers import FOR_EVERYBODY, Occasion, Trigger


@dataclass(slots=True)
class ActiveEffect:
    """Forks share it, so it is replaced, and never altered."""

    effect: Effect
    power: int
    turns: int
    layers: int
    applier: int | None = None  # Nobody, if it was carried into the battle.

    def weighs_the_same_as(self, other: "ActiveEffect") -> bool:
        """Whether it grants what another dose of the same effect does."""
        effect = self.effect
        return (self.power == other.power or not effect.per_power) and (
            self.layers == other.layers or not effect.per_layer
        )


@dataclass(slots=True)
class OwnedTrigger:
    name: str  # While a trigger is being carried out, no other of the same name can fire.
    trigger: Trigger
    source: str  # The id of the fighter, gear, effect or encounter that grants it.
    from_effect: bool = False
    of_encounter: bool = False
    relic: Relic | None = None
    shared: bool = False  # Its holders have it once between them.


@dataclass(slots=True)
class ActiveTraits:
    """It is added up on a copy, and never changed after that, so forks share it."""

    stats: Mapping[Stat, int]
    takes: Mapping[str, int]
    triggers: Mapping[Occasion, tuple[OwnedTrigger, ...]]
    reacts: bool = False  # Whether any of its triggers could answer a blow.
    far_reaching: tuple[Trigger, ...] = ()  # Those that the battle as a whole has to listen for.
    multipliers: tuple[tuple[Multiplied, str, int], ...] = ()  # What is multiplied, by whom, and the percentage.
    immune: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    counter: int = 0
    cover: int = 0
    skills: tuple[str, ...] = ()
    forbids: tuple[MoveFilter, ...] = ()
    untargetable: bool = False
    turncoat: bool = False
    forced_tactics: str | None = None

    def copy(self) -> "ActiveTraits":
        return ActiveTraits(*_all_fields(self))

    def allows_the_same_moves(self, other: "ActiveTraits") -> bool:
        """If so, changing the one for the other leaves every intent possible."""
        return bool(_limits_on_moves(self) == _limits_on_moves(other))

    def multiplied(self, amount: int, what: Multiplied) -> int:
        for multiplied, _, percent in self.multipliers:
            if multiplied == what:
                amount = amount * percent // 100
        return amount

    def add(self, source: str, traits: Traits) -> None:
        if traits.all_triggers:
            from_effect = isinstance(traits, Effect)
            relic = traits if isinstance(traits, Relic) else None
            shared = relic is not None and relic.held_by == "party"
            for own_name, trigger in traits.all_triggers:
                name = trigger_name(source, own_name)
                self.add_trigger(OwnedTrigger(name, trigger, source, from_effect, relic=relic, shared=shared))
        if not traits.grants_more_than_triggers:
            return
        takes = self.takes = dict(self.takes)
        for element, percent in traits.takes.items():
            before = takes.get(element, 100)
            size = abs(before * percent) // 100
            takes[element] = -size if min(before, percent) < 0 else size  # Two things that absorb still absorb.
        for what, percent in traits.percent.items():
            self.multipliers += ((what, source, percent),)
        self.immune += traits.immune
        self.tags += traits.tags
        self.counter = max(self.counter, traits.counter)
        self.cover = max(self.cover, traits.cover)
        self.skills += traits.skills
        self.forbids += traits.forbids
        self.untargetable = self.untargetable or traits.untargetable
        self.turncoat = self.turncoat or traits.turncoat
        self.forced_tactics = traits.forced_tactics or self.forced_tactics

    def add_trigger(self, owned: OwnedTrigger) -> None:
        occasion = owned.trigger.on
        self.triggers = {**self.triggers, occasion: (*self.triggers.get(occasion, ()), owned)}
        self.reacts = self.reacts or occasion not in _APART_FROM_BLOWS
        if owned.trigger.of != "self" or occasion in FOR_EVERYBODY:
            self.far_reaching += (owned.trigger,)

    def add_stats(self, bonuses: Mapping[Stat, int], times: int = 1) -> None:
        if bonuses:
            self.stats = {**self.stats, **{stat: self.stats[stat] + bonus * times for stat, bonus in bonuses.items()}}


_all_fields = attrgetter(*(each.name for each in fields(ActiveTraits)))
_limits_on_moves = attrgetter("skills", "forbids", "untargetable", "turncoat", "forced_tactics")
_APART_FROM_BLOWS = ("battle_start", "turn", "time", "intent", "windup", "effect_start", "effect_end")


def equipped_traits(name: str, spec: FighterSpec, worn: Iterable[tuple[str, Gear | Relic]]) -> ActiveTraits:
    stats: dict[Stat, int] = {
        "strength": spec.strength,
        "defence": spec.defence,
        "agility": spec.agility,
        "magic": spec.magic,
        "accuracy": spec.accuracy,
        "evasion": spec.evasion,
        "critical": spec.critical,
        "damage": 0,
        "warding": 0,
    }
    total = ActiveTraits(stats, takes={}, triggers={})
    total.add(name, spec)
    for gear_name, gear in worn:
        total.add_stats(gear.stats)
        total.add(gear_name, gear)
    return total


def with_effects(equipped: ActiveTraits, effects: Mapping[str, ActiveEffect]) -> ActiveTraits:
    if not (effects or equipped.counter or equipped.cover):
        return equipped
    total = equipped.copy()
    for name, active in effects.items():
        effect = active.effect
        total.add_stats(effect.flat)
        total.add_stats(effect.per_power, active.power)
        total.add_stats(effect.per_layer, active.layers)
        total.add(name, effect)
    # Stances do not add up: the best chance counts, and it is one trigger.
    if total.counter:
        total.add_trigger(OwnedTrigger(COUNTER, counter_trigger(total.counter), COUNTER))
    if total.cover:
        total.add_trigger(OwnedTrigger(COVER, cover_trigger(total.cover), COVER))
    return total


def trigger_name(source: str, own_name: str) -> str:
    """All dying acts share one name, so that none sets off another."""
    return own_name if own_name == DYING_ACT else f"{source} {own_name}"
