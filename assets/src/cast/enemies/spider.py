"""The clockwork spider: eight compass legs, a cluster of lenses, and a flask of venom geared to its back."""

from dataclasses import replace

from assets.src.cast.figure import Figure
from assets.src.cast.pose import Mood, Pose, between
from assets.src.cast.rigs.beast import trot
from assets.src.cast.rigs.biped import bend
from assets.src.cast.rigs.glare import is_awake, steady
from assets.src.cast.rigs.moves import crumble, fighting
from assets.src.cast.rigs.trim import burning, layer, smear
from assets.src.solids.model import Model, Part
from assets.src.solids.shapes import ball, box, gear, limb, strand, union
from assets.src.solids.space import WORLD, Place, vector

HEIGHT, LEG = 14, 50
FOOTING = ((14, 25), (-3, 28), (-18, 25), (-30, 17))


def thorax_of(pose: Pose) -> Place:
    return WORLD.moved(pose.hip[0] * HEIGHT, (1 + pose.hip[1]) * HEIGHT - pose.sink).turned(z=-pose.lean)


def head_of(pose: Pose) -> Place:
    return thorax_of(pose).moved(13, 0).turned(y=-pose.glance, z=-pose.nod).scaled(1.25)


def head(place: Place, pose: Pose) -> Model:
    lenses = union(ball((5, 0.6, 2.4), 2.2), ball((3.4, 3.9, 1.5), 1.1), ball((2.4, 2.6, 4.6), 1.1)).paired()
    fang = strand(((4, -3, 2.4), (8, -5, 3 + pose.jaw * 3), (8.5, -10, 1 + pose.jaw * 4)), (1.7, 1.4, 0.3))
    glass = Part(burning("glare") if is_awake(pose) else "ink", lenses, place)
    return [
        Part("iron", ball((0, 0, 0), (6, 5.4, 6.2)), place).painted("brass", layer(4.2, 6)),
        glass,
        Part("steel", fang.paired(), place),
    ]


def legs(thorax: Place, pose: Pose) -> Model:
    model: Model = []
    for side in (1, -1):
        steps = (pose.near_hand, pose.near_foot) if side > 0 else (pose.far_hand, pose.far_foot)
        for index, (x, z) in enumerate(FOOTING):
            root = thorax.at(1 - index * 2.5, 0, side * 4)
            step = steps[0] if index == 0 else steps[1] if index % 2 else (-steps[1][0], min(steps[0][1], 0.2), 0)
            # The near legs stand further back, which keeps them off its face.
            foot = vector((x + 6 - side * 6, 0, side * z)) + vector(step) * HEIGHT
            knee = bend(root, foot, LEG, (-0.15, 1, 0))
            model.append(Part("brass", limb(root, knee, 1.3) | ball(knee, 2.1)))
            model.append(Part("steel", strand((knee, knee * 0.7 + foot * 0.3, foot), (1.1, 1.7, 0.4))))
    return model


def model(pose: Pose) -> Model:
    thorax = thorax_of(pose)
    abdomen = thorax.moved(-6, 2).turned(z=-36 - pose.glow * 14 + pose.wave(0.1) * 2).moved(-10)
    windows = box((0, 0, 0), (5.4, 12, 12)) - box((0, 0, 0), (0.9, 13, 13)) - box((0, 0, 0), (9, 1, 13))
    venom = steady("ghost", 2 if pose.glow > 0.5 else 1) if is_awake(pose) else "night"
    face = head_of(pose)
    return [
        *head(face, pose),
        *legs(thorax, pose),
        Part("copper", ball((0, 0, 0), (8, 5, 6)), thorax),
        Part("copper", ball((0, 0, 0), (12.5, 10.5, 10.5)), abdomen)
        .painted("brass", windows.grown(1.2))
        .painted(venom, windows),
        Part("steel", limb((-10, 0, 0), (-18, 1, 0), 2.4, 0.3), abdomen),
        Part("brass", gear(6, 1, 9, 1.1).turned(z=pose.phase * 40).moved(0, 10), abdomen),
        *smear(face.origin, face.at(26, -8), pose.smear, 9),
    ]


STANCE = Pose(glance=20, jaw=0.2)
WINDUP = replace(STANCE, hip=(-0.25, 0.25, 0), lean=-24, near_hand=(-0.1, 2.4, 0), far_hand=(0, 2.7, 0), jaw=1, glow=1)
LEAP = replace(WINDUP, hip=(0, 0.4, 0), lean=-8, near_foot=(-0.2, 0.5, 0), far_foot=(-0.2, 0.5, 0), glow=0)
CONTACT = replace(
    STANCE, hip=(0.6, 0, 0), lean=8, near_hand=(1.2, 0.5, -0.3), far_hand=(1.3, 0.7, 0.3), jaw=1, smear=120
)
FOLLOW = replace(CONTACT, hip=(0.65, -0.2, 0), lean=14, near_hand=(1, 0, -0.3), far_hand=(1.1, 0, 0.3), jaw=0, smear=50)
STRUCK = replace(between(STANCE, WINDUP, 0.45), hip=(-0.45, -0.1, 0), nod=-15, glow=0, mood=Mood.PAINED)

MOVES = fighting(STANCE, WINDUP, LEAP, CONTACT, FOLLOW, STRUCK) | {"fall": crumble(STRUCK)}

SPIDER = Figure(
    "spider",
    model,
    MOVES,
    trot(STANCE, 60),
    STANCE,
    head_of,
    face_span=21,
    map_scale=0.62,
    asleep=replace(STANCE, hip=(0, -0.6, 0), mood=Mood.SHUT),
)
