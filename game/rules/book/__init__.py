"""The rule book as plain data. These classes are also the schema of the TOML in content/."""

from dataclasses import dataclass

from game.rules.book.effects import Effect
from game.rules.book.moves import DamageType, Gear, Item, Move, Skill
from game.rules.book.numbers import Numbers
from game.rules.book.sequences import Sequence


@dataclass(frozen=True, kw_only=True)
class Book:
    """Everything that a battle looks up by id."""

    numbers: Numbers
    commands: dict[str, Move]
    sequences: dict[str, Sequence]
    damage_types: dict[str, DamageType]
    effects: dict[str, Effect]
    skills: dict[str, Skill]
    items: dict[str, Item]
    gear: dict[str, Gear]
