"""What happens on a floor, for the screen to show or to act on."""

from dataclasses import dataclass
from typing import Literal

from game.rules.spec.setup import Opening
from game.world.floor import Merchant, Note, Stairs
from game.world.goods import Haul
from game.world.walkers import Prowler, Walker


@dataclass(frozen=True)
class Met:
    prowler: Prowler
    opening: Opening


@dataclass(frozen=True)
class Found:
    haul: Haul
    in_chest: bool


@dataclass(frozen=True)
class Suffered:
    """An effect, or a rest, changed the life of somebody in sight."""

    walker: Walker
    life: int


@dataclass(frozen=True)
class Perished:
    """The last of an encounter died of its effects, in sight."""

    prowler: Prowler


Happening = Literal["stepped", "door", "locked", "rested", "noticed", "bolted"]
# A fixture is news of itself when the party goes to use it.
News = Happening | Met | Found | Suffered | Perished | Merchant | Note | Stairs
