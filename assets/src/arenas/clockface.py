"""The Warden's room: moonlight through the back of the great dial."""

import numpy as np

from assets.src.arenas import dial
from assets.src.arenas.canvas import SKY, Canvas
from assets.src.arenas.fields import Grid, X, Y, away, banded, bearing, block, chance, noise, polygon, pool, rough
from assets.src.arenas.fire import Flame
from assets.src.arenas.fittings import OLD_BRASS, OLD_COPPER, Cog, brazier, carried, chain, column, lantern, spare_cog
from assets.src.arenas.lighting import Lamp, Lighting, gloom
from assets.src.arenas.masonry import ACROSS, ALONG, Arch, courses, dressed, lay_floor
from assets.src.arenas.scene import Mover, Scene
from assets.src.solids.model import Part
from assets.src.solids.palette import ramp
from assets.src.solids.shapes import ball, box, disc, gear, limb, ring, union
from assets.src.solids.space import WORLD

STONE = ramp("14112a 322f4a 575470 7f7c98 aeabc4")
GLASS = ramp("141f52 22448c 3f78bf 86bde6 e0f5ff")
MOONLIGHT = "#94bcf4"
DIAL_X, DIAL_Y, RADIUS = 398, 90, 70
BAYS = (Arch(82, 78, 46), Arch(214, 78, 46), Arch(574, 78, 44))
COLUMNS = (16, 148, 284, 512, 636)
BRAZIERS = ((304, 184), (494, 184), (20, 198), (622, 192))
LANTERNS = ((82, 46), (214, 46))


def great_dial(canvas: Canvas) -> None:
    """Seen from inside, so its numerals and hands are mirrored."""
    x, y = (DIAL_X - 0.5 - X) / RADIUS, (DIAL_Y - 0.5 - Y) / RADIUS
    out, turn = np.hypot(x, y), bearing(DIAL_X, DIAL_Y)
    panes = chance(turn * 12 + 0.5, np.digitize(out, (0.2, dial.INNER, dial.OUTER)), 2)
    moon = away(DIAL_X + 21, DIAL_Y - 20)
    clouds = np.clip(rough(X / 46, Y / 9, 3) - 0.5, 0, 1) * 3
    tone = 0.9 + 2.5 * np.exp(-moon / 58) + (panes - 0.5) * 0.5 - clouds
    tone = np.where(moon < 17, 4 - (rough(X / 9, Y / 8, 4) > 0.56) * 0.4, tone)
    canvas.shine(out < 1.1, GLASS, banded(tone * 3) / 3, SKY)
    canvas.shine(dial.tracery(x, y, 0.012), "navy", 1.6 + np.exp(-moon / 22) * 2.4, SKY)
    canvas.shine(dial.numerals(x, y, 0.013), "navy", 0.8, SKY)
    canvas.shine(dial.hands(x, y), "navy", 0.3, SKY)


def room(canvas: Canvas) -> None:
    inlay, turn = np.hypot(ACROSS - 6, (ALONG - 140) * 1.72), np.arctan2(ACROSS - 6, (ALONG - 140) * 1.72) / (2 * np.pi)
    rings = np.digitize(inlay, (112, 132, 150))
    radial = rings * 100 + np.floor(turn * rings * 24)
    stones = np.where((rings == 1) | (rings == 2), radial + 1e6, courses(ACROSS, ALONG, 40, 26))
    lay_floor(canvas, STONE, 2 + dressed(stones, 0.8, 2.2), back=-28)
    marks = (abs((turn * 12 + 0.5) % 1 - 0.5) < 0.035) & (inlay > 132) & (inlay < 150)
    canvas.stain(
        canvas.floor() & ((abs(inlay - 150) < 2.6) | marks), OLD_BRASS, 2.2 + (noise(X / 9, Y / 4) > 0.55) * 0.5
    )

    great_dial(canvas)
    window = away(DIAL_X - 0.5, DIAL_Y - 0.5)
    bays = np.any([bay.opening for bay in BAYS], 0)
    canvas.paint(bays, STONE, 1.5 + dressed(courses(X, Y, 17, 8)) * 0.6, -30)
    canvas.paint(~bays & (window > RADIUS), STONE, 1.9 + dressed(courses(X, Y, 24, 11)), 0)
    for bay in BAYS:
        bay.frame(canvas, STONE, 0)
    wedges = np.floor(bearing(DIAL_X, DIAL_Y) * 36)
    canvas.paint((window > RADIUS) & (window < RADIUS + 21), STONE, 2.3 + dressed(wedges), 5)
    gloom(canvas)


