"""The sum of what a fighter's kind, gear, relics and effects grant. It is worked out again when effects change."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.rules.spec.conditions import MoveFilter
from game.rules.spec.counter_and_cover import COUNTER, COVER, counter_trigger, cover_trigger
from game.rules.spec.effects import Effect
from game.rules.spec.fighters import DYING_ACT, FighterSpec
from game.rules.spec.moves import Gear
from game.rules.spec.relics import Relic
from game.rules.spec.traits import Multiplied, Stat, Traits
from game.rules.spec.triggers import Occasion, Trigger


class ActiveEffect(NamedTuple):
    effect: Effect
    power: int
    turns: int
    layers: int
    applier: int | None = None  # Nobody, if it was carried into the battle.


class OwnedTrigger(NamedTuple):
    name: str  # While a trigger is being carried out, no other of the same name can fire.
    trigger: Trigger
    source: str  # The id of the fighter, gear, effect or encounter that grants it.
    from_effect: bool = False
    of_encounter: bool = False
    relic: Relic | None = None

    @property
    def shared(self) -> bool:
        """Whether its holders have it once between them."""
        return self.relic is not None and self.relic.held_by == "party"


class ActiveTraits(NamedTuple):
    """Nothing in it is ever changed, so forks share it."""

    stats: Mapping[Stat, int]
    takes: Mapping[str, int] = {}
    multipliers: tuple[tuple[Multiplied, str, int], ...] = ()  # What is multiplied, by whom, and the percentage.
    immune: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    forbids: tuple[MoveFilter, ...] = ()
    tags: tuple[str, ...] = ()
    untargetable: bool = False
    turncoat: bool = False
    forced_tactics: str | None = None
    counter: int = 0
    cover: int = 0
    triggers: Mapping[Occasion, tuple[OwnedTrigger, ...]] = {}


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
    total = _add(ActiveTraits(stats), name, spec)
    for gear_name, gear in worn:
        for stat, bonus in gear.stats.items():
            stats[stat] += bonus
        total = _add(total, gear_name, gear)
    return total


def with_effects(equipped: ActiveTraits, effects: Mapping[str, ActiveEffect]) -> ActiveTraits:
    total = equipped
    for name, (effect, power, _, layers, _) in effects.items():
        if effect.flat or effect.per_power or effect.per_layer:
            stats = dict(total.stats)
            for bonuses, times in ((effect.flat, 1), (effect.per_power, power), (effect.per_layer, layers)):
                for stat, bonus in bonuses.items():
                    stats[stat] += bonus * times
            total = ActiveTraits(stats, *total[1:])
        total = _add(total, name, effect)
    # Stances do not add up: the best chance counts, and it is one trigger.
    if total.counter:
        total = _with_triggers(total, [OwnedTrigger(COUNTER, counter_trigger(total.counter), COUNTER)])
    if total.cover:
        total = _with_triggers(total, [OwnedTrigger(COVER, cover_trigger(total.cover), COVER)])
    return total


def trigger_name(source: str, own_name: str) -> str:
    """All dying acts share one name, so that none sets off another."""
    return own_name if own_name == DYING_ACT else f"{source} {own_name}"


def _add(total: ActiveTraits, source: str, traits: Traits) -> ActiveTraits:
    if traits.all_triggers:
        from_effect = isinstance(traits, Effect)
        relic = traits if isinstance(traits, Relic) else None
        owned = [
            OwnedTrigger(trigger_name(source, own), each, source, from_effect, relic=relic)
            for own, each in traits.all_triggers
        ]
        total = _with_triggers(total, owned)
    if not traits.grants_more_than_triggers:
        return total
    takes = dict(total.takes)
    for element, percent in traits.takes.items():
        before = takes.get(element, 100)
        size = abs(before * percent) // 100
        takes[element] = -size if min(before, percent) < 0 else size  # Two things that absorb still absorb.
    return ActiveTraits(
        stats=total.stats,
        takes=takes,
        multipliers=(*total.multipliers, *((what, source, percent) for what, percent in traits.percent.items())),
        immune=total.immune + traits.immune,
        skills=total.skills + traits.skills,
        forbids=total.forbids + traits.forbids,
        tags=total.tags + traits.tags,
        untargetable=total.untargetable or traits.untargetable,
        turncoat=total.turncoat or traits.turncoat,
        forced_tactics=traits.forced_tactics or total.forced_tactics,
        counter=max(total.counter, traits.counter),
        cover=max(total.cover, traits.cover),
        triggers=total.triggers,
    )


def _with_triggers(total: ActiveTraits, more: list[OwnedTrigger]) -> ActiveTraits:
    triggers = dict(total.triggers)
    for owned in more:
        triggers[owned.trigger.on] = (*triggers.get(owned.trigger.on, ()), owned)
    return total._replace(triggers=triggers)
