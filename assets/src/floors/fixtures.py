"""What the party can use on a floor. The game draws these itself, from the sheets in assets/props."""

from math import sin, tau
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from assets.src.floors.pieces import MASONRY, SACKING, arch, around, dice_for, drum, flame, hoop, stripes
from assets.src.solids.camera import Camera
from assets.src.solids.model import Material, Model, Part, put
from assets.src.solids.palette import MID, OUTLINE, colour
from assets.src.solids.render import render
from assets.src.solids.shapes import ball, blend, box, disc, gear, lathe, limb, plate, ring, union
from assets.src.solids.sheet import Frame, write_sheet
from assets.src.solids.space import WORLD

SIZE, FEET = (64, 96), (32, 80)
STANDING = Camera(SIZE, (32, 77), pitch=30)
# A doorway stands on the bottom edge of its cell, flush with the wall on either side.
DOORWAY = Camera(SIZE, (32, 86), pitch=6)


def chest(opened: bool) -> Model:
    bands = union(*(box((x, 0, 0), (1.5, 30, 30), 0) for x in (-8.5, 8.5)))
    dome = disc(8, 12).turned(y=90) & box((0, 5, 0), (13, 5, 9), 0)
    lid: Model = [
        Part("red", dome.moved(z=8))
        .painted("brass", bands)
        .painted("night", box((0, 0, 8), (10.5, 0.6, 6.5), 0))
        .grained(stripes(2, 4)),
        Part("steel", box((0, -0.5, 16.6), (2.6, 3.2, 1.4), 1)),
    ]
    body = Part("red", box((0, 5.5, 0), (12, 5.5, 8))).painted("brass", bands | box((0, 10.5, 0), (13, 1, 9), 0))
    body = body.painted("ink", box((0, 11, 0), (10, 1, 6), 0))
    whole = [body.grained(stripes(1, 3.6)), *put(lid, WORLD.moved(0, 12, -8).turned(x=-105 if opened else 0))]
    return put(whole, WORLD.turned(x=-10))


def _doorway() -> Model:
    jambs = [box((x, y, 0), (3 + y % 2, 3.9, 3), 1) for x in (-17.5, 17.5) for y in range(4, 44, 9)]
    wedge = plate([(-2.7, 14), (2.7, 14), (4, 21), (-4, 21)], 3, bevel=1.5)
    wedges = [wedge.turned(z=angle).moved(y=42) for angle in (-75, -50, -25, 25, 50, 75)]
    keystone = plate([(-2.8, 55), (2.8, 55), (4.5, 65), (-4.5, 65)], 5, bevel=1.5)
    infill = Part("stone", (box((0, 32, -1), (18, 32, 1)) - arch(14, -2, 42, 9)))
    return [
        infill,
        *(Part(MASONRY, block).grained(lambda p: np.ones(len(p), int)) for block in (*jambs, *wedges, keystone)),
    ]


def door(opened: bool) -> Model:
    leaf: Model = [
        Part("wood", arch(14, 0, 42, 1)).grained(stripes(0, 5.6)),
        Part("iron", union(*(box((0, y, 1), (14, 1.5, 0.8)) for y in (11, 38)))),
        Part("brass", ring(2.8, 0.9).moved(7, 24, 2)),
    ]
    hinged = put(leaf, WORLD.moved(x=14))
    return [*_doorway(), *put(hinged, WORLD.moved(-14, 0, -1).turned(y=76 if opened else 0))]


def gate(opened: bool) -> Model:
    bars = [limb((x, 5, 0), (x, 58, 0), 1.1) | limb((x, 6, 0), (x, 0, 0), 1.7, 0.3) for x in (-10.5, -3.5, 3.5, 10.5)]
    grille = union(*bars, *(box((0, y, 0), (14, 1.1, 1)) for y in (12, 27, 42))).moved(y=45 if opened else 0)
    lock = [Part("brass", gear(5.5, 1.5, 8).moved(0, 27, 2)), Part("glare", ball((0, 27, 4), 2.6))]
    return [*_doorway(), Part("steel", grille & arch(15, -2, 42, 4)), *([] if opened else lock)]


def stairs() -> Model:
    """Steps that climb between the walls towards a glimmer."""
    model: Model = [
        Part("ice", arch(10, 62, 66, 0.5).moved(z=-9)).grained(lambda p: -np.digitize(p[:, 1], (66, 70, 73)))
    ]
    for step in range(9):
        tread = Part(MASONRY, box((0, 3.5 + step * 7, -step), (16 - step * 0.5, 3.5, 1), 0), outlined=False)
        model.append(tread.grained(lambda p: np.digitize(p[:, 1] % 7, (1, 4, 6)) - 2 + (p[:, 1] > 35)))
    return model


