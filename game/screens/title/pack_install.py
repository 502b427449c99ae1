"""Installing a zip or a folder that is dropped on the window, whatever the window is showing."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.files.atomic import write_atomically
from game.files.errors import BadInput
from game.files.pack_files import SUFFIXES, PackFiles, scan
from game.files.zip_names import folded
from game.files.zip_reader import unpack_copy
from game.files.zip_writer import zipped
from game.packs.installed import Identity, installed_packs, is_loaded, packs_folder
from game.packs.load import load_content
from game.screens.title.pack_trial import blaming, try_pictures, try_title
from game.screens.widgets.dialog import message, question
from game.shell.app import App

_ALSO_IN_MAPS = (".jpg", ".jpeg", ".gif", ".bmp", ".xml")


def install(app: App, dropped: Path, then: Callable[[Path, bool], object]) -> None:
    """Once it is installed, `then` is told where, and whether it took the place of the pack that is being played.

    A zip is played from a temporary copy, so a run or a battle goes on undisturbed even then.
    """
    say = app.words.say

    def refuse(reason: str) -> None:
        app.audio.play("refuse")
        app.push(message(app, reason, say("packs.not_installed")))

    def write() -> None:
        was_loaded = is_loaded(target, app.pack_files)
        try:
            write_atomically(target, data)
        except OSError as error:
            refuse(f"{target}: {error.strerror}.")
            return
        app.toast(say("packs.replaced" if old else "packs.installed", pack=new))
        then(target, was_loaded)

    try:
        with blaming(dropped):
            new, data = _examine(dropped)
            target, old = _place_for(new)
    except BadInput as error:
        refuse(str(error))
        return
    if target.is_dir() or target.is_symlink():  # It is somebody's work, or leads to it.
        refuse(say("packs.by_hand", file=target))
    elif old and not new.is_update_of(old):
        app.push(question(app, say("packs.replace", old=old, new=new)), lambda agreed: write() if agreed else None)
    else:
        write()


def _examine(dropped: Path) -> tuple[Identity, bytes]:
    """What a sound pack is called, and its zip."""
    pack_files = PackFiles.with_packs([dropped])
    if dropped.is_dir():
        load_content(pack_files)  # A bad link would only be missing from the zip.
        root = pack_files.packs[-1]
        data = zipped(root, (path for path in scan(root, "").files if path.suffix.lower() in SUFFIXES + _ALSO_IN_MAPS))
        copy = unpack_copy(root, data)
        pack_files = PackFiles((*pack_files.roots[:-1], copy.root), unpacked=(copy,))
    else:
        data = dropped.read_bytes()
    try_title(pack_files)
    try_pictures(pack_files)
    return Identity.of(pack_files.packs[-1]), data


def _place_for(new: Identity) -> tuple[Path, Identity | None]:
    """Where it goes, and what is there now. A copy that was put there by hand may have any file name."""
    known: dict[Path, Identity] = {}
    for pack in installed_packs():
        with suppress(BadInput):
            pack_files = PackFiles.with_packs([pack])
            known[pack] = Identity.of(pack_files.packs[-1])
            if folded(known[pack].name) == folded(new.name):
                return pack, known[pack]
    own_name = f"{new.name}.zip"
    for pack in installed_packs():
        if folded(pack.name) == folded(own_name):
            return pack, known.get(pack, new)  # One that cannot be read is mended without a question.
    return packs_folder() / own_name, None
