"""The eyes, teeth and skulls of monsters."""

from collections.abc import Iterable

from assets.src.cast.pose import Mood, Pose, Shot
from assets.src.solids.model import Model, Part
from assets.src.solids.palette import RAMPS, Finish, Ramp
from assets.src.solids.shapes import Solid, ball, blend, box, limb, union
from assets.src.solids.space import Place, Triple


def steady(light: str, tone: int = 2) -> Ramp:
    """One tone of a glow. Something as small as an eye would otherwise burn out to white."""
    tones = RAMPS[light].tones
    return Ramp((tones[0], *[tones[tone]] * 4), Finish.GLOW)


IVORY = steady("cream", 4)  # teeth lie in the shade of the jaw, where lit ones would be lost


def is_awake(pose: Pose) -> bool:
    return pose.mood is not Mood.SHUT


def slit(centre: Triple, size: float, slant: float = 28, opening: float = 0.62) -> Solid:
    """A pair of slanting eyes, given by the near one, as a region to paint."""
    eye = ball((0, 0, 0), (size * 1.4, size * opening, size * 1.4))
    return eye.turned(x=-slant, z=-slant / 2).moved(*centre).paired()


def with_eyes(head: Part, centre: Triple, size: float, light: str, pose: Pose) -> Part:
    """The head with burning eyes in dark sockets, or with them shut."""
    if pose.mood in (Mood.SHUT, Mood.PAINED):
        return head.painted("ink", slit(centre, size * 1.15, opening=0.35))
    head = head.painted("ink", slit(centre, size).grown(size * 0.36)).painted(steady(light), slit(centre, size))
    if pose.shot is not Shot.CLOSE and size < 2:
        return head  # too small for a pupil
    pupil = ball((0, 0, 0), (size * 2, size * 0.7, size * 0.26)).turned(y=-50).moved(*centre).paired()
    return head.painted("ink", pupil)


def fangs(roots: Iterable[Triple], length: float, thickness: float) -> Solid:
    """Pairs of teeth, given by the near ones, that point up or, with a negative `length`, down."""
    return union(*(limb((x, y, z), (x + 0.3, y + length, z), thickness, 0.2) for x, y, z in roots)).paired()


def skull(head: Place, pose: Pose, light: str) -> Model:
    """A skull about as large as a hero's head, with a spark in each socket."""
    cranium = blend(1.5, ball((0, 1, 0), (7, 6.4, 6.6)), box((3.4, -3.8, 0), (3, 2.2, 3.3), 1.5))
    sockets = (ball((0, 0, 0), (3.4, 2.4, 2.3)) - box((0, 4.2, 0), (5, 3, 5)).turned(x=-26)).moved(6, 0, 2.9).paired()
    gaps = union(*(box((6, -5.6, z), (3, 1.1, 0.4), 0) for z in (-2.1, 0, 2.1)))
    bone = Part("bone", cranium, head).painted("ink", sockets | ball((6.8, -2.9, 0), (1.5, 0.9, 0.75)))
    if is_awake(pose):
        bone = bone.painted(steady(light), limb((4, -0.3, 2.6), (8, -0.3, 2.6), 0.95 + pose.glow * 0.3).paired())
    mandible = box((3.2, -7.6, 0), (3, 1.1, 3), 1) | limb((-1, -3, 4), (1, -7.2, 2.6), 1).paired()
    return [
        bone.painted("umber", gaps),
        Part("ink", ball((1.5, -6, 0), (3.6, 2.4, 2.8)), head),
        Part("bone", mandible.moved(y=3).turned(z=-pose.jaw * 28).moved(y=-3), head),
    ]
