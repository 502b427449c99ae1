"""The Rat King: a heap of rats with their tails in one knot, and on top the fattest, in a crown and a stolen cape."""

from dataclasses import replace

from assets.src.cast.enemies import rat
from assets.src.cast.figure import Figure
from assets.src.cast.pose import Mood, Pose, held
from assets.src.cast.rigs.glare import IVORY, is_awake, steady, with_eyes
from assets.src.cast.rigs.moves import fighting, sink
from assets.src.cast.rigs.trim import cape, layer, motes, shag, smear, trail
from assets.src.solids.model import Material, Model, Part
from assets.src.solids.palette import ramp
from assets.src.solids.shapes import ball, blend, box, lathe, limb, ring, strand, union
from assets.src.solids.space import WORLD, Place, vector

HEAP = 54
ROYAL = ramp("140f22 383050 5e5478 8d82a3 c6bcd0")
# Each subject's degrees round the heap from the front, its share of the way up, its turn aside, and its coat.
SUBJECTS: tuple[tuple[float, float, float, Material], ...] = (
    (-22, 0, 10, "umber"),
    (14, 0, 20, rat.PELT),
    (48, 0, 42, "fur"),
    (84, 0, 62, "umber"),
    (122, 0, -50, rat.PELT),
    (158, 0, -70, "fur"),
    (-70, 0, -30, "fur"),
    (-115, 0, -50, rat.PELT),
    (-160, 0, -30, "umber"),
    (-60, 0.3, -30, rat.PELT),
    (-110, 0.3, -40, "umber"),
    (-65, 0.6, -30, "umber"),
    (-12, 0.3, 5, "fur"),
    (30, 0.28, 30, "umber"),
    (70, 0.3, 58, rat.PELT),
    (112, 0.3, -55, "fur"),
    (-8, 0.6, 10, rat.PELT),
    (48, 0.58, 44, "fur"),
    (104, 0.6, -55, "umber"),
)


def slope(pose: Pose, share: float) -> Place:
    """The middle of the heap, `share` of the way up. The top sways furthest."""
    return WORLD.moved(pose.hip[0] * HEAP * (0.25 + share * 0.75), share * HEAP * (1 + pose.hip[1]))


def chest_of(pose: Pose) -> Place:
    return slope(pose, 1).moved(y=-pose.sink - 2).turned(z=-pose.lean).moved(y=18)


def head_of(pose: Pose) -> Place:
    return Place(chest_of(pose).at(9, 15)).turned(y=-pose.glance, z=-pose.nod + pose.jaw * 12)


def subjects(pose: Pose) -> Model:
    model: Model = []
    for index, (around, share, aside, coat) in enumerate(SUBJECTS):
        own = replace(pose, phase=pose.phase + index * 0.37)
        own = replace(own, jaw=min(pose.jaw + 0.3 * own.wave(), 1) if is_awake(pose) else 0.3)
        out = (29 - share * 24) * (1 - pose.hip[1] * 0.3) + (own.wave() if is_awake(pose) else 0)
        place = slope(pose, share).turned(y=-around).moved(out, 8).turned(y=aside, z=share * 14).scaled(1.35)
        trunk = blend(3, ball((-5, 1.4, 0), (7.4, 6.6, 6)), ball((2, 0.4, 0), (5, 4.4, 4.4)))
        paws = limb((4, -3, 3), (7.4, -5, 3.4), 1.1).paired()
        model += [Part(coat, trunk, place).grained(shag(1)), Part("pink", paws, place)]
        model += rat.head(place.moved(7.5, 1.4).turned(z=0 if is_awake(pose) else -22), own, coat)
    return model


def tails(pose: Pose) -> Model:
    knot = slope(pose, 0.55).moved(-24, -8, 18)
    loops = union(
        *(ring(5, 1.9).turned(x=tip, y=35).moved(x, y) for x, y, tip in ((0, 0, 30), (-4, 4, -40), (2, 6, 0)))
    )
    model: Model = [Part("pink", loops, knot)]
    for index, headings in enumerate(((150, 110, 80, 95, 140), (190, 150, 110, 130, 200), (235, 230, 190, 150, 110))):
        path = trail(knot.at(-2, 3), headings, 7.5, replace(pose, phase=pose.phase + index / 3, wind=pose.wind / 2))
        model.append(Part("pink", strand(path, (2.2, 2, 1.7, 1.4, 1.1, 0.5))))
    return model


def king_head(place: Place, pose: Pose) -> Model:
    skull = blend(3, ball((0, 0, 0), (11, 10, 10.5)), limb((4, -1, 0), (20, -3, 0), 6.4, 2.4))
    ear = ball((0, 0, 0), (2, 8, 7)).turned(x=25, y=-40).moved(-6, 8, 12).paired()
    ear -= ball((-8, 15, 16), 3)
    jaw = place.moved(2, -6).turned(z=-8 - pose.jaw * 38)
    whiskers = union(*(limb((16, -2, 3), (12, y, 15), 0.5) for y in (1, -4))).paired()
    seat = place.moved(-1, 8).turned(x=-6, z=8)
    points = union(
        *((limb((7.4, 4, 0), (10, 13, 0), 2.2, 0.6) | ball((10, 14, 0), 1.5)).turned(y=60 * n) for n in range(6))
    )
    band = lathe([(7.6, 0), (8.6, 5.4)])
    return [
        with_eyes(Part(ROYAL, skull, place), (8, 2.6, 6), 2.6, "ember", pose),
        Part(ROYAL, ear, place).painted("pink", ball((-3.6, 8.4, 13.6), 5.6).paired()),
        Part("pink", ball((22, -2.4, 0), 2.3), place),
        Part(IVORY, box((18, -8, 1.3), (0.9, 3.4, 1)).paired(), place),
        Part("cream", limb((0, 0, 0), (12, -1, 0), 4.6, 2), jaw).painted("red", layer(1, 6)),
        Part(steady("cream", 3), whiskers, place, outlined=False),
        Part("brass", band | points, seat).painted(steady("ghost"), ball((6.6, 2.8, 5), 2).paired()),
        Part("red", ball((0, 6, 0), (6.6, 5, 6.6)), seat),
    ]


