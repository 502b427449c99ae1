"""One picture of a whole map, for a file named on the command line."""

import os
from dataclasses import dataclass, field
from pathlib import Path

import PIL.Image
import pygame

from game.files.errors import BadInput
from game.files.images import signed_png
from game.files.outputs import PNG, write_output
from game.files.pack_files import PackFiles
from game.maps import limits
from game.maps.chunks import CLEAR
from game.maps.load import load_map
from game.maps.picture import Picture


@dataclass(frozen=True)
class _NotingFiles(PackFiles):
    """Notes every file that a map refers to."""

    followed: set[Path] = field(default_factory=set, compare=False)

    def follow(self, source: Path, reference: str) -> Path:
        found = super().follow(source, reference)
        self.followed.add(found)
        return found


def export_map(path: Path, pack_files: PackFiles, png: Path) -> None:
    read = {path}
    surface = draw_file(path, pack_files, read)
    image = PIL.Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))
    write_output(png, PNG, signed_png(image), read)


def draw_file(path: Path, pack_files: PackFiles, read: set[Path] | None = None) -> pygame.Surface:
    """The map's own area at tick 0, transparent where it is empty. The files that it uses are added to `read`."""
    tiled = load_map(path, _NotingFiles(_roots_for(path, pack_files), set() if read is None else read))
    width, height = tiled.pixel_size
    if width * height > limits.EXPORT_PIXELS:
        raise BadInput(f"{path}: at {width}×{height}, it is over the {limits.EXPORT_PIXELS:,} pixels of one picture.")
    surface = pygame.Surface(tiled.pixel_size, pygame.SRCALPHA, 32)
    picture = Picture(tiled, blank=CLEAR)
    picture.draw(surface, 0)
    picture.draw_above(surface, 0)
    premultiplied = PIL.Image.frombytes("RGBa", surface.size, pygame.image.tobytes(surface, "RGBA"))
    return pygame.image.frombytes(premultiplied.convert("RGBA").tobytes(), surface.size, "RGBA")


def _roots_for(path: Path, pack_files: PackFiles) -> tuple[Path, ...]:
    """A map in a pack may use that pack; a loose one, its own folder and the folders beside it."""
    path = Path(os.path.realpath(path))  # Unlike `resolve`, it leaves a link that loops for the loader to name.
    if any(path.is_relative_to(root) for root in pack_files.roots):
        return pack_files.roots
    pack = next((folder.parent for folder in path.parents if folder.name == "content"), path.parent.parent)
    return (*pack_files.roots, pack)
