"""The first floor's furniture: a wine cellar, a goblin camp and a den."""

from functools import partial
from math import sin, tau

from assets.src.floors.common import MOON, WARM, rubble
from assets.src.floors.pieces import (
    MASONRY,
    ROCK,
    SACKING,
    arch,
    around,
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
from assets.src.solids.model import Model, Part, put
from assets.src.solids.shapes import ball, box, disc, lathe, limb, plate, ring, strand, union
from assets.src.solids.space import WORLD

MUSHROOMS = ((-6, -2, 13, 6), (6, 2, 8, 4.5), (-1, 8, 4, 3))


def tun(_: float) -> Model:
    """A great cask on its side."""
    cask = lathe([(19, -18), (22, -6), (22, 6), (19, 18)]) - drum(17, 16, 20)
    lying: Model = [
        Part("wood", cask).grained(staves(22)),
        Part("leather", drum(17.2, 12, 16.2)).grained(stripes(0, 6)),
        Part("iron", hoop(20, 1.2, 14) | hoop(22, 1.1, 3) | hoop(21, 1.1, -10)),
    ]
    tap = limb((0, 16, 10), (0, 16, 17), 1.6) | limb((0, 19, 16), (0, 12, 17), 1.2)
    return [
        *put(lying, WORLD.moved(0, 25, -6).turned(x=90)),
        Part("brass", tap),
        Part("wood", box((0, 3, 5), (21, 3, 4))),
    ]


def wine_rack(pose: float) -> Model:
    dice = dice_for(pose)
    frame = box((0, 25, 2), (15, 25, 3))
    model: Model = [Part("ink", box((0, 25, 0), (14, 24, 0.5)))]
    for x in (-9, 0, 9):
        for y in range(7, 46, 9):
            frame -= box((x, y, 3), (3.5, 3.5, 6), 0)
            if dice.random() < 0.75:
                model.append(Part(dice.choice(("green", "wine", "verdigris")), ball((x, y - 0.5, 3), 2.8)))
    return [*model, Part("wood", frame)]


def shelves(pose: float) -> Model:
    dice = dice_for(pose)
    model: Model = []
    for y in (20, 37):
        model.append(
            Part("wood", union(box((0, y, 3), (15, 1.3, 4)), *(box((x, y - 3, 1), (1, 3, 2)) for x in (-11, 11))))
        )
        for x in (-9, 0, 9):
            height = dice.uniform(7, 12)
            jar = lathe([(2.4, 0), (3.6, height * 0.4), (1.6, height * 0.8), (2, height)]).moved(x, y + 1, 4)
            model.append(Part(dice.choice(("copper", "verdigris", "cream", "green")), jar))
    return model


def table(_: float) -> Model:
    legs = union(*(box((x, 7, z), (1.8, 7, 1.8)) for x in (-23, 23) for z in (-11, 11)))
    return [
        Part("wood", legs),
        Part("wood", box((0, 15, 0), (28, 1.8, 15))).grained(stripes(2, 8)),
        Part("steel", drum(6, 17, 18).moved(-15, 0, 3)),
        Part("straw", ball((-15, 20, 3), (4.5, 2.5, 3))),
        Part("green", lathe([(3, 17), (3, 24), (1.2, 27), (1.2, 31)]).moved(17, 0, -4)),
        Part("copper", drum(2.5, 17, 22).moved(10, 0, 7)),
        *candle((0, 17, -2), 7),
    ]


def spout(phase: float) -> Model:
    """A drain that pours into the pool below it."""
    stream = Part("teal", limb((0, 25, 5), (0, -12, 8), 3.5, 4.5), outlined=False)
    falling = stream.grained(lambda p: ((p[:, 1] + phase * 12 + (p[:, 0] // 2 % 3) * 4) % 12 < 4) + 1)
    foam = union(*(ball((x, -15 + sin(tau * phase + x) * 1.5, 10), 2.4) for x in (-7, -3, 1, 4, 8)))
    mouth = Part(MASONRY, arch(12, 20, 29, 3) - arch(8, 24, 29, 9)).grained(stripes(0, 6))
    return [Part("ink", arch(9, 22, 29, 1)), mouth, falling, Part("silver", foam, outlined=False)]


def campfire(_: float) -> Model:
    dice = dice_for(0)
    logs = union(*(limb((x, 1, z), (x * 0.1, 6, z * 0.1), 1.8) for x, z in around(5, 8)))
    spit = union(limb((-16, 26, 0), (16, 26, 0), 0.9), *(limb((x, 0, 0), (x, 28, 0), 1.2) for x in (-14, 14)))
    stones = [part for x, z in around(9, 12) for part in stone((x, 0, z), 2.8, dice)]
    return [Part("wood", logs), Part("wood", spit), Part("leather", ball((0, 26, 0), (7, 3.6, 3.6))), *stones]


def tent(_: float) -> Model:
    hide = Part(SACKING, lathe([(27, 0), (15, 20), (2.5, 44)])).grained(staves(9))
    hide = hide.painted("moss", drum(30, 22, 27) | drum(30, 5, 8))
    hide = hide.painted("ink", plate([(-9, -1), (9, -1), (0, 27)], 15).moved(z=18))
    return [hide, Part("wood", union(*(limb((x, 38, z), (-x * 2, 55, -z * 2), 1) for x, z in around(3, 3, 0.1))))]


def totem(_: float) -> Model:
    horns = union(
        *(strand([(side * 4, 38, 2), (side * 9, 41, 2), (side * 9, 48, 2)], (1.8, 1.4, 0.5)) for side in (-1, 1))
    )
    rags = [Part("moss", plate([(x - 2.5, 26), (x + 2.5, 26), (x, 11)], 0.6).moved(z=2)) for x in (-7, 7)]
    pole = Part("wood", limb((0, 0, 0), (0, 34, 0), 2) | limb((-10, 26, 1), (10, 27, 1), 1.2))
    return [pole, *rags, Part("bone", horns), *skull((0, 30, 3), size=1.3), *stone((0, 0, 1), 5, dice_for(0))]


def stalagmites(pose: float) -> Model:
    dice = dice_for(pose)
    model: Model = []
    for (x, z), height in zip(around(3, 6, pose + 0.7), (dice.uniform(36, 48), 24, 15), strict=True):
        girth = 4 + height / 9
        spire = lathe([(girth * 1.2, 0), (girth * 0.75, height * 0.25), (girth * 0.5, height * 0.6), (0.8, height)])
        model.append(Part(ROCK, spire.moved(x, 0, z)).grained(stripes(1, 9)))
    return model


def mushroom_stems(_: float) -> Model:
    return [Part("cream", limb((x, 0, z), (x, height, z), cap * 0.32)) for x, z, height, cap in MUSHROOMS]


def mushroom_caps(phase: float) -> Model:
    caps = [(ball((0, 0, 0), (cap, cap * 0.75, cap)) & drum(9, 0, 9)).moved(x, y, z) for x, z, y, cap in MUSHROOMS]
    spores = [
        ball((x + 2 * sin(tau * phase + x), y + 6 + (phase + x * 0.3) % 1 * 14, z), 0.8) for x, z, y, _ in MUSHROOMS
    ]
    return [Part("ice", solid) for solid in caps + spores]


def roots(pose: float) -> Model:
    dice = dice_for(pose)
    model: Model = []
    for x in (-11, -3, 4, 11):
        drop = dice.uniform(5, 11)
        spine = [(x + dice.uniform(-3, 3), 56 - step * drop, 2) for step in range(5)]
        model.append(Part(dice.choice(("wood", "moss")), strand(spine, (2.2, 1.8, 1.4, 1, 0.5))))
    return model


def carcass(_: float) -> Model:
    ribs = []
    for x, size in zip(range(-12, 20, 7), (11, 14, 14, 12, 9), strict=True):
        cage = ring(size, 1.3).turned(y=70).moved(x, size * 0.6) & box((x, 15, 0), (20, 15, 20))
        ribs.append(Part("bone", cage))
    spine = strand([(-20, 8, 0), (-6, 22, 0), (4, 22, 0), (17, 14, 0), (28, 1, 4)], (2, 2, 2, 1.8, 1))
    return [*ribs, Part("bone", spine).grained(stripes(0, 3)), *skull((-23, 0, 5), -35, 1.7)]


def moonlight(_: float) -> Model:
    """A few pale flowers, where the night falls through a crack in the roof."""
    spots = around(5, 13, 0.1)
    return [
        *(Part("moss", limb((x, 0, z), (x, 5, z), 0.6)) for x, z in spots),
        *(Part("silver", disc(1.8, 0.6).turned(x=-60).moved(x, 6, z)) for x, z in spots),
    ]


PROPS = {
    "tun": Prop(tun, canvas=LARGE, cells=2),
    "wine rack": Prop(wine_rack, Mount.HUNG, poses=3),
    "shelves": Prop(shelves, Mount.HUNG, poses=3),
    "table": Prop(table, canvas=LARGE, cells=2, glow=partial(flame, (0, 25, -2), 1.8), lamp=Lamp(WARM, 120, 26, 0.9)),
    "spout": Prop(spout, Mount.HUNG, poses=6, moves=True, canvas=LARGE, milliseconds=90),
    "campfire": Prop(campfire, glow=partial(flame, (0, 3, 3), 5.5), lamp=Lamp(WARM, 200, 18, 1.15, 0.8)),
    "tent": Prop(tent, canvas=LARGE, cells=2),
    "totem": Prop(totem, girth=6),
    "stalagmites": Prop(stalagmites, poses=3),
    "boulders": Prop(partial(rubble, ROCK), poses=3, girth=13),
    "mushrooms": Prop(mushroom_stems, glow=mushroom_caps, lamp=Lamp("30c0f0", 110, 14, 0.8, 0.1), girth=7),
    "roots": Prop(roots, Mount.HUNG, poses=3),
    "carcass": Prop(carcass, canvas=LARGE, cells=2),
    "moonlight": Prop(moonlight, Mount.LYING, lamp=Lamp(MOON, 160, 20, 1.1, 0)),
}
