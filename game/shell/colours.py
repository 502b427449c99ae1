"""The interface's colours, picked from the ramps that the sprites are painted with."""

Colour = tuple[int, int, int]

INK = (11, 9, 22)
NIGHT = (18, 15, 36)
SLATE = (35, 34, 56)
IRON = (59, 59, 87)
GREY = (111, 113, 150)
STEEL = (163, 183, 207)
WHITE = (255, 250, 240)
CREAM = (238, 224, 207)
RUST = (107, 52, 37)
BRASS = (173, 106, 44)
GOLD = (229, 171, 69)
YELLOW = (255, 229, 138)
EMBER = (255, 154, 60)
WINE = (66, 33, 42)
BLOOD = (168, 39, 64)
RED = (224, 80, 63)
GREEN = (140, 208, 96)
TEAL = (60, 179, 160)
MINT = (162, 240, 200)
ICE = (157, 243, 255)
BLUE = (101, 117, 155)
VIOLET = (138, 98, 207)
LILAC = (199, 166, 245)

TEXT = WHITE
DETAIL = STEEL
DISABLED = GREY
SELECTED = GOLD
GOOD = TEAL
BAD = RED
LIFE = TEAL
ENEMY_LIFE = RED
MANA = VIOLET
PENDING = CREAM
THREAT = RED


def mix(start: Colour, end: Colour, share: float) -> Colour:
    """The colour that is `share` (0 to 1) of the way from `start` to `end`."""
    (red, green, blue), (to_red, to_green, to_blue) = start, end
    return (
        round(red + (to_red - red) * share),
        round(green + (to_green - green) * share),
        round(blue + (to_blue - blue) * share),
    )
