"""The art of blank games: the night sky behind a title, and the few plain tiles that `new-pack --blank` hands out."""

from pathlib import Path

import numpy as np
from PIL import Image

from assets.src.arenas import skyline
from assets.src.arenas.canvas import Canvas as Painting
from assets.src.arenas.lighting import Lamp, Lighting, bake
from assets.src.floors import textures
from assets.src.floors.furnishing import PROPS
from assets.src.floors.grids import TILE, Grid, X, Y, coloured
from assets.src.floors.materials import CELLAR_BRICK, CELLAR_STONE, wall_face
from assets.src.floors.props import SMALL, Mount, Prop
from assets.src.floors.tilesets import Tileset
from assets.src.floors.tmx import CELL

DUSK = np.array([0.72, 0.7, 0.88])  # These tiles have no baked light, so it is mixed into their colours.
WATER = "08142a 123a54 1e6478 4ca0a0 c0f0dc"
FURNITURE = ("barrel", "crates", "sacks", "boulders", "pillar", "roots", "shelves", "puddle", "pebbles", "weeds")
LIT_FURNITURE = ("mushrooms", "torch", "brazier")  # Last, as their frames take up numbers.


def build(checkout: Path) -> None:
    folder = checkout / "assets/tiles/starter"
    folder.mkdir(exist_ok=True)
    _night().save(folder / "night.png", optimize=True)
    _ground().write(folder)
    furniture = Tileset("furniture", SMALL, 1)
    for prop in (PROPS[name] for name in (*FURNITURE, *LIT_FURNITURE)):
        furniture.add(_frames(prop), solid=prop.mount is Mount.STANDING)
    furniture.write(folder)


def _night() -> Image.Image:
    painting = Painting()
    skyline.sky(painting)
    skyline.hills(painting)
    skyline.street(painting, -4, 350, 14, 0.6, 40)
    moonlight = Lighting(ambient="#625f90", lamps=[Lamp(640, 90, 10, "#a8c8ff", 520, 2.6)], washes=[], hazes=[])
    return Image.fromarray(bake(painting, moonlight))


def _ground() -> Tileset:
    """Each has a number of one digit, so that a map's text reads like a plan. Their joints lie along the grid."""
    courses = Y // 16 * 64
    slabs = textures.dressed(courses + X // np.where(Y // 16 % 2, 16, 32), 1, 0.5, 0.7)
    others = textures.dressed(courses + X // np.where(Y // 16 % 2, 32, 16), 2, 0.5, 0.9)
    bricks = textures.dressed(Y // 8 * 64 + (X + Y // 8 % 2 * 8) % TILE // 16, 1, 0.9, 0.6) - 0.5
    face = wall_face(bricks, CELLAR_BRICK, CELLAR_STONE)
    coping = textures.dressed(courses + X // 16, 9, 0.4, 0.5) - 3.2
    shadow = np.clip((14 - Y) / 4, 0, 3).round()

    tiles = Tileset("ground", CELL, 1)
    for wall in (coloured(coping, CELLAR_STONE), face, face[TILE:]):
        tiles.add([_tile(wall)], solid=True)
    for floor in (slabs - shadow, slabs, others, textures.dressed(Y // TILE * 64 + X // TILE, 4, 0.3, 0.8)):
        tiles.add([_tile(coloured(floor, CELLAR_STONE))])
    tiles.add([_tile(coloured(textures.carpet(2), "1c0a20 4c1434 842440 b84c4c e48c68"))])
    turns = np.linspace(0, 2 * np.pi, 6, endpoint=False)
    ripples = (np.sin(Y * np.pi / 4 + np.sin(X * np.pi / 16 + turn + Y // 8 * np.pi / 2) * 1.6) for turn in turns)
    tiles.add([_tile(coloured(4.5 + 3 * (each > 0.92) + each * 0.6, WATER)) for each in ripples], True, 180)
    return tiles


def _tile(pixels: Grid) -> Image.Image:
    return Image.fromarray((pixels[:TILE, :TILE] * DUSK).astype(np.uint8)).convert("RGBA")


def _frames(prop: Prop) -> list[Image.Image]:
    return [Image.alpha_composite(prop.pictures[0], flame) for flame in prop.flames] or prop.pictures[:1]
