"""The third floor's furniture: wheels, boilers and the great dial."""

from math import sin, tau

import numpy as np

from assets.src.floors.common import MOON, WARM
from assets.src.floors.pieces import arch, around, dice_for, drum, flame, hoop, staves
from assets.src.floors.props import HUGE, LARGE, Lamp, Mount, Prop
from assets.src.solids.model import Material, Model, Part, put
from assets.src.solids.palette import Finish, ramp
from assets.src.solids.shapes import ball, box, disc, gear, lathe, limb, plate, ring, strand, union
from assets.src.solids.space import WORLD, Triple

GLASS = ramp("1c3c88 2c5cb0 4c8cd8 88c4f4 d8f4ff", Finish.GLOW)
DULL_BRASS, DULL_COPPER = ramp("200e1c 542a20 7c4822 a8702c cc9840"), ramp("200c1c 48202a 6c3028 94482c b86c40")
DIAL_RADIUS, DIAL_HEIGHT = 74, 78


def _wheel(material: Material, radius: float, spokes: int, phase: float, at: Triple = (0, 0, 0)) -> Model:
    """It turns by one spoke in a loop, and has two teeth to a spoke, so the loop has no seam."""
    tooth = max(1.5, radius / 12)
    cog = gear(radius, 2, spokes * 2, tooth, spokes).turned(z=phase * 360 / spokes)
    beads = ring(radius * 0.82 - tooth, radius / 22 + 0.5) | ring(radius * 0.22, radius / 22 + 0.5)
    axle = ball(at, (radius * 0.14, radius * 0.14, 4.5))
    return [Part(material, cog.moved(*at)), Part(material, beads.moved(z=1.5).moved(*at)), Part("iron", axle)]


def wall_gears(phase: float) -> Model:
    return _wheel("brass", 22, 6, phase, (-11, 32, 3)) + _wheel("copper", 14, 4, 0.25 - phase, (24, 23, 3))


def great_wheel(phase: float) -> Model:
    return _wheel("brass", 52, 8, phase, (0, 84, 3)) + _wheel("copper", 26, 4, 0.25 - phase, (62, 36, 3))


def pit_gears(phase: float) -> Model:
    wheels = _wheel(DULL_BRASS, 38, 8, phase, (-22, 0, 0)) + _wheel(DULL_COPPER, 23, 5, 0.25 - phase, (37, -16, -5))
    return put(wheels, WORLD.turned(x=-90))


def pipes(pose: float) -> Model:
    bend = strand([(7, 58, 3), (7, 34, 3), (-1, 27, 3), (-8, 27, 3)], (2.4,) * 4)
    collars = union(*(hoop(3.6, 1.1, y).moved(-8, 0, 3) for y in (8, 20, 50)))
    model: Model = [Part("copper", limb((-8, 2, 3), (-8, 58, 3), 3.4) | bend), Part("brass", collars)]
    if pose:
        return [*model, Part("red", gear(5, 1, 1, 0, spokes=4).moved(-8, 36, 8))]
    gauge = Part("cream", disc(5, 1).moved(7, 44, 7)).painted("ink", limb((7, 44, 8), (9.5, 47, 8), 0.8))
    return [*model, gauge, Part("brass", ring(5.6, 1.2).moved(7, 44, 7))]


def pendulum(phase: float) -> Model:
    swing: Model = [Part("brass", limb((0, 0, 0), (0, -32, 0), 1)), Part("brass", ball((0, -35, 0), (6.5, 6.5, 2.5)))]
    case = [
        Part("wine", arch(17, 8, 40, 0.5)).grained(lambda p: -np.ones(len(p), int)),
        Part("wood", arch(19, 6, 40, 2) - arch(16, 9, 40, 5)),
    ]
    return [*case, *put(swing, WORLD.moved(0, 53, 3).turned(z=14 * sin(tau * phase)))]


def furnace(_: float) -> Model:
    body = (arch(26, 0, 26, 5) - arch(17, 5, 20, 12)) | box((0, 54, 0), (8, 8, 4))
    rivets = union(*(ball((x, 24 + y, 5), 1.4) for x, y in around(14, 22) if y > -16))
    return [
        Part("wine", arch(18, 4, 20, 0.5)),
        Part("iron", body),
        Part("brass", rivets | box((0, 4, 4), (20, 1.5, 3))),
    ]


