"""Drawing any view of a map at any tick. The same arguments always give the same pixels."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from pygame import Rect, Surface

from game.maps import limits
from game.maps.chunks import CLEAR, Chunk
from game.maps.model import Colour, ImageLayer, LayerStyle, Map, Point
from game.maps.placements import LayerPlacements, placements_of
from game.maps.source_files import blaming
from game.maps.tile_animations import AnimationCache

CHUNK_SIDE = 256
CHUNKS_KEPT = 128  # 32 MB at most. A map that needs more is baked as it comes into view.
BLACK: Colour = (0, 0, 0, 255)


@dataclass(frozen=True, eq=False)
class _Plane:
    """Neighbouring layers that scroll together, and so can be baked together."""

    layers: list[LayerPlacements]
    parallax: Point
    background: Colour
    corner: Point = (0, 0)  # Its pixel at the screen's top left while the camera is at 0, 0.


class Picture:
    """A map ready to draw, with or without a window. Making one raises BadInput if an image is damaged."""

    def __init__(self, tiled: Map, blank: Colour = BLACK) -> None:
        """`blank` shows where there is no tile, unless the map has a background colour."""
        self.size = tiled.pixel_size
        self._bounds = Rect((0, 0), self.size)
        self._background = (*tiled.background[:3], 255) if tiled.background else blank
        with blaming(tiled.path):
            shown = _shown_layers(tiled)
        self._below = list(_planes(tiled, shown, False, self._background)) or [_Plane([], (1, 1), self._background)]
        self._above = list(_planes(tiled, shown, True, CLEAR))
        del shown  # Or it would keep the layers' images after their baking.
        self._baked: dict[tuple[_Plane, int, int], Chunk] = {}  # The one used longest ago comes first.
        planes = self._below + self._above
        columns, rows = _covering(self._bounds)
        if len(planes) * len(columns) * len(rows) <= CHUNKS_KEPT:
            for plane in planes:
                for row in rows:
                    for column in columns:
                        self._chunk(plane, column, row)
                plane.layers.clear()  # Nothing will be baked again, so the images can go.

    def draw(self, surface: Surface, tick: int, camera: tuple[int, int] = (0, 0)) -> None:
        """Cover `surface` with what lies under the figures. `camera` is the map pixel at its top left corner."""
        view = _view(surface, self._below[0], camera)
        if self._background[3] < 255 or not self._bounds.contains(view):
            surface.fill(self._background)
        self._draw(self._below, surface, tick, camera)

    def draw_above(self, surface: Surface, tick: int, camera: tuple[int, int] = (0, 0)) -> None:
        """Add the layers that have the property `above`."""
        self._draw(self._above, surface, tick, camera)

    def _draw(self, planes: list[_Plane], surface: Surface, tick: int, camera: tuple[int, int]) -> None:
        for plane in planes:
            view = _view(surface, plane, camera)
            columns, rows = _covering(view.clip(self._bounds))
            for row in rows:
                for column in columns:
                    self._chunk(plane, column, row).draw(surface, tick, view.x, view.y)

    def _chunk(self, plane: _Plane, column: int, row: int) -> Chunk:
        chunk = self._baked.pop((plane, column, row), None)
        if chunk is None:
            if len(self._baked) == CHUNKS_KEPT:
                del self._baked[next(iter(self._baked))]
            area = Rect(column * CHUNK_SIDE, row * CHUNK_SIDE, CHUNK_SIDE, CHUNK_SIDE).clip(self._bounds)
            chunk = Chunk(
                area, [placement for layer in plane.layers for placement in layer.within(area)], plane.background
            )
        self._baked[plane, column, row] = chunk
        return chunk


def _shown_layers(tiled: Map) -> list[tuple[LayerStyle, LayerPlacements]]:
    """Image layers are read last, so that a floor's tilesets and its light are never in memory together."""
    animations = AnimationCache()
    tiles = [None if isinstance(each, ImageLayer) else placements_of(each, tiled, animations) for each in tiled.layers]
    animations.forget_sheets()
    shown = []
    for layer, made in zip(tiled.layers, tiles, strict=True):
        if placed := placements_of(layer, tiled, animations) if isinstance(layer, ImageLayer) else made:
            shown.append((layer.style, placed))
    return shown


def _planes(
    tiled: Map, shown: list[tuple[LayerStyle, LayerPlacements]], above: bool, background: Colour
) -> Iterator[_Plane]:
    layers = [(style.parallax, made) for style, made in shown if style.above == above]
    for parallax, run in groupby(layers, key=lambda pair: pair[0]):
        yield _Plane([made for _, made in run], parallax, background, _corner(tiled, parallax))
        background = CLEAR


def _corner(tiled: Map, parallax: Point) -> Point:
    """As in Tiled, layers line up when the middle of the screen is on the origin. With none, on the first screen."""
    if tiled.parallax_origin is None:
        return 0, 0
    (x, y), (width, height) = tiled.parallax_origin, limits.SCREEN
    return (1 - parallax[0]) * (x - width / 2), (1 - parallax[1]) * (y - height / 2)


def _view(surface: Surface, plane: _Plane, camera: tuple[int, int]) -> Rect:
    left = plane.corner[0] + camera[0] * plane.parallax[0]
    top = plane.corner[1] + camera[1] * plane.parallax[1]
    return Rect((round(left), round(top)), surface.size)


def _covering(area: Rect) -> tuple[range, range]:
    """The columns and rows of the chunks that an area touches."""
    if not area:
        return range(0), range(0)
    return (
        range(area.left // CHUNK_SIDE, (area.right - 1) // CHUNK_SIDE + 1),
        range(area.top // CHUNK_SIDE, (area.bottom - 1) // CHUNK_SIDE + 1),
    )
