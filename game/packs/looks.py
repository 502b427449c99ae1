"""Visual effects as data: each look is a few parts, and each part is one building block with its settings."""

from dataclasses import dataclass
from typing import Annotated, Literal

from game.rules.spec.bounds import IconName, Within

# `echo` leaves after-images of the performers, and `busts` shows their faces in a band with the move's name.
Shape = Literal[
    "burst", "stream", "orbit", "missile",
    "slash", "cut", "star", "ring", "bolt", "jaws", "web",
    "dial", "pillar", "spikes", "glow",
    "dim", "flash", "shake", "echo", "busts",
]  # fmt: skip
Grain = Literal[
    "spark", "dot", "flame", "smoke", "shard", "twinkle", "plus", "bubble", "drop", "chevron", "cog", "icon"
]
RampName = Literal["gleam", "ember", "ice", "ghost", "hex", "glare", "gold", "venom", "blood", "steel", "dust", "night"]
Pixels = Annotated[int, Within(-640, 640)]


@dataclass(frozen=True, kw_only=True)
class Part:
    """One building block. A shape ignores the settings that mean nothing to it."""

    shape: Shape
    """The building block: particles (burst to missile), a stroke, a fixture, or a change to the whole scene."""
    on: Literal["target", "actor", "group"] = "target"
    """Whom it is drawn on: each target, each performer, or once in the middle of the targets."""
    at: Literal["body", "feet", "head", "hand"] = "body"
    """Where on them."""
    x: Pixels = 0
    """How far from there, in the direction that the performer faces."""
    y: Pixels = 0
    """How far above there."""
    delay: Annotated[int, Within(0, 600)] = 0
    """Ticks before it starts."""
    ticks: Annotated[int, Within(0, 600)] = 0
    """How long it lasts. 0 is the rest of its step, or 20 ticks if there is none."""
    colour: RampName = "gleam"
    """The ramp of five tones that it is painted with."""
    size: Annotated[int, Within(0, 400)] = 0
    """Its radius in pixels; 0 fits the fighter. For a missile, the length of the trail. For a shake, its strength."""
    width: Annotated[int, Within(1, 40)] = 3
    """The thickness of a stroke, or the size of a particle."""
    count: Annotated[int, Within(1, 100)] = 1
    """How many particles, rays, rings, bolts or spikes. Among many targets, each gets fewer."""
    grain: Grain = "spark"
    """What a particle looks like."""
    icon: IconName | None = None
    """The picture for the grain `icon`. Without one, it is the skill's or item's own."""
    angle: Annotated[int, Within(-360, 360)] = 0
    """Its direction in degrees: 0 is the way that the performer faces, and 90 is up."""
    spread: Annotated[int, Within(0, 1440)] = 360
    """In degrees: how widely a burst fans out, or how far an orbit or a dial's hand turns."""
    travel: Pixels = 0
    """How far a stream flows, an orbit climbs or a missile arcs, or how tall a pillar, a bolt or spikes are."""
    fall: Pixels = 0
    """How far gravity pulls a burst's particles down."""
    flat: bool = False
    """Whether it lies on the floor instead of facing us."""
    behind: bool = False
    """Whether it is drawn behind the fighters. What lies flat always is."""
    backwards: bool = False
    """Whether it runs from its end to its start: a burst gathers, a stream rains in, a missile comes back."""


@dataclass(frozen=True, kw_only=True)
class Look:
    parts: Annotated[tuple[Part, ...], Within(0, 16)] = ()
    """Shown once, as a step starts, a hit lands, or an effect takes hold or acts."""
    lingers: Annotated[tuple[Part, ...], Within(0, 4)] = ()
    """Shown over and over on whoever bears an effect with this look."""
