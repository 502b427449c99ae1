"""Tobin the clockmaker: bald and bent, with spectacles, an apron, a watch on a chain and a winding key for a staff."""

from dataclasses import replace

from assets.src.cast.figure import Figure
from assets.src.cast.pose import Mood, Pose, Shot
from assets.src.cast.rigs.biped import Biped, Build
from assets.src.cast.rigs.clockwork import pointer
from assets.src.cast.rigs.face import Look, face, lock, on_skull
from assets.src.cast.rigs.glare import steady
from assets.src.cast.rigs.moves import biped_moves, hero_moves, keel_over, walk
from assets.src.cast.rigs.trim import layer, motes, smear
from assets.src.solids.model import Model, Part
from assets.src.solids.palette import ramp
from assets.src.solids.shapes import ball, blend, box, disc, drape, limb, ring, union
from assets.src.solids.space import Place

BUILD = Build(leg=19, spine=13, neck=10.5, arm=15, hips=3.2, shoulders=6.4, stoop=2.5)
KEY = 21
APRON = ramp("2e1220 7d3424 c2602c ee9440 ffd08a")
SHREWD = Look(
    "........ ........ ........ ..kkkk.. .kwddwk. .wwkdww. ..wiiw.. ...ss... ........",
    "...... ...... ...... .kkkk. kwddwk wwkdw. .wiiw. ..ss.. ......",
    ".",
)


def head(place: Place, pose: Pose) -> Model:
    ruffle = pose.wind * 1.5
    tufts = [ball((x - ruffle, y, z), r) for x, y, z, r in ((-2.6, 2.6, 8.4, 3), (-5, -0.6, 8, 3.4), (-7, 1, 3, 3.8))]
    moustache = lock((8.4, -5.4, 1), (7.6, -6.4, 3.4), (5.4, -7.6, 6.4), 1.8)
    lenses = [on_skull(place, around, -0.8).moved(0.5).turned(y=90) for around in (28, -25)]
    wire = 0.38 if pose.shot is Shot.CLOSE else 0.5
    loupe = place.moved(5.6, 5.4, -5).turned(y=25, z=40)
    model: Model = [
        *face(place, pose, "skin", "navy", "silver", SHREWD),
        Part("skin", ball((-0.6, 3, 0), (7.6, 7.6, 7.6)), place).painted(steady("skin", 4), ball((3, 9, 3), 2.4)),
        Part("silver", union(*tufts).paired(), place),
        Part("silver", moustache.paired(), place),
        Part("pink", ball((8.8, -3.4, 0), 1.5), place),
        Part("brass", disc(2.3, 2.4).turned(y=90).moved(2), loupe).painted("ice", ball((4.6, 0, 0), 1.8)),
    ]
    if pose.shot is not Shot.MAP:  # where the rims would hide his eyes
        model += [Part(steady("brass", 1), ring(3.5, wire), lens, outlined=False) for lens in lenses]
    if pose.shot is Shot.CLOSE:
        model.append(Part("silver", limb((7.6, 3.8, 2), (5.4, 4.6, 6.4), 1, 0.6).paired(), place))
    return model


def clothes(body: Biped) -> Model:
    trunk = blend(3, ball((0, -3, 0), (4.8, 5, 5.6)), ball((1, -9, 0), (5.6, 5, 5.8)))
    skirt = drape((1, 3, 0), (2.5 - body.pose.wind, -10, 0), 5.8, 7, rags=0.2) & box((8, -4, 0), (8, 9, 9))
    model: Model = [
        Part("moss", trunk, body.chest).painted(APRON, box((6, -9, 0), (5, 7, 3.8))),
        Part(APRON, skirt, body.pelvis).painted("leather", box((8, -3.5, 0), (4, 2, 3.4)) | layer(1.4, 4)),
        Part("cream", ball((0.6, 1.6, 0), (4, 1.8, 4.4)), body.chest),
    ]
    for leg in body.legs:
        model += [
            Part("umber", limb(leg.root, leg.joint, 3, 2.6)),
            Part("cream", limb(leg.joint, leg.tip, 1.9, 1.5)),
            Part("leather", ball((1.6, 1.6, 0), (4.4, 2, 2.5)), leg.end).painted("brass", ball((3, 3.2, 0), 1.4)),
        ]
    for arm in body.arms:
        model += [
            Part("cream", limb(arm.root, arm.joint, 2.4, 2.6)),
            Part("skin", limb(arm.joint, arm.tip, 1.6) | ball(arm.tip, 2.2)),
        ]
    return model


