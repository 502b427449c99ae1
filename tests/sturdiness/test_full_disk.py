"""Writes that the system itself refuses: the last good files stay whole, and the player is told of each failure."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from game.cli import main
from game.replay.recent import recordings
from game.screens.battle.screen import BattleScreen
from game.screens.campaign.autosave import AFTER_A_FAILURE, WHILE_WALKING
from game.screens.widgets.dialog import Dialog
from game.shell.buttons import Button
from game.shell.settings_file import SettingsFile
from game.world.saves import save_slot
from tests.support.climbing import floor_screen, save_and_quit, set_down, title
from tests.support.driver import Driver

resource = pytest.importorskip("resource")


@contextmanager
def size_limit(_home):
    """Each write stops part of the way, as on a full disk. It takes no privileges to arrange."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, before[1]))
    try:
        yield "File too large"
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def read_only(home):
    home.chmod(0o555)
    try:
        if os.access(home, os.W_OK):
            pytest.skip("This user can write to any folder.")
        yield "Permission denied"
    finally:
        home.chmod(0o755)


def files_in(home):
    return {path.name: path.read_bytes() for path in home.rglob("*") if path.is_file() and path.suffix != ".lock"}


@pytest.mark.parametrize("trouble", [size_limit, read_only])
def test_a_failed_save_setting_or_replay_is_said_and_spoils_nothing(home, trouble):
    with Driver(draw=False) as player:
        app, say = player.app, player.app.words.say
        floor = set_down(player, "@.E", E={"habit": "sleep"})
        app.change_settings(speed=200)
        floor.autosave.now()
        good = files_in(home)
        with trouble(home) as reason:
            player.press(Button.RIGHT)
            player.wait(WHILE_WALKING + 1)
            floor.autosave.wait()
            app.change_settings(speed=400)
            player.press(Button.RIGHT)
            player.until(lambda: isinstance(player.top, BattleScreen))
            player.top.leave()
            floor.autosave.wait()
            keys = ("saves.failed", "settings.not_saved", "battle.not_recorded")
            assert app.toasts.showing == [say(key, reason=reason) for key in keys]
            assert files_in(home) == good
            assert (SettingsFile().read().speed, recordings()) == (200, [])
        floor.run.gold += 1
        player.wait(AFTER_A_FAILURE + 1)
        floor.autosave.wait()
        assert (save_slot(1).peek().run.gold, floor.autosave.trouble) == (floor.run.gold, None)


@pytest.mark.parametrize("trouble", [size_limit, read_only])
def test_the_last_good_save_opens_meanwhile_and_quitting_asks_first(home, trouble):
    home.mkdir()
    shutil.copy(Path(__file__).parents[1] / "sturdiness/format-1/saves/early.json", home / "save.json")
    good = files_in(home)
    with trouble(home) as reason, Driver(draw=False) as player:
        player.choose(title(player).menu, "continue")
        assert floor_screen(player).run.beaten == ["rats", "skirmish"]
        player.until(lambda: floor_screen(player).has_control)
        save_and_quit(player)
        assert isinstance(player.top, Dialog) and reason in player.top.text
        player.choose(player.top.menu, True)
        assert player.top.menu.rows[0].refusal is None
    assert files_in(home) == good


def test_a_new_pack_that_does_not_fit_can_be_tried_again(tmp_path, capsys):
    with size_limit(tmp_path) as reason:
        assert main(["new-pack", str(tmp_path / "pack")]) == 2
    assert reason in capsys.readouterr().err
    assert main(["new-pack", str(tmp_path / "pack")]) == 0


def test_output_that_does_not_fit_gets_a_message_and_no_traceback(tmp_path):
    command = [sys.executable, "-B", "-m", "game", "battle", "rats", "--headless", "--seed", "1"]
    with (tmp_path / "crawl.txt").open("w") as output, size_limit(tmp_path) as reason:
        ran = subprocess.run(command, stdout=output, stderr=subprocess.PIPE, text=True, cwd=Path(__file__).parents[2])
    assert (ran.returncode, ran.stderr) == (2, f"The output cannot be written: {reason}.\n")
