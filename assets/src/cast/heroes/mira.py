"""Mira the mage: a wide crooked hat, long silver hair, and a staff with a cold light in a cog."""

from dataclasses import replace
from math import tau

from assets.src.cast.figure import Figure
from assets.src.cast.pose import Mood, Pose
from assets.src.cast.rigs.biped import Biped, Build
from assets.src.cast.rigs.face import GENTLE, face, lock, scalp
from assets.src.cast.rigs.moves import biped_moves, hero_moves, keel_over, walk
from assets.src.cast.rigs.trim import layer, motes, smear, trail
from assets.src.solids.model import Model, Part
from assets.src.solids.shapes import ball, blend, box, disc, drape, gear, limb, strand, union
from assets.src.solids.space import Place

BUILD = Build(leg=19, spine=10.5, neck=11, arm=14, hips=2.4, shoulders=5.2)
STAFF = 22


def hair(head: Place, pose: Pose) -> Model:
    fringe = [
        lock((4, 7, 0), (7.3, 5, 2.5), (7.4, 2.4, 5.5), 2),
        lock((4, 7, 0), (7.5, 5, -2), (7.8, 2.4, -4.5), 2),
        lock((2, 4, 7), (2.8, -3, 8.4), (4, -12, 6.5), 2),
        lock((3, 4, -6.5), (4, -3, -7.6), (4.5, -11, -6), 1.9),
    ]
    tresses = [
        strand(
            trail(head.at(-4.5, 0, z), (245, 262, 262, 235), 5.2, replace(pose, phase=pose.phase + z / 30), 6),
            (4.6, 4.4, 3.6, 2.4, 0.4),
        )
        for z in (-3.5, 3.5)
    ]
    return [Part("silver", scalp(), head), Part("silver", union(*fringe), head), *(Part("silver", t) for t in tresses)]


def hat(head: Place, pose: Pose) -> Model:
    seat = head.moved(-1, 5.8).turned(z=11)
    crown = strand(
        trail((0, 1, 0), (95, 108, 150, 215), 4.9, replace(pose, wind=pose.wind / 2), 6), (7.2, 5, 3.3, 2, 0.7)
    )
    return [
        Part("violet", ball((0, 0, 0), (14.5, 1.5, 14.5)), seat),
        Part("violet", crown & layer(0, 30), seat).painted("brass", layer(1.6, 3.8)),
    ]


def robe(body: Biped) -> Model:
    pose, waist = body.pose, Place(body.pelvis.origin)
    drop = float(waist.origin[1]) - 3.5 - max(pose.near_foot[1], 0) * 12
    stride = abs(pose.near_foot[0] - pose.far_foot[0])
    skirt = drape((0, 4, 0), (-1 - pose.wind * 2, -drop, 0), 3.4, 7.4 + stride * 4.5, pose.phase * tau)
    gown = Part("violet", skirt, waist).painted("cream", box((8, -8, 0), (8, 12, 1.7)))
    model: Model = [
        gown.painted("brass", layer(-drop - 2, -drop + 1.8)),
        Part("violet", blend(2, ball((0.4, -3, 0), (3.9, 4.4, 4.6)), ball((0, -7, 0), 3.3)), body.chest),
        Part("red", ball((0, 3, 0), (4.2, 1.6, 4.5)), body.pelvis),
        Part("navy", drape((0, 3, 0), (0, -3, 0), 3, 6.6, rags=0.3).stretched(x=0.8), body.chest).painted(
            "brass", layer(-5, -2)
        ),
        Part("ice", ball((4.4, -0.3, 0), 1.3), body.chest),
    ]
    for leg in body.legs:
        model.append(
            Part("leather", limb(leg.tip, (leg.tip + leg.joint) / 2, 1.7) | ball(leg.end.at(1.4, 1.4), (3.4, 1.7, 2)))
        )
    for arm in body.arms:
        cuff = arm.joint + (arm.tip - arm.joint) * 0.55
        sleeve = Part("violet", strand((arm.root, arm.joint, cuff), (1.9, 2.1, 2.9)))
        model += [sleeve.painted("cream", ball(arm.tip, 3.2)), Part("skin", ball(arm.tip, 2))]
    return model


