"""The pendulum: a one-eyed escapement that hangs from a broken chain and swings a headsman's crescent."""

from dataclasses import replace

from assets.src.cast.figure import Figure
from assets.src.cast.pose import Mood, Pose, held
from assets.src.cast.rigs.floating import afloat, broadside
from assets.src.cast.rigs.glare import is_awake, steady
from assets.src.cast.rigs.moves import crumble, fighting
from assets.src.cast.rigs.trim import layer, motes, smear
from assets.src.solids.model import Model, Part
from assets.src.solids.shapes import ball, box, disc, gear, limb, plate, ring, union
from assets.src.solids.space import Place

PIVOT, ROD = 58, 36


def pivot_of(pose: Pose) -> Place:
    return broadside(afloat(pose, PIVOT), pose)


def escapement(pivot: Place, pose: Pose) -> Model:
    opening = {Mood.PAINED: 1, Mood.SHUT: 0.5}.get(pose.mood, 3.8)
    eye = ball((0.6, -0.4, 5), (5.2, opening, 5)) - box((0, 6, 5), (9, 3.6, 9)).turned(z=-14)
    case = Part("iron", ball((0, 0, 0), (8, 8, 6)), pivot).painted("ink", eye.grown(0.8))
    if is_awake(pose):
        case = case.painted(steady("glare", 3 if pose.glow > 0.5 else 2), eye).painted(
            "ink", ball((1.6, 0, 5), (0.9, 3, 5))
        )
    pallet = [(0, 14), (9, 13), (17, 6), (18, -5), (13.5, 3), (8, 8.5), (0, 10)]
    anchor = union(*(plate([(side * x, y) for x, y in pallet], 1.8, 2) for side in (1, -1)))
    links = [
        ring(2, 0.8).stretched(y=1.25).turned(y=70 * (n % 2)).moved(n * pose.wave() * 0.4, 16 + n * 4) for n in range(3)
    ]
    return [
        case,
        Part("brass", gear(9.6, 1.4, 12, 1.2), pivot.turned(z=pose.phase * 30)),
        Part("verdigris", anchor, pivot.moved(z=-1).turned(z=-pose.wave() * 7)),
        Part("steel", union(*links), pivot.moved(z=-1.5)),
    ]


def model(pose: Pose) -> Model:
    """The pose's twist swings the blade forwards."""
    pivot = pivot_of(pose)
    rod = pivot.moved(z=-2).turned(z=pose.twist + pose.wave() * (13 - pose.glow * 10))
    bob = rod.moved(y=-ROD)
    rim = disc(30, 3).moved(y=16)
    crescent = ball((0, 16, 0), (30, 30, 3.4)) - union(*(disc(20, 5).moved(side * 17, 18) for side in (1, -1)))
    crescent &= box((0, -6, 0), (24, 9, 4))
    edge = steady("glare", 3) if pose.glow > 0.5 else "gleam"
    return [
        *escapement(pivot, pose),
        Part("brass", limb((0, -6, 0), (0, -ROD, 0), 1.5) | ball((0, -20, 0), (3, 4, 3)), rod).painted(
            "copper", layer(-15, -6)
        ),
        Part("steel", crescent, bob).painted(edge, rim.grown(2) - disc(27.4, 6).moved(y=16)),
        Part("brass", gear(4.6, 3, 8).moved(y=-3), bob).painted("red", disc(2, 5).moved(y=-3)),
        *motes("glare", bob.at(y=-4), 20, pose),
        *smear(pivot.origin, bob.at(y=-14), -pose.smear * 0.75, 14),
    ]


STANCE = Pose(glance=42)
WINDUP = replace(STANCE, hip=(-0.05, 0.02, 0), lean=8, twist=-48, glow=1, mood=Mood.FIERCE)
LEAP = replace(STANCE, lean=10, twist=-34, glow=0.4)
CONTACT = replace(STANCE, hip=(0.06, 0, 0), lean=-6, twist=36, smear=120, mood=Mood.FIERCE)
FOLLOW = replace(CONTACT, lean=-10, twist=44, smear=50)
STRUCK = replace(STANCE, hip=(-0.14, 0.02, 0), lean=-16, twist=6, mood=Mood.PAINED)

MOVES = fighting(STANCE, WINDUP, LEAP, CONTACT, FOLLOW, STRUCK)
MOVES |= {"idle": held(STANCE, 8, 125, depth=0), "fall": crumble(STRUCK)}
STILL = replace(STANCE, hip=(0, -0.1, 0), glow=0.45, mood=Mood.SHUT)
PENDULUM = Figure(
    "pendulum",
    model,
    MOVES,
    held(STANCE, 6, 120),
    STANCE,
    lambda pose: pivot_of(pose).moved(-2, 1),
    face_span=26,
    reach=80,
    map_scale=0.56,
    asleep=STILL,
)
