"""Trimmings that move with a pose: trailing hair and cloth, flames, and the smear of a blow."""

from collections.abc import Sequence
from math import atan2, cos, degrees, hypot, radians, sin, tau

import numpy as np

from assets.src.cast.pose import Pose
from assets.src.solids.model import Model, Part
from assets.src.solids.palette import RAMPS, Finish, Ramp
from assets.src.solids.shapes import Field, Solid, ball, blend, box, drape, limb, plate, strand
from assets.src.solids.space import Array, Place, Point, vector


def trail(start: Point, headings: Sequence[float], step: float, pose: Pose, sway: float = 9) -> list[Array]:
    """Points along something that hangs at these headings (180 is back, 270 down) until the wind takes it."""
    if pose.topple > 55:  # lying down, it spreads along the floor
        headings = [95 if headings[0] < 150 else 275] * len(headings)
    points = [vector(start)]
    for index, heading in enumerate(headings):
        blown = heading + (178 - heading) * pose.wind if pose.wind > 0 else heading - 45 * pose.wind
        angle = radians(blown + sway * (1 + abs(pose.wind)) * pose.wave(index * 0.17) * (0.4 + index * 0.35))
        points.append(points[-1] + vector((cos(angle), sin(angle), 0)) * step)
    return points


def cape(material: str, collar: Point, drop: float, width: float, pose: Pose, rags: float = 0.9) -> Part:
    swing = 0 if pose.topple > 45 else 17 + max(pose.wind * 55, -8) + 3 * pose.wave(0.2)
    cloth = drape((0, 0, 0), (-2, -drop, 0), width * 0.5, width, pose.phase * tau, rags).stretched(x=0.62)
    return Part(material, cloth, Place(vector(collar)).turned(z=-swing), grain=pleats((0, 0, 0), 9, drop))


def layer(low: float, high: float) -> Solid:
    """Everything between two heights: the region of a painted stripe."""
    return box((0, (low + high) / 2, 0), (200, (high - low) / 2, 200), 0)


def shag(coarseness: float) -> Field:
    """The grain of fur: short dark strokes that lie along the body."""

    def grain(p: Array) -> Array:
        x, y = p[:, 0] / coarseness, p[:, 1] / coarseness
        return np.where(np.sin(y * 2.1 - x * 0.9 + np.sin(x * 1.3) * 1.4) * np.sin(x * 0.8 + y * 0.5) > 0.72, -1, 0)

    return grain


def pleats(waist: Point, count: int, drop: float) -> Field:
    """The grain of a skirt: creases that fan out and widen as they fall."""
    x, y, z = vector(waist).tolist()

    def grain(p: Array) -> Array:
        around = np.arctan2(p[:, 2] - z, p[:, 0] - x)
        return np.where(np.sin(around * count + np.sin(around * 3)) > 1.05 - (y - p[:, 1]) / drop * 0.6, -1, 0)

    return grain


def burning(light: str) -> Ramp:
    """A glow without its white, so that a large fire keeps its colour."""
    outline, low, middle, high, _ = RAMPS[light].tones
    return Ramp((outline, low, low, middle, high), Finish.GLOW)


def flame(material: str, base: Point, radius: float, pose: Pose, height: float = 2.6) -> Part:
    """A flame, `height` radii tall, with a tongue each side."""
    x, y, z = vector(base).tolist()
    tongues = []
    for aside, tall, lag in ((0, 1, 0), (-0.6, 0.7, 0.35), (0.6, 0.58, 0.7)):
        top = radius * height * tall * (1 + 0.14 * pose.wave(lag + 0.25))
        drift = [radius * (aside * k + 0.3 * pose.wave(lag + k / 3) - pose.wind * k * k / 2) for k in (1, 1.6)]
        path = [(x + aside * radius / 2, y, z), (x + drift[0], y + top * 0.55, z), (x + drift[1], y + top, z)]
        tongues.append(strand(path, (radius * 0.75 * tall, radius * 0.5 * tall, 0.3)))

    def cooling(p: Array) -> Array:
        return np.where(
            p[:, 1] - y > radius * (height * 0.42 + 0.2 * np.sin(p[:, 0] * 5 / radius + pose.phase * tau)), -1, 0
        )

    return Part(burning(material), blend(radius * 0.25, ball(base, radius), *tongues), grain=cooling)


def motes(material: str, centre: Point, radius: float, pose: Pose, count: int = 5) -> Model:
    """Sparks that circle whatever is gathering power."""
    if pose.glow < 0.5:
        return []
    angles = [tau * (index + pose.phase) / count for index in range(count)]
    spots = [vector(centre) + vector((cos(a) * 0.82, sin(a), -cos(a) * 0.57)) * radius for a in angles]
    return [
        Part(material, ball(spot, 1.1 + 0.4 * sin(a)), outlined=False) for spot, a in zip(spots, angles, strict=True)
    ]


def smear(pivot: Point, tip: Point, sweep: float, width: float, material: str = "gleam") -> Model:
    """The crescent left by a `tip` that has swung `sweep` degrees downwards about `pivot`."""
    if abs(sweep) < 20:
        return []
    x, y, z = (vector(tip) - vector(pivot)).tolist()
    radius, end = hypot(x, y), degrees(atan2(y, x))
    width *= min(abs(sweep) / 110, 1)

    def edge(share: float, inset: float) -> tuple[float, float]:
        angle, out = radians(end + sweep * share), radius - inset * (1 - share) ** 1.3
        return out * cos(angle), out * sin(angle)

    def bands(p: Array) -> Array:
        return np.asarray(
            1 - np.digitize(radius - np.hypot(p[:, 0], p[:, 1]), (width * 0.25, width * 0.4, width * 0.62))
        )

    shares = [step / 12 for step in range(13)]
    crescent = plate([edge(share, -1) for share in shares] + [edge(share, width) for share in shares[-2::-1]], 0.2)
    return [Part(material, crescent, Place(vector(pivot)).moved(z=z - 1.5), grain=bands, outlined=False)]


def streaks(point: Point, length: float, spread: float, pose: Pose, material: str = "gleam") -> Model:
    """Speed lines behind a thrust or a charge."""
    if pose.smear < 20:
        return []
    x, y, z = vector(point).tolist()
    length *= pose.smear / 120
    lines = [((x - back * length, y + up * spread, z), back) for up, back in ((1, 0.25), (0, 0), (-1, 0.15))]
    return [
        Part(material, limb(at, (x - length * (1 + back), at[1], z), 1.2, 0.3), outlined=False) for at, back in lines
    ]
