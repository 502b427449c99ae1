"""The scheduler: fixes the tick of every step at commit, so that unrelated actions play side by side."""

from collections import defaultdict
from dataclasses import dataclass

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


class Scheduler:
    def __init__(self, tuning: Tuning) -> None:
        self._tuning = tuning
        self._bookings: defaultdict[int, Bookings] = defaultdict(Bookings)  # By fighter.
        self.behind_until = 0  # The tick on which the queue will have caught up with the gauge clock.
        self.drained_at = 0  # The tick on which its last action ends.

    def copy(self) -> "Scheduler":
        twin = Scheduler(self._tuning)
        twin._bookings.update({fighter: bookings.copy() for fighter, bookings in self._bookings.items()})
        twin.behind_until, twin.drained_at = self.behind_until, self.drained_at
        return twin

    def schedule(self, action: Action, now: int) -> None:
        self._book(action, self._lay_out(action, self._earliest_start(action, now + 1)))
        if action.ends > self.drained_at:
            self.drained_at = action.ends
        caught_up = action.ends - action.length - self._tuning.queue_slack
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

    def _lay_out(self, action: Action, tick: int) -> list[Step]:
        """Give each step its tick. Returns those that book somebody for more than the action's length."""
        booking, performers = [], action.performers
        for step in action.steps[:]:
            step.start = tick
            if step.entries or step.by is not performers:
                tick = self._take_turn(action, step)
                booking.append(step)
            elif step.spec.kind.returns:
                booking.append(step)
            tick += step.spec.ticks
        action.ends = tick
        return booking

    def _take_turn(self, action: Action, step: Step) -> int:
        """Anybody else who joins in must be free, and so must anybody struck: that keeps their entries in order."""
        involved = [] if step.by is action.performers else [*step.by]
        for entry in step.entries or ():
            involved.append(entry.fighter)
        ready = step.start
        for fighter in involved:
            booked = self._bookings[fighter]
            if booked.busy_until > ready or booked.struck_until > ready:
                ready = max(booked.busy_until, booked.struck_until)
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
        action.insert([Step(StepSpec(do="wait", ticks=ticks), waiting, step.at, "queue", start=held[0].start)], held[0])
        for later in held:
            later.start += ticks

    def _book(self, action: Action, steps: list[Step]) -> None:
        number, bookings = action.number, self._bookings
        for step in steps:
            if step.entries:
                free = step.start + self._tuning.strike_gap
                for entry in step.entries:
                    booked = bookings[entry.fighter]
                    booked.struck_until, booked.struck_by = free, number
                    # Nobody sets out for a place before its owner does.
                    if entry.kind in ("summoned", "row") and free >= booked.away_until:
                        booked.away_until, booked.away_with = free, number
            ends = step.start + step.spec.ticks
            if step.by is not action.performers:
                for fighter in step.by:
                    bookings[fighter].busy_until, bookings[fighter].busy_with = ends, number
                if step.inserted == "say":
                    self.behind_until = max(self.behind_until, ends)
            if step.spec.kind.returns:
                for fighter in step.by:
                    bookings[fighter].away_until, bookings[fighter].away_with = ends, number
        for performer in action.performers:
            booked = bookings[performer]
            booked.busy_until, booked.busy_with = action.ends, number
