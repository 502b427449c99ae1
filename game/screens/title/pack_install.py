"""Installing a zip or a folder that is dropped on the window, whatever the window is showing."""

from collections.abc import Callable
from pathlib import Path

from game.audit.mentions import Mentions
from game.audit.shipped_files import shipped_files
from game.files.atomic import write_atomically
from game.files.errors import BadInput
from game.files.pack_files import PackFiles
from game.files.zip_reader import unpack_copy
from game.files.zip_writer import zipped
from game.packs.installed import Identity, is_loaded, place_for
from game.packs.load import load_content, read_layers
from game.screens.title.pack_trial import as_bad_input, try_pictures, try_title
from game.screens.widgets.dialog import message, question
from game.shell.app import App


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
        with as_bad_input(dropped):
            new, data = _examine(dropped)
            target, old = place_for(new)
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
    """What a sound pack is called, and its zip. A folder is zipped as `export` would."""
    pack_files = PackFiles.with_packs([dropped])
    if dropped.is_dir():
        load_content(pack_files)  # A bad link would only be missing from the zip.
        root = pack_files.packs[-1]
        data = zipped(root, shipped_files(root, Mentions(pack_files, read_layers(pack_files))))
        copy = unpack_copy(root, data)
        pack_files = PackFiles((*pack_files.roots[:-1], copy.root), unpacked=(copy,))
    else:
        data = dropped.read_bytes()
    try_title(pack_files)
    try_pictures(pack_files)
    return Identity.of(pack_files.packs[-1]), data
