"""The third floor: the clockworks, all iron and brass around a roaring furnace."""

import numpy as np

from assets.src.arenas.canvas import Canvas
from assets.src.arenas.fields import Grid, X, Y, away, banded, block, noise, pool, shifted
from assets.src.arenas.fire import FIRELIGHT, Flame
from assets.src.arenas.fittings import OLD_BRASS, OLD_COPPER, Cog, carried, chain, lantern, spare_cog
from assets.src.arenas.lighting import Lamp, Lighting, gloom
from assets.src.arenas.machinery import boiler, cylinder, gauge, pipe, piston, steam, valve
from assets.src.arenas.masonry import ACROSS, ALONG, Arch, courses, dressed, lay_floor, squares
from assets.src.arenas.scene import Mover, Scene
from assets.src.solids.model import Part
from assets.src.solids.palette import ramp
from assets.src.solids.shapes import ball, box, lathe, limb, plate, union
from assets.src.solids.space import WORLD

IRON = ramp("0c101c 222c3a 3c4c5a 607480 98a8a8")
BRICK = ramp("100e18 28222c 463a3c 6c584c 987c5c")
TARNISH = ramp("12101c 282830 45483f 6c6a4c 9c9464")
MOUTH = Arch(372, 132, 30)
PISTONS = (548, 584, 620)
LANTERNS = ((30, 50), (196, 50), (518, 56))
LAMPLIGHT = "#ffa050"


def riveted(x: Grid, y: Grid, length: float, height: float, spacing: float) -> Grid:
    """Tones about 0 for iron plates, with a row of rivets inside the two long edges of each."""
    x = x + np.floor(y / height) % 2 * length / 2
    plates, across = squares(x, y, length, height), np.floor(x / spacing + 0.5)
    seam = (plates != shifted(plates, 3, 0)) & (plates == shifted(plates, 2, 0))
    seam |= (plates != shifted(plates, -4, 0)) & (plates == shifted(plates, -3, 0))
    rivets = seam & (across != shifted(across, 0, 2))
    return np.asarray(dressed(plates, 0.35, 2) + rivets * 0.9 - shifted(rivets, 1, 0) * 0.7)


def room(canvas: Canvas) -> None:
    lay_floor(canvas, IRON, 2 + riveted(ACROSS, ALONG, 56, 36, 8))
    out, turn = np.hypot(ACROSS, (ALONG - 140) * 1.5), np.arctan2(ACROSS, (ALONG - 140) * 1.5)
    hatch = out < 72 + 10 * (np.cos(turn * 14) > 0)
    rim = hatch & ((out > 58) | (out < 14) | (abs(np.sin(turn * 3)) * out < 11))
    canvas.stain(hatch, IRON, 1.4 + (X % 3 == 0) * 0.4)
    canvas.stain(shifted(rim, 1, 0), IRON, 0.6)
    canvas.stain(rim, TARNISH, 2 + dressed(np.floor(turn * 7 / np.pi + 0.5), 1.5, 2) * 0.6 + ~shifted(rim, 1, 0) * 0.6)
    channel = block(0, 180, 640, 187)
    heat = banded(noise(X / 26, Y / 5) * 1.2 + pool(MOUTH.x, 184, 300) * 1.6 - 0.6, 0.9)
    canvas.stain(block(0, 178, 640, 189), OLD_BRASS, 1.6 + (Y % 9 == 7) * 0.6)
    canvas.stain(channel, IRON, 1)
    canvas.shine(channel & (ACROSS % 6 < 3), "ember", np.maximum(heat - 0.5, 0), 200)
    canvas.colour[channel] *= (0.3 + 0.5 * np.round(pool(MOUTH.x, 184, 260) * 5) / 5)[channel][:, None]
    canvas.paint(Y < 140, BRICK, 1.6 + dressed(courses(X, Y, 15, 7)) * 0.7, -30)
    canvas.paint(Y >= 140, IRON, 1.8 + riveted(X, Y - 140, 40, 26, 8), -8)
    for x in (8, 286, 470):
        web = abs(X - x) < 6
        lattice = abs(abs((Y % 24) - 12) - 6 - (X - x)) < 1.6
        canvas.paint(web, IRON, 1.2 + lattice * 1.1, -4)
        canvas.paint(~web & (abs(X - x) < 10), IRON, 2.1 + ((Y % 8 == 0) & (abs(abs(X - x) - 7.5) < 1)) * 1.2, 1)
    gloom(canvas)


