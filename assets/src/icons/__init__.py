"""The 11x11 icons: 9x9 grids of palette letters, each given a dark outline.

A grid file is a series of blocks: a line of names, then their grids side by side.
"""

from collections.abc import Iterator
from pathlib import Path

from PIL import Image, ImageColor

SIZE = 11
OUTLINE = "#0b0916"
PALETTE = {
    "w": "#fffaf0",
    "c": "#d8c6bd",
    "S": "#c3d3e6",
    "s": "#7d8db3",
    "k": "#4a5078",
    "R": "#ff9466",
    "r": "#e0403f",
    "d": "#9a2240",
    "Y": "#fff1ad",
    "y": "#f2b844",
    "O": "#ad6a2c",
    "o": "#ff7a2e",
    "G": "#c6f58a",
    "g": "#62c254",
    "e": "#2b7a4b",
    "T": "#a2f0c8",
    "t": "#3cb3a0",
    "I": "#c4f7ff",
    "i": "#5fd0f0",
    "b": "#3579c8",
    "V": "#d4b6fa",
    "v": "#9a6ee0",
    "u": "#5f3aa0",
    "l": "#b57c4a",
    "L": "#74452f",
}


def read_grids() -> Iterator[list[str]]:
    """Each icon as its name followed by its rows."""
    for path in sorted(Path(__file__).parent.glob("*.txt")):
        for block in path.read_text(encoding="utf-8").split("\n\n"):
            yield from map(list, zip(*(line.split() for line in block.splitlines()), strict=True))


def draw(rows: list[str]) -> Image.Image:
    ink = {(x, y): letter for y, row in enumerate(rows, 1) for x, letter in enumerate(row, 1) if letter != "."}
    icon = Image.new("RGBA", (SIZE, SIZE))
    for x, y in ink:
        for neighbour in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            icon.putpixel(neighbour, ImageColor.getrgb(OUTLINE))
    for place, letter in ink.items():
        icon.putpixel(place, ImageColor.getrgb(PALETTE[letter]))
    return icon


def build(checkout: Path) -> None:
    folder = checkout / "assets" / "icons"
    folder.mkdir(parents=True, exist_ok=True)
    for name, *rows in read_grids():
        draw(rows).save(folder / f"{name}.png", optimize=True)
