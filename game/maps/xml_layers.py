"""Tiled's tree of layers as a flat list."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from game.maps import limits, xml_values
from game.maps.model import LayerStyle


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
