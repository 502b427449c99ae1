"""Objects, completed from their templates and tiles, and placed where Tiled shows them."""

from collections import ChainMap
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from game.maps import limits, xml_values
from game.maps.model import LayerStyle, MapObject, Tile
from game.maps.source_files import blaming
from game.maps.tilesets import Tilesets


@dataclass(frozen=True)
class ResolvedObject:
    """An object's element with its template applied, and the tilesets that its tile id refers to."""

    node: Element
    tilesets: Tilesets

    def for_pytmx(self) -> Element:
        """Only the geometry, checked: pytmx copies any attribute onto its objects, even over their methods."""
        plain = Element("object", gid=str(xml_values.global_id(int(self.node.get("gid", "0")))))
        for key in ("x", "y", "width", "height", "rotation"):
            plain.set(key, str(xml_values.number(self.node, key)))
        for shape in self.node:
            if shape.tag in ("polygon", "polyline"):
                points = shape.get("points", "")
                if any(point.count(",") != 1 for point in points.split()):
                    raise ValueError(f"the points of object {self.node.get('id')} are damaged")
                SubElement(plain, shape.tag, points=points)
        return plain

    def finish(self, parsed: Any, tile: Tile | None, layer: str, style: LayerStyle) -> MapObject:
        """The object as the game sees it, given what pytmx made of `for_pytmx`."""
        node, (right, down) = self.node, style.offset
        x, y, width, height = parsed.x + right, parsed.y + down, parsed.width, parsed.height
        kind, properties = node.get("type") or node.get("class", ""), ChainMap(xml_values.properties(node))
        corners = parsed.apply_transformations() if hasattr(parsed, "points") else ()
        if tile:
            width, height = width or tile.size[0], height or tile.size[1]
            _check_tile_object(f'object {node.get("id")} in layer "{layer}"', width, height, parsed.rotation)
            x, y = x - tile.anchor[0] * width, y - tile.anchor[1] * height
            kind = kind or tile.type
            properties.maps.append(tile.properties)  # type: ignore[arg-type]  # Never written through.
        return MapObject(
            layer=layer,
            id=xml_values.whole(node, "id"),
            name=node.get("name", ""),
            type=kind,
            x=x,
            y=y,
            width=width,
            height=height,
            rotation=parsed.rotation,
            points=tuple((xml_values.within_reach(a + right), xml_values.within_reach(b + down)) for a, b in corners),
            properties=properties,
            visible=node.get("visible") != "0",
            opacity=xml_values.fraction(node, "opacity"),
            tile=tile,
        )


def _check_tile_object(which: str, width: float, height: float, rotation: float) -> None:
    if rotation % 360:
        raise ValueError(f"{which} is a rotated tile, which is not supported. Set its Rotation to 0")
    if not (0 < width <= limits.IMAGE_SIDE and 0 < height <= limits.IMAGE_SIDE):
        raise ValueError(f"{which} must have a Width and Height from 1 to {limits.IMAGE_SIDE}")


class TemplateResolver:
    """Applies templates, which pytmx ignores."""

    def __init__(self, path: Path, tilesets: Tilesets) -> None:
        self._path, self._tilesets = path, tilesets
        self._template_tilesets: dict[Path, Tilesets] = {}

    def resolve(self, node: Element) -> ResolvedObject:
        if not (reference := node.get("template")):
            return ResolvedObject(node, self._tilesets)
        sources = self._tilesets.sources
        path = sources.follow(self._path, reference)
        root = sources.xml(path, "template")
        with blaming(path):
            merged = root.find("object")
            if merged is None:
                raise ValueError("the template has no object")
            if path not in self._template_tilesets:
                self._template_tilesets[path] = Tilesets(sources)
                self._template_tilesets[path].add_from(root, path)
        if "class" in node.attrib:
            merged.attrib.pop("type", None)
        merged.attrib.update(node.attrib)
        own_shape = any(child.tag != "properties" for child in node)
        # Of two properties with one name the later counts, so the object's own go last.
        merged[:] = [*(child for child in merged if child.tag == "properties" or not own_shape), *node]
        return ResolvedObject(merged, self._tilesets if "gid" in node.attrib else self._template_tilesets[path])
