"""A record of each action: the events that lead to its commit and follow from it, gathered to be explained."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from game.rules.protocol import events as ev
from game.stage.tracks import Track

Block = tuple[int, int, ev.ScheduledStep]  # From one tick to another, with the last step in it.


@dataclass(frozen=True)
class Revision:
    """A change to what is foreseen of one intent."""

    before: ev.Foreseen
    after: ev.Foreseen
    by_intent: bool  # Another's new intent brought it about, and not an order.


@dataclass(eq=False)
class ActionRecord:
    action: ev.Committed
    windup: ev.WindupBegan | None
    intent: ev.Intended | None
    entries: list[ev.Foretold] = field(default_factory=list)
    stops: list[tuple[ev.WindupBegan, ev.Stoppage]] = field(default_factory=list)  # Others' wind-ups that it ended.
    drops: list[tuple[ev.Intended, ev.Stoppage]] = field(default_factory=list)  # Intents not yet winding up, likewise.
    revisions: list[Revision] = field(default_factory=list)  # What the order changed in the future.
    _lanes: dict[int, tuple[list[ev.ScheduledStep], list[Block]]] = field(default_factory=dict, init=False)

    @property
    def number(self) -> int:
        return self.action.action

    @property
    def starts(self) -> int:
        return self.action.steps[0].start

    @property
    def notable(self) -> bool:
        """False for a turn's upkeep that only counts effects down."""
        action = self.action
        return bool(action.command or action.notes or any(entry.kind != "status" for entry in self.entries))

    @cached_property
    def shown_steps(self) -> list[ev.ScheduledStep]:
        """Those that take time or change something: not a mere change of pose."""
        return [step for step in self.action.steps if step.ticks or step.step == "strike"]

    @cached_property
    def step_kinds(self) -> dict[tuple[str, ev.Insertion | None], ev.ScheduledStep]:
        """One of those of each kind."""
        return {(step.step, step.inserted): step for step in self.shown_steps}

    @cached_property
    def performers(self) -> set[int]:
        """Everybody with a step in it."""
        return {self.action.fighter, *(slot for step in self.shown_steps for slot in step.by)}

    def lane(self, slot: int) -> tuple[list[ev.ScheduledStep], list[Block]]:
        """A fighter's steps, and the blocks that they make. The actor has them all; anybody else, their own."""
        if slot not in self._lanes:
            steps = [step for step in self.shown_steps if slot == self.action.fighter or slot in step.by]
            self._lanes[slot] = steps, _blocks(steps)
        return self._lanes[slot]

    def awaited(self, wait: ev.ScheduledStep) -> tuple[int, ...]:
        """Whom an inserted wait is for: somebody who is to join in, or else those about to be struck."""
        end = wait.start + wait.ticks
        following = next((step for step in self.shown_steps if step.start >= end), wait)
        if following.inserted and following.by != wait.by:
            return following.by
        strike = min((entry.lands for entry in self.entries if entry.lands >= end), default=end)
        return tuple(dict.fromkeys(entry.fighter for entry in self.entries if entry.lands == strike)) or wait.at

    def step_at(self, tick: int) -> ev.ScheduledStep | None:
        return next((step for step in self.shown_steps if step.start <= tick < step.start + step.ticks), None)


