"""What each kind of layer puts in a part of the map, and where."""

import math
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple, Protocol

from pygame import Rect

from game.maps import limits
from game.maps.model import (
    WHITE,
    Colour,
    Frame,
    Image,
    ImageLayer,
    Layer,
    LayerStyle,
    Map,
    ObjectLayer,
    Tile,
    TileLayer,
)
from game.maps.tile_animations import Animation, AnimationCache


class Placement(NamedTuple):
    """A tile or an image, and where on the map it is drawn."""

    animation: Animation
    rect: Rect


class LayerPlacements(Protocol):
    def within(self, area: Rect) -> Iterator[Placement]:
        """The placements that touch an area, in drawing order."""


def placements_of(layer: Layer, tiled: Map, animations: AnimationCache) -> LayerPlacements | None:
    """None for a layer that shows nothing."""
    if not layer.style.visible:
        return None
    if isinstance(layer, TileLayer):
        return _Cells(layer, tiled, animations)
    if isinstance(layer, ImageLayer) and layer.image:
        if any(layer.repeat) or _tint(layer.style) != WHITE:
            return _Backdrop(layer, layer.image, animations)
        offset = _pixel(layer.style.offset[0]), _pixel(layer.style.offset[1])
        return _Scattered(
            [Placement(animation, place.move(offset)) for animation, place in animations.strips(layer.image)]
        )
    if isinstance(layer, ObjectLayer) and any(each.tile for each in layer.objects):
        return _Scattered(list(_tile_objects(layer, animations)))
    return None


def _tint(style: LayerStyle, opacity: float = 1) -> Colour:
    return (*style.tint[:3], round(style.tint[3] * style.opacity * opacity))


def _pixel(position: float) -> int:
    """Halves round up, as in Tiled."""
    return math.floor(position + 0.5)


class _Cells:
    def __init__(self, layer: TileLayer, tiled: Map, animations: AnimationCache) -> None:
        self._rows, self._map = layer.rows, tiled
        self._in_first_cell: dict[int, Placement] = {}
        for key in set(chain.from_iterable(layer.rows)) - {0}:
            tile = tiled.tiles[key]
            rect = Rect((0, 0), tile.turned_size)
            # A tile larger than the grid stands on the bottom left corner of its cell.
            rect.left = _pixel(layer.style.offset[0] + tile.offset[0])
            rect.bottom = _pixel(layer.style.offset[1] + tile.offset[1]) + tiled.tile_height
            self._in_first_cell[key] = Placement(animations.animation(tile, rect.size, _tint(layer.style)), rect)
        rects = [placement.rect for placement in self._in_first_cell.values()] or [Rect()]
        self._reach = rects[0].unionall(rects)

    def within(self, area: Rect) -> Iterator[Placement]:
        tiled, reach = self._map, self._reach
        width, height = tiled.tile_width, tiled.tile_height
        columns = range(
            max((area.left - reach.right) // width, 0), min((area.right - reach.left) // width + 1, tiled.width)
        )
        rows = range(
            max((area.top - reach.bottom) // height, 0), min((area.bottom - reach.top) // height + 1, tiled.height)
        )
        for y in rows[::-1] if tiled.render_order.endswith("up") else rows:
            for x in columns[::-1] if tiled.render_order.startswith("left") else columns:
                if key := self._rows[y][x]:
                    animation, rect = self._in_first_cell[key]
                    if area.colliderect(moved := rect.move(x * width, y * height)):
                        yield Placement(animation, moved)


class _Backdrop:
    def __init__(self, layer: ImageLayer, image: Image, animations: AnimationCache) -> None:
        size = image.width, image.height
        if any(layer.repeat) and image.width * image.height < limits.SMALLEST_TILE**2:
            raise ValueError(
                f'the image of layer "{layer.name}" is too small to repeat. Turn Repeat off, or enlarge it'
            )
        self._animation = animations.animation(Tile(size, (Frame(image, (0, 0, *size)),)), size, _tint(layer.style))
        self._rect = Rect((_pixel(layer.style.offset[0]), _pixel(layer.style.offset[1])), size)
        self._repeat = layer.repeat

    def within(self, area: Rect) -> Iterator[Placement]:
        x, y, width, height = self._rect
        lefts = range(area.left - (area.left - x) % width, area.right, width) if self._repeat[0] else [x]
        tops = range(area.top - (area.top - y) % height, area.bottom, height) if self._repeat[1] else [y]
        rects = (Rect(left, top, width, height) for top in tops for left in lefts)
        return (Placement(self._animation, rect) for rect in rects if area.colliderect(rect))


class _Scattered:
    def __init__(self, placements: list[Placement]) -> None:
        self._placements = placements
        self._rects = [placement.rect for placement in placements]

    def within(self, area: Rect) -> Iterator[Placement]:
        return (self._placements[index] for index in area.collidelistall(self._rects))


def _tile_objects(layer: ObjectLayer, animations: AnimationCache) -> Iterator[Placement]:
    placed = [(each, each.tile) for each in layer.objects if each.tile and each.visible]
    if layer.top_down:
        placed.sort(key=lambda pair: pair[0].y + pair[1].anchor[1] * pair[0].height)
    for each, tile in placed:
        left = each.x + tile.offset[0] * each.width / tile.size[0]
        top = each.y + tile.offset[1] * each.height / tile.size[1]
        if max(abs(left), abs(top)) > limits.DISTANCE:
            raise ValueError(f"{each} is too far from the map")
        rect = Rect(_pixel(left), _pixel(top), _pixel(each.width), _pixel(each.height))
        yield Placement(animations.animation(tile, rect.size, _tint(layer.style, each.opacity)), rect)
