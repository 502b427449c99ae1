"""The first floor: torchlit vaults, with a passage that runs back to a cold grating."""

import numpy as np

from assets.src.arenas.canvas import SKY, Canvas
from assets.src.arenas.fields import Grid, Spot, X, Y, away, banded, block, chance, noise, pool, rough, shifted, strokes
from assets.src.arenas.fire import FIRELIGHT, Flame
from assets.src.arenas.fittings import carried, chain, lantern, sconce
from assets.src.arenas.lighting import Lamp, Lighting, gloom
from assets.src.arenas.masonry import ACROSS, ALONG, Arch, cobbles, courses, dressed, joints, lay_floor
from assets.src.arenas.scene import Mover, Scene
from assets.src.arenas.stores import OAK, barrel, bottle, crate, sack
from assets.src.solids.model import Part
from assets.src.solids.palette import ramp
from assets.src.solids.shapes import box, limb, strand
from assets.src.solids.space import WORLD

STONE = ramp("161222 34303e 585258 827a72 b0a48c")
COBBLE = ramp("121222 2a2e42 464e60 687280 949c9c")
BRICK = ramp("180e1c 38222c 5c3c3a 845a48 ac8060")
DAYLIGHT, CANDLELIGHT = "#6ab4e8", "#ffa850"
VAULTS = (Arch(76, 92, 58), Arch(226, 92, 58), Arch(394, 94, 60), Arch(562, 92, 58))
PASSAGE = ((49, 98, -26), (39, 102, -50), (31, 105, -72), (24, 107, -92))  # half width, spring, depth
TORCHES = ((310, 104), (478, 104))
CANDLES = ((468, 146, 43), (616, 141, 64), (17, 157, 82))
PUDDLE = (296, 198)


def passage(canvas: Canvas) -> None:
    mouth = VAULTS[2].opening
    for half_width, spring, z in PASSAGE:
        arch = Arch(394, spring, half_width)
        canvas.paint(mouth & ~arch.opening, STONE, 1.5 + dressed(courses(X, Y, 12, 6)) * 0.7, z)
        arch.frame(canvas, STONE, z, width=5, tone=2)
    beyond = Arch(394, 107, 24).opening
    canvas.shine(beyond, "navy", banded(4.2 - away(394, 112, 13, 17), 0.9), SKY)
    canvas.paint(beyond & ((X % 7 < 2) | (Y % 17 < 2)), "ink", 1, -100)


def room(canvas: Canvas) -> None:
    stones = cobbles(ACROSS, ALONG * 1.25, 19)
    tone = 2 + dressed(stones, 0.9, 2.2)
    lay_floor(canvas, COBBLE, tone, back=-104)
    canvas.stain(canvas.floor() & (chance(stones, seed=1) < 0.22), STONE, tone - 0.2)
    canvas.stain(canvas.floor() & joints(stones) & (rough(ACROSS / 40, ALONG / 30, 11) > 0.6), "moss", 1.9)
    passage(canvas)
    vaults = np.any([vault.opening for vault in VAULTS], 0)
    canvas.paint(vaults & ~VAULTS[2].opening, BRICK, 1.6 + dressed(courses(X, Y, 13, 6)) * 0.6, -44)
    canvas.paint(~vaults, STONE, 1.9 + dressed(courses(X, Y, 21, 11), 1.5), 0)
    for vault in VAULTS:
        vault.frame(canvas, STONE, 0, width=11)
    damp = rough(X / 16, Y / 11, 7) + np.clip(1 - abs(Y - 168) / 34, 0, 1) * 0.3 + chance(X, Y) * 0.08
    canvas.stain((damp > 0.86) & (Y < 174) & ~VAULTS[2].opening, "moss", 1.6 + (damp > 0.93) * 0.6)
    water = puddle()
    canvas.stain(shifted(water, -1, 0), COBBLE, 0.8)
    canvas.stain(water, "navy", 1.7 + (noise(X / 9, Y, 2) > 0.7) * 0.6)
    canvas.shine(water & (abs(X - 308) < noise(X * 0, Y * 0.9) * 8) & (Y % 2 == 0), "copper", 2.5, 200)
    gloom(canvas)


def puddle() -> Grid:
    return np.asarray(away(*PUDDLE, 38, 8) + (noise(X / 13, Y / 3, 3) - 0.5) * 0.6 < 1)


def straw(canvas: Canvas, x: float, y: float, spread: float, seed: int) -> None:
    dice = np.random.default_rng(seed)
    for tone, share in ((0.9, 0.8), (1.4, 1.0), (1.9, 0.8), (2.4, 0.5)):
        starts = dice.normal((x, y), (spread * share / 2, spread * share / 9), (int(spread * 1.3), 2))
        stalks = [[tuple(start), tuple(start + dice.normal(0, (5, 1.5)))] for start in starts]
        canvas.stain(strokes(stalks) & canvas.floor(), "straw", tone)


