import random

import pytest

from game.files.pack_files import PackFiles
from game.packs.translations import languages
from game.screens.options.rebinding import PATIENCE, Capture, ControlsScreen, Entry
from game.screens.options.screen import OptionsScreen
from game.screens.widgets.menu_row import adjuster_box
from game.shell.buttons import Button, Device
from game.shell.settings import Settings
from game.shell.settings_file import SettingsFile
from tests.support.cuts import watch_cuts
from tests.support.driver import Driver


@pytest.fixture
def player(monkeypatch):
    monkeypatch.setattr("pygame.display.get_desktop_sizes", lambda: [(1920, 1080)])
    with Driver(draw=False) as driver:
        driver.show(OptionsScreen(driver.app))
        yield driver


@pytest.mark.parametrize("device", Device)
def test_any_one_device_changes_every_setting_and_leaves(player, device):
    player.device = device
    names = [name for name in Settings.model_fields if name not in ("keyboard", "gamepad", "lessons_seen")]
    player.app.change_settings(scale=1)
    before = player.app.settings
    for name in sorted(names, key=lambda name: name == "fullscreen"):
        player.choose(player.top.menu, name)
    player.choose(player.top.menu, "done")
    saved = SettingsFile().read()
    assert [name for name in names if getattr(saved, name) == getattr(before, name)] == []
    assert player.answers == [None]


def test_a_volume_stops_at_silence(player):
    player.top.menu.select("music_volume")
    player.press(*[Button.LEFT] * 12)
    assert player.app.settings.music_volume == 0


def test_clicking_the_left_arrow_steps_down_from_a_speed_set_by_hand(player):
    player.app.change_settings(speed=110)
    arrows = adjuster_box(player.top.menu.box_of(1))
    player.click((arrows.left + 2, arrows.centery))
    assert player.app.settings.speed == 100


def test_a_language_from_a_pack_applies_at_once(tmp_path):
    (tmp_path / "content/text/aa").mkdir(parents=True)
    (tmp_path / "content/text/aa/all.toml").write_text('language.name = "Aa"\noptions.language.label = "Afka"')
    with Driver(PackFiles.with_packs([tmp_path])) as player:
        menu = player.show(OptionsScreen(player.app)).menu
        while player.app.settings.language != "aa":
            player.choose(menu, "language")
        assert (menu.row.label, menu.row.detail) == ("Afka", "Aa")
        assert "model-translated" in menu.row.help


def test_a_broken_translation_is_named_and_passed_over(tmp_path):
    for code, source in (("aa", "not TOML"), ("ab", 'language.name = "Ab"')):
        (tmp_path / "content/text" / code).mkdir(parents=True)
        (tmp_path / "content/text" / code / "all.toml").write_text(source)
    with Driver(PackFiles.with_packs([tmp_path]), draw=False) as player:
        menu = player.show(OptionsScreen(player.app)).menu
        for _ in range(3):
            player.choose(menu, "language")
        assert player.app.settings.language == "ab"
        assert "all.toml" in player.app.toasts.showing[0]


def test_a_new_key_works_at_once_and_reset_undoes_it(player):
    player.choose(player.top.menu, "keyboard")
    player.choose(player.top.menu, Button.CONFIRM)
    player.tap("j")
    assert player.app.settings.keyboard[Button.CONFIRM][0] == "j"
    player.choose(player.top.menu, Entry.RESET)
    player.choose(player.top.menu, True)
    assert player.app.settings == Settings()


def test_taking_the_pads_only_back_button_swaps_the_two(player):
    player.device = Device.GAMEPAD
    player.choose(player.top.menu, "gamepad")
    player.choose(player.top.menu, Button.CONFIRM)
    player.tap("b")
    assert "Back" in player.app.toasts.showing[0]
    player.tap("a")
    assert isinstance(player.top, OptionsScreen)


@pytest.mark.parametrize(
    "way_out",
    [lambda player: player.wait(PATIENCE), lambda player: player.tap("escape"), lambda player: player.click((5, 5))],
)
def test_waiting_for_a_gamepad_that_is_not_there_can_be_left(player, way_out):
    player.choose(player.top.menu, "gamepad")
    player.press(Button.CONFIRM)
    assert isinstance(player.top, Capture)
    way_out(player)
    assert isinstance(player.top, ControlsScreen)
    assert player.app.settings == Settings()


def test_after_any_fumbling_back_still_leads_out(player):
    dice = random.Random(1)
    player.choose(player.top.menu, "keyboard")
    for _ in range(400):
        if isinstance(player.top, OptionsScreen):
            player.choose(player.top.menu, "keyboard")
        player.tap(dice.choice(["enter", "space", "z", "x", "escape", "down", "s", "up"]))
    assert player.app.settings != Settings()
    player.wait(PATIENCE)
    player.press(*[Button.BACK] * 3)
    assert player.answers == [None]


@pytest.mark.parametrize("plain_font", [False, True])
@pytest.mark.parametrize("language", languages(PackFiles()))
def test_every_line_fits(player, language, plain_font):
    app = player.app
    app.change_settings(language=language, plain_font=plain_font)
    with watch_cuts() as cuts:
        for mode, difficulty in (("active", "easy"), ("wait", "normal"), ("full_wait", "hard")):
            app.change_settings(mode=mode, difficulty=difficulty)
            player.wait()
            for row in player.top.menu.rows:
                player.top.menu.select(row.value)
                player.screenshot()
        for device in (Device.KEYBOARD, Device.GAMEPAD):
            menu = player.show(ControlsScreen(app, device)).menu
            for value in (Button.UP, Button.REVERSE, Entry.RESET):
                menu.select(value)
                player.screenshot()
            player.show(Capture(app, device, Button.PREVIOUS_ACTION))
            player.screenshot()
    assert cuts == set()
