"""Collect a map's tiles, each once, and write them as Tiled tilesets."""

from collections.abc import Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

from PIL import Image

from assets.src.floors.grids import TILE
from assets.src.floors.props import Canvas

SHEET_WIDTH = 1024
Property = bool | int | float | str


class Tileset:
    def __init__(self, name: str, canvas: Canvas, first_id: int) -> None:
        self.name, self.canvas, self.first_id = name, canvas, first_id
        self.pictures: list[Image.Image] = []
        self._ids: dict[tuple[tuple[bytes, ...], bool], int] = {}
        self._described: list[Element] = []

    def add(self, frames: Sequence[Image.Image], solid: bool = False, milliseconds: int = 120) -> int:
        """The global id of the tile with these frames: 0 if it is empty and does not block."""
        if not solid and not any(frame.getbbox() for frame in frames):
            return 0
        pixels = tuple(frame.tobytes() for frame in frames)
        if len(set(pixels)) == 1:
            frames, pixels = frames[:1], pixels[:1]
        if (pixels, solid) not in self._ids:
            index = self._ids[pixels, solid] = len(self.pictures)
            self.pictures += frames
            tile = Element("tile", id=str(index))
            add_properties(tile, {"solid": True} if solid else {})
            if len(frames) > 1:
                animation = SubElement(tile, "animation")
                for step in range(len(frames)):
                    SubElement(animation, "frame", tileid=str(index + step), duration=str(milliseconds))
            if len(tile):
                self._described.append(tile)
        return self.first_id + self._ids[pixels, solid]

    def write(self, folder: Path) -> None:
        _, width, height, below = self.canvas
        columns = min(SHEET_WIDTH // width, len(self.pictures))
        rows = -(-len(self.pictures) // columns)
        sheet = Image.new("RGBA", (columns * width, rows * height))
        for index, picture in enumerate(self.pictures):
            sheet.paste(picture, (index % columns * width, index // columns * height))
        sheet.save(folder / f"{self.name}.png")
        root = element(
            "tileset",
            version="1.8",
            name=self.name,
            tilewidth=width,
            tileheight=height,
            tilecount=rows * columns,
            columns=columns,
        )
        if below:
            root.append(element("tileoffset", x=(TILE - width) // 2, y=below))
        root.append(element("image", source=f"{self.name}.png", width=sheet.width, height=sheet.height))
        root.extend(self._described)
        write_xml(root, folder / f"{self.name}.tsx")


def element(tag: str, **attributes: object) -> Element:
    return Element(tag, {key: str(value) for key, value in attributes.items()})


def add_properties(owner: Element, properties: dict[str, Property]) -> None:
    if not properties:
        return
    holder = SubElement(owner, "properties")
    for name, value in sorted(properties.items()):
        kind = {"color": "color", "route": "object"}.get(name, type(value).__name__)
        typed = {} if kind == "str" else {"type": kind}
        holder.append(element("property", name=name, **typed, value=str(value).lower() if kind == "bool" else value))


def write_xml(root: Element, path: Path) -> None:
    indent(root, " ")
    ElementTree(root).write(path, "UTF-8", xml_declaration=True)
