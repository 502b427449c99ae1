"""What fills the clockworks: pipes, gauges, boilers, pistons and their steam."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from assets.src.arenas.canvas import Canvas
from assets.src.arenas.fields import DITHER, X, Y, noise, pool
from assets.src.arenas.fittings import OLD_BRASS, OLD_COPPER
from assets.src.solids.model import Material, Part
from assets.src.solids.shapes import ball, box, disc, lathe, limb, ring, strand, union
from assets.src.solids.space import WORLD


def pipe(canvas: Canvas, route: Sequence[tuple[int, int]], radius: float, z: float, material: Material) -> None:
    """Level and upright runs between pixels of the screen, with flanges along each."""
    points = [np.array([x, -y, 0.0]) for x, y in route]
    parts = [Part(material, strand(points, [radius] * len(points)))]
    for start, end in pairwise(points):
        length = np.linalg.norm(end - start)
        flange = lathe([(radius + 2, -2), (radius + 2, 2)]).turned(z=90 * (start[1] == end[1]))
        for along in np.linspace(radius + 5, length - radius - 5, 2 + int(length // 70)):
            parts.append(Part(OLD_BRASS, flange.moved(*(start + (end - start) * along / length))))
    canvas.hang(parts, 0, 0, z, dim=0.2)


def gauge(radius: float, reading: float) -> list[Part]:
    needle = limb((0, 0, 2), (0, radius - 2.5, 2), 0.8).turned(z=reading)
    marks = union(*(ball((0, radius - 2.2, 1), 0.8).turned(z=turn) for turn in range(-120, 121, 40)))
    return [
        Part(OLD_BRASS, ring(radius, 1.6).moved(z=1)),
        Part("bone", disc(radius, 1)).painted("ink", marks),
        Part("red", needle),
    ]


def valve(radius: float) -> list[Part]:
    spokes = (limb((0, 0, 0), (radius, 0, 0), 0.9).turned(z=turn) for turn in range(20, 380, 72))
    return [Part("wine", union(ring(radius, 1.5), *spokes)), Part(OLD_BRASS, ball((0, 0, 1), 2))]


def boiler(radius: float, height: float) -> list[Part]:
    shell = lathe([(radius, 0), (radius, height)]) | ball((0, height, 0), (radius, radius * 0.6, radius))
    parts = [Part(OLD_COPPER, shell)]
    for y in (5, height / 2, height):
        rivets = (ball((0, y, radius + 1), 1.3).turned(y=turn) for turn in range(-75, 76, 15))
        parts += [Part("iron", lathe([(radius + 1, y - 3), (radius + 1, y + 3)])), Part(OLD_BRASS, union(*rivets))]
    return parts


def cylinder() -> list[Part]:
    fins = union(*(lathe([(13, y), (13, y + 2)]) for y in range(12, 32, 6)))
    return [
        Part("iron", box((0, 4, 0), (15, 4, 13), 1) | lathe([(10, 0), (10, 38)]) | fins),
        Part(OLD_BRASS, lathe([(13, 36), (13, 40), (6, 43), (6, 46)])),
    ]


def piston(phase: float) -> list[Part]:
    """A crank at the origin, whose rod drives a plunger below it."""
    x, y = 11 * np.sin(2 * np.pi * phase), 11 * np.cos(2 * np.pi * phase)
    head = y - np.sqrt(34**2 - x**2)
    holes = (disc(3, 4).moved(y=8).turned(z=turn) for turn in (90, 180, 270))
    wheel = (disc(14, 1.5) | ring(14, 1.8)) - union(*holes)
    return [
        Part(OLD_BRASS, wheel, WORLD.turned(z=-360 * phase)),
        Part("iron", limb((x, y, 5), (0, head, 5), 2.6, 1.9) | limb((0, head, 2), (0, -72, 2), 2.6)),
        Part(OLD_BRASS, box((0, head, 5), (7, 4, 4), 1) | ball((x, y, 7), 3.2)),
    ]


def steam(canvas: Canvas, x: float, y: float, drift: float, phase: float) -> None:
    """Puffs that leave a vent, swell and thin away."""
    thickness = np.zeros(X.shape)
    for puff in range(6):
        age = (phase + puff / 6) % 1
        wander = np.sin(puff * 2.4) * 5 * age
        thickness += pool(x + drift * age**0.7 + wander, y - 44 * age, 4 + 15 * age) * (1 - age) ** 1.2 * 1.5
    thickness *= 0.6 + 0.6 * noise(X / 4, Y / 4)
    canvas.shine(thickness > 0.12 + DITHER * 0.55, "cream", 0.7 + np.digitize(thickness, (0.55, 0.95)) * 0.5, 60)
