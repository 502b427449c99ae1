"""Small models that many props share."""

from math import cos, sin, tau
from random import Random

import numpy as np

from assets.src.solids.model import Material, Model, Part, put
from assets.src.solids.palette import ramp
from assets.src.solids.shapes import Field, Solid, ball, box, disc, lathe, limb, ring, strand, union
from assets.src.solids.space import WORLD, Triple

MASONRY = ramp("171226 403a58 666280 928ea4 c4c0c4")
TOMBSTONE = ramp("10142a 34405e 566a8a 8aa2b8 c4d8e4")
ROCK = ramp("120f20 3a3450 5c5670 847e94 aca8b4")
GRIT = ramp("302a44 504a64 6c6680 8c8698 aca8b4")
SACKING = ramp("241622 5c4438 8c6c4c b8966a dcc090")


def dice_for(pose: float) -> Random:
    return Random(round(pose * 1000))


def stripes(axis: int, spacing: float) -> Field:
    """Grain that draws a dark line at intervals: the gaps between boards, or courses of stone."""
    return lambda points: -(points[:, axis] % spacing < 1).astype(int)


def staves(count: int) -> Field:
    return lambda points: -(np.arctan2(points[:, 2], points[:, 0]) * count / tau % 1 < 0.22).astype(int)


def hoop(radius: float, thickness: float, y: float) -> Solid:
    return ring(radius, thickness).turned(x=90).moved(y=y)


def drum(radius: float, bottom: float, top: float) -> Solid:
    return lathe([(radius, bottom), (radius, top)])


def arch(half_width: float, bottom: float, shoulder: float, half_depth: float) -> Solid:
    """A round-headed slab in the plane of a wall."""
    legs = box((0, (bottom + shoulder) / 2, 0), (half_width, (shoulder - bottom) / 2, half_depth), 0)
    return legs | disc(half_width, half_depth).moved(y=shoulder)


def flame(at: Triple, size: float, phase: float, material: Material = "ember") -> Model:
    """Tongues of fire `size` in radius, that lick upwards once in a loop."""
    tongues = []
    for index, side in enumerate((0, -0.6, 0.6) if size > 2.5 else (0,)):
        turn = tau * (phase + index * 0.37) + at[0]
        height = size * ((2 if side else 3.1) + 0.5 * sin(turn))
        spine = [(side * size + sin(turn - 2.4 * up) * size * 0.4 * up, height * up, 0) for up in (0.2, 0.55, 1)]
        tongues.append(strand(spine, (size * (0.6 if side else 0.9), size * 0.55, 0.4)))
    # Deeper towards the tips, so that only its heart is white.
    fire = Part(material, union(*tongues).moved(*at))
    return [fire.grained(lambda p: -np.digitize(p[:, 1] - at[1], (size * 1.1, size * 2)))]


def candle(at: Triple, height: float) -> Model:
    return [Part("cream", (drum(1.7, 0, height) | ball((0, 0, 0), (3, 1.2, 3))).moved(*at))]


def skull(at: Triple, turn: float = 0, size: float = 1) -> Model:
    head = ball((0, 4.6, 0), (4.4, 4, 4.2)) | box((0, 1.4, 1.8), (2.4, 1.6, 2), 0.8)
    sockets = ball((-1.9, 4, 3.9), 1.5) | ball((1.9, 4, 3.9), 1.5) | ball((0, 2, 4), 0.8)
    return put([Part("bone", head).painted("ink", sockets)], WORLD.moved(*at).turned(x=-18, y=turn).scaled(size))


def bone(at: Triple, turn: float, half: float = 5) -> Model:
    knobs = [ball((end, 1, side), 1.4) for end in (-half, half) for side in (-0.9, 0.9)]
    return put([Part("bone", union(limb((-half, 1, 0), (half, 1, 0), 1), *knobs))], WORLD.moved(*at).turned(y=turn))


def stone(at: Triple, size: float, dice: Random, material: Material = ROCK) -> Model:
    """A lump with a few flat faces."""
    lump = ball((0, 0, 0), size * 1.15)
    for _ in range(2):
        lump &= box((0, 0, 0), (size, size * 0.8, size), 0.4).turned(*(dice.uniform(-50, 50) for _ in range(3)))
    return [Part(material, lump.moved(at[0], at[1] + size * 0.5, at[2]))]


def around(count: int, radius: float, start: float = 0) -> list[tuple[float, float]]:
    angles = (tau * (start + index / count) for index in range(count))
    return [(cos(angle) * radius, sin(angle) * radius) for angle in angles]
