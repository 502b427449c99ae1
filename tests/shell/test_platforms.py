"""Other desktops, keyboards and gamepads, each simulated by giving the answers that SDL gives there."""

from collections import defaultdict
from types import SimpleNamespace

import pygame
import pytest

from game.screens.widgets.keycaps import button_cap, button_name, control_name
from game.shell.bindings import BINDABLE, rebind
from game.shell.buttons import Button, Device
from game.shell.settings import Settings
from game.shell.window import Window
from tests.support.driver import SCANCODES, Driver


def strike(player, key, modifiers):
    player.post(pygame.KEYDOWN, scancode=SCANCODES[key], key=0, mod=modifiers)
    player.post(pygame.KEYUP, scancode=SCANCODES[key], key=0, mod=modifiers)
    player.wait()


@pytest.mark.parametrize(
    ("key", "modifiers"),
    [("enter", pygame.KMOD_LALT), ("num_enter", pygame.KMOD_RALT), ("f", pygame.KMOD_LGUI | pygame.KMOD_LCTRL)],
)
def test_each_platforms_shortcut_switches_to_fullscreen_and_back(player, probe, key, modifiers):
    for expected in (True, False):
        strike(player, key, modifiers)
        assert player.app.settings.fullscreen is expected
    assert probe.inputs == []


@pytest.mark.parametrize("modifier", [pygame.KMOD_LALT, pygame.KMOD_RCTRL, pygame.KMOD_LGUI])
def test_a_key_with_alt_ctrl_or_cmd_presses_nothing(player, probe, modifier):
    for key in ("tab", "q", "space", "f"):
        strike(player, key, modifier)
    assert (probe.inputs, player.app.settings.fullscreen) == ([], False)


def test_shift_and_the_locks_make_no_shortcut(player, probe):
    strike(player, "enter", pygame.KMOD_LSHIFT | pygame.KMOD_CAPS | pygame.KMOD_NUM)
    assert probe.inputs[0].pressed(Button.CONFIRM)


def test_a_key_let_go_under_a_modifier_is_let_go(player, probe):
    player.hold(Button.FAST)
    player.post(pygame.KEYUP, scancode=SCANCODES["f"], key=0, mod=pygame.KMOD_LALT)
    player.wait()
    assert not player.app.inputs.held(Button.FAST)


def test_ctrl_can_be_bound_and_is_then_a_key_like_any_other(player, probe):
    strike(player, "left_ctrl", pygame.KMOD_LCTRL)
    player.app.change_settings(keyboard=rebind(player.app.settings.keyboard, Button.FAST, probe.inputs[0].control))
    strike(player, "left_ctrl", pygame.KMOD_LCTRL)
    strike(player, "up", pygame.KMOD_LCTRL)
    assert [event.buttons for event in probe.inputs[1:]] == [{Button.FAST}, {Button.UP}]


@pytest.mark.parametrize(
    ("desktop", "chosen", "scale"),
    [
        ((3840, 2160), {}, 5),
        ((2560, 1440), {}, 3),
        ((1920, 1080), {}, 2),
        ((1440, 900), {}, 2),
        ((1366, 768), {}, 2),
        ((1280, 720), {}, 2),
        ((1280, 720), {"scale": 1}, 1),
        ((1080, 1920), {}, 1),
        ((1920, 1080), {"scale": 3}, 2),
        ((3840, 2160), {"scale": 2}, 2),
    ],
)
def test_the_window_suits_the_desktop_and_has_a_title_bar_if_there_is_room(monkeypatch, desktop, chosen, scale):
    monkeypatch.setattr("pygame.display.get_desktop_sizes", lambda: [desktop])
    window = Window(Settings(**chosen))
    size, borderless = window.native.size, window.native.borderless
    window.close()
    assert size == (640 * scale, 360 * scale) and borderless == (size == desktop)


@pytest.mark.parametrize(("lang", "expected"), [("", "de"), ("es_ES.UTF-8", "es")])
def test_with_no_lang_as_under_finder_the_language_is_the_desktops(monkeypatch, lang, expected):
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setenv("LANG", lang)
    locales = [{"language": "fr", "country": "CH"}, {"language": "de", "country": "CH"}]
    monkeypatch.setattr("pygame.system.get_pref_locales", lambda: locales)
    with Driver(draw=False) as player:
        assert player.app.words.language == expected


