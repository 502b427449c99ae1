"""Three runs side by side: none is displaced, opened twice or tied to a pack unasked."""

import os
from datetime import datetime
from pathlib import Path

import pytest

from game.files.pack_files import PackFiles
from game.packs.load import load_content
from game.screens.campaign.floor import FloorScreen
from game.screens.title.screen import TitleScreen
from game.screens.title.slots import SlotsScreen
from game.shell.buttons import Button, Device
from game.world.saves import decode, encode, save_slot
from tests.support.built_in import write_pack
from tests.support.climbing import floor_screen, press, title
from tests.support.driver import Driver

SAVES = Path(__file__).parents[1] / "sturdiness/format-1/saves"


@pytest.fixture
def player():
    with Driver(draw=False) as driver:
        yield driver


@pytest.fixture
def modder(tmp_path):
    """A player at the title, with a pack that adds an item."""
    item = '[items.moonstone]\nkind = "heal"\ntarget = "ally"\nsteps = "potion"'
    packs = PackFiles.with_packs([write_pack(tmp_path / "hats", item)])
    with Driver(packs, draw=False) as driver:
        driver.content = load_content(packs)
        yield driver


def fill(*days):
    """Slot N holds a run on floor N, saved on the Nth of these days of March."""
    for number, day in enumerate(days, 1):
        save, slot = decode((SAVES / f"floor{number}.json").read_bytes()), save_slot(number)
        save.saved_at = datetime(2026, 3, day, 18, 5).timestamp()
        slot.write(encode(save))
        slot.close()


def saves_in(home):
    return {path.name: path.read_bytes() for path in home.glob("save*")}


def choose(player, *values):
    for value in values:
        player.choose(player.top.menu, value)


@pytest.mark.parametrize("device", Device)
def test_load_game_lists_each_slots_floor_play_time_and_date_and_opens_one(device):
    fill(1, 2)
    with Driver(device=device, draw=False) as player:
        title(player)
        choose(player, "load_game")
        assert [(row.label, row.detail) for row in player.top.menu.rows] == [
            ("Slot 1: The Cellars, level 2, 1 min", "2026-03-01 18:05"),
            ("Slot 2: The Ossuary, level 5, 7 min", "2026-03-02 18:05"),
            ("Slot 3: Empty", ""),
        ]
        choose(player, 3)
        assert isinstance(player.top, SlotsScreen)
        press(player, Button.BACK)
        choose(player, "load_game", 1)
        assert floor_screen(player).run.floor == "floor1"


def test_continue_opens_the_run_that_was_played_last(player):
    fill(1, 9, 5)
    player.choose(title(player).menu, "continue")
    assert floor_screen(player).run.floor == "floor2"


def test_new_game_takes_a_free_slot_and_leaves_the_others_alone(player, home):
    fill(1)
    before = saves_in(home)
    title(player)
    choose(player, "new_game", "normal", "wait")
    floor_screen(player).autosave.now()
    assert save_slot(2).peek().run.beaten == [] and saves_in(home).items() > before.items()


def test_with_every_slot_taken_new_game_asks_before_replacing_a_run_and_keeps_it_even_then(player, home):
    fill(1, 2, 3)
    before = saves_in(home)
    title(player)
    choose(player, "new_game", "hard", "wait")
    player.press(Button.CONFIRM, Button.CONFIRM)
    assert (type(player.top), saves_in(home), player.app.settings.difficulty) == (TitleScreen, before, "normal")
    choose(player, "new_game", "hard", "wait", 2, True)
    floor_screen(player).autosave.now()
    assert (home / "save2-replaced-1.json").read_bytes() == before["save2.json"]
    assert (save_slot(2).peek().run.beaten, player.app.settings.difficulty) == ([], "hard")


def test_a_second_window_cannot_open_or_replace_the_run_and_the_first_goes_on_saving(player):
    fill(9, 1, 2)
    player.choose(title(player).menu, "continue")
    floor = floor_screen(player)
    with Driver(draw=False) as second:
        title(second)
        for choices in (["continue"], ["new_game", "normal", "wait", 1, True]):
            choose(second, *choices)
            assert "open in another window" in second.top.text
            second.press(Button.CONFIRM)
        choose(second, "load_game", 2)
        assert isinstance(second.top, FloorScreen)
    floor.run.gold = 777
    floor.autosave.now()
    assert (floor.autosave.trouble, save_slot(1).peek().run.gold) == (None, 777)


def test_a_new_game_does_not_take_a_slot_that_another_window_has_yet_to_save_in(player):
    other = save_slot(1)
    other.lock()
    title(player)
    choose(player, "new_game", "normal", "wait")
    assert floor_screen(player).autosave.slot.path == save_slot(2).path


def test_a_run_goes_on_with_a_new_pack_only_when_asked_and_only_as_a_copy(modder, home):
    fill(1)
    before = saves_in(home)
    title(modder, modder.content)
    choose(modder, "continue")
    assert "hats" in modder.top.text
    modder.press(Button.CONFIRM)
    assert (type(modder.top), saves_in(home)) == (TitleScreen, before)

    choose(modder, "continue", True)
    floor = floor_screen(modder)
    floor.walk.inventory.receive(["moonstone"])
    floor.autosave.close()
    floor.finish(None)
    assert saves_in(home).items() > before.items()
    assert save_slot(2).peek().packs == ["hats"]

    choose(modder, "continue")
    assert "moonstone" in floor_screen(modder).run.bag
    with Driver(draw=False) as plain:
        plain.choose(title(plain).menu, "continue")
        assert floor_screen(plain).run.bag == decode(before["save.json"]).run.bag


def test_a_copy_never_replaces_its_original(modder):
    fill(9, 1, 2)
    title(modder, modder.content)
    choose(modder, "continue", True, 1)
    assert isinstance(modder.top, SlotsScreen)
    choose(modder, 3, True)
    floor_screen(modder).autosave.now()
    saves = [save_slot(number).peek() for number in (1, 3)]
    assert [(save.run.floor, save.packs) for save in saves] == [("floor1", []), ("floor1", ["hats"])]


def test_a_finished_run_says_so_and_offers_its_ending(player, home):
    fill(1, 2)
    assert title(player).menu.rows[0].label == "Continue"
    (home / "save3.json").write_bytes((SAVES / "finished.json").read_bytes())
    os.utime(home / "save3.json", (datetime(2026, 3, 3).timestamp(),) * 2)
    first = title(player).menu.rows[0]
    assert first.label == "See the ending" and first.help.startswith("Slot 3: Finished, level ")
    choose(player, "load_game")
    assert ["Finished" in row.label for row in player.top.menu.rows] == [False, False, True]
