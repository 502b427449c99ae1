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


def slide_free(wanted: pygame.Rect, taken: list[pygame.Rect], within: pygame.Rect, reach: range) -> pygame.Rect | None:
    """The nearest free place at the same height, moved across by no more than `reach`.

    That is where it is, or against something's side, so it is far quicker than trying every offset.
    """
    strip = wanted.move_to(left=within.left, width=within.width)
    in_the_way = [taken[index] for index in strip.collidelistall(taken)]
    moves = [0, *(each.right - wanted.left for each in in_the_way), *(each.left - wanted.right for each in in_the_way)]
    for move in sorted(moves, key=abs):
        if move in reach and within.contains(box := wanted.move(move, 0)) and box.collidelist(in_the_way) < 0:
            return box
    return None
