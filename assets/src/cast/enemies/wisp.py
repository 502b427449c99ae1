"""The wisp: a cold, spiteful flame that still drags the chain of the lantern it escaped from."""

from dataclasses import replace

from assets.src.cast.figure import Figure
from assets.src.cast.pose import Key, Mood, Pose, between, held
from assets.src.cast.rigs.glare import steady
from assets.src.cast.rigs.moves import fighting
from assets.src.cast.rigs.trim import flame, layer, motes, streaks, trail
from assets.src.solids.model import Model, Part
from assets.src.solids.shapes import ball, lathe, plate, ring, strand, union
from assets.src.solids.space import WORLD, Place

HOVER = 26


def place_of(pose: Pose) -> Place:
    return WORLD.moved(pose.hip[0] * HOVER, (1 + pose.hip[1]) * HOVER - pose.sink * 2)


def spirit(heart: Place, pose: Pose) -> Model:
    radius = 9.5 + pose.glow * 1.5 if pose.mood is not Mood.SHUT else 7 + pose.glow * 6
    if radius < 2:
        return []
    head = heart.turned(y=-pose.glance, z=-pose.nod).scaled(radius / 9.5)
    opening = 2.7 if pose.mood in (Mood.CALM, Mood.FIERCE) else 0.9
    eyes = (ball((8.5, 0.6, 3.7), (4, opening, 2.1)) - layer(0, 9).turned(x=-28).moved(0, 2, 3.7)).paired()
    gape = 1.4 + pose.jaw * 2.4
    grin = plate(
        [(-4.4, 0.6), (-2, -0.8), (0, 0.2), (2, -0.8), (4.4, 0.6), (2, -gape - 1), (0, -gape), (-2, -gape - 1)], 4
    )
    features = eyes | grin.turned(y=90).moved(8, -3.2)
    return [
        flame("ice", heart.origin, radius, pose, 2.5).painted(steady("navy", 1), features.placed(head)),
        *(
            flame("ice", heart.at(-side * 9, 2 + pose.wave(side / 4) * 2, side * (radius + 6)), radius / 4.2, pose)
            for side in (1, -1)
        ),
    ]


def model(pose: Pose) -> Model:
    heart = place_of(pose)
    tray = heart.turned(z=-pose.lean).moved(y=-8)
    bars = union(
        *(
            strand(((5, -1, 0), (9.5, 2, 0), (11, tall, 0)), (1, 0.9, 0.4)).turned(y=turn)
            for turn, tall in ((75, 9), (170, 12), (255, 7))
        )
    )
    links = trail(tray.at(y=-5), (270, 265, 255), 3.3, pose, 12)
    chain = [
        ring(1.5, 0.6).turned(y=35 + 70 * (index % 2)).moved(x, max(y, 1), z) for index, (x, y, z) in enumerate(links)
    ]
    return [
        *spirit(heart, pose),
        Part("brass", lathe([(1.4, -4), (5, -2.4), (7, -0.5), (7, 0.5)]) | bars, tray),
        Part("steel", union(*chain)),
        *motes("ice", heart.at(y=4), 20, pose, 6),
        *streaks(heart.at(-9, 0, 3), 20, 6, pose, "ice"),
    ]


STANCE = Pose(glance=36, nod=-10)
WINDUP = replace(STANCE, hip=(-0.2, 0.1, 0), lean=-14, glow=1, jaw=0.5, wind=-0.25, mood=Mood.FIERCE)
LEAP = replace(WINDUP, hip=(0, 0.1, 0), lean=20, wind=0.7, glow=0.3)
CONTACT = replace(LEAP, hip=(0.45, 0, 0), lean=38, wind=1.1, jaw=1, smear=120)
FOLLOW = replace(CONTACT, hip=(0.55, -0.08, 0), lean=15, wind=0.4, smear=50)
STRUCK = replace(STANCE, hip=(-0.3, 0.05, 0), lean=-28, nod=-12, wind=-0.7, jaw=0.8, glow=-0.8, mood=Mood.PAINED)
GUTTERING = replace(STRUCK, glow=0.1, mood=Mood.SHUT)
OUT = replace(GUTTERING, hip=(-0.3, -0.62, 0), lean=-32, glow=-1, wind=1)

FALL = [
    Key(STRUCK, 110),
    *(Key(replace(between(GUTTERING, OUT, s), phase=s, wind=0), 80) for s in (0.1, 0.35, 0.6, 0.8)),
]
MOVES = fighting(STANCE, WINDUP, LEAP, CONTACT, FOLLOW, STRUCK) | {
    "idle": held(STANCE, 6, 110),
    "fall": [*FALL, Key(OUT, 400)],
}
DIM = replace(STANCE, hip=(0, -0.3, 0), jaw=-0.4, mood=Mood.SHUT)
WISP = Figure(
    "wisp",
    model,
    MOVES,
    held(replace(STANCE, lean=14, wind=0.4), 6, 90),
    STANCE,
    lambda pose: place_of(pose).moved(y=1),
    face_span=23,
    asleep=DIM,
)
