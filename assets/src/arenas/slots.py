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
    "party": [(196, 240), (236, 206), (156, 274), (238, 276)],
    "enemies": [(430, 238), (372, 206), (474, 276), (466, 200), (384, 278), (346, 240)],
    "boss": [(474, 240), (366, 208), (388, 278), (330, 244), (486, 284)],
    "crowd": _horde(),
}

# Where each of those goes in the back row. A crowd has no room for two rows.
BACK_ROWS = {
    "party": [(100, 240), (138, 206), (62, 274), (58, 206)],
    "enemies": [(584, 240), (528, 206), (608, 278), (606, 202), (552, 280), (534, 242)],
    "boss": [(568, 240), (540, 200), (590, 280), (610, 204), (616, 246)],
}
