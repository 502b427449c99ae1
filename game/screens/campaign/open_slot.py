"""Opening a save slot, and telling the player of whatever is wrong with it."""

from collections.abc import Callable
from typing import Any

from game.files.envelope import TooNew
from game.files.save_slot import InUse, Saved, SaveSlot
from game.screens.campaign.autosave import reason
from game.screens.widgets.dialog import listed, message, question
from game.shell.app import App
from game.world.saves import pack_names


def open_slot(app: App, slot: SaveSlot[Saved], resume: Callable[[Saved], None]) -> None:
    """`resume` is given the latest whole save, with the slot locked."""
    say = app.words.say
    try:
        opened = slot.open()
    except (TooNew, InUse, OSError) as error:
        refuse(app, slot, why_not(app, error))
        return
    save = opened.save
    if save is None:
        refuse(app, slot, say("saves.lost", file=opened.set_aside[0]) if opened.set_aside else say("saves.gone"))
    elif opened.set_aside:
        app.push(message(app, say("saves.fell_back", file=opened.set_aside[0])), lambda _: resume(save))
    else:
        resume(save)


def check_packs(
    app: App, slot: SaveSlot[Any], packs: list[str], missing: list[str], go_on: Callable[[str], None]
) -> None:
    """Go on, unless the run needs ids that are `missing`. `go_on` is told which loaded packs are new to the run."""
    say, loaded = app.words.say, pack_names(app.pack_files)
    absent = listed([name for name in packs if name not in loaded])
    added = listed([name for name in loaded if name not in packs])
    if missing and absent:
        refuse(app, slot, say("saves.needs_packs", packs=absent))
    elif missing:
        refuse(app, slot, say("saves.needs_things", things=listed(missing)))
    elif absent:
        asked = question(app, say("saves.without_packs", packs=absent))
        app.push(asked, lambda agreed: go_on(added) if agreed else slot.close())
    else:
        go_on(added)


def why_not(app: App, error: Exception) -> str:
    if isinstance(error, TooNew):
        return app.words.say("saves.newer")
    return app.words.say("saves.unread", reason=reason(app, error))


def refuse(app: App, slot: SaveSlot[Any], why: str) -> None:
    slot.close()
    app.push(message(app, why))
