"""The false wall over a secret: the same part of the floor, built and lit as if the room had never been dug."""

from dataclasses import replace
from typing import Any

from PIL import Image, ImageDraw

from assets.src.floors.furnishing import furnish
from assets.src.floors.grids import TILE
from assets.src.floors.lighting import Lighting
from assets.src.floors.materials import materials
from assets.src.floors.plan import Plan
from assets.src.floors.terrain import VOID, Terrain

# Across the wall's cap, from the room inwards: how far in, and how far to the side.
CRACKS = (
    ((0, 11), (3, 14), (6, 12), (9, 17), (12, 16), (15, 20), (19, 21)),
    ((6, 12), (10, 10), (13, 6)),
)
GLINT = (255, 214, 130)


def paint_cover(plan: Plan, secret: dict[str, Any]) -> Image.Image:
    """A picture of the secret's rectangle, with light showing through a crack in its `way_in`."""
    (left, top), (wide, tall) = secret["at"], secret["size"]

    def outside(x: int, y: int) -> bool:
        return not (left <= x < left + wide and top <= y < top + tall)

    cells = plan.terrain.copy()
    cells[top : top + tall, left : left + wide] = cells[top, left]
    sealed = replace(
        plan,
        terrain=cells,
        furniture=[each for each in plan.furniture if outside(*each[1:])],
        objects=[each for each in plan.objects if outside(*each["at"])],
    )
    terrain = Terrain(sealed, materials())
    picture = Image.fromarray(terrain.walls)
    picture.alpha_composite(Lighting(sealed, terrain, furnish(sealed, terrain)).below())
    x, y = secret["way_in"]
    pen = ImageDraw.Draw(picture)
    lines = [[(inwards, aside) if x == left else (aside, inwards) for inwards, aside in crack] for crack in CRACKS]
    for colour, width, reach in ((VOID, 3, None), (GLINT, 1, -1)):
        for line in lines:
            pen.line([(x * TILE + across, y * TILE + down) for across, down in line[:reach]], colour, width)
    return picture.crop((left * TILE, top * TILE, (left + wide) * TILE, (top + tall) * TILE))
