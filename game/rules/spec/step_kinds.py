"""The kinds of step that a sequence can be made of, and what each means to the action runner."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class StepKind:
    summary: str
    lands: bool = False  # One hit of the move lands as it starts.
    leaves: bool = False  # The performer leaves their place, to be at their target's,
    returns: bool = False  # and is back once this ends. Attackers wait for that.
    leads_in: bool = False  # It flies or falls into the next step, so no wait may come between them.


# A program adds to this through `game.api.register_step_kind`.
STEP_KINDS = {
    "pose": StepKind("The performer takes a pose."),
    "wait": StepKind("The performer stays put."),
    "jump": StepKind("The performer leaps to the target.", leaves=True),
    "return": StepKind("The performer leaps home.", returns=True),
    "throw": StepKind("The step's look flies to each target.", leads_in=True),
    "cast": StepKind("The step's look plays while the performer stays put.", leads_in=True),
    "strike": StepKind("One hit lands.", lands=True),
    "enter": StepKind("The performers run on."),
    "leave": StepKind("The performers run off."),
}
