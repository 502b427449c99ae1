"""What is kept in a cellar: barrels, crates, sacks and bottles."""

import numpy as np

from assets.src.arenas.fields import Grid, chance
from assets.src.solids.model import Part
from assets.src.solids.palette import ramp
from assets.src.solids.shapes import ball, blend, box, lathe, limb, ring, union
from assets.src.solids.space import WORLD

OAK = ramp("1a1018 3a2626 624432 8c6844 b8925c")
SACKING = ramp("201820 4a3c38 7c6a54 a89470 cfbc90")


def _boards(across: Grid, width: float) -> Grid:
    return np.asarray(np.round(chance(across / width) * 1.6 - 0.8) - 2 * (across % width < 1))


def barrel(radius: float, height: float, lying: bool = False) -> list[Part]:
    """Upright on the origin, or lying on it with its head to the viewer."""
    place = WORLD.moved(y=radius, z=-height / 2).turned(x=90) if lying else WORLD

    def girth(share: float) -> float:
        return float(radius * (0.82 + 0.18 * np.sin(share * np.pi)))

    def staves(points: Grid) -> Grid:
        head = np.hypot(points[:, 0], points[:, 2]) < girth(0) - 2
        around = np.arctan2(points[:, 0], points[:, 2]) * radius
        return np.where(head, _boards(points[:, 0] + 2, 3 + radius / 6), _boards(around, 5))

    body = lathe([(girth(step / 6), height * step / 6) for step in range(7)])
    hollow = lathe([(girth(0) - 2, height - 3), (girth(0) - 2, height + 3)])
    hoops = union(*(ring(girth(at), 1.1).turned(x=90).moved(y=height * at) for at in (0.08, 0.3, 0.7, 0.92)))
    parts = [Part(OAK, body - hollow, place).grained(staves), Part("iron", hoops, place)]
    if lying:
        tap = limb((0, height, radius * 0.4), (0, height + 3, radius * 0.4 + 2), 1 + radius / 30)
        parts.append(Part("iron", tap, place))
    return parts


def crate(half: float, turn: float) -> list[Part]:
    place = WORLD.turned(y=turn).moved(y=half)
    gaps = (box((0, 0, 0), np.where(np.arange(3) == axis, half + 2, half - 3)) for axis in range(3))
    brace = box((0, 0, 0), (half * 1.25, 1.6, half - 0.3)).turned(z=45)
    return [
        Part(OAK, box((0, 0, 0), (half - 1.5,) * 3), place).grained(lambda p: _boards(p[:, 1], 5) - 1),
        Part(OAK, (box((0, 0, 0), (half,) * 3) - union(*gaps)) | brace, place).grained(lambda p: np.ones(len(p))),
    ]


def sack(lean: float) -> list[Part]:
    cloth = blend(4, ball((0, 7, 0), (10, 8, 8)), ball((lean / 2, 13, 0), 6.5))
    neck = lathe([(2, 18), (4.5, 24)]).moved(x=lean)
    return [Part(SACKING, cloth | neck), Part(OAK, ball((lean, 19.5, 0), (3.6, 1.2, 3.6)))]


def bottle() -> list[Part]:
    return [Part("verdigris", lathe([(2.6, 0), (2.6, 6), (1, 8), (1, 11)]))]
