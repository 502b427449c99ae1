"""Changing which game the window shows: on request, and at the start, to the one that was chosen last."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from game.files.errors import BadInput
from game.files.pack_files import PackFiles
from game.packs.installed import choose_pack, chosen_pack
from game.shell.app import App

if TYPE_CHECKING:
    from game.packs.content import Content


def load_pack(app: App, pack: Path | None) -> "Callable[[], Content]":
    """Put an installed pack, or with None the built-in game, in place of what is loaded.

    If it raises BadInput, nothing has changed. Otherwise every screen that is open is out of date.
    """
    from game.screens.title.pack_trial import as_bad_input, try_title

    with as_bad_input(pack or Path()):
        pack_files = PackFiles.with_packs([pack] if pack else [])
        content = try_title(pack_files)
        app.load_packs(pack_files)
    app.audio.music(None)  # Or the last game's title music would play on, having the same name.
    app.cursors.clear()
    return lambda: content


def load_chosen(app: App) -> "Callable[[], Content] | None":
    """Load the pack that was played last, if any. One that has broken since is passed over, and says why."""
    if pack := chosen_pack():
        try:
            return load_pack(app, pack)
        except BadInput as error:
            app.toast(app.words.say("packs.passed_over", reason=str(error).partition("\n")[0]))
            forget_choice()
    return None


def remember_choice(app: App, pack: Path | None) -> None:
    try:
        choose_pack(pack)
    except OSError as error:
        app.toast(app.words.say("packs.not_remembered", reason=error.strerror))


def forget_choice() -> None:
    with suppress(OSError):
        choose_pack(None)
