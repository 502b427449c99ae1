"""The Sexton: a stooping giant of bone in a hooded cassock, with a coffin of candles on his back and a hand bell."""

from dataclasses import replace
from math import tau

from assets.src.cast.figure import Figure
from assets.src.cast.pose import Mood, Pose
from assets.src.cast.rigs.biped import Biped, Build
from assets.src.cast.rigs.bones import claw, long_bone, ribcage
from assets.src.cast.rigs.glare import is_awake, skull
from assets.src.cast.rigs.moves import biped_moves, recoil, sink, walk
from assets.src.cast.rigs.trim import flame, layer, motes, pleats, smear, trail
from assets.src.solids.model import Model, Part
from assets.src.solids.shapes import ball, blend, box, drape, lathe, limb, plate, ring, strand, union
from assets.src.solids.space import Place, vector

BUILD = Build(leg=48, spine=34, neck=13, arm=46, hips=8, shoulders=18, stoop=10)


def hood(head: Place, pose: Pose) -> Model:
    peak = strand(trail((-1, 7, 0), (105, 150), 8, pose, 4), (10, 5, 0.6))
    opening = ball((11, -3, 0), (12, 13, 10.5))
    cowl = Part("wine", blend(4, ball((-1, 0, 0), (14, 15.5, 14)), peak) - opening, head)
    return [
        cowl.painted("brass", opening.grown(1.7)).painted(
            "ink", opening.grown(0.3) & ball((-1, 0, 0), (12.6, 14, 12.6))
        ),
        *skull(head.moved(4, -1).scaled(1.45), pose, "ghost"),
    ]


def coffin(chest: Place, pose: Pose) -> Model:
    place = chest.moved(-26, -6, 6).turned(y=35, z=24)
    outline = [(-7, -36), (7, -36), (14, 12), (9, 28), (-9, 28), (-14, 12)]
    bands = plate(outline, 8) - plate(outline, 12).grown(-2)
    cross = box((0, 8, 5), (1.3, 13, 1)) | box((0, 13, 5), (6.5, 1.3, 1))
    model: Model = [Part("wood", plate(outline, 5), place).painted("iron", bands.grown(0.3)).painted("brass", cross)]
    for x, z, tall in ((-6, 3, 7), (0, -3, 12), (6, 3, 5)):
        model.append(Part("cream", limb((x, 28, z), (x, 28 + tall, z), 2.2, 1.7), place))
        if is_awake(pose):
            model.append(
                flame("ghost", place.at(x, 32.5 + tall, z), 2.2 + pose.glow, replace(pose, phase=pose.phase + x / 17))
            )
    return model


def bell(hand: Place, pose: Pose) -> Model:
    swing = hand.turned(z=pose.wave(0.15) * (4 + pose.glow * 14))
    shell = lathe([(3, 8), (7, 10), (8.6, 15), (9.6, 23), (13.5, 29), (13.5, 31)]) - ball((0, 32, 0), (11, 12, 11))
    peals = [ring(r, 0.7).turned(x=90).moved(y=y + pose.phase * 6) for r, y in ((15, 35), (19, 41)) if pose.glow > 0.5]
    return [
        Part("wood", limb((0, -6, 0), (0, 9, 0), 2.2, 1.6), swing),
        Part("brass", shell, swing).painted("verdigris", layer(13, 16) | layer(24, 26)),
        Part("iron", ball((pose.wave(0.4) * 4, 31.5, 0), 3.4), swing),
        *(Part("ghost", peal, swing, outlined=False) for peal in peals),
    ]


