import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.shell.bindings import BINDABLE, DEFAULTS, check_bindings, rebind
from game.shell.buttons import Button, Device
from game.shell.settings import Settings, SettingsFile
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
        b'{"version": 2}',
        b'{"scale": 0}',
        b'{"keyboard": {"confirm": []}}',
        b'{"keyboard": {"confirm": ["escape"]}}',
        b'{"gamepad": {"confirm": ["enter"]}}',
    ],
    ids=range(9),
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
    program = "import sys, game.shell.settings; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


@pytest.mark.parametrize("device", DEFAULTS)
@given(data=st.data())
def test_no_run_of_rebindings_leaves_a_button_out_of_reach(device, data):
    bindings = DEFAULTS[device]
    controls = sorted({control for controls in bindings.values() for control in controls} | {min(BINDABLE[device])})
    for button, control in data.draw(st.lists(st.tuples(st.sampled_from(Button), st.sampled_from(controls)))):
        bindings = rebind(bindings, button, control)
        assert bindings[button][0] == control
    assert set(bindings) == set(Button)
    check_bindings(bindings, device)


def test_only_the_first_locale_variable_that_is_set_counts(monkeypatch):
    for variable, value in {"LANGUAGE": "", "LC_ALL": "C", "LANG": "de_DE"}.items():
        monkeypatch.setenv(variable, value)
    assert Settings().language_among(["en", "de"]) == "en"