def king(pose: Pose) -> Model:
    chest = chest_of(pose)
    spots = union(*(ball((12, 2, 0), (3.6, 1.6, 1)).turned(y=40 * n) for n in range(9)))
    model: Model = [
        *king_head(head_of(pose).scaled(1.2), pose),
        Part(ROYAL, ball((0, -12, 0), (18, 21, 18)), chest)
        .painted(rat.PELT, ball((14, -13, 0), (10, 14, 10)))
        .grained(shag(1.6)),
        Part("cream", ring(10, 4.4).turned(x=90), chest.moved(1, 3).turned(z=-14)).painted("ink", spots),
        cape("red", chest.at(-8, 4), 40 * (1 + pose.hip[1] / 2), 23, pose, 2.4),
    ]
    hands = [
        chest.at(3, -3, side * 13) + vector(hand) * 24 for side, hand in ((1, pose.near_hand), (-1, pose.far_hand))
    ]
    claws = union(*(limb((0, 0, 0), (5, y, 0), 2, 0.6) for y in (-3, 0, 3)))
    for side, hand in zip((1, -1), hands, strict=True):
        model += [Part(ROYAL, limb(chest.at(3, -3, side * 13), hand, 5.4, 2.8)), Part("pink", claws, Place(hand))]
    return model + sceptre(Place(hands[1]).turned(y=25).turned(z=-pose.far_grip), chest, pose)


def sceptre(hand: Place, chest: Place, pose: Pose) -> Model:
    """A kitchen fork."""
    tines = union(*(strand(((0, 22, 0), (x, 28, 0), (x, 43, 0)), (1.6, 1.5, 0.5)) for x in (-5, 0, 5)))
    return [
        Part("silver", tines | limb((0, -16, 0), (0, 24, 0), 2.4, 1.3), hand),
        *motes("glare", hand.at(y=34), 16, pose, 6),
        *smear(chest.origin, hand.at(y=44), pose.smear, 26),
    ]


def model(pose: Pose) -> Model:
    tiers = [
        ball(slope(pose, share).at(-3, 6), (radius, 18, radius)) for share, radius in ((0, 31), (0.35, 25), (0.7, 18))
    ]
    return [*subjects(pose), *king(pose), *tails(pose), Part("night", union(*tiers)).grained(shag(1.6))]


STANCE = Pose(glance=6, lean=8, nod=6, jaw=0.55, near_hand=(0.35, -0.45, 0.3), far_hand=(1, -0.45, -0.55), far_grip=22)
WINDUP = replace(STANCE, hip=(-0.16, 0.12, 0), lean=-14, nod=-14, jaw=1, glow=1, mood=Mood.FIERCE)
WINDUP = replace(WINDUP, near_hand=(0.2, 0.2, 0.7), far_hand=(0.9, 0.7, -0.8), far_grip=-6)
LEAP = replace(WINDUP, hip=(0.14, 0.16, 0), lean=4, nod=-4, far_grip=14, wind=0.8, glow=0)
CONTACT = replace(LEAP, hip=(0.42, -0.18, 0), lean=34, nod=10, far_hand=(1, -0.3, 0), far_grip=108, smear=110)
CONTACT = replace(CONTACT, near_hand=(-0.4, -0.3, 0.6), wind=1)
FOLLOW = replace(CONTACT, hip=(0.48, -0.26, 0), lean=42, far_grip=124, jaw=0.2, wind=0.5, smear=45)
STRUCK = replace(STANCE, hip=(-0.2, -0.03, 0), lean=-18, nod=-20, jaw=0.9, far_grip=-6, wind=-0.5, mood=Mood.PAINED)
DEPOSED = replace(STANCE, hip=(-0.2, -0.56, 0), lean=62, nod=26, jaw=0.3, far_hand=(0.5, -0.7, -0.3), far_grip=100)
DEPOSED = replace(DEPOSED, near_hand=(0.3, -0.7, 0.4), wind=0.9, mood=Mood.SHUT)

MOVES = fighting(STANCE, WINDUP, LEAP, CONTACT, FOLLOW, STRUCK) | {"fall": sink(STRUCK, DEPOSED)}
DOZING = replace(STANCE, hip=(0, -0.2, 0), lean=16, nod=26, jaw=0, mood=Mood.SHUT)
RATKING = Figure(
    "ratking",
    model,
    MOVES,
    held(replace(STANCE, hip=(0.1, 0, 0), wind=0.3), 6, 90, depth=3),
    STANCE,
    lambda pose: head_of(pose).moved(3, 4),
    face_span=42,
    reach=128,
    map_scale=0.52,
    map_skew=15,
    asleep=DOZING,
)
