"""All that is true of one climb of the tower. These classes are also the shape of a save."""

from dataclasses import dataclass, field
from typing import Annotated

from game.packs.encounters import MOST_HEROES
from game.rules.spec.bounds import MOST_FIGHTERS, Amount, Within
from game.rules.spec.effects import EffectApplication
from game.world.grid import Way

MOST_COUNT = 2**53
MOST_OF_ONE_THING = 9_999
Count = Annotated[int, Within(0, 2**53)]
Place = tuple[Annotated[int, Within(-1, 512)], Annotated[int, Within(-1, 512)]]
Goods = dict[str, Annotated[int, Within(1, 9_999)]]


@dataclass(kw_only=True)
class Condition:
    """What a fighter carries from a battle to the map, and back."""

    life: Amount
    mana: Amount
    effects: Annotated[tuple[EffectApplication, ...], Within(0, 64)] = ()


@dataclass(kw_only=True)
class Hero(Condition):
    id: str
    learnt: Annotated[list[str], Within(0, 99)] = field(default_factory=list)
    weapon: str | None = None
    shield: str | None = None
    armour: str | None = None


@dataclass(kw_only=True)
class Survivor(Condition):
    """An enemy that the party has fled from."""

    id: str
    died_unseen: bool = False
    phase: int = 0


@dataclass(kw_only=True)
class Pile:
    """Things left lying on the floor."""

    at: Place
    goods: Goods


@dataclass(kw_only=True)
class Traces:
    """What the party has changed on one floor."""

    walked: list[Place] = field(default_factory=list)
    blood: list[Place] = field(default_factory=list)
    opened: list[Place] = field(default_factory=list)  # Doors, chests and notes.
    piles: list[Pile] = field(default_factory=list)
    corpses: dict[str, Place] = field(default_factory=dict)  # By the key of a lair.
    survivors: dict[str, Annotated[list[Survivor], Within(1, MOST_FIGHTERS)]] = field(default_factory=dict)
    quarries: dict[str, Count] = field(default_factory=dict)  # How many steps each has run.
    haven: Place | None = None  # Where the party last rested.


@dataclass(kw_only=True)
class Figures:
    """What the ending tells of the run."""

    ticks: Count = 0
    steps: Count = 0
    victories: Count = 0
    first_strikes: Count = 0
    flights: Count = 0
    defeats: Count = 0
    felled: Count = 0
    blood: Count = 0
    gold: Count = 0
    chests: Count = 0
    notes: Count = 0


@dataclass(kw_only=True)
class Run:
    seed: Count
    heroes: Annotated[list[Hero], Within(1, MOST_HEROES)]
    floor: str
    at: Place | None = None  # None is the floor's start.
    facing: Way = "down"
    experience: Count = 0
    gold: Count = 0
    bag: Goods = field(default_factory=dict)
    beaten: list[str] = field(default_factory=list)
    scenes: list[str] = field(default_factory=list)  # Those that have been seen.
    floors: dict[str, Traces] = field(default_factory=dict)
    figures: Figures = field(default_factory=Figures)

    @property
    def traces(self) -> Traces:
        """Those on the floor where the party is."""
        if self.floor not in self.floors:
            self.floors[self.floor] = Traces()
        return self.floors[self.floor]
