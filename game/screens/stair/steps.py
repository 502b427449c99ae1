"""The flight of stone steps under an act's map."""

from functools import lru_cache

import pygame

from game.shell import colours
from game.shell.canvas import HEIGHT, WIDTH, Point, clear_surface
from game.stage.noise import scatter

_STONE, _TREAD, _EDGE = (74, 56, 72), (140, 100, 92), (214, 164, 120)
_BLOCK = (24, 11)
_LIT_DEPTH = 90  # How far the light reaches down from a tread.


@lru_cache(maxsize=2)
def paint_steps(noses: tuple[Point, ...]) -> pygame.Surface:
    """Each of `noses` is the top left corner of a step, from the lowest up."""
    picture, (width, height) = clear_surface((WIDTH, HEIGHT)), _BLOCK
    grain = [each[0] for each in scatter(5, 97)]
    for (left, top), right in zip(noses, [*(x for x, _ in noses[1:]), WIDTH], strict=True):
        picture.set_clip((left, top, right - left, HEIGHT))
        picture.fill(colours.INK)
        for course in range(top // height, HEIGHT // height + 1):
            y = course * height
            for x in range(-(course % 2) * width // 2, right, width):
                shade = min(0.9, max(0, y - top) / _LIT_DEPTH + grain[(x * 7 + course * 13) % len(grain)] / 4)
                tone = colours.mix(_STONE, colours.INK, shade)
                picture.fill(tone, (x, y, width - 1, height - 1))
                picture.fill(colours.mix(tone, _TREAD, 0.3 * (1 - shade)), (x, y, width - 1, 1))
    picture.set_clip(None)
    for (left, top), right in zip(noses, [*(x for x, _ in noses[1:]), WIDTH], strict=True):
        slab = pygame.Rect(left - 3, top, right - left + 3, 5)
        picture.fill(colours.INK, slab.inflate(2, 3).move(-1, 0).move_to(top=top - 1))
        picture.fill(_TREAD, slab)
        picture.fill(colours.mix(_TREAD, _STONE, 0.6), slab.move_to(top=top + 3, height=2))
        picture.fill(_EDGE, slab.move_to(height=1))
    return picture
