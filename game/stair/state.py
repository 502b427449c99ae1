"""All that is true of one run of the Stair. A field added here is saved once saves.py stores it."""

from dataclasses import dataclass, field
from typing import Literal

from game.packs.stair import FightKind
from game.rules.protocol.commands import Input
from game.stair.act_map import ActMap, Room
from game.stair.draws import Draws
from game.world.run import Run

Phase = Literal["map", "fight", "defeat", "reward", "merchant", "lantern", "event", "result", "won", "lost"]
OptionKind = Literal["room", "skill", "relic", "upgrade", "goods", "rest", "answer", "leave", "rewind", "give_up"]


@dataclass(frozen=True)
class Option:
    kind: OptionKind
    id: str = ""  # Of the skill, relic, goods or event's choice.
    hero: str = ""  # Who learns or has the skill.
    room: int = 0  # An index into the next row.
    price: int = 0
    open: bool = True  # If not, it is shown but cannot be chosen.


@dataclass(kw_only=True)
class Fight:
    """The fight under way. Its orders are saved, so that quitting takes none of them back."""

    encounter: str
    kind: FightKind
    tick: int = 0
    inputs: tuple[Input, ...] = ()


@dataclass(kw_only=True)
class Spoils:
    """What the last fight or event gave, to be shown. It has been given already."""

    gold: int = 0
    experience: int = 0
    goods: tuple[str, ...] = ()
    relics: tuple[str, ...] = ()


@dataclass(kw_only=True)
class StairState:
    run: Run  # The seed, heroes, gold, bag and statistics, as the tower keeps them.
    level: int
    map: ActMap
    path: list[int] = field(default_factory=list)  # The room taken in each row of this act so far.
    phase: Phase = "map"
    relics: list[str] = field(default_factory=list)
    upgraded: list[str] = field(default_factory=list)
    rewinds_spent: int = 0  # Less any that events have given.
    seen: list[str] = field(default_factory=list)  # Encounters, in order.
    seen_events: list[str] = field(default_factory=list)  # In an event's room, the last is that event.
    answer: str = ""  # What was chosen there,
    failed: bool = False  # and whether its chance failed.
    offers: list[Option] = field(default_factory=list)
    fight: Fight | None = None
    spoils: Spoils = field(default_factory=Spoils)
    boss_replays: list[str] = field(default_factory=list)  # The names of files among the kept replays.

    @property
    def room(self) -> Room | None:
        """None at the foot of an act."""
        return self.map.rows[len(self.path) - 1][self.path[-1]] if self.path else None

    @property
    def over(self) -> bool:
        return self.phase in ("won", "lost")

    def draws(self, purpose: str) -> Draws:
        """The dice of the room that the party is in."""
        return Draws(self.run.seed, purpose, self.map.act, *self.path[-1:], len(self.path))

    def abandon(self) -> None:
        if not self.over:
            self.phase, self.fight, self.offers = "lost", None, []
