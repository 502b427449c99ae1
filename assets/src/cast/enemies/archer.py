"""The archer: a dead poacher in a green hood, with a quiver on his back and a bow as tall as he is."""

from dataclasses import replace

from assets.src.cast.figure import Figure
from assets.src.cast.pose import Pose
from assets.src.cast.rigs.biped import Biped, Build
from assets.src.cast.rigs.bones import bare, ribcage
from assets.src.cast.rigs.glare import skull, steady
from assets.src.cast.rigs.moves import biped_moves, crumble, recoil, slumped, walk
from assets.src.cast.rigs.trim import cape, layer, motes, streaks, trail
from assets.src.solids.model import Model, Part
from assets.src.solids.palette import ramp
from assets.src.solids.shapes import ball, blend, drape, limb, plate, strand
from assets.src.solids.space import Place

BUILD = Build(leg=24, spine=14, neck=10.5, arm=19, hips=3.2, shoulders=6.2, stoop=1.5)
CLOTH = ramp("0f1a22 1f4438 35714a 5fa05c a8d284")
HORN = 23


def hood(head: Place, pose: Pose) -> Model:
    peak = strand(trail((-3, 4, 0), (150, 195, 240), 5.6, pose, 6), (6, 3.6, 2.2, 0.4))
    opening = ball((7.4, -2.4, 0), (8, 8.4, 7.4))
    cowl = Part(CLOTH, blend(2, ball((-0.6, 0.6, 0), (9.2, 9.4, 9)), peak) - opening, head)
    return [cowl.painted("ink", opening.grown(0.3)), *skull(head.moved(1.6, -0.6).scaled(0.92), pose, "glare")]


def bow(body: Biped) -> Model:
    """The pose's glow draws the string back to the near hand."""
    pose = body.pose
    grip = Place(body.far_arm.tip).turned(y=22).turned(z=-pose.far_grip)
    bent = 6 + pose.glow * 3
    half = [(-bent + 2, HORN + 3), (-bent, HORN), (-1.5, 14), (1, 6)]
    stave = [(x, y, 0) for x, y in half] + [(0, 0, 0)] + [(x, -y, 0) for x, y in reversed(half)]
    nock = grip.moved(-bent - pose.glow * 13)
    string = strand(((-bent, HORN, 0), (-bent - pose.glow * 13, 0, 0), (-bent, -HORN, 0)), (0.45, 0.45, 0.45))
    model: Model = [
        Part("wood", strand(stave, (0.6, 1, 1.4, 1.7, 1.4, 1.7, 1.4, 1, 0.6)), grip).painted("red", layer(-3, 3)),
        Part(steady("cream"), string, grip, outlined=False),
        *streaks(grip.at(28), 22, 3, pose, "glare"),
    ]
    if pose.glow > 0.5:
        model += [
            Part("cream", limb((0, 0, 2), (28, 0, 2), 0.6), nock),
            Part(steady("glare"), plate([(26, -2.6), (34, 0), (26, 2.6)], 0.8).moved(z=2), nock),
            *motes("glare", nock.at(30), 7, pose, 3),
        ]
    return model


def model(pose: Pose) -> Model:
    body = Biped(BUILD, pose)
    quiver = body.chest.moved(-7, -3, 4).turned(y=30, z=32)
    pieces: Model = [
        *hood(body.head, pose),
        *ribcage(body.chest),
        Part(CLOTH, drape((0, 4, 0), (-1, -2, 0), 4, 8.6, pose.wave(), 1.6).stretched(x=0.8), body.chest),
        cape("moss", body.chest.at(-4, 1), 27, 9, pose, 2.6),
        Part("bone", limb(body.pelvis.origin, body.chest.at(-1.5, 2), 1.2)),
        Part("leather", drape((0, 2, 0), (-pose.wind * 3, -5, 0), 3.6, 5, pose.wave(), 1.8), body.pelvis),
        Part("leather", limb((0, -8, 0), (0, 7, 0), 2.4, 3), quiver).painted("brass", layer(5, 7)),
        *(Part("red", limb((x, 12, 0), (x * 1.7, 18 - abs(x), 0), 0.6, 1.4), quiver) for x in (-2, 0, 2)),
        *bow(body),
    ]
    for member in (*body.arms, *body.legs):
        pieces += bare(member, 1.1)
    return pieces + [Part("leather", limb((-1, 2, 0), (4.5, 1.2, 0), 2.2, 1.3), leg.end) for leg in body.legs]


AT_EASE = Pose(glance=26, lean=8, near_hand=(0, -0.8, 0.25), far_hand=(0.6, -0.45, -0.45), far_grip=8)
STANCE = replace(AT_EASE, hip=(0, -0.14, 0), lean=10, near_foot=(-0.36, 0, 0.06), far_foot=(0.32, 0, 0))
STANCE = replace(STANCE, near_hand=(0.3, -0.6, 0.1), far_hand=(0.88, -0.3, -0.2), far_grip=12)
WINDUP = replace(STANCE, hip=(-0.08, -0.2, 0), lean=-4, twist=30, far_hand=(1, -0.1, 0.1), far_grip=0, glow=1)
WINDUP = replace(WINDUP, near_hand=(0.2, -0.1, 0.05), jaw=0.4)
CONTACT = replace(WINDUP, lean=-8, near_hand=(-0.6, 0.15, 0.4), glow=0, jaw=0.9, wind=0.7, smear=120)
FOLLOW = replace(CONTACT, lean=-11, near_hand=(-0.75, 0, 0.4), far_grip=10, wind=0.4, smear=40)

MOVES = biped_moves(STANCE, WINDUP, CONTACT, FOLLOW) | {"fall": crumble(recoil(STANCE))}
ARCHER = Figure(
    "archer",
    model,
    MOVES,
    walk(AT_EASE, 110),
    AT_EASE,
    BUILD.head,
    face_span=21,
    reach=72,
    map_scale=0.66,
    asleep=slumped(AT_EASE),
)
