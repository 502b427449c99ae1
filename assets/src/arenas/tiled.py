"""Write a baked scene as a Tiled map, with its tilesets and their pictures."""

import shutil
from collections.abc import Mapping, Sequence
from itertools import count
from os.path import relpath
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import numpy as np
from PIL import Image

from assets.src.arenas.fields import HEIGHT, WIDTH, Grid
from assets.src.arenas.scene import FLICKER_FRAMES, FLICKER_MILLISECONDS, Bakery, Scene

TILE, SHEET_COLUMNS = 20, 16
COLUMNS, ROWS = WIDTH // TILE, HEIGHT // TILE
VERSION = {"version": "1.8", "tiledversion": "1.8.2"}
Formations = Mapping[str, Sequence[tuple[int, int]]]


def _add(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


def _add_properties(owner: Element, **values: tuple[str, object]) -> None:
    properties = _add(owner, "properties")
    for name, (kind, value) in sorted(values.items()):
        _add(properties, "property", name=name, **({} if kind == "string" else {"type": kind}), value=value)


def _add_animation(tile: Element, frames: Sequence[int], milliseconds: int) -> None:
    animation = _add(tile, "animation")
    for frame in frames:
        _add(animation, "frame", tileid=frame, duration=milliseconds)


def _opaque(colour: str) -> tuple[str, str]:
    return "color", f"#ff{colour[1:]}"


def _save(root: Element, path: Path) -> None:
    indent(root, " ")
    text = tostring(root, "unicode").replace(" />", "/>")
    path.write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n', encoding="utf-8", newline="\n")


def _tileset(name: str, width: int, height: int, tiles: int, columns: int) -> Element:
    measures = {"tilewidth": width, "tileheight": height, "tilecount": tiles, "columns": columns}
    return Element("tileset", {**VERSION, "name": name, **{key: str(value) for key, value in measures.items()}})


def _cut(pixels: Grid) -> list[bytes]:
    """A screen as tiles, row by row."""
    tiles = pixels.reshape(ROWS, TILE, COLUMNS, TILE, 4).swapaxes(1, 2)
    return [tile.tobytes() for row in tiles for tile in row]


class MapWriter:
    def __init__(self, scene: Scene, path: Path, art: Path) -> None:
        self.scene, self.path, self.art = scene, path, art
        self.layers = Element("layers")
        self.tiles: list[bytes] = []
        self.animations: dict[int, list[int]] = {}
        self.object_ids = count(1)

    def write(self, formations: Formations, back_rows: Formations | None = None) -> None:
        shutil.rmtree(self.art, ignore_errors=True)
        (self.art / "movers").mkdir(parents=True)
        self.path.parent.mkdir(parents=True, exist_ok=True)
        bakery = Bakery(self.scene)
        first_tile = 1 + sum(mover.frames for mover in self.scene.movers)
        self._add_picture(self._layer("imagelayer", "backdrop"), bakery.backdrop, "backdrop.png", self.path.parent)
        self._add_tile_layer("props", [bakery.props], first_tile)
        self._add_movers(bakery)
        self._add_tile_layer("flicker", bakery.loop(self.scene.flicker, FLICKER_FRAMES), first_tile)
        self._add_lights()
        for name, slots in formations.items():
            layer = self._layer("objectgroup", name)
            for x, y in slots:
                self._add_point(layer, "slot", x, y)
            for x, y in (back_rows or {}).get(name, ()):
                self._add_point(layer, "slot", x, y, row=("string", "back"))
        self._write_tiles()
        self._write_map(first_tile)

    def _layer(self, tag: str, name: str, **attributes: object) -> Element:
        return _add(self.layers, tag, id=len(self.layers) + 1, name=name, **attributes)

    def _add_picture(self, owner: Element, pixels: Grid, name: str, seen_from: Path) -> None:
        Image.fromarray(pixels).save(self.art / name, optimize=True)
        source = Path(relpath(self.art / name, seen_from)).as_posix()
        _add(owner, "image", source=source, width=pixels.shape[1], height=pixels.shape[0])

    def _add_point(self, layer: Element, kind: str, x: float, y: float, **properties: tuple[str, object]) -> None:
        point = _add(layer, "object", id=next(self.object_ids), type=kind, x=round(x), y=round(y))
        if properties:
            _add_properties(point, **properties)
        _add(point, "point")

    def _add_tile_layer(self, name: str, frames: Sequence[Grid], first_tile: int) -> None:
        cells = []
        for moments in zip(*map(_cut, frames), strict=True):
            if not any(map(any, moments)):
                cells.append(0)
                continue
            start = len(self.tiles)
            distinct = list(dict.fromkeys(moments))
            self.tiles += distinct
            if len(distinct) > 1:
                self.animations[start] = [start + distinct.index(moment) for moment in moments]
            cells.append(first_tile + start)
        rows = (",".join(map(str, cells[start : start + COLUMNS])) for start in range(0, len(cells), COLUMNS))
        data = _add(self._layer("layer", name, width=COLUMNS, height=ROWS), "data", encoding="csv")
        data.text = "\n" + ",\n".join(rows) + "\n"

    def _add_movers(self, bakery: Bakery) -> None:
        layer = self._layer("objectgroup", "movers", draworder="index")
        tiles, sizes = Element("tiles"), []
        for mover in self.scene.movers:
            frames, start = bakery.loop(mover.draw, mover.frames), len(tiles)
            rows, columns = np.nonzero(np.any([frame[..., 3] for frame in frames], 0))
            top, bottom, left, right = rows.min(), rows.max() + 1, columns.min(), columns.max() + 1
            for index, frame in enumerate(frames):
                tile = _add(tiles, "tile", id=start + index)
                self._add_picture(tile, frame[top:bottom, left:right], f"movers/{mover.name}_{index:02}.png", self.art)
            _add_animation(tiles[start], range(start, len(tiles)), mover.milliseconds)
            place = {"x": left, "y": bottom, "width": right - left, "height": bottom - top}
            _add(layer, "object", id=next(self.object_ids), name=mover.name, gid=1 + start, **place)
            sizes.append((right - left, bottom - top))
        width, height = np.max(sizes, 0)
        tileset = _tileset(f"{self.scene.name} movers", width, height, len(tiles), 0)
        _add(tileset, "grid", orientation="orthogonal", width=1, height=1)
        tileset.extend(tiles)
        _save(tileset, self.art / "movers.tsx")

    def _add_lights(self) -> None:
        layer = self._layer("objectgroup", "lights")
        for flame in self.scene.flames:
            if flame.reach:
                glow = {"color": _opaque(flame.colour), "radius": ("int", round(flame.reach / 6))}
                self._add_point(layer, "light", flame.x, flame.y - flame.height / 2, flicker=("bool", "true"), **glow)

    def _write_tiles(self) -> None:
        rows = -(-len(self.tiles) // SHEET_COLUMNS)
        pixels = np.frombuffer(b"".join(self.tiles).ljust(rows * SHEET_COLUMNS * TILE**2 * 4, b"\0"), np.uint8)
        sheet = pixels.reshape(rows, SHEET_COLUMNS, TILE, TILE, 4).swapaxes(1, 2).reshape(rows * TILE, -1, 4)
        tileset = _tileset(self.scene.name, TILE, TILE, rows * SHEET_COLUMNS, SHEET_COLUMNS)
        self._add_picture(tileset, sheet, "tiles.png", self.art)
        for tile, frames in self.animations.items():
            _add_animation(_add(tileset, "tile", id=tile), frames, FLICKER_MILLISECONDS)
        _save(tileset, self.art / "tiles.tsx")

    def _write_map(self, first_tile: int) -> None:
        root = Element("map", VERSION, orientation="orthogonal", renderorder="right-down")
        measures = {"width": COLUMNS, "height": ROWS, "tilewidth": TILE, "tileheight": TILE, "infinite": 0}
        measures |= {"nextlayerid": len(self.layers) + 1, "nextobjectid": next(self.object_ids)}
        root.attrib.update({name: str(value) for name, value in measures.items()})
        _add_properties(root, motes=("string", self.scene.motes), mote_color=_opaque(self.scene.mote_colour))
        for first, name in ((1, "movers.tsx"), (first_tile, "tiles.tsx")):
            _add(root, "tileset", firstgid=first, source=Path(relpath(self.art / name, self.path.parent)).as_posix())
        root.extend(self.layers)
        _save(root, self.path)
