"""The runner: fixes the tick of every step at commit, then plays unrelated actions side by side."""

from heapq import heappop, heappush, heapreplace
from typing import NamedTuple

from game.rules.action import Action, Step
from game.rules.ledger import Ledger
from game.rules.listener import Listener
from game.rules.protocol.events import Delay
from game.rules.spec.sequences import StepSpec


class Booking(NamedTuple):
    tick: int
    action: int


class Runner:
    def __init__(self, fighters: int, strike_gap: int, ledger: Ledger, listener: Listener) -> None:
        self._gap = strike_gap
        self._ledger = ledger
        self._listener = listener
        # For each slot: until when it performs, until when it is away from its place, and when it can next be struck.
        self._busy = [Booking(0, 0)] * fighters
        self._away = [Booking(0, 0)] * fighters
        self._struck = [Booking(0, 0)] * fighters
        self.queue: list[tuple[int, int, Action]] = []  # A heap, by the tick of each action's next step.

    def add(self, action: Action, now: int) -> None:
        """Schedule an action, and post its entries with the ticks on which they will land."""
        start = self._earliest_start(action, now + 1)
        self._lay_out(action, start)
        self._ruleset(action)
        heappush(self.queue, (start, action.number, action))

    def play(self, tick: int) -> list[Action]:
        """Start the steps due on this tick, older actions first. Returns the actions that have ended."""
        queue, listener = self.queue, self._listener
        ended = []
        while queue and queue[0][0] <= tick:
            action = queue[0][2]
            steps = action.steps
            while action.played < len(steps) and steps[action.played].start <= tick:
                step = steps[action.played]
                listener.stepped(tick, action, step)
                for entry in step.entries or ():
                    self._ledger.settle(entry)
                    listener.landed(tick, entry)
                action.played += 1
            if action.played < len(steps):
                heapreplace(queue, (steps[action.played].start, action.number, action))
            elif action.ends > tick:
                heapreplace(queue, (action.ends, action.number, action))
            else:
                ended.append(heappop(queue)[2])
        return ended

    def _earliest_start(self, action: Action, start: int) -> int:
        """Performers finish what they were doing and take the blows already on their way; targets come home."""
        for performer in action.performers:
            slot = performer.slot
            if self._busy[slot].tick > start:
                start, action.delay = self._busy[slot].tick, Delay("busy", slot, self._busy[slot].action)
            if self._struck[slot].tick > start:
                start, action.delay = self._struck[slot].tick, Delay("blow", slot, self._struck[slot].action)
        for target in action.targets:
            slot = target.slot
            if self._away[slot].tick > start:
                start, action.delay = self._away[slot].tick, Delay("away", slot, self._away[slot].action)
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
                ready = max(ready, self._busy[fighter.slot].tick, self._struck[fighter.slot].tick)
            step.start = tick
            if ready > tick:
                self._insert_wait(action, step, ready - tick)
            tick = ready + step.cue.ticks
        action.ends = tick

    def _insert_wait(self, action: Action, step: Step, ticks: int) -> None:
        # A missile cannot hang in the air, so the wait goes before whatever flies or falls into this step.
        last = first = action.steps.index(step)
        while first and action.steps[first - 1].cue.do in ("throw", "cast"):
            first -= 1
        held = action.steps[first : last + 1]
        waiting = action.steps[first - 1].by if first else action.performers
        action.insert([Step(StepSpec(do="wait", ticks=ticks), waiting, step.at, "queue", start=held[0].start)], held[0])
        for later in held:
            later.start += ticks

    def _ruleset(self, action: Action) -> None:
        number = action.number
        for step in action.steps:
            if step.entries:
                action.entries += step.entries
                struck = Booking(step.start + self._gap, number)
                for entry in step.entries:
                    self._ledger.post(entry, number, step.start)
                    self._struck[entry.fighter.slot] = struck
            if step.by is not action.performers and step.inserted != "queue":
                for fighter in step.by:
                    self._busy[fighter.slot] = Booking(step.start + step.cue.ticks, number)
            if step.cue.do == "return":
                for fighter in step.by:
                    self._away[fighter.slot] = Booking(step.start + step.cue.ticks, number)
        for performer in action.performers:
            self._busy[performer.slot] = Booking(action.ends, number)
