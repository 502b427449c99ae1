"""The scheduler: fixes the tick of every step at commit, so that unrelated actions play side by side."""

from dataclasses import dataclass
from functools import lru_cache

from game.rules.protocol.events import Delay
from game.rules.queue.action import Action, Step
from game.rules.spec.sequences import StepSpec
from game.rules.spec.tuning import Tuning


@dataclass(slots=True)
class Bookings:
    """Three ticks before which a fighter is not free, each with the action that has booked them."""

    busy_until: int = 0  # They are performing.
    busy_with: int = 0
    away_until: int = 0  # They are out of their place.
    away_with: int = 0
    struck_until: int = 0  # A blow is on its way, or has only just landed.
    struck_by: int = 0

    def copy(self) -> "Bookings":
        return Bookings(
            self.busy_until, self.busy_with, self.away_until, self.away_with, self.struck_until, self.struck_by
        )

    def free_for(self, action: Action, tick: int) -> int:
        """The first tick, from this one on, when they can take part in a step. An action never waits for itself."""
        return max(tick, self.busy_until, 0 if self.struck_by == action.number else self.struck_until)


class Scheduler:
    __slots__ = ("_bookings", "_tuning", "behind_until", "drained_at")

    def __init__(self, tuning: Tuning) -> None:
        self._tuning = tuning
        self._bookings: list[Bookings] = []  # By fighter.
        self.behind_until = 0  # The tick on which the queue will have caught up with the gauge clock.
        self.drained_at = 0  # The tick on which its last action ends.

    def copy(self) -> "Scheduler":
        twin = Scheduler(self._tuning)
        twin._bookings = [bookings.copy() for bookings in self._bookings]
        twin.behind_until, twin.drained_at = self.behind_until, self.drained_at
        return twin

    def admit(self, fighters: int) -> None:
        """Make room for this many who have joined the battle."""
        self._bookings += [Bookings() for _ in range(fighters)]

    def schedule(self, action: Action, now: int) -> None:
        performers = action.performers
        tick = self._earliest_start(action, now + 1)
        for step in tuple(action.steps):  # Waits may be put in as we go.
            step.start = tick
            if step.entries or step.by is not performers:
                tick = self._wait_for_others(action, step)
                self._book(action, step)
            elif step.spec.kind.returns:
                self._book(action, step)
            tick += step.spec.ticks
        action.ends = tick
        for performer in performers:
            booked = self._bookings[performer]
            booked.busy_until, booked.busy_with = tick, action.number
        if tick > self.drained_at:
            self.drained_at = tick
        caught_up = tick - action.length - self._tuning.queue_slack
        if caught_up > self.behind_until:
            self.behind_until = caught_up

    def _earliest_start(self, action: Action, start: int) -> int:
        """Performers finish what they were doing and take the blows already on their way; a target comes home."""
        for performer in action.performers:
            booked = self._bookings[performer]
            if booked.busy_until > start:
                start, action.delay = booked.busy_until, Delay("busy", performer, booked.busy_with)
            if booked.struck_until > start:
                start, action.delay = booked.struck_until, Delay("blow", performer, booked.struck_by)
        # A move that reaches many sets out at once, and only its strike waits: in a crowd, somebody is always away.
        if len(action.targets) == 1:
            booked = self._bookings[action.targets[0]]
            if booked.away_until > start:
                start, action.delay = booked.away_until, Delay("away", action.targets[0], booked.away_with)
        return start

    def _wait_for_others(self, action: Action, step: Step) -> int:
        """Anybody struck must be free, which keeps their entries in order, and so must anybody who joins in."""
        ready = step.start
        for entry in step.entries or ():
            booked = self._bookings[entry.fighter]
            if booked.busy_until > ready or booked.struck_until > ready:
                ready = booked.free_for(action, ready)
        if step.by is not action.performers:
            for fighter in step.by:
                ready = self._bookings[fighter].free_for(action, ready)
        if ready > step.start:
            self._insert_wait(action, step, ready - step.start)
        return ready

    def _insert_wait(self, action: Action, step: Step, ticks: int) -> None:
        # A missile cannot hang in the air, so the wait goes before whatever flies or falls into this step.
        last = first = action.steps.index(step)
        while first and action.steps[first - 1].spec.kind.leads_in:
            first -= 1
        held = action.steps[first : last + 1]
        waiting = action.steps[first - 1].by if first else action.performers
        action.steps.insert(first, Step(_wait(ticks), waiting, step.at, "queue", start=held[0].start))
        for later in held:
            later.start += ticks
        for earlier in held[:-1]:  # They were booked before the wait moved them.
            self._book(action, earlier)

    def _book(self, action: Action, step: Step) -> None:
        number, bookings = action.number, self._bookings
        if step.entries:
            free = step.start + self._tuning.strike_gap
            for entry in step.entries:
                booked = bookings[entry.fighter]
                booked.struck_until, booked.struck_by = free, number
                # Nobody sets out for a place before its owner does.
                if entry.kind in {"summoned", "row"} and free >= booked.away_until:
                    booked.away_until, booked.away_with = free, number
        if step.by is not action.performers:
            for fighter in step.by:
                bookings[fighter].busy_until, bookings[fighter].busy_with = step.ends, number
            if step.inserted == "say":
                self.behind_until = max(self.behind_until, step.ends)
        if step.spec.kind.returns:
            for fighter in step.by:
                bookings[fighter].away_until, bookings[fighter].away_with = step.ends, number


@lru_cache(maxsize=256)  # A frozen spec is slow to build.
def _wait(ticks: int) -> StepSpec:
    return StepSpec(do="wait", ticks=ticks)
