"""An action: the timed steps that a commit leaves for the runner to play."""

from dataclasses import dataclass, field

from game.rules.fighter import Fighter
from game.rules.ledger import Entry
from game.rules.protocol.events import Delay, Insertion
from game.rules.spec.sequences import StepSpec

Cast = tuple[Fighter, ...]


@dataclass(slots=True, eq=False)
class Step:
    cue: StepSpec
    by: Cast
    at: Cast
    inserted: Insertion | None = None
    entries: list[Entry] | None = None  # What a strike settles.
    announces: tuple[str, str] | None = None  # The key of a crawl line to tell as it starts, and the move it names.
    start: int = 0


@dataclass(slots=True, eq=False)
class Action:
    number: int
    actor: Fighter
    performers: Cast  # Those who paid for it: the actor, and a dual tech's partner.
    targets: Cast
    move: str
    command: str | None = None  # None if nobody ordered it, as when poison acts.
    steps: list[Step] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)  # Those of all its strikes, in the order that they land.
    reactors: Cast = ()  # Those who cover or counter in it.
    delay: Delay | None = None
    ends: int = 0
    played: int = 0  # How many of its steps have started.

    def append(self, steps: list[Step]) -> None:
        self.steps += steps

    def insert(self, steps: list[Step], before: Step | None) -> None:
        """Put steps ahead of one that is already in the action, or at the end if there is none."""
        index = len(self.steps) if before is None else self.steps.index(before)
        self.steps[index:index] = steps

    def following(self, step: Step) -> Step | None:
        index = self.steps.index(step) + 1
        return self.steps[index] if index < len(self.steps) else None


def expand(
    cues: tuple[StepSpec, ...], performers: Cast, targets: Cast, inserted: Insertion | None = None
) -> list[Step]:
    """Give a sequence's steps their performers. Whoever acts alone also plays the partner's part."""
    if len(performers) == 1:
        return [Step(cue, performers, targets, inserted) for cue in cues]
    parts = {"actor": performers[:1], "partner": performers[1:], "both": performers}
    return [Step(cue, parts[cue.who], targets, inserted) for cue in cues]
