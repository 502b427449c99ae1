"""Ordered dithering: how hard-edged pixels fade."""

from functools import lru_cache

import pygame

from game.shell.canvas import Point, clear_surface

_BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))
_SIEVE_SIDE = 64


def thin(image: pygame.Surface, share: float, area: pygame.Rect | None = None) -> None:
    """Clear all but `share` (0 to 1) of the pixels of an image, or of an area of it."""
    sieve = _sieve(max(0, min(16, round(share * 16))))
    area = (image.get_rect() if area is None else area).clip(image.get_rect())
    image.set_clip(area)
    corners = [
        (sieve, (x, y))
        for x in range(area.left // 4 * 4, area.right, _SIEVE_SIDE)
        for y in range(area.top // 4 * 4, area.bottom, _SIEVE_SIDE)
    ]
    image.fblits(corners, pygame.BLEND_RGBA_MIN)
    image.set_clip(None)


@lru_cache(maxsize=18)
def halo(size: Point, colour: tuple[int, int, int]) -> pygame.Surface:
    """A soft oval on black, in dithered bands, to be added to the picture."""
    image = pygame.Surface(size, depth=32)
    bands = 6
    for band in range(bands):
        oval = clear_surface(size)
        strength = (band // 2 + 1) / (bands // 2)
        box = oval.get_rect().scale_by(1 - band / (bands + 1))
        pygame.draw.ellipse(oval, [round(channel * strength) for channel in colour], box)
        thin(oval, 1 if band % 2 else 0.5)
        image.blit(oval)
    return image


@lru_cache(maxsize=17)
def _sieve(level: int) -> pygame.Surface:
    sieve = clear_surface((_SIEVE_SIDE, _SIEVE_SIDE))
    for y, row in enumerate(_BAYER):
        for x, threshold in enumerate(row):
            if threshold < level:
                sieve.set_at((x, y), (255, 255, 255, 255))
    cell = sieve.subsurface(0, 0, 4, 4).copy()
    sieve.fblits([(cell, (x, y)) for x in range(0, _SIEVE_SIDE, 4) for y in range(0, _SIEVE_SIDE, 4)])
    return sieve
