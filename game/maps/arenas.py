"""A battle's setting: a map with places for the fighters, lights and drifting dust."""

from dataclasses import dataclass

from game.files.errors import BadInput
from game.files.pack_files import PackFiles
from game.maps.lights import Light, colour_property, lights_of
from game.maps.load import load_map
from game.maps.model import Map
from game.maps.source_files import blaming

MOTES = ("dust", "embers", "mist", "snow")


@dataclass(frozen=True)
class Arena:
    name: str
    map: Map
    formations: dict[str, list[tuple[int, int]]]  # For each object layer with slots, where the feet go.
    lights: list[Light]
    motes: str  # One of MOTES, or empty for still air.
    mote_color: tuple[int, int, int]
    back_rows: dict[str, list[tuple[int, int]]]  # The slots marked as the back row, which `formations` leaves out.


def load_arena(pack_files: PackFiles, name: str) -> Arena:
    path = pack_files.find(f"content/arenas/{name}.tmx")
    if path is None:
        known = ", ".join(pack_files.names("content/arenas", ".tmx"))
        raise BadInput(f"There is no arena content/arenas/{name}.tmx. The arenas are: {known}.")
    return arena_of(load_map(path, pack_files))


def arena_of(tiled: Map) -> Arena:
    formations: dict[str, list[tuple[int, int]]] = {}
    back_rows: dict[str, list[tuple[int, int]]] = {}
    with blaming(tiled.path):
        for each in tiled.objects:
            if each.type == "slot":
                row = each.properties.get("row", "front")
                if row not in ("front", "back"):
                    raise ValueError(f'the property "row" of slot {each.id} must be front or back')
                feet = round(each.x + each.width / 2), round(each.y + each.height)
                (back_rows if row == "back" else formations).setdefault(each.layer, []).append(feet)
        for layer, places in back_rows.items():
            if len(places) > len(formations.get(layer, ())):
                raise ValueError(f'the layer "{layer}" needs a slot in front for each one in the back row')
        motes = str(tiled.properties.get("motes", ""))
        if motes and motes not in MOTES:
            raise ValueError(f'the property "motes" of the map must be one of {", ".join(MOTES)}')
        mote_color = colour_property(tiled.properties, "mote_color", "#ffffff", "the map")
    return Arena(tiled.path.stem, tiled, formations, lights_of(tiled), motes, mote_color, back_rows)
