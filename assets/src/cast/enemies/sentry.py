"""The sentry: a wind-up guardsman with one lens, a plumed helm, a halberd and a shield like a door."""

from dataclasses import replace

from assets.src.cast.figure import Figure
from assets.src.cast.pose import Mood, Pose
from assets.src.cast.rigs.biped import Biped, Build
from assets.src.cast.rigs.clockwork import winding_key
from assets.src.cast.rigs.glare import is_awake, steady
from assets.src.cast.rigs.moves import biped_moves, crumble, recoil, walk
from assets.src.cast.rigs.trim import burning, layer, smear, trail
from assets.src.solids.model import Model, Part
from assets.src.solids.shapes import ball, box, disc, gear, lathe, limb, plate, ring, strand
from assets.src.solids.space import Place

BUILD = Build(leg=24, spine=17, neck=10, arm=19, hips=4.4, shoulders=10)
PIKE = 36


def helm(head: Place, pose: Pose) -> Model:
    lens = head.moved(6.2, -0.4).turned(y=90)
    plume = strand(trail((1, 11, 0), (110, 165, 215), 4.6, pose), (1.4, 3, 3, 0.8))
    return [
        Part("steel", lathe([(5.4, -6), (6.6, -4), (6.6, 3)]), head).painted("ink", box((5, -0.4, 0), (4, 1.5, 6))),
        Part("copper", lathe([(9, 3), (8.6, 4), (6.8, 4.8), (5.8, 8), (2.6, 10.4), (1, 12)]), head),
        Part("red", plume, head),
        Part("brass", ring(3, 0.9), lens),
        Part(burning("glare") if is_awake(pose) else "ink", ball((0, 0, 0), (2.6, 2.6, 1.8 + pose.glow)), lens),
    ]


def tower_shield(place: Place, pose: Pose) -> Model:
    door = plate([(-9, 15), (0, 18), (9, 15), (9, -14), (0, -19), (-9, -14)], 1.2)
    field = plate([(-7, 13.5), (0, 15.8), (7, 13.5), (7, -12.8), (0, -16.6), (-7, -12.8)], 3)
    emblem = gear(4.4, 0.8, 8, 0.9).turned(z=pose.phase * 45).moved(0, 2, 1.6)
    return [
        Part("brass", door, place).painted("navy", field).painted("steel", box((0, 0, 0), (1, 16, 3))),
        Part("brass", emblem, place).painted(steady("glare", 1), disc(1.7, 4).moved(y=2)),
    ]


def model(pose: Pose) -> Model:
    body = Biped(BUILD, pose)
    halberd = body.near_arm.end.turned(y=15)
    bit = [(-1.4, 0), (1.4, 0), (3, 2), (7, -2), (8.4, 4), (7, 10), (3, 6), (1.6, 8), (0, 18), (-1.6, 8), (-5.5, 4)]
    barrel = lathe([(4.6, -13), (7.6, -8), (8.4, -2), (7, 2), (3, 4)]).stretched(x=0.85)
    pieces: Model = [
        *helm(body.head, pose),
        *tower_shield(Place(body.far_arm.tip).turned(y=62, x=-pose.far_grip).moved(0, -3, 3), pose),
        Part("copper", barrel, body.chest)
        .painted("brass", layer(-8.6, -7))
        .painted("ink", ball((7, -3, 1), (3, 0.6, 3))),
        Part("iron", lathe([(7.4, -4), (5, 2), (4, 5)]), body.pelvis).painted("brass", layer(-5, -2.8)),
        winding_key(body.chest.moved(-7, -3), 10, pose),
        Part("wood", limb((0, -22, 0), (0, PIKE - 10, 0), 1.1), halberd),
        Part("steel", plate(bit, 1, bevel=2).moved(y=PIKE - 12), halberd),
        *smear(body.near_arm.root, halberd.at(y=PIKE + 6), pose.smear, 18),
    ]
    for leg in body.legs:
        pieces += [
            Part("iron", limb(leg.root, leg.joint, 2.2)),
            Part("copper", limb(leg.joint, leg.tip, 2.4, 3.3)).painted("brass", ball(leg.joint, 3.4)),
            Part("steel", box((1.6, 1.7, 0), (5, 1.7, 3), 1.4), leg.end),
        ]
    for arm in body.arms:
        pieces += [
            Part("steel", ball((0, 0, arm.side * 10), (4.6, 4, 4.2)), body.chest),
            Part("iron", limb(arm.root, arm.joint, 1.8)),
            Part("copper", limb(arm.joint, arm.tip, 2.2, 2.8)).painted("steel", ball(arm.tip, 3.4)),
        ]
    return pieces


AT_EASE = Pose(glance=24, near_hand=(0, -0.7, 0.45), far_hand=(0.65, -0.65, 0.1), near_grip=-3)
STANCE = replace(AT_EASE, hip=(0, -0.04, 0), near_foot=(-0.22, 0, 0.05), far_foot=(0.2, 0, 0), twist=8)
STANCE = replace(STANCE, near_hand=(-0.15, -0.65, 0.5))
WINDUP = replace(STANCE, hip=(-0.14, -0.16, 0), lean=-4, twist=25, near_hand=(-0.45, 0.3, 0.65), near_grip=-28, glow=1)
WINDUP = replace(WINDUP, near_foot=(-0.42, 0, 0.05), far_foot=(0.3, 0, 0), far_hand=(0.6, -0.45, -0.1))
CONTACT = replace(WINDUP, hip=(0.24, -0.22, 0), lean=20, twist=-25, near_hand=(1, -0.1, -0.2), near_grip=92)
CONTACT = replace(CONTACT, far_foot=(0.6, 0, 0), far_hand=(0.25, -0.5, -0.4), wind=1, smear=120)
FOLLOW = replace(CONTACT, lean=24, near_hand=(0.95, -0.3, 0), near_grip=96, smear=50)
STRUCK = replace(recoil(STANCE), near_grip=-22, far_grip=14, far_hand=(0.7, -0.45, 0))

MOVES = biped_moves(STANCE, WINDUP, CONTACT, FOLLOW, STRUCK) | {"fall": crumble(STRUCK)}
RUN_DOWN = replace(AT_EASE, hip=(0, -0.14, 0), lean=20, nod=30, near_grip=14, mood=Mood.SHUT)
SENTRY = Figure(
    "sentry",
    model,
    MOVES,
    walk(AT_EASE, 120, 0.3),
    AT_EASE,
    BUILD.head,
    face_span=21,
    reach=80,
    map_scale=0.64,
    asleep=RUN_DOWN,
)
