"""The wolves' cave under the first floor's stairs, lit by toadstools and by one torch on the steps."""

import numpy as np

from assets.src.arenas.canvas import SKY, UP, Canvas
from assets.src.arenas.cellar import STONE, root, straw
from assets.src.arenas.fields import Grid, X, Y, away, banded, block, chance, noise, pool, rough
from assets.src.arenas.fire import FIRELIGHT, Flame
from assets.src.arenas.fittings import sconce
from assets.src.arenas.lighting import Lamp, Lighting, gloom
from assets.src.arenas.masonry import ACROSS, ALONG, Arch, cobbles, courses, dressed, lay_floor
from assets.src.arenas.relics import OLD_BONE, bone, heap
from assets.src.arenas.scene import Mover, Scene
from assets.src.solids.model import Part
from assets.src.solids.palette import Finish, ramp
from assets.src.solids.shapes import ball, blend, box, lathe, limb, strand
from assets.src.solids.space import WORLD

ROCK = ramp("121026 2a2a48 484a6c 6c7092 9ca4c0")
EARTH = ramp("160f1e 33242e 574042 7e6054 a88a6c")
CAP = ramp("14666e 1f9a9a 4cd8cc a6f8e8 f0fffa", Finish.GLOW)
GLIMMER = "#48e0c8"
STAIRS = Arch(392, 88, 34)
TORCH = (452, 104)
TOADSTOOLS = ((28, 198, 1.3), (252, 184, 1.1), (306, 180, 0.7), (606, 192, 1.4), (626, 280, 0.9))  # foot, size
EYES = ((196, 142), (217, 134), (552, 140))


def ragged(x: float, y: float, across: float, down: float) -> Grid:
    """Under 1 inside a hole with a broken edge."""
    return np.asarray(away(x, y, across, down) + (chance(cobbles(X, Y, 11)) - 0.5) * 0.22)


def stairs(canvas: Canvas) -> None:
    well = STAIRS.opening
    canvas.shine(well, "copper", banded((2.3 - away(STAIRS.x + 14, 66, 34, 36)) * 2) / 2, SKY)
    for step in range(9):
        top, z = 162 - step * 8, -4 - step * 6
        canvas.paint(well & (top + 2 <= Y), STONE, 1.6 + dressed(courses(X, Y - top - 2, 30, 8)) * 0.5, z)
        canvas.paint(well & block(0, top, 640, top + 2), STONE, 3.1, z, UP)
    masonry = (ragged(STAIRS.x + 6, 100, 84, 110) < 1) & ~well
    canvas.paint(masonry, STONE, 1.8 + dressed(courses(X, Y, 21, 11), 2), -4)
    STAIRS.frame(canvas, STONE, -4)


def room(canvas: Canvas) -> None:
    grit = (chance(X / 2, Y, 5) > 0.975) * 0.5 - (chance(X / 2, Y, 6) > 0.96) * 0.4
    lay_floor(canvas, EARTH, 1.3 + banded(rough(ACROSS / 46, ALONG / 26, 3) * 7) * 0.2 + grit, back=-90)
    slabs = cobbles(ACROSS, ALONG * 1.3, 23)
    bare = canvas.floor() & (chance(slabs, seed=2) < 0.04 + away(340, 240, 420, 110) ** 2 * 0.8)
    canvas.stain(bare, ROCK, 1.8 + dressed(slabs, 1.2, 2.2) * 0.8)
    stairs(canvas)
    # Each burrow is a few walls, one behind another, with a smaller hole in each.
    burrows = np.minimum(ragged(206, 166, 62, 72), ragged(552, 168, 44, 56))
    crags = cobbles(X + (noise(X / 30, Y / 14) - 0.5) * 12, Y * 0.55 + X * 0.1, 23)
    facets = banded(noise(X / 9 + chance(crags) * 40, Y / 20) * 3) * 0.16
    rock = ragged(STAIRS.x + 6, 100, 84, 110) >= 1
    for reach, z, tone in ((0, -84, -1), (0.62, -56, 0.7), (0.8, -28, 1.2), (1, 0, 1.8)):
        wall = rock & (burrows >= reach)
        canvas.paint(wall, ROCK, tone + dressed(crags, 1.4) * 0.8 + facets, z + chance(crags, seed=4) * 16)
    damp = sum(pool(x, y, 70 * size, 46 * size) for x, y, size in TOADSTOOLS) + rough(X / 9, Y / 5, 7)
    canvas.stain(damp > 1.05, "moss", 1.1 + (damp > 1.25) * 0.4 + grit)
    gloom(canvas)


def spike(radius: float, height: float) -> list[Part]:
    """It stands on the origin, or hangs from it if `height` is below 0."""
    shares = ((1, 0), (0.72, 0.14), (0.66, 0.3), (0.42, 0.45), (0.36, 0.66), (0.16, 0.8), (0.05, 1))
    profile = sorted(((radius * out, height * up) for out, up in shares), key=lambda point: point[1])
    return [Part(ROCK, lathe(profile))]