# What SDL says that each key types under X11. A space is a dead key.
US = "`1234567890-=qwertyuiop[]asdfghjkl;'\\zxcvbnm,./"
LAYOUTS = {
    "us": US,
    "bg": "(1234567890-.,уеишщксдзц;ьяаожгтнвмч юйъэфхпрлб",
    "ru": "ё1234567890-=йцукенгшщзхъфывапролджэ\\ячсмитьбю.",
    "de": " 1234567890ß qwertzuiopü+asdfghjklöä#yxcvbnm,.-",
    "es": "º1234567890'¡qwertyuiop +asdfghjklñ çzxcvbnm,.-",
    "fr": "²1234567890)=azertyuiop $qsdfghjklmù*wxcvbn,;:!",
}


def switch_layout(player, monkeypatch, layout):
    typed = {ord(letter): SCANCODES[key] for key, letter in zip(US, LAYOUTS[layout], strict=True) if letter != " "}
    monkeypatch.setattr("pygame.key.ScancodeWrapper", lambda _: defaultdict(int, typed))
    player.post(pygame.KEYMAPCHANGED)
    player.wait()


@pytest.mark.parametrize(
    ("layout", "key", "name"),
    [
        ("bg", ".", "."),
        ("bg", "=", "="),
        ("bg", "q", "Q"),
        ("de", "z", "Y"),
        ("de", "-", "ß"),
        ("de", "=", "Right of ß"),
        ("de", "`", "Left of 1"),
        ("es", "[", "Right of P"),
        ("fr", "`", "²"),
    ],
)
def test_a_prompt_names_a_key_that_the_player_can_find(player, probe, monkeypatch, layout, key, name):
    switch_layout(player, monkeypatch, layout)
    assert control_name(player.app, Device.KEYBOARD, key) == name


@pytest.mark.parametrize("layout", LAYOUTS)
def test_no_two_keys_have_one_name(player, probe, monkeypatch, layout):
    switch_layout(player, monkeypatch, layout)
    keys = [key for key in BINDABLE[Device.KEYBOARD] if key not in ("#", "<")]  # Not on these keyboards.
    assert len({control_name(player.app, Device.KEYBOARD, key) for key in keys}) == len(keys)


def plug_in(player, monkeypatch, *names):
    """Pads whose instance ids are their places. SDL has a mapping for all but the generic ones."""

    def joystick(index):
        return SimpleNamespace(get_instance_id=lambda: index, get_name=lambda: names[index])

    monkeypatch.setattr("pygame.joystick.Joystick", joystick)
    monkeypatch.setattr("pygame._sdl2.controller.is_controller", lambda index: "Generic" not in names[index])
    monkeypatch.setattr("pygame._sdl2.controller.Controller", lambda index: SimpleNamespace(name=names[index]))
    for index in range(len(names)):
        player.post(pygame.JOYDEVICEADDED, device_index=index)
    player.wait()


@pytest.mark.parametrize("name", ["PS4 Controller", "DualSense Wireless Controller"])
def test_prompts_show_the_symbols_of_the_pad_in_hand(player, probe, monkeypatch, name):
    plug_in(player, monkeypatch, "Xbox 360 Controller", name)
    buttons = (Button.CONFIRM, Button.BACK, Button.HISTORY, Button.SHEET, Button.AUTO)
    caps = set()
    for pad, names in ((1, "Cross Circle Square Triangle L1"), (0, "A B X Y LB")):
        player.post(pygame.CONTROLLERBUTTONDOWN, instance_id=pad, button=0)
        player.post(pygame.CONTROLLERAXISMOTION, instance_id=1 - pad, axis=0, value=900)
        player.wait()
        assert [button_name(player.app, button) for button in buttons] == names.split()
        caps |= {pygame.image.tobytes(button_cap(player.app, button), "RGBA") for button in buttons}
    assert len(caps) == 2 * len(buttons)


def test_a_pad_with_no_mapping_is_named_once_it_is_pressed(player, probe, monkeypatch):
    plug_in(player, monkeypatch, "Xbox 360 Controller", "Generic USB Joystick")
    player.post(pygame.JOYBUTTONDOWN, instance_id=0, button=0)
    player.wait()
    assert player.app.toasts.showing == []
    player.post(pygame.JOYBUTTONDOWN, instance_id=1, button=0)
    player.wait()
    assert "Generic USB Joystick" in player.app.toasts.showing[0]
