"""The second floor: an ossuary under a belfry, cold and full of mist."""

import numpy as np

from assets.src.arenas.canvas import SKY, Canvas
from assets.src.arenas.fields import Grid, X, Y, away, banded, block, chance, noise, pool, rough
from assets.src.arenas.fire import Flame
from assets.src.arenas.fittings import brazier, carried, chain, column, lantern
from assets.src.arenas.lighting import Lamp, Lighting, gloom
from assets.src.arenas.masonry import ACROSS, ALONG, Arch, courses, dressed, lay_floor, squares
from assets.src.arenas.relics import bell, bone, candle, heap, skull, tomb
from assets.src.arenas.scene import Mover, Scene
from assets.src.solids.model import Part
from assets.src.solids.palette import ramp
from assets.src.solids.shapes import box, lathe
from assets.src.solids.space import WORLD

STONE = ramp("0e1420 28343e 4a5c62 728884 a0b4a8")
NIGHT = ramp("0a1c2c 12404c 247470 5cb498 d0f8d8")
GHOSTLIGHT, MOONLIGHT, CANDLELIGHT = "#3cf0a8", "#9ce8dc", "#ffb058"
BELFRY = Arch(392, 92, 60, 16)
BAYS = (Arch(82, 88, 44, 22), Arch(222, 88, 44, 22), Arch(562, 88, 46, 22))
COLUMNS = (12, 152, 298, 486, 632)
SHELVES = (70, 94, 118, 142)
BRAZIERS = ((320, 186), (466, 186))
CANDLES = (  # the foot of each, and its height
    *((24, 196, 15), (32, 199, 9), (16, 200, 7)),
    *((264, 186, 8), (271, 188, 14), (280, 187, 10), (287, 189, 5)),
    *((620, 194, 10), (627, 192, 18), (634, 196, 12), (613, 197, 5)),
)


def night(canvas: Canvas) -> None:
    moon = away(420, 72)
    clouds = np.clip(rough(X / 50, Y / 8, 8) - 0.48, 0, 1) * 3.5
    tone = np.where(moon < 19, 4 - (rough(X / 9, Y / 8) > 0.55) * 0.35, 1 + 2.3 * np.exp(-moon / 55) + Y / 170 - clouds)
    canvas.shine(BELFRY.opening, NIGHT, banded(tone * 3) / 3, SKY)
    for ridge, shade, seed in ((108, 1.2, 1), (122, 0.7, 2)):
        canvas.shine(BELFRY.opening & (ridge + rough(X / 26, X * 0, seed) * 20 < Y), NIGHT, shade, SKY)


def niches() -> list[tuple[float, int]]:
    """The middle of each niche's sill."""
    return [(bay.x + side, y) for bay in BAYS for y in SHELVES for side in (-26, 0, 26) if y > 70 or not side]


