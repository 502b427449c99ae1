"""What lies in an ossuary: skulls, bones, candles, tombs and the bell."""

import numpy as np

from assets.src.solids.model import Material, Part
from assets.src.solids.palette import Finish, ramp
from assets.src.solids.shapes import ball, blend, box, lathe, limb, ring, union
from assets.src.solids.space import WORLD, Place

OLD_BONE = ramp("161826 484a54 848478 b4b298 dcd8b8")
BRONZE = ramp("10141e 30302e 6a5c3a b49450 fff0b0", Finish.METAL)


def skull(place: Place) -> list[Part]:
    """It rests on the place's origin and faces the viewer."""
    head = blend(1, ball((0, 6.5, 0), (5, 4.6, 4.5)), box((0, 2, 1.5), (2.9, 2, 2.4), 0.8))
    holes = union(*(ball((side * 2.2, 5.2, 4), (1.6, 1.6, 3)) for side in (-1, 1)), box((0, 3, 4), (0.6, 0.7, 2)))
    teeth = Part(OLD_BONE, head, place).grained(lambda p: -2 * ((p[:, 1] < 1.6) & (p[:, 0] % 2 < 1)))
    return [teeth.painted("ink", holes)]


def bone(place: Place, half: float = 7) -> list[Part]:
    knuckles = (ball((end * half, side, 0), 1.6) for end in (-1, 1) for side in (-1, 1))
    return [Part(OLD_BONE, union(limb((-half, 0, 0), (half, 0, 0), 1.1), *knuckles), place)]


def heap(spread: float, seed: int) -> list[Part]:
    """A mound of bones, with skulls lying on it."""
    dice, parts = np.random.default_rng(seed), []
    for index in range(int(spread * 1.5)):
        x, z = dice.uniform(-spread, spread), dice.uniform(-6, 8)
        height = (spread - abs(x)) * 0.6 * (8 - z) / 14
        place = WORLD.moved(x, height + 1, z)
        if index % 4:
            parts += bone(place.turned(y=dice.uniform(-50, 50), z=dice.uniform(-35, 35)))
        else:
            parts += skull(place.moved(z=4).turned(x=-12, y=dice.uniform(-25, 25), z=dice.uniform(-20, 20)))
    return parts


def candle(height: float) -> list[Part]:
    return [
        Part("cream", lathe([(3.2, 0), (1.8, 2), (1.8, height)]) | limb((1.4, height, 1), (1.6, height - 4, 1), 0.8))
    ]


def tomb(material: Material) -> list[Part]:
    """A chest of stone, with the effigy of a knight asleep on its lid."""
    panels = union(*(box((x, 11, 11), (7, 4.5, 2), 1.5) for x in (-20, 0, 20)))
    lid = box((0, 2, 0), (36, 2, 13), 1) | box((0, 21, 0), (36, 2.5, 13), 1.2)
    sleeper = blend(
        2,
        limb((-14, 26, 0), (22, 24, 0), 5.5, 3),
        limb((25, 25, 0), (27, 30, 0), 2),
        limb((-8, 30, 3), (-10, 34, 1), 1.8),
    )
    return [
        Part(material, box((0, 11, 0), (33, 10, 11)) - panels),
        Part(material, lid),
        Part(material, sleeper | ball((-24, 29, 0), 4.5) | box((-26, 24, 0), (6, 2, 7), 1.5)).grained(
            lambda p: np.ones(len(p))
        ),
    ]


def bell(swing: float, lag: float) -> list[Part]:
    """It hangs from the origin; the clapper swings by `lag`."""
    place = WORLD.turned(z=swing)
    profile = [(29, -60), (29, -57), (24, -51), (19.5, -40), (17, -26), (16, -18), (12, -12), (5, -9)]
    bands = union(
        *(ring(radius, 1.2).turned(x=90).moved(y=y) for radius, y in ((16, -20), (17, -26), (24, -51), (29, -58)))
    )

    def patina(points: np.ndarray) -> np.ndarray:
        turn = np.arctan2(points[:, 0], points[:, 2])
        return np.asarray(-1 * ((abs(points[:, 1] + 23) < 1.5) & (np.sin(turn * 17) > 0)))

    return [
        Part(BRONZE, lathe(profile), place).grained(patina),
        Part(BRONZE, bands, place),
        Part("wood", box((0, -1, 0), (20, 6, 7), 2), place),
        Part("iron", union(*(box((x, -3, 0), (1.6, 9, 8)) for x in (-9, 9)), ball((0, 0, 7), 2.5)), place),
        Part("iron", limb((0, -20, 0), (0, -62, 0), 1.6) | ball((0, -64, 0), 4.5), WORLD.turned(z=lag)),
    ]
