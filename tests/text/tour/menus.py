"""The title, the list of battles, the options and the controls."""

from pathlib import Path
from unittest.mock import patch

from game.packs.installed import Identity
from game.packs.manifest import Manifest
from game.screens.battle.hints import HintScreen
from game.screens.battle.pack_errors import ErrorScreen
from game.screens.options.rebinding import Capture, ControlsScreen
from game.screens.options.screen import OptionsScreen
from game.screens.title.battles import BattlesScreen
from game.screens.title.pack_cards import Card
from game.screens.title.packs import PacksScreen
from game.screens.title.screen import TitleScreen
from game.screens.widgets.dialog import message, question
from game.screens.widgets.prompt_bar import PromptBar
from game.shell.bindings import BINDABLE, DEFAULTS, rebind
from game.shell.buttons import Button, Device
from game.shell.crash_screen import DEAF_TICKS, CrashScreen
from game.shell.keyboard_layout import KeyLabel
from game.stage.layout import TIMELINE
from tests.support import built_in

# What the system puts into a line, at a likely length.
TROUBLE = {
    "reason": "Read-only file system",
    "file": "~/.local/share/foretold/save-damaged-1.json",
    "packs": "night_market, harder_rats",
    "things": "moth, lantern, floor4",
    "name": "Generic USB Joystick",
    "seed": 123456,
    "tick": 12345,
}


def each_device(reader):
    """Prompts and advice differ with what the player is holding."""
    for device in (Device.GAMEPAD, Device.MOUSE, Device.KEYBOARD):
        reader.app.inputs.device = device
        yield device


def toast_each(reader, *keys):
    """Notices that it takes a full disk or a damaged file to bring on."""
    for key in keys:
        reader.app.toast(reader.app.words.say(key, **TROUBLE))


def title(reader):
    app, show = reader.app, reader.driver.show
    reader.look_at_rows(show(TitleScreen(app, built_in.content)).menu)
    battles = show(BattlesScreen(app, built_in.content()))
    reader.look_at_rows(battles.menu)
    battles.secret.clear()
    battles.shown()
    reader.look_at_rows(battles.menu)
    for difficulty in ("easy", "hard", "normal"):
        app.settings = app.settings.changed(difficulty=difficulty)
        reader.look()
    for heading in ("title.bad_content", "recent.unreadable"):
        show(message(app, TROUBLE["reason"], app.words.say(heading)))
        reader.look()
    show(ErrorScreen(app, TROUBLE["reason"]))
    reader.look()
    toast_each(reader, "battle.reload.done", "recent.not_listed")


def options(reader):
    app, usual = reader.app, reader.app.settings
    screen = reader.driver.show(OptionsScreen(app))
    reader.look_at_rows(screen.menu)
    for row, change in (
        *(("mode", {"mode": mode}) for mode in ("active", "wait", "full_wait")),
        *(("difficulty", {"difficulty": difficulty}) for difficulty in ("easy", "hard")),
        ("scale", {"fullscreen": True}),
    ):
        app.settings = usual.changed(**change)
        screen.shown()
        screen.menu.select(row)
        reader.look()
    app.settings = usual
    toast_each(reader, "settings.not_saved", "settings.set_aside", "settings.unread", "settings.newer")
    toast_each(reader, "settings.bad_key", "controls.unmapped")


def controls(reader):
    app, driver = reader.app, reader.driver
    for device in (Device.GAMEPAD, Device.KEYBOARD):
        screen = driver.show(ControlsScreen(app, device))
        for row in (screen.menu.rows[0], screen.menu.rows[len(screen.menu.rows) // 2], screen.menu.rows[-2]):
            screen.menu.select(row.value)
            reader.look()
        for button in Button:
            reader.look(Capture(app, device, button).draw)
    driver.choose(screen.menu, Button.AUTO)
    driver.tap("p")
    driver.wait()
    driver.choose(screen.menu, screen.menu.rows[-1].value)
    reader.look()
    driver.choose(driver.top.menu, True)
    reader.look()


def keys(reader):
    """Every key that has a name, on its cap and in a sentence, and every button's usual prompt."""
    app, usual = reader.app, reader.app.settings

    def look():
        reader.look(HintScreen(app, "gauge", [TIMELINE]).draw)
        reader.look(PromptBar(app, [Button.CONFIRM]).draw)

    for device, names in ((Device.GAMEPAD, "playstation"), (Device.GAMEPAD, "gamepad"), (Device.KEYBOARD, "keyboard")):
        app.inputs.device, app.gamepads.playstation = device, names == "playstation"
        for control in sorted(BINDABLE[device]):
            if app.words.has(f"controls.{names}.{control}") or control == "num_enter":
                app.settings = usual.changed(**{device: rebind(DEFAULTS[device], Button.CONFIRM, control)})
                look()
    app.settings = usual.changed(keyboard={Button.CONFIRM: ("]",)})
    for offset in (-2, -1, 1, 2):  # Dead keys.
        with patch.object(app.inputs.layout, "label", return_value=KeyLabel("W", offset)):
            look()
    app.settings = usual.model_copy(update={"keyboard": {**usual.keyboard, Button.CONFIRM: ()}})
    look()
    app.settings = usual
    for button in Button:
        reader.look(PromptBar(app, [button]).draw)


def crash(reader):
    say = reader.app.words.say
    for report in (TROUBLE["file"], None):
        kept = [say("battle.saved_to", **TROUBLE), say("saves.saved_to", **TROUBLE)]
        reader.driver.show(CrashScreen(reader.app, report, kept))
        reader.driver.wait(DEAF_TICKS)
        reader.look()


def packs(reader):
    app, say = reader.app, reader.app.words.say
    page = reader.driver.show(PacksScreen(app, print))
    reader.look()
    game = Identity("moth", Manifest(name="moth", title="The Rust Moth", version="1.2"))
    cards = [
        Card(Path("a"), game, tagline=say("title.tagline")),
        Card(Path("b"), Identity("attic")),
        Card(Path("c"), game, fault=TROUBLE["reason"]),
    ]
    page.cards |= {card.pack: card for card in cards}
    for pack in page.cards:
        page.select(None)  # Which makes the rows.
        page.select(pack)
        reader.look()
    names = {"pack": game, "old": game, "new": game, **TROUBLE}
    for key in ("sure", "replace", "by_hand"):
        reader.look(question(app, say(f"packs.{key}", **names), say("packs.not_installed"), no=say("packs.keep")).draw)
    for key in ("removed", "installed", "start_it", "replaced", "still_old", "passed_over", "not_remembered"):
        app.toast(say(f"packs.{key}", **names))
    toast_each(reader, "packs.bad_path")


STOPS = (title, packs, options, controls, keys, crash)