def cassock(body: Biped) -> Model:
    pose, chest = body.pose, body.chest
    waist = body.pelvis.at(y=10)
    hem = vector((pose.far_foot[0] * 12 - 3 - pose.wind * 4, 4 + max(pose.near_foot[1], 0) * 30, 0))
    skirt = drape(waist, hem, 12, 26 + pose.wind * 5, pose.phase * tau, 3.4)
    torso = blend(6, ball((-3, -5, 0), (15, 16, 17)), ball((0, -22, 0), (10, 12, 12)))
    gap = ball((15, -9, 0), (13, 15, 9.5))
    rope = strand(trail(body.pelvis.at(12, 8, 7), (280, 272, 270), 8, pose, 4), (1.2, 1.2, 1.2, 2))
    model: Model = [
        Part("wine", skirt)
        .painted("night", layer(-9, hem[1] + 7))
        .painted("brass", layer(hem[1] + 7, hem[1] + 8.6))
        .grained(pleats(waist, 13, 54)),
        Part("wine", torso - gap, chest).painted("ink", gap.grown(0.4)),
        *ribcage(chest.moved(3, -4).scaled(1.9)),
        Part("night", drape((-3, 12, 0), (-4, -6, 0), 10, 24, pose.wave(), 3).stretched(x=0.75) - gap, chest),
        Part("straw", ring(11.5, 1.5).turned(x=90).moved(y=10), body.pelvis),
        Part("straw", rope),
    ]
    for arm in body.arms:
        sleeve = strand((arm.root, arm.joint, arm.joint + vector((-4 - pose.wind * 8, -17, 0))), (5.6, 6.4, 1))
        model += [Part("wine", sleeve), long_bone(arm.joint, arm.tip, 2.3)]
    for leg in body.legs:
        model.append(long_bone(leg.tip * 0.6 + leg.joint * 0.4, leg.tip, 2.2))
        model.append(Part("bone", union(*(limb((2, 4, 0), (15, 1.5, z), 2.4, 1.3) for z in (-3.6, 0, 3.6))), leg.end))
    return model


def model(pose: Pose) -> Model:
    body = Biped(BUILD, pose)
    return [
        *hood(body.head, pose),
        *coffin(body.chest, pose),
        *cassock(body),
        *bell(body.far_arm.end, pose),
        Part("bone", box((0, 0, 0), (4, 3.6, 4), 2), body.far_arm.end),
        claw(body.near_arm.end, 2.2),
        *motes("ghost", body.near_arm.end.at(y=10), 15, pose),
        *smear(body.far_arm.root, body.far_arm.end.at(y=34), pose.smear, 26, "ghost"),
    ]


STANCE = Pose(lean=14, twist=12, glance=24, near_foot=(-0.05, 0, 0), far_foot=(0.22, 0, 0), jaw=0.25)
STANCE = replace(STANCE, near_hand=(0.1, -0.72, 0.32), near_grip=150, far_hand=(0.68, -0.2, -0.2), far_grip=180)
WINDUP = replace(STANCE, lean=-3, nod=-14, far_hand=(0.55, 0.72, -0.3), far_grip=140, jaw=1, glow=1, wind=0.3)
WINDUP = replace(WINDUP, near_hand=(0.3, -0.45, 0.6), near_grip=40)
CONTACT = replace(WINDUP, hip=(0.15, -0.16, 0), lean=34, nod=6, twist=26, far_foot=(0.45, 0, 0), glow=0, wind=1)
CONTACT = replace(
    CONTACT, far_hand=(0.8, -0.45, 0.1), far_grip=122, near_hand=(-0.5, -0.4, 0.4), near_grip=220, smear=110
)
FOLLOW = replace(CONTACT, lean=40, far_hand=(0.55, -0.62, 0.2), far_grip=140, wind=0.5, smear=45)
STRUCK = replace(recoil(STANCE), hip=(-0.1, -0.04, 0), lean=-8)
HEAP = replace(
    STANCE, hip=(-0.35, -0.88, 0), lean=72, nod=25, near_hand=(0.4, -0.25, 0.4), near_grip=95, mood=Mood.SHUT
)
HEAP = replace(
    HEAP, far_hand=(0.45, -0.05, -0.3), far_grip=100, near_foot=(-0.6, 0, 0.2), far_foot=(-0.3, 0, 0), jaw=0.7
)

MOVES = biped_moves(STANCE, WINDUP, CONTACT, FOLLOW, STRUCK) | {"fall": sink(STRUCK, HEAP)}
AT_PRAYER = replace(STANCE, hip=(0, -0.35, 0), lean=28, nod=28, far_hand=(0.6, -0.4, -0.1), jaw=0, mood=Mood.SHUT)
SEXTON = Figure(
    "sexton",
    model,
    MOVES,
    walk(STANCE, 150, 0.22),
    STANCE,
    BUILD.head,
    face_span=30,
    reach=128,
    map_scale=0.56,
    asleep=AT_PRAYER,
)
