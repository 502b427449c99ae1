"""Every picture and font of the game and its packs, loaded once. None of it needs a window."""

from pathlib import Path

import pygame

from game.files.errors import BadInput
from game.files.images import open_image
from game.files.pack_files import PackFiles
from game.packs.manifest import game_of
from game.packs.translations import ENGLISH
from game.shell.aseprite import read_export, single_frame
from game.shell.canvas import HEIGHT, WIDTH, Point, clear_surface, load_image
from game.shell.placeholder_sprite import placeholder_sprite
from game.shell.sprite_sheet import Sheet
from game.shell.text import Text

ICON_SIZE = 11
LONGEST_SIDES = {"icons": 32, "ui": 1024}  # By folder.


class Art:
    """What is missing gets a stand-in. What is there but broken raises BadInput."""

    def __init__(self, pack_files: PackFiles, plain_font: bool = False, language: str = ENGLISH) -> None:
        self.pack_files = pack_files
        self.text = Text(pack_files, plain_font, language)
        self._sheets: dict[str, Sheet] = {}
        self._has_walker: dict[str, bool] = {}
        self._images: dict[str, pygame.Surface | None] = {}

    def sprite(self, name: str) -> Sheet:
        """A fighter in battle."""
        return self._sheet(f"assets/sprites/{name}", stand_in_height=52)

    def forget_sprite(self, name: str) -> None:
        """Give its memory back. It is read again if it is asked for."""
        self._sheets.pop(f"assets/sprites/{name}", None)

    def walker(self, name: str) -> Sheet:
        """A figure on a floor."""
        return self._sheet(f"assets/walkers/{name}", stand_in_height=38)

    def hero_walker(self, hero: str, sprite: str) -> Sheet:
        """The figure named after a hero or, if there is none, after their sprite."""
        if hero not in self._has_walker:
            self._has_walker[hero] = self.pack_files.find(f"assets/walkers/{hero}.png") is not None
        return self.walker(hero if self._has_walker[hero] else sprite)

    def prop(self, name: str) -> Sheet:
        """A thing on a floor."""
        return self._sheet(f"assets/props/{name}", stand_in_height=26)

    def icon(self, name: str) -> pygame.Surface:
        return self.image(f"icons/{name}") or self.image("icons/unknown") or clear_surface((ICON_SIZE, ICON_SIZE))

    def image(self, name: str) -> pygame.Surface | None:
        """A picture under assets/, such as `ui/logo`."""
        if name not in self._images:
            path = self.pack_files.find(f"assets/{name}.png")
            self._images[name] = load_image(path, LONGEST_SIDES[name.partition("/")[0]]) if path else None
        return self._images[name]

    def logo(self) -> pygame.Surface | None:
        """The picture that a game's manifest names, if it does."""
        game = game_of(self.pack_files)
        path = self.pack_files.find(game.logo) if game and game.logo else None
        return load_image(path) if path else None

    def description(self, stem: str) -> Path | None:
        """A sheet's JSON. A repainted sheet keeps its frames, but a picture of another size stands alone."""
        picture, description = self.pack_files.find(f"{stem}.png"), self.pack_files.find(f"{stem}.json")
        if picture and description and (original := description.with_suffix(".png")) != picture and original.is_file():
            return description if _size(original) == _size(picture) else None
        return description

    def _sheet(self, stem: str, stand_in_height: int) -> Sheet:
        if stem not in self._sheets:
            self._sheets[stem] = self._load_sheet(stem) or placeholder_sprite(stand_in_height)
        return self._sheets[stem]

    def _load_sheet(self, stem: str) -> Sheet | None:
        picture = self.pack_files.find(f"{stem}.png")
        if picture is None:
            return None
        image, description = load_image(picture), self.description(stem)
        export = read_export(description, image.size) if description else single_frame(image.size)
        if any(cel.frame.w > WIDTH or cel.frame.h > HEIGHT for cel in export.frames):
            advice = "" if description else f" If it is a sheet, export it with JSON Data as {picture.stem}.json."
            raise BadInput(
                f"{picture}: a frame is larger than the whole {WIDTH}×{HEIGHT} screen. Scale it down.{advice}"
            )
        return Sheet(image, export)


def _size(picture: Path) -> Point:
    with open_image(picture) as image:
        return image.size
