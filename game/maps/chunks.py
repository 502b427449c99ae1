"""A square of the map, baked: one surface for all that is still, and the few placements to draw again each frame."""

from collections.abc import Iterable

import pygame
from pygame import BLEND_PREMULTIPLIED, Rect, Surface

from game.maps.model import Colour
from game.maps.placements import Placement
from game.maps.tile_animations import Animation

CLEAR: Colour = (0, 0, 0, 0)


class Chunk:
    def __init__(self, area: Rect, placements: list[Placement], background: Colour) -> None:
        opaque = background[3] == 255
        still = Surface(area.size, 0 if opaque else pygame.SRCALPHA, 32)
        self._blend = 0 if opaque else BLEND_PREMULTIPLIED
        self._live: list[tuple[Animation, Rect, Rect]] = []
        _paint(still, area, placements, background)
        rects = [animation.inked(rect).clip(area) if animation.moves else rect for animation, rect in placements]
        moving = (rect for rect, placement in zip(rects, placements, strict=True) if rect and placement.animation.moves)
        for patch in _merged(moving):
            # Where something moves, only what lies under it can be baked: what lies over it must follow it.
            pile = [placements[index] for index in patch.collidelistall(rects)]
            first_moving = next(index for index, placement in enumerate(pile) if placement.animation.moves)
            still.set_clip(patch.move(-area.x, -area.y))
            _paint(still, area, pile[:first_moving], background)
            for animation, rect in pile[first_moving:]:
                self._keep(animation, animation.inked(rect), patch)
        still.set_clip(None)
        inked = still.get_rect() if opaque else still.get_bounding_rect()
        self._still, self._place = still.subsurface(inked).copy(), inked.move(area.topleft)

    def _keep(self, animation: Animation, rect: Rect, patch: Rect) -> None:
        """Draw as much of the frames at `rect` as lies in the patch, on every frame."""
        part = rect.clip(patch).move(-rect.x, -rect.y)
        if animation.moves:
            self._live.append((animation, part.move(rect.topleft), part))
        elif part := animation.frames[0].subsurface(part).get_bounding_rect().move(part.topleft):
            # A copy, so that a small piece does not keep a whole image layer in memory.
            piece = animation.frames[0].subsurface(part).copy()
            self._live.append((Animation((piece,), animation.ends), part.move(rect.topleft), piece.get_rect()))

    def draw(self, surface: Surface, tick: int, left: int, top: int) -> None:
        """`left` and `top` are the map pixel at the surface's corner."""
        surface.blit(self._still, (self._place.x - left, self._place.y - top), None, self._blend)
        for animation, place, part in self._live:
            surface.blit(animation.frame_at(tick), (place.x - left, place.y - top), part, animation.blend)


def _paint(surface: Surface, area: Rect, placements: list[Placement], background: Colour) -> None:
    surface.fill(background)
    surface.fblits(
        [(each.frames[0], each.inked(rect).move(-area.x, -area.y)) for each, rect in placements if not each.moves],
        BLEND_PREMULTIPLIED,
    )


def _merged(rects: Iterable[Rect]) -> list[Rect]:
    """Rectangles that cover the given ones and do not overlap."""
    patches: list[Rect] = []
    for rect in rects:
        while (index := rect.collidelist(patches)) >= 0:
            rect = rect.union(patches.pop(index))
        patches.append(rect)
    return patches
