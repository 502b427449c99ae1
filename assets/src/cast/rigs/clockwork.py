"""Fittings that the tower's machines share."""

from assets.src.cast.pose import Pose
from assets.src.solids.model import Material, Model, Part
from assets.src.solids.shapes import Solid, ball, disc, limb, ring, union
from assets.src.solids.space import Place


def pointer(degrees: float, start: float, end: float, thickness: float, depth: float = 1) -> Solid:
    """A line on a dial, `degrees` clockwise from twelve."""
    return limb((0, start, 0), (0, end, 0), thickness).stretched(z=3).turned(z=-degrees).moved(z=depth)


def rivets(radius: float, height: float, count: int) -> Solid:
    """A circle of studs about y, as a region to paint."""
    return union(*(ball((radius, height, 0), 1).turned(y=360 * index / count) for index in range(count)))


def dial(place: Place, radius: float, face: Material, hands: tuple[float, float]) -> Model:
    """A clock face that looks along z, with its hour and minute hands at these angles."""
    marks = union(*(pointer(hour * 30, radius * 0.72, radius, 0.5 if hour % 3 else 0.8) for hour in range(12)))
    arrows = pointer(hands[0], 0, radius * 0.42, 1) | pointer(hands[1], 0, radius * 0.66, 0.75)
    return [
        Part(face, disc(radius, 1), place).painted("night", marks).painted("ink", arrows),
        Part("brass", ring(radius + 0.8, 1.5).moved(z=0.5), place),
    ]


def winding_key(back: Place, size: float, pose: Pose) -> Part:
    """The key in a machine's back, which points along -x and makes half a turn in each loop."""
    bows = union(*(ring(size * 0.36, size * 0.15).moved(-size, side * size * 0.42) for side in (1, -1)))
    return Part("brass", bows | limb((0, 0, 0), (-size, 0, 0), size * 0.15), back.turned(x=pose.phase * 180))
