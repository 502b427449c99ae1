"""The Orrery: an armillary sphere on clawed feet, whose planets go round a burning eye."""

from dataclasses import replace

import numpy as np

from assets.src.cast.figure import Figure
from assets.src.cast.pose import Key, Mood, Pose, held
from assets.src.cast.rigs.clockwork import pointer
from assets.src.cast.rigs.floating import afloat, broadside
from assets.src.cast.rigs.glare import is_awake, steady
from assets.src.cast.rigs.moves import crumble, fighting
from assets.src.cast.rigs.trim import burning, layer, motes
from assets.src.solids.model import Model, Part
from assets.src.solids.shapes import Solid, ball, box, disc, gear, lathe, limb, plate, ring, strand, union
from assets.src.solids.space import WORLD, Place

CENTRE, MERIDIAN, EYE = 68, 42, 17
PLANETS = (("teal", 6.4, 38, 57), ("red", 4.6, 128, 55), ("violet", 5.6, 205, 56), ("silver", 3.8, -32, 54))


def centre_of(pose: Pose) -> Place:
    return afloat(replace(pose, sink=pose.sink / 2), CENTRE)


def hoop(radius: float, width: float, half_depth: float) -> Solid:
    return (disc(radius - 0.6, half_depth) - disc(radius - width + 0.6, half_depth + 2)).grown(0.6)


def eye(centre: Place, pose: Pose) -> Model:
    gaze = centre.turned(y=-pose.glance, z=-pose.nod)
    opening = {Mood.CALM: 30, Mood.FIERCE: 42, Mood.PAINED: 9}.get(pose.mood, 0)
    iris = limb((0, 0, 0), (30, 0, 0), 8.6)
    globe = Part(burning("ember") if is_awake(pose) else "stone", ball((0, 0, 0), EYE), gaze)
    globe = globe.painted(steady("glare", 0), iris.grown(1)).painted(steady("glare", 2), iris)
    globe = globe.painted(steady("ember", 4) if pose.glow > 0.5 else "ink", ball((EYE, 0, 0), (6, 7.4, 2.4)))
    shell = ball((0, 0, 0), EYE + 1.6)
    return [
        globe,
        Part("navy", shell & layer(0, 30), gaze.turned(z=opening * 0.85)).painted("brass", layer(-1, 2.6)),
        Part("navy", shell & layer(-30, 0), gaze.turned(z=-opening * 1.25)).painted("brass", layer(-2.6, 1)),
    ]


def rings(frame: Place, pose: Pose) -> Model:
    """The inner ones rock, but never so far that they cross the pupil."""
    hours = union(*(pointer(hour * 15, MERIDIAN - 3.4, MERIDIAN - 1.6, 0.6, 2) for hour in range(24)))
    signs = union(*(ball((MERIDIAN + 5, 0, 0), 1.7).turned(z=30 * sign) for sign in range(12)))
    rock = pose.wave() * (4 + pose.glow * 8)
    zodiac = frame.moved(y=-0.1).turned(z=-16 - rock / 2).turned(x=-62 + 40 * pose.ruin).turned(z=pose.phase * 30)
    return [
        Part("brass", ring(MERIDIAN - 2.5, 3), frame.turned(z=pose.phase * 15)).painted("wood", hours),
        Part("verdigris", hoop(MERIDIAN + 5, 2, 3), zodiac, grain=lambda p: np.ones(len(p), int)).painted(
            steady("ember", 3), signs
        ),
        Part("copper", ring(34, 1.7), frame.moved(y=0.1).turned(z=28).turned(y=44 + rock)),
        Part("steel", ring(27, 1.4), frame.moved(y=0.2).turned(z=-38).turned(y=-36 + rock)),
    ]


