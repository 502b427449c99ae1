"""The tinker: a round old pedlar with goggles, a white beard, a lantern and his whole shop on his back."""

from assets.src.cast.figure import Figure
from assets.src.cast.pose import Pose, held
from assets.src.cast.rigs.biped import Biped, Build
from assets.src.cast.rigs.face import GENTLE, face, lock
from assets.src.cast.rigs.trim import layer
from assets.src.solids.model import Model, Part
from assets.src.solids.shapes import ball, box, disc, gear, lathe, limb, ring, strand, union
from assets.src.solids.space import Place

BUILD = Build(leg=14, spine=13, neck=10.5, arm=15, hips=3.6, shoulders=7.6, stoop=2)


def head(place: Place, pose: Pose) -> Model:
    beard = union(*(lock((4, -7, z), (6, -11, z * 0.9), (7, -17 + abs(z), z / 2), 3) for z in (-4, 0, 4)))
    whiskers = lock((8.6, -4.8, 1), (8, -5.8, 4), (6, -4.4, 9), 1.6) | ball((-1, 0, 8), (3.6, 3.4, 2.6))
    goggles = place.moved(7, 6.6).turned(z=25)
    return [
        *face(place, pose, "skin", "navy", "silver", GENTLE),
        Part("pink", ball((8.8, -3, 0), 1.8), place),
        Part("silver", beard, place),
        Part("silver", whiskers.paired(), place),
        Part("leather", ball((-0.6, 2.4, 0), (9, 8, 9)) & layer(3.8, 12), place),
        Part("brass", ring(2.6, 0.9).turned(y=90).moved(z=3.6).paired(), goggles),
        Part("ice", ball((0, 0, 3.6), (1, 2.3, 2.3)).paired(), goggles),
    ]


def pack(chest: Place) -> Model:
    return [
        Part("wood", box((-11, 3, 0), (6, 15, 13), 3), chest).painted(
            "leather", box((-11, 3, 8), (7, 16, 1.3)).paired()
        ),
        Part("red", limb((-10, 21, -12), (-10, 21, 12), 4), chest).painted(
            "cream", box((-10, 21, 7), (5, 5, 1)).paired()
        ),
        Part("brass", gear(4.6, 0.8, 8) - disc(1.6, 2), chest.moved(-5, 12, -16).turned(y=90)),
        Part("copper", disc(4.4, 1) | limb((0, 4, 0), (0, 11, 0), 0.9), chest.moved(-5, 3, 16).turned(y=90)),
    ]


def model(pose: Pose) -> Model:
    body = Biped(BUILD, pose)
    lantern = body.far_arm.end.turned(x=pose.wave() * 7).moved(y=-8)
    pieces: Model = [
        *head(body.head, pose),
        *pack(body.chest),
        Part("teal", ball((0.5, -7, 0), (7.4, 9.6, 8.4)), body.chest).painted("leather", box((7, -11, 0), (5, 7, 5))),
        Part("ember", ball((0, 0, 0), (3, 3.8, 3)), lantern),
        Part("iron", lathe([(3.8, 3), (0.8, 6)]) | lathe([(3, -4.6), (3.4, -3.2)]), lantern),
    ]
    for leg in body.legs:
        pieces.append(Part("wood", strand((leg.root, leg.tip, leg.end.at(3.4, 1.8)), (3, 2.4, 2.2))))
    for arm in body.arms:
        pieces += [
            Part("teal", strand((arm.root, arm.joint, arm.tip), (2.6, 2.4, 2))),
            Part("skin", ball(arm.tip, 2.5)),
        ]
    return pieces


AT_EASE = Pose(glance=28, near_hand=(0.4, -0.55, 0.1), far_hand=(0.5, -0.2, -0.6))
TINKER = Figure("tinker", model, {"idle": held(AT_EASE, 6, 200)}, [], AT_EASE, BUILD.head, face_span=23, map_scale=0.8)
