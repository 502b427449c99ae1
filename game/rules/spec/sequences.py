"""The timed steps that a command expands into."""

from dataclasses import dataclass
from typing import Annotated, Literal

from game.rules.spec.bounds import LookName, OneOf, SoundName, Within
from game.rules.spec.derived import HasDerived, derived
from game.rules.spec.step_kinds import STEP_KINDS, StepKind


@dataclass(frozen=True, kw_only=True)
class StepSpec(HasDerived):
    """One step of a sequence, before it has a performer or a tick."""

    do: Annotated[str, OneOf(STEP_KINDS, "kinds of step")]
    """What happens. Only `strike` changes anybody; `jump` takes the performer away until `return`."""
    ticks: Annotated[int, Within(0, 600)] = 0
    """How long until the next step starts."""
    who: Literal["actor", "partner", "both"] = "actor"
    """Which of a tech's heroes performs it. In a triple tech, `partner` is both of the others."""
    pose: str = ""
    """The sprite's animation tag to play from here on."""
    look: LookName | None = None
    """The visual effect that the step shows."""
    sound: SoundName | None = None
    """The sound played as the step starts."""

    @derived
    def kind(self) -> StepKind:
        return STEP_KINDS[self.do]


@dataclass(frozen=True, kw_only=True)
class Sequence(HasDerived):
    steps: Annotated[tuple[StepSpec, ...], Within(1, 32)]
    """The steps in order. Each hit takes one strike; if there are more hits than strikes, the last strike repeats."""

    @derived
    def leaps(self) -> bool:
        return any(step.kind.leaves for step in self.steps)

    @derived
    def ticks(self) -> int:
        return sum(step.ticks for step in self.steps)

    @derived
    def strikes(self) -> tuple[int, ...]:
        """Where they are among the steps."""
        return tuple(index for index, step in enumerate(self.steps) if step.kind.lands)

    def for_hits(self, hits: int) -> "Sequence":
        """With a strike for each hit. It may have more than that, and the rest are only for show."""
        lacking = hits - len(self.strikes)
        if lacking <= 0:
            return self
        last = self.strikes[-1]
        return Sequence(steps=self.steps[:last] + (self.steps[last],) * lacking + self.steps[last:])
