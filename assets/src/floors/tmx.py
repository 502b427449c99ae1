"""Assemble a floor's layers and objects into a Tiled map."""

from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement

import numpy as np
from PIL import Image

from assets.src.floors.covers import paint_cover
from assets.src.floors.furnishing import Placed, furnish, occupied
from assets.src.floors.grids import TILE, Grid
from assets.src.floors.hand_edits import map_path
from assets.src.floors.lighting import Lighting, lamps
from assets.src.floors.plan import Plan
from assets.src.floors.props import HUGE, LARGE, SMALL, Canvas, Mount
from assets.src.floors.terrain import VOID, Terrain
from assets.src.floors.tilesets import Tileset, add_properties, element, write_xml

CELL = Canvas("terrain", TILE, TILE, 0)
TILES_FROM_MAP = "../../assets/tiles/floors"
IDS_A_TILESET = 4000


class FloorMap:
    def __init__(self, plan: Plan, terrain: Terrain, checkout: Path) -> None:
        self._plan, self._terrain, self._checkout = plan, terrain, checkout
        self._placed = furnish(plan, terrain)
        self._folder = checkout / "assets/tiles/floors"
        self._tilesets = {
            canvas: Tileset(f"{plan.name}_{canvas.name}", canvas, 1 + index * IDS_A_TILESET)
            for index, canvas in enumerate((CELL, SMALL, LARGE, HUGE))
        }
        self._layer_ids, self._object_ids = count(1), count(1)

    def write(self) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        layers = [*self._scenery(), self._things(), self._lights()]
        height, width = self._plan.terrain.shape
        root = element("map", version="1.8", orientation="orthogonal", renderorder="right-down")
        root.attrib |= element("map", width=width, height=height, tilewidth=TILE, tileheight=TILE, infinite=0).attrib
        root.set("backgroundcolor", f"#{bytes(VOID).hex()}")
        root.set("nextlayerid", str(next(self._layer_ids)))
        root.set("nextobjectid", str(next(self._object_ids)))
        for tileset in self._tilesets.values():
            if tileset.pictures:
                tileset.write(self._folder)
                root.append(
                    element("tileset", firstgid=tileset.first_id, source=f"{TILES_FROM_MAP}/{tileset.name}.tsx")
                )
        root.extend(layers)
        path = map_path(self._checkout, self._plan.name)
        path.parent.mkdir(parents=True, exist_ok=True)
        write_xml(root, path)

    def _scenery(self) -> list[Element]:
        terrain = self._terrain
        lighting = Lighting(self._plan, terrain, self._placed)
        light = lighting.below()
        nowhere = np.zeros_like(terrain.wall_cells)
        marker = self._tilesets[CELL].add([Image.new("RGBA", (TILE, TILE), (255, 0, 80, 90))], solid=True)
        blocked = self._tile_layer("under furniture", occupied(self._placed, nowhere.shape) * marker)
        blocked.set("visible", "0")
        above = self._layer("group", "above")
        add_properties(above, {"above": True})
        above.extend(
            [
                self._props("tops", lambda each: each.crown() if each.hides and not each.prop.moves else []),
                self._image("light above", lighting.above(light)),
                self._props("flames above", lambda each: each.prop.flames if each.hides else []),
                *(self._cover(each) for each in self._plan.objects if "way_in" in each),
            ]
        )
        return [
            self._cut("pools", terrain.pools, terrain.pool_cells),
            self._mounted("in pits", Mount.SUNKEN),
            self._cut("ground", [terrain.ground], nowhere),
            self._cut("cover", [terrain.cover], nowhere),
            self._cut("walls", [terrain.walls], terrain.wall_cells),
            self._mounted("on the ground", Mount.LYING, Mount.INLAID),
            self._mounted("furniture", Mount.HUNG, Mount.STANDING),
            blocked,
            self._image("light", light),
            self._props("flames", lambda each: [] if each.hides else each.prop.flames),
            above,
        ]

    def _layer(self, tag: str, name: str) -> Element:
        return element(tag, id=next(self._layer_ids), name=name)

    def _tile_layer(self, name: str, ids: Grid) -> Element:
        layer = self._layer("layer", name)
        layer.attrib |= {"width": str(ids.shape[1]), "height": str(ids.shape[0])}
        rows = ",\n".join(",".join(map(str, row)) for row in ids)
        SubElement(layer, "data", encoding="csv").text = f"\n{rows}\n"
        return layer

    def _cut(self, name: str, frames: Sequence[Grid], solid: Grid) -> Element:
        ids = np.zeros(solid.shape, int)
        for y, x in np.ndindex(solid.shape):
            cell = np.s_[y * TILE : (y + 1) * TILE, x * TILE : (x + 1) * TILE]
            ids[y, x] = self._tilesets[CELL].add(
                [Image.fromarray(frame[cell]) for frame in frames], bool(solid[y, x]), 180
            )
        return self._tile_layer(name, ids)

    def _props(self, name: str, frames_of: Callable[[Placed], list[Image.Image]]) -> Element:
        ids = np.zeros(self._plan.terrain.shape, int)
        for each in self._placed:
            ids[each.y, each.x] = self._tilesets[each.prop.canvas].add(
                frames_of(each), milliseconds=each.prop.milliseconds
            )
        return self._tile_layer(name, ids)

    def _mounted(self, name: str, *mounts: Mount) -> Element:
        return self._props(name, lambda each: each.frames if each.prop.mount in mounts else [])

    def _image(self, name: str, picture: Image.Image) -> Element:
        file = f"{self._plan.name}_{name.replace(' ', '_')}.png"
        picture.save(self._folder / file)
        layer = self._layer("imagelayer", name)
        layer.set("locked", "1")
        layer.append(element("image", source=f"{TILES_FROM_MAP}/{file}", width=picture.width, height=picture.height))
        return layer

    def _cover(self, secret: dict[str, Any]) -> Element:
        layer = self._image("false wall", paint_cover(self._plan, secret))
        layer.attrib |= {"offsetx": str(secret["at"][0] * TILE), "offsety": str(secret["at"][1] * TILE)}
        add_properties(layer, {"secret": secret["scene"]})
        return layer

    def _things(self) -> Element:
        layer = self._layer("objectgroup", "things")
        for entry in self._plan.objects:
            properties: dict[str, Any] = {key: value for key, value in entry.items() if key != "way_in"}
            kind, (x, y), (wide, tall) = properties.pop("type"), properties.pop("at"), properties.pop("size", (1, 1))
            thing = element(
                "object",
                id=next(self._object_ids),
                type=kind,
                x=x * TILE,
                y=y * TILE,
                width=wide * TILE,
                height=tall * TILE,
            )
            layer.append(thing)
            if "route" in properties:
                route = self._route([(x, y), *properties["route"]])
                layer.append(route)
                properties["route"] = int(route.attrib["id"])
            add_properties(thing, properties)
        return layer

    def _route(self, cells: list[tuple[int, int]]) -> Element:
        left, top = cells[0]
        route = element(
            "object", id=next(self._object_ids), type="route", x=left * TILE + TILE // 2, y=top * TILE + TILE // 2
        )
        SubElement(route, "polyline", points=" ".join(f"{(x - left) * TILE},{(y - top) * TILE}" for x, y in cells))
        return route

    def _lights(self) -> Element:
        """Only the flames: their pools of light are baked, and the game adds the flicker."""
        layer = self._layer("objectgroup", "lights")
        for x, y, lamp in lamps(self._plan, self._placed):
            if lamp.flicker:
                light = element("object", id=next(self._object_ids), type="light", x=x, y=y - lamp.height)
                add_properties(
                    light, {"color": f"#ff{lamp.colour}", "radius": lamp.radius // 4, "flicker": lamp.flicker}
                )
                SubElement(light, "point")
                layer.append(light)
        return layer
