"""The ruleset: every table that a battle looks things up in."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Self

from game.rules.spec.effects import Counter, Effect
from game.rules.spec.fighters import FighterSpec
from game.rules.spec.moves import DamageType, Gear, Item, Move, Skill
from game.rules.spec.relics import Relic
from game.rules.spec.sequences import Sequence
from game.rules.spec.tactics import Tactics
from game.rules.spec.tuning import Tuning


@dataclass(frozen=True, kw_only=True, slots=True)
class Ruleset:
    numbers: Tuning
    commands: dict[str, Move]
    sequences: dict[str, Sequence]
    damage_types: dict[str, DamageType]
    effects: dict[str, Effect]
    counters: dict[str, Counter]
    skills: dict[str, Skill]
    items: dict[str, Item]
    gear: dict[str, Gear]
    fighters: dict[str, FighterSpec]
    tactics: dict[str, Tactics]
    relics: dict[str, Relic]
    upgrades: dict[str, Skill]  # By the id of the skill that each takes the place of.

    def upgraded(self, skills: Collection[str]) -> Self:
        """An upgrade keeps its skill's id, so names, tactics and triggers that know the one know the other."""
        better = {name: self.upgrades[name] for name in skills if name in self.upgrades}
        return replace(self, skills=self.skills | better) if better else self
