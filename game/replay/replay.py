"""A recorded battle. Watching it needs only the events; the setup and inputs are for verifying and taking over."""

from dataclasses import dataclass, field

from game.packs.words import Words
from game.rules.battle import Battle
from game.rules.commands import Input
from game.rules.protocol.events import Committed, Ended, Event, Joined, Landed, Outcome, Tick, Told, WindupBegan
from game.rules.spec.setup import Setup


@dataclass(frozen=True, kw_only=True)
class Replay:
    setup: Setup
    last_tick: Tick
    inputs: tuple[Input, ...]
    events: tuple[Event, ...]
    glossary: dict[str, str] = field(default_factory=dict)  # Its names and lines, in case their pack is gone.

    @property
    def outcome(self) -> Outcome | None:
        """None if the recording stops in mid-fight."""
        last = self.events[-1]
        return last.outcome if isinstance(last, Ended) else None

    @property
    def fighters(self) -> dict[int, str]:
        """Each slot's id."""
        return {event.fighter: event.id for event in self.events if isinstance(event, Joined)}


def record(battle: Battle, events: list[Event], words: Words) -> Replay:
    """The battle so far."""
    things, told = {battle.setup.encounter}, set()
    for event in events:
        match event:
            case Joined():
                things.add(event.id)
            case Committed() | WindupBegan():
                things.add(event.move)
            case Landed():
                things.add(event.thing)
                things.update(borne.effect for borne in event.status.effects)
            case Told():
                told.add(event.key)
    wanted = (*(f"names.{thing}." for thing in things), *(f"crawl.{key}" for key in told))
    glossary = {key: line for key, line in words.lines.items() if key.startswith(wanted) and not key.endswith(".help")}
    inputs = tuple(battle.inputs)
    return Replay(setup=battle.setup, last_tick=battle.tick, inputs=inputs, events=tuple(events), glossary=glossary)
