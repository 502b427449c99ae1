"""The wraith: an empty hood and a shroud that frays into smoke, afloat behind a scythe."""

from dataclasses import replace
from math import tau

from assets.src.cast.figure import Figure
from assets.src.cast.pose import Key, Mood, Pose, between, held
from assets.src.cast.rigs.biped import Biped, Build
from assets.src.cast.rigs.bones import claw
from assets.src.cast.rigs.glare import is_awake, slit, steady
from assets.src.cast.rigs.moves import biped_moves, recoil
from assets.src.cast.rigs.trim import layer, motes, smear, trail
from assets.src.solids.model import Model, Part
from assets.src.solids.palette import ramp
from assets.src.solids.shapes import ball, blend, drape, limb, plate, strand
from assets.src.solids.space import Place, vector

BUILD = Build(leg=30, spine=14, neck=9, arm=18, hips=3, shoulders=6.5, stoop=3)
SNATH = 30
SHROUD = ramp("120e2e 2c2a66 4a4f9e 7686cf b9ccf5")


def hood(head: Place, pose: Pose) -> Model:
    peak = strand(trail((-2, 2, 0), (185, 215, 235, 200), 6, pose), (6.4, 4.4, 2.8, 1.8, 0.4))
    opening = ball((7, -1.2, 0), (6.4, 7, 6.4))
    cowl = (
        Part(SHROUD, blend(2, ball((0, 0, 0), (9, 9.2, 8.8)), peak) - opening, head)
        .painted("silver", opening.grown(1.1))
        .painted("ink", opening.grown(0.2))
    )
    dark = Part("ink", ball((0.5, -1, 0), (6, 7, 6.4)), head)
    gape = ball((5, -4.4, 0), (2, 0.4 + pose.jaw * 1.6, 1.3 * pose.jaw + 0.1))
    return [cowl, dark.painted(steady("hex", 3), slit((5.2, 0, 2.8), 1.6) | gape) if is_awake(pose) else dark]


def shroud(body: Biped) -> Model:
    pose = body.pose
    hang = Place(body.chest.origin).turned(z=-8 - pose.wind * 32)
    model: Model = [
        Part(SHROUD, drape((0, 3, 0), (-1, -7, 0), 5, 11.5, pose.phase * tau, 3).stretched(x=0.85), hang).painted(
            "silver", layer(-12, -6)
        ),
        Part(SHROUD, drape((0, -2, 0), (-2, -22, 0), 6, 7.5, pose.phase * tau + 2, 3.5).placed(hang)),
    ]
    for index, (x, z) in enumerate(((2, -2), (-2, 3.5), (-5, -1))):
        rag = trail(
            hang.at(x, -17, z), (265, 250, 220, 180), 6 - index * 0.5, replace(pose, phase=pose.phase + index / 3), 13
        )
        wisp = Part(SHROUD, strand(rag, (4, 3.6, 2.6, 1.6, 0.3)))
        model.append(wisp.painted("violet", ball(rag[-1], 11)).painted(steady("hex", 1), ball(rag[-1], 5)))
    for arm in body.arms:
        cuff = arm.tip * 0.7 + arm.joint * 0.3
        sleeve = strand((arm.root, arm.joint, cuff, cuff + vector((-3 - pose.wind * 5, -9, 0))), (2.2, 2.4, 3, 0.4))
        model.append(Part(SHROUD, sleeve))
    return model


def model(pose: Pose) -> Model:
    body = Biped(BUILD, replace(pose, sink=pose.sink * 2))
    scythe = body.far_arm.end.turned(y=15)
    crescent = [(-3, 1), (5, 3.5), (14, 2), (22, -4), (26, -13), (19, -6.5), (11, -3.5), (0, -4)]
    blade = Part("steel", plate(crescent, 1, bevel=2.5), scythe.moved(y=SNATH))
    return [
        *hood(body.head, pose),
        *shroud(body),
        claw(body.near_arm.end, 1),
        Part("bone", ball((0, 0, 0), 2.2), scythe),
        Part("wood", limb((0, -22, 0), (0, SNATH + 2, 0), 1, 1.2), scythe),
        blade.painted(steady("hex", 3), ball((9, -18, 0), (19.5, 16.6, 9))),
        *motes("hex", body.chest.origin, 19, pose, 6),
        *smear(body.far_arm.root, scythe.at(8, SNATH + 2), pose.smear, 17, "hex"),
    ]


STANCE = Pose(glance=26, lean=10, near_hand=(0.3, -0.5, 0.5), near_grip=115, far_hand=(0.7, -0.5, -0.4), far_grip=4)
WINDUP = replace(STANCE, hip=(-0.15, 0.1, 0), lean=-10, far_hand=(0.45, 0.4, -0.6), far_grip=-42, jaw=1, glow=1)
WINDUP = replace(WINDUP, near_hand=(0, 0.1, 0.9), near_grip=20)
CONTACT = replace(
    WINDUP, hip=(0.15, -0.08, 0), lean=32, twist=20, far_hand=(0.8, -0.2, 0), far_grip=78, wind=1, smear=115
)
CONTACT = replace(CONTACT, near_hand=(-0.7, -0.2, 0.5), near_grip=250, glow=0)
FOLLOW = replace(CONTACT, lean=38, far_hand=(0.6, -0.35, 0.1), far_grip=92, wind=0.6, smear=45)
EMPTY = replace(STANCE, hip=(-0.5, -0.95, 0), lean=78, nod=-5, far_hand=(0.1, -0.2, -0.6), far_grip=-88, mood=Mood.SHUT)
EMPTY = replace(EMPTY, near_hand=(0.5, -0.15, 0.6), near_grip=90, wind=1)
WAIL = replace(recoil(STANCE), hip=(-0.2, 0.12, 0), nod=-30, jaw=1.3, glow=1)

FALL = [
    Key(recoil(STANCE), 90),
    Key(WAIL, 150),
    *(Key(between(WAIL, EMPTY, share), 80) for share in (0.25, 0.55, 0.85)),
]
MOVES = biped_moves(STANCE, WINDUP, CONTACT, FOLLOW) | {"fall": [*FALL, Key(EMPTY, 400)]}
DORMANT = replace(STANCE, hip=(0, -0.3, 0), nod=28, mood=Mood.SHUT)
WRAITH = Figure(
    "wraith",
    model,
    MOVES,
    held(replace(STANCE, lean=18, wind=0.45), 6, 100),
    STANCE,
    BUILD.head,
    face_span=20,
    reach=80,
    map_scale=0.62,
    asleep=DORMANT,
)