def room(canvas: Canvas) -> None:
    tiles = squares(ACROSS + ALONG * 1.1, ALONG * 1.1 - ACROSS, 44, 44)
    chequer = (tiles // 1000 + tiles + (tiles % 1000 > 500)) % 2
    lay_floor(canvas, STONE, 1.8 + chequer * 0.3 + dressed(tiles, 1.2, 2.2) * 0.8, back=-16)
    night(canvas)
    bays = np.any([bay.opening for bay in BAYS], 0)
    holes = np.any([Arch(x, y - 9, 10).opening & (y > Y) for x, y in niches()], 0)
    canvas.paint(bays & (Y < 160), STONE, 0.6, -30)
    canvas.paint(bays & ~holes, STONE, 1.6 + dressed(courses(X, Y - 2, 13, 6)) * 0.6, -14)
    canvas.paint(~bays & ~BELFRY.opening, STONE, 1.9 + dressed(courses(X, Y, 24, 12), 1.8), 0)
    canvas.paint(BELFRY.opening & (Y > 160), STONE, 2 + dressed(courses(X, Y, 24, 12)), -4)
    for arch in (*BAYS, BELFRY):
        arch.frame(canvas, STONE, 0)
    canvas.shade((noise(X / 5, Y / 70, 3) * (1 - Y / 170) > 0.45) * 1.0)
    gloom(canvas)


def props(canvas: Canvas) -> None:
    for x, y in niches():
        luck, dim = float(chance(x, y)), 0.7 if x < 300 else 0.1
        if luck < 0.55:
            remains = skull(WORLD.turned(y=luck * 70 - 20).scaled(1.3))
        elif luck < 0.85:
            remains = [*skull(WORLD.moved(-4.5)), *skull(WORLD.moved(4.5, 0, -2))]
        else:
            remains = [*bone(WORLD.moved(y=6).turned(z=32), 6), *bone(WORLD.moved(y=6, z=2).turned(z=-32), 6)]
        canvas.hang(remains, x, y, -22, dim=dim)
    baluster = lathe([(3, 0), (1.5, 3), (3.2, 7), (1.4, 14), (2.6, 17)])
    rail = [Part(STONE, baluster, WORLD.moved(x)) for x in range(-55, 56, 11)]
    canvas.hang([*rail, Part(STONE, box((0, 19, 0), (62, 2.5, 4), 1))], BELFRY.x, 161, -6, pitch=8)
    canvas.hang([Part("wood", box((0, 0, 0), (58, 4, 3)))], BELFRY.x, 50, -42, dim=0.6)
    for x in COLUMNS:
        canvas.stand(column(STONE, 176, 8), x, 176, shadow=16)
    for x, y in BRAZIERS:
        canvas.stand(brazier(30, "iron"), x, y, shadow=8)
    canvas.stand(tomb(STONE), 556, 182, shadow=36)
    canvas.stand(tomb(STONE), 222, 181, shadow=36)
    for x, y, spread in ((76, 180, 32), (502, 188, 13), (644, 288, 22), (4, 284, 22)):
        canvas.stand(heap(spread, seed=x), x, y, shadow=spread)
    for x, y, turn in ((112, 194, 20), (352, 192, 10), (236, 284, -20)):
        canvas.stand(bone(WORLD.moved(y=1).turned(x=70, y=turn)), x, y, shadow=6)
    for x, y, height in CANDLES:
        canvas.stand(candle(height), x, y, shadow=4)
    for x in (152, 562):
        canvas.hang([*lantern(), *carried(chain(40), WORLD.moved(y=56))], x, 48, 36)


def tolling(canvas: Canvas, phase: float) -> None:
    beat = 2 * np.pi * phase
    canvas.hang(bell(17 * np.sin(beat), 24 * np.sin(beat - 0.7)), BELFRY.x, 51, -30, dim=0.35)


def mist() -> Grid:
    banks = np.clip(rough(X / 80, Y / 9, 5) * 2 - 0.55, 0, 1)
    return np.asarray(banks * (np.exp(-(((Y - 176) / 17) ** 2)) * 0.2 + np.clip((Y - 255) / 40, 0, 1) * 0.08))


def moonbeams() -> Grid:
    fan = (X - 470) / (Y + 100)
    beams = np.clip(noise(fan * 14, fan * 0, 2) * 2 - 0.6, 0, 1) * np.clip(1 - abs(fan + 0.36) / 0.3, 0, 1)
    return np.asarray(beams * np.clip((260 - Y) / 90, 0, 1) * np.clip((Y - 90) / 60, 0, 1) * 0.16)


def scene() -> Scene:
    lighting = Lighting(
        ambient="#566480",
        lamps=[Lamp(BELFRY.x + 20, 70, 50, MOONLIGHT, 200, 1.3)],
        washes=[(MOONLIGHT, pool(325, 234, 370, 88) * 0.8 * block(0, 174, 640, 360))],
        hazes=[(MOONLIGHT, mist() + moonbeams())],
    )
    flames = [Flame(x, y - 28, (y - 170) * 3, 20, 125, "ghost", GHOSTLIGHT) for x, y in BRAZIERS]
    flames += [Flame(x, 48, 36, 8, 95, "ghost", GHOSTLIGHT) for x in (152, 562)]
    flames += [Flame(x, y - tall, (y - 170) * 3, 6, 80 * (tall > 13), colour=CANDLELIGHT) for x, y, tall in CANDLES]
    return Scene("crypt", room, props, lighting, flames, [Mover("bell", tolling, 32, 90)], "mist", "#9ce8dc")
