"""Solids: each knows how far any point is from its surface, and a box that it fits in."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise, product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from assets.src.solids.space import WORLD, Array, Place, Point, length, vector

Field = Callable[[Array], NDArray[Any]]
CORNERS = np.array(list(product((0, 1), repeat=3)), np.float32)


@dataclass(frozen=True)
class Solid:
    """`a | b` is both solids, `a & b` what they share, and `a - b` is `a` with `b` cut away."""

    distance: Field
    low: Array
    high: Array

    def corners(self) -> Array:
        return self.low + CORNERS * (self.high - self.low)

    def placed(self, place: Place) -> "Solid":
        corners = place.outward(self.corners())
        return Solid(lambda p: self.distance(place.inward(p)) * place.size, corners.min(0), corners.max(0))

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> "Solid":
        offset = vector((x, y, z))
        return Solid(lambda p: self.distance(p - offset), self.low + offset, self.high + offset)

    def turned(self, x: float = 0, y: float = 0, z: float = 0) -> "Solid":
        return self.placed(WORLD.turned(x, y, z))

    def stretched(self, x: float = 1, y: float = 1, z: float = 1) -> "Solid":
        by = vector((x, y, z))
        return Solid(lambda p: self.distance(p / by) * min(x, y, z), self.low * by, self.high * by)

    def grown(self, by: float) -> "Solid":
        return Solid(lambda p: self.distance(p) - by, self.low - np.float32(by), self.high + np.float32(by))

    def paired(self) -> "Solid":
        """This solid, which lies at positive z, with its mirror image."""
        low = vector((self.low[0], self.low[1], -self.high[2]))
        return Solid(lambda p: self.distance(np.column_stack([p[:, :2], abs(p[:, 2])])), low, self.high)

    def __or__(self, other: "Solid") -> "Solid":
        return union(self, other)

    def __and__(self, other: "Solid") -> "Solid":
        low, high = np.maximum(self.low, other.low), np.minimum(self.high, other.high)
        return Solid(lambda p: np.maximum(self.distance(p), other.distance(p)), low, high)

    def __sub__(self, other: "Solid") -> "Solid":
        return Solid(lambda p: np.maximum(self.distance(p), -other.distance(p)), self.low, self.high)


def union(*solids: Solid) -> Solid:
    low, high = np.min([solid.low for solid in solids], 0), np.max([solid.high for solid in solids], 0)
    return Solid(lambda p: np.minimum.reduce([solid.distance(p) for solid in solids]), low, high)


def blend(softness: float, *solids: Solid) -> Solid:
    """Solids melted together, with creases filled to about `softness`."""

    def distance(p: Array) -> NDArray[Any]:
        nearest = solids[0].distance(p)
        for solid in solids[1:]:
            gap = solid.distance(p)
            fill = np.maximum(softness - abs(nearest - gap), 0)
            nearest = np.minimum(nearest, gap) - fill * fill / (4 * softness)
        return nearest

    bounds = union(*solids).grown(softness / 3)
    return Solid(distance, bounds.low, bounds.high)


def ball(centre: Point, radii: float | Point) -> Solid:
    middle, reach = vector(centre), np.broadcast_to(np.asarray(radii, np.float32), 3)
    least = reach.min()
    return Solid(lambda p: (length((p - middle) / reach) - 1) * least, middle - reach, middle + reach)


def box(centre: Point, half: Point, rounding: float = 0.3) -> Solid:
    middle, reach = vector(centre), vector(half)

    def distance(p: Array) -> NDArray[Any]:
        beyond = abs(p - middle) - reach + np.float32(rounding)
        return np.asarray(length(np.maximum(beyond, 0)) + np.minimum(beyond.max(1), 0) - rounding)

    return Solid(distance, middle - reach, middle + reach)


def limb(start: Point, end: Point, radius: float, end_radius: float | None = None) -> Solid:
    """A rod with round ends, which tapers if it has an `end_radius`."""
    a, b, last = vector(start), vector(end), radius if end_radius is None else end_radius
    span = b - a
    measure = span / (span @ span + np.float32(1e-6))

    def distance(p: Array) -> NDArray[Any]:
        offset = p - a
        along = np.minimum(np.maximum(offset @ measure, 0), 1)
        return np.asarray((length(offset - along[:, None] * span) - radius - (last - radius) * along) * 0.9)

    return Solid(distance, np.minimum(a - radius, b - last), np.maximum(a + radius, b + last))


def strand(points: Sequence[Point], radii: Sequence[float]) -> Solid:
    """Limbs joined end to end: a tail, a horn, a lock of hair."""
    return union(*(limb(a, b, ra, rb) for (a, ra), (b, rb) in pairwise(zip(points, radii, strict=True))))


def _outline(corners: Sequence[tuple[float, float]]) -> Field:
    """Distance in the plane from a polygon, negative inside it."""
    starts = np.array(corners, np.float32)
    edges = np.roll(starts, -1, 0) - starts
    (ex, ey), squares = edges.T, (edges * edges).sum(1) + 1e-9

    def distance(p: Array) -> NDArray[Any]:
        x, y = p[:, :1] - starts[:, 0], p[:, 1:2] - starts[:, 1]
        along = np.minimum(np.maximum((x * ex + y * ey) / squares, 0), 1)
        gap = np.sqrt(((x - along * ex) ** 2 + (y - along * ey) ** 2).min(1))
        crossings = (((y >= 0) != (y >= ey)) & ((ex * y > ey * x) == (ey > 0))).sum(1)
        return np.asarray(np.where(crossings % 2, -gap, gap))

    return distance


def plate(corners: Sequence[tuple[float, float]], half_depth: float, bevel: float = 0) -> Solid:
    """A polygon in the xy plane, given depth. Its faces slope to a sharp edge over the width `bevel`."""
    outline = _outline(corners)

    def distance(p: Array) -> NDArray[Any]:
        gap = outline(p)
        depth = half_depth * np.clip(0.25 - gap / bevel, 0.25, 1) if bevel else half_depth
        return np.asarray(np.maximum(gap, (abs(p[:, 2]) - depth) * 0.8))

    xs, ys = zip(*corners, strict=True)
    return Solid(distance, vector((min(xs), min(ys), -half_depth)), vector((max(xs), max(ys), half_depth)))


def lathe(profile: Sequence[tuple[float, float]]) -> Solid:
    """A profile of (radius, y) pairs, in order of height, spun about y: a column, a bell, a hat."""
    outline = _outline([*profile, *((-radius, y) for radius, y in reversed(profile))])
    radii, ys = zip(*profile, strict=True)
    low, high = vector((-max(radii), min(ys), -max(radii))), vector((max(radii), max(ys), max(radii)))
    return Solid(lambda p: outline(np.column_stack([np.hypot(p[:, 0], p[:, 2]), p[:, 1]])), low, high)


def disc(radius: float, half_depth: float) -> Solid:
    """A cylinder about z."""
    reach = vector((radius, radius, half_depth))
    return Solid(lambda p: np.maximum(length(p[:, :2]) - radius, abs(p[:, 2]) - half_depth), -reach, reach)


def ring(radius: float, thickness: float) -> Solid:
    """A torus about z."""
    reach = vector((radius + thickness, radius + thickness, thickness))
    return Solid(lambda p: np.hypot(length(p[:, :2]) - radius, p[:, 2]) - thickness, -reach, reach)


def gear(radius: float, half_depth: float, teeth: int, tooth: float = 1, spokes: int = 0) -> Solid:
    """A cog about z, whose teeth stand `tooth` above and below its radius. With `spokes` it is open."""

    def distance(p: Array) -> NDArray[Any]:
        angle, out = np.arctan2(p[:, 1], p[:, 0]), length(p[:, :2])
        gap = (out - radius - tooth * np.clip(np.cos(angle * teeth) * 3, -1, 1)) * 0.6
        if spokes:
            off_spoke = abs(np.sin(angle * spokes / 2)) * out * 2 / spokes - radius * 0.09
            gap = np.maximum(gap, np.minimum(off_spoke, np.minimum(radius * 0.8 - tooth - out, out - radius * 0.22)))
        return np.asarray(np.maximum(gap, abs(p[:, 2]) - half_depth))

    reach = vector((radius + tooth, radius + tooth, half_depth))
    return Solid(distance, -reach, reach)


def drape(top: Point, hem: Point, radius: float, hem_radius: float, ripple: float = 0, rags: float = 0.6) -> Solid:
    """Hanging cloth whose folds travel with the phase `ripple`, and whose hem is torn `rags` deep."""
    a, b = vector(top), vector(hem)
    drop = max(float(a[1] - b[1]), 1)

    def distance(p: Array) -> NDArray[Any]:
        down = np.clip((a[1] - p[:, 1]) / drop, 0, 1)
        offset = p - a - (down**1.5)[:, None] * (b - a)
        fold = np.sin(np.arctan2(offset[:, 2], offset[:, 0]) * 7 + ripple)
        side = np.hypot(offset[:, 0], offset[:, 2]) - radius - (hem_radius * (1 + fold * 0.09) - radius) * down
        return np.asarray(np.maximum(side, np.maximum(p[:, 1] - a[1], b[1] - fold * rags - p[:, 1])) * 0.6)

    reach = vector((max(radius, hem_radius * 1.1), rags, max(radius, hem_radius * 1.1)))
    return Solid(distance, np.minimum(a, b) - reach, np.maximum(a, b) + reach)
