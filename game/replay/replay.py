"""A recorded battle. Watching it needs only the events; the setup and inputs are for verifying and taking over."""

import json
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from game import rules
from game.packs.manifest import name_fault
from game.packs.serialization import as_data, from_data
from game.packs.translations import Words
from game.rules.battle import Battle
from game.rules.protocol.commands import Input
from game.rules.protocol.events import (
    Began,
    Committed,
    Ended,
    Event,
    Intended,
    Joined,
    Landed,
    Outcome,
    Tick,
    Told,
    WindupBegan,
)
from game.rules.spec.setup import Setup

Obstacle = Literal["earlier", "later", "unreadable"]  # Rules of another version made it, or its data does not fit.


class CannotRerun(Exception):
    """The replay plays, but can be neither verified nor taken over."""

    def __init__(self, obstacle: Obstacle, detail: str) -> None:
        super().__init__(detail)
        self.obstacle = obstacle


@dataclass(frozen=True)
class _Script:
    setup: Setup
    inputs: tuple[Input, ...]


@dataclass(frozen=True)
class PlayedIn:
    """From the manifest of the game that a battle belongs to."""

    name: str
    title: str
    version: str = ""

    def __post_init__(self) -> None:
        if name_fault(self.name):  # It chooses a folder.
            raise ValueError("it is no game's name")

    def __str__(self) -> str:
        return f'"{self.title}" {self.version}'.strip()


@dataclass(frozen=True, kw_only=True)
class Replay:
    rules: int  # The RULES_VERSION that made it.
    last_tick: Tick
    events: tuple[Event, ...]
    glossary: dict[str, str] = field(default_factory=dict)  # Its names and lines, in case their pack is gone.
    game: PlayedIn | None = None  # None is the built-in game.
    # Plain JSON until somebody asks for `setup` or `inputs`, so that no change to their classes stops it playing.
    stored_setup: object
    stored_inputs: object

    @property
    def setup(self) -> Setup:
        """Raises CannotRerun, as `inputs` does."""
        return self._script.setup

    @property
    def inputs(self) -> tuple[Input, ...]:
        return self._script.inputs

    @cached_property
    def _script(self) -> _Script:
        if self.rules != rules.RULES_VERSION:
            versions = f"version {self.rules}; this game has version {rules.RULES_VERSION}"
            raise CannotRerun("earlier" if self.rules < rules.RULES_VERSION else "later", versions)
        try:
            return from_data(_Script, {"setup": self.stored_setup, "inputs": self.stored_inputs})
        except ValueError as error:
            raise CannotRerun("unreadable", str(error)) from None

    @property
    def encounter(self) -> str:
        began = self.events[0]
        assert isinstance(began, Began), "every battle starts so"
        return began.encounter

    @property
    def outcome(self) -> Outcome | None:
        """None if the recording stops in mid-fight."""
        last = self.events[-1]
        return last.outcome if isinstance(last, Ended) else None

    @property
    def fighters(self) -> dict[int, str]:
        """Each fighter's id."""
        return {event.fighter: event.id for event in self.events if isinstance(event, Joined)}


def record(battle: Battle, events: list[Event], words: Words) -> Replay:
    """The battle so far."""
    things, told = {battle.setup.encounter}, set()
    quoted = {f"objectives.{battle.setup.objective}"}
    for event in events:
        match event:
            case Joined():
                things.add(event.id)
            case Committed() | WindupBegan() | Intended():
                things.add(event.move)
            case Landed():
                things.add(event.thing)
                things.update(active.effect for active in event.status.effects)
            case Told():
                told.add(event.key)
                if event.key == "say":
                    quoted.add(f"lines.{event.thing}")
    wanted = (*(f"names.{thing}." for thing in things), *(f"crawl.{key}" for key in told))
    glossary = {key: line for key, line in words.lines.items() if key.startswith(wanted) and not key.endswith(".help")}
    glossary |= {key: words.lines[key] for key in sorted(quoted) if key in words.lines}
    return Replay(
        rules=rules.RULES_VERSION,
        last_tick=battle.tick,
        events=tuple(events),
        glossary=glossary,
        game=PlayedIn(game.name, game.title, game.version) if (game := words.game) else None,
        stored_setup=_plain(battle.setup),
        stored_inputs=_plain(battle.inputs),
    )


def _plain(value: object) -> object:
    return json.loads(json.dumps(value, default=as_data))
