"""What a participant's kind, gear and relics come to, and what effects make of that. Neither ever changes."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field, replace

from game.rules.spec.moves import GEAR_SLOTS, Gear
from game.rules.spec.relics import Relic
from game.rules.spec.ruleset import Ruleset
from game.rules.spec.setup import Participant
from game.rules.spec.traits import Stat
from game.rules.state.active_traits import ActiveEffect, ActiveTraits, equipped_traits, with_effects

_MOST_FORMS = 128  # That a loadout remembers. The simulator uses one for any number of battles.


@dataclass(frozen=True, slots=True)
class Form:
    """A loadout under some effects."""

    traits: ActiveTraits
    stats: Mapping[Stat, int]  # None is under 0.
    stunned: bool
    accuracy: int  # With no heavy wound.
    pace: int  # What their gauge gains in a tick.


@dataclass(frozen=True, slots=True, eq=False)
class Loadout:
    ruleset: Ruleset
    weapon: Gear
    shield_size: int
    relics: Mapping[str, Relic]
    traits: ActiveTraits  # With no effects.
    # The same few effects come and go all through a battle, and again in each look ahead.
    _forms: dict[Hashable, Form] = field(default_factory=dict, init=False, repr=False)

    def with_skill(self, skill: str) -> "Loadout":
        return replace(self, traits=replace(self.traits, skills=(*self.traits.skills, skill)))

    def under(self, effects: Mapping[str, ActiveEffect]) -> Form:
        # What an effect grants does not depend on its turns left, or on who applied it.
        key = tuple([(name, active.power, active.layers) for name, active in effects.items()])
        form = self._forms.get(key)
        if form is None:
            if len(self._forms) >= _MOST_FORMS:
                self._forms.clear()
            form = self._forms[key] = self._work_out_form(effects)
        return form

    def _work_out_form(self, effects: Mapping[str, ActiveEffect]) -> Form:
        tuning, traits = self.ruleset.numbers, with_effects(self.traits, effects)
        stats = {stat: max(0, total) for stat, total in traits.stats.items()}
        rate = traits.multiplied(tuning.gauge_rate + tuning.gauge_rate_per_agility * stats["agility"], "gauge")
        return Form(
            traits,
            stats,
            stunned=any(active.effect.stuns for active in effects.values()),
            accuracy=tuning.accuracy + tuning.accuracy_per_agility * stats["agility"] + stats["accuracy"],
            # Any faster, and turns would come before their effects can land; at 0 a slow would never wear off.
            pace=min(rate, tuning.gauge_size // (2 * tuning.strike_gap)) or 1,
        )


def equip(ruleset: Ruleset, participant: Participant) -> Loadout:
    # A replay's snapshot may name things that have left the ruleset. It then plays differently, as verify reports.
    spec = participant.spec
    names = [spec.weapon if spec.weapon in ruleset.gear else ruleset.numbers.bare_hands]
    names += [getattr(spec, slot) for slot in GEAR_SLOTS if slot != "weapon"]
    worn = [(name, ruleset.gear[name]) for name in names if name and name in ruleset.gear]
    relics = {name: ruleset.relics[name] for name in participant.relics if name in ruleset.relics}
    return Loadout(
        ruleset,
        weapon=worn[0][1],
        shield_size=sum(gear.barrier for _, gear in worn),
        relics=relics,
        traits=equipped_traits(participant.id, spec, [*worn, *relics.items()]),
    )
