"""The Bride: a spectre who still waits in her veil and gown, with a candelabrum and a bunch of red roses."""

from dataclasses import replace
from math import tau

from assets.src.cast.figure import Figure
from assets.src.cast.pose import Mood, Pose, held
from assets.src.cast.rigs.biped import Biped, Build
from assets.src.cast.rigs.face import lock
from assets.src.cast.rigs.glare import is_awake, slit, steady
from assets.src.cast.rigs.moves import biped_moves, recoil, sink
from assets.src.cast.rigs.trim import flame, layer, motes, pleats, smear, trail
from assets.src.solids.model import Model, Part
from assets.src.solids.palette import Finish, ramp
from assets.src.solids.shapes import ball, blend, drape, lathe, limb, ring, strand, union
from assets.src.solids.space import Place, vector

BUILD = Build(leg=70, spine=25, neck=18, arm=36, hips=5, shoulders=10, stoop=2)
PALLOR = ramp("16294a 4a7fa0 7fbccb bdeeea f0fffa", Finish.SOFT)
GAUZE = ramp("1c2152 4a5a9c 7f9bd0 b4d2ee e8f8ff")


def rose(place: Place) -> Part:
    return Part("red", ball((0, 0, 0), 3), place).painted("wine", ring(1.5, 0.6).stretched(z=5).turned(y=50))


def head(place: Place, pose: Pose) -> Model:
    skull = blend(3, ball((0, 0, 0), (9, 10, 9)), ball((3, -6, 0), (5.4, 6, 5)))
    staring = pose.mood in (Mood.CALM, Mood.FIERCE)
    eyes = slit((7.6, -0.4, 4.2), 1.9, slant=28, opening=0.6 if staring else 0.1)
    tears = limb((7.6, -2, 4.2), (6.8, -7.6, 4), 0.8, 0.6).paired()
    mouth = ball((8, -7.6, 0), (3, 0.7 + pose.jaw * 2.6, 1.9))
    visage = Part(PALLOR, skull, place).painted(steady("teal"), tears | eyes.grown(1.2).moved(y=-0.4))
    visage = visage.painted("ink", eyes.grown(0.6).moved(y=0.3) | mouth)
    if staring:
        visage = visage.painted(steady("glare"), eyes.grown(-0.2))
    hair = lock((7, 8, 0.5), (6, 4, 7.4), (3, -8, 9), 2.8) | lock((2, -2, 8.6), (3, -14, 9), (6, -27, 8), 3)
    tiara = union(*(limb((6, 10, z), (6.6, 20 - abs(z) * 0.9, z * 1.3), 1.4, 0.4) for z in (-5, 0, 5)))
    return [
        visage,
        Part("night", hair.paired(), place),
        Part(GAUZE, ball((-2, 1.6, 0), (11.6, 11.6, 12)) - ball((9, -3, 0), (10, 12, 12)), place),
        Part("steel", tiara, place),
        *(rose(place.moved(-1, 9).turned(y=turn).moved(8.4, -abs(turn) / 40)) for turn in (-95, -55, 55)),
    ]


def veil(head: Place, pose: Pose) -> Model:
    drop = min(float(head.origin[1]) * 0.66, 72)
    lift = max(pose.wind * 34, pose.lean * 0.8)  # it lies on her back when she stoops
    hang = Place(head.at(-5, 7)).turned(z=-12 - lift - pose.wave(0.2) * 2)
    cloth = drape((0, 0, 0), (-16, -drop, 0), 10, 27, pose.phase * tau, 4).stretched(x=0.7)
    return [Part(GAUZE, cloth, hang, grain=pleats((0, 0, 0), 11, drop)).painted("silver", layer(-99, 7 - drop))]


def gown(body: Biped) -> Model:
    pose, waist = body.pose, body.pelvis.at(y=6)
    bodice = blend(4, ball((1, -6, 0), (6.6, 7, 8.4)), ball((0, -17, 0), (4.2, 7, 4.8)))
    model: Model = [
        Part(PALLOR, limb((0, 0, -9), (0, 0, 9), 3) | limb((0, 0, 0), (1, 9, 0), 2.8), body.chest),
        Part("silver", bodice & layer(-30, -2), body.chest).painted("wine", ball((7, -8, 2), (3, 4, 2.6))),
        Part("wine", ring(5, 1.8).turned(x=90), Place(waist)),
    ]
    height = float(waist[1])
    for tier, (share, radius) in enumerate(((0.26, 17), (0.48, 23), (0.68, 27))):
        hem = waist + vector((-(2 + pose.wind * 12) * share * 2, -height * share, 0))
        skirt = drape(waist, hem, 5 - tier, radius, pose.phase * tau + tier * 2, 2 + tier * 1.4)
        flounce = Part("silver" if tier < 2 else GAUZE, skirt, grain=pleats(waist, 12, height * share * 1.3))
        model.append(flounce)
    for index, (x, z) in enumerate(((17, -6), (11, 10), (-2, 15), (-15, 9))):
        root = (waist[0] + x - 3 - pose.wind * 12, height * 0.36, z)
        path = trail(
            root, (265, 245, 210, 170), 7.4, replace(pose, phase=pose.phase + index / 4, wind=pose.wind * 0.3), 12
        )
        mist = Part(GAUZE, strand(path, (6, 5, 3.4, 2, 0.4)))
        model.append(mist.painted(steady("ice", 1), ball(path[-1], 14)).painted(steady("ice", 2), ball(path[-1], 7)))
    for arm in body.arms:
        lace = strand(trail(arm.joint, (265, 255, 245), 7, pose, 6), (2.8, 3.4, 2.6, 0.4))
        model += [
            Part("silver", ball(arm.root + vector((0, -2, 0)), 4.6) | limb(arm.root, arm.joint, 2.6)),
            Part("silver", lace),
            Part(PALLOR, limb(arm.joint, arm.tip, 2.1, 1.5) | ball(arm.tip, 2.5)),
        ]
    return model