def furnace(canvas: Canvas) -> None:
    x = MOUTH.x
    body = block(x - 54, 96, x + 54, 176)
    canvas.paint(body & MOUTH.opening, BRICK, 0.5, -2)
    canvas.paint(body & ~MOUTH.opening, BRICK, 2 + dressed(courses(X, Y, 13, 7)), 14)
    MOUTH.frame(canvas, IRON, 14, width=9)
    hood = plate([(-58, 0), (58, 0), (24, 38), (24, 100), (-24, 100), (-24, 38)], 12, 14)
    straps = box((0, 0, 0), (61, 4, 15), 1.5) | box((0, 40, 0), (27, 3, 14), 1.5) | box((0, 66, 0), (27, 2, 14), 1)
    rivets = union(*(ball((side, 0, 15), 1.5) for side in range(-54, 55, 9)))
    seams = Part(IRON, hood).grained(lambda p: -1 * (p[:, 0] / np.maximum(58 - p[:, 1] * 0.9, 24) * 2.5 % 1 < 0.08))
    canvas.hang([seams, Part(OLD_BRASS, straps | rivets)], x, 90, 12)
    for side, radius, reading in ((0, 10, -50), (-24, 6, 40), (24, 6, -100)):
        canvas.hang(gauge(radius, reading), x + side, 80 - radius, 28)
    bars = [limb((side, 0, 0), (side, 22, 0), 1.4) for side in range(-24, 25, 8)]
    grate = union(*bars, box((0, 16, 0), (31, 1.5, 2)), box((0, 2, 0), (40, 4, 6), 1))
    canvas.hang([Part("iron", grate)], x, 172, 14, dim=1.5)


def props(canvas: Canvas) -> None:
    pipe(canvas, [(-20, 34), (300, 34), (300, 60), (350, 60)], 5, 8, OLD_BRASS)
    pipe(canvas, [(394, 40), (660, 40)], 6, 8, OLD_BRASS)
    pipe(canvas, [(446, 40), (446, 110)], 4, 14, OLD_COPPER)
    pipe(canvas, [(-20, 158), (320, 158)], 4, 6, "iron")
    pipe(canvas, [(450, 150), (660, 150)], 4, 4, OLD_COPPER)
    furnace(canvas)
    canvas.stand(boiler(18, 66), 452, 177, shadow=20)
    canvas.hang(gauge(6, 20), 452, 130, 42)
    for x, y in ((446, 76), (62, 158), (300, 158), (500, 150)):
        canvas.hang(valve(7), x, y, 22)
    canvas.hang([Part("iron", box((0, 0, 0), (70, 4, 2)))], 592, 72, -8)
    for x in PISTONS:
        canvas.stand(cylinder(), x, 175, shadow=14)
    for x, y in LANTERNS:
        canvas.hang([*lantern(), *carried(chain(y), WORLD.moved(y=y + 14))], x, y, 22)
    canvas.hang([Part(OLD_BRASS, lathe([(2, 0), (2, 11), (4, 15)]))], 462, 107, 24)
    dice = np.random.default_rng(2)
    coals = [(x, (20 - abs(x)) * 0.6 * dice.random(), dice.uniform(-5, 5)) for x in dice.uniform(-20, 20, 60)]
    canvas.stand(
        [Part("night", box((0, 0, 0), (2.4, 2, 2)), WORLD.moved(*at).turned(*dice.uniform(0, 90, 3))) for at in coals],
        306,
        180,
    )
    canvas.stand(spare_cog(17), 28, 206, shadow=17)


def blaze(canvas: Canvas, phase: float) -> None:
    """Two sheets of noise rise and take turns to show, so that the fire loops."""
    licks = sum(
        noise(X / 5, Y / 13 + age * 2.5, seed) * np.sin(np.pi * age) ** 2
        for seed, age in enumerate((phase, (phase + 0.5) % 1))
    )
    heat = (Y - 112) / 14 + licks * 3.8 - 2.5 - ((X - MOUTH.x) / 27) ** 2
    canvas.shine(MOUTH.opening & (Y < 168), "wine", banded(np.clip(heat + 3.4, 0, 3)), 0)
    canvas.shine(MOUTH.opening & (Y < 168) & (heat > 0), "ember", np.floor(heat), 0)


def train(canvas: Canvas, phase: float) -> None:
    first = Cog(66, 108, 21)
    second = first.driving(12, 14, OLD_COPPER)
    third = second.driving(18, -18, IRON)
    for cog in (first, second, third, third.driving(9, 38)):
        cog.draw(canvas, phase, -22, dim=1.05)


def pistons(canvas: Canvas, phase: float) -> None:
    for index, x in enumerate(PISTONS):
        canvas.hang(piston(phase + index / 3), x, 72, 0)


def vent(canvas: Canvas, phase: float) -> None:
    steam(canvas, 462, 92, 9, phase)


def scene() -> Scene:
    lighting = Lighting(
        ambient="#666888",
        lamps=[Lamp(MOUTH.x, 146, 62, FIRELIGHT, 250, 2.8), Lamp(580, 110, 60, LAMPLIGHT, 130, 2)],
        washes=[(LAMPLIGHT, pool(320, 234, 380, 96) * 1.05 * block(0, 174, 640, 360))],
        hazes=[(FIRELIGHT, 0.3 * np.exp(-away(MOUTH.x, 146, 44)) + pool(MOUTH.x, 183, 330, 16) * 0.07)],
    )
    flames = [Flame(x, y, 22, 8, 100) for x, y in LANTERNS]
    movers = [Mover("train", train, 24, 110), Mover("pistons", pistons, 16, 75), Mover("steam", vent, 20, 90)]
    return Scene("works", room, props, lighting, flames, movers, "embers", "#ffa040", [blaze])
