"""Loading a pack on the side, so that a broken one is found out while the game that is open can still go on."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.files.errors import BadInput
from game.files.pack_files import PackFiles
from game.maps.load import load_map
from game.packs.content import Content
from game.packs.load import load_content
from game.packs.translations import languages, read_text
from game.shell.art import Art
from game.stage.backdrop import tower_backdrop


def try_title(pack_files: PackFiles) -> Content:
    """Load all that the title needs, in every language. Raises BadInput."""
    content, art = load_content(pack_files), Art(pack_files)
    for language in languages(PackFiles(pack_files.packs)):
        for pack in pack_files.packs:
            read_text(pack, language)
    for language in languages(pack_files):
        art.text.choose_fonts(False, language)
    if not art.logo():
        art.image("ui/logo")
    art.image("ui/icon")
    tower_backdrop(art, "title")
    return content


def try_pictures(pack_files: PackFiles) -> None:
    """Load the packs' own sprites and maps, which the game would otherwise first open in mid-play. Raises BadInput."""
    art, own = Art(pack_files), PackFiles(pack_files.packs)
    for folder, load in (("sprites", art.sprite), ("walkers", art.walker), ("props", art.prop), ("icons", art.icon)):
        for name in own.names(f"assets/{folder}", ".png"):
            load(name)
    for folder in ("content/arenas", "content/floors"):
        for name in own.names(folder, ".tmx"):
            if path := own.find(f"{folder}/{name}.tmx"):
                load_map(path, pack_files)


@contextmanager
def as_bad_input(pack: Path) -> Iterator[None]:
    """Whatever goes wrong becomes BadInput, since a stranger's pack must not end the game that is being played."""
    try:
        yield
    except BadInput as error:
        cause = str(error)
        for folder in (pack.parent, Path(os.path.realpath(pack)).parent):
            if folder.name:  # The room is needed for the cause.
                cause = cause.replace(f"{folder}{os.sep}", "")
        raise BadInput(cause) from None
    except Exception as error:
        raise BadInput(f"{pack.name}: {getattr(error, 'strerror', None) or repr(error)}.") from error
