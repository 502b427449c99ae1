"""Bake light into a canvas: lamps, shadows, inked edges and haze, each rounded to a few dithered bands."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PIL import ImageColor

from assets.src.arenas.canvas import HORIZON, ROWS_A_DEPTH, SHADE_STEP, Canvas
from assets.src.arenas.fields import DITHER, HEIGHT, WIDTH, Grid, X, Y, banded, pool, shifted

Window = tuple[slice, slice]
Wash = tuple[str, Grid]  # a colour, and how much of it each pixel gets
WHOLE: Window = (slice(0, HEIGHT), slice(0, WIDTH))
SHADOW_REACH = 10
LIGHT_BANDS, HAZE_BANDS = 7, 22
INK = np.array([7, 6, 16])


@dataclass(frozen=True)
class Lamp:
    x: float
    y: float
    z: float
    colour: str
    reach: float
    power: float


@dataclass(frozen=True)
class Lighting:
    """`washes` fall on surfaces from no one point. `hazes` hang in the air and add their own colour."""

    ambient: str
    lamps: Sequence[Lamp]
    washes: Sequence[Wash]
    hazes: Sequence[Wash]


def rgb(colour: str) -> Grid:
    return np.array(ImageColor.getrgb(colour), np.float32)


def _lamplight(canvas: Canvas, lamp: Lamp, window: Window) -> Grid:
    x, y, z = X[window], Y[window], canvas.z[window]
    across, down, out = lamp.x - x, lamp.y - y, lamp.z - z
    towards = np.stack([across, out * ROWS_A_DEPTH - down, out * 0.7], -1)
    distance = np.linalg.norm(towards, axis=-1) + 1e-3
    facing = np.clip((towards * canvas.normal[window]).sum(-1) / distance * 0.65 + 0.45, 0, 1)
    hidden = np.zeros(z.shape, bool)
    span = np.hypot(across, down) + 1e-3
    for reach in range(2, SHADOW_REACH, 2):
        share = np.minimum(reach / span, 1)
        rows = np.clip(y + down * share + 0.5, 0, HEIGHT - 1).astype(int)
        columns = np.clip(x + across * share + 0.5, 0, WIDTH - 1).astype(int)
        lead = canvas.z[rows, columns] - z - out * share
        hidden |= (lead > 2.5) & (lead < 30) & (span > 2 * SHADOW_REACH)
    return np.asarray(lamp.power * np.clip(1 - distance / lamp.reach, 0, 1) ** 2 * facing * np.where(hidden, 0.35, 1))


def _relief(canvas: Canvas) -> Grid:
    """Steps of shade from depth alone: dark corners, ink behind every edge and a bright lip on top of it."""
    z = canvas.z
    corners = np.zeros(z.shape, np.float32)
    for down, across in ((0, 3), (3, 0), (0, 7), (6, 0), (4, 4), (4, -4)):
        corners += np.clip((shifted(z, down, across) + shifted(z, -down, -across) - 2 * z) / 10, 0, 1)
    nearest = np.maximum.reduce([shifted(z, *side) for side in ((0, 1), (0, -1), (1, 0), (-1, 0))])
    lip = (z - shifted(z, 1, 0) > 4.5) | (z - shifted(z, 0, 1) > 4.5)
    return np.asarray(np.where(nearest - z > 4.5, 4, np.round(corners * 0.42) - lip) * (Y > 6) * (Y < HEIGHT - 7))


def _by_colour(washes: Sequence[Wash]) -> dict[str, Grid]:
    totals: dict[str, Grid] = defaultdict(lambda: np.zeros(()))
    for colour, amount in washes:
        totals[colour] = totals[colour] + amount
    return totals


def bake(canvas: Canvas, lighting: Lighting, window: Window = WHOLE) -> Grid:
    """The finished RGB pixels of a window."""
    dither = DITHER[window]
    falling = [(lamp.colour, _lamplight(canvas, lamp, window)) for lamp in lighting.lamps]
    falling += [(colour, amount[window]) for colour, amount in lighting.washes]
    light = rgb(lighting.ambient)
    for colour, amount in _by_colour(falling).items():
        bands = banded((np.sqrt(amount + 0.06) - 0.06**0.5) * LIGHT_BANDS, 0.55, dither)
        light = light + rgb(colour) * ((bands / LIGHT_BANDS + 0.06**0.5) ** 2 - 0.06)[..., None]
    lit = INK + canvas.colour[window] * light / 255 * SHADE_STEP ** _relief(canvas)[window][..., None]
    pixels = np.where(canvas.glows[window][..., None], canvas.colour[window], lit)
    for colour, amount in _by_colour(lighting.hazes).items():
        haze = rgb(colour) * (banded(amount[window] * HAZE_BANDS, 0.8, dither) / HAZE_BANDS)[..., None]
        pixels = pixels + haze * (1 - pixels / 255)
    return np.asarray(np.clip(pixels, 0, 255).astype(np.uint8) & 0xFC)


def gloom(canvas: Canvas) -> None:
    """Darken a room's edges, to lead the eye to the middle of the floor, and the wall behind the text crawl."""
    sides = np.clip(abs(X - WIDTH / 2) / 320 - 0.72, 0, 1) * 6
    crawl = np.clip(pool(150, 106, 200, 74) * 2.4, 0, 1.4)
    canvas.shade(sides + crawl + np.clip(1 - Y / 50, 0, 1) * 2 + np.clip((Y - HORIZON - 100) / 28, 0, 3))
