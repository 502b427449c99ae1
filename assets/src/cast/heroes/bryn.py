"""Bryn the knight: a red ponytail, bright plate, a long sword and a cog for a shield."""

from dataclasses import replace

from assets.src.cast.figure import Figure
from assets.src.cast.pose import Mood, Pose
from assets.src.cast.rigs.biped import Biped, Build
from assets.src.cast.rigs.face import BOLD, face, lock, scalp
from assets.src.cast.rigs.moves import biped_moves, hero_moves, keel_over, walk
from assets.src.cast.rigs.trim import cape, layer, motes, smear, trail
from assets.src.solids.model import Model, Part
from assets.src.solids.shapes import ball, blend, box, drape, gear, limb, plate, ring, strand, union
from assets.src.solids.space import Place

BUILD = Build(leg=21, spine=11.5, neck=11.5, arm=15, hips=3, shoulders=6.6)
BLADE = 29


def hair(head: Place, pose: Pose) -> Model:
    fringe = [
        lock((3, 8, -1), (7.4, 6, 1.5), (8.4, 2.6, 4.5)),
        lock((3, 8, -2), (7.6, 6, -2), (9, 2.6, -1), 2.2),
        lock((2, 7, -4), (5.6, 4.5, -6.4), (6, -3, -7.4), 2),
        lock((1, 7, 4), (3.6, 3.5, 8), (3.4, -5, 8.2), 2.1),
    ]
    knot = head.at(-6.5, 8.5)
    tail = strand(trail(knot, (140, 200, 250, 275, 250), 4.8, pose), (1.8, 3.4, 4, 3.3, 2, 0.4))
    return [
        Part("red", scalp(), head),
        Part("red", union(*fringe), head),
        Part("red", tail),
        Part("brass", ball(knot, 2.6)),
    ]


def armour(body: Biped) -> Model:
    cuirass = blend(2.5, ball((0.6, -3, 0), (5, 4.8, 5.8)), ball((0, -8, 0), (3.6, 4, 4.3)))
    skirt = drape((0, 2, 0), (-body.pose.wind * 3, -6, 0), 4.2, 6.8, rags=0.3)
    model: Model = [
        Part("steel", cuirass, body.chest),
        Part("teal", skirt, body.pelvis).painted("brass", layer(-8, -4.8)),
        Part("leather", ball((0, 2, 0), (4.9, 1.7, 5.5)), body.pelvis).painted("brass", ball((5, 2, 0), 2)),
        Part("teal", ball((-0.4, 2, 0), (5, 2.2, 6)), body.chest),
        cape("teal", body.chest.at(-3.5, 2), 26, 9.5, body.pose),
    ]
    for leg in body.legs:
        model += [
            Part("navy", limb(leg.root, leg.joint, 3, 2.4)),
            Part("steel", limb(leg.joint, leg.tip, 2.8, 2.1)),
            Part("steel", ball((1.4, 1.7, 0), (4.2, 2.1, 2.6)), leg.end),
        ]
    for arm in body.arms:
        model += [
            Part("navy", limb(arm.root, arm.joint, 2.2, 1.9)),
            Part("steel", limb(arm.joint, arm.tip, 2, 2.2) | ball(arm.tip, 2.5)),
            Part("brass", ball((0, 0.3, arm.side * 7), (3.8, 3, 3.3)), body.chest),
        ]
    return model


def model(pose: Pose) -> Model:
    body = Biped(BUILD, pose)
    sword = body.far_arm.end.turned(y=20)
    shield = Place(body.near_arm.tip).turned(y=48 + pose.glow * 10).moved(z=2.6)
    blade = plate([(-2.2, 3), (2.2, 3), (2.5, BLADE - 6), (0, BLADE), (-2.5, BLADE - 6)], 1.2, bevel=3)
    hilt = box((0, 3.2, 0), (5, 1, 1.3)) | limb((0, 3, 0), (0, -4, 0), 1, 1.4)
    return [
        *face(body.head, pose, "skin", "teal", "red", BOLD),
        *hair(body.head, pose),
        *armour(body),
        Part("steel", blade, sword).painted("gleam", box((2, 20, 0), (1.6, 20, 3))),
        Part("brass", hilt, sword),
        Part("brass", gear(6.6, 0.9, 10, 0.8) | ring(5.4, 1.1), shield),
        Part("teal", ball((0, 0, 0.6), (4.9, 4.9, 1.9)), shield).painted("brass", limb((0, 0, 0), (0, 0, 4), 2.2)),
        *motes("ember", sword.at(y=BLADE * 0.6), 10, pose),
        *smear(body.far_arm.root, sword.at(y=BLADE), pose.smear, 17),
    ]


AT_EASE = Pose(glance=28, near_hand=(0.1, -0.72, 0.2), far_hand=(0.3, -0.7, -0.35), far_grip=25)
STANCE = replace(AT_EASE, hip=(0, -0.06, 0), lean=5, near_foot=(-0.28, 0, 0.05), far_foot=(0.26, 0, 0))
STANCE = replace(STANCE, near_hand=(0.12, -0.6, 0.15), far_hand=(0.6, -0.5, -0.25), far_grip=28)
READY = replace(STANCE, hip=(0, -0.16, 0), lean=12, near_foot=(-0.4, 0, 0.05), far_foot=(0.38, 0, 0), wind=0.3)
READY = replace(READY, far_hand=(0.7, -0.25, -0.25), far_grip=48, near_hand=(0.4, -0.5, 0.1), mood=Mood.FIERCE)
WINDUP = replace(READY, hip=(-0.14, -0.18, 0), lean=-8, twist=-8, far_hand=(0.55, 0.85, -0.6), far_grip=-42, wind=0.1)
CONTACT = replace(READY, hip=(0.25, -0.27, 0), lean=26, twist=25, near_foot=(-0.5, 0, 0.05), far_foot=(0.66, 0, 0))
CONTACT = replace(CONTACT, far_hand=(0.95, -0.2, 0.1), far_grip=100, near_hand=(-0.4, -0.45, 0.3), wind=0.9, smear=125)
FOLLOW = replace(CONTACT, lean=33, nod=6, far_hand=(0.7, -0.55, 0.2), far_grip=118, wind=0.6, smear=50)
CAST = replace(STANCE, lean=-3, nod=-6, far_hand=(0.65, 0.35, -0.4), far_grip=4, wind=0.5, glow=1, mood=Mood.FIERCE)
GUARD = replace(READY, hip=(-0.12, -0.26, 0), lean=14, twist=-30, near_hand=(0.62, -0.15, -0.3), nod=6, wind=0)
GUARD = replace(GUARD, far_hand=(0.6, -0.2, -0.4), far_grip=5)
VICTORY = replace(
    STANCE, hip=(0, 0, 0), lean=-5, nod=-8, far_hand=(0.45, 0.85, -0.5), far_grip=14, wind=0.55, mood=Mood.GLAD
)

MOVES = biped_moves(STANCE, WINDUP, CONTACT, FOLLOW) | {"fall": keel_over(STANCE, 56)}
MOVES |= hero_moves(STANCE, READY, CAST, GUARD, VICTORY)
BRYN = Figure("bryn", model, MOVES, walk(AT_EASE), AT_EASE, BUILD.head, face_span=20)
