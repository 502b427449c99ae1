"""Relics: traits that a whole side holds, and what they change in a run of the Stair."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from game.rules.spec.bounds import Amount, Bonus, FighterId, IconName, Within
from game.rules.spec.traits import Stat, Traits

Rarity = Literal["common", "rare", "boss", "special"]
Change = Annotated[int, Within(-1000, 1000)]
Few = Annotated[int, Within(-9, 9)]


@dataclass(frozen=True, kw_only=True)
class Perks:
    """The numbers of a run. Those of the Stair, its harder levels and the party's relics are added together."""

    gold: Change = 0
    """The percentage of a fight's gold that is paid."""
    prices: Change = 0
    """The percentage of its price that a merchant asks for a relic or a skill."""
    heal: Change = 0
    """The percentage of their life that heroes regain after a fight."""
    mana: Change = 0
    """The percentage of their mana that heroes regain after a fight."""
    rest: Change = 0
    """The percentage of life and mana that a rest at a lantern gives."""
    between_acts: Change = 0
    """The percentage of life and mana regained after a boss."""
    offers: Few = 0
    """How many skills or relics are offered after a fight."""
    rewinds: Few = 0
    """Rewinds in a run."""


@dataclass(frozen=True, kw_only=True)
class Relic(Traits):
    stats: dict[Stat, Bonus] = field(default_factory=dict)
    """Added to each holder's stats."""
    held_by: Literal["each", "party"] = "party"
    """With `each`, every holder's triggers fire. With `party`, one answers each occasion, and `times` is shared."""
    heroes: Annotated[tuple[FighterId, ...], Within(0, 16)] = ()
    """Only these heroes hold it, and it is offered only if one of them is in the party. All of them if left out."""
    rarity: Rarity = "common"
    """Where it is found. A `special` relic is never offered: an event, a hero or a harder level names it."""
    price: Amount = 100
    """What a merchant asks for it."""
    perks: Perks = field(default_factory=Perks)
    """What it changes outside battle."""
    icon: IconName = "star"
    """Its icon."""
