"""Settings files that a release wrote open whole, and opening them changes nothing."""

import json
from pathlib import Path
from string import ascii_lowercase

import pytest

from game.shell.buttons import Button
from tests.support.driver import Driver

FILES = Path(__file__).parent / "format-1"


def install(home, name):
    home.mkdir()
    data = (FILES / name).read_bytes()
    (home / "settings.json").write_bytes(data)
    return data


@pytest.mark.parametrize("name", ["settings.json", "settings-every-letter.json"])
def test_every_choice_and_binding_is_kept(home, name):
    data = install(home, name)
    with Driver(draw=False) as driver:
        opened = driver.app.settings.model_dump(mode="json")
        assert driver.app.toasts.showing == []
    written = json.loads(data)
    del written["version"]
    for device in ("keyboard", "gamepad"):  # Buttons may have been added since.
        opened[device] = {button: opened[device][button] for button in written[device]}
    assert {key: opened[key] for key in written} == written
    assert (home / "settings.json").read_bytes() == data


def test_with_every_letter_bound_each_key_still_presses_its_button(home):
    keyboard = json.loads(install(home, "settings-every-letter.json"))["keyboard"]
    assert set(ascii_lowercase) <= {key for keys in keyboard.values() for key in keys}
    with Driver(draw=False) as driver:
        for button, keys in keyboard.items():
            driver.switch(keys[0], down=True)
            driver.wait()
            assert driver.app.inputs.held(Button(button))
            driver.switch(keys[0], down=False)
