"""A human head. Eyes and mouths are too small to model, so they are stamped on as pixels."""

from math import cos, radians, sin
from typing import NamedTuple

from assets.src.cast.pose import Mood, Pose, Shot
from assets.src.solids.model import Model, Part, Stamp
from assets.src.solids.shapes import Solid, ball, blend, strand
from assets.src.solids.space import Place, Triple

# Rows are separated by spaces. b brow, k lash, w white, d i j the iris from dark to light, s shaded skin, m mouth.
EYES = {
    Mood.CALM: (".bbb .... kkkk .wdd .wii ..jj", "bb. ... kkk wd. wi. .j."),
    Mood.FIERCE: ("bb.. ..bb kkkk .wdd .wij ....", "..b bb. kkk wd. wi. ..."),
    Mood.PAINED: ("..bb bb.. .k.. ..kk .k.. ....", "b.. .bb ..k kk. ..k ..."),
    Mood.WEARY: ("..bb bb.. .... kkkk .wdd ..ss", "b.. .bb ... kkk wd. .s."),
    Mood.GLAD: (".bbb .... .... .kk. k..k ....", "bb. ... ... .k. k.k ..."),
    Mood.AFRAID: ("..bb bb.. .kk. wwdw wwiw .ww.", "b.. .bb kk. wdw wiw ww."),
    Mood.SHUT: (".... .... .... k... .kkk ....", "... ... ... ..k kk. ..."),
}
MOUTHS = {
    Mood.CALM: "ss",
    Mood.FIERCE: "mww .mm",
    Mood.PAINED: "mmm mpm",
    Mood.WEARY: "mm",
    Mood.GLAD: "mmm .p.",
    Mood.AFRAID: "mm mm",
    Mood.SHUT: "ss",
}
MAP_EYE = "kk wd wi"
NOSE = ".t ts"


class Look(NamedTuple):
    """The expression that someone wears in close-up."""

    near_eye: str
    far_eye: str
    mouth: str


BOLD = Look(
    ".bbbb... ...bbbbb ........ .kkkkk.. kkkkkkkk .kwwdddk .wwwdkd. .wwikki. .wwijji. ..wjjj.. ........",
    "...bbb bbbb.. ...... ..kkkk kkkkkk kwddd. wwdkd. wikki. wijji. .jjj.. ......",
    "m.....m .mwwwm. ..mmm..",
)
GENTLE = Look(
    "..bbbb.. .b....b. ........ k.kkkkk. kkkkkkkk .kwwdddk .wwwdkd. .wwikki. .wwijji. ..wjjj.. .ppp....",
    "..bbb. .b...b ...... .kkkkk kkkkkk kwddd. wwdkd. wikki. wijji. .jjj.. ...pp.",
    "m...m .mmm. ..p..",
)
SLY = Look(
    "........ .bbbbb.. ...bbbbb ........ .kkkkkk. kkkkkkkk .wwwdkdk .wwikki. ..wijji. ...sss.. ........",
    "..bbbb bbb... ...... ...... kkkkkk kwdkd. wikki. wijji. .sss.. ...... ......",
    "m...... .mm...m ...mmm.",
)


def on_skull(head: Place, around: float, height: float) -> Place:
    """A spot on the face, `around` degrees from the nose towards the near ear."""
    return head.moved(8 * cos(radians(around)), height, 8 * sin(radians(around))).turned(y=-around)


def face(head: Place, pose: Pose, skin: str, iris: str, brow: str, look: Look) -> Model:
    legend = {"b": (brow, 1), "k": ("ink", 3), "w": ("cream", 4), "d": (iris, 1), "i": (iris, 2), "j": (iris, 3)}
    legend |= {"s": (skin, 1), "t": (skin, 2), "m": ("wine", 2), "p": ("pink", 3)}
    if pose.shot is Shot.MAP:
        marks = [(25, -1.6, MAP_EYE), (-25, -1.6, MAP_EYE if pose.glance else "kk dw iw")]
    elif pose.shot is Shot.CLOSE:
        marks = [(25, -0.6, look.near_eye), (-21, -0.6, look.far_eye), (2, -3.4, NOSE), (5, -5.6, look.mouth)]

    else:
        near, far = EYES[pose.mood]
        marks = [(27, -0.4, near), (-20, -0.4, far), (5, -5.4, MOUTHS[pose.mood])]
    stamps = [Stamp(on_skull(head, around, up), _rows(art, pose), legend, skin) for around, up, art in marks]
    skull = blend(2.5, ball((0, 0, 0), (8, 8.2, 8.3)), ball((2.6, -4.2, 0), (5, 4.4, 5.4)))
    return [Part(skin, skull | ball((0, -2, 8.1), (1.5, 2, 1.2)).paired(), head), *stamps]


def _rows(art: str, pose: Pose) -> tuple[str, ...]:
    """A stamp's rows, given a quarter turn if the figure is lying down."""
    rows = art.split()
    return tuple(map("".join, zip(*rows, strict=True)))[::-1] if pose.topple > 55 else tuple(rows)


def scalp() -> Solid:
    """Hair that covers the skull and leaves the face bare."""
    return ball((-1.2, 1.6, 0), (9, 8.6, 9.3)) - ball((6.5, -3.4, 0), (8.5, 8, 11))


def lock(root: Triple, middle: Triple, tip: Triple, thickness: float = 2.4) -> Solid:
    return strand((root, middle, tip), (thickness, thickness * 0.85, 0.35))
