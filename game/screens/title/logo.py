"""The picture over the title's menu: the built-in logo, a game's own, or its title in brass."""

import pygame

from game.files.folders import BUILT_IN
from game.packs.game_text import GAME_TITLE
from game.shell.app import App
from game.shell.lettering import brass_lettering

LOGO_ROOM = pygame.Rect(8, 10, 336, 112)  # The logo stands on its bottom edge, in the middle.


def logo_of(app: App) -> pygame.Surface | None:
    """Raises BadInput if the picture is broken."""
    picture = app.art.logo()
    if app.game and not picture and app.pack_files.find("assets/ui/logo.png") == BUILT_IN / "assets/ui/logo.png":
        return brass_lettering(app.art.text, app.words.say(GAME_TITLE), (LOGO_ROOM.width, LOGO_ROOM.height - 6))
    picture = picture or app.art.image("ui/logo")
    return shrunk_to_fit(picture, LOGO_ROOM.size) if picture else None


def shrunk_to_fit(picture: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    room = pygame.Rect((0, 0), size)
    if room.contains(picture.get_rect()):
        return picture
    fitted = picture.get_rect().fit(room)
    return pygame.transform.smoothscale(picture, (max(1, fitted.width), max(1, fitted.height)))
