"""Walls, arches and floors. A bond numbers each pixel by its stone; `dressed` turns that into tones."""

from dataclasses import dataclass

import numpy as np

from assets.src.arenas.canvas import FLOOR_DEPTH, HORIZON, ROWS_A_DEPTH, UP, Canvas
from assets.src.arenas.fields import Grid, X, Y, chance, noise, rough, shifted
from assets.src.solids.model import Material

# The floor is drawn in perspective: ACROSS and ALONG measure it in the pixels of the back wall.
NEARNESS: Grid = np.maximum(Y - HORIZON + 130, 20) / 130
ACROSS: Grid = (X - 320) / NEARNESS
ALONG: Grid = 420 - 420 / NEARNESS


def courses(x: Grid, y: Grid, length: float, height: float) -> Grid:
    """Rows of stones of uneven length."""
    row = np.floor(y / height)
    along = x / length + row * 0.5 + chance(row) * 0.35
    return np.asarray(row * 1000 + np.floor(along + (noise(along, row * 7) - 0.5) * 0.6))


def squares(x: Grid, y: Grid, length: float, height: float) -> Grid:
    return np.asarray(np.floor(y / height) * 1000 + np.floor(x / length))


def cobbles(x: Grid, y: Grid, size: float) -> Grid:
    """Each pixel belongs to the nearest of a scatter of points."""
    x, y = x / size, y / size
    stones, nearest = np.zeros(x.shape), np.full(x.shape, np.inf)
    for down, across in np.ndindex(3, 3):
        column, row = np.floor(x) + across - 1, np.floor(y) + down - 1
        gap = abs(column + chance(column, row, 1) - x) ** 3 + abs(row + 0.2 + chance(column, row, 2) * 0.6 - y) ** 3
        stones, nearest = np.where(gap < nearest, row * 1000 + column, stones), np.minimum(gap, nearest)
    return stones


def joints(stones: Grid) -> Grid:
    return np.asarray((stones != shifted(stones, -1, 0)) | (stones != shifted(stones, 0, -1)))


def dressed(stones: Grid, wear: float = 1, flat: float = 1) -> Grid:
    """Tones about 0: mortar, a lit upper edge, chips, stains and cracks. `flat` squashes them for a floor."""
    own, mortar = chance(stones, seed=3), joints(stones)
    mortar |= shifted(mortar, 0, -1) & shifted(mortar, -1, 0)
    mortar |= shifted(mortar, -1, 0) & (noise(X / 3, Y / 2, 4) > 1 - 0.2 * wear)
    stains = rough(X / 11 + own * 90, Y * flat / 8, 5)
    veins = noise(X / 15 + own * 50, Y * flat / 13 + noise(X / 3, Y / 3) * 0.3, 6) > 0.5
    cracks = joints(veins) & (chance(stones, seed=7) < 0.1 * wear)
    tone = np.round((own - 0.5) * 3) * 0.17 + ((stains > 0.64) * 0.14 - (stains < 0.36) * 0.17) * wear
    tone += (shifted(mortar, 1, 0) & (noise(X / 5, Y, 8) > 0.25)) * 0.42 - shifted(mortar, -1, 0) * 0.17
    tone -= (chance(X / 2, Y, 9) < 0.012 * wear) * 0.35 + cracks * 0.6
    return np.asarray(np.where(mortar, -0.95, tone))


def lay_floor(canvas: Canvas, material: Material, tone: Grid, back: float = -38) -> None:
    canvas.paint(back < FLOOR_DEPTH, material, tone, FLOOR_DEPTH, UP)


@dataclass(frozen=True)
class Arch:
    """An opening whose curve starts on row `spring`. It is round, or pointed if `point` is above 0."""

    x: float
    spring: float
    half_width: float
    point: float = 0

    @property
    def outside(self) -> Grid:
        """Pixels beyond the opening's edge; negative within it."""
        reach = np.hypot(abs(X - self.x) + self.point, np.maximum(self.spring - Y, 0))
        return np.asarray(reach - self.half_width - self.point)

    @property
    def opening(self) -> Grid:
        return self.outside < 0

    def frame(self, canvas: Canvas, material: Material, z: float, width: float = 10, tone: float = 2.3) -> None:
        """A ring of wedge stones, standing a little proud of a wall at depth `z`."""
        turn = np.arctan2(np.maximum(self.spring - Y, 0), abs(X - self.x) + self.point)
        run = turn * (self.half_width + self.point) - np.maximum(Y - self.spring, 0)
        stones = np.floor(run / 11) * 2 + (self.x < X)
        ring = (self.outside >= 0) & (self.outside < width) & (HORIZON + (z + 5) * ROWS_A_DEPTH > Y)
        canvas.paint(ring, material, tone + dressed(stones) + (self.outside < 1.5) * 0.4, z + 5)