def key(hand: Place, pose: Pose) -> Model:
    """It winds round while he gathers power."""
    top = hand.turned(y=35 + pose.glow * pose.phase * 180).moved(y=KEY)
    bows = union(*(ring(3.9, 1.5).moved(side * 5, 1.5) for side in (1, -1)))
    return [
        Part("steel", limb((0, -17, 0), (0, KEY, 0), 1.3) | box((2, -14.5, 0), (2.4, 2.2, 1)), hand),
        Part("brass", bows | limb((0, -6, 0), (0, 2, 0), 1.9), top),
        *smear(hand.at(y=-8), hand.at(y=KEY + 7), pose.smear, 15, "ember"),
    ]


def watch(hand: Place, pose: Pose) -> Model:
    swing = Place(hand.origin).turned(y=40).turned(z=pose.wave(0.2) * (9 + pose.glow * 16) - pose.wind * 20)
    case = swing.moved(0, -9, 2)
    hands = pointer(0, 0, 2.6, 0.55) | pointer(90 + pose.glow * pose.phase * 360, 0, 2, 0.55)
    enamel = steady("ice", 3) if pose.glow > 0.5 else steady("cream", 4)
    return [
        Part("brass", limb((0, 0, 2), (0, -5, 2), 0.6), swing),
        Part("brass", disc(4.5, 1), case).painted(enamel, disc(3.3, 2)).painted("ink", hands),
        *motes("ice", case.origin, 9, pose),
    ]


def model(pose: Pose) -> Model:
    body = Biped(BUILD, pose)
    return [*head(body.head, pose), *clothes(body), *key(body.far_arm.end, pose), *watch(body.near_arm.end, pose)]


AT_EASE = Pose(glance=28, lean=2, nod=-6, near_hand=(0.1, -0.6, 0.45), far_hand=(0.5, -0.5, -0.8), far_grip=10)
STANCE = replace(AT_EASE, hip=(0, -0.06, 0), lean=9, nod=0, near_foot=(-0.26, 0, 0.05), far_foot=(0.26, 0, 0))
STANCE = replace(STANCE, near_hand=(-0.2, -0.4, 0.6), far_hand=(0.88, -0.45, -0.55), far_grip=27)
READY = replace(STANCE, hip=(0, -0.15, 0), lean=14, near_foot=(-0.38, 0, 0.05), far_foot=(0.36, 0, 0), wind=0.3)
READY = replace(READY, far_hand=(0.8, -0.35, -0.3), far_grip=36, near_hand=(0.35, -0.35, 0.4), mood=Mood.FIERCE)
WINDUP = replace(READY, hip=(-0.14, -0.12, 0), lean=-10, twist=-10, far_hand=(0.5, 0.8, -0.6), far_grip=-40, wind=0)
CONTACT = replace(READY, hip=(0.24, -0.24, 0), lean=26, twist=25, near_foot=(-0.45, 0, 0.05), far_foot=(0.62, 0, 0))
CONTACT = replace(CONTACT, far_hand=(0.95, -0.2, 0), far_grip=94, near_hand=(-0.6, -0.2, 0.4), wind=0.9, smear=115)
FOLLOW = replace(CONTACT, lean=32, nod=6, far_hand=(0.8, -0.45, 0.1), far_grip=108, wind=0.6, smear=45)
CAST = replace(READY, hip=(0, 0, 0), lean=-3, nod=-6, far_hand=(0.8, 0.15, -0.6), far_grip=12, glow=1)
CAST = replace(CAST, near_hand=(-0.35, 0.1, 0.85))
GUARD = replace(READY, hip=(-0.14, -0.26, 0), lean=12, nod=9, far_hand=(0.9, -0.3, -0.2), far_grip=26, wind=0)
VICTORY = replace(STANCE, hip=(0, 0, 0), lean=-5, nod=-7, far_hand=(0.65, 0.35, -0.65), far_grip=18, mood=Mood.GLAD)
VICTORY = replace(VICTORY, near_hand=(-0.35, 0.3, 0.85), far_foot=(0.4, 0.2, 0))

MOVES = biped_moves(STANCE, WINDUP, CONTACT, FOLLOW) | {"fall": keel_over(STANCE, 52)}
MOVES |= hero_moves(STANCE, READY, CAST, GUARD, VICTORY)
TOBIN = Figure("tobin", model, MOVES, walk(AT_EASE, 100), AT_EASE, BUILD.head, face_span=21)
