"""A pose is every number that animates a figure. Animations are key poses with in-betweens."""

from dataclasses import dataclass, fields, replace
from enum import Enum, auto
from math import sin, tau
from typing import Any, NamedTuple

from assets.src.solids.space import Triple


class Mood(Enum):
    CALM = auto()
    FIERCE = auto()
    PAINED = auto()
    WEARY = auto()
    GLAD = auto()
    AFRAID = auto()
    SHUT = auto()


class Shot(Enum):
    """How large a figure is drawn, which decides how fine its face can be."""

    MAP = auto()
    BATTLE = auto()
    CLOSE = auto()


@dataclass(frozen=True)
class Pose:
    """Limbs are measured in their own lengths, so that one movement fits a goblin and a giant. Angles are degrees.

    The near side is the one that the camera sees. A beast's hands are its forepaws.
    """

    hip: Triple = (0, 0, 0)  # from where it is when standing
    sink: float = 0  # pixels of breath; whole ones keep a face from shimmering
    lean: float = 0  # forwards
    twist: float = 0  # brings the far shoulder forwards
    nod: float = 0  # downwards
    glance: float = 0  # towards the camera
    near_foot: Triple = (0, 0, 0)  # from the floor under the standing hip joint
    far_foot: Triple = (0, 0, 0)
    near_hand: Triple = (0, 0, 0)  # from the shoulder; for a beast, from the floor under it
    far_hand: Triple = (0, 0, 0)
    near_grip: float = 0  # how far what the hand holds tips forwards from upright
    far_grip: float = 0
    jaw: float = 0  # 0 shut, 1 wide
    wind: float = 0  # 1 streams hair and cloth straight back; below 0 throws them forwards
    phase: float = 0  # 0 to 1 round a loop, for whatever ripples, flickers or turns
    glow: float = 0  # gathered power
    smear: float = 0  # the arc that the weapon has just swept
    shift: Triple = (0, 0, 0)  # the whole figure, in pixels
    topple: float = 0  # backwards
    ruin: float = 0  # 1 when it has fallen to pieces or gone out
    mood: Mood = Mood.CALM
    shot: Shot = Shot.BATTLE

    def wave(self, lag: float = 0) -> float:
        """A swing from -1 to 1 with the phase, `lag` of a loop late."""
        return sin(tau * (self.phase - lag))


class Key(NamedTuple):
    pose: Pose
    milliseconds: int


Moves = dict[str, list[Key]]


def between(start: Pose, end: Pose, share: float) -> Pose:
    """The pose that lies `share` of the way from one to the other."""

    def mix(a: Any, b: Any) -> Any:
        if isinstance(a, Enum):
            return a if share <= 0.5 else b
        return tuple(map(mix, a, b)) if isinstance(a, tuple) else a + (b - a) * share

    return Pose(**{field.name: mix(getattr(start, field.name), getattr(end, field.name)) for field in fields(Pose)})


def held(pose: Pose, frames: int, milliseconds: int, depth: int = 1) -> list[Key]:
    """A loop in which the figure keeps its pose and breathes `depth` pixels."""
    phases = [replace(pose, phase=frame / frames) for frame in range(frames)]
    return [Key(replace(now, sink=round(depth * (0.5 + now.wave(0.37) / 2))), milliseconds) for now in phases]
