"""The rule book as plain data. These classes are also the schema of the TOML in content/."""

from dataclasses import dataclass

from game.rules.spec.effects import Effect
from game.rules.spec.moves import DamageType, Gear, Item, Move, Skill
from game.rules.spec.sequences import Sequence
from game.rules.spec.tuning import Tuning


@dataclass(frozen=True, kw_only=True)
class Ruleset:
    """Everything that a battle looks up by id."""

    numbers: Tuning
    commands: dict[str, Move]
    sequences: dict[str, Sequence]
    damage_types: dict[str, DamageType]
    effects: dict[str, Effect]
    skills: dict[str, Skill]
    items: dict[str, Item]
    gear: dict[str, Gear]
