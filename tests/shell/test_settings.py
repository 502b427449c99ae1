import json
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.screens.options.rebinding import ControlsScreen
from game.screens.widgets.keycaps import button_name
from game.shell.bindings import BINDABLE, DEFAULTS, check_bindings, rebind
from game.shell.buttons import Button, Device
from game.shell.settings import Settings
from game.shell.settings_file import SettingsFile
from tests.support.climbing import title
from tests.support.driver import Driver


def write(home, data):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_bytes(data)


def test_a_change_is_there_next_time():
    with Driver() as player:
        player.app.change_settings(mode="active", keyboard=rebind(DEFAULTS[Device.KEYBOARD], Button.UP, "e"))
    settings = SettingsFile().read()
    assert (settings.mode, settings.keyboard[Button.UP]) == ("active", ("e", "w"))


def test_a_file_edited_by_hand_needs_only_what_differs(home):
    write(home, b'\xef\xbb\xbf{\r\n "speed": 150.0,\r\n "keyboard": {"auto": ["o"]}\r\n}\r\n')
    assert SettingsFile().read() == Settings(speed=150, keyboard={**Settings().keyboard, Button.AUTO: ("o",)})


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b'{"mode": "wai',
        b"\xff\xfe",
        b"[" * 100_000,
        b"[]",
        b'{"format": "foretold-save", "version": 1}',
    ],
    ids=range(6),
)
def test_an_unusable_file_is_set_aside_whole_and_the_player_is_told(home, data):
    write(home, data)
    (home / "settings-unread-1.json").write_text("an earlier one")
    with Driver() as player:
        assert player.app.settings == Settings()
        assert "settings-unread-2.json" in player.app.toasts.showing[0]
        player.app.change_settings(shake=False)
    assert (home / "settings-unread-2.json").read_bytes() == data
    assert (home / "settings-unread-1.json").read_text() == "an earlier one"


@pytest.mark.parametrize(("data", "cause"), [(b'{"mode": "Wait"}', "mode: "), (b'{\n"scale": 1,}', "line 2")])
def test_a_slip_in_a_file_edited_by_hand_is_named(home, data, cause):
    write(home, data)
    with Driver() as player:
        assert cause in player.app.toasts.showing[0]


def stored(home):
    return json.loads((home / "settings.json").read_bytes())


@pytest.mark.parametrize(
    ("entry", "named"),
    [
        ({"music_volume": 11}, "music_volume: It should be less than or equal to 10"),
        ({"musik_volume": 3}, "musik_volume: There is no such option"),
        ({"scale": 0}, "scale: "),
        ({"mode": None}, "mode: "),
        ({"gamepad": "none"}, "gamepad: "),
        ({"gamepad": {"confirm": []}}, "gamepad.confirm: "),
        ({"gamepad": {"confirm": ["enter"]}}, "gamepad.confirm: 'enter' cannot be bound"),
        ({"gamepad": {"confirm": [["a"]]}}, "gamepad.confirm: "),
        ({"gamepad": {"jump": ["a"]}}, "gamepad.jump: There is no such button"),
    ],
)
def test_one_bad_key_falls_back_alone_is_named_and_stays_in_the_file(home, entry, named):
    write(home, json.dumps({"flash": False, **entry, "speed": 50}).encode())
    with Driver(draw=False) as player:
        assert player.app.settings == Settings(flash=False, speed=50)
        [notice] = player.app.toasts.showing
        assert named in notice
        player.app.change_settings(shake=False)
    assert (
        stored(home)
        == {"format": "foretold-settings", "version": 1, "flash": False, "speed": 50, "shake": False} | entry
    )


@pytest.mark.parametrize("version", ["1", 0, None])
def test_a_slip_in_the_version_costs_no_option(home, version):
    write(home, json.dumps({"version": version, "flash": False}).encode())
    file = SettingsFile()
    assert (file.read(), file.bad_keys) == (Settings(flash=False), ["version: It should be a whole number from 1"])
    file.write(Settings(flash=False, speed=50))
    assert (file.read(), file.bad_keys) == (Settings(flash=False, speed=50), [])


