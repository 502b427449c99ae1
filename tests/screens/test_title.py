"""The title and its Battles menu."""

import subprocess
import sys

import pytest

from game.files.errors import BadInput
from game.packs.setups import build_setup
from game.screens.battle.screen import BattleScreen
from game.screens.options.screen import OptionsScreen
from game.screens.title.screen import TitleScreen
from game.screens.viewer.recent_battles import RecentBattles
from game.screens.widgets.dialog import Dialog
from game.shell.buttons import Button, Device
from tests.support.cuts import watch_cuts
from tests.support.driver import Driver
from tests.support.sparring import content


@pytest.fixture
def player():
    with Driver(draw=False) as driver:
        yield driver


def test_with_no_save_the_cursor_starts_on_new_game_and_no_content_is_loaded(player):
    title = player.show(TitleScreen(player.app, lambda: pytest.fail("the title needs no content")))
    assert title.menu.row.value == "new_game" and title.menu.rows[0].refusal
    assert player.app.audio.track == "title"
    player.choose(title.menu, "options")
    assert isinstance(player.top, OptionsScreen)
    player.press(Button.BACK)
    player.choose(title.menu, "quit")
    assert not player.app.screens


def test_a_game_that_was_begun_can_be_continued_from_the_title(player):
    title = player.show(TitleScreen(player.app, content))
    player.choose(title.menu, "new_game")
    player.choose(player.top.menu, "normal")
    assert player.top.menu.row.value == "full_wait"
    player.press(Button.CONFIRM)
    assert player.app.settings.mode == "full_wait"
    floor = player.app.screens[1]
    floor.closing()
    floor.finish(None)
    assert player.top is title
    assert title.menu.row.value == "continue" and title.menu.row.help.startswith("Slot 1: The Cellars, level 1, 0 min")
    player.press(Button.CONFIRM)
    assert player.top is not title


def test_the_title_does_not_import_the_battle_or_the_viewer():
    code = "import sys, game.screens.title.screen; print([name for name in sys.modules if name.startswith('game.')])"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "title.screen" in loaded and "screens.battle" not in loaded and "screens.viewer" not in loaded


@pytest.mark.parametrize("device", Device)
def test_battles_starts_any_encounter_at_the_chosen_difficulty_and_comes_back(device):
    with Driver(device=device, draw=False) as player:
        player.app.change_settings(difficulty="hard")
        player.choose(player.show(TitleScreen(player.app, content)).menu, "battles")
        battles = player.top
        player.choose(battles.menu, "warden")
        fight = player.top
        fought = fight.attempt.battle.setup
        assert fought == build_setup(content(), "warden", fought.seed, "hard")
        player.click_prompt(fight.prompts, Button.PAUSE) if device is Device.MOUSE else player.press(Button.PAUSE)
        player.choose(player.top.menu, "leave")
        assert player.top is battles and player.app.audio.track == "title"


def test_every_encounter_has_a_name_and_help_that_fit(player):
    player.choose(player.show(TitleScreen(player.app, content)).menu, "battles")
    menu = player.top.menu
    player.top.secret.clear()
    player.top.shown()
    with watch_cuts() as cuts:
        for row in menu.rows:
            menu.select(row.value)
            player.screenshot()
            assert row.help and player.app.words.has(f"names.{row.value}.name")
    assert len(menu.rows) == len(content().encounters) and not cuts


def test_a_replay_taken_over_from_the_list_becomes_a_battle(player):
    title = player.show(TitleScreen(player.app, content))
    earlier = player.show(BattleScreen(player.app, content(), build_setup(content(), "rats", 1)))
    player.wait(60)
    earlier.leave()
    player.choose(title.menu, "replays")
    assert isinstance(player.top, RecentBattles)
    player.press(Button.CONFIRM, Button.TAKE_OVER)
    assert isinstance(player.top, BattleScreen) and player.top.attempt.battle.setup == earlier.attempt.battle.setup


def test_content_that_does_not_load_is_explained_in_the_window(player):
    def broken():
        raise BadInput("enemies.toml: It is not valid TOML.")

    player.choose(player.show(TitleScreen(player.app, broken)).menu, "battles")
    assert isinstance(player.top, Dialog) and "enemies.toml" in player.top.text
