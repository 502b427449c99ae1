"""How a battle stands before its first tick. With the ruleset and the inputs, this decides everything."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from game.rules.spec.bounds import MOST_AMOUNT, MOST_FIGHTERS, MOST_RELICS, Amount, Percent, Tags, Within
from game.rules.spec.conditions import Row
from game.rules.spec.fighters import FighterSpec
from game.rules.spec.operations import EffectApplication
from game.rules.spec.triggers import Trigger

MOST_SETUP_TRIGGERS = 64

Opening = Literal["normal", "first_strike", "ambush"]


@dataclass(frozen=True)
class Participant:
    """A snapshot of one fighter, with levels and gear already in `spec`."""

    id: str
    spec: FighterSpec
    life: Amount | None = None  # None is full.
    mana: Amount | None = None
    effects: Annotated[tuple[EffectApplication, ...], Within(0, 64)] = ()  # Carried in from the map.
    phase: Amount = 0  # How many of its phases it had entered when the party last fled.
    row: Row | None = None  # None is the spec's own.
    robbed: bool = False  # Before the party last fled.
    relics: Annotated[tuple[str, ...], Within(0, MOST_RELICS)] = ()


@dataclass(frozen=True, kw_only=True)
class Difficulty:
    life: Percent = 100
    """Multiplies enemies' life."""
    deals: Percent = 100
    """Multiplies enemies' hits."""
    tags: Tags = ()
    """Tags that every enemy gains, for their tactics and triggers to ask about."""

    def scale(self, enemy: FighterSpec) -> FighterSpec:
        life = max(1, min(enemy.life * self.life // 100, MOST_AMOUNT))
        deals = min(enemy.deals * self.deals // 100, 1000)
        return replace(enemy, life=life, deals=deals, tags=tuple(dict.fromkeys((*enemy.tags, *self.tags))))


Team = Annotated[tuple[Participant, ...], Within(1, MOST_FIGHTERS - 1)]


@dataclass(frozen=True, kw_only=True, slots=True)
class Setup:
    """Fighters are numbered in this order: the party, the enemies, the guests."""

    seed: int
    party: Team
    enemies: Team
    guests: Annotated[tuple[Participant, ...], Within(0, 8)] = ()  # On the party's side, following their own tactics.
    bag: dict[str, Amount] = field(default_factory=dict)
    upgraded: Annotated[tuple[str, ...], Within(0, 999)] = ()  # Skills whose upgrades stand in for them.
    opening: Opening = "normal"
    can_flee: bool = True
    triggers: Annotated[tuple[Trigger, ...], Within(0, MOST_SETUP_TRIGGERS)] = ()  # The encounter's, and its mode's.
    difficulty: Difficulty = field(default_factory=Difficulty)  # For enemies who are summoned; the rest are scaled.
    enemies_take_orders: bool = False  # As the party does, from a chooser. They then declare no intents.
    # The rules pass these on to the stage unread.
    encounter: str = ""
    arena: str = ""
    formation: str = ""
    music: str = ""
    objective: str = ""

    def __post_init__(self) -> None:
        if len(self.party) + len(self.enemies) + len(self.guests) > MOST_FIGHTERS:
            raise ValueError(f"a battle holds at most {MOST_FIGHTERS} fighters")
