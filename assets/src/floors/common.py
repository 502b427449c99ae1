"""Furniture found on every floor, and the litter that is scattered over the ground."""

from functools import partial

import numpy as np

from assets.src.floors.pieces import (
    GRIT,
    MASONRY,
    SACKING,
    TOMBSTONE,
    arch,
    around,
    bone,
    candle,
    dice_for,
    drum,
    flame,
    hoop,
    skull,
    staves,
    stone,
    stripes,
)
from assets.src.floors.props import LARGE, Lamp, Mount, Prop
from assets.src.solids.model import Material, Model, Part, put
from assets.src.solids.palette import ramp
from assets.src.solids.shapes import ball, blend, box, disc, gear, lathe, limb, plate, ring, strand, union
from assets.src.solids.space import WORLD

WARM, COLD, MOON = "ffa83c", "68dcd0", "80a4f0"
PUDDLE = ramp("242440 383c5c 4c5878 7c90ac a8bcd0")
CANDLES = ((-6, 1, 7), (0, -5, 12), (6, 2, 9), (0, 7, 4))


def torch(_: float) -> Model:
    cup = lathe([(1.2, 26), (1.8, 33), (4.2, 36), (4.2, 38)]).moved(z=6)
    return [Part("iron", box((0, 29, 0), (3, 7, 1), 1)), Part("brass", cup | limb((0, 25, 0), (0, 28, 6), 1.2))]


def brazier(_: float) -> Model:
    legs = union(*(limb((x, 0, z), (x * 0.4, 14, z * 0.4), 1.4) for x, z in around(3, 9, 0.25)))
    bowl = lathe([(3, 12), (9, 16), (10.5, 21)]) - ball((0, 24, 0), (9, 5, 9))
    return [Part("iron", legs), Part("iron", bowl), Part("brass", hoop(10.2, 1.2, 21))]