def test_one_bad_control_costs_no_other_binding(home):
    write(home, b'{"keyboard": {"auto": ["o", "nokey"], "pause": ["o", "u"], "map": ["n"]}}')
    file = SettingsFile()
    keyboard = file.read().keyboard
    assert [keyboard[button] for button in (Button.AUTO, Button.PAUSE, Button.MAP)] == [("o",), ("u",), ("n",)]
    assert [fault.partition(":")[0] for fault in file.bad_keys] == ["keyboard.auto", "keyboard.pause"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_opens_however_an_editor_saved_it(home, encoding):
    write(home, '{"flash": false}\r\n'.encode(encoding))
    assert SettingsFile().read() == Settings(flash=False)


def test_a_newer_versions_file_is_followed_where_it_can_be_and_left_as_it_is(home):
    data = b'{"format": "foretold-settings", "version": 99, "flash": false, "hats": 3}'
    write(home, data)
    with Driver(draw=False) as player:
        player.app.change_settings(shake=False)
        assert player.app.settings == Settings(flash=False, shake=False)
        [notice] = player.app.toasts.showing
        assert "newer version" in notice
    assert [path.read_bytes() for path in home.glob("settings*")] == [data]


@pytest.mark.parametrize("meanwhile", [b'{"version": 99}', b'{"flash": fal'])
def test_what_was_put_in_the_file_while_the_game_ran_is_not_written_over(home, meanwhile):
    with Driver(draw=False) as player:
        write(home, meanwhile)
        player.app.change_settings(shake=False)
    assert meanwhile in [path.read_bytes() for path in home.glob("settings*")]


def two_windows(first, second):
    files = SettingsFile(), SettingsFile()
    opened = [file.read() for file in files]
    for file, settings, changes in zip(files, opened, (first, second), strict=True):
        file.write(settings.changed(**changes))
    after = SettingsFile()
    settings = after.read()
    assert after.bad_keys == []
    return settings


def key_for(button, key):
    return {"keyboard": rebind(DEFAULTS[Device.KEYBOARD], button, key)}


def test_two_windows_keep_each_others_changes():
    assert two_windows({"flash": False}, {"speed": 50}) == Settings(flash=False, speed=50)
    keyboard = two_windows(key_for(Button.AUTO, "o"), key_for(Button.PAUSE, "u")).keyboard
    assert (keyboard[Button.AUTO], keyboard[Button.PAUSE]) == (("o",), ("u",))


def test_when_two_windows_bind_one_key_the_later_has_it():
    keyboard = two_windows(key_for(Button.AUTO, "o"), key_for(Button.PAUSE, "o")).keyboard
    assert (keyboard[Button.AUTO], keyboard[Button.PAUSE]) == (("q",), ("o",))


def test_a_new_button_whose_default_is_taken_gets_a_free_key(home):
    """The released file with every letter bound, as if Pause were a button that its version did not have."""
    document = json.loads((Path(__file__).parents[1] / "sturdiness/format-1/settings-every-letter.json").read_bytes())
    del document["keyboard"]["pause"]
    write(home, json.dumps(document).encode())
    with Driver(draw=False) as player:
        keyboard = player.app.settings.keyboard
        assert player.app.toasts.showing == []
    assert {name: list(keyboard[name]) for name in document["keyboard"]} == document["keyboard"]
    assert keyboard[Button.PAUSE] == ("n",)


def test_a_new_button_goes_without_when_nothing_is_free_and_can_be_bound_later(home):
    ways = {way: [f"dpad_{way}"] for way in ("up", "down", "left", "right")}
    rest = [name for name in BINDABLE[Device.GAMEPAD] if not name.startswith("dpad") and name != "a"]
    write(home, json.dumps({"gamepad": ways | {"confirm": ["a"], "back": rest}}).encode())
    with Driver(device=Device.GAMEPAD) as player:
        assert player.app.settings.gamepad[Button.PAUSE] == ()
        player.choose(player.show(ControlsScreen(player.app, Device.GAMEPAD)).menu, Button.PAUSE)
        assert button_name(player.app, Button.PAUSE) == "No key"
        player.tap("start")
        assert player.app.settings.gamepad[Button.PAUSE] == ("start",)
    file = SettingsFile()
    assert (file.read(), file.bad_keys) == (player.app.settings, [])


@pytest.mark.parametrize("entry", ["new_game", "battles", "replays", "options"])
def test_a_home_that_cannot_be_entered_is_said_on_screen(tmp_path, monkeypatch, entry):
    monkeypatch.setenv("FORETOLD_HOME", str(tmp_path / ("x" * 300)))  # Unlike a lack of rights, this stops root too.
    with Driver(draw=False) as player:
        assert "could not be read" in player.app.toasts.showing[0]
        player.choose(title(player).menu, entry)
        player.press(*[Button.DOWN, Button.CONFIRM] * 3)
        player.app.change_settings(flash=False)
        assert "could not be saved" in " ".join(player.app.toasts.showing)


def test_a_file_that_is_only_busy_is_neither_moved_nor_written_over(home, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError(13, "Permission denied")

    write(home, b'{"flash": false}')
    with monkeypatch.context() as busy:
        busy.setattr("pathlib.Path.read_bytes", refuse)
        busy.setattr("pathlib.Path.read_text", refuse)
        file = SettingsFile()
        settings = file.read()
    file.write(settings.changed(speed=50))
    assert SettingsFile().read() == Settings(flash=False, speed=50)


def test_a_file_that_cannot_be_set_aside_is_not_written_over(home, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    write(home, b"damaged")
    monkeypatch.setattr("pathlib.Path.rename", refuse)
    with Driver() as player:
        player.app.change_settings(shake=False)
        assert len(player.app.toasts.showing) == 2
    assert (home / "settings.json").read_bytes() == b"damaged"


def test_a_failed_write_is_said_on_screen_and_the_change_still_applies(home):
    home.write_text("a file where the folder should be")
    with Driver() as player:
        player.app.change_settings(flash=False)
        assert not player.app.settings.flash
        assert "could not be saved" in player.app.toasts.showing[0]


@pytest.mark.parametrize(
    ("chosen", "system", "expected"),
    [(None, "de_AT.UTF-8", "de"), (None, "fr:bg", "bg"), (None, "C", "en"), ("bg", "de", "bg"), ("xx", "de", "de")],
)
def test_the_language_is_the_chosen_one_or_the_systems_or_english(monkeypatch, chosen, system, expected):
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(variable, system)
    assert Settings(language=chosen).language_among(["en", "de", "bg"]) == expected


def test_settings_are_read_without_pygame():
    program = "import sys, game.shell.settings_file; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


@pytest.mark.parametrize("device", DEFAULTS)
@given(data=st.data())
def test_no_run_of_rebindings_leaves_a_button_out_of_reach(device, data):
    bindings = DEFAULTS[device]
    controls = sorted({control for controls in bindings.values() for control in controls} | {min(BINDABLE[device])})
    for button, control in data.draw(st.lists(st.tuples(st.sampled_from(Button), st.sampled_from(controls)))):
        bindings = rebind(bindings, button, control)
        assert bindings[button][0] == control
    assert all(bindings[button] for button in Button)
    check_bindings(bindings, device)


def test_only_the_first_locale_variable_that_is_set_counts(monkeypatch):
    for variable, value in {"LANGUAGE": "", "LC_ALL": "C", "LANG": "de_DE"}.items():
        monkeypatch.setenv(variable, value)
    assert Settings().language_among(["en", "de"]) == "en"
