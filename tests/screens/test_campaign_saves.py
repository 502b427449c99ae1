"""What a player is told about their saves, and what is on the disk at each moment."""

import errno
import json
import os
from datetime import datetime
from pathlib import Path

import pytest

from game.files.pack_files import PackFiles
from game.screens.battle.screen import BattleScreen
from game.screens.campaign.autosave import WHILE_WALKING
from game.screens.campaign.floor import FloorScreen
from game.screens.title.screen import TitleScreen
from game.screens.widgets.dialog import Dialog
from game.shell.buttons import Button
from game.world.floor import Stairs
from game.world.saves import save_slot
from tests.support import fighting
from tests.support.built_in import write_pack
from tests.support.climbing import new_game, save_and_quit, set_down, title
from tests.support.driver import Driver

FIXTURE = (Path(__file__).parents[1] / "sturdiness/format-1/saves/early.json").read_bytes()


@pytest.fixture
def player():
    with Driver(draw=False) as driver:
        yield driver


def put(home, data, name="save.json"):
    home.mkdir(exist_ok=True)
    (home / name).write_bytes(data)


def changed(**fields):
    document = json.loads(FIXTURE)
    document["run"] |= fields.pop("run", {})
    return json.dumps(document | fields).encode()


def saves_in(home):
    return {path.name: path.read_bytes() for path in home.glob("save*")}


def on_disk(floor):
    """The run as a kill would leave it, once the write in flight has landed."""
    floor.autosave.wait()
    return save_slot(1).peek().run


def test_the_title_describes_the_save_and_continue_opens_it(player, home):
    put(home, FIXTURE)
    os.utime(home / "save.json", (0, datetime(2026, 3, 4, 5, 6).timestamp()))
    menu = title(player).menu
    assert menu.row.help == "Slot 1: The Cellars, level 2, 1 min\n2026-03-04 05:06"
    player.choose(menu, "continue")
    assert player.top.run.beaten == ["rats", "skirmish"]


def test_a_damaged_save_is_reported_and_the_previous_one_is_played(player, home):
    put(home, FIXTURE[:200])
    put(home, FIXTURE, "save-previous.json")
    player.choose(title(player).menu, "continue")
    assert "save-damaged-1.json" in player.top.text
    player.press(Button.CONFIRM)
    assert isinstance(player.top, FloorScreen)
    assert (home / "save-damaged-1.json").read_bytes() == FIXTURE[:200]


@pytest.mark.parametrize(
    ("fields", "told"),
    [
        ({"version": 99}, "newer version"),
        ({"packs": ["Möbius {x}"], "run": {"bag": {"moonstone": 1}}}, "not loaded: Möbius {x}."),
        ({"packs": ["attic"], "run": {"floor": "attic"}}, "not loaded: attic."),
        ({"run": {"bag": {"moonstone": 1}}}, "no longer has: moonstone."),
        ({"packs": ["hats"]}, "Go on without them?"),
    ],
)
def test_a_save_that_cannot_simply_be_played_says_why_and_stays_whole(player, home, fields, told):
    put(home, changed(**fields))
    player.choose(title(player).menu, "continue")
    assert told in player.top.text
    player.press(Button.CONFIRM)
    assert isinstance(player.top, TitleScreen)
    assert saves_in(home) == {"save.json": changed(**fields)}
    save_slot(1).lock()  # This window has let go of it.


def test_a_save_names_its_packs(tmp_path):
    with Driver(PackFiles.with_packs([write_pack(tmp_path / "hats")]), draw=False) as player:
        new_game(player)
    assert save_slot(1).peek().packs == ["hats"]


def test_a_crash_that_nobody_foresaw_saves_the_last_complete_change_and_says_where(home):
    with pytest.raises(ZeroDivisionError) as crash, Driver(draw=False) as player:
        floor = set_down(player, "@...")
        floor.autosave.now()
        floor.run.gold = 777
        player.press(Button.RIGHT)
        assert on_disk(floor).at == (0, 0)
        floor.run.gold = 0  # Half of a purchase.
        player.top.tick = lambda: 1 / 0
        player.wait()
    saved = save_slot(1).open().save.run
    assert (saved.at, saved.gold) == ((1, 0), 777)
    assert str(home / "save.json") in crash.value.__notes__[0]


def test_steps_are_saved_unasked(player):
    floor = set_down(player, "@...")
    player.press(Button.RIGHT)
    floor.autosave.wait()
    player.wait(WHILE_WALKING + 1)
    assert on_disk(floor).at == (1, 0)


def test_a_kill_loses_only_the_current_fight_and_a_victory_is_saved_before_its_rewards(player):
    floor = set_down(player, "@.E", E={"habit": "sleep"})
    for _ in range(2):
        player.press(Button.RIGHT)
        player.wait(12)
    battle = player.top
    assert isinstance(battle, BattleScreen)
    assert (save_slot(1).peek().run.at, save_slot(1).peek().run.beaten) == ((1, 0), [])
    player.press(Button.AUTO)
    while not battle.attempt.battle.ended:
        player.press(Button.CONFIRM)
    assert player.top is battle
    assert (save_slot(1).peek().run.beaten, save_slot(1).peek().run.gold) == (["pair"], floor.run.gold)


def test_giving_up_goes_back_with_nothing_lost(player):
    floor = set_down(player, "@.E", E={"habit": "guard"})
    floor.run.bag = {"antidote": 1}
    for hero, life in zip(floor.run.heroes, (1, 0, 0), strict=True):
        hero.life = life
    player.hold(Button.RIGHT)
    player.until(lambda: isinstance(player.top, BattleScreen))
    player.release(Button.RIGHT)
    battle = player.top
    while not battle.attempt.battle.ended:
        fighting.give(player, None) if player.top is battle and battle.party_input.open else player.press(
            Button.CONFIRM
        )
    player.until(lambda: player.top is not battle)
    fighting.leave_result(player, "give_up")
    assert (player.top, floor.walk.leader.cell, floor.run.bag) == (floor, (0, 0), {"antidote": 1})
    assert floor.run.statistics.defeats == 1 and all(hero.life > 1 for hero in floor.run.heroes)


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_failed_save_is_said_on_screen_and_quitting_then_asks(player, monkeypatch, code):
    floor = set_down(player, "@...")
    floor.autosave.now()

    def fail(_):
        raise OSError(code, os.strerror(code))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        player.press(Button.RIGHT)
        save_and_quit(player)
        assert os.strerror(code) in player.app.toasts.showing[0]
        assert isinstance(player.top, Dialog) and os.strerror(code) in player.top.text
        assert save_slot(1).peek().run.at == (0, 0)
    player.press(Button.CONFIRM, Button.BACK)
    assert (on_disk(floor).at, floor.autosave.trouble) == ((1, 0), None)


def test_stairs_to_a_broken_floor_say_so_and_leave_the_party_where_it_is(player, tmp_path):
    floor = set_down(player, "@S", S=Stairs("floor2"))
    (write_pack(tmp_path / "pack") / "content/floors").mkdir()
    (tmp_path / "pack/content/floors/floor2.tmx").write_text("<map")
    player.app.load_packs(PackFiles.with_packs([tmp_path / "pack"]))
    player.press(Button.RIGHT)
    assert "floor2.tmx" in player.top.text
    assert floor.run.floor == "floor1"