def props(canvas: Canvas) -> None:
    bolts = union(*(ball((RADIUS + 4, 0, 4), 2).turned(z=turn) for turn in range(0, 360, 15)))
    bezel = (disc(RADIUS + 8, 3) - disc(RADIUS, 9)) | ring(RADIUS + 8, 2.2).moved(z=2) | ring(RADIUS, 1.8).moved(z=2)
    canvas.hang([Part(OLD_BRASS, bezel), Part(OLD_BRASS, bolts)], DIAL_X, DIAL_Y, 9)
    canvas.hang([Part(OLD_BRASS, gear(7, 2, 10, 1.2) | ball((0, 0, 2), 3.5))], DIAL_X, DIAL_Y, 4)
    for half_width, y, rise in ((84, 174, 9), (96, 178, 4)):
        step = Part(STONE, box((0, rise / 2, 0), (half_width, rise / 2, 9), 0.8))
        canvas.stand([step.grained(lambda p: -2 * ((p[:, 0] + p[:, 1] // 4 * 11) % 28 < 1))], DIAL_X, y)
    for x in COLUMNS:
        canvas.stand(column(STONE, 176, 9), x, 176, shadow=17)
    for x, y in BRAZIERS:
        canvas.stand(brazier(26), x, y, shadow=8)
    for x, y in LANTERNS:
        canvas.hang([*lantern(), *carried(chain(40), WORLD.moved(y=56))], x, y, 14)
    for x, y in ((66, 184), (236, 180)):
        canvas.stand(spare_cog(13), x, y, shadow=14)


def great_wheels(canvas: Canvas, phase: float) -> None:
    first = Cog(76, 112, 24)
    second = first.driving(12, -14, OLD_COPPER)
    for cog in (first, second, second.driving(21, 22)):
        cog.draw(canvas, phase, -20, dim=1.15)


def escapement(canvas: Canvas, phase: float) -> None:
    first = Cog(590, 70, 15)
    for cog in (first, first.driving(12, 235, OLD_COPPER)):
        cog.draw(canvas, phase, -22, dim=0.7)
    pendulum = [
        Part(OLD_BRASS, limb((-2, 0, 0), (-2, -104, 0), 1.1) | limb((2, 0, 0), (2, -104, 0), 1.1)),
        Part(OLD_BRASS, ball((0, -114, 0), (14, 14, 5)) | ring(13, 1.8).moved(y=-114, z=1)),
        Part(OLD_BRASS, box((0, -92, 0), (5, 2, 2)) | limb((0, -126, 0), (0, -136, 0), 2, 0.6)),
    ]
    canvas.hang(carried(pendulum, WORLD.turned(z=12 * np.sin(2 * np.pi * phase))), 574, 18, -10)


def dial_on_the_floor() -> Grid:
    """The window's pattern, thrown forwards and to the left."""
    y = (Y - 238) / 50
    x = (X - 330 + y * 34) / (150 + y * 22)
    bars = dial.tracery(x, y, 0.017) | dial.numerals(x, y, 0.016) | dial.hands(x, y)
    return np.asarray((np.hypot(x, y) < 1) * np.where(bars, 0.0, 0.62) * (1.1 - np.hypot(x, y) * 0.5))


def moonbeams() -> Grid:
    fan = (X - 470) / (Y + 150)
    beams = polygon([(334, 56), (470, 96), (470, 250), (160, 250)]) * np.clip(
        noise(fan * 17, fan * 0, 5) * 2 - 0.6, 0, 1
    )
    return np.asarray(beams * np.clip((250 - Y) / 90, 0, 1) * np.clip((Y - 80) / 70, 0, 1) * 0.14)


def scene() -> Scene:
    floor = block(0, 176, 640, 360)
    lighting = Lighting(
        ambient="#625e88",
        lamps=[Lamp(DIAL_X, DIAL_Y, 50, MOONLIGHT, 230, 1.5), Lamp(560, 110, 30, MOONLIGHT, 100, 1.6)],
        washes=[(MOONLIGHT, (dial_on_the_floor() + pool(320, 238, 380, 100) * 0.5) * floor)],
        hazes=[(MOONLIGHT, moonbeams() + pool(DIAL_X, DIAL_Y, 130) * 0.08)],
    )
    flames = [Flame(x, y - 24, (y - 170) * 3, 17, 120) for x, y in BRAZIERS]
    flames += [Flame(x, y, 14, 8, 85) for x, y in LANTERNS]
    movers = [Mover("wheels", great_wheels, 24, 160), Mover("pendulum", escapement, 24, 83)]
    return Scene("clockface", room, props, lighting, flames, movers, "dust", "#a9c8ff")
