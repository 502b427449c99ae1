"""The Warden's two loose arms: gauntlets that fly on their own cogs, each armed with a hand of the clock."""

from collections.abc import Callable
from dataclasses import replace

from assets.src.cast.figure import Figure
from assets.src.cast.pose import Mood, Moves, Pose
from assets.src.cast.rigs.floating import afloat, broadside
from assets.src.cast.rigs.glare import is_awake, steady
from assets.src.cast.rigs.moves import crumble, fighting
from assets.src.cast.rigs.trim import layer, motes, smear, streaks
from assets.src.solids.model import Material, Model, Part
from assets.src.solids.shapes import box, disc, gear, limb, plate, ring, union
from assets.src.solids.space import Place

HOVER = 24


def light(pose: Pose) -> Material:
    return steady("ice", 3 if pose.glow > 0.5 else 2) if is_awake(pose) else "ink"


def fist_of(pose: Pose) -> Place:
    """Its y runs along the clock hand that it holds."""
    return broadside(afloat(pose, HOVER), pose)


def gauntlet(fist: Place, pose: Pose, size: float) -> Model:
    """The forearm trails away from the fist, at the angle of the pose's nod."""
    fist = fist.scaled(size)
    forearm = fist.turned(z=pose.nod).moved(-5)
    elbow = forearm.moved(-17)
    fingers = union(*(limb((0, y, 4), (4.4, y, 2), 1.9) for y in (-4.4, -1.4, 1.6, 4.6)))
    vambrace = Part("brass", limb((-4, 0, 0), (-12, 0, 0), 4.4, 6.4), forearm)
    return [
        Part("steel", box((-1, 0, 0), (4.6, 5.6, 4), 2.4), fist),
        Part("steel", fingers, fist),
        vambrace.painted("iron", box((0, 0, 0), (3, 9, 9), 0)).painted(light(pose), box((-3.6, 0, 0), (0.7, 9, 9), 0)),
        Part("copper", gear(8.4, 1.4, 10, 1.2), elbow.moved(z=4).turned(z=pose.phase * 36)),
        Part("steel", disc(4.8, 1.4), elbow.moved(z=6)).painted(light(pose), disc(3.2, 3)),
    ]


def hour_arm(pose: Pose) -> Model:
    """Short and heavy, with a spade for a head."""
    fist = fist_of(pose)
    half = [(1.8, 6), (1.8, 17), (7, 15), (11, 18), (11.5, 23), (8, 29), (3, 35)]
    spade = plate([*half, (0, 44), *((-x, y) for x, y in reversed(half))], 2.2, 4)
    return [
        *gauntlet(fist, pose, 1.1),
        Part("brass", spade, fist.moved(2))
        .painted("iron", disc(5, 4).moved(y=24))
        .painted(light(pose), disc(3.2, 4).moved(y=24)),
        Part("brass", limb((0, 6, 0), (0, -9, 0), 1.8) | ring(3, 1.3).moved(y=-13), fist.moved(2)),
        *motes("ice", fist.at(y=25), 18, pose),
        *smear(fist.at(y=-6), fist.at(2, 44), pose.smear, 20, "ice"),
    ]


def minute_arm(pose: Pose) -> Model:
    """Long and thin, with a pierced moon below its point."""
    fist = fist_of(pose)
    needle = plate([(-2, 5), (2, 5), (1.2, 28), (-1.2, 28)], 1.4, 2) | plate(
        [(-1.2, 37), (-3.2, 41), (0, 60), (3.2, 41), (1.2, 37)], 1.4, 3
    )
    tail = limb((0, 5, 0), (0, -9, 0), 1.2) | (disc(5, 1.2) - disc(4.4, 3).moved(y=-3)).moved(y=-13)
    return [
        *gauntlet(fist, pose, 0.85),
        Part("steel", needle, fist.moved(2)).painted(light(pose) if is_awake(pose) else "iron", layer(50, 61)),
        Part("brass", ring(4.2, 1.3).moved(y=32.5) | tail, fist.moved(2)),
        *motes("ice", fist.at(y=46), 12, pose),
        *streaks(fist.at(y=44), 30, 7, pose, "ice"),
    ]


def arm(
    name: str, model: Callable[[Pose], Model], stance: Pose, windup: Pose, contact: Pose, badge: tuple[float, float]
) -> Figure:
    """Its portrait is taken at `badge` from the fist: the spade of one, the gauntlet of the other."""
    leap = replace(windup, hip=(0, 0.4, 0), glow=0)
    follow = replace(contact, lean=contact.lean + 8, smear=45)
    struck = replace(stance, hip=(-0.35, 0.1, 0), lean=stance.lean - 26, mood=Mood.PAINED)
    moves: Moves = fighting(stance, windup, leap, contact, follow, struck) | {"fall": crumble(struck)}
    return Figure(
        name,
        model,
        moves,
        [],
        stance,
        lambda pose: fist_of(pose).moved(*badge),
        face_span=29,
        reach=88,
        asleep=struck,
    )


UPRIGHT = Pose(glance=44, hip=(0.2, 0, 0), lean=12, nod=26)
RAISED = replace(UPRIGHT, hip=(-0.1, 0.5, 0), lean=-38, nod=20, glow=1, mood=Mood.FIERCE)
FELLED = replace(RAISED, hip=(0.4, 0, 0), lean=92, nod=62, glow=0, smear=115)
HOUR_ARM = arm("hour_arm", hour_arm, UPRIGHT, RAISED, FELLED, badge=(-1, 26))

COUCHED = Pose(glance=44, hip=(-0.3, 0, 0), lean=50, nod=44)
DRAWN = replace(COUCHED, hip=(-0.9, 0.3, 0), lean=82, nod=56, glow=1, mood=Mood.FIERCE)
THRUST = replace(DRAWN, hip=(0.2, 0.2, 0), lean=90, nod=66, glow=0, smear=120)
MINUTE_ARM = arm("minute_arm", minute_arm, COUCHED, DRAWN, THRUST, badge=(-9, -5))
