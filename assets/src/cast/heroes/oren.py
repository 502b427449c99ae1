"""Oren the rogue: a shock of fair hair, a long scarf, a low stance and a knife in each hand."""

from dataclasses import replace

from assets.src.cast.figure import Figure
from assets.src.cast.pose import Mood, Pose
from assets.src.cast.rigs.biped import Biped, Build
from assets.src.cast.rigs.face import SLY, face, lock, scalp
from assets.src.cast.rigs.moves import biped_moves, hero_moves, keel_over, walk
from assets.src.cast.rigs.trim import layer, motes, smear, trail
from assets.src.solids.model import Model, Part
from assets.src.solids.shapes import ball, blend, box, drape, limb, plate, strand, union
from assets.src.solids.space import Place

BUILD = Build(leg=22, spine=11.5, neck=11.5, arm=16, hips=2.8, shoulders=5.8, stoop=0.5)
KNIFE = 16


def hair(head: Place, pose: Pose) -> Model:
    flick = pose.wave(0.1) * 0.6 + pose.wind * 1.5
    swept = [
        lock((4, 7, -2), (0, 10.5, 0), (-6, 14 + flick, 4), 3.2),
        lock((0, 6, 2), (-5, 8.5, 5), (-11, 10 + flick, 10), 3.4),
        lock((-3, 3, 4), (-7, 3, 7), (-11, 2 + flick, 12), 3.2),
        lock((-4, -1, 3), (-6, -3, 5), (-8, -6 + flick, 9), 2.6),
    ]
    fringe = [
        lock((3, 8.5, 0), (8, 8, -3), (11, 3, -6.5), 2.7),
        lock((3, 8.5, 2), (8, 6.6, 1), (9.4, 1.8, 0), 2.3),
        lock((2, 8, 4), (5, 6, 7), (4.6, 0.5, 8.6), 2),
    ]
    band = layer(3.2, 5.4).turned(z=12)
    return [
        Part("straw", scalp(), head).painted("red", band),
        Part("straw", blend(1, *swept), head),
        Part("straw", union(*fringe), head),
    ]


def scarf(body: Biped) -> Model:
    ends = [
        strand(trail(body.chest.at(-4, 2.5, z), headings, 5, body.pose, 13), radii)
        for z, headings, radii in (
            (2, (185, 205, 225, 215, 200), (1.8, 1.9, 2, 2.1, 1.9, 0.6)),
            (-1, (220, 245, 250), (1.6, 1.8, 1.8, 0.6)),
        )
    ]
    return [Part("red", ball((0.4, 2, 0), (5.4, 2.5, 6)), body.chest), *(Part("red", end) for end in ends)]


def clothes(body: Biped) -> Model:
    jerkin = blend(2.5, ball((0.3, -3, 0), (4.2, 4.8, 5.2)), ball((0, -8, 0), (3.3, 4, 4)))
    strap = layer(-1, 1).turned(x=42).moved(y=-4)
    model: Model = [
        Part("green", jerkin, body.chest).painted("leather", strap),
        Part("green", drape((0, 2, 0), (-1 - body.pose.wind * 3, -4, 0), 3.9, 5.8, rags=1.1), body.pelvis),
        Part("leather", ball((0, 2, 0), (4.5, 1.5, 5)), body.pelvis).painted("brass", ball((4.6, 2, 0), 1.8)),
        Part("leather", box((-1, -0.5, 5.4), (2, 2.2, 1.4), 1), body.pelvis),
    ]
    for leg in body.legs:
        cuff = leg.joint + (leg.tip - leg.joint) * 0.35
        model += [
            Part("navy", strand((leg.root, leg.joint, cuff), (2.9, 2.4, 2))),
            Part("leather", limb(cuff, leg.tip, 2.7, 1.8)),
            Part("leather", limb((-0.5, 1.8, 0), (4.5, 1.2, 0), 2.1, 1.2), leg.end),
        ]
    for arm in body.arms:
        model += [
            Part("tan", limb(arm.root, arm.joint, 2.3, 1.8)).painted("green", ball(arm.root, 4)),
            Part("leather", union(limb(arm.joint, arm.tip, 1.9), ball(arm.tip, 2.2))),
        ]
    return model


