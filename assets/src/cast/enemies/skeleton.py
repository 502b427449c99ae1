"""The skeleton: a gangling dead soldier with a horned cap, a notched sabre and half a shield."""

from dataclasses import replace

from assets.src.cast.figure import Figure
from assets.src.cast.pose import Pose
from assets.src.cast.rigs.biped import Biped, Build
from assets.src.cast.rigs.bones import bare, ribcage
from assets.src.cast.rigs.glare import skull
from assets.src.cast.rigs.moves import biped_moves, crumble, recoil, slumped, walk
from assets.src.cast.rigs.trim import layer, smear
from assets.src.solids.model import Model, Part
from assets.src.solids.shapes import ball, box, disc, drape, limb, plate, ring, strand, union
from assets.src.solids.space import Place

BUILD = Build(leg=25, spine=15, neck=11, arm=19, hips=3.2, shoulders=6.6, stoop=1.5)
SABRE = 28


def model(pose: Pose) -> Model:
    body = Biped(BUILD, pose)
    hand, shield = body.far_arm.end.turned(y=20), Place(body.near_arm.tip).turned(y=25).moved(z=2)
    blade = [(-1.2, 3), (1.8, 3), (3.4, 12), (1.6, 13.5), (3.6, 15), (2.6, 22), (-4, SABRE), (-1.4, 20), (-0.6, 12)]
    horns = strand(((0, 5, 6), (0, 7, 10.5), (1, 13, 11)), (2, 1.6, 0.4)) | limb((0, 5, -6), (0, 7, -10), 2, 1.5)
    bitten = plate([(1, 2), (3, 9), (9, 9), (9, 0), (5, 2.5), (4, 0)], 4)
    planks = union(*(box((x, 0, 0), (0.45, 8, 3), 0) for x in (-2.6, 2.6)))
    rag = drape((0, 0, 0), (-1 - pose.wind * 5, -9, 0), 3.6, 5, pose.wave(), 2.6)
    pieces: Model = [
        *skull(body.head, replace(pose, jaw=pose.jaw + 0.2 + 0.2 * pose.wave()), "ghost"),
        Part("verdigris", ball((-0.4, 2, 0), (7.7, 6.8, 7.4)) & layer(3.4, 12), body.head).painted(
            "copper", layer(3, 4.8)
        ),
        Part("bone", horns, body.head),
        *ribcage(body.chest),
        Part("bone", limb(body.pelvis.origin, body.chest.at(-1.5, 4), 1.2)),
        Part("bone", ball((0, 1.5, 2.4), (2.4, 2.2, 2.4)).paired(), body.pelvis),
        Part("wine", rag, body.pelvis).painted("leather", layer(-1.5, 1)),
        Part("verdigris", ball((0, 0.5, 7), (3.6, 2.6, 3.2)), body.chest),
        Part("steel", plate(blade, 1, bevel=2.5), hand).painted("copper", ball((0, 8, 0), 2.4)),
        Part("copper", box((0, 2.6, 0), (3.6, 0.8, 1.1)), hand),
        Part("wood", disc(6.8, 0.8) - bitten, shield).painted("ink", planks),
        Part("verdigris", (ring(6.8, 0.9) - bitten) | ball((0, 0, 1), 2), shield),
        *smear(body.far_arm.root, hand.at(y=SABRE), pose.smear, 15),
    ]
    for member in (*body.arms, *body.legs):
        pieces += bare(member, 1.15)
    return pieces + [Part("bone", limb((-1, 1.4, 0), (4.5, 1, 0), 1.7, 1.3), leg.end) for leg in body.legs]


AT_EASE = Pose(glance=26, lean=8, near_hand=(0, -0.8, 0.25), far_hand=(0.4, -0.7, -0.3), far_grip=40)
STANCE = replace(AT_EASE, hip=(0, -0.1, 0), lean=12, near_foot=(-0.28, 0, 0.06), far_foot=(0.28, 0, 0))
STANCE = replace(STANCE, near_hand=(-0.15, -0.68, 0.3), far_hand=(0.7, -0.45, -0.25), far_grip=35)
WINDUP = replace(
    STANCE, hip=(-0.12, -0.12, 0), lean=-10, twist=-5, far_hand=(0.5, 0.82, -0.5), far_grip=-50, jaw=0.8, glow=1
)
CONTACT = replace(WINDUP, hip=(0.22, -0.26, 0), lean=30, twist=25, near_foot=(-0.45, 0, 0), far_foot=(0.6, 0, 0))
CONTACT = replace(CONTACT, far_hand=(0.95, -0.25, 0.1), far_grip=105, near_hand=(-0.6, -0.3, 0.3), wind=0.9, smear=120)
FOLLOW = replace(CONTACT, lean=38, nod=10, far_hand=(0.65, -0.65, 0.2), far_grip=122, smear=45)

MOVES = biped_moves(STANCE, WINDUP, CONTACT, FOLLOW) | {"fall": crumble(recoil(STANCE))}
SKELETON = Figure(
    "skeleton",
    model,
    MOVES,
    walk(AT_EASE, 110),
    AT_EASE,
    BUILD.head,
    face_span=20,
    reach=72,
    map_scale=0.66,
    asleep=slumped(AT_EASE),
)
