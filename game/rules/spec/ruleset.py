"""The ruleset: every table that a battle looks things up in."""

from dataclasses import dataclass

from game.rules.spec.effects import Counter, Effect
from game.rules.spec.fighters import FighterSpec
from game.rules.spec.moves import DamageType, Gear, Item, Move, Skill
from game.rules.spec.sequences import Sequence
from game.rules.spec.tactics import Tactics
from game.rules.spec.tuning import Tuning


@dataclass(frozen=True, kw_only=True)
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
