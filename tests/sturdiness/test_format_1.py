"""Files written in format 1 go on opening, on every Python."""

import os
import subprocess
import sys
from pathlib import Path

from game.files.pack_files import PackFiles
from game.packs.load import load_content
from game.replay.file import load_replay
from game.replay.resimulate import first_difference
from game.rules.__init__ import RULES_VERSION
from game.screens.viewer.viewer import Viewer
from game.shell.buttons import Button
from tests.support import built_in
from tests.support.driver import Driver

FILES = Path(__file__).parent / "format-1"


def frozen():
    return load_content(PackFiles.with_packs([FILES / "pack"]))


def todays_recording():
    """The frozen pack's fight as this version of the rules first gave it."""
    path = FILES.parent / f"rules-{RULES_VERSION}.replay"
    assert path.exists(), f"Record it: foretold battle frozen --pack {FILES / 'pack'} --headless --record {path}"
    return load_replay(path)


def test_the_rules_and_the_dice_still_give_a_recordings_events():
    assert first_difference(frozen(), todays_recording()) is None, "Raise RULES_VERSION if this change is meant."


def test_the_bots_still_give_its_orders():
    replay = todays_recording()
    assert built_in.played("frozen", replay.setup.seed, ruleset=frozen()).inputs == replay.inputs


def test_it_needs_nothing_of_the_games_own_content():
    content, replay = frozen(), todays_recording()
    for table in (content.commands, content.sequences, content.effects, content.skills, content.items, content.gear):
        for name in [name for name in table if not name.startswith("old_") and name not in ("opening", "turn")]:
            del table[name]
    assert first_difference(content, replay) is None


def test_it_can_be_watched_without_its_pack():
    replay = load_replay(FILES / "fight.replay")
    with Driver() as driver:
        driver.show(Viewer(driver.app, built_in.content(), replay))
        first = driver.screenshot()
        driver.press(Button.END)
        assert driver.screenshot().get_buffer().raw != first.get_buffer().raw


def test_the_order_of_sets_changes_no_event():
    command = [sys.executable, "-m", "game", "battle", "warden", "--headless", "--json", "--seed", "1"]
    one, other = (
        subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed}, cwd=FILES.parents[2])
        for seed in "12"
    )
    assert one == other