def planets(frame: Place, pose: Pose) -> Model:
    """The pose's twist winds them round."""
    model: Model = []
    for index, (material, radius, angle, reach) in enumerate(PLANETS):
        arm = frame.moved(z=-3).turned(z=angle - pose.twist + pose.wave(index / 4) * 3)
        world = arm.moved(reach + pose.glow * 4)
        model += [
            Part("steel", limb((-reach + MERIDIAN - 2 - pose.glow * 4, 0, 0), (0, 0, 0), 1.1), world),
            Part(material, ball((0, 0, 0), radius), world),
        ]
        if material == "violet":
            model.append(Part("brass", ring(radius + 3.4, 0.9).turned(x=70), world))
    star = plate([(0, 13), (2.4, 6), (8, 4), (2.4, 2), (0, -5), (-2.4, 2), (-8, 4), (-2.4, 6)], 2, 3)
    return [*model, Part("brass", star, frame.moved(y=MERIDIAN + 4))]


def pedestal(frame: Place, pose: Pose) -> Model:
    base = WORLD.moved(pose.hip[0] * CENTRE * 0.4, max(pose.hip[1], 0) * CENTRE)
    leg = strand(((5, 17, 0), (17, 19, 0), (24, 11, 0), (25, 3, 0)), (4, 3.8, 2.8, 2.4))
    talons = union(*(limb((25, 3, 0), (33, 1, z), 2.8, 0.8) for z in (-4, 0, 4)))
    return [
        Part("iron", limb(base.at(y=16), frame.at(y=-MERIDIAN), 5, 3.4)),
        Part("brass", lathe([(2, 6), (9, 12), (10, 18), (5, 22)]), base),
        Part("copper", gear(13, 1.4, 12, 1.4).turned(x=90), base.moved(y=23).turned(y=pose.phase * 30)),
        *(
            Part("brass", leg | talons, base.turned(y=turn).moved(0.1)).painted("steel", box((30, 0, 0), (9, 5, 9)))
            for turn in (20, -75, 200)
        ),
    ]


def beam(centre: Place, pose: Pose) -> Model:
    if pose.smear < 20:
        return []
    girth = pose.smear / 20
    ray = limb((EYE + 2, 0, 0), (88, 0, 0), girth * 0.6, girth)
    return [Part("ember", ray, centre.turned(y=-pose.glance, z=-pose.nod), outlined=False)]


def model(pose: Pose) -> Model:
    centre = centre_of(pose)
    frame = broadside(centre, replace(pose, glance=46))
    return [
        *eye(centre, pose),
        *rings(frame.turned(x=-62 * pose.ruin), pose),
        *planets(frame, pose),
        *pedestal(frame, pose),
        *beam(centre, pose),
        *motes("ember", centre.origin, 31, pose, 9),
    ]


STANCE = Pose(glance=34, nod=-6)
WINDUP = replace(STANCE, hip=(-0.08, 0, 0), lean=-10, twist=-24, glow=1, mood=Mood.FIERCE)
LEAP = replace(STANCE, hip=(0.06, 0.08, 0), lean=10, twist=-12)
CONTACT = replace(WINDUP, hip=(0.14, -0.04, 0), lean=14, glance=6, nod=12, twist=22, smear=120)
FOLLOW = replace(CONTACT, hip=(0.08, -0.03, 0), lean=8, twist=30, smear=50)
STRUCK = replace(STANCE, hip=(-0.14, -0.03, 0), lean=-16, nod=-18, twist=14, mood=Mood.PAINED)

MOVES = fighting(STANCE, WINDUP, LEAP, CONTACT, FOLLOW, STRUCK) | {"fall": crumble(STRUCK)}
GLIDE = [Key(replace(pose, hip=(0, 0.04, 0)), time) for pose, time in held(STANCE, 6, 130)]
ORRERY = Figure(
    "orrery",
    model,
    MOVES,
    GLIDE,
    STANCE,
    lambda pose: centre_of(pose).moved(-3),
    face_span=40,
    reach=112,
    map_scale=0.5,
    map_skew=25,
    asleep=replace(STANCE, mood=Mood.SHUT),
)
