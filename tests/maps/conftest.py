import pygame
import pytest

from game.files.pack_files import PackFiles
from game.maps.load import load_map
from game.maps.picture import Picture

COLOURS = {"R": (255, 0, 0), "G": (0, 255, 0), "B": (0, 0, 255), "W": (255, 255, 255), ".": (0, 0, 0)}


class Desk:
    """A pack with a sheet of four 8 px tiles: red, green, blue, and one that is white in its top right quarter only."""

    def __init__(self, root):
        self.root, self.folder = root, root / "content" / "arenas"
        self.folder.mkdir(parents=True)
        self.pack_files = PackFiles.with_packs([root])
        self.image("sheet.png", "RRGGBB W", "RRGGBB  ")

    def image(self, name, *rows):
        """Each letter is 4 px square."""
        surface = pygame.Surface((4 * len(rows[0]), 4 * len(rows)), pygame.SRCALPHA)
        for y, row in enumerate(rows):
            for x, letter in enumerate(row):
                surface.fill(COLOURS.get(letter, (0, 0, 0, 0)), (4 * x, 4 * y, 4, 4))
        pygame.image.save(surface, self.folder / name)

    def file(self, name, text):
        (self.folder / name).write_text(text, "utf-8")
        return self.folder / name

    def write(self, body, tiles="", tileset="", source="sheet.png", **attributes):
        attributes = {"width": 2, "height": 1, "tilewidth": 8, "tileheight": 8} | attributes
        head = " ".join(f'{key}="{value}"' for key, value in attributes.items())
        image = f'<image source="{source}" width="8" height="8"/>' if source else ""
        sheet = f'<tileset firstgid="1" name="t" tilewidth="8" tileheight="8" {tileset}>{image}{tiles}</tileset>'
        return self.file("map.tmx", f"<map {head}>{sheet}{body}</map>")

    def load(self, body, **options):
        return load_map(self.write(body, **options), self.pack_files)

    def view(self, body, tick=0, **options):
        picture = Picture(self.load(body, **options))
        surface = pygame.Surface(picture.size)
        picture.draw(surface, tick)
        return surface

    def shows(self, body, **options):
        return self.letters(self.view(body, **options))

    @staticmethod
    def letters(surface):
        names = {colour: letter for letter, colour in COLOURS.items()}
        rows, columns = range(2, surface.height, 4), range(2, surface.width, 4)
        return ["".join(names[surface.get_at((x, y))[:3]] for x in columns) for y in rows]

    @staticmethod
    def layer(cells, attributes="", inside=""):
        return f'<layer name="l" {attributes}>{inside}<data encoding="csv">{cells}</data></layer>'


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path / "mön pack")
