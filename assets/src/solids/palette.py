"""The game's colours: ramps of five tones whose shadows lean violet and whose lights lean warm."""

from dataclasses import dataclass
from enum import Enum, auto

Colour = tuple[int, int, int]

OUTLINE, SHADOW, MID, LIGHT, HIGHLIGHT = range(5)


class Finish(Enum):
    """How a surface answers the light."""

    MATTE = auto()
    METAL = auto()  # hard glints and light bounced from the floor
    SOFT = auto()  # mostly lit, so that faces stay clean
    GLOW = auto()  # its own light, brightest in the middle


@dataclass(frozen=True)
class Ramp:
    tones: tuple[Colour, ...]
    finish: Finish


def ramp(tones: str, finish: Finish = Finish.MATTE) -> Ramp:
    """A ramp from five hexadecimal colours, outline first."""
    return Ramp(tuple((r, g, b) for r, g, b in map(bytes.fromhex, tones.split())), finish)


RAMPS = {
    "steel": ramp("191630 414873 7183ad b0c3de f6fbff", Finish.METAL),
    "iron": ramp("0f0d1f 25243f 3f4161 636a8c a0abc6", Finish.METAL),
    "brass": ramp("2c1420 743a26 b9742c efb749 fff4b8", Finish.METAL),
    "copper": ramp("2a1020 62272c a1492f d9794a ffc999", Finish.METAL),
    "verdigris": ramp("0e1a2a 1c4148 2f7168 5aa88c b9eac4", Finish.METAL),
    "stone": ramp("110e23 231f3d 373257 504b75 747199"),
    "wood": ramp("1d101e 422428 6d4130 9a6539 c59355"),
    "leather": ramp("1e1020 45252f 733f35 a3663f cf975c"),
    "red": ramp("2b0d26 6c1638 b22a41 e8553f ff9c68"),
    "wine": ramp("190a20 38122f 5e1b3d 8c2c48 b84f58"),
    "teal": ramp("0e1a32 15435e 1c7c86 3bbaa4 a6f3cb"),
    "navy": ramp("0d0d24 1b1f47 2b376e 425a9a 6f8fc7"),
    "violet": ramp("180f33 392268 623ba3 9468d9 cfaefa"),
    "night": ramp("0a0818 1a1533 2b234d 43386b 675894"),
    "green": ramp("13202a 2b5238 4f8a3c 8cc152 d3ec86"),
    "moss": ramp("111a24 22382f 3a5a38 62803f 9aab58"),
    "straw": ramp("33201f 80552f c29342 edcb6b fff3b5"),
    "skin": ramp("4d2136 b8635a eb9d78 ffcba4 ffe8cb", Finish.SOFT),
    "tan": ramp("371a2b 84463f b9744f e0a070 f7c997", Finish.SOFT),
    "pink": ramp("3d1730 8c3f5c cc6c7e f2a0a0 ffd3c4"),
    "fur": ramp("131129 2f3054 525b84 8794b8 cfd9ec"),
    "umber": ramp("1b1122 3f2b3b 68494f 967163 c7a585"),
    "silver": ramp("27234a 6b6a9e a5aad2 dbe0f5 ffffff"),
    "cream": ramp("382a47 8a748c c9b7b6 f1e4d1 fffbf2"),
    "bone": ramp("281c33 71606c b3a28f e5d9b6 fffbe3"),
    "ink": ramp("0a0815 0a0815 0d0a1c 130f26 1d1836"),
    "ember": ramp("c2361f ff7429 ffb03d ffe27e fffce4", Finish.GLOW),
    "ice": ramp("2477c4 43bdec 8decff d2ffff ffffff", Finish.GLOW),
    "ghost": ramp("14666e 23b08f 5df0b0 b9ffd6 f4fff6", Finish.GLOW),
    "hex": ramp("54209a 9440e0 cb78ff efc0ff ffffff", Finish.GLOW),
    "glare": ramp("7d0f2e d61f3a ff4a45 ff9a78 ffe9d0", Finish.GLOW),
    "gleam": ramp("6f86c4 9db8e8 cfe2fa f2f8ff ffffff", Finish.GLOW),
}


def colour(name: str, tone: int) -> Colour:
    return RAMPS[name].tones[tone]
