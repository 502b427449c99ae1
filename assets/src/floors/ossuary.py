"""The second floor's furniture: tombs, bones and frost."""

from functools import partial

from assets.src.floors.common import COLD, MOON, WARM
from assets.src.floors.pieces import (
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
    stripes,
)
from assets.src.floors.props import HUGE, LARGE, Lamp, Mount, Prop
from assets.src.solids.model import Model, Part, put
from assets.src.solids.palette import Finish, ramp
from assets.src.solids.shapes import ball, box, disc, drape, lathe, limb, plate, ring, strand, union
from assets.src.solids.space import WORLD

ICE = ramp("18285a 3c68b0 68a8e0 a8e0f8 ffffff", Finish.METAL)
BRANCHES = ((-9, 31), (0, 36), (9, 31))


def sarcophagus(pose: float) -> Model:
    chest = box((0, 8, 0), (26, 8, 13), 1) | box((0, 1.5, 0), (28, 1.5, 15))
    for x in (-17, -6, 6, 17):
        chest -= arch(3.6, 4, 9, 1.5).moved(x, 0, 13)
    if pose:
        lid = box((0, 0, 0), (28, 2, 14), 1).turned(y=14).moved(5, 18, -9)
        hollow = Part(TOMBSTONE, chest).painted("ink", box((0, 16, 0), (23, 2, 10)))
        return [hollow, *skull((-16, 14, 6), 20), *bone((-2, 16, 7), 10), Part(TOMBSTONE, lid)]
    effigy = ball((-18, 23, 0), 4.5) | limb((-9, 21, 0), (19, 20, 0), 6, 3.5) | ball((22, 23, 0), (2, 4, 4))
    sword = limb((-9, 27.5, 1), (15, 25, 1), 0.9) | limb((-5, 27.5, -3), (-5, 26.5, 5), 0.9)
    lid = box((0, 18, 0), (28, 2, 15), 1)
    return [Part(TOMBSTONE, chest), Part(TOMBSTONE, lid), Part("silver", effigy), Part("verdigris", sword)]


def headstone(pose: float) -> Model:
    if pose < 0.6:
        slab = Part(TOMBSTONE, arch(9, 0, 18, 2.5) - ring(4.5, 0.9).moved(0, 18, 2.5))
        slab = slab.painted("night", box((0, 9, 3), (5, 0.6, 2), 0) | box((0, 6, 3), (4, 0.6, 2), 0))
    else:
        slab = Part(
            TOMBSTONE, box((0, 16, 0), (2.8, 16, 2)) | box((0, 22, 0), (10, 2.6, 2)) | ring(6.5, 1.2).moved(y=22)
        )
    return [*put([slab], WORLD.turned(z=pose * 16 - 6, y=12)), Part(TOMBSTONE, box((0, 1, 0), (11, 2, 6), 1))]


def urns(pose: float) -> Model:
    body = lathe([(4, 0), (3, 2), (8, 11), (8, 15), (3.6, 20), (5.4, 23)]) - drum(3, 20, 25)
    urn: Model = [Part("verdigris", body).painted("brass", drum(9, 12, 14))]
    side = 1 if pose else -1
    return put(urn, WORLD.moved(4 * side, 0, -4)) + put(urn, WORLD.moved(-7 * side, 0, 6).scaled(0.65))


def bone_heap(pose: float) -> Model:
    dice = dice_for(pose)
    model: Model = [Part("umber", ball((0, 0, 0), (12, 8, 10)))]
    for x, z in around(8, 11, pose):
        model += bone((x, 1, z), dice.uniform(0, 180))
    for spot in ((-7, 2, 7), (2, 1, 10), (9, 3, 4), (-3, 8, 3), (5, 9, 0), (0, 14, -3)):
        model += skull(spot, dice.uniform(-35, 35))
    return model


def candelabrum(_: float) -> Model:
    stem = lathe([(7, 0), (2, 3), (1.1, 8), (2.4, 15), (1.1, 18), (1.1, 36)])
    arms = [strand([(0, 22, 0), (x * 0.8, 24, 0), (x, y, 0)], (1, 1, 1)) for x, y in BRANCHES]
    return [Part("brass", union(stem, *arms)), *(part for x, y in BRANCHES for part in candle((x, y, 0), 6))]


def candelabrum_flames(phase: float) -> Model:
    return [part for x, y in BRANCHES for part in flame((x, y + 7, 0), 1.9, phase)]


