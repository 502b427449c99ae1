"""Into a run: the saved one, or a new one, which never displaces another unasked."""

import time
from contextlib import suppress

from game.files.envelope import TooNew
from game.files.save_slot import Damaged, InUse, SaveSlot
from game.packs.content import Content
from game.screens.campaign.open_slot import check_packs, open_slot, refuse, why_not
from game.screens.stair.run import RunScreen
from game.screens.stair.wording import whereabouts
from game.screens.widgets.dialog import question
from game.shell.app import App
from game.stair.climb import Climb
from game.stair.history import add_to_history
from game.stair.saves import StairSave, missing_ids, stair_slot
from game.world.saves import pack_names


def peek(slot: SaveSlot[StairSave]) -> tuple[StairSave | None, str | None]:
    """What the slot holds, or else the key of a line that says why its file gives no save."""
    try:
        return slot.peek(), None
    except Damaged:
        return None, "saves.summary_damaged"
    except TooNew:
        return None, "saves.summary_newer"
    except OSError:
        return None, "saves.summary_unread"


def continue_run(app: App, content: Content) -> None:
    say, slot = app.words.say, stair_slot(app.game_name)

    def resume(save: StairSave) -> None:
        def play() -> None:
            save.packs = pack_names(app.pack_files)
            app.push(RunScreen(app, content, save, slot))

        def play_a_copy(agreed: bool) -> None:
            if not agreed:
                slot.close()
            elif _make_way(app, slot):
                play()

        def go_on(added: str) -> None:
            if added:
                app.push(question(app, say("stair.new_packs", packs=added), yes=say("saves.play_copy")), play_a_copy)
            else:
                play()

        check_packs(app, slot, save.packs, missing_ids(content, save.state), go_on)

    open_slot(app, slot, resume)


def new_run(app: App, content: Content, seed: int, heroes: list[str], level: int) -> None:
    say, slot = app.words.say, stair_slot(app.game_name)
    try:
        slot.lock()  # First, so that no other window can start a run while the player is being asked.
    except InUse as error:
        refuse(app, slot, why_not(app, error))
        return
    old, trouble = peek(slot)

    def begin(sure: bool = True) -> None:
        if not sure:
            slot.close()
        elif _put_away(app, slot, old):
            state = Climb.begin(content, seed, heroes, level).state
            save = StairSave(packs=pack_names(app.pack_files), began_at=time.time(), state=state)
            app.push(RunScreen(app, content, save, slot))

    if trouble or (old and not old.state.over):
        summary = whereabouts(app.words, old.state) if old else say(trouble or "")
        text = say("stair.replace", summary=summary)
        app.push(question(app, text, yes=say("saves.replace_it"), no=say("saves.keep_old")), begin)
    else:
        begin()


def _put_away(app: App, slot: SaveSlot[StairSave], old: StairSave | None) -> bool:
    """A finished run is safe in the history. Any other keeps its file, and is listed there as given up."""
    if old and old.state.over:
        with suppress(OSError, TooNew):
            add_to_history(old, app.game_name)
            slot.open()
            return True
    if not _make_way(app, slot):
        return False
    if old:
        old.state.abandon()
        with suppress(OSError):
            add_to_history(old, app.game_name)
    return True


def _make_way(app: App, slot: SaveSlot[StairSave]) -> bool:
    try:
        retired = slot.retire()
    except (InUse, OSError) as error:
        refuse(app, slot, why_not(app, error))
        return False
    if retired:
        app.toast(app.words.say("saves.retired", file=retired[0].name))
    return True
