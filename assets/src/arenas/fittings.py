"""Models that furnish more than one place: columns, chains, lamps and cogs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from assets.src.arenas.canvas import Canvas
from assets.src.arenas.fields import Grid, chance
from assets.src.solids.model import Material, Part
from assets.src.solids.palette import Finish, ramp
from assets.src.solids.shapes import ball, box, disc, gear, lathe, limb, ring, strand, union
from assets.src.solids.space import WORLD, Place

# Duller than the metals that fighters wear.
OLD_BRASS = ramp("1c1220 45302e 7a5a3c b48e50 eed890", Finish.METAL)
OLD_COPPER = ramp("1c1020 3f2430 704038 a6684c e0a878", Finish.METAL)
TOOTH_PITCH = 14
TEETH_A_SPOKE = 3


def carried(parts: Sequence[Part], place: Place) -> list[Part]:
    return [replace(part, place=place.holding(part.place)) for part in parts]


def column(material: Material, height: float, radius: float = 10) -> list[Part]:
    def drums(points: Grid) -> Grid:
        flutes = np.cos(np.arctan2(points[:, 0], points[:, 2]) * 11) < -0.55
        return np.asarray(np.round(chance(points[:, 1] / 22) - 0.3) - 2 * (points[:, 1] % 22 < 1.1) - flutes)

    foot = [(radius + 4, 14), (radius + 4, 17), (radius + 1, 19), (radius + 2.5, 22), (radius, 24)]
    head = [(radius, height - 12), (radius + 2, height - 10), (radius + 0.5, height - 8), (radius + 5, height - 2)]
    return [
        Part(material, box((0, 7, 0), (radius + 5, 7, radius + 5), 1.5)),
        Part(material, lathe(foot) | lathe(head)),
        Part(material, lathe([(radius, 20), (radius, height)])).grained(drums),
        Part(material, box((0, height, 0), (radius + 6, 3, radius + 6), 1)),
    ]


def chain(length: float, material: Material = "iron") -> list[Part]:
    """It hangs down from the origin."""
    link = ring(2.1, 0.95).stretched(y=1.5)
    return [Part(material, link, WORLD.moved(y=-drop).turned(y=drop * 18)) for drop in range(0, int(length), 5)]


def brazier(height: float, material: Material = OLD_BRASS) -> list[Part]:
    bowl = lathe([(2, height - 8), (7, height - 5), (9, height - 1), (10, height)])
    leg = strand([(7, 0, 0), (5, 4, 0), (1.5, height * 0.45, 0), (4, height - 6, 0)], [1.4, 1.1, 1.1, 1.1])
    return [Part(material, bowl), *(Part("iron", leg, WORLD.turned(y=turn)) for turn in (30, 150, 270))]


def sconce() -> list[Part]:
    """A torch in a wall bracket, with its flame's foot at the origin."""
    return [
        Part("iron", lathe([(1.5, -7), (4, -4), (5, 0)]) | box((0, -13, -7), (3, 6, 1))),
        Part("wood", limb((0, -5, 0), (0, -20, -2), 1.8, 1.2)),
        Part("iron", limb((-2, -13, 0), (2, -13, 0), 1.4)),
    ]


def lantern() -> list[Part]:
    """An open cage, with its flame's foot at the origin."""
    bars = union(*(limb((side * 4, 0, 0), (side * 5.5, 12, 0), 0.9) for side in (-1, 1)))
    return [Part("iron", bars | lathe([(1, -4), (5.5, -1), (5.5, 0)]) | lathe([(7.5, 12), (3, 16), (1, 19)]))]


def spare_cog(radius: int) -> list[Part]:
    """A wheel left lying on the floor."""
    return [Part(OLD_BRASS, gear(radius, 1.4, 9, 2.6) - disc(radius * 0.4, 3), WORLD.moved(y=3).turned(x=-78))]


@dataclass(frozen=True)
class Cog:
    """A wheel with a spoke for every third tooth, so that all the wheels of a train repeat together."""

    x: float
    y: float
    teeth: int
    material: Material = OLD_BRASS
    lead: float = 0  # degrees anticlockwise at the start of the loop
    spin: int = 1

    @property
    def radius(self) -> float:
        return self.teeth * TOOTH_PITCH / (2 * np.pi)

    def driving(self, teeth: int, degrees: float, material: Material = OLD_BRASS) -> "Cog":
        """The wheel that meshes with this one in the direction `degrees`."""
        gap = self.radius * (1 + teeth / self.teeth) + 1
        lead = degrees + 180 + ((degrees - self.lead) * self.teeth + 180) / teeth
        x, y = self.x + gap * np.cos(np.radians(degrees)), self.y - gap * np.sin(np.radians(degrees))
        return Cog(x, y, teeth, material, lead, -self.spin)

    def draw(self, canvas: Canvas, phase: float, z: float, dim: float = 0) -> None:
        radius, spokes = self.radius, self.teeth // TEETH_A_SPOKE
        place = WORLD.turned(z=self.lead + self.spin * phase * 360 / spokes)
        studs = (ball((radius * 0.87 - 2.5, 0, 3), 1.5).turned(z=360 * index / spokes) for index in range(spokes))

        def sheen(points: Grid) -> Grid:
            """Turned metal shines along one diagonal, which stays still as the wheel goes round."""
            x, y, _ = place.outward(points).T
            return np.asarray(np.digitize(np.sin(np.arctan2(y, -x) * 2), (-0.75, 0.8)) - 1)

        wheel = [
            Part(self.material, gear(radius - 1.4, 1, self.teeth, 2.8, spokes).grown(1.3), place).grained(sheen),
            Part(self.material, union(*studs) | ring(radius * 0.8 - 3.5, 1.5).moved(z=2.5), place),
            Part(self.material, ring(radius * 0.19, 2).moved(z=3) | disc(radius * 0.19, 3)),
            Part("iron", ball((0, 0, 3), radius * 0.1 + 1)),
        ]
        canvas.hang(wheel, self.x, self.y, z, pitch=-8, dim=dim)
