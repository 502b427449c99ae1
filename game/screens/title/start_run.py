"""From the title into the campaign: New Game, and opening a saved run. Neither displaces a run unasked."""

import random
from collections.abc import Callable
from contextlib import suppress

from game.files.errors import BadInput
from game.files.save_slot import InUse, SaveSlot
from game.packs.content import Content
from game.packs.difficulties import DIFFICULTIES
from game.packs.load import known_ids
from game.screens.campaign.autosave import Autosave
from game.screens.campaign.floor import FloorScreen
from game.screens.campaign.open_slot import check_packs, open_slot, refuse, why_not
from game.screens.title.slots import SlotsScreen, summarise
from game.screens.widgets.dialog import Dialog, listed, question
from game.screens.widgets.menu_row import Row
from game.shell.app import App
from game.world.party import Party, new_run
from game.world.reconcile import missing_ids
from game.world.run import Run
from game.world.saves import SLOT_FILES, Save, pack_names, save_slot


def new_game(app: App, content: Content) -> None:
    say, packs = app.words.say, pack_names(app.pack_files)

    def begin(difficulty: str, mode: str | None) -> None:
        def keep_choices() -> None:
            if (difficulty, mode) != (app.settings.difficulty, app.settings.mode):
                app.change_settings(difficulty=difficulty, mode=mode)

        if mode:
            _play_in_new_slot(app, content, new_run(content, random.getrandbits(32)), keep_choices)
        else:
            new_game(app, content)

    def ask_mode(difficulty: str | None) -> None:
        if difficulty:
            app.push(mode_question(app), lambda mode: begin(difficulty, mode))

    text = say("saves.difficulty")
    if packs:
        text += " " + say("saves.new_with_packs", packs=listed(packs))
    rows: list[Row[str | None]] = [Row(name, say(f"options.difficulty.{name}")) for name in DIFFICULTIES]
    dialog = Dialog(app, text, [*rows, Row(None, say("prompts.back"))], None)
    dialog.menu.select(app.settings.difficulty)
    app.push(dialog, ask_mode)


def mode_question(app: App) -> Dialog[str | None]:
    say = app.words.say
    rows: list[Row[str | None]] = [Row(mode, say(f"new_game.{mode}")) for mode in ("full_wait", "wait", "active")]
    dialog = Dialog(app, say("new_game.mode"), [*rows, Row(None, say("prompts.back"))], None)
    dialog.menu.select("full_wait")
    return dialog


def load_game(app: App, content: Content) -> None:
    say = app.words.say
    empty = {number: say("saves.nothing_here") for number in SLOT_FILES if summarise(number, app.game_name).empty}
    slots = SlotsScreen(app, say("title.load_game.label"), content.campaign.last_fight, empty)
    app.push(slots, lambda number: open_run(app, content, number) if number else None)


def open_run(app: App, content: Content, number: int) -> None:
    slot = save_slot(number, app.game_name)
    open_slot(app, slot, lambda save: _resume(app, content, save, number, slot))


def _resume(app: App, content: Content, save: Save, number: int, slot: SaveSlot[Save]) -> None:
    """Go on, unless the run needs something that is not loaded. With a pack that is new to it, a copy goes on."""
    say = app.words.say
    things = missing_ids(content, save.run)
    if save.run.floor not in known_ids(app.pack_files, content.tables)["floors"]:
        things.append(save.run.floor)

    def play_a_copy(agreed: bool) -> None:
        if agreed:
            _play_in_new_slot(app, content, save.run, copy_of=number)

    def go_on(added: str) -> None:
        if added:
            slot.close()
            app.push(question(app, say("saves.new_packs", packs=added), yes=say("saves.play_copy")), play_a_copy)
        elif screen := _floor_screen(app, content, save.run, slot):
            app.push(screen)

    check_packs(app, slot, save.packs, things, go_on)


def _play_in_new_slot(
    app: App, content: Content, run: Run, on_start: Callable[[], None] = lambda: None, copy_of: int | None = None
) -> None:
    """Take the first free slot. If there is none, ask which run should make way."""
    say, last_fight = app.words.say, content.campaign.last_fight

    def start(number: int, slot: SaveSlot[Save]) -> None:
        screen = _floor_screen(app, content, run, slot)
        if screen is None:
            return
        try:
            retired = slot.retire()
        except (InUse, OSError) as error:
            refuse(app, slot, why_not(app, error))
            return
        if retired:
            app.toast(say("saves.retired", file=retired[0].name))
        elif number > 1:
            app.toast(say("saves.in_slot", number=number))
        on_start()
        app.push(screen)

    def confirm(number: int | None) -> None:
        if number:
            text = say("saves.replace", summary=summarise(number, app.game_name, last_fight).describe(app.words))
            asked = question(app, text, yes=say("saves.replace_it"), no=say("saves.keep_old"))
            app.push(asked, lambda sure: start(number, save_slot(number, app.game_name)) if sure else None)

    if free := _take_free_slot(app):
        start(*free)
    else:
        refusals = {copy_of: say("saves.original")} if copy_of else {}
        app.push(SlotsScreen(app, say("saves.full"), last_fight, refusals), confirm)


def _take_free_slot(app: App) -> tuple[int, SaveSlot[Save]] | None:
    for number in SLOT_FILES:
        slot = save_slot(number, app.game_name)
        with suppress(InUse):
            slot.lock()  # First, so that no other window can fill it once it has been found empty.
            if summarise(number, app.game_name).empty:
                return number, slot
            slot.close()
    return None


def _floor_screen(app: App, content: Content, run: Run, slot: SaveSlot[Save]) -> FloorScreen | None:
    party = Party(content, run)
    try:
        return FloorScreen(app, party, Autosave(app, party, slot))
    except BadInput as error:
        refuse(app, slot, str(error))
        return None
