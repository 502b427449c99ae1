"""Finding a place for something that must not cover its neighbours."""

from collections.abc import Sequence

import pygame

from game.shell.canvas import Point


def nearest_first(across: range, down: range) -> list[Point]:
    """Offsets in order of preference: near before far, and up before sideways or down."""
    offsets = [(x, y) for x in across for y in down]
    return sorted(offsets, key=lambda offset: abs(offset[0]) * 1.1 + (offset[1] * 3 if offset[1] > 0 else -offset[1]))


def find_free_space(
    wanted: pygame.Rect, offsets: Sequence[Point], taken: list[pygame.Rect], within: pygame.Rect
) -> pygame.Rect | None:
    for offset in offsets:
        box = wanted.move(offset).clamp(within)
        if box.collidelist(taken) < 0:
            return box
    return None
