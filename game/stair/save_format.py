"""The shape of the Stair's save, and of a past run in its history. It uses none of the game's classes.

To change it, add an upgrade to FORMAT. `run` has the tower's shape, so a change to that needs one here too.
"""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from game.files.envelope import FileFormat
from game.world.save_format import LATEST_TIME, MOST_COUNT, Count, Id, Stored, StoredRun

FORMAT = FileFormat("foretold-stair")

Index = Annotated[int, Field(ge=0, le=99)]
Signed = Annotated[int, Field(ge=-MOST_COUNT, le=MOST_COUNT)]


class StoredRoom(Stored):
    kind: Literal["easy", "ordinary", "elite", "boss", "merchant", "lantern", "event"]
    column: Index
    exits: list[Index]


class StoredOffer(Stored):
    kind: Literal["skill", "relic", "upgrade"]
    id: Id
    hero: Id


class StoredFight(Stored):
    encounter: Id
    kind: Literal["easy", "ordinary", "elite", "boss"]
    rules: Count  # The version of the rules that its inputs were given under.
    tick: Annotated[int, Field(ge=0, le=100_000_000)]
    inputs: list[Any]  # As in a replay.


class StoredSpoils(Stored):
    gold: Signed
    experience: Count
    goods: list[Id]
    relics: list[Id]


class StoredStair(Stored):
    packs: list[Id]
    began_at: Annotated[float, Field(ge=0, le=LATEST_TIME)]
    run: StoredRun
    level: Annotated[int, Field(ge=1, le=99)]
    act: Id
    boss: Id
    rows: Annotated[list[Annotated[list[StoredRoom], Field(min_length=1)]], Field(min_length=2)]
    path: list[Index]
    phase: Literal["map", "fight", "defeat", "reward", "merchant", "lantern", "event", "result", "won", "lost"]
    relics: Annotated[list[Id], Field(max_length=99)]
    upgraded: Annotated[list[Id], Field(max_length=999)]
    rewinds_spent: Signed
    seen: list[Id]
    seen_events: list[Id]
    answer: Id
    failed: bool
    offers: list[StoredOffer]
    fight: StoredFight | None
    spoils: StoredSpoils
    boss_replays: list[Annotated[str, Field(pattern=r"^\w[^/\\:\x00]*$", max_length=255)]]

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        for row, above in zip(self.rows, self.rows[1:], strict=False):
            if not all(room.exits and max(room.exits) < len(above) for room in row):
                raise ValueError("a room leads nowhere")
        most_rooms = len(self.rows) - (self.phase == "map")
        if len(self.path) > most_rooms or any(i >= len(row) for i, row in zip(self.path, self.rows, strict=False)):
            raise ValueError("the path leaves the map")
        if (self.phase in ("fight", "defeat")) != (self.fight is not None):
            raise ValueError("the fight does not go with the phase")
        if self.phase in ("event", "result") and not self.seen_events:
            raise ValueError("the event is missing")
        heroes = {hero.id for hero in self.run.heroes}
        if self.run.at is None or any(offer.kind == "skill" and offer.hero not in heroes for offer in self.offers):
            raise ValueError("the party is not whole")
        return self
