"""Greymane, the wolves' leader: all shoulder and mane, scarred,  with a snapped chain and old swords in his back."""

from dataclasses import replace
from math import cos, sin, tau

from assets.src.cast.figure import Figure
from assets.src.cast.pose import Pose, held
from assets.src.cast.rigs.beast import CURLED, PROWL, Beast, BeastBuild, beast_moves, trot
from assets.src.cast.rigs.glare import IVORY, fangs, with_eyes
from assets.src.cast.rigs.trim import layer, shag, trail
from assets.src.solids.model import Model, Part
from assets.src.solids.palette import ramp
from assets.src.solids.shapes import ball, blend, box, limb, ring, strand, union
from assets.src.solids.space import Place, vector

BUILD = BeastBuild(leg=43, length=24, width=11, neck=(26, 8, 0))
PELT = ramp("0b0a1c 20203f 363a62 575f8f 8f9bc4")


def head(place: Place, pose: Pose) -> Model:
    brows = limb((10, 4.6, 3), (4, 8, 8), 2, 2.4).paired()
    cheeks = union(limb((0, -3, 8), (-9, -6, 17), 5, 0.5), limb((-2, 2, 8), (-11, 3, 16), 4, 0.5)).paired()
    skull = blend(3, ball((0, 0, 0), (12, 10.5, 11)), limb((7, -1.5, 0), (21, -2, 0), 6.4, 4.4), cheeks, brows)
    ear = (limb((0, 0, 0), (0, 16, 0), 5.6, 0.5) - ball((-3, 11, 0), (3, 1.2, 6))).turned(x=20, z=16 + pose.wind * 22)
    scar = limb((4, 9, 7), (7, -2, 9.5), 1) | limb((13, 3, 2), (15, -1, 6), 0.9)
    jaw = place.moved(1, -6.5).turned(z=-pose.jaw * 40)
    coat = (
        Part(PELT, skull, place)
        .painted("silver", layer(-14, -2.6) | limb((8, 8, 0), (22, 3, 0), 1.6))
        .painted("pink", scar)
    )
    return [
        with_eyes(coat, (9, 2.6, 6.4), 2.5, "glare", pose),
        Part(PELT, ear.moved(-4, 7, 6).paired(), place).painted("wine", ball((-1.5, 13, 9), (3.6, 4.4, 2.4)).paired()),
        Part("ink", ball((24, 0, 0), (2.8, 2.4, 3)), place),
        Part(IVORY, fangs([(19.5, -5, 3.4)], -6.5, 1.4) | fangs([(x, -6.4, 4.4) for x in (10, 14.5)], -2.4, 1), place),
        Part("silver", limb((0, -1.5, 0), (19, -2, 0), 5.6, 3), jaw).painted("wine", layer(-0.4, 9)),
        Part(IVORY, fangs([(17.5, 0, 2)], 3.8, 1.1) | fangs([(12, 1, 3)], 2.4, 0.9), jaw),
        Part("wine", ball((3, -6, 0), (7, 5, 5)), place),
    ]


def mane(body: Beast) -> Model:
    """Rings of pointed locks that sweep back over the shoulders, and bristle when he gathers himself."""
    pose = body.pose
    model: Model = []
    for x, radius, long in ((38, 16, 15), (28, 21, 18), (16, 20, 17)):
        for index in range(11):
            angle = tau * (index + x / 20) / 11
            up, out = cos(angle), sin(angle)
            flare = radius + 7 + max(up, 0) * (7 + pose.glow * 5) + pose.wave(index / 5) * 0.9 - pose.wind * 3
            root, tip = (x, 7 + up * radius * 0.8, out * radius * 0.65), (x - long, 6 + up * flare, out * flare * 0.8)
            model.append(Part("silver" if up > -0.5 or x > 30 else PELT, limb(root, tip, 7, 0.4), body.trunk))
    return model


def trophies(body: Beast) -> Model:
    model: Model = []
    for x, tilt, long in ((-12, 24, 34), (-20, 42, 26)):
        sword = body.trunk.moved(x, 9, 2).turned(z=tilt)
        hilt = box((0, long - 7, 0), (5, 1, 1.2)) | limb((0, long - 7, 0), (0, long, 0), 1.1) | ball((0, long, 0), 1.8)
        model += [Part("steel", box((0, long / 2 - 4, 0), (2.2, long / 2 - 3, 0.7)), sword), Part("brass", hilt, sword)]
    leg = body.forelegs[0]
    cuff = leg.tip * 0.7 + leg.joint * 0.3
    links = enumerate(trail(cuff, (230, 215, 185, 180), 4.6, body.pose, 5))
    chain = union(*(ring(2.2, 0.9).turned(x=70 * (index % 2)).moved(x, max(y, 2), z + 5) for index, (x, y, z) in links))
    return [*model, Part("copper", ring(5, 2).turned(x=90).moved(*cuff)), Part("copper", chain)]


def model(pose: Pose) -> Model:
    body = Beast(BUILD, pose)
    trunk = blend(8, ball((16, 4, 0), (21, 19, 14)), limb((6, 3, 0), (-22, -1, 0), 12, 9.5))
    stripes = union(*(limb((x, 8, 10), (x - 5, -3, 11), 1.1) for x in (-2, -6, -10)))
    tail = trail(body.trunk.at(-28, 2), (150, 165, 195, 215), 10, pose, 8)
    tufts = [limb(point, (point[0] - 9, point[1] - 8, 2), 4, 0.4) for point in tail[1:4]]
    return [
        *head(body.head.scaled(1.1), pose),
        *mane(body),
        *trophies(body),
        Part(PELT, trunk, body.trunk).painted("pink", stripes).grained(shag(2)),
        Part(PELT, limb(body.trunk.at(22, 5), body.head.at(-6, -1), 13, 10)),
        Part(PELT, union(strand(tail, (3.5, 5.5, 7, 5.5, 0.5)), *tufts)).painted("silver", ball(tail[-1], 13)),
        *body.legs(PELT, "fur", 5.1),
        *(Part("silver", limb(leg.joint, leg.joint + vector((-12, 4, 0)), 4.5, 0.4)) for leg in body.forelegs),
        *body.bite(32, 28),
    ]


STANCE = replace(PROWL, hip=(0, -0.05, 0), lean=-7, nod=8, jaw=0.7, glance=12)
HOWL = replace(STANCE, hip=(-0.15, -0.06, 0), lean=-17, nod=-36, jaw=0.85, glow=1, glance=4)

MOVES = beast_moves(STANCE) | {"windup": held(HOWL, 4, 90)}
ALPHA = Figure(
    "alpha",
    model,
    MOVES,
    trot(PROWL, 110),
    replace(STANCE, glance=18),
    BUILD.head,
    face_span=40,
    reach=112,
    map_scale=0.56,
    map_skew=20,
    asleep=CURLED,
)
