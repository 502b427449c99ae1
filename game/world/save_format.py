"""The shape of the save file. It uses none of the game's classes, so that no change to one can change it.

To change it, add an upgrade to FORMAT, which raises the version.
"""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from game.files.envelope import Document, FileFormat

MOST_COUNT = 2**53  # Any reader of JSON keeps a whole number exact up to here.
MOST_OF_ONE_THING = 9_999  # In the bag, or in one pile.
LATEST_TIME = 32_000_000_000  # Windows has no dates after the year 3000.

Id = Annotated[str, Field(max_length=2_000)]
Count = Annotated[int, Field(ge=0, le=MOST_COUNT)]
Amount = Annotated[int, Field(ge=0, le=99_999)]
Coordinate = Annotated[int, Field(ge=-1, le=512)]
Place = tuple[Coordinate, Coordinate]
Goods = dict[Id, Annotated[int, Field(ge=1, le=MOST_OF_ONE_THING)]]


def _add_date(body: Document) -> Document:
    """Format 2's other new fields, on heroes and survivors, may be left out."""
    return body | {"saved_at": None}


FORMAT = FileFormat("foretold-save", upgrades=(_add_date,))


class Stored(BaseModel):
    model_config = ConfigDict(extra="forbid")


class StoredEffect(Stored):
    effect: Id
    power: Amount = 0
    turns: Annotated[int, Field(ge=1, le=9_999)] | None = None
    layers: Annotated[int, Field(ge=1, le=99)] = 1
    chance: Annotated[int, Field(ge=0, le=100)] = 100


class _StoredFighter(Stored):
    id: Id
    life: Amount
    mana: Amount
    effects: Annotated[list[StoredEffect], Field(max_length=64)] = []


class StoredHero(_StoredFighter):
    learnt: Annotated[list[Id], Field(max_length=99)] = []
    weapon: Id | None = None
    shield: Id | None = None
    armour: Id | None = None
    accessory: Id | None = None
    row: Literal["front", "back"] | None = None


class StoredSurvivor(_StoredFighter):
    died_unseen: bool = False
    phase: Count = 0
    robbed: bool = False
    dismissed: bool = False


class StoredPile(Stored):
    at: Place
    goods: Goods


class StoredFloor(Stored):
    walked: list[Place] = []
    blood: list[Place] = []
    opened: list[Place] = []
    piles: list[StoredPile] = []
    corpses: dict[str, Place] = {}
    survivors: dict[str, Annotated[list[StoredSurvivor], Field(min_length=1, max_length=64)]] = {}
    quarries: dict[str, Count] = {}
    haven: Place | None = None


class StoredFigures(Stored):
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


class StoredRun(Stored):
    seed: Count
    heroes: Annotated[list[StoredHero], Field(min_length=1, max_length=4)]
    floor: Id
    at: Place | None = None
    facing: Literal["up", "down", "left", "right"] = "down"
    experience: Count = 0
    gold: Count = 0
    bag: Goods = {}
    beaten: list[Id] = []
    scenes: list[Id] = []
    floors: dict[Id, StoredFloor] = {}
    figures: StoredFigures = StoredFigures()


class StoredSave(Stored):
    packs: list[Id]
    level: Count
    saved_at: Annotated[float, Field(ge=0, le=LATEST_TIME)] | None = None
    run: StoredRun
