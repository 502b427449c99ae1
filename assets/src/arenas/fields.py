"""Numbers for every pixel of the screen: noise, dither and the masks of simple shapes."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageDraw

Grid = NDArray[Any]
Spot = tuple[float, float]

WIDTH, HEIGHT = 640, 360
Y: Grid = np.indices((HEIGHT, WIDTH), np.float32)[0]
X: Grid = np.indices((HEIGHT, WIDTH), np.float32)[1]
EVERYWHERE: Grid = np.ones((HEIGHT, WIDTH), bool)
BAYER: Grid = np.tile([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]], (HEIGHT // 4, WIDTH // 4))
DITHER: Grid = (BAYER + 0.5) / 16


def chance(a: ArrayLike, b: ArrayLike = 0, seed: int = 0) -> Grid:
    """A number from 0 to 1 for each pair of whole numbers, the same on every machine."""
    mixed = (np.floor(a).astype(np.int64) * 73856093 ^ np.floor(b).astype(np.int64) * 19349663) + seed * 83492791
    for _ in range(2):
        mixed = ((mixed ^ mixed >> 15) & 0x7FFFFFFF) * 0x2C1B3C6D
    return np.asarray((mixed >> 12 & 0xFFFF) / 0x10000)


def noise(x: Grid, y: Grid, seed: int = 0) -> Grid:
    """Smooth hills from 0 to 1, about one unit across."""
    across, down = (part * part * (3 - 2 * part) for part in (x % 1, y % 1))
    top, bottom = (chance(x, row, seed) * (1 - across) + chance(x + 1, row, seed) * across for row in (y, y + 1))
    return np.asarray(top * (1 - down) + bottom * down)


def rough(x: Grid, y: Grid, seed: int = 0) -> Grid:
    """Noise with finer noise on it."""
    return np.asarray(sum(noise(x * zoom, y * zoom, seed + zoom) / zoom for zoom in (1, 2, 4)) / 1.75)


def banded(values: Grid, softness: float = 0.5, dither: Grid = DITHER) -> Grid:
    """Round to whole numbers, dithering over the share `softness` of each band."""
    return np.asarray(np.floor(values + 0.5 + (dither - 0.5) * softness))


def shifted(grid: Grid, down: int, across: int) -> Grid:
    return np.roll(grid, (down, across), (0, 1))


def away(x: float, y: float, across: float = 1, down: float | None = None) -> Grid:
    """Distance from a point, which is 1 on the ellipse with these radii."""
    return np.asarray(np.hypot((X - x) / across, (Y - y) / (down or across)))


def pool(x: float, y: float, across: float, down: float | None = None) -> Grid:
    """1 at a point, fading smoothly to 0 on the ellipse with these radii."""
    return np.asarray(np.clip(1 - away(x, y, across, down) ** 2, 0, 1) ** 2)


def bearing(x: float, y: float) -> Grid:
    """Turns clockwise from twelve o'clock, from 0 to 1."""
    return np.asarray(np.arctan2(X - x, y - Y) / (2 * np.pi) % 1)


def block(left: float, top: float, right: float, bottom: float) -> Grid:
    return np.asarray((left <= X) & (right > X) & (top <= Y) & (bottom > Y))


def polygon(corners: Sequence[Spot]) -> Grid:
    image = Image.new("1", (WIDTH, HEIGHT))
    ImageDraw.Draw(image).polygon(corners, fill=1)
    return np.array(image)


def strokes(paths: Iterable[Sequence[Spot]], width: int = 1) -> Grid:
    image = Image.new("1", (WIDTH, HEIGHT))
    pen = ImageDraw.Draw(image)
    for path in paths:
        pen.line([(round(x), round(y)) for x, y in path], fill=1, width=width)
    return np.array(image)
