"""The bell-ringer's apprentice: a frightened child in nightcap and nightshirt, who holds up a lantern."""

from dataclasses import replace

from assets.src.cast.figure import Figure
from assets.src.cast.pose import Mood, Pose
from assets.src.cast.rigs.biped import Biped, Build
from assets.src.cast.rigs.face import Look, face, lock, scalp
from assets.src.cast.rigs.glare import is_awake
from assets.src.cast.rigs.moves import biped_moves, hero_moves, keel_over, walk
from assets.src.cast.rigs.trim import layer, motes, smear, trail
from assets.src.solids.model import Model, Part
from assets.src.solids.shapes import ball, drape, lathe, limb, ring, strand, union
from assets.src.solids.space import Place

BUILD = Build(leg=12, spine=8, neck=9.6, arm=11, hips=2.2, shoulders=4.4)
AFRAID = Look(
    ".....bb. ..bbb... ........ ..kkkk.. .kwwwwk. .wwwddw. .wwdkdw. .wwikiw. .wwwjjw. ..wwww.. .ppp....",
    "bb.... ..bbb. ...... .kkkk. kwwwwk wwddw. wdkdw. wikiw. wwjjw. .www.. ...pp.",
    ".mmm. mmpmm m...m",
)


def head(place: Place, pose: Pose) -> Model:
    fringe = [lock((4, 7, z), (7, 5.6, z * 1.3), (7.8, 3.4, z * 1.6), 1.8) for z in (-3, 0.4, 3.6)]
    peak = trail(place.at(-2, 5), (140, 195, 235, 260), 5.6, pose, 6)
    stripes = union(*(ball(peak[-1], reach + 1) - ball(peak[-1], reach - 1) for reach in (5.4, 10.4)))
    return [
        *face(place, pose, "skin", "teal", "wood", AFRAID),
        Part("straw", union(scalp(), *fringe), place),
        Part("teal", strand(peak, (7.6, 5, 3.2, 2, 1))).painted("cream", stripes),
        Part("teal", ring(8, 1.5).turned(x=90).turned(z=22).moved(-1.4, 5.6), place),
        Part("brass", ball(peak[-1], 2.3)),
    ]


def lantern(hand: Place, pose: Pose) -> Model:
    hang = hand.turned(z=pose.wave() * 8).moved(y=-7.5)
    bars = union(*(limb((3.2, -3.4, 0), (3.2, 3, 0), 0.5).turned(y=turn) for turn in (-10, 80, 170, 260)))
    case = lathe([(4, 2.8), (1, 5.6), (0.6, 7)]) | lathe([(3.2, -4.6), (3.8, -3.2)])
    return [
        Part("ember" if is_awake(pose) else "stone", ball((0, 0, 0), (3.2, 3.8, 3.2)), hang),
        Part("copper", case | bars, hang),
        *motes("ember", hang.origin, 9, pose),
    ]


def model(pose: Pose) -> Model:
    body = Biped(BUILD, pose)
    shirt = drape((0, 2, 0), (-1 - pose.wind * 2, -12.5, 0), 3.4, 6.6, pose.wave(), 0.7)
    pieces: Model = [
        *head(body.head.scaled(0.94), pose),
        Part("cream", shirt, body.chest).painted("leather", layer(-7, -5.4)),
        *lantern(body.far_arm.end, pose),
        *smear(body.far_arm.root, body.far_arm.end.at(y=-12), pose.smear, 8, "ember"),
    ]
    for leg in body.legs:
        pieces.append(Part("skin", strand((leg.root, leg.joint, leg.tip), (1.6, 1.5, 1.3))))
        pieces.append(Part("leather", ball((1, 1.5, 0), (3.2, 1.9, 2.1)), leg.end))
    for arm in body.arms:
        pieces.append(Part("cream", strand((arm.root, arm.joint, (arm.joint + arm.tip) / 2), (1.7, 1.9, 2.2))))
        pieces.append(Part("skin", ball(arm.tip, 1.8)))
    return pieces


AT_EASE = Pose(glance=28, near_hand=(0.5, -0.2, -0.15), far_hand=(0.6, -0.5, -0.6), mood=Mood.AFRAID)
STANCE = replace(AT_EASE, hip=(-0.05, -0.1, 0), lean=-5, near_foot=(-0.3, 0, 0.05), far_foot=(0.24, 0, 0))
STANCE = replace(STANCE, far_hand=(1, 0.1, -0.45))
READY = replace(STANCE, hip=(0, -0.16, 0), lean=6, mood=Mood.CALM)
WINDUP = replace(STANCE, hip=(-0.2, -0.2, 0), lean=-12, far_hand=(0.7, 0.7, -0.6), far_grip=-20, mood=Mood.PAINED)
CONTACT = replace(WINDUP, hip=(0.25, -0.2, 0), lean=20, twist=22, far_foot=(0.6, 0, 0), far_hand=(1, -0.1, 0))
CONTACT = replace(CONTACT, far_grip=-80, near_hand=(-0.6, -0.3, 0.4), wind=0.8, smear=100)
FOLLOW = replace(CONTACT, lean=26, far_grip=-45, wind=0.4, smear=40)
CAST = replace(READY, hip=(0, 0, 0), lean=-4, nod=-8, far_hand=(0.85, 0.7, -0.6), glow=1, wind=0.4)
COWER = replace(STANCE, hip=(-0.2, -0.4, 0), lean=18, nod=16, near_hand=(0.2, 0.8, 0.5), mood=Mood.PAINED)
VICTORY = replace(CAST, near_hand=(-0.3, 0.5, 0.8), near_foot=(-0.45, 0.3, 0), glow=0, mood=Mood.GLAD)

MOVES = biped_moves(STANCE, WINDUP, CONTACT, FOLLOW) | {"fall": keel_over(STANCE, 44)}
MOVES |= hero_moves(STANCE, READY, CAST, COWER, VICTORY)
APPRENTICE = Figure("apprentice", model, MOVES, walk(AT_EASE, 75), AT_EASE, BUILD.head, face_span=20, reach=48)
