"""Reading a Tiled map: tidy its XML, let pytmx parse that, and keep the result as plain data."""

import math
import os
from collections import Counter
from itertools import chain
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from game.files.pack_files import PackFiles
from game.maps import limits, xml_values
from game.maps.model import Flips, ImageLayer, Layer, LayerStyle, Map, ObjectLayer, Tile, TileLayer
from game.maps.objects import ResolvedObject, TemplateResolver
from game.maps.source_files import SourceFiles, blaming
from game.maps.tile_data import as_csv
from game.maps.tilesets import Tilesets
from game.maps.xml_layers import flatten

_RENDER_ORDERS = ("right-down", "right-up", "left-down", "left-up")


def load_map(path: Path, pack_files: PackFiles) -> Map:
    """The map in a .tmx file, or BadInput. It needs no display, and reads only the headers of images."""
    with blaming(path):
        loaded = _Reader(path, SourceFiles(pack_files)).read()
        _check_overdraw(loaded)
    return loaded


class _Reader:
    def __init__(self, path: Path, sources: SourceFiles) -> None:
        self.path, self.sources = path, sources
        self.root = sources.xml(path, "map")
        self.width, self.height = _size(self.root)
        self.tilesets = Tilesets(sources)
        self.tiles: dict[int, Tile] = {}
        self.frames = 0

    def read(self) -> Map:
        root = self.root
        tile_width, tile_height = (
            xml_values.whole(root, key, limits.SMALLEST_TILE, limits.IMAGE_SIDE) for key in ("tilewidth", "tileheight")
        )
        order = root.get("renderorder", _RENDER_ORDERS[0])
        if order not in _RENDER_ORDERS:
            raise ValueError(f"Tile Render Order must be one of {', '.join(_RENDER_ORDERS)}")
        self.tilesets.add_from(root, self.path)
        layers = self._layers()
        origin = xml_values.number(root, "parallaxoriginx"), xml_values.number(root, "parallaxoriginy")
        return Map(
            path=self.path,
            width=self.width,
            height=self.height,
            tile_width=tile_width,
            tile_height=tile_height,
            render_order=order,
            background=xml_values.colour(text) if (text := root.get("backgroundcolor")) else None,
            parallax_origin=origin if any(origin) else None,
            properties=xml_values.properties(root),
            tiles=self.tiles,
            layers=layers,
        )

    def _layers(self) -> tuple[Layer, ...]:
        flat = list(flatten(self.root, LayerStyle()))
        nodes = [node for node, _ in flat]
        _check_counts(nodes, self.width * self.height)
        resolver = TemplateResolver(self.path, self.tilesets)
        resolved = [[resolver.resolve(each) for each in node.findall("object")] for node in nodes]
        parsed = _parse(self._tidy_tree(nodes, resolved))
        # pytmx renumbers tiles as it meets them, with a number for each way of flipping one.
        placed = {
            key: (global_id, Flips(*map(bool, flips)))
            for global_id, uses in parsed.gidmap.items()
            for key, flips in uses
        }
        layers: list[Layer] = []
        for index, (node, style) in enumerate(flat):
            name, properties = node.get("name", ""), xml_values.properties(node)
            if node.tag == "imagelayer":
                repeat = node.get("repeatx") == "1", node.get("repeaty") == "1"
                layers.append(ImageLayer(name, style, properties, self.sources.image(node, self.path), repeat))
            elif node.tag == "layer":
                rows = parsed.get_layer_by_name(str(index)).data
                for key in sorted(set(chain.from_iterable(rows)) - {0}):
                    self.tiles[key] = self._tile(self.tilesets, *placed[key])
                layers.append(TileLayer(name, style, properties, rows))
            else:
                objects = []
                for each, shape in zip(resolved[index], parsed.get_layer_by_name(str(index)), strict=True):
                    tile = self._tile(each.tilesets, *placed[shape.gid]) if shape.gid else None
                    objects.append(each.finish(shape, tile, name, style))
                layers.append(ObjectLayer(name, style, properties, tuple(objects), node.get("draworder") != "index"))
        return tuple(layers)

    def _tidy_tree(self, nodes: list[Element], resolved: list[list[ResolvedObject]]) -> Element:
        """The map with only what pytmx reads rightly. Layers are named by their place, to find them again."""
        size = {"width": str(self.width), "height": str(self.height)}
        tree = Element("map", size)
        for index, node in enumerate(nodes):
            if node.tag == "layer":
                data = SubElement(SubElement(tree, "layer", size, name=str(index)), "data", encoding="csv")
                data.text = as_csv(node, self.width, self.height, self.tilesets)
            elif node.tag == "objectgroup":
                SubElement(tree, "objectgroup", name=str(index)).extend([each.for_pytmx() for each in resolved[index]])
        return tree

    def _tile(self, tilesets: Tilesets, global_id: int, flips: Flips) -> Tile:
        tile = tilesets.tile(global_id, flips)
        self.frames += len(tile.frames)
        if self.frames > limits.FRAMES:
            raise ValueError(f"a map may use at most {limits.FRAMES:,} different tiles and frames")
        return tile


def _parse(tree: Element) -> Any:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # pytmx imports pygame, which would print a banner.
    import pytmx

    return pytmx.TiledMap(invert_y=False).parse_xml(tree)


def _size(root: Element) -> tuple[int, int]:
    if (orientation := root.get("orientation", "orthogonal")) != "orthogonal":
        raise ValueError(
            f'{orientation} maps are not supported. In Map > Map Properties, set Orientation to "Orthogonal"'
        )
    if root.get("infinite", "0") != "0":
        raise ValueError("infinite maps are not supported. In Map > Map Properties, turn Infinite off")
    width, height = xml_values.whole(root, "width", low=1), xml_values.whole(root, "height", low=1)
    if max(width, height) > (most := limits.SIDE_IN_TILES):
        raise ValueError(f"the map is {width}×{height} tiles, and the limit is {most}×{most}. Use Map > Resize Map")
    return width, height


def _check_counts(layers: list[Element], cells: int) -> None:
    if len(layers) > limits.LAYERS:
        raise ValueError(f"a map may have at most {limits.LAYERS} layers")
    if cells * sum(layer.tag == "layer" for layer in layers) > limits.CELLS:
        raise ValueError(f"a map of this size may have at most {limits.CELLS // cells} tile layers")
    if sum(len(layer.findall("object")) for layer in layers) > limits.OBJECTS:
        raise ValueError(f"a map may have at most {limits.OBJECTS:,} objects")


def _check_overdraw(loaded: Map) -> None:
    """A small file can pile up large tiles until drawing one view takes minutes."""
    painted = sum(each.width * each.height for each in loaded.objects if each.tile)
    uses = Counter(key for layer in loaded.layers if isinstance(layer, TileLayer) for row in layer.rows for key in row)
    painted += sum(uses[key] * tile.size[0] * tile.size[1] for key, tile in loaded.tiles.items())
    width, height = loaded.pixel_size
    if painted > limits.OVERDRAW * max(width * height, math.prod(limits.SCREEN)):
        raise ValueError(f"its tiles cover the map more than {limits.OVERDRAW} times over. Use fewer large tiles")