def furnace_fire(phase: float) -> Model:
    return [part for x, size in ((-9, 5), (0, 7.5), (9, 5.5)) for part in flame((x, 8, 2), size, phase + x * 0.07)]


def boiler(_: float) -> Model:
    tank = lathe([(19, 4), (21, 8), (21, 34), (16, 44), (6, 49), (4, 50), (4, 62), (6, 64)]) - drum(3.5, 58, 66)
    return [
        Part("iron", drum(23, 0, 5)),
        Part("copper", tank).grained(staves(8)),
        Part("brass", hoop(21, 1.3, 11) | hoop(21, 1.3, 33)),
        Part("brass", strand([(18, 26, 6), (28, 26, 6), (28, 0, 6)], (2.4,) * 3)),
        Part("cream", disc(4.6, 1).moved(0, 23, 22)).painted("ink", limb((0, 23, 23), (-2, 26, 23), 0.8)),
        Part("brass", ring(5.4, 1.2).moved(0, 23, 22)),
    ]


def piston(phase: float) -> Model:
    lift = 27 + 6 * sin(tau * phase)
    return [
        Part("iron", box((0, 3, 0), (12, 3, 11), 1)),
        Part("copper", drum(8, 6, 18) | hoop(8, 1.3, 17)),
        Part("steel", drum(3, 18, lift)),
        Part("brass", drum(8.5, lift, lift + 4)),
    ]


def lamp_post(_: float) -> Model:
    post = lathe([(7, 0), (6, 3), (2.4, 6), (1.4, 14), (2.4, 20), (1.4, 23), (1.4, 30), (4.5, 34)])
    return [Part("iron", post), Part("iron", lathe([(7.5, 48), (2.4, 52), (0.8, 57)])), Part("iron", drum(5.5, 34, 48))]


def lantern(phase: float) -> Model:
    lit = [box((x, 38, 4.5), (1.7, 5, 0.5), 0) for x in (-2.5, 2.5)]
    return [Part("ember", union(*lit)).grained(lambda p: -np.digitize(p[:, 1], (36 + sin(tau * phase), 40)))]


def anvil(_: float) -> Model:
    iron = plate([(-7, 9), (7, 9), (4, 14), (10, 17), (10, 21), (-16, 21), (-8, 16), (-4, 14)], 4.5)
    return [Part("wood", drum(10, 0, 9)).grained(staves(9)), Part("steel", iron)]


def cog_heap(pose: float) -> Model:
    dice = dice_for(pose)
    model: Model = []
    for material, radius, at, tilt in (
        ("iron", 11, (0, 2, 2), -88),
        ("brass", 10, (-2, 11, -4), -22),
        ("copper", 6, (7, 6, 8), -40),
    ):
        model += put(
            _wheel(material, radius, 4, dice.random()), WORLD.moved(*at).turned(x=tilt, y=dice.uniform(-30, 30))
        )
    return model


def long_clock(pose: float) -> Model:
    case = box((0, 4, 0), (10, 4, 7)) | box((0, 22, 0), (7.5, 18, 5)) | arch(10, 38, 49, 6)
    hands = limb((0, 48, 7), (0, 53, 7), 0.7) | limb((0, 48, 7), (3.5 - pose * 13, 46.5, 7), 0.7)
    return [
        Part("wood", case).painted("ink", box((0, 23, 5), (4, 11, 1))),
        Part("cream", disc(6.5, 1).moved(0, 48, 6)).painted("ink", hands),
        Part("brass", ring(7, 1).moved(0, 48, 6.5) | limb((0, 33, 5.5), (0, 19, 5.5), 0.6) | ball((0, 18, 5), 2.8)),
    ]


def orrery(phase: float) -> Model:
    rings = ring(13, 1).turned(y=phase * 180).moved(y=30) | ring(10, 0.9).turned(x=65, y=-phase * 360).moved(y=30)
    stand = lathe([(10, 0), (9, 3), (3, 6), (2, 14), (4, 17)])
    return [Part("iron", stand), Part("brass", rings), Part("ice", ball((0, 30, 0), 4.5))]


