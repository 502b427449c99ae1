"""Greymane, the wolves' leader: all shoulder and mane, one-eyed, with a snapped chain and old swords in his back."""

from dataclasses import replace
from math import cos, sin, tau

from assets.src.cast.figure import Figure
from assets.src.cast.pose import Pose, held
from assets.src.cast.rigs.beast import CURLED, PROWL, Beast, BeastBuild, beast_moves, trot
from assets.src.cast.rigs.glare import fangs, with_eyes
from assets.src.cast.rigs.trim import layer, shag, trail
from assets.src.solids.model import Model, Part
from assets.src.solids.shapes import ball, blend, box, limb, plate, ring, strand, union
from assets.src.solids.space import Place

BUILD = BeastBuild(leg=39, length=23, width=10, neck=(25, 7, 0))


def head(place: Place, pose: Pose) -> Model:
    brows = limb((10, 4.6, 3), (4, 8, 8), 2, 2.4).paired()
    cheeks = union(limb((0, -3, 8), (-9, -6, 17), 5, 0.5), limb((-2, 2, 8), (-11, 3, 16), 4, 0.5)).paired()
    skull = blend(3, ball((0, 0, 0), (12, 10.5, 11)), limb((7, -1.5, 0), (21, -2, 0), 6.4, 4.4), cheeks, brows)
    ear = (
        plate([(-5, 0), (5, 0), (3, 7), (0.5, 8), (2, 10), (-1, 16)], 2.4, bevel=3.5)
        .turned(y=60)
        .turned(x=18, z=20 + pose.wind * 22)
    )
    scar = limb((2, 10, 7), (9, -3, 9), 1.1) | limb((13, 3, 2), (15, -2, 6), 0.9)
    jaw = place.moved(1, -6.5).turned(z=-pose.jaw * 40)
    coat = Part("fur", skull, place).painted("silver", layer(-14, -2.6)).painted("pink", scar)
    return [
        with_eyes(coat, (9, 2.6, 6.4), 2.5, "glare", pose),
        Part("fur", ear.moved(-4, 7, 6).paired(), place).painted("wine", ball((-2, 12, 9), (3, 4, 2.2)).paired()),
        Part("ink", ball((24, 0, 0), (2.8, 2.4, 3)), place),
        Part("cream", fangs([(20, -5, 3.4)], -7, 1.6) | fangs([(x, -6, 4.4) for x in (9, 12.5, 16)], -3.4, 1.2), place),
        Part("silver", limb((0, -1.5, 0), (19, -2, 0), 5.6, 3), jaw).painted("red", layer(0.4, 9)),
        Part("cream", fangs([(17.5, 0, 2)], 4.4, 1.2) | fangs([(10, 1, 3), (13.5, 0.5, 2.6)], 3, 1), jaw),
        Part("wine", ball((3, -6, 0), (7, 5, 5)), place),
    ]


def mane(body: Beast) -> Model:
    """Rings of pointed locks that sweep back over the shoulders, and bristle when he gathers himself."""
    pose = body.pose
    model: Model = []
    for x, radius, long in ((35, 12, 15), (26, 17, 18), (15, 17, 17)):
        for index in range(11):
            angle = tau * (index + x / 20) / 11
            up, out = cos(angle), sin(angle)
            flare = radius + 7 + max(up, 0) * (7 + pose.glow * 5) + pose.wave(index / 5) * 0.9 - pose.wind * 3
            root, tip = (x, 7 + up * radius * 0.8, out * radius * 0.65), (x - long, 6 + up * flare, out * flare * 0.8)
            model.append(Part("silver" if up > -0.5 else "fur", limb(root, tip, 6.2, 0.4), body.trunk))
    return model


def trophies(body: Beast) -> Model:
    model: Model = []
    for x, tilt, long in ((-5, 22, 27), (-15, 42, 21)):
        sword = body.trunk.moved(x, 9, 2).turned(z=tilt)
        hilt = box((0, long - 7, 0), (5, 1, 1.2)) | limb((0, long - 7, 0), (0, long, 0), 1.1) | ball((0, long, 0), 1.8)
        model += [Part("steel", box((0, 8, 0), (2, long - 15, 0.7)), sword), Part("brass", hilt, sword)]
    leg = body.forelegs[0]
    cuff = leg.tip * 0.7 + leg.joint * 0.3
    links = enumerate(trail(cuff, (230, 215, 185, 180), 4.6, body.pose, 5))
    chain = union(*(ring(2.2, 0.9).turned(x=70 * (index % 2)).moved(x, max(y, 2), z + 5) for index, (x, y, z) in links))
    return [*model, Part("copper", ring(5, 2).turned(x=90).moved(*cuff)), Part("copper", chain)]


def model(pose: Pose) -> Model:
    body = Beast(BUILD, pose)
    trunk = blend(8, ball((16, 4, 0), (21, 19, 14)), limb((6, 3, 0), (-22, -1, 0), 12, 9.5))
    stripes = union(*(limb((x, 8, 10), (x - 5, -3, 11), 1.1) for x in (-2, -6, -10)))
    tail = trail(body.trunk.at(-28, 2), (175, 200, 190, 150), 8.5, pose, 8)
    tufts = [limb(point, (point[0] - 9, point[1] - 8, 2), 4, 0.4) for point in tail[1:4]]
    return [
        *head(body.head, pose),
        *mane(body),
        *trophies(body),
        Part("fur", trunk, body.trunk).painted("pink", stripes).grained(shag(2)),
        Part("fur", limb(body.trunk.at(22, 5), body.head.at(-6, -1), 13, 10)),
        Part("fur", union(strand(tail, (3.5, 5.5, 7, 5.5, 0.5)), *tufts)).painted("silver", ball(tail[-1], 13)),
        *body.legs("fur", "night", 4.7),
        *body.bite(27, 25),
    ]


STANCE = replace(PROWL, hip=(0, -0.05, 0), lean=-7, nod=8, jaw=0.5, glance=12)
HOWL = replace(STANCE, hip=(-0.15, -0.06, 0), lean=-17, nod=-36, jaw=0.85, glow=1, glance=4)

MOVES = beast_moves(STANCE, BUILD) | {"windup": held(HOWL, 4, 90)}
ALPHA = Figure(
    "alpha",
    model,
    MOVES,
    trot(PROWL, 110),
    replace(STANCE, glance=18),
    BUILD.head,
    face_span=36,
    reach=112,
    map_scale=0.56,
    asleep=CURLED,
)
