"""A map as plain data, with Tiled's groups, templates and tilesets already worked out."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, TypeAlias

Colour: TypeAlias = tuple[int, int, int, int]
Point: TypeAlias = tuple[float, float]
# A colour is its text, a reference to an object is that object's id, and a class is a mapping of its members.
Value: TypeAlias = "bool | int | float | str | list[Value] | Mapping[str, Value]"
Properties: TypeAlias = Mapping[str, Value]

WHITE: Colour = (255, 255, 255, 255)


class Image(NamedTuple):
    path: Path
    width: int
    height: int
    clear_colour: Colour | None


class Frame(NamedTuple):
    image: Image
    area: tuple[int, int, int, int]
    milliseconds: int = 0


class Flips(NamedTuple):
    horizontal: bool = False
    vertical: bool = False
    diagonal: bool = False


@dataclass(frozen=True)
class Tile:
    """A tile as it is placed. A still tile has one frame."""

    size: tuple[int, int]
    frames: tuple[Frame, ...]
    flips: Flips = field(default_factory=Flips)
    offset: Point = (0, 0)
    anchor: Point = (0, 1)  # The point of a tile object that Tiled stores, in parts of its size.
    type: str = ""
    properties: Properties = field(default_factory=dict)

    @property
    def turned_size(self) -> tuple[int, int]:
        return self.size[::-1] if self.flips.diagonal else self.size


@dataclass(frozen=True)
class LayerStyle:
    """How a layer is shown, with the groups around it taken into account."""

    visible: bool = True
    above: bool = False
    offset: Point = (0, 0)
    parallax: Point = (1, 1)
    opacity: float = 1
    tint: Colour = WHITE


@dataclass(frozen=True)
class MapObject:
    """`x`, `y` and `points` are in map pixels, layer offsets included. A tile object's are its top left corner."""

    layer: str
    id: int
    name: str
    type: str
    x: float
    y: float
    width: float
    height: float
    rotation: float
    points: tuple[Point, ...]
    properties: Properties
    visible: bool
    opacity: float
    tile: Tile | None

    def __str__(self) -> str:
        return f'object {self.id} in layer "{self.layer}"'


@dataclass(frozen=True)
class Layer:
    name: str
    style: LayerStyle
    properties: Properties


@dataclass(frozen=True)
class TileLayer(Layer):
    rows: list[list[int]]  # Keys of Map.tiles; 0 is an empty cell.


@dataclass(frozen=True)
class ImageLayer(Layer):
    image: Image | None
    repeat: tuple[bool, bool]


@dataclass(frozen=True)
class ObjectLayer(Layer):
    objects: tuple[MapObject, ...]
    top_down: bool


@dataclass(frozen=True)
class Map:
    path: Path
    width: int
    height: int
    tile_width: int
    tile_height: int
    render_order: str
    background: Colour | None
    parallax_origin: Point | None  # None if the map leaves it at 0, 0.
    properties: Properties
    tiles: Mapping[int, Tile]
    layers: tuple[Layer, ...]

    @property
    def pixel_size(self) -> tuple[int, int]:
        return self.width * self.tile_width, self.height * self.tile_height

    @property
    def objects(self) -> list[MapObject]:
        """Every object, hidden ones too, in the order of the file."""
        return [each for layer in self.layers if isinstance(layer, ObjectLayer) for each in layer.objects]

    def tiles_at(self, x: int, y: int) -> list[Tile]:
        """The tiles of a cell from the bottom up. Hidden layers count; layers above the figures do not."""
        if not (0 <= x < self.width and 0 <= y < self.height):
            return []
        underfoot = (layer for layer in self.layers if isinstance(layer, TileLayer) and not layer.style.above)
        return [self.tiles[key] for layer in underfoot if (key := layer.rows[y][x])]

    def blocked(self, x: int, y: int) -> bool:
        tiles = self.tiles_at(x, y)
        return not tiles or any(tile.properties.get("solid") is True for tile in tiles)
