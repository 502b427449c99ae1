"""Where fighters' feet go in each formation, in the order in which the slots are filled."""

CROWD_ROWS = (
    (194, (380, 436, 492, 548, 604)),
    (215, (352, 408, 464, 520, 576)),
    (236, (380, 436, 492, 548, 604)),
    (257, (352, 408, 464, 520, 576)),
    (277, (380, 436, 492, 548)),
)


def _horde() -> list[tuple[int, int]]:
    """Staggered rows, a little ragged, filled outwards from the middle."""
    spots = [(x + (x * 7 + y) % 5 - 2, y + (x + y * 3) % 3 - 1) for y, columns in CROWD_ROWS for x in columns]
    return sorted(spots, key=lambda spot: abs(spot[0] - 470) + abs(spot[1] - 238) * 1.2)


FORMATIONS = {
    "party": [(178, 240), (122, 212), (104, 272), (62, 232)],
    "enemies": [(414, 236), (478, 206), (512, 274), (560, 208), (598, 272), (370, 276)],
    "boss": [(490, 240), (378, 210), (406, 274), (574, 276), (598, 208)],
    "crowd": _horde(),
}
