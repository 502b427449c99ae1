"""Tiled's tree of layers as a flat list, and tile data in the one form that is safe to hand to pytmx."""

import base64
import struct
import zlib
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from game.maps import limits, xml_values
from game.maps.model import LayerStyle

_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32


def flatten(parent: Element, outer: LayerStyle) -> Iterator[tuple[Element, LayerStyle]]:
    """Each layer in drawing order. pytmx sorts layers by kind, and forgets what their groups do to them."""
    for node in parent:
        if node.tag == "group":
            yield from flatten(node, _style(node, outer))
        elif node.tag in ("layer", "imagelayer", "objectgroup"):
            yield node, _style(node, outer)


def _style(node: Element, outer: LayerStyle) -> LayerStyle:
    if node.get("mode", "normal") != "normal":
        raise ValueError(f'blend modes are not supported. Set Blend Mode to "Normal" for layer "{node.get("name")}"')
    above = xml_values.properties(node).get("above", outer.above)
    if not isinstance(above, bool):
        raise ValueError(f'the property "above" of layer "{node.get("name")}" must have the type bool')
    tint = xml_values.colour(node.get("tintcolor", "#ffffff"))
    red, green, blue, alpha = (round(mine * theirs / 255) for mine, theirs in zip(tint, outer.tint, strict=True))
    return LayerStyle(
        visible=outer.visible and node.get("visible") != "0",
        above=above,
        offset=(
            outer.offset[0] + xml_values.number(node, "offsetx"),
            outer.offset[1] + xml_values.number(node, "offsety"),
        ),
        parallax=(
            _parallax(outer.parallax[0] * xml_values.number(node, "parallaxx", 1)),
            _parallax(outer.parallax[1] * xml_values.number(node, "parallaxy", 1)),
        ),
        opacity=outer.opacity * xml_values.fraction(node, "opacity"),
        tint=(red, green, blue, alpha),
    )


def _parallax(factor: float) -> float:
    if abs(factor) > limits.PARALLAX:
        raise ValueError(f"a layer's Parallax Factor may be at most {limits.PARALLAX}")
    return factor


def as_csv(layer: Element, cells: int) -> str:
    """pytmx cannot read the XML format, and would unpack compressed data of any size."""
    name, data = layer.get("name"), layer.find("data")
    if data is None:
        raise ValueError(f'layer "{name}" has no tile data')
    encoding, compression = data.get("encoding"), data.get("compression")
    if encoding not in (None, "csv", "base64") or compression not in (None, "", "zlib", "gzip"):
        raise ValueError(
            f'layer "{name}" is stored as {compression or encoding}, which is not supported. '
            'In Map > Map Properties, set Tile Layer Format to "CSV"'
        )
    try:
        ids = _global_ids(data, cells)
    except (ValueError, zlib.error, struct.error) as error:
        raise ValueError(f'the tile data of layer "{name}" is damaged') from error
    if len(ids) != cells or min(ids) < 0:
        raise ValueError(f'layer "{name}" does not hold one tile for each of the map\'s {cells} cells')
    return ",".join(str(xml_values.global_id(each)) for each in ids)


def _global_ids(data: Element, cells: int) -> list[int]:
    if data.get("encoding") is None:
        return [int(tile.get("gid", 0)) for tile in data.findall("tile")]
    if data.get("encoding") == "csv":
        return [int(each) for each in (data.text or "").split(",")]
    packed = base64.b64decode(data.text or "")
    if data.get("compression"):
        packed = zlib.decompressobj(_ZLIB_OR_GZIP).decompress(packed, max_length=4 * (cells + 1))
    return [each for (each,) in struct.iter_unpack("<I", packed)]
