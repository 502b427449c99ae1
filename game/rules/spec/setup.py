"""How a battle stands before its first tick. With the book and the inputs, this decides everything."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from game.rules.spec.bounds import MOST_FIGHTERS, Amount, Within
from game.rules.spec.effects import EffectApplication
from game.rules.spec.fighters import FighterSpec

Opening = Literal["normal", "first_strike", "ambush"]


@dataclass(frozen=True)
class Participant:
    """A snapshot of one fighter, with levels and gear already in `kind`."""

    id: str
    kind: FighterSpec
    life: Amount | None = None  # None is full.
    mana: Amount | None = None
    effects: Annotated[tuple[EffectApplication, ...], Within(0, 64)] = ()  # Carried in from the map.
    phase: Annotated[int, Within(0, 4)] = 0  # How many of its phases began before this battle.


Line = Annotated[tuple[Participant, ...], Within(1, MOST_FIGHTERS - 1)]


@dataclass(frozen=True, kw_only=True)
class Setup:
    seed: int
    party: Line
    enemies: Line
    bag: dict[str, Amount] = field(default_factory=dict)
    opening: Opening = "normal"
    can_flee: bool = True
    # The rules pass these on to the stage unread.
    encounter: str = ""
    arena: str = ""
    formation: str = ""
    music: str = ""

    def __post_init__(self) -> None:
        if len(self.party) + len(self.enemies) > MOST_FIGHTERS:
            raise ValueError(f"a battle holds at most {MOST_FIGHTERS} fighters")
