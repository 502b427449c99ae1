"""The room that fighters take at rest: their bodies, the bars at their feet, and the icons that go with those."""

from collections.abc import Mapping

import pygame

from game.shell.art import ICON_SIZE, Art
from game.shell.canvas import Point
from game.stage.frame_state import FrameState
from game.stage.layout import FIELD

_BARS = 13  # How far an enemy's bars hang under its feet.
_MORE_ICONS = 20  # Where there is room, a row of icons is this much longer than its bar.


def life_box(state: FrameState, slot: int, feet: Point) -> pygame.Rect:
    width, height, drop = (
        (84, 4, 10) if state.fighters[slot].joined.boss else (22, 2, 5) if state.crowded else (38, 3, 7)
    )
    return pygame.Rect(feet[0] - width // 2, min(FIELD.bottom - 9, feet[1] + drop), width, height)


class Footprints:
    """It holds until somebody comes, goes or changes row."""

    def __init__(self, art: Art, homes: Mapping[int, tuple[str, Point]], enemies: list[int]) -> None:
        """`homes` has each fighter's sprite, and the point between their feet."""
        self.bodies = {slot: art.sprite(sprite).body.move(home) for slot, (sprite, home) in homes.items()}
        self.boxes = list(self.bodies.values())  # The bodies, with their bars.
        for index, (slot, body) in enumerate(self.bodies.items()):
            if slot in enemies:  # One that hovers has its bars on the floor.
                self.boxes[index] = body.move_to(height=max(body.bottom, homes[slot][1][1]) + _BARS - body.top)
        self._icon_rooms: dict[tuple[int, Point], pygame.Rect] = {}

    def others(self, slot: int) -> list[pygame.Rect]:
        return [box for each, box in zip(self.bodies, self.boxes, strict=True) if each != slot]

    def icon_room(self, state: FrameState, slot: int, feet: Point) -> pygame.Rect:
        """Beside the bar, or else under it. Where both would lie on a neighbour, over it: on the fighter's own feet."""
        if (slot, feet) not in self._icon_rooms:
            joined, bar = state.fighters[slot].joined, life_box(state, slot, feet)
            only_one = state.crowded and joined.side == "enemy" and not joined.boss
            least, most = (ICON_SIZE, ICON_SIZE) if only_one else (bar.width, bar.width + _MORE_ICONS)
            beside = pygame.Rect(bar.right + 3, bar.y - 4, most, ICON_SIZE)
            under = beside.move_to(left=bar.centerx - least // 2, top=bar.bottom + (2 if only_one else 6))
            over, others = under.move_to(bottom=bar.y - 4), self.others(slot)
            rooms = (_cut_short(room, others) for room in (beside, under, over) if room.bottom <= FIELD.bottom)
            fitting = (room for room in rooms if room.width >= least)
            self._icon_rooms[slot, feet] = next(fitting, over.move_to(width=least))
        return self._icon_rooms[slot, feet]


def _cut_short(room: pygame.Rect, others: list[pygame.Rect]) -> pygame.Rect:
    """It ends at the first thing in its way, or at the screen's edge."""
    right = min(room.right, FIELD.right - 2, *(others[index].left for index in room.collidelistall(others)))
    return room.move_to(width=max(0, right - room.left))
