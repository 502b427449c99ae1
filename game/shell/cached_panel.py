"""A panel that is drawn once and then copied, since the battle's menus stand still for most of their frames."""

from collections.abc import Callable

import pygame


class CachedPanel:
    def __init__(self) -> None:
        self._state: object = object()  # Equal to no state, so the first call paints.
        self._picture = pygame.Surface((0, 0))
        self._box = pygame.Rect()

    def draw(
        self, canvas: pygame.Surface, state: object, paint: Callable[[pygame.Surface], pygame.Rect]
    ) -> pygame.Rect:
        """`state` is all that the panel's looks depend on. `paint` must cover the whole of the box that it returns."""
        if state == self._state:
            canvas.blit(self._picture, self._box)
        else:
            self._state, self._box = state, paint(canvas).clip(canvas.get_rect())
            if self._picture.size == self._box.size:
                self._picture.blit(canvas, (0, 0), self._box)
            else:
                self._picture = canvas.subsurface(self._box).copy() if self._box else pygame.Surface((0, 0))
        return self._box
