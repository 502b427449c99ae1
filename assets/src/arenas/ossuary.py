"""The second floor's long gallery: walls of stacked bones, an aisle that runs on into the dark, and candles."""

import numpy as np

from assets.src.arenas.canvas import HORIZON, ROWS_A_DEPTH, SKY, Canvas
from assets.src.arenas.fields import Grid, X, Y, away, banded, bearing, block, chance, noise, pool, rough
from assets.src.arenas.fire import Flame
from assets.src.arenas.fittings import brazier, carried, chain, column
from assets.src.arenas.lighting import Lamp, Lighting, gloom
from assets.src.arenas.masonry import ACROSS, ALONG, Arch, courses, dressed, joints, lay_floor
from assets.src.arenas.relics import BRONZE, OLD_BONE, bone, candle, heap, skull, tomb
from assets.src.arenas.scene import Mover, Scene
from assets.src.solids.model import Part
from assets.src.solids.palette import ramp
from assets.src.solids.shapes import ball, blend, box, lathe, limb, ring, union
from assets.src.solids.space import WORLD

STONE = ramp("120f22 302c46 524c6a 807894 b4acc0")
PALL = ramp("160c1c 38203a 583450 7c5068 a87c88")
GLASS = ramp("1c0c3c 40208c 7848d0 b890f4 f4e4ff")
WINDOWLIGHT, CANDLELIGHT, GHOSTLIGHT = "#b090ff", "#ffb058", "#3cf0a8"
AISLE_X = 372
# Each arch of the aisle, the nearest first, with the depth at which it stands.
AISLE = (
    (Arch(AISLE_X, 92, 66), 0),
    (Arch(AISLE_X, 98, 50), -30),
    (Arch(AISLE_X, 103, 38), -55),
)
AISLE_END = -78
ROSE = (AISLE_X, 102, 25)
NICHES = (Arch(96, 98, 22, 10), Arch(560, 98, 22, 10))
COLUMNS = (10, 188, 284, 460, 634)
BRAZIERS = ((306, 188), (438, 188))
CANDLES = (  # the foot of each, and its height
    *((62, 192, 16), (70, 195, 9), (55, 196, 6), (126, 191, 11), (133, 194, 7)),
    *((522, 190, 10), (529, 193, 17), (536, 195, 7), (594, 192, 15), (602, 195, 9), (587, 196, 5)),
)
# A skull in the wall. Each digit is a tone, and 0 is the dark between them.
SKULL = np.array(
    [
        [int(tone) for tone in row]
        for row in (
            "000233320000",
            "023444433200",
            "034444433310",
            "234444333320",
            "230003000320",
            "230003000220",
            "133330332210",
            "012300032100",
            "001333322000",
            "000313130000",
            "000111110000",
        )
    ]
)


