"""Marks on the book's fields that say which values are allowed. Whoever reads a file enforces them."""

from dataclasses import dataclass
from typing import Annotated

MOST_FIGHTERS = 64
MOST_AMOUNT = 99_999
MOST_SKILLS = 32  # That one fighter can know.
MOST_EFFECTS = 32  # That one fighter can bear.
# A battle is called off once it holds this many turns, steps and entries, so that it fits in memory and in a replay.
# That is more than half an hour of any built-in fight, the gang included.
MOST_BULK = 60_000


@dataclass(frozen=True)
class Within:
    """The range of a number, or of a collection's length."""

    least: int
    most: int


@dataclass(frozen=True)
class Names:
    """The text is the id of an entry in this table, or the name of an asset of this kind."""

    table: str


Chance = Annotated[int, Within(0, 100)]
Percent = Annotated[int, Within(0, 1000)]
Amount = Annotated[int, Within(0, MOST_AMOUNT)]
Positive = Annotated[int, Within(1, MOST_AMOUNT)]
Bonus = Annotated[int, Within(-9_999, 9_999)]
Ticks = Annotated[int, Within(0, 3_600)]
Turns = Annotated[int, Within(1, 9_999)]
Level = Annotated[int, Within(1, 99)]
Slot = Annotated[int, Within(0, MOST_FIGHTERS - 1)]

DamageTypeId = Annotated[str, Names("damage_types")]
EffectId = Annotated[str, Names("effects")]
FighterId = Annotated[str, Names("fighters")]
GearId = Annotated[str, Names("gear")]
GoodsId = Annotated[str, Names("goods")]
ItemId = Annotated[str, Names("items")]
SequenceId = Annotated[str, Names("sequences")]
SkillId = Annotated[str, Names("skills")]
IconName = Annotated[str, Names("icons")]
LookName = Annotated[str, Names("looks")]
SoundName = Annotated[str, Names("sounds")]
SpriteName = Annotated[str, Names("sprites")]
