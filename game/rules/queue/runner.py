"""The action runner: fixes the tick of every step at commit, then plays unrelated actions side by side."""

from heapq import heappop, heappush, heapreplace
from typing import NamedTuple, Protocol

from game.rules.protocol.events import Delay
from game.rules.queue.action import Action, Step
from game.rules.queue.ledger import Entry, Ledger
from game.rules.spec.sequences import StepSpec
from game.rules.spec.tuning import Tuning


class Audience(Protocol):
    def stepped(self, tick: int, action: Action, index: int) -> None: ...

    def landed(self, tick: int, entry: Entry, ledger: Ledger) -> None: ...


class Booking(NamedTuple):
    tick: int
    action: int


_FREE = Booking(0, 0)


class ActionRunner:
    def __init__(self, tuning: Tuning) -> None:
        self._tuning = tuning
        self.ledger = Ledger()
        # A heap: the tick of an action's next step, its number, the index of that step, and the action.
        self.queue: list[tuple[int, int, int, Action]] = []
        self.behind_until = 0  # The tick on which the queue will have caught up with the gauge clock.
        # By fighter: until when they perform, until when they are out of their place, and when they can next be struck.
        self._busy: dict[int, Booking] = {}
        self._away: dict[int, Booking] = {}
        self._struck: dict[int, Booking] = {}

    def copy(self) -> "ActionRunner":
        twin = ActionRunner(self._tuning)
        twin.ledger = self.ledger.copy()
        twin.queue = self.queue.copy()
        twin.behind_until = self.behind_until
        twin._busy, twin._away, twin._struck = self._busy.copy(), self._away.copy(), self._struck.copy()
        return twin

    def add(self, action: Action, now: int) -> None:
        """Schedule an action, and post its entries with the ticks on which they will land."""
        start = self._earliest_start(action, now + 1)
        self._lay_out(action, start)
        self._book(action)
        heappush(self.queue, (start, action.number, 0, action))
        self.behind_until = max(self.behind_until, action.ends - action.length - self._tuning.queue_slack)

    def play(self, tick: int, audience: Audience | None) -> None:
        """Start the steps due on this tick, older actions first."""
        queue, ledger = self.queue, self.ledger
        while queue and queue[0][0] <= tick:
            _, number, index, action = queue[0]
            steps = action.steps
            while index < len(steps) and steps[index].start <= tick:
                if audience:
                    audience.stepped(tick, action, index)
                for entry in steps[index].entries or ():
                    ledger.settle(entry)
                    if audience:
                        audience.landed(tick, entry, ledger)
                index += 1
            if index < len(steps):
                heapreplace(queue, (steps[index].start, number, index, action))
            elif action.ends > tick:
                heapreplace(queue, (action.ends, number, index, action))
            else:
                heappop(queue)

    def _earliest_start(self, action: Action, start: int) -> int:
        """Performers finish what they were doing and take the blows already on their way; a target comes home."""
        for performer in action.performers:
            busy, struck = self._busy.get(performer, _FREE), self._struck.get(performer, _FREE)
            if busy.tick > start:
                start, action.delay = busy.tick, Delay("busy", performer, busy.action)
            if struck.tick > start:
                start, action.delay = struck.tick, Delay("blow", performer, struck.action)
        # A move that reaches many sets out at once, and only its strike waits: in a crowd, somebody is always away.
        for target in action.targets if len(action.targets) == 1 else ():
            away = self._away.get(target, _FREE)
            if away.tick > start:
                start, action.delay = away.tick, Delay("away", target, away.action)
        return start

    def _lay_out(self, action: Action, tick: int) -> None:
        """Give each step its tick. One that has to take its turn gets a wait inserted before it."""
        for step in list(action.steps):
            # Anybody else who joins in must be free, and so must anybody struck: that keeps their entries in order.
            involved = [entry.fighter for entry in step.entries] if step.entries else []
            if step.by is not action.performers:
                involved += step.by
            ready = tick
            for fighter in involved:
                ready = max(ready, self._busy.get(fighter, _FREE).tick, self._struck.get(fighter, _FREE).tick)
            step.start = tick
            if ready > tick:
                self._insert_wait(action, step, ready - tick)
            tick = ready + step.spec.ticks
        action.ends = tick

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

    def _book(self, action: Action) -> None:
        number = action.number
        for step in action.steps:
            ends = step.start + step.spec.ticks
            if step.entries:
                struck = Booking(step.start + self._tuning.strike_gap, number)
                for entry in step.entries:
                    self.ledger.post(entry, number, step.start)
                    self._struck[entry.fighter] = struck
                    if entry.kind in ("summoned", "row"):  # Nobody sets out for a place before its owner does.
                        self._away[entry.fighter] = max(struck, self._away.get(entry.fighter, _FREE))
            if step.by is not action.performers and step.inserted != "queue":
                for fighter in step.by:
                    self._busy[fighter] = Booking(ends, number)
            if step.spec.kind.returns:
                for fighter in step.by:
                    self._away[fighter] = Booking(ends, number)
            if step.inserted == "say":
                self.behind_until = max(self.behind_until, ends)
        for performer in action.performers:
            self._busy[performer] = Booking(action.ends, number)