class ActionLog:
    """As with the event index, `events` may still be growing, and no answer depends on events after its tick."""

    def __init__(self, events: Sequence[ev.Event]) -> None:
        self._events = events
        self._read = 0
        self._records: Track[ActionRecord] = Track()
        self._landings: dict[int, ev.Landed] = {}
        self._windups: dict[int, ev.WindupBegan] = {}  # The latest of each fighter, until it is committed or stopped.
        self._intents: dict[int, ev.Intended] = {}  # The same.
        self._foreseen: dict[int, ev.Foreseen] = {}
        self._revisions: defaultdict[int, Track[Revision | None]] = defaultdict(Track)
        self._gauges: defaultdict[int, Track[ev.Gauged]] = defaultdict(Track)
        self._catch_up()

    def __getitem__(self, number: int) -> ActionRecord:
        self._catch_up()
        return self._records.values[number]

    def count(self, tick: int) -> int:
        """How many actions have been committed."""
        self._catch_up()
        latest = self._records.at(tick)
        return latest.number + 1 if latest else 0

    def between(self, after: int, until: int) -> list[ActionRecord]:
        self._catch_up()
        return self._records.between(after, until)

    def first_notable(self, numbers: range) -> ActionRecord | None:
        self._catch_up()
        return next((record for number in numbers if (record := self._records.values[number]).notable), None)

    def landing(self, entry: ev.Foretold, tick: int) -> ev.Landed | None:
        self._catch_up()
        landed = self._landings.get(entry.entry)
        return landed if landed and landed.tick <= tick else None

    def revision(self, slot: int, tick: int) -> Revision | None:
        """The latest change to what is foreseen of the intent that a fighter now has."""
        self._catch_up()
        return self._revisions[slot].at(tick)

    def revision_by(self, seen: ev.Foreseen) -> Revision | None:
        """None if this was the first that was foreseen of its intent."""
        self._catch_up()
        that_tick = self._revisions[seen.fighter].between(seen.tick - 1, seen.tick)
        return next((each for each in that_tick if each and each.after is seen), None)

    def turn_due(self, slot: int, tick: int) -> int | None:
        """When a fighter's next turn comes, on the gauge clock."""
        self._catch_up()
        gauged = self._gauges[slot].at(tick)
        return gauged.due if gauged else None

    def _catch_up(self) -> None:
        while self._read < len(self._events):
            self._index(self._events[self._read])
            self._read += 1

    def _index(self, event: ev.Event) -> None:
        match event:
            case ev.Committed():
                windup = self._windups.pop(event.fighter, None) if event.command else None
                intent = self._intents.pop(event.fighter, None) if event.command else None
                self._records.add(event.tick, ActionRecord(event, windup, intent))
            case ev.Gauged():
                self._gauges[event.fighter].add(event.tick, event)
            case ev.Intended():
                self._intents[event.fighter] = event
            case ev.Foreseen():
                self._revise(event)
            case ev.IntentEnded():
                self._end_intent(event)
            case ev.Foretold():
                self._records.values[event.action].entries.append(event)
            case ev.Landed():
                self._landings[event.entry] = event
            case ev.WindupBegan():
                self._windups[event.fighter] = event
            case ev.WindupEnded() if event.stopped:
                windup, cause = self._windups.pop(event.fighter, None), self._records.at(event.tick)
                if windup and cause and event.stopped not in ("fizzle", "over"):
                    cause.stops.append((windup, event.stopped))

    def _revise(self, seen: ev.Foreseen) -> None:
        before, self._foreseen[seen.fighter] = self._foreseen.get(seen.fighter), seen
        if before is None:
            return
        revision = Revision(before, seen, by_intent=seen.changed_by in self._intents)
        self._revisions[seen.fighter].add(seen.tick, revision)
        if (latest := self._records.at(seen.tick)) and not revision.by_intent:
            action = latest.action
            if (action.tick, action.fighter, action.move) == (seen.tick, seen.changed_by, seen.changed_with):
                latest.revisions.append(revision)

    def _end_intent(self, ended: ev.IntentEnded) -> None:
        self._foreseen.pop(ended.fighter, None)
        self._revisions[ended.fighter].add(ended.tick, None)
        if not ended.stopped:
            return  # Its commit comes next, and takes it.
        intent, cause = self._intents.pop(ended.fighter, None), self._records.at(ended.tick)
        if intent and cause and ended.stopped not in ("fizzle", "over"):
            was_winding = any(windup.fighter == ended.fighter for windup, _ in cause.stops)
            if not was_winding:
                cause.drops.append((intent, ended.stopped))


def _blocks(steps: list[ev.ScheduledStep]) -> list[Block]:
    """Each step's span, except that steps which were inserted together make one block."""
    blocks: list[Block] = []
    for step in steps:
        start = step.start
        if step.inserted and blocks:
            last_start, last_end, last = blocks[-1]
            if last_end == step.start and last.inserted == step.inserted:
                start = last_start
                blocks.pop()
        blocks.append((start, step.start + step.ticks, step))
    return blocks
