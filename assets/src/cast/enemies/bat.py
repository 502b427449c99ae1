"""The bat: a ball of fur that is mostly ears and fangs, between two scalloped wings."""

from dataclasses import replace

from assets.src.cast.figure import Figure
from assets.src.cast.pose import Key, Mood, Pose, between, held
from assets.src.cast.rigs.floating import afloat, broadside
from assets.src.cast.rigs.glare import IVORY, fangs, is_awake, steady, with_eyes
from assets.src.cast.rigs.moves import fighting
from assets.src.cast.rigs.trim import shag, streaks
from assets.src.solids.model import Model, Part
from assets.src.solids.palette import ramp
from assets.src.solids.shapes import ball, blend, limb, plate, strand, union
from assets.src.solids.space import Place

HOVER = 32
COAT = ramp("170f2a 45305f 74528c a582b5 dcc0dc")
WRIST = (11, 9, 0)
FINGERS = ((28, 5, 0), (22, -6, 0), (12, -9, 0))
WEB = [(0, 2), (11, 9), (20, 9), (28, 5), (22, 1), (22, -6), (16, -4), (12, -9), (7, -5), (0, -7)]


def head_of(pose: Pose) -> Place:
    return afloat(pose, HOVER).turned(z=-pose.lean).moved(2, 6).turned(y=-pose.glance, z=pose.lean * 0.7 - pose.nod)


def head(place: Place, pose: Pose) -> Model:
    ear = plate([(-2.8, 0), (-3.4, 5), (0, 12), (3.2, 5), (2.6, 0)], 1.2)
    hollow = plate([(-1.4, 2), (-1.6, 5), (0, 8.6), (1.6, 5), (1.2, 2)], 3)
    skull = blend(1.5, ball((0, 0, 0), (5.8, 5.6, 6.6)), ball((4, -1.8, 0), (3, 2.4, 3.4)))
    mouth = ball((5.4, -3.4, 0), (3, 0.7 + pose.jaw * 1.6, 3.2))
    return [
        with_eyes(Part(COAT, skull, place), (4.6, 1.2, 3), 1.5, "ember", pose).painted("wine", mouth),
        Part("pink", ball((6.8, -0.9, 0), (1, 1.2, 1.4)), place),
        Part(IVORY, fangs([(6.2, -3.2, 1.9)], -3.4, 0.85), place),
        *(
            Part(COAT, ear, place.moved(0, 2.6, side * 3.6).turned(x=side * 22).turned(y=90)).painted("pink", hollow)
            for side in (1, -1)
        ),
    ]


def wings(back: Place, pose: Pose) -> Model:
    """The pose's twist raises them, and they beat about that angle."""
    beat = pose.wave(0.06) if is_awake(pose) else 0
    bones = union(
        limb((0, 2, 0), WRIST, 1.5, 1.1),
        limb(WRIST, (10, 13, 0), 1, 0.3),
        *(limb(WRIST, tip, 0.8, 0.5) for tip in FINGERS[1:]),
    )
    edge = strand((WRIST, (20, 9, 0), FINGERS[0]), (1.1, 0.9, 0.5))
    model: Model = []
    for turn in (-14, 194):
        wing = back.turned(y=turn).moved(3).turned(z=pose.twist + beat * 26).scaled(1.12)
        model += [Part(steady("red"), plate(WEB, 0.3), wing), Part(COAT, bones | edge, wing)]
    return model


def model(pose: Pose) -> Model:
    middle = afloat(pose, HOVER)
    trunk = middle.turned(z=-pose.lean)
    feet = strand(((0, -6, 2.4), (1, -10, 3), (3, -11, 3)), (1.4, 0.8, 0.5)).paired()
    return [
        *head(head_of(pose), pose),
        Part(COAT, ball((0, -2, 0), (5, 6.4, 5.2)), trunk).grained(shag(1)),
        Part("pink", feet, trunk),
        *wings(broadside(middle.moved(-1.5, 1), replace(pose, lean=pose.lean / 2)), pose),
        *streaks(middle.at(-12, -4, 6), 18, 6, pose),
    ]


STANCE = Pose(glance=34, lean=8, jaw=0.3, twist=10)
WINDUP = replace(STANCE, hip=(-0.2, 0.2, 0), lean=-12, jaw=1, twist=34, mood=Mood.FIERCE)
LEAP = replace(WINDUP, hip=(0, 0.1, 0), lean=28, twist=14)
CONTACT = replace(LEAP, hip=(0.35, -0.2, 0), lean=48, twist=42, jaw=1.3, smear=120)
FOLLOW = replace(CONTACT, hip=(0.42, -0.26, 0), lean=30, twist=-20, jaw=0, smear=50)
STRUCK = replace(STANCE, hip=(-0.2, 0.06, 0), lean=-34, nod=-14, twist=-22, jaw=1, mood=Mood.PAINED)
DOWN = replace(STANCE, hip=(-0.2, -1.04, 0), lean=-10, nod=-62, twist=-8, jaw=0.8, mood=Mood.SHUT)
TUMBLING = replace(STRUCK, twist=58, mood=Mood.SHUT)

FALL = [
    Key(STRUCK, 110),
    *(Key(replace(between(TUMBLING, DOWN, s * s), twist=58 - 30 * s), 70) for s in (0.3, 0.6, 0.85, 1)),
]
MOVES = fighting(STANCE, WINDUP, LEAP, CONTACT, FOLLOW, STRUCK)
MOVES |= {"idle": held(STANCE, 6, 80), "fall": [*FALL, Key(DOWN, 400)]}
ROOSTING = replace(STANCE, hip=(0, -0.66, 0), nod=14, twist=-58, jaw=0, mood=Mood.SHUT)
BAT = Figure(
    "bat",
    model,
    MOVES,
    held(STANCE, 6, 70),
    STANCE,
    lambda pose: head_of(pose).moved(y=1.5),
    face_span=18,
    map_scale=0.6,
    asleep=ROOSTING,
)
