"""The eyes and teeth of monsters."""

from collections.abc import Iterable

from assets.src.cast.pose import Mood, Pose
from assets.src.solids.model import Part
from assets.src.solids.shapes import Solid, ball, limb, union
from assets.src.solids.space import Triple


def slit(centre: Triple, size: float, slant: float = 28) -> Solid:
    """A pair of slanting eyes, given by the near one, as a region to paint."""
    return ball((0, 0, 0), (size * 1.5, size * 0.62, size * 1.5)).turned(x=-slant, z=-slant / 2).moved(*centre).paired()


def with_eyes(head: Part, centre: Triple, size: float, light: str, pose: Pose) -> Part:
    """The head with burning eyes in dark sockets, or with them shut."""
    if pose.mood in (Mood.SHUT, Mood.PAINED):
        return head.painted("ink", slit(centre, size * 0.9))
    return head.painted("ink", slit(centre, size).grown(size * 0.45)).painted(light, slit(centre, size))


def fangs(roots: Iterable[Triple], length: float, thickness: float) -> Solid:
    """Pairs of teeth, given by the near ones, that point up or, with a negative `length`, down."""
    return union(*(limb((x, y, z), (x + 0.3, y + length, z), thickness, 0.2) for x, y, z in roots)).paired()
