"""One picture of a whole map, for a file named on the command line."""

from pathlib import Path

import PIL.Image
import pygame

from game.files.errors import BadInput
from game.files.pack_files import PackFiles
from game.maps import limits
from game.maps.chunks import CLEAR
from game.maps.load import load_map
from game.maps.picture import Picture


def draw_file(path: Path, pack_files: PackFiles) -> pygame.Surface:
    """The map's own area at tick 0, transparent where it is empty."""
    tiled = load_map(path, _with_surroundings(pack_files, path.resolve()))
    width, height = tiled.pixel_size
    if width * height > limits.EXPORT_PIXELS:
        raise BadInput(f"{path}: at {width}×{height}, it is over the {limits.EXPORT_PIXELS:,} pixels of one picture.")
    surface = pygame.Surface(tiled.pixel_size, pygame.SRCALPHA, 32)
    picture = Picture(tiled, blank=CLEAR)
    picture.draw(surface, 0)
    picture.draw_above(surface, 0)
    premultiplied = PIL.Image.frombytes("RGBa", surface.size, pygame.image.tobytes(surface, "RGBA"))
    return pygame.image.frombytes(premultiplied.convert("RGBA").tobytes(), surface.size, "RGBA")


def _with_surroundings(pack_files: PackFiles, path: Path) -> PackFiles:
    """A map in a pack may use that pack; a loose one, its own folder and the folders beside it."""
    if any(path.is_relative_to(root) for root in pack_files.roots):
        return pack_files
    pack = next((folder.parent for folder in path.parents if folder.name == "content"), path.parent.parent)
    return PackFiles((*pack_files.roots, pack))
