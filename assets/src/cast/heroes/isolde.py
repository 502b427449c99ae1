"""Isolde the lancer: blue plate, a winged helm, a long golden scarf and a spear taller than she is."""

from dataclasses import replace

from assets.src.cast.figure import Figure
from assets.src.cast.pose import Mood, Pose, held
from assets.src.cast.rigs.biped import Biped, Build
from assets.src.cast.rigs.face import Look, face, lock, scalp
from assets.src.cast.rigs.moves import biped_moves, hero_moves, keel_over, walk
from assets.src.cast.rigs.trim import layer, motes, streaks, trail
from assets.src.solids.model import Model, Part
from assets.src.solids.palette import RAMPS, Finish, ramp
from assets.src.solids.shapes import ball, blend, box, drape, limb, plate, strand, union
from assets.src.solids.space import Place

BUILD = Build(leg=23, spine=11.5, neck=11.5, arm=15, hips=2.8, shoulders=6)
SHAFT, BUTT = 29, 22
AZURE = ramp("101238 21348a 3562c9 62a0ee d2f2ff", Finish.METAL)
HAIR = ramp("1d0b24 4a1740 7d2653 b04668 e07f88")
PLUME = replace(RAMPS["silver"], finish=Finish.SOFT)
SILK = replace(RAMPS["straw"], finish=Finish.SOFT)
KEEN = Look(
    "..bbbb.. .b...bbb ........ k.kkkkk. kkkkkkkk .kwwdddk .wwwdkd. .wwikki. ..wijji. ...jjj.. ........",
    "..bbbb bb.... ...... ..kkkk kkkkkk kwddd. wwdkd. wikki. wijji. .jj... ......",
    "m.... .mmmm ..pp.",
)


def hair(head: Place, pose: Pose) -> Model:
    locks = [
        lock((6, 5.4, -1), (8, 4, 2), (7.4, 2.2, 5.6), 1.8),
        lock((6, 5.4, -1), (8, 4, -3), (7, 1.6, -5.6), 1.7),
        lock((2, 3, 7.4), (2.4, -3, 8.8), (4.4, -10, 7), 2.3),
        lock((3, 3, -6.6), (4, -3, -7.8), (5.4, -9, -6), 2),
    ]
    bob = ball((-3, -2.4, 0), (7.4, 6.6 + pose.wave() * 0.3, 9.4))
    return [Part(HAIR, (scalp() | bob) & layer(-9, 3), head), Part(HAIR, union(*locks), head)]


def helm(head: Place, pose: Pose) -> Model:
    cap = ball((-0.8, 2.4, 0), (9.4, 8.6, 9.6)) - box((8, -3.4, 0), (9, 8, 12)) - layer(-12, 0)
    flutter = pose.wind * 16 + pose.wave(0.2) * 3
    model: Model = [
        Part(AZURE, cap, head).painted("brass", box((8, 4.6, 0), (9, 1.4, 12)) | box((6, 9, 0), (8, 5, 1))),
        Part("brass", ball((0, 3.4, 10.4), 2), head),
    ]
    for root, tilt in ((head.moved(-0.6, 3.6, 10), 0), (head.moved(-1, 6.4, -7), -30)):
        for index, (angle, reach) in enumerate(((26, 15), (54, 14), (82, 11), (110, 7.5))):
            feather = ball((0, reach / 2, 0), (2.1, reach / 2 + 0.6, 0.9))
            model.append(
                Part(PLUME, feather, root.turned(y=15).turned(z=angle + tilt + flutter).moved(z=1.7 * (index - 1)))
            )
    return model


def scarf(chest: Place, pose: Pose) -> Model:
    long = trail(chest.at(-4, 2, 1), (215, 225, 190, 160, 175, 215), 4.8, replace(pose, wind=pose.wind * 0.8), 9)
    short = trail(chest.at(-4, 1, 3), (245, 255, 235, 205), 4.6, replace(pose, phase=pose.phase + 0.3), 9)
    return [
        Part(SILK, ball((0, 1.6, 0), (5.4, 2.5, 6)), chest),
        Part(SILK, strand(long, (1.6, 1.7, 1.9, 2, 2, 1.7, 0.5))),
        Part(SILK, strand(short, (1.4, 1.6, 1.8, 1.7, 0.5))),
    ]


def armour(body: Biped) -> Model:
    cuirass = blend(2.5, ball((0.6, -3, 0), (4.6, 4.6, 5.2)), ball((0, -8, 0), (3.1, 4, 3.7)))
    skirt = drape((0, 2, 0), (-1 - body.pose.wind * 4, -8, 0), 3.8, 7, rags=0.8) - box((7, -6, 0), (5, 7, 2.4))
    model: Model = [
        Part(AZURE, cuirass, body.chest).painted("brass", ball((5, -3, 0), 1.8)),
        Part("silver", skirt, body.pelvis).painted(AZURE, layer(-10, -6.2)),
        Part("brass", ball((0, 2, 0), (4.4, 1.4, 4.9)), body.pelvis),
    ]
    for leg in body.legs:
        model += [
            Part("night", limb(leg.root, leg.joint, 2.7, 2.1)),
            Part(AZURE, limb(leg.joint, leg.tip, 2.6, 1.8)).painted("brass", ball(leg.joint, 3)),
            Part(AZURE, limb((-0.6, 1.8, 0), (4.8, 1, 0), 2.2, 1), leg.end),
        ]
    for arm in body.arms:
        model += [
            Part("night", limb(arm.root, arm.joint, 2, 1.7)),
            Part(AZURE, limb(arm.joint, arm.tip, 1.8, 2.1)),
            Part("silver", ball(arm.tip, 2.3)),
            Part(AZURE, limb((0, -0.4, arm.side * 6), (-1.5, 1.5, arm.side * 11), 3, 0.6), body.chest),
        ]
    return model


