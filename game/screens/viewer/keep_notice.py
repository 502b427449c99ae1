"""Keeping a recent battle for good, and telling the player how that went."""

from collections.abc import Callable

from game.shell.app import App


def try_to_keep(app: App, keep: Callable[[], None]) -> bool:
    try:
        keep()
    except OSError as error:
        app.audio.play("refuse")
        app.toast(app.words.say("recent.not_kept", reason=error.strerror or str(error)))
        return False
    app.audio.play("confirm")
    app.toast(app.words.say("recent.now_kept"))
    return True