def boulder(size: float) -> list[Part]:
    lumps = (
        box((x * size, size * 0.3, 0), (size * 0.6, size * tall, size * 0.5), 2)
        for x, tall in ((-0.4, 0.5), (0.5, 0.25))
    )
    return [Part(ROCK, blend(2, *lumps).turned(y=24, z=size))]


def toadstools(size: float) -> list[Part]:
    parts = []
    for x, z, tall, wide in ((0, 0, 17, 8), (-10, 3, 9, 5), (9, 5, 6, 4)):
        place, top = WORLD.scaled(size), (x * 1.15, tall, z)
        cap = ball(top, (wide, wide * 0.7, wide)) & box((top[0], tall + wide, z), (wide, wide, wide))
        parts += [Part("cream", limb((x, 0, z), top, wide / 4.5), place), Part(CAP, cap, place)]
    return parts


def ribs() -> list[Part]:
    parts = [Part(OLD_BONE, strand([(-26, 12, -4), (-8, 24, -4), (12, 21, -4), (30, 3, -4)], [2, 2.2, 2, 1.2]))]
    for x, tall in ((-18, 17), (-10, 23), (-2, 23), (6, 22), (14, 19), (21, 12)):
        curve = [(x, tall, -4), (x - 3, tall * 0.8, 6), (x - 4, tall * 0.4, 10), (x - 2, 0, 9)]
        parts.append(Part(OLD_BONE, strand(curve, [1.5, 1.5, 1.3, 0.8])))
    return parts


def props(canvas: Canvas) -> None:
    for x, y, spread in ((206, 176, 40), (556, 180, 34), (10, 270, 30)):
        straw(canvas, x, y, spread, seed=x)
    dice = np.random.default_rng(9)
    for x in range(-4, 650, 19):
        if abs(x - STAIRS.x) > 64:
            length = dice.uniform(26, 58) + abs(x - 320) / 9
            canvas.hang(spike(dice.uniform(8, 13), -length), x + dice.uniform(-6, 6), -2, dice.uniform(26, 46), dim=0.4)
    for x, length, radius in ((330, 11, 3), (478, 9, 2.6), (96, 13, 3.4)):
        canvas.hang(root(dice, (0, 0), length, radius), x, 0, 22, dim=0.2)
    for x, y, radius, height in (
        (6, 196, 17, 84),
        (58, 184, 10, 42),
        (286, 181, 12, 58),
        (634, 190, 16, 76),
        (494, 182, 8, 30),
    ):
        canvas.stand(spike(radius, height), x, y, shadow=radius)
    for x, y, bulk in ((132, 183, 15), (334, 184, 9), (470, 184, 11), (4, 290, 18)):
        canvas.stand(boulder(bulk), x, y, shadow=bulk)
    canvas.stand(ribs(), 90, 192, shadow=26)
    canvas.stand(heap(15, seed=2), 574, 190, shadow=15)
    for x, y, turn in ((226, 200, 20), (352, 200, -30), (270, 278, 10), (590, 240, 40)):
        canvas.stand(bone(WORLD.moved(y=1).turned(x=70, y=turn)), x, y, shadow=6)
    for x, y, size in TOADSTOOLS:
        canvas.stand(toadstools(size), x, y)
    canvas.hang(sconce(), *TORCH, 12)


def watchers(x: int, y: int) -> Mover:
    """A pair of eyes in a burrow, which blink, and now and then are gone."""

    def draw(canvas: Canvas, phase: float) -> None:
        frame = (round(phase * 24) + x) % 24
        if frame < 17 and frame != 9:
            canvas.shine(block(x - 4, y, x - 2, y + 1) | block(x + 2, y, x + 4, y + 1), "ember", 1.6, 0)

    return Mover(f"eyes_{x}", draw, 24, 260)


def scene() -> Scene:
    glows = [Lamp(x, y - 18 * size, (y - 170) * 3 + 14, GLIMMER, 95 * size, 2.2) for x, y, size in TOADSTOOLS]
    lighting = Lighting(
        ambient="#666690",
        lamps=[Lamp(STAIRS.x + 10, 64, -20, FIRELIGHT, 170, 3), *glows],
        washes=[("#e8b890", pool(330, 232, 370, 92) * 0.95 * block(0, 174, 640, 360))],
        hazes=[(GLIMMER, pool(x, y - 14 * size, 30 * size) * 0.16) for x, y, size in TOADSTOOLS],
    )
    flames = [Flame(TORCH[0], TORCH[1] + 1, 12, 19, 165)]
    return Scene("den", room, props, lighting, flames, [watchers(*at) for at in EYES], "dust", "#8cf0dc")
