"""The goblin: all ears and nose under a stolen pot, with a cleaver too big for it."""

from dataclasses import replace

from assets.src.cast.figure import Figure
from assets.src.cast.pose import Mood, Pose
from assets.src.cast.rigs.biped import Biped, Build
from assets.src.cast.rigs.glare import IVORY, fangs, with_eyes
from assets.src.cast.rigs.moves import biped_moves, keel_over, slumped, walk
from assets.src.cast.rigs.trim import layer, smear
from assets.src.solids.model import Model, Part
from assets.src.solids.shapes import ball, blend, box, disc, drape, lathe, limb, plate, strand
from assets.src.solids.space import Place

BUILD = Build(leg=14, spine=9.5, neck=9, arm=15, hips=3, shoulders=5.6, stoop=2.5)
CLEAVER = 22


def head(place: Place, pose: Pose) -> Model:
    skull = blend(2, ball((0, 0, 0), (7.2, 7, 7.6)), ball((2.5, -3.8, 0), (5.4, 3.8, 6.4)))
    grin = ball((7, -3.4, 0), (5, 2.4 + pose.jaw * 1.6, 5.4)) - ball((7, -1.4, 0), (8, 2.6, 7))
    leaf = plate([(0, -3), (7, -2.5), (15, 3.5), (6, 3.6), (0, 2.5)], 1.2, bevel=2)
    ears = leaf.turned(y=-105, z=pose.wave(0.2) * 5 + min(pose.wind, 0) * 30).moved(-1, 0, 6).paired()
    pot = place.moved(-0.8, 4).turned(x=-9, z=12)
    return [
        with_eyes(Part("green", skull, place), (6, 0.6, 3.4), 1.7, "ember", pose).painted("ink", grin),
        Part("green", strand(((6.5, -0.5, 0), (10.5, -1.4, 0), (12.5, -3, 0)), (1.5, 1.5, 0.6)), place),
        Part("green", ears, place).painted("pink", limb((-1.2, 0, 9), (-3, 1.2, 15), 1.5, 0.7).paired()),
        Part(IVORY, fangs([(6.6, -5.8, 3.2)], 2.4, 0.9), place, outlined=False),
        Part("iron", lathe([(8.6, 0), (8.6, 1), (7.2, 1.2), (6.8, 5), (4.5, 6.6)]), pot),
        Part("iron", limb((-6, 2, 2), (-14, 5, 5), 1), pot),
    ]


def model(pose: Pose) -> Model:
    body = Biped(BUILD, pose)
    hand = body.far_arm.end.turned(y=20)
    belly = blend(2, ball((0, -2, 0), (4, 4, 5)), ball((1.2, -6.5, 0), (5, 4.6, 5.2)))
    edge = [(-1.5, 4), (6, 5), (6.6, 11), (4.6, 12.5), (7, 14), (7.6, CLEAVER), (-1.5, CLEAVER - 2)]
    blade = plate(edge, 0.9, bevel=2) - disc(1.2, 3).moved(1.5, CLEAVER - 5)
    pieces: Model = [
        *head(body.head, pose),
        Part("green", belly, body.chest).painted("leather", layer(-1.3, 1.3).turned(x=-40).moved(y=-3.5)),
        Part("red", drape((0, 1, 0), (-pose.wind * 3, -5.5, 0), 5, 6, rags=1.6), body.pelvis).painted(
            "leather", layer(-0.8, 2)
        ),
        Part("copper", ball((0, 0.5, 6), 3.2) | limb((0, 2, 7), (-1, 6.5, 9), 1.3, 0.3), body.chest),
        Part("steel", blade, hand)
        .painted("copper", ball((-1, 8, 0), 3.2))
        .painted("gleam", box((7.5, 13, 0), (2, 12, 2))),
        Part("wood", limb((0, -3, 0), (0, 5, 0), 1.1), hand),
        *smear(body.far_arm.root, hand.at(4, CLEAVER), pose.smear, 13),
    ]
    for leg in body.legs:
        pieces.append(Part("green", strand((leg.root, leg.joint, leg.tip), (2.2, 1.8, 1.4))))
        pieces.append(Part("leather", limb((-0.5, 1.7, 0), (4.6, 1.5, 0), 2, 1.5), leg.end))
    for arm in body.arms:
        pieces.append(Part("green", strand((arm.root, arm.joint, arm.tip), (1.8, 1.4, 1.7)) | ball(arm.tip, 2.4)))
    return pieces


AT_EASE = Pose(glance=22, lean=10, near_hand=(0.05, -0.75, 0.3), far_hand=(0.45, -0.6, -0.4), far_grip=35)
STANCE = replace(AT_EASE, hip=(0, -0.12, 0), lean=16, near_foot=(-0.35, 0, 0.12), far_foot=(0.35, 0, -0.05))
STANCE = replace(STANCE, near_hand=(-0.1, -0.6, 0.45), far_hand=(0.8, -0.35, -0.3), far_grip=28)
WINDUP = replace(
    STANCE, hip=(-0.2, -0.12, 0), lean=-10, far_hand=(0.6, 0.85, -0.65), far_grip=-30, jaw=1, mood=Mood.FIERCE
)
CONTACT = replace(WINDUP, hip=(0.35, -0.25, 0), lean=34, twist=25, far_foot=(0.8, 0, 0), near_foot=(-0.45, 0.15, 0))
CONTACT = replace(CONTACT, far_hand=(0.98, -0.1, 0), far_grip=92, near_hand=(-0.8, 0, 0.3), wind=0.8, smear=120)
FOLLOW = replace(CONTACT, lean=42, nod=10, far_hand=(0.85, -0.45, 0.1), far_grip=104, smear=45)

MOVES = biped_moves(STANCE, WINDUP, CONTACT, FOLLOW) | {"fall": keel_over(STANCE, 44)}
GOBLIN = Figure("goblin", model, MOVES, walk(AT_EASE, 75), AT_EASE, BUILD.head, face_span=22, asleep=slumped(AT_EASE))
