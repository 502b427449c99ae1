"""What a participant brings to a battle, and what effects make of it. Both are worked out once, and shared."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from game.rules.spec.moves import GEAR_SLOTS, Gear
from game.rules.spec.relics import Relic
from game.rules.spec.ruleset import Ruleset
from game.rules.spec.setup import Participant
from game.rules.state.active_traits import ActiveEffect, ActiveTraits, Dose, equipped_traits, with_effects

_MOST_LOADOUTS_KEPT = 64


@dataclass(frozen=True, slots=True)
class Form:
    """A loadout under some effects."""

    traits: ActiveTraits
    stunned: bool
    accuracy: int  # With no heavy wound.
    pace: int  # What their gauge gains in a tick.


@dataclass(frozen=True, slots=True, eq=False)
class Loadout:
    ruleset: Ruleset
    participant: Participant
    weapon: Gear
    shield_size: int
    relics: Mapping[str, Relic]
    traits: ActiveTraits  # With no effects.

    def with_skill(self, skill: str) -> "Loadout":
        return replace(self, traits=replace(self.traits, skills=(*self.traits.skills, skill)))

    def under(self, effects: Mapping[str, ActiveEffect]) -> Form:
        doses = [(name, effect, power, layers) for name, (effect, power, _, layers, _) in effects.items()]
        return _form(self, tuple(doses))


# By the identities of a ruleset and a participant. A loadout keeps both alive, so no other object can take either.
_loadouts: dict[tuple[int, int], Loadout] = {}


def loadout_of(ruleset: Ruleset, participant: Participant) -> Loadout:
    key = (id(ruleset), id(participant))
    if key not in _loadouts:
        if len(_loadouts) >= _MOST_LOADOUTS_KEPT:
            _loadouts.clear()
        _loadouts[key] = _equip(ruleset, participant)
    return _loadouts[key]


def _equip(ruleset: Ruleset, participant: Participant) -> Loadout:
    # A replay's snapshot may name things that have left the ruleset. It then plays differently, as verify reports.
    spec = participant.spec
    names = [spec.weapon if spec.weapon in ruleset.gear else ruleset.numbers.bare_hands]
    names += [getattr(spec, slot) for slot in GEAR_SLOTS if slot != "weapon"]
    worn = [(name, ruleset.gear[name]) for name in names if name and name in ruleset.gear]
    relics = {name: ruleset.relics[name] for name in participant.relics if name in ruleset.relics}
    return Loadout(
        ruleset,
        participant,
        weapon=worn[0][1],
        shield_size=sum(gear.barrier for _, gear in worn),
        relics=relics,
        traits=equipped_traits(participant.id, spec, [*worn, *relics.items()]),
    )


@lru_cache(maxsize=512)  # The same few effects come and go all through a battle, and again in each look ahead.
def _form(loadout: Loadout, doses: tuple[Dose, ...]) -> Form:
    tuning = loadout.ruleset.numbers
    traits = with_effects(loadout.traits, doses)
    agility = max(0, traits.stats["agility"])
    rate = traits.multiplied(tuning.gauge_rate + tuning.gauge_rate_per_agility * agility, "gauge")
    return Form(
        traits,
        stunned=any(effect.stuns for _, effect, _, _ in doses),
        accuracy=tuning.accuracy + tuning.accuracy_per_agility * agility + max(0, traits.stats["accuracy"]),
        # Any faster, and turns would come more often than their effects can land; at 0 a slow would never wear off.
        pace=min(rate, tuning.gauge_size // (2 * tuning.strike_gap)) or 1,
    )
