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
    "party": [(214, 232), (258, 200), (172, 260), (262, 272)],
    "enemies": [(424, 246), (362, 200), (496, 276), (496, 196), (366, 278), (312, 244)],
    "boss": [(474, 240), (366, 208), (388, 278), (330, 244), (486, 284)],
    "crowd": _horde(),
    "rear": [(404, 244), (352, 204), (452, 278), (330, 274)],
}

# Where each of those goes in the back row. A crowd has no room for two rows.
BACK_ROWS = {
    "party": [(88, 230), (130, 198), (46, 260), (34, 200)],
    "enemies": [(556, 246), (540, 198), (606, 276), (606, 196), (548, 280), (612, 242)],
    "boss": [(568, 240), (540, 200), (590, 280), (610, 204), (616, 246)],
    "rear": [(538, 204), (468, 208), (560, 276), (608, 200)],
}
