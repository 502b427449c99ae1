"""An orthographic camera, and the rays that find what each of its pixels shows."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from assets.src.solids.model import Material, Part
from assets.src.solids.palette import RAMPS, Ramp
from assets.src.solids.shapes import Solid
from assets.src.solids.space import Array, Triple, rotation, unit, vector

FAR = 1e6
TOUCH, LEAST_STEP = 0.06, 0.25
TETRAHEDRON = np.array([[1, -1, -1], [-1, -1, 1], [-1, 1, -1], [1, 1, 1]], np.float32)


@dataclass(frozen=True)
class Camera:
    """`anchor` is the pixel of the world's origin. Yaw -90 shows a figure's face; pitch 90 looks straight down."""

    size: tuple[int, int]
    anchor: tuple[float, float]
    yaw: float = 0
    pitch: float = 14
    scale: float = 1
    light: Triple = (-0.35, 0.72, 0.6)  # towards the lamp: right, up and out of the screen

    floor: float | None = None  # nothing below this height is drawn

    @cached_property
    def view(self) -> Array:
        return rotation(x=self.pitch) @ rotation(y=self.yaw)

    def project(self, points: Array) -> Array:
        """The column, row and depth of points in the world, all in pixels."""
        return (points @ self.view.T) * np.float32(-self.scale) * vector((-1, 1, 1)) + vector((*self.anchor, 0))

    def unproject(self, pixels: Array) -> Array:
        return ((pixels - vector((*self.anchor, 0))) * vector((1, -1, -1)) / np.float32(self.scale)) @ self.view


class Surface:
    """What each pixel shows, before light: its part (-1 for none), ramp, depth, normal and grain."""

    def __init__(self, parts: list[Part], camera: Camera) -> None:
        shape = camera.size[::-1]
        self.camera = camera
        self.ramps: list[Ramp] = []
        self.part = np.full(shape, -1)
        self.ramp = np.zeros(shape, int)
        self.grain = np.zeros(shape, int)
        self.depth = np.full(shape, FAR, np.float32)
        self.normal = np.zeros((*shape, 3), np.float32)
        for index, part in enumerate(parts):
            self._draw(index, part)

    def number(self, material: Material) -> int:
        """A material's index in `ramps`."""
        ramp = RAMPS[material] if isinstance(material, str) else material
        if ramp not in self.ramps:
            self.ramps.append(ramp)
        return self.ramps.index(ramp)

    def _draw(self, index: int, part: Part) -> None:
        camera, place, solid = self.camera, part.place, part.solid
        corners = camera.project(place.outward(solid.corners()))
        left, top = np.maximum(np.floor(corners.min(0)[:2]), 0).astype(int)
        right, bottom = np.minimum(np.ceil(corners.max(0)[:2]), camera.size).astype(int)
        if left >= right or top >= bottom:
            return
        rows, columns = np.mgrid[top:bottom, left:right].reshape(2, -1)
        pixels = np.column_stack([columns + 0.5, rows + 0.5, np.zeros(len(rows))]).astype(np.float32)
        starts, ray = place.inward(camera.unproject(pixels)), -camera.view[2] @ place.axes
        zoom = camera.scale * place.size
        limit = self.depth[rows, columns]
        if camera.floor is not None:
            above = camera.unproject(pixels)[:, 1] - camera.floor
            limit = np.minimum(limit, above * camera.scale / camera.view[2, 1])
        hit, travel = _march(solid, starts, ray, limit / np.float32(zoom))
        if not len(hit):
            return
        where, points = (rows[hit], columns[hit]), starts[hit] + travel[:, None] * ray
        slopes = solid.distance((points[:, None] + TETRAHEDRON * np.float32(0.3 / zoom)).reshape(-1, 3))
        self.normal[where] = unit(slopes.reshape(-1, 4) @ TETRAHEDRON) @ (camera.view @ place.axes).T
        self.part[where], self.depth[where] = index, travel * zoom
        self.grain[where] = part.grain(points) if part.grain else 0
        ramps = np.full(len(hit), self.number(part.material))
        for material, region in part.patches:
            ramps[region.distance(points) < 0] = self.number(material)
        self.ramp[where] = ramps


def _march(solid: Solid, starts: Array, ray: Array, limit: Array) -> tuple[NDArray[np.intp], Array]:
    """Which rays meet the solid before `limit`, and how far along. They travel only inside its box."""
    safe = np.where(abs(ray) < 1e-6, np.float32(1e-6), ray)
    walls = (solid.low - TOUCH - starts) / safe, (solid.high + TOUCH - starts) / safe
    travel, limit = np.minimum(*walls).max(1), np.minimum(np.maximum(*walls).min(1), limit)
    met = np.zeros(len(starts), bool)
    flying = np.flatnonzero(travel < limit)
    while len(flying):
        gap = solid.distance(starts[flying] + travel[flying, None] * ray)
        touching = gap < TOUCH
        met[flying[touching]] = True
        travel[flying] += np.where(touching, gap, np.maximum(gap, LEAST_STEP))
        flying = flying[~touching & (travel[flying] < limit[flying])]
    return np.flatnonzero(met), travel[met]
