"""Cutting tiles from their images by Tiled's own ids, which pytmx miscounts with margins and collections."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from xml.etree.ElementTree import Element

from game.maps import limits, xml_values
from game.maps.model import Flips, Frame, Point, Tile
from game.maps.source_files import SourceFiles, blaming

_ANCHORS: dict[str, Point] = {
    "topleft": (0, 0), "top": (0.5, 0), "topright": (1, 0),
    "left": (0, 0.5), "center": (0.5, 0.5), "right": (1, 0.5),
    "bottomleft": (0, 1), "bottom": (0.5, 1), "bottomright": (1, 1),
}  # fmt: skip


class Tileset:
    """A sheet of equal tiles, or a collection of images."""

    def __init__(self, node: Element, path: Path, sources: SourceFiles) -> None:
        self._node, self._path, self._sources = node, path, sources
        self._name = node.get("name", "")
        self._tiles: dict[int, Tile] = {}
        with blaming(path):
            if node.get("tilerendersize", "tile") != "tile":
                raise ValueError(f'in the properties of tileset "{self._name}", set Tile Render Size to "Tile Size"')
            if node.get("fillmode", "stretch") != "stretch":
                raise ValueError(f'in the properties of tileset "{self._name}", set Fill Mode to "Stretch"')
            self._sheet = sources.image(node, path)
            self._described = {xml_values.whole(tile, "id"): tile for tile in node.findall("tile")}
            self._anchor = _ANCHORS.get(node.get("objectalignment", ""), _ANCHORS["bottomleft"])
            shift = node.find("tileoffset")
            self._offset = (0, 0) if shift is None else (xml_values.number(shift, "x"), xml_values.number(shift, "y"))

    def has(self, index: int) -> bool:
        with blaming(self._path):
            return self._find(index) is not None

    def tile(self, index: int) -> Tile:
        if index not in self._tiles:
            with blaming(self._path):
                self._tiles[index] = self._read(index)
        return self._tiles[index]

    def _read(self, index: int) -> Tile:
        still = self._cut(index)
        node = self._described.get(index, Element("tile"))
        frames = tuple(
            self._cut(xml_values.whole(frame, "tileid"))._replace(milliseconds=xml_values.whole(frame, "duration"))
            for frame in node.findall("animation/frame")
        )
        if len(frames) > 1 and not all(frame.milliseconds for frame in frames):
            raise ValueError(
                f'tile {index} of "{self._name}" has a frame of 0 ms. Give it a duration in the Tile Animation Editor'
            )
        return Tile(
            size=still.area[2:],
            frames=frames or (still,),
            offset=self._offset,
            anchor=self._anchor,
            type=node.get("type") or node.get("class", ""),
            properties=xml_values.properties(node),
        )

    def _cut(self, index: int) -> Frame:
        if (frame := self._find(index)) is None:
            raise ValueError(f'an animation uses tile {index}, but the tileset "{self._name}" has no such tile')
        return frame

    def _find(self, index: int) -> Frame | None:
        if sheet := self._sheet:
            width, height = (xml_values.whole(self._node, key, low=1) for key in ("tilewidth", "tileheight"))
            margin, spacing = (xml_values.whole(self._node, key) for key in ("margin", "spacing"))
            columns = (sheet.width - margin + spacing) // (width + spacing)
            rows = (sheet.height - margin + spacing) // (height + spacing)
            if columns > 0 and index < columns * rows:
                row, column = divmod(index, columns)
                left, top = margin + column * (width + spacing), margin + row * (height + spacing)
                return Frame(sheet, (left, top, width, height))
        elif (node := self._described.get(index)) is not None and (image := self._sources.image(node, self._path)):
            left, top = (
                xml_values.whole(node, "x", high=image.width - 1),
                xml_values.whole(node, "y", high=image.height - 1),
            )
            width = xml_values.whole(node, "width", 1, image.width - left, default=image.width - left)
            height = xml_values.whole(node, "height", 1, image.height - top, default=image.height - top)
            return Frame(image, (left, top, width, height))
        return None


@dataclass
class Tilesets:
    """The tilesets of a map or a template, by the global id of their first tile."""

    sources: SourceFiles
    by_first_id: dict[int, Tileset] = field(default_factory=dict)

    def add_from(self, root: Element, path: Path) -> None:
        for node in root.findall("tileset"):
            if len(self.by_first_id) == limits.TILESETS:
                raise ValueError(f"a map may use at most {limits.TILESETS} tilesets")
            first_id = xml_values.whole(node, "firstgid", low=1)
            if reference := node.get("source"):
                external = self.sources.follow(path, reference)
                self.by_first_id[first_id] = Tileset(self.sources.xml(external, "tileset"), external, self.sources)
            else:
                self.by_first_id[first_id] = Tileset(node, path, self.sources)

    def has(self, global_id: int) -> bool:
        first_id = self._first_id(global_id)
        return first_id is not None and self.by_first_id[first_id].has(global_id - first_id)

    def tile(self, global_id: int, flips: Flips) -> Tile:
        first_id = self._first_id(global_id)
        if first_id is None or not self.has(global_id):
            raise ValueError(f"an object: {self.no_such_tile(global_id)}")
        return replace(self.by_first_id[first_id].tile(global_id - first_id), flips=flips)

    @staticmethod
    def no_such_tile(number: int) -> str:
        return f"it is {number}, and the map's tilesets have no such tile. Write another number, or erase it in Tiled"

    def _first_id(self, global_id: int) -> int | None:
        return max((each for each in self.by_first_id if each <= global_id), default=None)
