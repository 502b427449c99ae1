"""All that is true of one climb of the tower. A field added here is saved once saves.py stores it."""

from dataclasses import dataclass, field

from game.rules.spec.conditions import Row
from game.rules.spec.operations import EffectApplication
from game.world.grid import Cell, Way


@dataclass(kw_only=True)
class Condition:
    """What a fighter carries from a battle to the map, and back."""

    life: int
    mana: int
    effects: tuple[EffectApplication, ...] = ()


@dataclass(kw_only=True)
class Hero(Condition):
    id: str
    learnt: list[str] = field(default_factory=list)
    weapon: str | None = None
    shield: str | None = None
    armour: str | None = None
    accessory: str | None = None
    row: Row | None = None  # None is their own.


@dataclass(kw_only=True)
class Survivor(Condition):
    """An enemy that the party has fled from."""

    id: str
    died_unseen: bool = False
    phase: int = 0
    robbed: bool = False
    dismissed: bool = False  # They left unbeaten, and give no reward.


@dataclass(kw_only=True)
class Pile:
    """Things left lying on the floor."""

    at: Cell
    goods: dict[str, int]


@dataclass(kw_only=True)
class FloorState:
    """What the party has changed on one floor."""

    walked: list[Cell] = field(default_factory=list)
    blood: list[Cell] = field(default_factory=list)
    opened: list[Cell] = field(default_factory=list)  # Doors, chests, notes, and lanterns that are out.
    piles: list[Pile] = field(default_factory=list)
    corpses: dict[str, Cell] = field(default_factory=dict)  # By the key of an enemy spawn.
    survivors: dict[str, list[Survivor]] = field(default_factory=dict)
    fleeing_creatures: dict[str, int] = field(default_factory=dict)  # How many steps each has run.
    last_rest: Cell | None = None  # Where the party last stood to touch a lantern.


@dataclass(kw_only=True)
class Statistics:
    """What the ending tells of the run."""

    ticks: int = 0
    steps: int = 0
    victories: int = 0
    first_strikes: int = 0
    flights: int = 0
    defeats: int = 0
    felled: int = 0
    blood: int = 0
    gold: int = 0
    chests: int = 0
    notes: int = 0


@dataclass(kw_only=True)
class Run:
    seed: int
    heroes: list[Hero]
    floor: str
    at: Cell | None = None  # None is the floor's start.
    facing: Way = "down"
    experience: int = 0
    gold: int = 0
    bag: dict[str, int] = field(default_factory=dict)
    beaten: list[str] = field(default_factory=list)
    scenes: list[str] = field(default_factory=list)  # Those that have been seen.
    floors: dict[str, FloorState] = field(default_factory=dict)
    statistics: Statistics = field(default_factory=Statistics)

    @property
    def floor_state(self) -> FloorState:
        """Those on the floor where the party is."""
        if self.floor not in self.floors:
            self.floors[self.floor] = FloorState()
        return self.floors[self.floor]
