"""A square of the map, baked: one surface for all that is still, and the few stamps to draw again each frame."""

from collections.abc import Iterable

import pygame
from pygame import BLEND_PREMULTIPLIED, Rect, Surface

from game.maps.model import Colour
from game.maps.reels import Reel
from game.maps.stamps import Stamp

CLEAR: Colour = (0, 0, 0, 0)


class Chunk:
    def __init__(self, area: Rect, stamps: list[Stamp], background: Colour) -> None:
        opaque = background[3] == 255
        still = Surface(area.size, 0 if opaque else pygame.SRCALPHA, 32)
        self._blend = 0 if opaque else BLEND_PREMULTIPLIED
        self._live: list[tuple[Reel, Rect, Rect]] = []
        _paint(still, area, stamps, background)
        rects = [reel.inked.move(rect.topleft).clip(area) if reel.moves else rect for reel, rect in stamps]
        for patch in _merged(rect for rect, stamp in zip(rects, stamps, strict=True) if rect and stamp.reel.moves):
            # Where something moves, only what lies under it can be baked: what lies over it must follow it.
            pile = [stamps[index] for index in patch.collidelistall(rects)]
            first_moving = next(index for index, stamp in enumerate(pile) if stamp.reel.moves)
            still.set_clip(patch.move(-area.x, -area.y))
            _paint(still, area, pile[:first_moving], background)
            for reel, rect in pile[first_moving:]:
                self._keep(reel, rect, rect.clip(patch).move(-rect.x, -rect.y))
        still.set_clip(None)
        inked = still.get_rect() if opaque else still.get_bounding_rect()
        self._still, self._place = still.subsurface(inked).copy(), inked.move(area.topleft)

    def _keep(self, reel: Reel, rect: Rect, part: Rect) -> None:
        """Draw `part` of the stamp at `rect` on every frame."""
        if reel.moves:
            part = part.clip(reel.inked)
            self._live.append((reel, part.move(rect.topleft), part))
        elif part := reel.frames[0].subsurface(part).get_bounding_rect().move(part.topleft):
            # A copy, so that a small piece does not keep a whole image layer in memory.
            piece = reel.frames[0].subsurface(part).copy()
            self._live.append((Reel((piece,), reel.ends), part.move(rect.topleft), piece.get_rect()))

    def draw(self, surface: Surface, tick: int, left: int, top: int) -> None:
        """`left` and `top` are the map pixel at the surface's corner."""
        surface.blit(self._still, (self._place.x - left, self._place.y - top), None, self._blend)
        for reel, place, part in self._live:
            surface.blit(reel.frames[reel.index_at(tick)], (place.x - left, place.y - top), part, BLEND_PREMULTIPLIED)


def _paint(surface: Surface, area: Rect, stamps: list[Stamp], background: Colour) -> None:
    surface.fill(background)
    surface.fblits([(reel.frames[0], (rect.x - area.x, rect.y - area.y)) for reel, rect in stamps], BLEND_PREMULTIPLIED)


def _merged(rects: Iterable[Rect]) -> list[Rect]:
    """Rectangles that cover the given ones and do not overlap."""
    patches: list[Rect] = []
    for rect in rects:
        while (index := rect.collidelist(patches)) >= 0:
            rect = rect.union(patches.pop(index))
        patches.append(rect)
    return patches
