"""The toad: a warty sack with a mouth as wide as itself, and a tongue that drags its dinner in."""

from dataclasses import replace
from random import Random

from assets.src.cast.figure import Figure
from assets.src.cast.pose import Key, Mood, Pose, between
from assets.src.cast.rigs.glare import steady
from assets.src.cast.rigs.moves import fighting, sink
from assets.src.cast.rigs.trim import layer
from assets.src.solids.model import Model, Part
from assets.src.solids.palette import ramp
from assets.src.solids.shapes import Solid, ball, blend, box, limb, strand, union
from assets.src.solids.space import WORLD, Place, unit, vector

HEIGHT = 15
HIDE = ramp("1a1a20 44482a 78803a b0b452 e6e48e")
BACK = (19, 15, 17)


def trunk_of(pose: Pose) -> Place:
    return WORLD.moved(pose.hip[0] * HEIGHT, (1 + pose.hip[1]) * HEIGHT - pose.sink).turned(z=16 - pose.lean)


def hinge_of(pose: Pose) -> Place:
    return trunk_of(pose).moved(3, 6).turned(y=-pose.glance, z=-16 - pose.nod)


def warts() -> Solid:
    dice = Random(4)
    ways = [vector((dice.uniform(-1, 0.25), dice.uniform(0.15, 1), dice.uniform(0.1, 1))) for _ in range(13)]
    return union(
        *(ball(unit(way) * vector(BACK) + vector((-3, 0, 0)), dice.uniform(1.4, 2.3)) for way in ways)
    ).paired()


def head(hinge: Place, pose: Pose) -> Model:
    top, jaw = hinge.turned(z=pose.jaw * 30), hinge.turned(z=-pose.jaw * 16)
    skull = blend(2, ball((7, 0, 0), (14, 9, 15)), ball((9, 9, 8.4), 5).paired()) & layer(0.4, 20)
    eye = ball((11.4, 9.4, 9.4), 3.9).paired()
    brow = Part(HIDE, skull, top).painted("ink", ball((19, 4, 2.6), 1).paired() | layer(-1, 1.3))
    if pose.mood in (Mood.CALM, Mood.FIERCE):
        brow = brow.painted(steady("ember"), eye & layer(0, 11.6)).painted("ink", eye & layer(11.4, 12.4))
        brow = brow.painted("ink", eye.grown(-0.6) & layer(8.6, 9.9))
    else:
        brow = brow.painted("ink", eye & layer(8.6, 9.8))
    swell = 1.2 * pose.wave() + pose.glow * 4
    return [
        brow,
        Part(HIDE, ball((7, 0, 0), (14.6, 6, 15.4)) & layer(-8, 0), jaw).painted(
            "wine", ball((7, 0.4, 0), (12.8, 1.6, 13.4))
        ),
        Part("wine", ball((4, 0, 0), (8, 1 + pose.jaw * 6, 12)), hinge),
        Part("straw", ball((10 + swell / 2, -8, 0), (9 + swell, 6.4 + swell * 0.7, 11 + swell)), jaw),
    ]


def tongue(hinge: Place, pose: Pose) -> Model:
    if pose.smear < 20:
        return []
    reach = 16 + pose.smear * 0.26
    path = ((8, 0, 0), (reach * 0.6, 3, -2), (reach, 1, -5))
    return [Part("pink", strand(path, (3, 1.8, 1.8)) | ball(path[-1], (4.4, 3.4, 3.6)), hinge)]


def legs(trunk: Place, pose: Pose) -> Model:
    toes = union(*(limb((0, 1.6, 0), (6, 1.2, z), 1.8, 1.3) for z in (-4, 0, 4)))
    model: Model = []
    for side in (1, -1):
        hand = Place(vector(pose.near_hand) * HEIGHT).moved(13, 0, side * 13).turned(y=-side * 15)
        foot = Place(vector(pose.near_foot) * HEIGHT).moved(-7, 0, side * 20).turned(y=-side * 30)
        arm = strand((trunk.at(6, -1, side * 13), trunk.at(6, -8, side * 17), hand.at(y=2)), (4, 3, 2.2))
        haunch = strand((trunk.at(-13, -3, side * 12), trunk.at(-5, 0, side * 19), foot.at(-4, 3)), (7, 5, 2.6))
        model += [Part(HIDE, arm), Part(HIDE, haunch), Part(HIDE, toes, hand), Part(HIDE, toes, foot)]
    return model


def model(pose: Pose) -> Model:
    trunk, hinge = trunk_of(pose), hinge_of(pose)
    return [
        Part(HIDE, ball((-3, 0, 0), BACK), trunk)
        .painted("straw", ball((10, -9, 0), (14, 11, 13)))
        .painted("moss", box((-8, 14, 0), (16, 4, 5), 3)),
        Part("copper", warts(), trunk),
        *head(hinge, pose),
        *tongue(hinge, pose),
        *legs(trunk, pose),
    ]


STANCE = Pose(glance=8)
WINDUP = replace(STANCE, hip=(-0.2, -0.05, 0), lean=-8, nod=-6, glow=1, mood=Mood.FIERCE)
LEAP = replace(STANCE, hip=(0.1, 0.5, 0), lean=-10, near_hand=(0.5, 0.9, 0), near_foot=(-0.9, 0.1, 0), jaw=0.3)
CONTACT = replace(STANCE, hip=(0.3, 0.05, 0), lean=8, glance=0, jaw=1.2, smear=120, mood=Mood.FIERCE)
FOLLOW = replace(CONTACT, hip=(0.2, 0, 0), jaw=0.9, smear=45)
STRUCK = replace(STANCE, hip=(-0.3, 0.05, 0), lean=-14, near_hand=(0, 0.4, 0), jaw=0.7, mood=Mood.PAINED)
FLAT = replace(STANCE, hip=(0, -0.7, 0), lean=18, nod=-12, near_hand=(0.6, 0, 0), near_foot=(-0.7, 0, 0), jaw=0.2)
FLAT = replace(FLAT, smear=30, mood=Mood.SHUT)

MOVES = fighting(STANCE, WINDUP, LEAP, CONTACT, FOLLOW, STRUCK) | {"fall": sink(STRUCK, FLAT)}
HOP = [Key(replace(between(STANCE, LEAP, share), jaw=0), 110) for share in (0, -0.15, 0.5, 0.9, 0.5, -0.1)]
DOZING = replace(STANCE, hip=(0, -0.25, 0), lean=8, mood=Mood.SHUT)
TOAD = Figure(
    "toad",
    model,
    MOVES,
    HOP,
    STANCE,
    lambda pose: hinge_of(pose).moved(6, 3),
    face_span=33,
    map_scale=0.56,
    map_skew=12,
    asleep=DOZING,
)
