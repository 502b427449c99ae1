"""Into the campaign from the title: Continue and New Game."""

import random

from game.files.errors import BadInput
from game.packs.content import Content
from game.packs.difficulties import DIFFICULTIES
from game.rules.protocol.events import TICKS_A_SECOND
from game.screens.campaign.autosave import Autosave, reason
from game.screens.campaign.floor import FloorScreen
from game.screens.kit.dialog import Dialog, message, question
from game.screens.kit.rows import Row
from game.shell.app import App
from game.world.party import Party, new_run
from game.world.run import Run
from game.world.saves import Damaged, Save, SaveFile, TooNew, pack_names
from game.world.settling import missing_from

_MOST_NAMED = 8


def summary(app: App) -> str | None:
    """A line about the save, or None if there is none."""
    say = app.words.say
    try:
        save = SaveFile().peek()
    except Damaged:
        return say("saves.summary_damaged")
    except TooNew:
        return say("saves.summary_newer")
    except OSError:
        return say("saves.summary_unread")
    if save is None:
        return None
    key = f"floors.{save.run.floor}"
    floor = say(key) if app.words.has(key) else save.run.floor
    return say("saves.summary", floor=floor, level=save.level, minutes=save.run.figures.ticks // TICKS_A_SECOND // 60)


def new_game(app: App, content: Content) -> None:
    say, old_run = app.words.say, summary(app)

    def ask_difficulty(go_on: bool = True) -> None:
        if go_on:
            rows: list[Row[str | None]] = [Row(name, say(f"options.difficulty.{name}")) for name in DIFFICULTIES]
            dialog = Dialog(app, say("saves.difficulty"), [*rows, Row(None, say("prompts.back"))], None)
            dialog.menu.select(app.settings.difficulty)
            app.push(dialog, begin)

    def begin(difficulty: str | None) -> None:
        if difficulty is None:
            return
        file = SaveFile()
        screen = _floor_screen(app, content, new_run(content, random.getrandbits(32)), file)
        if screen is None:
            return
        try:
            retired = file.retire()
        except OSError as error:
            app.push(message(app, say("saves.unread", reason=reason(app, error))))
            return
        if retired:
            app.toast(say("saves.retired", file=retired[0].name))
        if difficulty != app.settings.difficulty:
            app.change_settings(difficulty=difficulty)
        app.push(screen)

    if old_run is None:
        ask_difficulty()
    else:
        text = say("saves.replace", summary=old_run)
        app.push(question(app, text, yes=say("saves.start_anew"), no=say("saves.keep_old")), ask_difficulty)


def continue_game(app: App, content: Content) -> None:
    say, file = app.words.say, SaveFile()
    try:
        opened = file.open()
    except TooNew:
        app.push(message(app, say("saves.newer")))
        return
    except OSError as error:
        app.push(message(app, say("saves.unread", reason=reason(app, error))))
        return
    save = opened.save
    if save is None:
        text = say("saves.lost", file=opened.set_aside[0]) if opened.set_aside else say("saves.gone")
        app.push(message(app, text))
    elif opened.set_aside:
        told = message(app, say("saves.fell_back", file=opened.set_aside[0]))
        app.push(told, lambda _: _resume(app, content, save, file))
    else:
        _resume(app, content, save, file)


def _resume(app: App, content: Content, save: Save, file: SaveFile) -> None:
    """Go on, unless the run needs something that is not on the shelf."""

    def go_on(agreed: bool = True) -> None:
        if agreed and (screen := _floor_screen(app, content, save.run, file)):
            app.push(screen)

    say = app.words.say
    loaded = pack_names(app.pack_files)
    packs = ", ".join([name for name in save.packs if name not in loaded][:_MOST_NAMED])
    things = missing_from(content, save.run)
    if save.run.floor not in app.pack_files.names("content/floors", ".tmx"):
        things.append(save.run.floor)
    if things and packs:
        app.push(message(app, say("saves.needs_packs", packs=packs)))
    elif things:
        app.push(message(app, say("saves.needs_things", things=", ".join(things[:_MOST_NAMED]))))
    elif packs:
        app.push(question(app, say("saves.without_packs", packs=packs)), go_on)
    else:
        go_on()


def _floor_screen(app: App, content: Content, run: Run, file: SaveFile) -> FloorScreen | None:
    party = Party(content, run)
    try:
        return FloorScreen(app, party, Autosave(app, party, file))
    except BadInput as error:
        app.push(message(app, str(error)))
        return None
