"""The Sexton's great bell: it hangs in a gallows of old timber, with a skull cast on its waist."""

from dataclasses import replace

from assets.src.cast.figure import Figure
from assets.src.cast.pose import Key, Mood, Pose, between
from assets.src.cast.rigs.glare import is_awake, skull
from assets.src.cast.rigs.moves import fighting
from assets.src.cast.rigs.trim import flame, layer, trail
from assets.src.solids.model import Model, Part
from assets.src.solids.shapes import ball, box, lathe, limb, ring, strand, union
from assets.src.solids.space import WORLD, Place

BEAM, POST = 56, 25
FRAME = WORLD.turned(y=42)


def crown_of(pose: Pose) -> Place:
    """The pose's lean swings the bell's mouth forwards, and its hip lets it drop."""
    sway = pose.wave() * (3 + pose.glow * 6) if is_awake(pose) else 0
    return FRAME.moved(y=(1 + pose.hip[1]) * BEAM - 3).turned(z=pose.lean + sway)


def face_of(pose: Pose) -> Place:
    return crown_of(pose).moved(0, -17, 7).turned(y=-88)


def timbers(pose: Pose) -> Model:
    """The beam breaks in the middle as the bell drops."""
    model: Model = []
    for side in (1, -1):
        foot = FRAME.moved(side * POST, 0, -4)
        post = box((0, BEAM / 2, 0), (2.4, BEAM / 2, 2.6), 0.6)
        struts = union(*(limb((0, 14, 0), (side * x, 2, z), 1.7) for x, z in ((7, 2), (0, 10))))
        half = foot.moved(y=BEAM).turned(z=-side * pose.hip[1] * 90)
        beam = box((-side * (POST / 2 - 3), 0, 0), (POST / 2 + 3, 2.8, 3.4), 0.6)
        model += [
            Part("wood", post | struts, foot).painted("iron", layer(15, 18) | layer(42, 45)),
            Part("stone", box((side * 2, 1, 2), (7, 2.4, 9), 1), foot),
            Part("wood", beam, half).painted("iron", box((-side * (POST - 4), 0, 0), (1.4, 4, 5))),
            Part("cream", limb((0, BEAM + 3, 0), (0, BEAM + 7 + side, 0), 2, 1.6), foot),
        ]
        if is_awake(pose):
            own = replace(pose, phase=pose.phase + side / 4)
            model.append(flame("ghost", foot.at(y=BEAM + 11.5 + side), 2.2 + pose.glow, own))
    return model


def peals(crown: Place, pose: Pose) -> Model:
    if pose.smear < 20:
        return []
    radii = [radius + (120 - pose.smear) / 9 for radius in (24, 31)]
    arcs = union(*(ring(radius, pose.smear / 150 + 0.3) for radius in radii)) - box((0, 0, 0), (16, 60, 9))
    return [Part("ghost", arcs, FRAME.moved(0, float(crown.origin[1]) - 20, 14), outlined=False)]


def model(pose: Pose) -> Model:
    crown = crown_of(pose)
    shell = lathe([(18, -37), (18, -34.5), (13.6, -28), (11.6, -15), (10, -8), (5, -4.6)])
    clapper = crown.turned(z=-pose.lean * 0.45)
    rope = trail(clapper.at(y=-41), (270, 270), 3.4, pose)
    return [
        *timbers(pose),
        Part("brass", shell | ring(3, 1.4).moved(y=-3), crown).painted("verdigris", layer(-10, -7.6) | layer(-32, -29)),
        *skull(face_of(pose).scaled(1.25), pose, "ghost"),
        Part("iron", ball((0, -38.5, 0), 3.8), clapper),
        Part("red", strand(rope, (1, 1, 1.8))),
        *peals(crown, pose),
    ]


STANCE = Pose()
WINDUP = replace(STANCE, lean=-26, jaw=0.6, glow=1, mood=Mood.FIERCE)
LEAP = replace(STANCE, lean=-14, wind=0.6)
CONTACT = replace(WINDUP, lean=34, jaw=1, wind=-0.6, smear=120)
FOLLOW = replace(CONTACT, lean=20, smear=50)
STRUCK = replace(STANCE, lean=-20, jaw=0.8, wind=0.8, mood=Mood.PAINED)
DROPPED = replace(STANCE, hip=(0, -0.36, 0), lean=16, jaw=0.6, mood=Mood.SHUT)

FALL = [
    Key(STRUCK, 130),
    *(Key(between(STRUCK, DROPPED, share), 70) for share in (0.2, 0.55, 1, 0.9)),
    Key(DROPPED, 400),
]
MOVES = fighting(STANCE, WINDUP, LEAP, CONTACT, FOLLOW, STRUCK) | {"fall": FALL}
BELL = Figure(
    "bell", model, MOVES, [], STANCE, lambda pose: face_of(pose).moved(-3, -1), face_span=30, reach=64, asleep=DROPPED
)
