"""The change from one screen to the next: a clock's hand sweeps the old picture away."""

import math
from functools import cache

import pygame

from game.shell import colours
from game.shell.canvas import HEIGHT, SIZE, WIDTH, new_canvas

TICKS = 18
_FRINGE = 0.04  # Each dithered band's share of a turn.
_CENTRE = pygame.Vector2(WIDTH // 2, HEIGHT // 2)
_GONE = (255, 0, 255)
_KEPT = (0, 0, 0)


class Wipe:
    """It is only drawn over the new screen, which runs and takes input from its first frame."""

    def __init__(self, old_picture: pygame.Surface) -> None:
        self._age = 0
        self._old = old_picture.copy()
        self._old.set_colorkey(_GONE)
        self._stencil = new_canvas()
        self._stencil.set_colorkey(_KEPT)

    @property
    def over(self) -> bool:
        return self._age >= TICKS

    def tick(self) -> None:
        self._age += 1

    def draw(self, canvas: pygame.Surface) -> None:
        hand = (1 - math.cos(math.pi * (self._age + 1) / (TICKS + 1))) / 2
        pygame.draw.polygon(self._old, _GONE, _wedge(0, hand))
        for band, holes in enumerate((2, 1)):
            start = hand + band * _FRINGE
            area = pygame.draw.polygon(self._stencil, _GONE, _wedge(min(1, start), min(1, start + _FRINGE)))
            self._stencil.blit(_sieve(holes), area, area)
            self._old.blit(self._stencil, area, area)
            self._stencil.fill(_KEPT, area)
        canvas.blit(self._old)
        for colour, width in ((colours.INK, 5), (colours.BRASS, 3), (colours.YELLOW, 1)):
            pygame.draw.line(canvas, colour, _CENTRE, _rim(hand), width)
        for colour, radius in ((colours.INK, 7), (colours.BRASS, 6), (colours.GOLD, 4), (colours.INK, 2)):
            pygame.draw.circle(canvas, colour, _CENTRE, radius)


def _rim(turn: float) -> pygame.Vector2:
    return _CENTRE + pygame.Vector2(0, -WIDTH).rotate(360 * turn)


def _wedge(start: float, end: float) -> list[pygame.Vector2]:
    return [_CENTRE, *(_rim(start + (end - start) * step / 6) for step in range(7))]


@cache
def _sieve(holes: int) -> pygame.Surface:
    """A cover for the canvas that lets through one or two pixels of each square of four."""
    even, odd = b"\1\0", b"\0\1" if holes == 2 else b"\0\0"
    sieve = pygame.image.frombytes((even * (WIDTH // 2) + odd * (WIDTH // 2)) * (HEIGHT // 2), SIZE, "P")
    sieve.set_palette([_KEPT, _GONE])
    sieve.set_colorkey(1)
    return sieve
