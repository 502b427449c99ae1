"""The tickbomb: a scowling alarm clock on two thin legs, with a lit fuse between its bells."""

from dataclasses import replace

from assets.src.cast.figure import Figure
from assets.src.cast.pose import Mood, Pose
from assets.src.cast.rigs.biped import Biped, Build
from assets.src.cast.rigs.clockwork import pointer, winding_key
from assets.src.cast.rigs.glare import is_awake, steady
from assets.src.cast.rigs.moves import crumble, fighting, slumped, walk
from assets.src.cast.rigs.trim import flame, layer, motes, streaks
from assets.src.solids.model import Model, Part
from assets.src.solids.shapes import ball, disc, limb, ring, strand, union
from assets.src.solids.space import Place

BUILD = Build(leg=12, spine=10, neck=0, arm=10, hips=4, shoulders=11)
RADIUS = 11


def case_of(pose: Pose) -> Place:
    rattle = pose.glow * 7 * pose.wave(0.12)
    return Place(Biped(BUILD, pose).chest.origin).turned(x=rattle, y=-pose.glance, z=-pose.lean)


def clock_face(front: Place, pose: Pose) -> Part:
    """Its hands stand at twenty past eight, which makes the frown."""
    marks = union(*(pointer(hour * 90, 7.6, 9, 0.6) for hour in range(4)))
    hands = (pointer(118, 0, 5.6, 0.7) | pointer(242, 0, 4.4, 0.8)).moved(y=-2)
    wide = pose.mood in (Mood.CALM, Mood.FIERCE)
    eyes = [ball((side * 3.6, 2, 1), (1.7, 2.2 if wide else 0.6, 3)) for side in (1, -1)]
    brows = [limb((side * 1.6, 3.4, 1), (side * 6, 5.6, 1), 0.8) for side in (1, -1)]
    enamel = steady("ember", 3) if pose.glow > 0.5 else steady("cream", 3 if is_awake(pose) else 2)
    face = Part(enamel, disc(RADIUS - 1.5, 1), front).painted("red", marks).painted("ink", union(hands, *eyes, *brows))
    return face.painted(steady("glare"), union(*eyes).grown(-0.8).moved(y=-0.3)) if wide else face


def model(pose: Pose) -> Model:
    body, case = Biped(BUILD, pose), case_of(pose)
    front = case.moved(5.4).turned(y=90)
    bell = (ball((0, 0, 0), (5.2, 4.8, 5.2)) & layer(0, 6)) | limb((0, -3, 0), (0, 5.4, 0), 1)
    fuse = ((0, 10, 0), (-0.5, 16, 0), (-3, 20 - pose.glow * 2, 0))
    pieces: Model = [
        Part("red", disc(RADIUS - 3, 2.6).grown(3).turned(y=90), case),
        Part("brass", ring(RADIUS - 1, 1.3).moved(z=0.6), front),
        clock_face(front, pose),
        *(Part("brass", bell, case.turned(x=side * 36).moved(y=RADIUS + 1.5)) for side in (1, -1)),
        Part("straw", strand(fuse, (1, 0.9, 0.8)), case),
        winding_key(case.moved(-5), 8, pose),
        *motes("ember", case.at(*fuse[-1]), 8, pose),
        *streaks(case.at(-9, 0, 6), 18, 7, pose, "ember"),
    ]
    if is_awake(pose):
        pieces.append(flame("ember", case.at(*fuse[-1]), 2.2 + pose.glow, pose))
    for leg in body.legs:
        pieces.append(Part("steel", strand((leg.root, leg.joint, leg.tip), (1.1, 1.3, 1))))
        pieces.append(Part("copper", ball((1.6, 1.6, 0), (4, 2, 2.6)), leg.end))
    return pieces


AT_EASE = Pose(glance=26)
STANCE = replace(AT_EASE, hip=(0, -0.06, 0), near_foot=(-0.25, 0, 0.1), far_foot=(0.3, 0, -0.1))
WINDUP = replace(STANCE, hip=(-0.1, -0.3, 0), lean=-8, glow=1, mood=Mood.FIERCE)
LEAP = replace(STANCE, hip=(0, 0.2, 0), lean=12, near_foot=(-0.7, 0.5, 0), far_foot=(0.6, 0.5, 0), wind=1)
CONTACT = replace(LEAP, hip=(0.7, 0, 0), lean=30, near_foot=(-0.3, 0.3, 0), far_foot=(0.2, 0, 0), glow=1, smear=120)
FOLLOW = replace(CONTACT, hip=(0.8, -0.2, 0), lean=18, far_foot=(1, 0, 0), smear=50)
STRUCK = replace(STANCE, hip=(-0.3, 0, 0), lean=-24, far_foot=(0.5, 0.4, 0), wind=-0.8, mood=Mood.PAINED)

MOVES = fighting(STANCE, WINDUP, LEAP, CONTACT, FOLLOW, STRUCK) | {"fall": crumble(STRUCK)}
TICKBOMB = Figure(
    "tickbomb",
    model,
    MOVES,
    walk(AT_EASE, 65, 0.5),
    AT_EASE,
    case_of,
    face_span=26,
    reach=48,
    asleep=replace(slumped(AT_EASE), lean=-8),
)
