"""The cuckoo: a brass bird with a key in its back, which bobs on a spring above the wreck of its clock."""

from dataclasses import replace
from math import cos, sin, tau

from assets.src.cast.figure import Figure
from assets.src.cast.pose import Key, Mood, Pose, held
from assets.src.cast.rigs.clockwork import pointer, winding_key
from assets.src.cast.rigs.floating import afloat
from assets.src.cast.rigs.glare import steady
from assets.src.cast.rigs.moves import crumble, fighting
from assets.src.cast.rigs.trim import layer, motes, streaks
from assets.src.solids.model import Model, Part
from assets.src.solids.shapes import ball, blend, box, disc, gear, limb, plate, strand, union
from assets.src.solids.space import WORLD, Array, Place, vector

PERCH, ROOF = 44, 17
TURNS, STEPS = 4, 7


def bird_of(pose: Pose) -> Place:
    return afloat(pose, PERCH).moved(pose.wave(0.2) * 1.5).turned(y=10, z=-pose.lean)


def head_of(pose: Pose) -> Place:
    return Place(bird_of(pose).at(7, 9)).turned(y=10 - pose.glance, z=-pose.nod)


def house() -> Model:
    walls = plate([(-8, 0), (8, 0), (8, 11), (0, 17), (-8, 11)], 6.5)
    front = WORLD.turned(y=62)
    hands = (pointer(0, 0, 3, 0.55, 7) | pointer(120, 0, 2.4, 0.55, 7)).moved(y=7)
    facade = Part("wood", walls, front).painted("brass", disc(5.4, 9).moved(y=7))
    return [
        facade.painted(steady("cream", 3), disc(4.2, 9).moved(y=7)).painted("ink", hands),
        *(
            Part("red", box((side * 6, 0, 0), (6.4, 1.1, 8)).turned(z=-side * 37), front.moved(y=ROOF + 1.4))
            for side in (1, -1)
        ),
    ]


def spring(top: Array) -> Part:
    """A coil that leaves the roof upright and bends to wherever the bird is."""
    foot, count = vector((0, ROOF, 0)), TURNS * STEPS
    points = []
    for step in range(count + 1):
        share, angle = step / count, tau * step / STEPS
        axis = foot + (top - foot) * vector((share**1.6, share, share))
        points.append(axis + vector((cos(angle), 0, sin(angle))) * 3.8)
    return Part("steel", strand(points, [0.85] * len(points)))


def head(place: Place, pose: Pose) -> Model:
    socket = ball((2.6, 1, 4.6), 3).paired()
    brow = (socket & layer(0.8, 9).turned(z=-28).moved(2.6, 1.2)).paired()
    skull = Part("brass", ball((0, 0, 0), 6), place).painted("ink", socket)
    if pose.mood in (Mood.CALM, Mood.FIERCE):
        skull = skull.painted(steady("glare"), socket.grown(-1)).painted("ink", brow)
    beak = limb((0, 0, 0), (10, -0.6, 0), 3.4, 0.5)
    crest = union(
        *(limb((1 - n * 2, 4, 0), (1 - n * 4.6, 12 - n * 1.6 + pose.glow * 2, 0), 0.9, 1.5) for n in range(3))
    )
    return [
        skull,
        Part("bone", beak & layer(-0.4, 4), place.moved(4.4, -0.6).turned(z=pose.jaw * 22)),
        Part("bone", beak & layer(-4, -0.4), place.moved(4, -1).turned(z=-pose.jaw * 34).scaled(0.85)),
        Part("red", crest, place),
    ]


def model(pose: Pose) -> Model:
    bird = bird_of(pose)
    trunk = blend(3, ball((0, 0, 0), (9.5, 7, 6.4)), limb((4, 2, 0), (7, 8, 0), 4, 3))
    wing = plate([(3, 2), (-4, 3), (-15, 1), (-10, -1.4), (-12, -3.4), (-6, -4), (-6, -6), (1, -4)], 1, 2)
    feather = plate([(0, 1), (-12, 2.4), (-16, 0), (-12, -2.4), (0, -1)], 1, 2)
    pieces: Model = [
        *house(),
        spring(bird.at(y=-6)),
        *head(head_of(pose), pose),
        Part("brass", trunk, bird).painted("copper", ball((7, -3, 0), (6, 6, 8))),
        *(Part("verdigris", feather, bird.moved(-7, 1).turned(z=-lift - pose.wave() * 4)) for lift in (8, 32, 56)),
        winding_key(bird.moved(-2, 5).turned(z=-75), 7, pose),
        *motes("ember", bird.at(y=4), 20, pose),
        *streaks(bird.at(-14, 0, 7), 20, 6, pose),
    ]
    for side in (1, -1):
        shoulder = bird.moved(2, 1, side * 6.6).turned(y=side * 14, z=-pose.twist - pose.wave(0.1) * 6)
        pieces += [Part("verdigris", wing, shoulder), Part("steel", gear(2.4, 1.6, 6, 0.6), shoulder)]
    return pieces


STANCE = Pose(glance=14, hip=(0.06, 0, 0), jaw=0.3, twist=-8)
WINDUP = replace(STANCE, hip=(-0.24, -0.24, 0), lean=-14, nod=6, jaw=0, twist=46, glow=1, mood=Mood.FIERCE)
LEAP = replace(STANCE, hip=(-0.14, 0.16, 0), lean=-10, twist=60, jaw=0.6)
CONTACT = replace(WINDUP, hip=(0.6, -0.1, 0), lean=30, nod=8, jaw=1.2, twist=20, glow=0, smear=120)
FOLLOW = replace(CONTACT, hip=(0.66, -0.24, 0), lean=42, nod=28, jaw=0, smear=45)
STRUCK = replace(STANCE, hip=(-0.36, 0.02, 0), lean=-34, nod=-34, jaw=1, twist=64, mood=Mood.PAINED)

MOVES = fighting(STANCE, WINDUP, LEAP, CONTACT, FOLLOW, STRUCK) | {"fall": crumble(STRUCK)}
HOP = [Key(replace(pose, shift=(0, 3 + 3 * pose.wave(), 0)), time) for pose, time in held(STANCE, 6, 80)]
RUN_DOWN = replace(STANCE, hip=(0.1, -0.3, 0), lean=16, nod=40, jaw=0, mood=Mood.SHUT)
CUCKOO = Figure(
    "cuckoo",
    model,
    MOVES,
    HOP,
    STANCE,
    lambda pose: head_of(pose).moved(1, 1),
    face_span=21,
    reach=72,
    map_scale=0.6,
    map_skew=20,
    asleep=RUN_DOWN,
)
