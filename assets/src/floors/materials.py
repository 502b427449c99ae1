"""What floors, walls and pools are made of. Plans name these in their legends."""

from dataclasses import dataclass

import numpy as np

from assets.src.floors import textures
from assets.src.floors.grids import TILE, Grid, Y, coloured, noise

CELLAR_STONE = "1a1428 453a55 776a80 a89a9e d8ccbc"
CELLAR_BRICK = "1c1022 4a2c3c 7c5058 a87a70 d4ac90"
CAVE_ROCK = "120f20 332d48 5c5670 8a8498 bcb8c0"
EARTH = "1c1220 43303a 6e5450 98796a c4a488"
CRYPT_STONE = "12132a 343a58 606a88 96a2b8 d8e2ea"
BONE = "14122a 4c4458 988880 d4c0a0 fcecc8"
IRON = "100e22 2c2c48 505474 8084a0 c0c0d0"
BRASS = "24121e 5c3226 9a6230 d09c48 fbe49a"
SOOT_BRICK = "180c1a 3c2632 644444 906858 c09878"
WOOD = "1d101e 463034 705246 9c7a5c c8a880"


@dataclass(frozen=True, eq=False)
class Ground:
    """A ground that `spills` has a ragged edge; one with a `trim` has a border of those colours."""

    pixels: Grid
    spills: bool = False
    trim: str = ""
    litter: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Wall:
    """`face` is as tall as the wall. A `rough` wall wanders off the grid."""

    face: Grid
    cap: Grid
    cap_colours: str
    rough: bool = False


@dataclass(frozen=True, eq=False)
class Pool:
    """A hole in the ground, whose far side shows for `drop` pixels."""

    frames: tuple[Grid, ...]
    bank: str
    drop: int = 9
    glow: str = ""


def wall_face(body: Grid, colours: str, trim: str, tiles: int = 2) -> Grid:
    """A wall between a cornice and a plinth."""
    height = tiles * TILE
    tones = body + noise(3, 14, 2) * 0.35
    tones[6:9] -= np.array([[3], [2], [1]])
    face = coloured(tones, colours)[:height]
    blocks = textures.dressed(textures.courses(5, 16, (32,)), 5, 0.5, 0.6)
    face[:6] = coloured(blocks[10:16] + 0.5, trim)
    face[-11:] = coloured(blocks[:11] + np.array([3, 1, -2, 0, 0, 0, -1, -1, -1, -2, -4])[:, None], trim)
    return face


def _bricks(seed: int, height: int, widths: tuple[int, ...]) -> Grid:
    return textures.dressed(textures.courses(seed, height, widths), seed, 1.2, 0.8) - 0.5


def _water(seed: int, colours: str, breadth: int = 1) -> tuple[Grid, ...]:
    return tuple(coloured(tones, colours) for tones in textures.ripples(seed, 6, breadth))


def materials() -> dict[str, Ground | Wall | Pool]:
    coping = textures.dressed(textures.courses(9, 16, (16,)), 9, 0.7)
    crags = textures.crags(4) - np.clip((Y - 40) / 10, 0, 3)
    dust, remains, scrap = ("pebbles", "pebbles", "straws"), ("bone", "pebbles", "skull"), ("nuts", "pebbles", "cog")
    return {
        "flagstones": Ground(coloured(textures.flagstones(1), CELLAR_STONE), litter=dust),
        "cobbles": Ground(coloured(textures.cobbles(2), CELLAR_STONE), spills=True, litter=("pebbles", "weeds")),
        "planks": Ground(coloured(textures.planks(3), WOOD), trim=WOOD),
        "earth": Ground(coloured(textures.earth(4), EARTH), spills=True, litter=("pebbles", "bone", "weeds", "weeds")),
        "moss": Ground(coloured(textures.tufts(5), "101a24 27423c 466a48 74964f b0c470"), spills=True),
        "straw": Ground(coloured(textures.strewn(6), "2a1a20 5e4230 94703e c4a058 ecd890"), spills=True),
        "crypt flags": Ground(coloured(textures.flagstones(7), CRYPT_STONE), litter=remains),
        "marble": Ground(coloured(textures.lozenges(8), CRYPT_STONE), trim=CRYPT_STONE),
        "frost": Ground(coloured(textures.earth(9) + 1, "1c2848 40608c 7098bc a8cce0 f0fcff"), spills=True),
        "grave earth": Ground(coloured(textures.earth(3), CAVE_ROCK), spills=True, litter=remains),
        "pall": Ground(coloured(textures.carpet(1), "120c28 30205a 54388a 8460b4 b898dc"), trim=BONE),
        "plates": Ground(coloured(textures.plates(10), IRON), litter=scrap),
        "grating": Ground(coloured(textures.grating(), IRON), trim=BRASS),
        "brass marble": Ground(coloured(textures.lozenges(2), "16102a 3c3254 6c5e80 a092ac dcd0dc"), trim=BRASS),
        "firebrick": Ground(coloured(_bricks(6, 8, (16,)), SOOT_BRICK), trim=IRON, litter=("pebbles",)),
        "carpet": Ground(coloured(textures.carpet(2), "1c0a20 4c1434 842440 b84c4c e48c68"), trim=BRASS),
        "brick": Wall(wall_face(_bricks(1, 8, (14, 16, 20)), CELLAR_BRICK, CELLAR_STONE), coping, CELLAR_STONE),
        "rock": Wall(coloured(crags, CAVE_ROCK)[: 2 * TILE - 8], textures.boulders(2), CAVE_ROCK, rough=True),
        "ashlar": Wall(wall_face(_bricks(2, 16, (24, 32)), CRYPT_STONE, CRYPT_STONE), coping, CRYPT_STONE),
        "skulls": Wall(wall_face(textures.skulls(3), BONE, CRYPT_STONE), coping, CRYPT_STONE),
        "soot brick": Wall(wall_face(_bricks(4, 8, (16,)), SOOT_BRICK, BRASS), coping - 1, BRASS),
        "iron": Wall(wall_face(textures.plates(5, 16) - 1, IRON, BRASS), coping - 1, BRASS),
        "tall iron": Wall(wall_face(textures.plates(5, 16) - 1, IRON, BRASS, tiles=5), coping - 1, BRASS),
        "water": Pool(_water(1, "08142a 123a54 1e6478 4ca0a0 c0f0dc"), CELLAR_STONE),
        "ghost water": Pool(_water(2, "06142a 0c4058 188888 58e0c0 e0fff4"), CRYPT_STONE, glow="30e0b0"),
        "melt": Pool(_water(3, "280814 701820 e05020 ffb040 fff4b0", 2), SOOT_BRICK, drop=7, glow="ff8830"),
        "pit": Pool((coloured(textures.grating() + noise(2, 12) * 1.5, "5c1c1c 200c1c 140a1c"),), BRASS, drop=14),
    }