def spear(hand: Place, pose: Pose) -> Model:
    neck = hand.moved(y=SHAFT)
    leaf = plate([(-1, 0), (-5, -1.5), (-1.6, 3), (-3, 6), (0, 17), (3, 6), (1.6, 3), (5, -1.5), (1, 0)], 1.2, 3)
    tassel = strand(trail(neck.at(y=-2), (235, 255), 3.6, pose), (1.2, 1.8, 0.5))
    return [
        Part("wood", limb((0, -BUTT, 0), (0, SHAFT, 0), 1.05), hand).painted("brass", layer(-BUTT - 2, -BUTT + 3)),
        Part("steel", leaf, neck).painted("gleam", box((1.6, 11, 0), (1.6, 7, 3))).painted("brass", layer(-3, 2)),
        Part("red", tassel),
        *motes("ice", neck.at(y=7), 10, pose),
        *streaks(neck.at(y=2), 26, 5, pose),
    ]


def model(pose: Pose) -> Model:
    body = Biped(BUILD, pose)
    return [
        *face(body.head, pose, "tan", "navy", "wine", KEEN),
        *hair(body.head, pose),
        *helm(body.head, pose),
        *scarf(body.chest, pose),
        *armour(body),
        *spear(Place(body.far_arm.tip).turned(y=20).turned(z=-pose.far_grip), pose),
    ]


AT_EASE = Pose(glance=28, near_hand=(0.1, -0.78, 0.25), far_hand=(0.45, -0.55, -0.6), far_grip=3)
STANCE = replace(AT_EASE, hip=(0, -0.07, 0), lean=4, near_foot=(-0.3, 0, 0.05), far_foot=(0.26, 0, 0))
STANCE = replace(STANCE, near_hand=(-0.1, -0.62, 0.3), far_hand=(0.68, -0.5, -0.3), far_grip=16)
READY = replace(STANCE, hip=(0, -0.2, 0), lean=12, near_foot=(-0.45, 0, 0.05), far_foot=(0.4, 0, 0), wind=0.35)
READY = replace(READY, far_hand=(0.55, -0.5, 0.5), far_grip=68, near_hand=(0, -0.7, 0.1), mood=Mood.FIERCE)
WINDUP = replace(READY, hip=(-0.22, -0.3, 0), lean=2, twist=-10, far_hand=(0.1, -0.4, 0.85), far_grip=84)
WINDUP = replace(WINDUP, near_hand=(-0.6, -0.45, 0.3), wind=0.1)
CONTACT = replace(READY, hip=(0.25, -0.3, 0), lean=28, twist=25, near_foot=(-0.55, 0, 0.05), far_foot=(0.68, 0, 0))
CONTACT = replace(CONTACT, far_hand=(0.7, -0.2, 0.3), far_grip=88, near_hand=(-0.7, -0.2, 0.3), wind=1, smear=125)
FOLLOW = replace(CONTACT, lean=32, far_hand=(0.8, -0.25, 0.3), far_grip=92, wind=0.6, smear=55)
CAST = replace(STANCE, lean=-3, nod=-6, far_hand=(0.7, 0.1, -0.5), far_grip=4, wind=0.6, glow=1, mood=Mood.FIERCE)
GUARD = replace(READY, hip=(-0.12, -0.28, 0), lean=8, nod=6, far_hand=(0.85, -0.1, 0), far_grip=14, wind=0)
GUARD = replace(GUARD, near_hand=(0.7, -0.5, -0.4))
VICTORY = replace(STANCE, hip=(0, 0, 0), lean=-5, nod=-8, far_hand=(0.6, 0.5, -0.6), far_grip=14, wind=0.7)
VICTORY = replace(VICTORY, mood=Mood.GLAD)
SOAR = replace(CAST, hip=(0, 0.15, 0), nod=-18, near_foot=(-0.15, 0.14, 0), far_foot=(0.25, 0.6, 0), glow=0, wind=-1.3)
SOAR = replace(SOAR, far_hand=(0.6, 0.5, -0.55), near_hand=(-0.4, -0.8, 0.3))
DIVE = replace(READY, hip=(-0.1, 0.75, 0), lean=30, nod=16, near_foot=(-0.7, 1.2, 0), far_foot=(0, 1.1, 0), wind=1.7)
DIVE = replace(DIVE, far_hand=(0.55, -0.35, 0.1), far_grip=166, near_hand=(-0.6, 0.3, 0.5))

MOVES = biped_moves(STANCE, WINDUP, CONTACT, FOLLOW) | {"fall": keel_over(STANCE, 56)}
MOVES |= hero_moves(STANCE, READY, CAST, GUARD, VICTORY)
MOVES |= {"soar": held(SOAR, 3, 70, depth=0), "dive": held(DIVE, 3, 70, depth=0)}
ISOLDE = Figure(
    "isolde",
    model,
    MOVES,
    walk(AT_EASE),
    AT_EASE,
    lambda pose: BUILD.head(pose).moved(y=1),
    face_span=21,
    reach=80,
    map_scale=0.66,
)
