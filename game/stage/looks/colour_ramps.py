"""The ramps that looks are painted with: five tones each, darkest first."""

from game.packs.looks import RampName
from game.shell.colours import Colour

Ramp = tuple[Colour, ...]


def _ramp(tones: str) -> Ramp:
    return tuple((red, green, blue) for red, green, blue in map(bytes.fromhex, tones.split()))


RAMPS: dict[RampName, Ramp] = {
    "gleam": _ramp("6f86c4 9db8e8 cfe2fa f2f8ff ffffff"),
    "ember": _ramp("c2361f ff7429 ffb03d ffe27e fffce4"),
    "ice": _ramp("2477c4 43bdec 8decff d2ffff ffffff"),
    "ghost": _ramp("14666e 23b08f 5df0b0 b9ffd6 f4fff6"),
    "hex": _ramp("54209a 9440e0 cb78ff efc0ff ffffff"),
    "glare": _ramp("7d0f2e d61f3a ff4a45 ff9a78 ffe9d0"),
    "gold": _ramp("743a26 b9742c efb749 ffe58a fffce4"),
    "venom": _ramp("2b5238 4f8a3c 8cc152 d3ec86 f4fff6"),
    "blood": _ramp("2b0d26 6c1638 b22a41 e8553f ff9c68"),
    "steel": _ramp("191630 414873 7183ad b0c3de f6fbff"),
    "dust": _ramp("382a47 5b5170 8a748c c9b7b6 f1e4d1"),
    "night": _ramp("9440e0 54209a 2b234d 1a1533 0a0818"),  # Dark at the heart, with a bright rim.
}
