"""The clock tower at night, for the title and the ending."""

from functools import partial

import numpy as np

from assets.src.arenas import dial, skyline
from assets.src.arenas.canvas import Canvas
from assets.src.arenas.fields import Grid, X, Y, banded, bearing, block, polygon, pool, shifted, strokes
from assets.src.arenas.fire import FIRELIGHT
from assets.src.arenas.fittings import OLD_BRASS
from assets.src.arenas.lighting import Lamp, Lighting
from assets.src.arenas.masonry import Arch, courses, dressed
from assets.src.arenas.scene import Mover, Scene
from assets.src.solids.model import Part
from assets.src.solids.palette import ramp
from assets.src.solids.shapes import ball, box, lathe, limb, ring, union

STONE = ramp("100e26 2a2848 4a4a6c 747698 a8acc8")
SLATE = ramp("0a0c20 182444 28446a 447094 7cb0c8")
MOONLIGHT, DIAL_LIGHT = "#a8c8ff", "#ffb858"
MIDDLE, DIAL_Y, RADIUS = 486, 134, 33
WINDOWS = ((-14, 204, 4, 16), (14, 204, 4, 16), (0, 250, 5, 17), (-22, 290, 3, 10), (22, 290, 3, 10))


def storey(canvas: Canvas, half_width: int, top: int, bottom: int, z: float) -> None:
    """Its front, its moonlit flank, and long stones at the corners."""
    left, right = MIDDLE - half_width, MIDDLE + half_width
    canvas.paint(block(left, top, right, bottom), STONE, 1.9 + dressed(courses(X, Y, 10, 5)) * 0.7, z)
    quoins = block(left, top, right, bottom) & (abs(X + 0.5 - MIDDLE) > half_width - 5 - Y // 7 % 2 * 3)
    canvas.paint(quoins, STONE, 2.4 + dressed(Y // 7), z + 2)
    flank = 2.2 + dressed(courses(X, Y, 5, 5)) * 0.7
    canvas.paint(block(right, top, right + 11, bottom), STONE, flank, z - (X - right), (1, 0, 0))


def window(canvas: Canvas, x: float, y: float, half_width: float, height: float) -> None:
    arch, sill = Arch(x, y, half_width + 0.5, half_width), y + height
    canvas.paint((arch.outside < 2.5) & (sill + 2 > Y), STONE, 2.7, 19)
    glass = arch.opening & (sill > Y)
    canvas.shine(glass, "ember", banded(1.2 + (Y - y) / height * 1.8), 20)
    canvas.shine(glass & ((x == X) | ((Y - y) % 7 == 1)), "wood", 1, 20)


def spire(radius: float, height: float) -> list[Part]:
    def slates(points: Grid) -> Grid:
        return np.asarray(-1 * (points[:, 1] % 4 < 1) + 2 * (points[:, 0] > np.hypot(points[:, 0], points[:, 2]) * 0.6))

    roof = lathe([(radius, 0), (radius * 0.62, height * 0.2), (radius * 0.3, height * 0.55), (0.6, height)])
    finial = limb((0, height - 2, 0), (0, height + 7, 0), 0.8) | ball((0, height, 0), 1.8)
    return [Part(SLATE, roof).grained(slates), Part(OLD_BRASS, finial)]


def room(canvas: Canvas) -> None:
    skyline.sky(canvas)
    skyline.hills(canvas)
    skyline.street(canvas, 330, 322, 11, 0.72, -100)


def props(canvas: Canvas, time: dial.Time) -> None:
    storey(canvas, 27, 60, 92, 0)
    storey(canvas, 45, 90, 180, 16)
    storey(canvas, 35, 180, 276, 4)
    storey(canvas, 42, 276, 360, 10)
    for side in (-13, 0, 13):
        louvre = Arch(MIDDLE + side, 73, 4, 4).opening & (Y < 86)
        canvas.shine(louvre, "ghost", 0, 1)
        canvas.shine(louvre & ((Y % 3 == 0) | (Y < 73)), "navy", 0.5, 1)
    for y, half_width, z in ((62, 31, 6), (91, 50, 22), (176, 50, 22), (232, 38, 8), (275, 46, 14)):
        corbels = (box((x, -4, -1), (1.5, 3, 3)) for x in range(-half_width + 4, half_width + 10, 7))
        canvas.hang([Part(STONE, union(box((5.5, 0, 0), (half_width + 5.5, 2, 4), 1), *corbels))], MIDDLE, y, z)
    canvas.hang(spire(37, 46), MIDDLE + 5, 60, -14)
    for side in (-47, 53):
        turret = lathe([(1, -22), (6.5, -10), (6.5, 8), (8, 10)])
        canvas.hang([Part(STONE, turret).painted("ember", box((0, 1, 7), (1, 3, 3)))], MIDDLE + side, 94, 26)
        canvas.hang(spire(9.5, 24), MIDDLE + side, 84, 26)
    for side in (-1, 1):
        x = MIDDLE + 5 + side * 44
        buttress = polygon(
            [
                (x - side * 4, 236),
                (x + side * 8, 262),
                (x + side * 8, 290),
                (x + side * 18, 312),
                (x + side * 18, 360),
                (x - side * 4, 360),
            ]
        )
        canvas.paint(buttress, STONE, 1.9 + side * 0.4 + dressed(courses(X, Y, 8, 5)) * 0.7, -8, (max(side, 0), 0, 0.6))
    for side, y, half_width, height in WINDOWS:
        window(canvas, MIDDLE + side, y, half_width, height)
    clock(canvas, time)
    skyline.street(canvas, 250, 362, 17, 0.5, 40)
    skyline.street(canvas, -6, 390, 24, 0.1, 60)


def clock(canvas: Canvas, time: dial.Time) -> None:
    x, y = (X - MIDDLE + 0.5) / RADIUS, (DIAL_Y - 0.5 - Y) / RADIUS
    out = np.hypot(x, y)
    canvas.shine(out < 1, "straw", banded((4.2 - out * 1.5) * 2) / 2, 18)
    canvas.shine(dial.tracery(x, y, 0.018), "straw", 2.2, 18)
    hours = abs((bearing(MIDDLE - 0.5, DIAL_Y - 0.5) * 12 + 0.5) % 1 - 0.5) * out < 0.065
    canvas.shine(hours & (out > dial.INNER + 0.04) & (out < dial.OUTER - 0.02), "wood", 1.6, 18)
    hands = dial.hands(x, y, time)
    canvas.shine(hands | shifted(hands, 0, 1), "wood", 0, 18)
    studs = (ball((across * 33, down * 33, 0), 2.5) for across in (-1, 1) for down in (-1, 1))
    canvas.hang([Part(OLD_BRASS, union(ring(RADIUS + 2, 2.8), *studs))], MIDDLE, DIAL_Y, 20)


def bats(canvas: Canvas, phase: float) -> None:
    for index in range(3):
        turn = 2 * np.pi * (phase + index * 0.13)
        x, y = round(568 + np.cos(turn) * (34 + index * 7)), round(36 + index * 19 + np.sin(turn * 2) * 5)
        lift = (-4, -1, 3, 0)[(round(phase * 48) + index) % 4]
        wings = [[(x, y + 1), (x + side * 3, y + lift / 2 - 1), (x + side * 6, y + lift)] for side in (-1, 1)]
        webs = [[(x, y + 1), (x + side * 4, y + lift / 2)] for side in (-1, 1)]
        canvas.shine(strokes(wings + webs) | block(x - 1, y - 1, x + 2, y + 3), "navy", 0.3, -50)


def pennant(canvas: Canvas, phase: float) -> None:
    along = (MIDDLE + 4 - X) / 24
    wave = np.sin(along * 8 - phase * 2 * np.pi)
    cloth = (along >= 0) & (abs(Y - 8 - wave * along * 2.5) < 3 * (1 - along))
    canvas.shine(cloth, "red", 1.2 + (wave > 0) * 0.7, -20)


def scene(time: dial.Time) -> Scene:
    lighting = Lighting(
        ambient="#625f90",
        lamps=[
            Lamp(640, 90, 10, MOONLIGHT, 520, 2.6),
            Lamp(MIDDLE, DIAL_Y, 50, DIAL_LIGHT, 100, 2.6),
            Lamp(MIDDLE, 335, 40, FIRELIGHT, 120, 2.6),
        ],
        washes=[],
        hazes=[(DIAL_LIGHT, pool(MIDDLE, DIAL_Y, 66) * 0.2)],
    )
    movers = [Mover("bats", bats, 48, 100), Mover("pennant", pennant, 8, 110)]
    tower = partial(props, time=time)
    return Scene("title", room, tower, lighting, [], movers, "dust", "#a9c8ff", [skyline.twinkle])