def model(pose: Pose) -> Model:
    body = Biped(BUILD, pose)
    staff = body.far_arm.end
    crown = staff.moved(y=STAFF).turned(y=45).turned(z=pose.phase * 45)
    return [
        *face(body.head, pose, "skin", "violet", "silver", GENTLE),
        *hair(body.head, pose),
        *hat(body.head, pose),
        *robe(body),
        Part("wood", limb((0, -19, 0), (0, STAFF - 5, 0), 0.9, 1.2), staff).painted("brass", layer(STAFF - 9, STAFF)),
        Part("brass", gear(5.2, 0.8, 8, 0.9) - disc(3.6, 3), crown),
        Part("ice", ball((0, 0, 0), 2.9 + pose.glow * (1.4 + 0.5 * pose.wave())), crown),
        *motes("ice", crown.origin, 10, pose),
        *smear(body.far_arm.root, staff.at(y=STAFF + 6), pose.smear, 13, "ice"),
    ]


AT_EASE = Pose(glance=28, near_hand=(0.15, -0.8, 0.25), far_hand=(0.5, -0.5, -0.6), far_grip=4)
STANCE = replace(AT_EASE, near_foot=(-0.16, 0, 0.03), far_foot=(0.2, 0, 0), near_hand=(0.45, -0.55, 0.05))
STANCE = replace(STANCE, far_hand=(0.75, -0.45, -0.45), far_grip=8)
READY = replace(STANCE, hip=(0, -0.08, 0), lean=8, near_foot=(-0.3, 0, 0.03), far_foot=(0.3, 0, 0), mood=Mood.FIERCE)
READY = replace(READY, far_hand=(0.8, -0.3, -0.3), far_grip=28, near_hand=(0.7, -0.4, -0.1), wind=0.3, glow=0.3)
WINDUP = replace(READY, hip=(-0.12, -0.1, 0), lean=-10, twist=-20, far_hand=(0.5, 0.7, -0.6), far_grip=-28, glow=1)
CONTACT = replace(READY, hip=(0.22, -0.18, 0), lean=22, twist=25, near_foot=(-0.4, 0, 0), far_foot=(0.55, 0, 0))
CONTACT = replace(CONTACT, far_hand=(0.95, -0.1, 0), far_grip=92, near_hand=(-0.6, -0.4, 0.4), wind=0.9, smear=110)
FOLLOW = replace(CONTACT, lean=27, far_hand=(0.85, -0.4, 0.1), far_grip=110, wind=0.6, smear=45)
CAST = replace(READY, hip=(0, 0.04, 0), lean=-5, nod=-7, far_hand=(0.8, 0.35, -0.55), far_grip=12, wind=0.65, glow=1)
CAST = replace(CAST, near_hand=(-0.3, -0.2, 0.9))
GUARD = replace(READY, hip=(-0.14, -0.22, 0), lean=8, nod=9, far_hand=(0.8, -0.2, 0.2), far_grip=14, wind=0, glow=0)
VICTORY = replace(STANCE, lean=-5, nod=-6, far_hand=(0.7, 0.3, -0.6), far_grip=16, near_hand=(-0.1, 0.35, 0.9))
VICTORY = replace(VICTORY, near_foot=(-0.45, 0.25, 0), wind=0.4, glow=0.6, mood=Mood.GLAD)

MOVES = biped_moves(STANCE, WINDUP, CONTACT, FOLLOW) | {"fall": keel_over(STANCE, 56)}
MOVES |= hero_moves(STANCE, READY, CAST, GUARD, VICTORY)
MIRA = Figure(
    "mira",
    model,
    MOVES,
    walk(AT_EASE),
    AT_EASE,
    lambda pose: BUILD.head(pose).moved(y=1.5),
    face_span=21,
    map_scale=0.68,
)
