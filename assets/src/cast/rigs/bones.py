"""Bare bones, for whatever is left of the dead."""

from assets.src.cast.rigs.biped import Limb
from assets.src.solids.model import Model, Part
from assets.src.solids.shapes import ball, limb, ring, strand, union
from assets.src.solids.space import Array, Place


def long_bone(start: Array, end: Array, girth: float) -> Part:
    return Part("bone", union(limb(start, end, girth), ball(start, girth * 1.6), ball(end, girth * 1.5)))


def ribcage(chest: Place) -> Model:
    """The ribs of someone a hero's size, with darkness between them."""
    hoops = [
        ring(r, 0.85).turned(x=90).stretched(x=0.8).turned(z=-10).moved(0.5, y)
        for y, r in ((-0.5, 4.6), (-3.6, 5), (-6.7, 4))
    ]
    return [
        Part("bone", union(*hoops, limb((4.4, -1, 0), (4.4, -6, 0), 0.9)), chest),
        Part("ink", ball((0.3, -3.6, 0), (3.2, 4.4, 4)), chest),
    ]


def claw(hand: Place, size: float) -> Part:
    """A hand of long fingers that curl along y."""
    fingers = [strand(((0, 0, 0), (-0.8, 4, z), (1.6, 7.5, z * 1.3)), (1.2, 0.75, 0.35)) for z in (-2.6, 0, 2.6)]
    return Part("bone", union(*fingers, limb((0, 0, 0), (3, 2.5, 0), 1.1, 0.4)), hand.turned(y=25).scaled(size))


def bare(member: Limb, girth: float) -> Model:
    return [long_bone(member.root, member.joint, girth), long_bone(member.joint, member.tip, girth * 0.9)]