def root(dice: np.random.Generator, start: Spot, length: int, radius: float) -> list[Part]:
    """It wanders downwards, thinning and forking."""
    points = np.cumsum(np.column_stack([dice.normal(0, 3.2, length), np.full(length, -7), np.zeros(length)]), 0)
    points += np.array([*start, 0]) - points[0]
    parts = [Part(OAK, strand(list(points), np.linspace(radius, 0.6, length).tolist()))]
    for fork in range(2, length - 2, 3) if radius > 1.5 else ():
        parts += root(dice, (points[fork, 0], points[fork, 1]), length // 2 + 1, radius / 2.4)
    return parts


def cobweb(canvas: Canvas, x: float, y: float) -> None:
    """Spun from a corner, to the right and downwards."""
    spokes = [(np.cos(turn), np.sin(turn)) for turn in np.linspace(0, np.pi / 2, 9)]
    threads = [[(x, y), (x + across * 34, y + down * 34)] for across, down in spokes[::2]]
    for reach in (11, 20, 29):
        sags = [reach * (0.86 if index % 2 else 1) for index in range(len(spokes))]
        threads.append([(x + across * sag, y + down * sag) for (across, down), sag in zip(spokes, sags, strict=True)])
    canvas.stain(strokes(threads), "fur", 2.3)


def props(canvas: Canvas) -> None:
    for x, y, spread in ((58, 196, 46), (566, 182, 40), (196, 180, 26), (630, 252, 26), (14, 274, 34), (452, 184, 18)):
        straw(canvas, x, y, spread, seed=x)
    for x in (76, 226):
        tun = barrel(45, 30, lying=True)
        canvas.hang(tun, x, 163, -24, pitch=3, dim=0.45)
        canvas.stand([Part(OAK, box((side * 23, 9, 0), (9, 9, 5))) for side in (-1, 1)], x, 169, shadow=34)
    for x, y in ((530, 168), (562, 168), (594, 168), (546, 142), (578, 142), (562, 116)):
        canvas.hang(barrel(17, 20, lying=True), x, y, -16, pitch=6)
    for x in (151, 310, 478):
        pier = [box((0, 6, 0), (15, 6, 7), 1.5), box((0, 96, 0), (15, 3, 7), 1)]
        canvas.stand([Part(STONE, stone) for stone in pier], x, 174, shadow=15)
    for x, y in TORCHES:
        canvas.hang(sconce(), x, y, 16)
    for model, x, y in (
        (barrel(12, 30), 470, 181),
        (crate(13, 28), 614, 190),
        (sack(2), 588, 182),
        (sack(-2), 497, 178),
        (barrel(13, 32), 18, 196),
        (crate(10, -22), 226, 183),
        (sack(-1), 248, 184),
        (bottle(), 38, 198),
    ):
        canvas.stand(model, x, y, shadow=float(model[0].solid.high[0]) + 2)
    canvas.hang(carried(crate(8, -12), WORLD.moved(y=26)), 616, 190, 60, pitch=16)
    for x, y, z in CANDLES:
        canvas.hang([Part("cream", limb((0, 0, 0), (0, -7, 0), 1.8))], x, y + 1, z)
    dice = np.random.default_rng(4)
    for x, length, radius in (
        (12, 14, 4),
        (40, 8, 2.6),
        (186, 8, 3),
        (290, 10, 3.2),
        (340, 12, 3),
        (452, 9, 2.6),
        (500, 11, 3.4),
        (628, 16, 4.5),
    ):
        canvas.hang(root(dice, (0, 0), length, radius), x, 0, 12, dim=0.2)
    cobweb(canvas, 504, 79)
    canvas.hang([Part(OAK, box((0, 0, 0), (59, 2.5, 6)))], 562, 77, -14)
    for x in (540, 548, 575, 583, 590, 602):
        canvas.hang(bottle(), x, 75, -12, dim=0.5)


def drip(canvas: Canvas, phase: float) -> None:
    x, y = PUDDLE[0] - 2, PUDDLE[1]
    if phase < 0.25:
        height = 58 + (y - 58) * (phase * 4) ** 2
        canvas.shine(block(x, height - 2 - phase * 16, x + 1, height), "gleam", 1, 200)
    elif phase < 0.8:
        for reach in (phase * 36 - 7, phase * 36 - 16):
            if reach > 0:
                ripple = away(x, y, reach, reach / 4) < 1
                rim = ripple & ~(shifted(ripple, 1, 0) & shifted(ripple, -1, 0))
                canvas.shine(rim & puddle(), "navy", 4.4 - reach / 8, 200)


def hanging_lantern(canvas: Canvas, phase: float) -> None:
    place = WORLD.turned(z=5 * np.sin(2 * np.pi * phase))
    canvas.hang([*carried(chain(34), place), *carried(lantern(), place.moved(y=-52))], 151, 0, 20)
    x, y, _ = place.at(y=-52).tolist()
    Flame(151 + x, -y, 20, 8).draw(canvas, phase * 3)


def scene() -> Scene:
    floor = block(0, 174, 640, 360)
    lighting = Lighting(
        ambient="#6a5c7c",
        lamps=[Lamp(394, 112, -80, DAYLIGHT, 130, 3.2), Lamp(151, 46, 40, FIRELIGHT, 105, 2.2)],
        washes=[(CANDLELIGHT, pool(320, 232, 370, 96) * 1.15 * floor)],
        hazes=[(DAYLIGHT, pool(394, 120, 62, 66) * 0.15), (FIRELIGHT, 0.25 * np.exp(-away(151, 47, 12)))],
    )
    flames = [Flame(x, y + 1, 16, 19, 165) for x, y in TORCHES]
    flames += [Flame(x, y, z, 6, 90) for x, y, z in CANDLES]
    movers = [Mover("drip", drip, 40, 60), Mover("lantern", hanging_lantern, 24, 110)]
    return Scene("cellar", room, props, lighting, flames, movers, "dust", "#e8b878")
