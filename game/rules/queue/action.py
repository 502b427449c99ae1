"""An action: the timed steps that a commit leaves for the runner to play. Once scheduled, it never changes."""

from dataclasses import dataclass, field

from game.rules.protocol.events import Delay, Insertion
from game.rules.queue.ledger import Entry
from game.rules.spec.sequences import StepSpec

Numbers = tuple[int, ...]  # Of fighters.


@dataclass(slots=True, eq=False)
class Step:
    spec: StepSpec
    by: Numbers
    at: Numbers
    inserted: Insertion | None = None
    entries: list[Entry] | None = None  # What a strike settles.
    announces: tuple[str, str] | None = None  # The key of a crawl line to tell as it starts, and the move it names.
    start: int = 0


@dataclass(slots=True, eq=False)
class Action:
    number: int
    actor: int
    performers: Numbers  # Those who paid for it: the actor, and a dual tech's partner.
    targets: Numbers
    move: str
    command: str | None = None  # None if nobody ordered it, as when poison acts.
    rule: str | None = None  # The tactics rule that chose it.
    steps: list[Step] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)  # Those of all its strikes, in the order that they land.
    length: int = 0  # Its own ticks: those that it takes with nothing in its way, and without its dialogue.
    delay: Delay | None = None
    ends: int = 0

    def insert(self, steps: list[Step], before: Step | None) -> None:
        """Put steps ahead of one that is already in the action, or at the end if there is none."""
        index = len(self.steps) if before is None else self.steps.index(before)
        self.steps[index:index] = steps

    def following(self, step: Step) -> Step | None:
        index = self.steps.index(step) + 1
        return self.steps[index] if index < len(self.steps) else None


def expand(
    specs: tuple[StepSpec, ...], performers: Numbers, targets: Numbers, inserted: Insertion | None = None
) -> list[Step]:
    """Give a sequence's steps their performers. Whoever acts alone also plays the partner's part."""
    if len(performers) == 1:
        return [Step(spec, performers, targets, inserted) for spec in specs]
    parts = {"actor": performers[:1], "partner": performers[1:], "both": performers}
    return [Step(spec, parts[spec.who], targets, inserted) for spec in specs]


def strikes_among(steps: list[Step], hits: int) -> list[Step]:
    """One for each hit. A sequence may have more strikes than that, and the rest are only for show."""
    strikes = []
    for step in steps:
        if step.spec.kind.lands:
            strikes.append(step)
            if len(strikes) == hits:
                break
    return strikes
