"""The goblin shaman: a haystack of a cloak, a painted mask with a crest of feathers, and a burning totem."""

from dataclasses import replace
from math import tau

from assets.src.cast.figure import Figure
from assets.src.cast.pose import Mood, Pose
from assets.src.cast.rigs.biped import Biped, Build
from assets.src.cast.rigs.glare import is_awake, skull, steady
from assets.src.cast.rigs.moves import biped_moves, keel_over, slumped, walk
from assets.src.cast.rigs.trim import flame, layer, motes, smear
from assets.src.solids.model import Model, Part
from assets.src.solids.shapes import ball, box, drape, limb, plate, strand, union
from assets.src.solids.space import Place

BUILD = Build(leg=14, spine=10, neck=7, arm=15, hips=3, shoulders=6, stoop=4)
TOTEM = 21


def mask(head: Place, pose: Pose) -> Model:
    board = ball((4, 0, 0), (4.4, 10.5, 7))
    eyes = limb((4, 2, 3), (9, 2, 3), 2.2).paired()
    mouth = box((7, -5.2, 0), (4, 1.3 + pose.jaw * 0.7, 3.3))
    teeth = union(*(box((7, -4.4, z), (4, 1, 0.6), 0) for z in (-2.2, 0, 2.2)))
    painted = Part("cream", board, head).painted("red", layer(0.2, 4) | box((7, 6, 0), (4, 8, 1)))
    painted = painted.painted("ink", eyes | mouth).painted("cream", teeth)
    model: Model = [
        painted.painted(steady("ghost"), eyes.grown(-1)) if is_awake(pose) else painted,
        Part("straw", limb((8, 0.5, 0), (11, -2.4, 0), 1.6, 0.4), head),
        Part("moss", ball((-1, 0, 0), 6.2) | limb((0, 0, 6), (-2, -4, 13), 2.2, 0.4).paired(), head),
    ]
    feather = plate([(0, 5), (2.6, 13), (2.2, 18), (0, 22), (-2.2, 18), (-2.6, 13)], 0.9, bevel=2).turned(y=90)
    for fan in range(-2, 3):
        quill = head.moved(1 - abs(fan)).turned(z=8 + pose.wind * 25).turned(x=fan * 27 + pose.wave(fan / 7) * 3)
        model.append(
            Part("red" if fan % 2 else "teal", feather, quill.scaled(1 - abs(fan) * 0.06)).painted(
                "cream", layer(18, 23)
            )
        )
    return model


def totem(hand: Place, pose: Pose) -> Model:
    top = hand.moved(y=TOTEM).turned(y=-30).scaled(0.55)
    horns = strand(((0, 4, 5), (-1, 6, 12), (0, 14, 13)), (2.4, 1.9, 0.6)).paired()
    fire = [flame("ghost", top.at(y=10), 2.8 + pose.glow * 1.8, pose)] if is_awake(pose) else []
    return [
        Part("wood", strand(((0, -15, 0), (0.8, 5, 0), (-1, 12, 0), (0, TOTEM - 3, 0)), (0.9, 1.1, 1.2, 1.2)), hand),
        Part("bone", horns, top),
        *skull(top, replace(pose, mood=Mood.SHUT), "ghost"),
        *fire,
        *motes("ghost", top.at(y=8), 12, pose),
    ]


def model(pose: Pose) -> Model:
    body = Biped(BUILD, pose)
    back = Place(body.chest.at(-2, 3)).turned(z=-pose.lean / 2 - pose.wind * 14)
    thatch = [
        drape((0, -top, 0), (-1, -top - 8, 0), wide - 4.5, wide, pose.phase * tau + top, 2)
        for top, wide in ((0, 9), (5, 10.5), (10, 11.5))
    ]
    pieces: Model = [
        *mask(body.head, pose),
        *totem(body.far_arm.end, pose),
        *(Part(material, tier, back) for material, tier in zip(("straw", "wood", "straw"), thatch, strict=True)),
        *smear(body.far_arm.root, body.far_arm.end.at(y=TOTEM + 6), pose.smear, 13, "ghost"),
    ]
    for leg in body.legs:
        pieces.append(Part("green", strand((leg.root, leg.joint, leg.tip, leg.end.at(4, 1)), (1.8, 1.6, 1.5, 1.2))))
    for arm in body.arms:
        skin = Part("green", strand((arm.root, arm.joint, arm.tip), (1.6, 1.4, 1.5)) | ball(arm.tip, 2.2))
        pieces.append(skin.painted("brass", ball(arm.tip * 0.6 + arm.joint * 0.4, 1.9)))
    return pieces


AT_EASE = Pose(glance=28, lean=12, near_hand=(0.4, -0.55, 0.5), far_hand=(0.75, -0.45, -0.55), far_grip=5)
STANCE = replace(
    AT_EASE, hip=(0, -0.05, 0), near_foot=(-0.25, 0, 0.1), far_foot=(0.3, 0, 0), far_hand=(0.9, -0.4, -0.5)
)
WINDUP = replace(STANCE, lean=-6, nod=-12, far_hand=(0.75, 0.4, -0.7), far_grip=6, near_hand=(0, 0.45, 0.95), jaw=1)
WINDUP = replace(WINDUP, far_foot=(0.45, 0.35, 0), glow=1, wind=0.3)
CONTACT = replace(WINDUP, hip=(0.3, -0.15, 0), lean=30, nod=4, twist=20, far_foot=(0.7, 0, 0), far_hand=(1, -0.1, -0.1))
CONTACT = replace(CONTACT, far_grip=85, near_hand=(-0.5, 0, 0.8), wind=0.8, smear=105)
FOLLOW = replace(CONTACT, lean=36, far_hand=(0.9, -0.35, 0), far_grip=100, smear=45, glow=0.3)

MOVES = biped_moves(STANCE, WINDUP, CONTACT, FOLLOW) | {"fall": keel_over(STANCE, 48)}
SHAMAN = Figure("shaman", model, MOVES, walk(AT_EASE), AT_EASE, BUILD.head, face_span=24, asleep=slumped(AT_EASE))
