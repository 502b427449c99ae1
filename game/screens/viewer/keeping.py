"""Keeping a recent battle for good, and telling the player how that went."""

from dataclasses import replace

from game.replay.recent import Recording, keep
from game.shell.app import App


def keep_for_good(app: App, recording: Recording) -> Recording:
    """The recording as it stands afterwards."""
    try:
        if not recording.kept:
            recording = replace(recording, path=keep(recording), kept=True)
    except OSError as error:
        app.audio.play("refuse")
        app.toast(app.words.say("recent.not_kept", reason=error.strerror or str(error)))
    else:
        app.audio.play("confirm")
        app.toast(app.words.say("recent.now_kept"))
    return recording
