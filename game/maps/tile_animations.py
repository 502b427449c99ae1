"""A tile's frames as surfaces, flipped, sized and tinted once and for all.

Their alpha is premultiplied, since pygame's ordinary blend gives wrong colours where both pixels are translucent.
"""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import accumulate

import pygame

from game.files.images import open_image
from game.maps import limits
from game.maps.model import WHITE, Colour, Flips, Frame, Image, Tile
from game.maps.run_length import run_length_encoded
from game.rules.spec.ticks import TICKS_A_SECOND

_STRIP = 64
_MOST_COPIED = 4_000_000  # Pixels of plain tiles.


@dataclass(frozen=True)
class Animation:
    frames: tuple[pygame.Surface, ...]
    ends: tuple[int, ...]  # When each frame is over, in milliseconds.
    corner: tuple[int, int] = (0, 0)  # Where the frames lie in their tile. They are cut down to what shows.
    blend: int = pygame.BLEND_PREMULTIPLIED

    @property
    def moves(self) -> bool:
        return len(self.frames) > 1

    def inked(self, tile: pygame.Rect) -> pygame.Rect:
        """The part of a placed tile that the frames cover."""
        return self.frames[0].get_rect(topleft=tile.topleft).move(self.corner)

    def frame_at(self, tick: int) -> pygame.Surface:
        if len(self.frames) == 1:
            return self.frames[0]
        return self.frames[bisect_right(self.ends, tick * 1000 // TICKS_A_SECOND % self.ends[-1])]


class AnimationCache:
    """Makes the animations of one map, sharing pixels wherever it can."""

    def __init__(self) -> None:
        self._images: dict[Image, pygame.Surface] = {}
        self._animations: dict[tuple[tuple[Frame, ...], Flips, tuple[int, int], Colour], Animation] = {}
        self._strips: dict[Image, list[tuple[Animation, pygame.Rect]]] = {}
        self._copied_pixels = 0
        self._room_for_copies = _MOST_COPIED

    def animation(self, tile: Tile, size: tuple[int, int], tint: Colour) -> Animation:
        cells = tuple(frame._replace(milliseconds=0) for frame in tile.frames)
        key = (cells, tile.flips, size, tint)
        if key not in self._animations:
            surfaces = {cell: self._surface(cell, tile.flips, size, tint, len(cells) > 1) for cell in set(cells)}
            frames = tuple(surfaces[cell] for cell in cells)
            self._animations[key] = _moving(frames) if len(frames) > 1 else self._still(frames[0])
        return replace(self._animations[key], ends=tuple(accumulate(frame.milliseconds for frame in tile.frames)))

    def strips(self, image: Image) -> list[tuple[Animation, pygame.Rect]]:
        """An image in pieces, with their places in it. A floor's light is too large to be worth holding whole."""
        if image not in self._strips:
            self._strips[image] = [(Animation((strip,), (0,)), place) for strip, place in _strips(image)]
        return self._strips[image]

    def forget_sheets(self) -> None:
        """Tiles are copied out of their sheets, so these can go to make room."""
        self._images.clear()

    def _still(self, surface: pygame.Surface) -> Animation:
        inked = surface.get_bounding_rect()
        # Tiles may overlap in their sheet, so there is no end to what their copies could take.
        if surface.size == surface.get_abs_parent().size or self._room_for_copies < inked.width * inked.height:
            return Animation((surface,), ())
        self._room_for_copies -= inked.width * inked.height
        return Animation((surface.subsurface(inked).copy(),), (), inked.topleft)

    def _surface(self, frame: Frame, flips: Flips, size: tuple[int, int], tint: Colour, moves: bool) -> pygame.Surface:
        if frame.image not in self._images:
            self._images[frame.image] = _decode(frame.image)
        surface = self._images[frame.image].subsurface(frame.area)
        if not any(flips) and size == surface.size and tint == WHITE and not moves:
            return surface
        self._copied_pixels += size[0] * size[1]
        if self._copied_pixels > limits.IMAGE_PIXELS:
            raise ValueError(
                f"its animated, flipped, resized and tinted tiles have more than {limits.IMAGE_PIXELS:,} pixels"
            )
        if flips.diagonal:
            surface = pygame.transform.flip(pygame.transform.rotate(surface, 90), False, True)
        surface = pygame.transform.scale(pygame.transform.flip(surface, flips.horizontal, flips.vertical), size)
        surface.fill(pygame.Color(tint).premul_alpha(), special_flags=pygame.BLEND_RGBA_MULT)
        return surface


def _moving(frames: tuple[pygame.Surface, ...]) -> Animation:
    """Moving tiles are kept, and drawn on every frame, so they lose their empty border."""
    boxes = [box for frame in set(frames) if (box := frame.get_bounding_rect())]
    inked = boxes[0].unionall(boxes) if boxes else pygame.Rect()
    cut = {frame: frame.subsurface(inked) for frame in set(frames)}
    translucent = any(map(_is_translucent, cut.values()))  # Encoded frames can have only the ordinary blend.
    kept = {frame: part.copy() if translucent else run_length_encoded(part) for frame, part in cut.items()}
    blend = pygame.BLEND_PREMULTIPLIED if translucent else 0
    return Animation(tuple(kept[frame] for frame in frames), (), inked.topleft, blend)


def _is_translucent(image: pygame.Surface) -> bool:
    return pygame.mask.from_surface(image, 0).count() != pygame.mask.from_surface(image, 254).count()


def _decode(image: Image) -> pygame.Surface:
    surface = pygame.Surface((image.width, image.height), pygame.SRCALPHA, 32)
    for strip, place in _strips(image):
        surface.blit(strip, place, special_flags=pygame.BLEND_RGBA_MAX)
    return surface


def _strips(image: Image) -> Iterator[tuple[pygame.Surface, pygame.Rect]]:
    """The parts of an image that are not transparent, a strip at a time, since each conversion is a copy.

    They come through Pillow, because pygame can convert to the screen's pixel format only once a window is open.
    """
    with open_image(image.path) as file:
        for top in range(0, file.height, _STRIP):
            strip = file.crop((0, top, file.width, min(top + _STRIP, file.height)))
            if strip.mode.startswith("I"):  # 16-bit grey, which `convert` would clip rather than scale.
                strip = strip.convert("I").point(lambda grey: grey / 256).convert("L")
            strip = strip.convert("RGBA")
            pixels = pygame.image.frombuffer(strip.tobytes("raw", "BGRA"), strip.size, "BGRA").premul_alpha()
            if image.clear_colour:
                with pygame.PixelArray(pixels) as array:
                    array.replace(image.clear_colour, (0, 0, 0, 0))
            if inked := pixels.get_bounding_rect():
                yield pixels.subsurface(inked).copy(), inked.move(0, top)
