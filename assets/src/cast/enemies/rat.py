"""The rat: a hunched teardrop with round ears, buck teeth and a bare tail."""

from dataclasses import replace
from functools import partial

from assets.src.cast.figure import Figure
from assets.src.cast.pose import Pose
from assets.src.cast.rigs.beast import CURLED, PROWL, Beast, BeastBuild, beast_moves, trot
from assets.src.cast.rigs.glare import IVORY, with_eyes
from assets.src.cast.rigs.trim import layer, shag, trail
from assets.src.solids.model import Material, Model, Part
from assets.src.solids.palette import ramp
from assets.src.solids.shapes import ball, blend, box, limb, strand, union
from assets.src.solids.space import Place

BUILD = BeastBuild(leg=8.5, length=5, width=3.4, neck=(6, 1.2, 0))
PELT = ramp("1a1022 59425a 8f7583 c2a8a4 ecdac6")  # paler than the cellar floor that it runs on
GRIZZLED = ramp("161a26 4c566a 8894a4 c0cad2 f2f6f4")


def head(place: Place, pose: Pose, coat: Material = PELT) -> Model:
    skull = blend(1.5, ball((0, 0, 0), (4.6, 4.1, 4.1)), limb((2, -0.4, 0), (8, -1.4 + pose.wave() * 0.3, 0), 3, 1.2))
    ear = ball((0, 0, 0), (1.1, 3.3, 3)).turned(y=-35).moved(-2.2, 4.8, 3.4).paired()
    jaw = place.moved(1, -2.4).turned(z=-pose.jaw * 45)
    return [
        with_eyes(Part(coat, skull, place), (3, 1.2, 2.5), 1.25, "glare", pose),
        Part(coat, ear, place).painted("pink", ball((-1, 4.9, 4.1), 2.3).paired()),
        Part("pink", ball((9, -1, 0), 1.3), place),
        Part(IVORY, box((6.8, -3, 0), (0.6, 1.4, 0.9)), place),
        Part("cream", limb((0, 0, 0), (4.4, -0.5, 0), 1.9, 0.9), jaw).painted("red", layer(0.6, 3)),
    ]


def model(pose: Pose, coat: Material = PELT, girth: float = 1) -> Model:
    body = Beast(BUILD, pose)
    rise = 6.6 * (girth - 1)
    haunch = ball((-3.5 - rise / 2, 1.8 + rise * 0.7, 0), (7.2 * girth, 6.6 * girth, 5.6 * girth))
    chest = ball((3.5, 0.4, 0), (5, 4.4 * girth, 4.2 * girth))
    trunk = blend(3, haunch, chest)
    roots = ((3, 4.5 * girth), (-1, 7 * girth), (-5, 7 * girth))
    bristles = union(*(limb((x, y, 0), (x - 3, y + 3 + pose.glow, 0), 1.6, 0.3) for x, y in roots))
    tail = trail(body.trunk.at(-9.5, -1), (205, 180, 130, 85, 110), 3.6, pose, 13)
    return [
        *head(body.head, pose, coat),
        Part(coat, trunk | bristles, body.trunk).painted("cream", layer(-9, -2.6)).grained(shag(1)),
        Part("pink", strand(tail, (1.4, 1.2, 1, 0.9, 0.7, 0.5))),
        *body.legs(coat, "pink", 1.25),
        *body.bite(9, 8),
    ]


STANCE = replace(PROWL, lean=-4, jaw=0.15)
RAT = Figure(
    "rat",
    model,
    beast_moves(STANCE),
    trot(PROWL, 60),
    replace(PROWL, glance=14),
    BUILD.head,
    face_span=16,
    reach=40,
    map_scale=0.72,
    map_skew=20,
    asleep=replace(CURLED, hip=(0, -0.4, 0)),
)
OLD_RAT = replace(RAT, name="old_rat", model=partial(model, coat=GRIZZLED, girth=1.55), reach=48)
