"""Lamps and flames, placed as objects of type `light`."""

from dataclasses import dataclass

from game.maps import xml_values
from game.maps.model import Map, Properties
from game.maps.source_files import blaming

LARGEST_RADIUS = 512


@dataclass(frozen=True)
class Light:
    x: int
    y: int
    color: tuple[int, int, int]
    radius: int
    flicker: float  # From 0, steady, to 1.


def lights_of(tiled: Map) -> list[Light]:
    with blaming(tiled.path):
        return [
            Light(
                x=round(each.x + each.width / 2),
                y=round(each.y + each.height / 2),
                color=colour_property(each.properties, "color", "#ffb060", str(each)),
                radius=round(_number_property(each.properties, "radius", 48, LARGEST_RADIUS, str(each))),
                flicker=_number_property(each.properties, "flicker", 0, 1, str(each)),
            )
            for each in tiled.objects
            if each.type == "light"
        ]


def _number_property(properties: Properties, key: str, default: float, most: float, owner: str) -> float:
    value = properties.get(key, default)
    if not isinstance(value, int | float) or not 0 <= value <= most:
        raise ValueError(f'the property "{key}" of {owner} must be an int or a float from 0 to {most}')
    return float(value)


def colour_property(properties: Properties, key: str, default: str, owner: str) -> tuple[int, int, int]:
    try:
        return xml_values.colour(str(properties.get(key) or default))[:3]
    except ValueError as error:
        raise ValueError(f'the property "{key}" of {owner}: {error}') from None
