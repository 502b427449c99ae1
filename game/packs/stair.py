"""The Stair's tables. A pool is a table from ids to weights, so a pack adds to one, or takes from it with a 0."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from game.packs.campaign import EncounterId
from game.packs.encounters import MOST_HEROES
from game.rules.spec.bounds import (
    Amount,
    Bonus,
    Chance,
    FighterId,
    GoodsId,
    Level,
    Names,
    RelicId,
    SkillId,
    SpriteName,
    Within,
)
from game.rules.spec.relics import Perks, Rarity
from game.rules.spec.triggers import Triggers

FightKind = Literal["easy", "ordinary", "elite", "boss"]
RoomKind = Literal["easy", "ordinary", "elite", "boss", "merchant", "lantern", "event"]
OfferKind = Literal["skill", "common", "rare", "boss"]
Weight = Annotated[int, Within(0, 1000)]
Share = Annotated[int, Within(-100, 100)]
Goods = dict[GoodsId, Annotated[int, Within(0, 99)]]
Relics = Annotated[tuple[RelicId, ...], Within(0, 8)]


@dataclass(frozen=True, kw_only=True)
class Stair:
    party_size: Annotated[int, Within(1, MOST_HEROES)]
    """How many heroes a run takes."""
    columns: Annotated[int, Within(2, 7)]
    """The width of the map. Each row has this many rooms, or one fewer."""
    gold: Amount
    """The gold that a run starts with."""
    bag: Goods
    """What it starts with in the bag."""
    perks: Perks
    """Its numbers, before any relic or harder level."""
    offers: dict[FightKind, dict[OfferKind, Weight]]
    """After each kind of fight, how likely an offer is to be a skill, or a relic of each rarity."""
    stock: dict[OfferKind, Annotated[int, Within(0, 4)]]
    """How many skills, and relics of each rarity, a merchant has."""
    skill_price: Amount
    """What a merchant asks for a skill."""


@dataclass(frozen=True, kw_only=True)
class Act:
    order: Annotated[int, Within(0, 999)]
    """Acts are climbed from the lowest to the highest. One with 0 is left out."""
    rows: Annotated[tuple[Annotated[tuple[RoomKind, ...], Within(1, 7)], ...], Within(1, 15)]
    """The kinds of room in each row below the boss. None comes twice in a row until all that are listed have come."""
    first_level: Level
    """The heroes' level at its foot."""
    boss_level: Level
    """Their level at its boss. They grow evenly on the way, whichever rooms they take."""
    encounters: dict[FightKind, dict[EncounterId, Weight]]
    """The pool for each kind of fight. None comes again in a run until its pool is used up."""
    gold: dict[FightKind, Amount]
    """What each kind of fight pays."""
    goods: dict[GoodsId, bool] = field(default_factory=dict)
    """The items and gear that its merchants sell."""

    def __post_init__(self) -> None:
        if self.boss_level < self.first_level:
            raise ValueError("`boss_level` is under `first_level`")
        kinds = {kind for row in self.rows for kind in row}
        if "boss" in kinds:
            raise ValueError("the boss has a row of its own, above all of `rows`")
        for fight in ("easy", "ordinary", "elite", "boss"):
            if (fight in kinds or fight == "boss") and not any(self.encounters.get(fight, {}).values()):
                raise ValueError(f"`encounters.{fight}` needs an encounter with a weight over 0")


@dataclass(frozen=True, kw_only=True)
class StairHero:
    """Its id is that of a fighter, whose own gear and skills it starts with."""

    offered: bool = True
    """Whether a new run can take this hero."""
    skills: Annotated[tuple[SkillId, ...], Within(0, 8)] = ()
    """More skills to start with."""
    relics: Relics = ()
    """Relics to start with."""
    pool: dict[SkillId, Weight] = field(default_factory=dict)
    """The skills that can be offered to this hero."""


@dataclass(frozen=True, kw_only=True)
class Needs:
    """All that is given must hold."""

    hero: FighterId | None = None
    """This hero is in the party."""
    relic: RelicId | None = None
    """The party holds this relic."""
    gold: Amount = 0
    """It has at least this much gold."""
    life_below: Chance | None = None
    """Its life, all together, is under this percentage."""
    life_above: Chance | None = None
    """Its life, all together, is over this percentage."""


@dataclass(frozen=True, kw_only=True)
class Result:
    gold: Bonus = 0
    """Gold gained, or lost as far as there is any."""
    life: Share = 0
    """The percentage of their life that each hero gains or loses. It never fells anybody."""
    mana: Share = 0
    """The same for mana."""
    rewinds: Annotated[int, Within(-9, 9)] = 0
    """Rewinds gained, or lost as far as there are any."""
    goods: Goods = field(default_factory=dict)
    """Items and gear gained."""
    relic: RelicId | None = None
    """A relic gained."""
    random_relic: Rarity | None = None
    """A relic of this rarity, chosen by the dice."""
    loses_relic: RelicId | None = None
    """A relic given up."""
    offer: Literal["skill", "common", "rare", "boss", "upgrade"] | None = None
    """Then a choice among skills, relics of a rarity, or all the party's upgrades."""
    fight: EncounterId | None = None
    """Or then a fight, which is rewarded as an elite is."""

    def __post_init__(self) -> None:
        if self.offer and self.fight:
            raise ValueError("give `offer` or `fight`, and not both")


@dataclass(frozen=True, kw_only=True)
class EventChoice:
    needs: Needs = field(default_factory=Needs)
    """What must hold for it to be chosen."""
    price: Amount = 0
    """Gold paid first, whatever comes of it."""
    chance: Chance = 100
    """The chance of `result`."""
    result: Result = field(default_factory=Result)
    """What comes of it."""
    failure: Result = field(default_factory=Result)
    """What comes of it if the chance fails."""


@dataclass(frozen=True, kw_only=True)
class StairEvent:
    weight: Weight = 1
    """How likely it is. None comes again in a run until all that can have come."""
    acts: dict[Annotated[str, Names("stair_acts")], bool] = field(default_factory=dict)
    """The acts in which it can come; all of them if left out."""
    needs: Needs = field(default_factory=Needs)
    """What must hold for it to come."""
    prop: Annotated[str, Names("props")] = "note"
    """The thing that the party finds there."""
    sprite: SpriteName | None = None
    """Or the figure that it meets, in place of the prop."""
    choices: Annotated[dict[str, EventChoice], Within(1, 5)]
    """Its choices by id, in the order shown."""

    def __post_init__(self) -> None:
        if all(choice.price or choice.needs != Needs() for choice in self.choices.values()):
            raise ValueError("one of `choices` must have no `price` and no `needs`, or a party could be stuck")


@dataclass(frozen=True, kw_only=True)
class StairLevel:
    level: Annotated[int, Within(2, 99)]
    """It is in force at this level of the Stair and all above. The Stair as it first comes is level 1."""
    fights: Annotated[tuple[FightKind, ...], Within(1, 4)] = ("easy", "ordinary", "elite", "boss")
    """The kinds of fight that `triggers` and `enemy_relics` apply to."""
    triggers: Triggers = ()
    """Added to the encounter's own."""
    enemy_relics: Relics = ()
    """Relics held by the enemies who start the fight."""
    relics: Relics = ()
    """Relics, such as a curse, that the party starts with."""
    perks: Perks = field(default_factory=Perks)
    """What it changes outside battle."""
