"""Saving and continuing a Stair run, through its real screens."""

import errno
import json
from dataclasses import replace

import pytest

from game.files.folders import data_folder
from game.files.pack_files import PackFiles
from game.screens.stair.map_page import ActMapPage
from game.screens.widgets.dialog import Dialog
from game.shell.buttons import Button
from game.stair.history import past_runs
from game.stair.saves import stair_slot
from tests.support import built_in, stair
from tests.support.driver import Driver
from tests.support.stair_screens import (
    fast_driver,
    foot,
    fresh,
    hurry,
    let_a_bot_fight,
    on_disk,
    pick_heroes,
    put_in_slot,
    resume,
    run_screen,
)


@pytest.fixture
def player():
    with fast_driver() as driver:
        yield driver


def test_a_new_run_displaces_one_only_if_asked_and_keeps_its_file(player):
    put_in_slot(fresh())
    before, menu = stair_slot().path.read_bytes(), foot(player).menu
    for sure in (False, True):
        assert stair_slot().path.read_bytes() == before
        player.choose(menu, "new")
        pick_heroes(player)
        player.choose(player.top.menu, sure)
    assert on_disk(player).run.seed != 1
    assert [path.read_bytes() for path in data_folder().glob("stair*replaced*")] == [before]
    assert [(run.state.run.seed, run.state.phase) for run in past_runs()] == [(1, "lost")]


def test_quitting_in_mid_fight_goes_on_from_the_same_moment(player):
    resume(player, stair.enter("elite"))
    battle = player.top.attempt.battle
    player.press(Button.AUTO)
    hurry(player, lambda: len(battle.inputs) >= 4)
    assert on_disk(player).fight.inputs == tuple(battle.inputs)
    events = list(player.top.attempt.events)
    player.top.pause()
    player.choose(player.top.menu, "save_and_quit")

    player.choose(player.top.menu, "continue")

    again = player.top.attempt
    assert (again.battle.tick, again.battle.inputs, again.events) == (battle.tick, battle.inputs, events)
    assert run_screen(player).climb.party.rewinds == 3


def weakened(content):
    """The same content after an edit that leaves no enemy a threat."""
    fighters = {name: replace(each, life=1, deals=0) for name, each in content.fighters.items()}
    return replace(content, fighters=fighters | {name: content.fighters[name] for name in stair.TRIO})


@pytest.mark.parametrize("phase", ["fight", "defeat"])
def test_a_saved_fight_that_edited_content_would_end_otherwise_starts_again(player, phase):
    climb = stair.enter("elite")
    if phase == "defeat":
        stair.lose(climb)
    else:
        stair.fight(climb, until=900)
    assert climb.state.phase == phase
    climb.content = weakened(climb.content)

    state = resume(player, climb).climb.state
    began_at = player.top.attempt.battle.tick
    let_a_bot_fight(player)

    assert (state.phase, state.rewinds_spent) == ("reward", 0)
    assert began_at < 10


def refusal(player, entry="continue"):
    player.choose(foot(player).menu, entry)
    if entry == "new":
        pick_heroes(player)
    assert isinstance(player.top, Dialog)
    return player.top.text


@pytest.mark.parametrize("entry", ["continue", "new"])
def test_a_run_that_is_open_in_another_window_is_left_to_it(player, entry):
    put_in_slot(fresh())
    other = stair_slot()
    other.lock()
    assert "another window" in refusal(player, entry)
    other.close()


def test_a_save_that_is_too_new_or_lacks_its_pack_is_left_as_it_is(player):
    climb, path = fresh(), stair_slot().path
    climb.state.relics.append("moth_lamp")
    put_in_slot(climb, ["moths"])
    lacking = path.read_text()
    for text, told in ((lacking, "not loaded: moths"), (json.dumps(json.loads(lacking) | {"version": 99}), "newer")):
        path.write_text(text)
        assert told in refusal(player)
        assert path.read_text() == text


def test_a_damaged_save_is_set_aside_and_the_one_before_goes_on(player):
    put_in_slot(fresh())
    put_in_slot(stair.enter("lantern"))
    stair_slot().path.write_text("{")
    assert "set aside" in refusal(player)
    player.press(Button.CONFIRM)
    assert isinstance(player.top, ActMapPage)


def test_with_a_new_pack_a_copy_goes_on(tmp_path):
    put_in_slot(fresh())
    before = stair_slot().path.read_bytes()
    with Driver(PackFiles.with_packs([built_in.write_pack(tmp_path / "moths")]), draw=False) as player:
        assert "moths" in refusal(player)
        player.choose(player.top.menu, True)
    assert stair_slot().peek().packs == ["moths"]
    assert [path.read_bytes() for path in data_folder().glob("stair*replaced*")] == [before]


def test_going_on_without_a_pack_is_asked_only_once(player):
    put_in_slot(fresh(), packs=["moths"])
    assert "moths" in refusal(player)
    player.choose(player.top.menu, True)
    on_disk(player)
    assert stair_slot().peek().packs == []


def full(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_with_a_full_disk_quitting_a_fight_asks_first_and_closing_the_window_says_so(player, monkeypatch, capsys):
    screen = resume(player, stair.enter("elite"))
    battle = player.top
    on_disk(player)
    monkeypatch.setattr("game.files.save_slot.write_atomically", full)
    battle.pause()
    player.choose(player.top.menu, "save_and_quit")
    assert isinstance(player.top, Dialog)
    player.choose(player.top.menu, False)
    assert battle in player.app.screens

    screen.closing()
    assert "No space left on device" in capsys.readouterr().err


def test_a_full_disk_is_said_and_the_run_is_saved_once_there_is_room(player, monkeypatch):
    screen = resume(player, stair.enter("lantern"))
    on_disk(player)
    with monkeypatch.context() as patch:
        patch.setattr("game.files.save_slot.write_atomically", full)
        player.press(Button.CONFIRM)
        assert (on_disk(player).phase, screen.autosave.trouble) == ("lantern", "No space left on device")
    player.wait(130)
    assert (on_disk(player).phase, screen.autosave.trouble) == ("map", None)


def test_a_win_that_a_kill_kept_out_of_the_history_still_counts(player):
    climb = fresh()
    climb.state = replace(climb.state, phase="won")
    put_in_slot(climb)
    assert (foot(player).level, len(past_runs())) == (2, 1)
