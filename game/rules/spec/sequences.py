"""The timed steps that a command expands into."""

from dataclasses import dataclass
from typing import Annotated, Literal

from game.rules.spec.bounds import LookName, SoundName, Within

StepKind = Literal["pose", "jump", "wait", "strike", "return", "throw", "cast", "enter", "leave"]


@dataclass(frozen=True, kw_only=True)
class StepSpec:
    """One step of a sequence, before it has a performer or a tick."""

    do: StepKind
    """What happens. Only `strike` changes anybody; `jump` takes the performer away until `return`."""
    ticks: Annotated[int, Within(0, 600)] = 0
    """How long until the next step starts."""
    who: Literal["actor", "partner", "both"] = "actor"
    """Which of a dual tech's two heroes performs it."""
    pose: str = ""
    """The sprite's animation tag to play from here on."""
    look: LookName | None = None
    """The visual effect that the step shows."""
    sound: SoundName | None = None
    """The sound played as the step starts."""


@dataclass(frozen=True, kw_only=True)
class Sequence:
    steps: Annotated[tuple[StepSpec, ...], Within(1, 32)]
    """The steps in order. Each hit takes one strike; if there are more hits than strikes, the last strike repeats."""

    def for_hits(self, hits: int) -> tuple[StepSpec, ...]:
        if hits == 1:
            return self.steps
        strikes = [index for index, cue in enumerate(self.steps) if cue.do == "strike"]
        last = strikes[-1]
        return self.steps[:last] + (self.steps[last],) * (hits - len(strikes)) + self.steps[last:]
