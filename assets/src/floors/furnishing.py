"""Put a plan's furniture in its cells, and scatter litter over the ground that is left."""

from dataclasses import dataclass
from random import Random

import numpy as np
from PIL import Image

from assets.src.floors import cellars, clockworks, common, ossuary
from assets.src.floors.grids import TILE, Grid
from assets.src.floors.materials import Ground
from assets.src.floors.plan import Plan
from assets.src.floors.props import Mount, Prop
from assets.src.floors.terrain import Terrain

PROPS = common.PROPS | cellars.PROPS | ossuary.PROPS | clockworks.PROPS
LITTER_CHANCE = 0.24


@dataclass(frozen=True)
class Placed:
    prop: Prop
    x: int
    y: int
    frames: list[Image.Image]
    hides: bool  # Whether somebody can stand behind it.

    @property
    def foot(self) -> tuple[int, int]:
        """The pixel that it stands on."""
        return self.x * TILE + self.prop.cells * TILE // 2, self.y * TILE + self.prop.mount.value[1]

    def crown(self) -> list[Image.Image]:
        """Its frames with only what rises above its own cell, which is drawn again over the figures."""
        canvas = self.prop.canvas
        upper = (0, 0, canvas.width, canvas.height - canvas.below - TILE)
        return [frame.crop(upper).crop((0, 0, *frame.size)) for frame in self.frames]


def furnish(plan: Plan, terrain: Terrain) -> list[Placed]:
    """Everything placed, from the back to the front."""
    dice = Random(plan.name)
    wanted = list(plan.furniture)
    taken = {(x + step, y) for name, x, y in wanted for step in range(PROPS[name].cells)}
    taken |= {tuple(each["at"]) for each in plan.objects}
    for ground, cells in terrain.of_kind(Ground):
        for y, x in np.argwhere(cells).tolist():
            if ground.litter and (x, y) not in taken and dice.random() < LITTER_CHANCE:
                wanted.append((dice.choice(ground.litter), x, y))
    placed = []
    for name, x, y in sorted(wanted, key=lambda each: (each[2], each[1])):
        prop = PROPS[name]
        frames = prop.pictures if prop.moves else [dice.choice(prop.pictures)]
        hides = prop.mount is Mount.STANDING and not terrain.wall_cells[y - 1, x : x + prop.cells].all()
        placed.append(Placed(prop, x, y, frames, hides))
    return placed


def occupied(placed: list[Placed], shape: tuple[int, ...]) -> Grid:
    cells = np.zeros(shape, bool)
    for each in placed:
        if each.prop.mount is Mount.STANDING:
            cells[each.y, each.x : each.x + each.prop.cells] = True
    return cells
