"""A floor as its designer drew it, before anybody has walked there."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Literal

from game.world.grid import Cell, Way, reach

Habit = Literal["sleep", "patrol", "chase", "guard"]


@dataclass(frozen=True)
class Door:
    """Opens to a touch."""


@dataclass(frozen=True)
class Gate:
    after: str  # The encounter whose defeat opens it.


@dataclass(frozen=True)
class Chest:
    loot: tuple[str, ...] = ()
    gold: int = 0


@dataclass(frozen=True)
class Rest:
    """A lantern. It restores the party once. After giving up a fight, they wake at the last one touched."""


@dataclass(frozen=True)
class Merchant:
    stock: tuple[str, ...]


@dataclass(frozen=True)
class Note:
    text: str


@dataclass(frozen=True)
class Stairs:
    to: str


Fixture = Door | Gate | Chest | Rest | Merchant | Note | Stairs


def kind_of(fixture: Fixture) -> str:
    """Its class in Tiled, which also names its prop and its prompt."""
    return type(fixture).__name__.lower()


@dataclass(frozen=True)
class EnemySpawn:
    """Where an encounter waits, and how."""

    key: str  # What a save calls it. It outlives moving the enemy or renumbering the map's objects.
    cell: Cell
    encounter: str
    walker: str
    habit: Habit = "guard"
    facing: Way = "down"
    round: tuple[Cell, ...] = ()  # Every cell of its patrol, after which it starts again.


@dataclass(frozen=True)
class FleeingCreature:
    """A wounded creature that bolts after a victory, for the party to follow. Gates do not stop it."""

    key: str
    route: tuple[Cell, ...]
    walker: str
    after: str
    effect: str
    turns: int


@dataclass(frozen=True)
class Trigger:
    scene: str
    columns: range
    rows: range

    def covers(self, cell: Cell) -> bool:
        return cell[0] in self.columns and cell[1] in self.rows


@dataclass(frozen=True)
class Floor:
    name: str
    ground: frozenset[Cell]
    start: Cell
    facing: Way = "down"
    fixtures: dict[Cell, Fixture] = field(default_factory=dict)
    spawns: tuple[EnemySpawn, ...] = ()
    fleeing_creatures: tuple[FleeingCreature, ...] = ()
    triggers: tuple[Trigger, ...] = ()

    def passable(self, cell: Cell, beaten: Collection[str]) -> bool:
        """Whether the party could stand here, given that it opens doors as it comes to them."""
        fixture = self.fixtures.get(cell)
        if isinstance(fixture, Gate):
            return fixture.after in beaten
        return isinstance(fixture, Door) or (fixture is None and cell in self.ground)

    def within_reach(self, beaten: Collection[str]) -> set[Cell]:
        return reach(self.start, lambda cell: self.passable(cell, beaten))
