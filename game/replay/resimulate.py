"""Running a replay's inputs through today's rules: to verify it, or to take it over. Either may raise CannotRerun."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import zip_longest

from game.choosers.match import Match
from game.choosers.record import Record
from game.replay.replay import Replay
from game.rules.battle import Battle
from game.rules.protocol.commands import Input
from game.rules.protocol.events import Event
from game.rules.report.listener import Listener
from game.rules.report.recorder import EventRecorder
from game.rules.spec.ruleset import Ruleset
from game.rules.spec.setup import Setup

STRETCH = 600  # Ticks to run between comparisons, so that a replay that differs early is not run to its end.


@dataclass(frozen=True)
class Difference:
    """The first place where the rules no longer give the recorded events. Either side may have run out."""

    tick: int
    recorded: Event | None
    new: Event | None


def run_to(ruleset: Ruleset, replay: Replay, tick: int) -> tuple[Battle, EventRecorder]:
    """The battle as it stood once a tick was over, ready for new choosers. This takes milliseconds."""
    recorder = EventRecorder()
    match = rerun(ruleset, replay.setup, replay.inputs, recorder)
    match.skip(tick)
    return match.battle, recorder


def first_difference(ruleset: Ruleset, replay: Replay) -> Difference | None:
    recorder = EventRecorder()
    match = rerun(ruleset, replay.setup, replay.inputs, recorder)
    battle, new, recorded = match.battle, recorder.events, replay.events
    same = 0
    while True:
        match.skip(min(battle.tick + STRETCH, replay.last_tick))
        finished = battle.ended or battle.tick >= replay.last_tick
        for old, fresh in zip_longest(recorded[same : None if finished else len(new)], new[same:]):
            if old != fresh:
                return Difference(min(event.tick for event in (old, fresh) if event), old, fresh)
        if finished:
            return None
        same = len(new)


def rerun(ruleset: Ruleset, setup: Setup, inputs: Iterable[Input], listener: Listener | None = None) -> Match:
    """A battle at its start, which gives itself these inputs as it is moved on."""
    battle, record = Battle(ruleset, setup, listener), Record(inputs)
    record.choose(battle)  # A hold can come before the first tick.
    return Match(battle, [record])