def shrine(glass_material: Material) -> Model:
    """The hourglass that a lantern's flame stands on."""
    posts = union(*(limb((x, 6, z), (x, 26, z), 1) for x, z in around(4, 8.5, 0.06)))
    glass = lathe([(5.5, 7), (5.5, 10), (1.2, 16), (5.5, 22), (5.5, 25)])
    return [
        Part(MASONRY, drum(13, 0, 3)),
        Part("brass", drum(10, 3, 6) | posts | hoop(8.5, 1.3, 26) | drum(8, 25, 26)),
        Part(glass_material, glass),
    ]


def rest(phase: float) -> Model:
    motes = [ball((x, 8 + (phase + index / 3) % 1 * 34, z), 1) for index, (x, z) in enumerate(around(3, 14, 0.1))]
    return [*shrine("ice"), *flame((0, 27, 0), 4.6, phase), *(Part("ember", mote, outlined=False) for mote in motes)]


def burnt_out() -> Model:
    return [*shrine(MASONRY), Part(MASONRY, ball((0, 26, 0), (6, 2, 6)))]


def note(phase: float) -> Model:
    page = Part("cream", box((0, 0, 0), (7.5, 0.6, 8)) | limb((-8, 1, -8), (8, 1, -8), 1.5))
    page = page.painted("umber", union(*(box((0, 0, z), (5, 2, 0.55), 0) for z in (-3.5, -0.5, 2.5))))
    leaf: Model = [page, Part("red", ball((4, 1, 6), 1.7))]
    desk = put([*leaf, Part("wood", box((0, -2, 0), (10, 1.2, 9.5)))], WORLD.moved(y=21).turned(x=28))
    return [Part("wood", lathe([(7, 0), (6, 2), (2, 4), (2.6, 10), (2, 18)])), *desk, *_twinkle((9, 32), phase)]


def loot(phase: float) -> Model:
    bag = blend(2, ball((0, 5, 0), (7, 6, 6)), drum(2, 8, 13), ball((0, 14, 0), (3.6, 1.5, 3)))
    coins = [Part("brass", drum(2.6, 0, 1.2).moved(x, 0, z)) for x, z in ((8, 5), (4, 9), (-7, 7))]
    return [Part(SACKING, bag), Part("red", hoop(2.6, 1, 11)), *coins, *_twinkle((8, 17), phase)]


def _twinkle(at: tuple[float, float], phase: float) -> Model:
    size = 4.5 * sin(tau * phase)
    if size < 1:
        return []
    star = plate([(x, y) for pair in zip(around(4, size), around(4, 1.2, 0.125), strict=True) for x, y in pair], 0.5)
    return [Part("gleam", star.turned(x=-30).moved(*at), outlined=False)]


def blood(pose: float) -> Image.Image:
    """A flat splash of overlapping blots, with a dark edge to show it on warm earth as well as on stone."""
    dice, picture = dice_for(pose), Image.new("RGBA", SIZE)
    middle = FEET[0] + dice.randint(-3, 3), FEET[1] - 6 + dice.randint(-3, 3)
    blots = [
        (middle[0] + dice.randint(-spread, spread), middle[1] + dice.randint(-spread, spread) // 2, radius)
        for radius, spread in ((4, 0), (3, 5), (2, 6), (1, 10), (1, 10), (0, 11), (0, 11))
    ]
    pen = ImageDraw.Draw(picture)
    for tone, rim in ((OUTLINE, 1), (MID, 0)):
        for x, y, radius in blots:
            box = (x - radius - rim, y - radius // 2, x + radius + rim, y + radius // 2 + rim)
            pen.rounded_rectangle(box, radius, colour("red", tone))
    return picture


def write_fixtures(folder: Path) -> None:
    sheets = {
        name: {"closed": [Frame(render(model(False), camera))], "open": [Frame(render(model(True), camera))]}
        for name, model, camera in (("chest", chest, STANDING), ("door", door, DOORWAY), ("gate", gate, DOORWAY))
    }
    for name, loop in (("rest", rest), ("note", note), ("loot", loot)):
        sheets[name] = {"idle": [Frame(render(loop(frame / 8), STANDING), 130) for frame in range(8)]}
    sheets["rest"]["out"] = [Frame(render(burnt_out(), STANDING))]
    sheets["stairs"] = {"idle": [Frame(render(stairs(), DOORWAY))]}
    sheets["blood"] = {"idle": [Frame(blood(drop / 6)) for drop in range(6)]}
    for name, tags in sheets.items():
        write_sheet(folder / name, tags, FEET)
