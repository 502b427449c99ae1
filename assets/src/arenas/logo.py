"""The logo, cast in brass with a clock for its second O, and the same clock as the window's icon."""

import numpy as np
from PIL import Image

from assets.src.arenas.canvas import tint
from assets.src.arenas.fields import HEIGHT, WIDTH, Grid, X, Y, away, banded, bearing, block, polygon, shifted
from assets.src.solids.model import Material

SIZE = (288, 72)
TOP, BASE, WAIST = 12, 52, 31
SIDES = ((0, 1), (0, -1), (1, 0), (-1, 0))


def stem(x: int) -> Grid:
    """Seven pixels wide from `x`, flaring into a serif at each end."""
    from_end = np.minimum(Y - TOP, BASE - 1 - Y)
    return np.asarray((from_end >= 0) & (abs(X - x - 3) <= np.interp(from_end, (1, 2, 3, 4), (7, 5, 4, 3))))


def arm(root: int, tip: int, top: bool) -> Grid:
    """A bar along the top or the foot of a letter, ending in a beak."""
    inwards, left = (Y - TOP if top else BASE - 1 - Y), (tip - X) * np.sign(tip - root)
    return np.asarray(
        (inwards >= 0) & (inwards < np.interp(left, (-1, 0, 1, 3, 7), (0, 12, 11, 7, 4))) & (left <= abs(tip - root))
    )


def crossbar(x: int) -> Grid:
    return block(x, WAIST - 1, x + 17, WAIST + 3) | polygon([(x + 12, WAIST), (x + 17, WAIST - 6), (x + 17, WAIST + 7)])


def bowl(x: float, top: int, bottom: int, reach: float) -> Grid:
    """An oval, thick at the sides and thin above and below."""
    middle, half = (top + bottom - 1) / 2, (bottom - top) / 2
    outer = abs((X - x) / reach) ** 2.3 + abs((Y - middle) / half) ** 2.3 < 1
    return np.asarray(outer & (away(x, middle, reach - 7.5, half - 3.6) >= 1))


def bow(x: int, bottom: int, reach: float) -> Grid:
    """The right half of a bowl, joined to the stem at `x`."""
    bars = block(x, TOP, x + 11, TOP + 4) | block(x, bottom - 4, x + 11, bottom)
    return np.asarray((bowl(x + 10, TOP, bottom, reach) & (x + 10 <= X)) | bars)


def lettering() -> Grid:
    leg = polygon([(83, 33), (90, 32), (100, 48), (104, 50), (104, 51), (93, 51)])
    letters = (
        stem(8) | arm(8, 32, True) | crossbar(8),
        bowl(51, TOP - 1, BASE + 1, 16.5),
        stem(74) | bow(74, WAIST + 4, 15.5) | leg,
        stem(111) | arm(111, 134, True) | arm(111, 135, False) | crossbar(111),
        stem(151) | arm(154, 139, True) | arm(154, 169, True),
        stem(224) | arm(224, 246, False),
        stem(254) | bow(254, BASE, 20),
    )
    return np.asarray(np.any(letters, 0))


def minute_hand() -> Grid:
    """A long clock hand that underlines the word."""
    half = np.interp(X, (20, 30, 232, 240, 244, 250, 276), (0, 1.6, 1.2, 1.2, 5, 4, 0))
    shaft = (abs(Y - 62) < half) & (away(246, 62, 3, 1.5) > 1)
    return np.asarray(shaft | ((away(18, 62) < 5) & (away(18, 62) > 2)))


def grown(mask: Grid) -> Grid:
    return np.asarray(mask | np.any([shifted(mask, *side) for side in SIDES], 0))


def fill(pixels: Grid, mask: Grid, material: Material, tone: Grid | float) -> None:
    pixels[mask, :3], pixels[mask, 3] = tint(material, np.broadcast_to(tone, mask.shape)[mask]), 255


def cast(pixels: Grid, mask: Grid, depth: int, sheen: Grid) -> None:
    """Brass with a bevelled face, standing `depth` pixels out of an inked shadow."""
    body = np.any([shifted(mask, down, 0) for down in range(depth + 1)], 0)
    fill(pixels, grown(body), "ink", 1)
    fill(pixels, body, "brass", 0.7)
    lit, shaded = ~shifted(mask, 1, 0) | ~shifted(mask, 0, 1), ~shifted(mask, -1, 0) | ~shifted(mask, 0, -1)
    chisel = ~shifted(mask, 0, 2) * 0.35 - ~shifted(mask, 0, -2) * 0.35
    fill(pixels, mask, "brass", np.select([lit, shaded], [np.minimum(sheen + 1, 4), 1.6], sheen + chisel))


def clock(pixels: Grid, x: float, y: float, radius: float, depth: int) -> None:
    out, turn = away(x, y), bearing(x, y)
    face = radius * 0.68
    cog = out < radius - radius * 0.13 * (np.cos(turn * 24 * np.pi) < 0)
    cast(pixels, cog & (out >= face), depth, banded((2.7 - (Y - y) / radius * 0.7) * 3) / 3)
    fill(
        pixels, out < face, "navy", np.where(out > face - 1.1, 0, banded((4 - away(x - 3, y - 4) / face * 1.9) * 2) / 2)
    )
    for hour in range(0, 12, 1 if radius > 20 else 3):
        angle = hour * np.pi / 6
        mark = away(round(x + np.sin(angle) * (face - 3)), round(y - np.cos(angle) * (face - 3)))
        fill(pixels, mark < (1.1 if hour % 3 == 0 and radius > 20 else 0.5), "ice", 2)
    hands = out < radius / 11
    for turns, length in ((0.0, 0.58), (0.86, 0.8)):
        side, along = out * np.sin((turn - turns) * 2 * np.pi), out * np.cos((turn - turns) * 2 * np.pi)
        hands |= (along > 0) & (
            abs(side) < np.interp(along / (face * length), (0, 0.6, 1, 1.01), (0.9, radius / 16, 0.5, 0))
        )
    fill(pixels, shifted(hands, 1, 1), "navy", 0.5)
    fill(pixels, hands, "brass", 4)


def logo() -> Image.Image:
    pixels = np.zeros((HEIGHT, WIDTH, 4), np.uint8)
    sheen = np.interp(Y + np.sin(X / 9), (TOP, WAIST + 1, WAIST + 3, BASE), (3.6, 2.8, 2.1, 2.9))
    cast(pixels, minute_hand(), 1, np.full(Y.shape, 2.5))
    cast(pixels, lettering(), 3, banded(sheen * 4) / 4)
    clock(pixels, 194, 31, 24.5, 3)
    return Image.fromarray(pixels).crop((0, 0, *SIZE))


def icon() -> Image.Image:
    pixels = np.zeros((HEIGHT, WIDTH, 4), np.uint8)
    clock(pixels, 16, 15, 14.6, 1)
    return Image.fromarray(pixels).crop((0, 0, 32, 32))