def dial_frame(_: float) -> Model:
    frame: Model = [
        *_wheel("copper", 34, 6, 0.2, (-100, -34, -4)),
        *_wheel("copper", 34, 6, 0.7, (100, -34, -4)),
        *_wheel("brass", 24, 5, 0, (-98, 30, -6)),
        *_wheel("brass", 24, 5, 0.5, (98, 30, -6)),
        Part("brass", ring(DIAL_RADIUS + 2, 5.5)),
    ]
    return put(frame, WORLD.moved(y=DIAL_HEIGHT))


def dial_glass(_: float) -> Model:
    """The moon shines through it. Its hands have stopped a minute short of twelve."""
    glass = Part(GLASS, disc(DIAL_RADIUS - 3, 0.5), outlined=False).grained(
        lambda p: (
            -np.digitize(np.hypot(p[:, 0] + 16, p[:, 1] - 14) + (p[:, 0] // 1 + p[:, 1] // 1) % 2 * 7, (30, 54, 78))
        )
    )
    marks = [limb((x * 0.72, y * 0.72, 1), (x, y, 1), 1.6) for x, y in around(12, DIAL_RADIUS - 5)]
    hour = plate([(-3, -8), (3, -8), (2, 24), (6, 29), (0, 41), (-6, 29), (-2, 24)], 1).turned(z=1)
    minute = plate([(-2.4, -14), (2.4, -14), (0.6, 66), (-0.6, 66)], 1).turned(z=9)
    lead = [ring(50, 1.5), ring(20, 0.8), *marks, hour.moved(z=3), minute.moved(z=5), ball((0, 0, 5), 5)]
    return put([glass, *(Part("night", solid, outlined=False) for solid in lead)], WORLD.moved(y=DIAL_HEIGHT))


def floor_dial(_: float) -> Model:
    bands = gear(72, 1, 36, 2) - disc(67, 2) | disc(50, 1) - disc(48, 2) | disc(14, 1) - disc(11, 2)
    hours = [plate([(-3, 65), (3, 65), (0, 52)], 1).turned(z=angle) for angle in range(0, 360, 30)]
    return put([Part("brass", solid) for solid in (bands, *hours)], WORLD.turned(x=-90))


PROPS = {
    "wall gears": Prop(wall_gears, Mount.HUNG, poses=12, moves=True, canvas=LARGE),
    "pit gears": Prop(
        pit_gears, Mount.SUNKEN, poses=12, moves=True, canvas=LARGE, lamp=Lamp(WARM, 110, 4, 0.6, 0), milliseconds=140
    ),
    "great wheel": Prop(great_wheel, Mount.HUNG, poses=8, moves=True, canvas=HUGE, milliseconds=200),
    "pipes": Prop(pipes, Mount.HUNG, poses=2),
    "pendulum": Prop(pendulum, Mount.HUNG, poses=16, moves=True, milliseconds=125),
    "furnace": Prop(furnace, Mount.HUNG, glow=furnace_fire, lamp=Lamp("ff8830", 180, 16, 1.1, 0.8, forward=18)),
    "boiler": Prop(boiler, canvas=LARGE, cells=2),
    "piston": Prop(piston, poses=8, moves=True),
    "lamp post": Prop(lamp_post, glow=lantern, lamp=Lamp("ffb444", 150, 42, 1, 0.15), girth=6),
    "anvil": Prop(anvil),
    "cog heap": Prop(cog_heap, poses=3),
    "long clock": Prop(long_clock, poses=2, girth=10),
    "orrery": Prop(orrery, poses=16, moves=True, lamp=Lamp(MOON, 110, 30, 0.8, 0), girth=9),
    "great dial": Prop(
        dial_frame, Mount.HUNG, canvas=HUGE, glow=dial_glass, lamp=Lamp(MOON, 270, 50, 1.15, 0, forward=60)
    ),
    "floor dial": Prop(floor_dial, Mount.INLAID, canvas=HUGE),
}
