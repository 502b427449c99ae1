"""An action: the timed steps that a commit leaves for the runner to play. Once scheduled, it never changes."""

from dataclasses import dataclass

from game.rules.protocol.events import Delay, Insertion
from game.rules.queue.ledger import Entry
from game.rules.spec.sequences import Sequence, StepSpec

Numbers = tuple[int, ...]  # Of fighters.


@dataclass(slots=True, eq=False)
class Step:
    spec: StepSpec
    by: Numbers
    at: Numbers
    inserted: Insertion | None = None
    entries: list[Entry] | None = None  # What a strike settles.
    announces: tuple[str, str] | None = None  # The key of a crawl line to tell as it starts, and the move it names.
    start: int = 0  # Given by the scheduler.

    @property
    def ends(self) -> int:
        return self.start + self.spec.ticks


@dataclass(slots=True, eq=False)
class Action:
    number: int
    actor: int
    performers: Numbers  # Those who paid for it: the actor, and a dual tech's partner.
    targets: Numbers
    move: str
    command: str | None  # None if nobody ordered it, as when poison acts.
    rule: str | None  # The tactics rule that chose it.
    steps: list[Step]
    entries: list[Entry]  # Those of all its strikes, in the order that they land.
    length: int = 1  # Its own ticks, from its commit: those that it takes with nothing in its way, and no dialogue.
    delay: Delay | None = None
    ends: int = 0  # Given by the scheduler.

    def add(
        self,
        sequence: Sequence,
        by: Numbers,
        at: Numbers,
        before: Step | None = None,
        inserted: Insertion | None = None,
    ) -> list[Step]:
        """Make a sequence's steps, and put them ahead of one that is already in the action, or else at the end."""
        steps = []
        for spec in sequence.steps:  # On Python 3.11 a comprehension is a call, and every command comes this way.
            steps.append(Step(spec, by, at, inserted))
        if before:
            index = self.steps.index(before)
            self.steps[index:index] = steps
        else:
            self.steps += steps
        if inserted != "say":
            self.length += sequence.ticks
        return steps

    def following(self, step: Step) -> Step | None:
        return None if step is self.steps[-1] else self.steps[self.steps.index(step) + 1]


def share_parts(steps: list[Step], performers: Numbers) -> None:
    """Give each of a tech's steps to those of its heroes whom it names."""
    parts = {"actor": performers[:1], "partner": performers[1:], "both": performers}
    for step in steps:
        step.by = parts[step.spec.who]
