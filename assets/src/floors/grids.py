"""Arithmetic on whole pictures: noise, blur, distance and dithering. Patterns wrap round, so that they tile."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Grid = NDArray[Any]

TILE = 32
PERIOD = 8 * TILE
Y, X = np.mgrid[:PERIOD, :PERIOD]
BAYER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5) / 16


def repeated(pattern: Grid, shape: tuple[int, ...]) -> Grid:
    return np.asarray(pattern[np.arange(shape[0])[:, None] % len(pattern), np.arange(shape[1]) % pattern.shape[1]])


def enlarged(cells: Grid) -> Grid:
    """From a value for each cell to a value for each pixel."""
    return cells.repeat(TILE, 0).repeat(TILE, 1)


def shifted(grid: Grid, down: int = 0, right: int = 0) -> Grid:
    return np.roll(grid, (down, right), (0, 1))


def blurred(grid: Grid, reach: int, across: int | None = None) -> Grid:
    result: Grid = grid.astype(np.float32)
    for axis, radius in 2 * [(0, reach), (1, reach if across is None else across)]:
        result = sum((np.roll(result, step, axis) for step in range(1, 2 * radius + 1)), result) / (2 * radius + 1)
        result = np.roll(result, -radius, axis)
    return result


def noise(seed: int, reach: int, across: int | None = None) -> Grid:
    """Soft blotches about `reach` pixels in radius, with mean 0 and deviation 1."""
    field = blurred(np.random.default_rng(seed).random((PERIOD, PERIOD)), reach, across)
    return np.asarray((field - field.mean()) / field.std())


def grown(mask: Grid) -> Grid:
    """One step larger on every side. This alone does not wrap, or a room at a map's top would show at its bottom."""
    padded = np.pad(mask, 1)
    tall = padded[:-2] | padded[1:-1] | padded[2:]
    return np.asarray(tall[:, :-2] | tall[:, 1:-1] | tall[:, 2:])


def depth_inside(mask: Grid, most: int) -> Grid:
    """0 outside the mask, 1 on its edge, and so on inwards up to `most`."""
    depth, outside = np.zeros(mask.shape, int), ~mask
    for _ in range(most):
        depth += ~outside
        outside = grown(outside)
    return depth


def run_below(mask: Grid) -> Grid:
    """For each pixel of a mask, how many rows down the mask ends. It is endless where it meets the bottom."""
    run = np.where(mask, 10_000, 0)
    for row in range(len(mask) - 2, -1, -1):
        run[row] = (run[row + 1] + 1) * mask[row]
    return run


def dithered(field: Grid, steps: int, blend: float = 0.6) -> Grid:
    """A field cut into bands, `steps` to the unit, with a chequered seam that takes up `blend` of each."""
    threshold = 0.5 + (repeated(BAYER, field.shape) - 0.5) * blend
    return np.asarray(np.floor(field * steps + threshold) / steps)


def coloured(tones: Grid, colours: str) -> Grid:
    """Tones from 0 to 12 as colours, along a gradient given in hexadecimal from dark to light."""
    stops = np.array([list(bytes.fromhex(each)) for each in colours.split()])
    ramp = [np.interp(np.linspace(0, len(stops) - 1, 13), range(len(stops)), channel) for channel in stops.T]
    return np.asarray(np.stack(ramp, 1).round().astype(np.uint8)[np.clip(np.round(tones), 0, 12).astype(int)])