def pillar(material: Material, _: float) -> Model:
    plinth = box((0, 3, 0), (12, 3, 12), 1)
    shaft = Part(material, drum(8.5, 6, 54)).grained(staves(14))
    slab = Part(material, box((0, 61, 0), (12, 2.5, 12), 1.5)).grained(
        lambda p: -(abs(p[:, ::2]).max(1) // 1.5 == 5).astype(int)
    )
    rings = [hoop(9.4, 2, 8), hoop(8.4, 1.2, 12), hoop(8.4, 1.3, 47), lathe([(8, 50), (11.5, 58)])]
    return [Part(material, plinth), shaft, slab, *(Part(material, each) for each in rings)]


def barrel(pose: float) -> Model:
    body = lathe([(8.5, 0), (10.5, 7), (11, 12), (10.5, 17), (8.5, 24)]) - drum(7.3, 22.5, 26)
    lid = Part("wood", drum(7.4, 20, 22.6)).grained(stripes(0, 4))
    hoops = Part("iron", hoop(9.9, 1, 5) | hoop(9.9, 1, 19))
    return put([Part("wood", body).grained(staves(12)), lid, hoops], WORLD.turned(y=pose * 100))


def _crate(half: float) -> Model:
    frame = box((0, half, 0), (half, half, half))
    for hollow in (
        (half + 1, half - 2.5, half - 2.5),
        (half - 2.5, half + 1, half - 2.5),
        (half - 2.5, half - 2.5, half + 1),
    ):
        frame -= box((0, half, 0), hollow, 0)
    brace = limb((2 - half, 2, half - 1), (half - 2, 2 * half - 2, half - 1), 1.4)
    boards = Part("leather", box((0, half, 0), (half - 1.2, half - 1.2, half - 1.2))).grained(stripes(0, 4))
    return [boards, Part("wood", frame | brace)]


def crates(pose: float) -> Model:
    lower = put(_crate(11), WORLD.turned(y=pose * 36 - 14))
    return lower + put(_crate(7.5), WORLD.moved(1, 22).turned(y=25)) if pose > 0.5 else lower


def sacks(pose: float) -> Model:
    body = blend(3, ball((0, 7, 0), (8, 8, 7)), limb((0, 12, 0), (1, 17, 0), 2.5), ball((1.4, 19.5, 0), (3.6, 1.6, 3)))
    sack: Model = [Part(SACKING, body), Part("leather", hoop(2.8, 0.9, 16).moved(x=1))]
    heap = put(sack, WORLD.moved(-5, 0, -5)) + put(sack, WORLD.moved(6, 0, 4).turned(z=-15).scaled(0.9))
    return put(heap, WORLD.turned(y=pose * 160))


def rubble(material: Material, pose: float) -> Model:
    dice = dice_for(pose)
    lumps = [stone((x, 0, z), dice.uniform(3, 5.5), dice, material) for x, z in around(5, 10, pose)]
    return [part for lump in (stone((0, 2, -2), 9, dice, material), *lumps) for part in lump]


def candles(_: float) -> Model:
    return [part for x, z, height in CANDLES for part in candle((x, 0, z), height)]


def candle_flames(phase: float) -> Model:
    return [part for x, z, height in CANDLES for part in flame((x, height + 1, z), 1.7, phase)]


def chains(pose: float) -> Model:
    model: Model = []
    for x, links in ((-7, 6 + round(pose * 4)), (6, 8 - round(pose * 6))):
        link = ring(1.9, 0.7).stretched(y=1.4)
        model += [Part("steel", link.turned(y=80 * (index % 2)).moved(x, 52 - index * 4, 2)) for index in range(links)]
        model.append(Part("steel", ring(3.4, 1).moved(x, 50 - links * 4, 2)))
    return model


def banner(cloth: Material, _: float) -> Model:
    flag = plate([(-10, 54), (10, 54), (10, 14), (0, 21), (-10, 14)], 1).moved(z=2)
    emblem = disc(6, 9).moved(y=39) - disc(4.6, 10).moved(y=39) | box((0, 41, 2), (0.6, 2.6, 4), 0)
    part = Part(cloth, flag).painted("straw", emblem | box((0, 50, 2), (11, 0.6, 4), 0)).grained(stripes(0, 7))
    return [part, Part("brass", limb((-13, 55, 3), (13, 55, 3), 1.3))]


def window(material: Material, _: float) -> Model:
    frame = (arch(13, 20, 44, 3) - arch(9.5, 23, 44, 9)) | box((0, 20, 1), (15, 1.8, 4))
    return [Part(material, frame).grained(stripes(1, 7)), Part("ink", arch(10, 22, 44, 0.5))]


def panes(_: float) -> Model:
    glass = arch(9, 23.5, 44, 1)
    for x in (-3.5, 3.5):
        glass -= box((x, 40, 0), (1, 20, 3), 0)
    return [
        Part("ice", glass - box((0, 37, 0), (12, 0.8, 3), 0)).grained(
            lambda p: -np.digitize(p[:, 0] * 0.6 - p[:, 1], (-99, -46, -38, -28))
        )
    ]


def cobweb(side: int, _: float) -> Model:
    """Spun in the top corner of a wall, to the left or to the right."""
    tips = [(side * (15 - x), 58 - y) for x, y in around(20, 27)[:6]]
    corner = (side * 15, 58)
    threads = [limb((*corner, 2), (x, y, 2), 0.5) for x, y in tips]
    for reach in (0.35, 0.62, 0.9):
        knots = [(corner[0] + (x - corner[0]) * reach, corner[1] + (y - corner[1]) * reach, 2) for x, y in tips]
        threads.append(strand(knots, [0.45] * len(knots)))
    return [Part("fur", union(*threads), outlined=False).grained(lambda p: np.ones(len(p), int))]


def puddle(pose: float) -> Model:
    dice = dice_for(pose)
    blots = [ball((dice.uniform(-9, 9), 0, dice.uniform(-5, 5)), (dice.uniform(5, 10), 3, 5)) for _ in range(4)]
    water = Part(PUDDLE, union(*blots) & box((0, 0, 0), (30, 0.4, 30), 0), outlined=False)
    return [water.grained(lambda p: ((p[:, 2] % 5 < 1.2) & ((p[:, 0] + p[:, 2] * 2) % 13 < 5)) * 2 - 1)]


def cart(_: float) -> Model:
    """The tinker's stall."""
    awning = Part("cream", box((0, 0, 0), (29, 1.2, 14), 1).turned(x=18).moved(y=50))
    for x in (-24, -8, 8, 24):
        awning = awning.painted("teal", box((x, 50, 0), (4.5, 12, 20), 0))
    wheels = union(*(gear(8, 1.2, 1, 0, spokes=6).moved(x, 8, 12) for x in (-16, 16)))
    model: Model = [
        Part("wood", box((0, 15, 0), (26, 7, 10))).grained(stripes(1, 5)),
        Part("wood", union(*(limb((x, 20, z), (x, 49 - z * 0.3, z), 1.2) for x in (-25, 25) for z in (-8, 9)))),
        Part("brass", wheels),
        awning,
    ]
    for x, ware in zip(range(-19, 20, 8), ("red", "teal", "brass", "violet", "green"), strict=True):
        model.append(Part(ware, (ball((0, 3, 0), 3.2) | drum(1.2, 5, 9)).moved(x, 22, 5)))
    return model


def pebbles(pose: float) -> Model:
    dice = dice_for(pose)
    spots = [(dice.uniform(-11, 11), 0, dice.uniform(-11, 11)) for _ in range(3)]
    return [part for spot in spots for part in stone(spot, dice.uniform(1, 2.3), dice, GRIT)]


def stalks(material: Material, rise: float, pose: float) -> Model:
    dice = dice_for(pose)
    x, z = dice.uniform(-7, 7), dice.uniform(-7, 7)
    tips = [(x + dice.uniform(-7, 7), rise, z + dice.uniform(-5, 1)) for _ in range(5)]
    return [Part(material, limb((x + dice.uniform(-3, 3), 0, z), tip, 0.6), outlined=False) for tip in tips]


def nuts(pose: float) -> Model:
    dice = dice_for(pose)
    nut = ring(1.8, 0.8).turned(x=90)
    return [Part(GRIT, nut.moved(x + dice.uniform(-4, 4), 0, z)) for x, z in around(2, dice.uniform(4, 9), pose)]


def stairwell(_: float) -> Model:
    """The way that the party came up. Its steps sink into the dark, away from the viewer."""
    model: Model = [Part("ink", box((0, 0, 6), (14, 0.2, 26), 0), outlined=False)]
    for material, z, half in ((MASONRY, 20, 13), (MASONRY, 10, 12), ("stone", 1, 11), ("night", -7, 10)):
        model.append(Part(material, box((0, 1, z), (half, 0.6, 3), 0)))
    kerb = box((0, 3, 0), (17, 3, 26), 1) - box((0, 3, 8), (13.5, 9, 28), 0)
    return [*model, Part(MASONRY, kerb).grained(stripes(2, 17))]


PROPS = {
    "torch": Prop(torch, Mount.HUNG, glow=partial(flame, (0, 38, 6), 3.6), lamp=Lamp(WARM, 150, 42, forward=16)),
    "cold torch": Prop(
        torch,
        Mount.HUNG,
        glow=partial(flame, (0, 38, 6), 3.6, material="ice"),
        lamp=Lamp(COLD, 150, 42, 0.8, forward=16),
    ),
    "brazier": Prop(brazier, glow=partial(flame, (0, 20, 0), 6), lamp=Lamp(WARM, 150, 28), girth=9),
    "cold brazier": Prop(
        brazier, glow=partial(flame, (0, 20, 0), 6, material="ghost"), lamp=Lamp(COLD, 150, 28, 0.8), girth=9
    ),
    "pillar": Prop(partial(pillar, MASONRY), girth=13),
    "pale pillar": Prop(partial(pillar, TOMBSTONE), girth=13),
    "barrel": Prop(barrel, poses=2),
    "crates": Prop(crates, poses=3, girth=13),
    "sacks": Prop(sacks, poses=2),
    "rubble": Prop(partial(rubble, MASONRY), poses=3, girth=13),
    "pale rubble": Prop(partial(rubble, TOMBSTONE), poses=3, girth=13),
    "candles": Prop(candles, glow=candle_flames, lamp=Lamp(WARM, 100, 14, 0.9, 0.3), girth=7),
    "chains": Prop(chains, Mount.HUNG, poses=2),
    "banner": Prop(partial(banner, "wine"), Mount.HUNG),
    "pall banner": Prop(partial(banner, "violet"), Mount.HUNG),
    "window": Prop(partial(window, MASONRY), Mount.HUNG, glow=panes, lamp=Lamp(MOON, 125, 30, 0.8, 0, forward=44)),
    "cart": Prop(cart, canvas=LARGE, cells=2, lamp=Lamp(WARM, 120, 30, 0.6, 0, forward=30)),
    "left web": Prop(partial(cobweb, -1), Mount.HUNG),
    "right web": Prop(partial(cobweb, 1), Mount.HUNG),
    "stairwell": Prop(stairwell, girth=0),
    "puddle": Prop(puddle, Mount.LYING, poses=3),
    "pebbles": Prop(pebbles, Mount.LYING, poses=5),
    "straws": Prop(partial(stalks, SACKING, 0), Mount.LYING, poses=3),
    "weeds": Prop(partial(stalks, "moss", 9), Mount.LYING, poses=4),
    "bone": Prop(lambda pose: bone((pose * 12 - 6, 0, 4 - pose * 9), pose * 250 + 20, 4), Mount.LYING, poses=4),
    "skull": Prop(lambda pose: put(skull((8 - pose * 20, 0, 3), pose * 80 - 25), WORLD.turned(x=-20)), Mount.LYING, 2),
    "nuts": Prop(nuts, Mount.LYING, poses=4),
    "cog": Prop(
        lambda pose: [Part(GRIT, (gear(5, 0.8, 7) - disc(1.8, 2)).turned(x=90).moved(pose * 20 - 7))], Mount.LYING, 2
    ),
}