def candelabrum(hand: Place, pose: Pose) -> Model:
    stem = lathe([(5, -9), (1.4, -6), (1.3, 4), (2.8, 6), (1.2, 8), (1.2, 21)])
    arms = (ring(10, 1.2) & layer(-12, 0)).moved(y=18)
    model: Model = [Part("brass", stem | arms, hand)]
    for x, y, tall in ((-10, 18, 6), (0, 22, 8), (10, 18, 7)):
        model += [
            Part("brass", ball((x, y, 0), (3.4, 1.2, 3.4)), hand),
            Part("cream", limb((x, y + 2, 0), (x, y + tall, 0), 1.7), hand),
        ]
        if is_awake(pose):
            model.append(
                flame(
                    "ice", hand.at(x, y + tall + 4.5), 2.6 + pose.glow * 1.6, replace(pose, phase=pose.phase + x / 27)
                )
            )
    return model


def bouquet(hand: Place) -> Model:
    stalks = union(*(limb((0, -6, 0), (x, 7, 0), 0.8, 1.6) for x in (-6, 0, 6)))
    return [Part("moss", stalks, hand), *(rose(hand.moved(x, y, 2.4)) for x, y in ((-3.4, 7), (3.4, 7), (0, 11.4)))]


def model(pose: Pose) -> Model:
    body = Biped(BUILD, replace(pose, sink=pose.sink * 2))
    hand = Place(body.far_arm.tip).turned(y=30).turned(z=-pose.far_grip)
    return [
        *head(body.head.scaled(1.22), pose),
        *gown(body),
        *veil(body.head, pose),
        *candelabrum(hand, pose),
        *bouquet(Place(body.near_arm.tip).turned(y=35).turned(z=-pose.near_grip)),
        *motes("ice", hand.at(y=28), 23, pose, 8),
        *smear(body.far_arm.root, hand.at(y=38), pose.smear, 26, "ice"),
    ]


STANCE = Pose(glance=30, lean=4, twist=14, nod=4, near_hand=(0.05, -0.72, 0.36), near_grip=170)
STANCE = replace(STANCE, far_hand=(0.78, -0.3, -0.5), far_grip=6, jaw=0.1)
WINDUP = replace(STANCE, hip=(-0.08, 0.08, 0), lean=-12, nod=-14, far_hand=(0.55, 0.6, -0.55), far_grip=-16, jaw=1)
WINDUP = replace(WINDUP, near_hand=(-0.3, -0.1, 0.85), near_grip=280, glow=1, wind=0.4, mood=Mood.FIERCE)
CONTACT = replace(WINDUP, hip=(0.2, -0.1, 0), lean=30, nod=4, twist=26, far_hand=(0.92, -0.3, 0), far_grip=96)
CONTACT = replace(CONTACT, near_hand=(-0.7, -0.3, 0.5), near_grip=250, glow=0.4, wind=1, smear=110)
FOLLOW = replace(CONTACT, lean=36, far_hand=(0.7, -0.6, 0.1), far_grip=116, wind=0.6, smear=45)
STRUCK = replace(recoil(STANCE), hip=(-0.1, 0.02, 0), wind=-0.4)
AT_REST = replace(STANCE, hip=(-0.1, -0.84, 0), lean=44, nod=30, near_hand=(0.3, -0.7, 0.4), near_grip=95, jaw=0)
AT_REST = replace(AT_REST, far_hand=(0.5, -0.75, -0.2), far_grip=92, wind=0.4, mood=Mood.SHUT)

MOVES = biped_moves(STANCE, WINDUP, CONTACT, FOLLOW, STRUCK) | {"fall": sink(STRUCK, AT_REST)}
WAITING = replace(STANCE, hip=(0, -0.3, 0), lean=12, nod=28, jaw=0, mood=Mood.SHUT)
BRIDE = Figure(
    "bride",
    model,
    MOVES,
    held(replace(STANCE, lean=10, wind=0.35), 6, 130),
    STANCE,
    BUILD.head,
    face_span=30,
    reach=128,
    map_scale=0.52,
    asleep=WAITING,
)
