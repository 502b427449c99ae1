"""A scene before it is lit: each pixel's colour, depth and facing.

Depth `z` grows towards the viewer. The back wall stands at 0, and meets the floor on row `HORIZON`.
"""

from collections.abc import Sequence
from copy import deepcopy

import numpy as np
from numpy.typing import ArrayLike

from assets.src.arenas.fields import HEIGHT, WIDTH, Grid, Y, banded, pool
from assets.src.solids.camera import Camera, Surface
from assets.src.solids.model import Material, Part
from assets.src.solids.palette import RAMPS, Finish
from assets.src.solids.space import Triple, unit, vector

HORIZON = 170
ROWS_A_DEPTH = 0.33
FLOOR_DEPTH: Grid = (Y - HORIZON) / ROWS_A_DEPTH
SKY = -2000.0
FRONT, UP = (0.0, 0.0, 1.0), (0.0, 1.0, 0.0)
SHADE_STEP = 0.84


def tint(material: Material, tone: ArrayLike) -> Grid:
    """Colours from a ramp, for tones that may lie between its five."""
    tones = np.array((RAMPS[material] if isinstance(material, str) else material).tones, float)
    return np.stack([np.interp(np.asarray(tone, float), range(len(tones)), channel) for channel in tones.T], -1)


def _at(values: ArrayLike, mask: Grid) -> Grid:
    return np.asarray(np.broadcast_to(values, mask.shape)[mask])


class Canvas:
    def __init__(self) -> None:
        self.colour: Grid = np.zeros((HEIGHT, WIDTH, 3), np.float32)
        self.normal: Grid = np.zeros((HEIGHT, WIDTH, 3), np.float32)
        self.z: Grid = np.full((HEIGHT, WIDTH), SKY, np.float32)
        self.glows: Grid = np.ones((HEIGHT, WIDTH), bool)

    def copy(self) -> "Canvas":
        return deepcopy(self)

    def paint(self, mask: Grid, material: Material, tone: ArrayLike, z: ArrayLike, facing: Triple = FRONT) -> None:
        """A flat surface, wherever nothing nearer hides it."""
        seen = mask & (self.z <= np.asarray(z, np.float32))
        self.stain(seen, material, tone)
        self.z[seen], self.normal[seen], self.glows[seen] = _at(z, seen), facing, False

    def stain(self, mask: Grid, material: Material, tone: ArrayLike) -> None:
        self.colour[mask] = tint(material, _at(tone, mask))

    def shine(self, mask: Grid, material: Material, tone: ArrayLike, z: ArrayLike) -> None:
        """Something that gives its own light and casts no shadow."""
        seen = mask & (self.z <= np.asarray(z, np.float32))
        self.stain(seen, material, tone)
        self.glows[seen] = True

    def shade(self, steps: Grid) -> None:
        self.colour *= np.where(self.glows, 1, SHADE_STEP ** banded(steps))[..., None]

    def floor(self) -> Grid:
        """Where bare floor shows."""
        return np.asarray(abs(self.z - FLOOR_DEPTH) < 0.01)

    def stand(self, parts: Sequence[Part], x: float, y: float, shadow: float = 0) -> None:
        """A model with its origin on the floor at this pixel, over a shadow of this radius."""
        if shadow:
            self.shade(pool(x, y + 1, shadow * 1.5, shadow * 0.55) * 6 * self.floor())
        self.hang(parts, x, y, (y - HORIZON) / ROWS_A_DEPTH, pitch=16)

    def hang(self, parts: Sequence[Part], x: float, y: float, z: float, pitch: float = 0, dim: float = 0) -> None:
        """A model with its origin at this pixel and depth, `dim` tones darker than its materials."""
        camera = Camera((WIDTH, HEIGHT), (x, y), pitch=pitch)
        surface = Surface(list(parts), camera)
        rows, columns = np.nonzero(surface.part >= 0)
        depth = z + camera.unproject(np.column_stack([columns, rows, surface.depth[rows, columns]]))[:, 2]
        seen = depth > self.z[rows, columns]
        where = rows[seen], columns[seen]
        normal, ramps = surface.normal[where], surface.ramp[where]
        lamp = unit(vector(camera.light))
        matte = np.round(np.interp(normal @ lamp, (-0.3, 0.6, 0.9, 1), (1.1, 2.1, 2.7, 3)) * 2) / 2
        metal = np.where(normal @ unit(lamp + vector(FRONT)) > 0.925, 3.6, matte - 0.5 * (matte < 2))
        for index, ramp in enumerate(surface.ramps):
            own = ramps == index
            tone = (metal if ramp.finish is Finish.METAL else matte)[own]
            pixels = where[0][own], where[1][own]
            self.colour[pixels] = tint(ramp, tone + surface.grain[pixels] / 2 - dim)
            self.glows[pixels] = ramp.finish is Finish.GLOW
        self.z[where], self.normal[where] = depth[seen], normal @ camera.view