def mourner(_: float) -> Model:
    """A hooded statue with a bowl of cold fire."""
    hood = Part(TOMBSTONE, ball((0, 51, 1), (7, 8, 7)) | limb((0, 54, -1), (0, 59, -3), 4, 1.5))
    sleeves = union(*(strand([(x, 42, 0), (x * 1.2, 33, 4), (x * 0.3, 31, 9)], (3.6, 3.6, 2.4)) for x in (-7, 7)))
    return [
        Part(TOMBSTONE, box((0, 4, 0), (12, 4, 11), 1)),
        Part(TOMBSTONE, drape((0, 46, 0), (0, 8, 0), 6, 10.5)),
        hood.painted("ink", ball((0, 50, 7), (4, 5.5, 4))),
        Part(TOMBSTONE, sleeves),
        Part("verdigris", lathe([(2, 29), (5.5, 33)]).moved(z=11)),
    ]


def niche(pose: float) -> Model:
    dice = dice_for(pose)
    frame = (arch(14, 12, 40, 3) - arch(11, 15, 40, 9)) | box((0, 30, 0), (12, 1.2, 3))
    skulls = [skull((x, y, 2), dice.uniform(-25, 25)) for x, y in ((-5, 15), (5, 15), (dice.uniform(-4, 4), 32))]
    back = Part("ink", arch(12, 14, 40, 0.5).moved(z=-2))
    return [back, Part(TOMBSTONE, frame).grained(stripes(1, 8)), *(part for each in skulls for part in each)]


def crystals(pose: float) -> Model:
    dice = dice_for(pose)
    model: Model = []
    for x, z, height in ((0, -3, 34), (-6, 2, 20), (7, 1, 24), (1, 8, 11)):
        shard = plate([(-3, 0), (3, 0), (4.5, height * 0.7), (0, height), (-4.5, height * 0.7)], 4, bevel=4)
        model.append(Part(ICE, shard.turned(z=-x * 3 + dice.uniform(-9, 9), y=dice.uniform(-20, 20)).moved(x, 0, z)))
    return model


def icicles(pose: float) -> Model:
    dice = dice_for(pose)
    return [Part(ICE, limb((x, 57, 3), (x, dice.uniform(30, 50), 3), 2.2, 0.3)) for x in range(-13, 14, 5)]


def coffin(_: float) -> Model:
    lid = plate([(-6, 0), (6, 0), (10, 31), (6, 43), (-6, 43), (-10, 31)], 4)
    cross = box((0, 26, 4), (1, 9, 1)) | box((0, 30, 4), (5, 1, 1))
    return put([Part("umber", lid).grained(stripes(0, 5)), Part("silver", cross)], WORLD.turned(x=-14, y=14))


def great_bell(_: float) -> Model:
    bell = lathe([(23, 12), (22, 16), (17, 23), (14.5, 40), (11, 48), (4, 52)])
    posts = union(box((0, 60, 0), (38, 3.5, 4)), *(box((x, 31, 0), (3.5, 33, 4)) for x in (-33, 33)))
    return [
        Part("verdigris", bell | hoop(22.5, 1.5, 14)).painted("brass", drum(30, 24, 26) | drum(30, 39, 41)),
        Part("iron", limb((0, 50, 0), (0, 60, 0), 3)),
        Part("umber", posts),
        *(Part(TOMBSTONE, box((x, 3, 0), (7, 4, 8), 1)) for x in (-33, 33)),
        *skull((0, 56, 6), size=1.2),
    ]


def seal(_: float) -> Model:
    """A ring of bone let into the floor."""
    bands = (disc(76, 1) - disc(73, 2)) | (disc(58, 1) - disc(56, 2))
    rays = [plate([(-5, 18), (5, 18), (0, 54)], 1).turned(z=angle) for angle in range(0, 360, 45)]
    studs = [disc(3, 1).moved(x, y) for x, y in around(24, 65.5)]
    flat = [Part(TOMBSTONE, solid) for solid in (bands, *rays)] + [Part("bone", stud) for stud in studs]
    return put(flat, WORLD.turned(x=-90))


PROPS = {
    "sarcophagus": Prop(sarcophagus, poses=2, canvas=LARGE, cells=2),
    "headstone": Prop(headstone, poses=3, girth=9),
    "urns": Prop(urns, poses=2),
    "bone heap": Prop(bone_heap, poses=3, girth=13),
    "candelabrum": Prop(candelabrum, glow=candelabrum_flames, lamp=Lamp(WARM, 125, 40, 0.95, 0.3), girth=6),
    "mourner": Prop(
        mourner, glow=partial(flame, (0, 33, 11), 3, material="ghost"), lamp=Lamp(COLD, 115, 34, 0.7, forward=14)
    ),
    "niche": Prop(niche, Mount.HUNG, poses=3),
    "crystals": Prop(crystals, poses=3, lamp=Lamp(MOON, 90, 16, 0.6, 0, forward=8)),
    "icicles": Prop(icicles, Mount.HUNG, poses=3),
    "coffin": Prop(coffin, girth=9),
    "great bell": Prop(great_bell, canvas=HUGE, cells=3),
    "seal": Prop(seal, Mount.INLAID, canvas=HUGE),
}
