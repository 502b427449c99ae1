"""What lies around the tower: the night sky, the hills and the sleeping town."""

import numpy as np

from assets.src.arenas.canvas import SKY, Canvas
from assets.src.arenas.fields import EVERYWHERE, Grid, X, Y, away, banded, block, chance, polygon, rough, shifted
from assets.src.solids.palette import ramp

NIGHT = ramp("080818 161840 2c3470 5468a8 a8bce8")
MOON = ramp("5468a8 8ca0d0 bccce8 e0e8f0 fcfcf0")
MOON_X, MOON_Y, MOON_RADIUS = 556, 76, 50
CLOUDS = (
    (600, 136, 90, 15),
    (372, 168, 86, 17),
    (420, 44, 54, 8),
    (40, 262, 130, 18),
    (250, 256, 130, 16),
    (590, 232, 120, 24),
)
STARS = ((34, 22), (118, 14), (214, 30), (322, 18), (366, 92), (18, 150), (338, 206), (628, 14), (410, 112))


def glow() -> Grid:
    """The tone of the clear sky."""
    return np.asarray(0.3 + (Y / 290) ** 2 * 1.35 + 2.9 * np.exp(-away(MOON_X, MOON_Y) / 105))


def cloud(canvas: Canvas, x: int, y: int, half_width: int, height: int) -> None:
    """Rows of puffs on a flat base, each with a moonlit rim."""
    dice = np.random.default_rng(x)
    fray = (rough(X / 7, Y / 4, x) - 0.5) * 0.5
    for row in range(3):
        mask = away(x, y + row * 3, half_width * 1.25, 3) + fray < 1
        for side in dice.uniform(-1, 1, 11):
            size = height * (1.15 - abs(side)) * (1 - row * 0.27) * dice.uniform(0.6, 1.1) + 2
            mask |= (away(x + side * half_width, y + row * 3 - size * 0.3, size * 1.7, size) + fray < 1) & (
                y + row * 3 + 2 > Y
            )
        lining = ~shifted(mask, 1, -1) * 0.22 + ~shifted(mask, 3, -2) * 0.2 + ~shifted(mask, 7, -3) * 0.12
        canvas.shine(
            mask, NIGHT, banded((glow() * (0.9 - row * 0.07) + lining * (0.5 + glow() * 0.6) + 0.15) * 6) / 6, SKY
        )


def sky(canvas: Canvas) -> None:
    canvas.shine(EVERYWHERE, NIGHT, banded(glow() * 6, 0.8) / 6, SKY)
    canvas.shine((chance(X, Y, 1) < 0.0022) & (glow() < 1.5), NIGHT, 2 + chance(X, Y, 2) ** 3 * 2, SKY)
    seas = np.digitize(rough(X / 20, Y / 17, 6), (0.52, 0.62))
    tone = 3.6 - seas * 0.6 - banded(np.clip(away(MOON_X + 10, MOON_Y - 8) - 48, 0, 20) / 7) * 0.6
    for x, y, radius in ((580, 62, 6), (566, 44, 4), (590, 92, 4), (568, 104, 7), (594, 74, 2)):
        tone = tone - (away(x, y, radius) < 1) * np.where(away(x - 1, y + 1, radius) < 1, 0.5, 1.1)
    canvas.shine(away(MOON_X, MOON_Y) < MOON_RADIUS, MOON, tone, SKY)
    for bank in CLOUDS:
        cloud(canvas, *bank)


def hills(canvas: Canvas) -> None:
    for base, height, tone, pines in ((290, 44, 1.2, 0), (306, 36, 0.9, 5), (336, 30, 0.55, 9)):
        ridge = base - rough(X / 90, X * 0, base) * height
        ridge -= pines * (1 - abs(X % 7 - 3) / 3.5) * (0.3 + chance(X / 7, base))
        land = ridge < Y
        haze = np.clip((Y - base + 14) / 70, 0, 0.35) + X / 2400 + (not pines) * ~shifted(land, 1, -1) * 0.4
        canvas.shine(land, NIGHT, banded((tone + haze) * 6, 0.8) / 6, SKY)


def street(canvas: Canvas, left: int, base: int, size: int, tone: float, z: float) -> None:
    """A row of gabled houses that climbs towards the tower, with a few people still awake."""
    dice, x = np.random.default_rng(base), left
    while x < 640:
        width = size + int(dice.integers(size // 2)) * 2
        eaves = int(base - size * dice.uniform(0.7, 1.4) - 16 * np.exp(-(((x - 480) / 120) ** 2)))
        middle, peak = x + width // 2, eaves - int(width * dice.uniform(0.5, 0.8))
        roof = polygon([(x - 2, eaves), (middle, peak), (x + width + 1, eaves)])
        house = roof | block(x, eaves, x + width, 360) | block(x + 3, peak + 2, x + 3 + size // 5, eaves)
        slates = roof & (middle < X) & ~shifted(roof, 4, -1)
        canvas.shine(house, NIGHT, tone + slates * 0.35 + (~shifted(house, 1, -1) & (eaves >= Y)) * 0.8, z)
        for across, down in np.ndindex(2, 3):
            if dice.random() < 0.1 + 0.3 * (x > 350):
                corner = middle - size // 4 - 1 + across * (size // 2), eaves + 2 + down * (size // 2)
                pane = block(*corner, corner[0] + 1 + size // 10, corner[1] + 2 + size // 8)
                canvas.shine(pane, "brass", dice.uniform(1.8, 3.2), z)
        x += width + int(dice.integers(-2, 4))


def twinkle(canvas: Canvas, phase: float) -> None:
    for index, (x, y) in enumerate(STARS):
        reach = 1.2 + 1.3 * np.sin(2 * np.pi * (phase + index * 0.37))
        out = abs(X - x) + abs(Y - y)
        canvas.shine(((x == X) | (y == Y)) & (out <= max(reach, 0)), NIGHT, 4 - out * 0.7, SKY)
