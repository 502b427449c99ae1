"""The action runner: plays scheduled steps on their ticks, and settles the ledger as each strike lands."""

from heapq import heappop, heappush, heapreplace
from typing import Protocol

from game.rules.queue.action import Action
from game.rules.queue.ledger import Entry, Ledger


class Audience(Protocol):
    def stepped(self, tick: int, action: Action, index: int) -> None: ...

    def landed(self, tick: int, entry: Entry, ledger: Ledger) -> None: ...


class ActionRunner:
    def __init__(self) -> None:
        self.ledger = Ledger()
        # A heap: the tick of an action's next step, its number, the index of that step, and the action.
        self.queue: list[tuple[int, int, int, Action]] = []

    def copy(self) -> "ActionRunner":
        twin = ActionRunner()
        twin.ledger = self.ledger.copy()
        twin.queue = self.queue.copy()
        return twin

    def add(self, action: Action) -> None:
        """Queue an action that has been scheduled, and post its entries with the ticks on which they will land."""
        for step in action.steps:
            for entry in step.entries or ():
                self.ledger.post(entry, action.number, step.start)
        heappush(self.queue, (action.steps[0].start, action.number, 0, action))

    def play(self, tick: int, audience: Audience) -> None:
        """Start the steps due on this tick, older actions first."""
        queue, ledger = self.queue, self.ledger
        while queue and queue[0][0] <= tick:
            _, number, index, action = queue[0]
            steps = action.steps
            while index < len(steps) and steps[index].start <= tick:
                audience.stepped(tick, action, index)
                for entry in steps[index].entries or ():
                    ledger.settle(entry)
                    audience.landed(tick, entry, ledger)
                index += 1
            if index < len(steps):
                heapreplace(queue, (steps[index].start, number, index, action))
            elif action.ends > tick:
                heapreplace(queue, (action.ends, number, index, action))
            else:
                heappop(queue)