def bone_wall() -> Grid:
    """Tones for courses of skulls, between bands of long bones laid with their ends outwards."""
    height, width = SKULL.shape
    row = Y // height
    along = X + row % 2 * (width // 2)
    own = chance(along / width, row, 4)
    skulls = SKULL[(Y % height).astype(int), (along % width).astype(int)] * (0.62 + own * 0.24) * (own > 0.04)
    knuckle_row = Y % height // 5.5
    across = X + knuckle_row * 3
    knuckles = np.hypot(across % 6 - 2.2, Y % height % 5.5 - 1.8)
    ends = np.select([knuckles < 1.3, knuckles < 2.7], [2.7, 1.8], 0.2) - chance(across / 6, Y / 5.5, 5) * 0.7
    return np.asarray(np.where(row % 3 == 0, ends, skulls))


def rose_window(canvas: Canvas) -> None:
    """Twelve lights, like the hours of a dial."""
    x, y, radius = ROSE
    out, hour = away(x, y, radius), bearing(x, y) * 12 + 0.5
    rings = np.digitize(out, (0.26, 0.66))
    panes = rings * 100 + np.where(rings, np.floor(hour + (rings == 1) * 0.5) % 12, 0)
    tone = 4.1 - rings * 0.75 - panes % 2 * 0.6 - out * 0.3
    canvas.paint(out < 1.16, STONE, 2.6, AISLE_END + 3)
    canvas.shine(out < 1, GLASS, np.where(joints(panes), 0.3, banded(tone * 3) / 3), AISLE_END + 4)


def room(canvas: Canvas) -> None:
    canvas.shine(Y < HORIZON, STONE, 0, SKY)
    lay_floor(canvas, STONE, 2 + dressed(courses(ACROSS, ALONG, 58, 34), 1.5, 2.2) * 0.8, back=AISLE_END)
    aside = abs(X - AISLE_X + (Y - 144) * 0.12) / np.maximum(Y - 108, 1)
    pattern = (np.floor(aside * 9 + ALONG / 22) + np.floor(aside * 9 - ALONG / 22)) % 2
    frayed = aside + (noise(X / 3, Y / 2, 2) > 0.8) * 0.012
    canvas.stain(canvas.floor() & (frayed < 0.56), PALL, 1.5 + pattern * 0.25 + rough(X / 30, Y / 9, 3) * 0.5)
    canvas.stain(canvas.floor() & (abs(aside - 0.5) < 0.012), OLD_BONE, 1.7)
    canvas.paint(Y < HORIZON + AISLE_END * ROWS_A_DEPTH, STONE, 1.2 + dressed(courses(X, Y, 10, 5)) * 0.6, AISLE_END)
    rose_window(canvas)
    hollows, bones = np.any([niche.opening & (Y < 150) for niche in NICHES], 0), bone_wall()
    canvas.paint(hollows, STONE, 0.9 + dressed(courses(X, Y, 12, 6)) * 0.4, -22)
    for arch, depth in AISLE:
        foot = HORIZON + depth * ROWS_A_DEPTH
        wall = ~arch.opening & ~hollows & (foot > Y)
        canvas.paint(wall, OLD_BONE, bones + depth / 70, depth)
        canvas.paint(wall & (foot - 20 < Y), STONE, 2 + dressed(courses(X, Y - foot, 26, 10), 1.6), depth + 3)
        arch.frame(canvas, STONE, depth, width=10 + depth / 14, tone=2.4 + depth / 110)
    for niche in NICHES:
        niche.frame(canvas, STONE, 0, width=7)
    canvas.shade((noise(X / 7, Y / 80, 3) * (1 - Y / 190) > 0.42) * 1.0)
    gloom(canvas)


def mourner() -> list[Part]:
    """A hooded statue, with an hourglass in its hands."""
    robe = lathe([(13, 0), (11, 6), (9, 30), (11, 44), (5, 50)])
    sleeves = union(*(limb((side * 10, 43, 0), (side * 5, 30, 8), 3.5, 4.2) for side in (-1, 1)))
    hood = blend(2, ball((0, 55, 1), (7, 8, 7)), ball((0, 62, -1), 2.5))

    def folds(points: Grid) -> Grid:
        return np.asarray(-2 * ((np.sin(points[:, 0] * 1.3) > 0.6) & (points[:, 1] < 28)) + 1)

    return [
        Part(STONE, robe | sleeves | hood).grained(folds).painted("ink", ball((0, 54, 7), (4, 5, 4))),
        Part("brass", lathe([(4, 24), (3.5, 26), (0.8, 30), (3.5, 34), (4, 36)]).moved(z=13)),
    ]


def props(canvas: Canvas) -> None:
    for niche in NICHES:
        canvas.hang(mourner(), niche.x, 150, -8, pitch=4)
    for x in COLUMNS:
        canvas.stand(column(STONE, 176, 8), x, 177, shadow=16)
        canvas.hang(skull(WORLD.scaled(1.5)), x, 74, 34)
    for x, y in BRAZIERS:
        canvas.stand(brazier(30, "iron"), x, y, shadow=8)
    canvas.stand(tomb(STONE), 236, 183, shadow=36)
    for x, y, spread in ((96, 184, 22), (490, 184, 20), (562, 186, 17), (646, 290, 24), (0, 286, 22)):
        canvas.stand(heap(spread, seed=x), x, y, shadow=spread)
    for x, y, turn in ((160, 192, 25), (470, 196, -15), (236, 288, 20)):
        canvas.stand(bone(WORLD.moved(y=1).turned(x=70, y=turn)), x, y, shadow=6)
    for x, y, height in CANDLES:
        canvas.stand(candle(height), x, y, shadow=4)


def censer(canvas: Canvas, phase: float) -> None:
    """It swings across the aisle, with nobody to swing it."""
    place = WORLD.turned(z=13 * np.sin(2 * np.pi * phase))
    bowl = lathe([(2, -104), (8, -99), (9, -94), (7, -88), (2, -83)]) | ring(9, 1.2).turned(x=90).moved(y=-94)
    vents = union(*(box((x, -90.5, 8), (0.9, 1.8, 4)) for x in (-4, 0, 4)))
    parts = [*chain(84), Part(BRONZE, bowl).painted("ghost", vents)]
    canvas.hang(carried(parts, place), AISLE_X, -28, 20)


def haze() -> Grid:
    fan = (X - AISLE_X) / np.maximum(Y - 62, 1)
    beams = np.clip(noise(fan * 7, fan * 0, 6) * 2 - 0.5, 0, 1) * np.clip(1 - abs(fan) / 0.75, 0, 1)
    banks = np.clip(rough(X / 80, Y / 9, 7) * 2 - 0.6, 0, 1) * np.exp(-(((Y - 178) / 15) ** 2))
    return np.asarray(beams * np.clip((235 - Y) / 90, 0, 1) * np.clip((Y - 110) / 30, 0, 1) * 0.2 + banks * 0.14)


def scene() -> Scene:
    lighting = Lighting(
        ambient="#565478",
        lamps=[Lamp(AISLE_X, 104, -10, WINDOWLIGHT, 170, 1.5)],
        washes=[("#c4c0f0", pool(325, 234, 370, 88) * 0.75 * block(0, 174, 640, 360))],
        hazes=[(WINDOWLIGHT, haze() + pool(*ROSE[:2], 52) * 0.16)],
    )
    flames = [Flame(x, y - 28, (y - 170) * 3, 20, 115, "ghost", GHOSTLIGHT) for x, y in BRAZIERS]
    flames += [Flame(x, y - tall, (y - 170) * 3, 6, 125 * (tall > 13), colour=CANDLELIGHT) for x, y, tall in CANDLES]
    return Scene("ossuary", room, props, lighting, flames, [Mover("censer", censer, 32, 90)], "mist", "#c4b0f4")
