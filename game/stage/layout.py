"""Where the parts of the battle picture are."""

from dataclasses import dataclass

from pygame import Rect

FIELD = Rect(0, 0, 640, 292)
TIMELINE = Rect(22, 0, 618, 35)
AIR = Rect(2, 50, 636, 236)  # Where chips and numbers may go.
CRAWL = Rect(8, 46, 220, 82)
PLAQUE = Rect(0, 292, 179, 68)  # The command menu covers it.
PANEL = Rect(180, 292, 460, 68)

MOST_ROWS = 4  # In the party panel. Anybody else on that side has a bar at their feet.
CROWD = 10  # With more fighters than this, everything said of an enemy is said briefly.


@dataclass(frozen=True)
class Row:
    """A hero's line in the party panel."""

    box: Rect
    life: Rect
    mana: Rect
    foreseen: Rect  # The life that they will be left with.
    pips: Rect
    effects: Rect


def party_rows(heroes: int) -> list[Row]:
    height = min(20, max(1, 60 // max(1, heroes)))
    rows = []
    for index in range(heroes):
        box = Rect(PANEL.x + 4, PANEL.y + 4 + index * height, PANEL.width - 8, height)
        life = Rect(box.x + 124, box.centery - 6, 104, 6)
        mana = Rect(life.x, life.bottom + 3, 72, 2)
        foreseen = Rect(life.right + 4, box.y, 70, height)
        pips = Rect(foreseen.right + 3, box.centery - 4, 53, 7)
        rows.append(Row(box, life, mana, foreseen, pips, Rect(pips.right + 6, box.centery - 6, 86, 11)))
    return rows
