"""Points and places. Figures face +x, y is up, +z is towards the viewer, and a unit is about a pixel."""

from dataclasses import dataclass, field
from math import cos, radians, sin
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.floating[Any]]
Triple = tuple[float, float, float]
Point = Triple | Array


def vector(point: Point) -> Array:
    return np.asarray(point, np.float32)


def length(vectors: Array) -> Array:
    lengths: Array = np.sqrt(np.einsum("...i,...i", vectors, vectors))
    return lengths


def unit(vectors: Array) -> Array:
    return vectors / (length(vectors)[..., None] + np.float32(1e-9))


def rotation(x: float = 0, y: float = 0, z: float = 0) -> Array:
    """Turn anticlockwise by degrees about x, then z, then y."""
    (cx, sx), (cy, sy), (cz, sz) = ((cos(radians(angle)), sin(radians(angle))) for angle in (x, y, z))
    roll = np.array([[1, 0, 0], [0, cx, -sx], [0, sx, cx]], np.float32)
    swivel = np.array([[cy, 0, sy], [0, 1, 0], [-sy, 0, cy]], np.float32)
    tip = np.array([[cz, -sz, 0], [sz, cz, 0], [0, 0, 1]], np.float32)
    return swivel @ tip @ roll


@dataclass(frozen=True)
class Place:
    """A position with its own axes and size, such as a bone of a skeleton."""

    origin: Array = field(default_factory=lambda: np.zeros(3, np.float32))
    axes: Array = field(default_factory=rotation)
    size: float = 1

    def at(self, x: float = 0, y: float = 0, z: float = 0) -> Array:
        """Where a point of this place lies in the world."""
        return self.outward(vector((x, y, z)))

    def outward(self, points: Array) -> Array:
        return self.origin + points @ self.axes.T * np.float32(self.size)

    def inward(self, points: Array) -> Array:
        return (points - self.origin) @ self.axes / np.float32(self.size)

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> "Place":
        return Place(self.at(x, y, z), self.axes, self.size)

    def turned(self, x: float = 0, y: float = 0, z: float = 0) -> "Place":
        return Place(self.origin, self.axes @ rotation(x, y, z), self.size)

    def scaled(self, factor: float) -> "Place":
        return Place(self.origin, self.axes, self.size * factor)

    def holding(self, inner: "Place") -> "Place":
        """Where `inner` ends up if this place is its world."""
        return Place(self.outward(inner.origin), self.axes @ inner.axes, self.size * inner.size)


WORLD = Place()
