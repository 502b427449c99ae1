"""Where fighters' feet go in each formation, in the order in which the slots are filled."""

CROWD_ROWS = (
    (196, (392, 440, 488, 536, 584)),
    (216, (366, 414, 462, 510, 558)),
    (236, (390, 438, 486, 534, 582)),
    (256, (364, 412, 460, 508, 556)),
    (276, (436, 484, 532, 580)),
)


def _horde() -> list[tuple[int, int]]:
    """Staggered rows, a little ragged, filled outwards from the middle."""
    spots = [(x + (x * 7 + y) % 5 - 2, y + (x + y * 3) % 3 - 1) for y, columns in CROWD_ROWS for x in columns]
    return sorted(spots, key=lambda spot: abs(spot[0] - 462) + abs(spot[1] - 236) * 1.6)


FORMATIONS = {
    "party": [(178, 240), (122, 212), (104, 272), (62, 232)],
    "enemies": [(410, 238), (492, 204), (488, 274), (566, 240), (596, 200), (376, 276)],
    "boss": [(490, 240), (394, 212), (402, 274), (590, 272), (592, 206)],
    "crowd": _horde(),
}
