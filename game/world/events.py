"""What happens on a floor, for the screen to show or to act on."""

from dataclasses import dataclass
from typing import Literal

from game.rules.spec.setup import Opening
from game.world.floor import Merchant, Note, Stairs
from game.world.grid import Cell
from game.world.inventory import Pickup
from game.world.walkers import MapEnemy, Walker


@dataclass(frozen=True)
class EnemyMet:
    enemy: MapEnemy
    opening: Opening


@dataclass(frozen=True)
class LootFound:
    pickup: Pickup
    in_chest: bool


@dataclass(frozen=True)
class LifeChanged:
    """An effect, or a rest, changed the life of somebody in sight."""

    walker: Walker
    life: int


@dataclass(frozen=True)
class EnemyDied:
    """The last of an encounter died of its effects, in sight."""

    enemy: MapEnemy


@dataclass(frozen=True)
class RestOffered:
    """A lantern gives only one rest, so walking into it must not spend that. `Walk.rest` accepts."""

    lantern: Cell


SimpleEvent = Literal["stepped", "door", "locked", "rested", "rest_needless", "lantern_out", "noticed", "bolted"]
# A fixture is its own event when the party goes to use it.
FloorEvent = SimpleEvent | EnemyMet | LootFound | LifeChanged | EnemyDied | RestOffered | Merchant | Note | Stairs