def knife(hand: Place) -> Model:
    blade = plate([(-1.4, 2), (1.6, 2), (2.6, 8), (1, 13), (-2, KNIFE), (-1, 9)], 1, bevel=2.5)
    flat = hand.turned(y=20)
    return [
        Part("steel", blade, flat).painted("gleam", box((2, 9, 0), (1.7, 9, 2))),
        Part("brass", box((0, 2.4, 0), (2.8, 0.7, 1)), flat),
    ]


def model(pose: Pose) -> Model:
    body = Biped(BUILD, pose)
    return [
        *face(body.head, pose, "tan", "green", "wood", SLY),
        *hair(body.head, pose),
        *scarf(body),
        *clothes(body),
        *knife(body.near_arm.end),
        *knife(body.far_arm.end),
        *motes("ghost", body.far_arm.end.at(y=8), 9, pose),
        *smear(body.far_arm.root, body.far_arm.end.at(y=KNIFE), pose.smear, 10),
        *smear(body.far_arm.root, body.far_arm.end.at(y=KNIFE + 7), pose.smear * 0.6, 5),
    ]


AT_EASE = Pose(glance=28, near_hand=(0, -0.78, 0.25), far_hand=(0.2, -0.75, -0.25), near_grip=215, far_grip=130)
STANCE = replace(AT_EASE, hip=(0, -0.14, 0), lean=13, near_foot=(-0.36, 0, 0.06), far_foot=(0.32, 0, 0), wind=0.15)
STANCE = replace(STANCE, near_hand=(-0.1, -0.6, 0.35), near_grip=235, far_hand=(0.7, -0.35, -0.2), far_grip=42)
READY = replace(STANCE, hip=(0, -0.27, 0), lean=24, near_foot=(-0.5, 0, 0.06), far_foot=(0.4, 0, 0), mood=Mood.FIERCE)
READY = replace(READY, far_hand=(0.8, -0.15, -0.2), far_grip=62, near_hand=(-0.45, -0.3, 0.4), near_grip=255, wind=0.5)
WINDUP = replace(READY, hip=(-0.18, -0.33, 0), lean=12, twist=-10, far_hand=(0.8, 0.25, -0.5), far_grip=15)
WINDUP = replace(WINDUP, near_hand=(-0.75, -0.1, 0.3), near_grip=280)
CONTACT = replace(READY, hip=(0.32, -0.32, 0), lean=34, twist=25, near_foot=(-0.5, 0.06, 0), far_foot=(0.7, 0, 0))
CONTACT = replace(CONTACT, far_hand=(0.98, -0.25, 0.1), far_grip=108, near_hand=(-0.85, 0.1, 0.3), wind=1, smear=125)
FOLLOW = replace(CONTACT, lean=39, far_hand=(0.65, -0.65, 0.2), far_grip=135, wind=0.8, smear=50)
CAST = replace(STANCE, lean=0, far_hand=(0.7, 0.3, -0.4), far_grip=5, wind=0.7, glow=1, mood=Mood.FIERCE)
GUARD = replace(READY, hip=(-0.14, -0.3, 0), lean=10, nod=6, near_hand=(0.75, -0.35, -0.3), near_grip=50, wind=0.1)
GUARD = replace(GUARD, far_hand=(0.85, -0.3, 0.1), far_grip=-5)
VICTORY = replace(STANCE, hip=(0, 0, 0), lean=-6, nod=-7, far_hand=(0.5, 0.75, -0.5), far_grip=20, mood=Mood.GLAD)
VICTORY = replace(VICTORY, near_hand=(0.05, -0.6, 0.05), wind=0.7)

MOVES = biped_moves(STANCE, WINDUP, CONTACT, FOLLOW) | {"fall": keel_over(STANCE, 56)}
MOVES |= hero_moves(STANCE, READY, CAST, GUARD, VICTORY)
OREN = Figure("oren", model, MOVES, walk(AT_EASE), AT_EASE, BUILD.head, face_span=20, map_scale=0.68)
