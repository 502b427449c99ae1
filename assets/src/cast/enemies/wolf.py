"""The wolf: lean and grey, with a pale ruff, raised hackles and a brush of a tail."""

from dataclasses import replace

from assets.src.cast.figure import Figure
from assets.src.cast.pose import Pose
from assets.src.cast.rigs.beast import CURLED, PROWL, Beast, BeastBuild, beast_moves, trot
from assets.src.cast.rigs.glare import IVORY, fangs, with_eyes
from assets.src.cast.rigs.trim import layer, shag, trail
from assets.src.solids.model import Model, Part
from assets.src.solids.shapes import ball, blend, limb, strand, union
from assets.src.solids.space import Place

BUILD = BeastBuild(leg=20, length=11.5, width=3.8, neck=(11, 6.5, 0))


def head(place: Place, pose: Pose) -> Model:
    cheeks = limb((0, -2, 3.5), (-5, -4, 8), 2.8, 0.4).paired()
    skull = blend(2, ball((0, 0, 0), (6.2, 5.4, 5.6)), limb((3, -1, 0), (11.5, -1.6, 0), 3.2, 2), cheeks)
    ear = limb((0, 0, 0), (0, 7.5, 0), 3, 0.4).stretched(z=0.8).turned(x=14, z=10 + pose.wind * 30)
    jaw = place.moved(1, -3.2).turned(z=-pose.jaw * 42)
    coat = Part("fur", skull, place).painted("silver", layer(-9, -1.4))
    return [
        with_eyes(coat, (4.2, 1.4, 3.2), 1.5, "ember", pose),
        Part("fur", ear.moved(-1.5, 3.4, 3).paired(), place).painted(
            "wine", ball((0.2, 6.6, 4.4), (1.9, 2.2, 1.3)).paired()
        ),
        Part("ink", ball((13, -0.7, 0), 1.5), place),
        Part(IVORY, fangs([(10, -3.2, 1.7)], -2.6, 0.75), place, outlined=False),
        Part("silver", limb((0, -0.6, 0), (9.5, -0.9, 0), 2.6, 1.3), jaw).painted("wine", layer(-0.4, 4)),
        Part(IVORY, fangs([(6.4, 0.4, 1.3)], 1.4, 0.6), jaw, outlined=False),
    ]


def model(pose: Pose) -> Model:
    body = Beast(BUILD, pose)
    trunk = blend(4, ball((8, 0, 0), (9, 8, 6.2)), limb((4, 1, 0), (-11, 1.5, 0), 5, 4.6))
    rise = 3.5 + pose.glow * 3
    hackles = union(*(limb((x, y, 0), (x - 5, y + rise, 0), 2.6, 0.3) for x, y in ((15, 8), (11, 7), (7, 6), (2, 4.5))))
    ruff = union(*(limb((x, y, 2), (x - 3, y - 7, 2.5), 3, 0.4) for x, y in ((18, 1), (15, -2), (11, -4)))).paired()
    tail = trail(body.trunk.at(-14, 3), (170, 165, 140, 120), 4.6, pose, 12)
    coat = Part("fur", trunk, body.trunk).painted("night", layer(5.6, 12)).painted("silver", layer(-12, -4.5))
    return [
        *head(body.head, pose),
        coat.grained(shag(1.3)),
        Part("fur", limb(body.trunk.at(10, 2), body.head.at(-3, -1), 6.4, 5)),
        Part("night", hackles, body.trunk),
        Part("silver", ruff, body.trunk),
        Part("fur", strand(tail, (1.8, 3, 3.7, 2.9, 0.4))).painted("silver", ball(tail[-1], 5.5)),
        *body.legs("fur", "silver", 2.1),
        *body.bite(14, 13),
    ]


STANCE = replace(PROWL, hip=(0, -0.05, 0), lean=3, nod=5, jaw=0.55)
WOLF = Figure(
    "wolf",
    model,
    beast_moves(STANCE),
    trot(PROWL, 80),
    replace(PROWL, jaw=0.6, glance=14),
    BUILD.head,
    face_span=22,
    map_scale=0.62,
    map_skew=20,
    asleep=CURLED,
)
