"""The Stair through its real screens."""

import errno
import json
from dataclasses import replace
from datetime import date

import pygame
import pytest

from game.cli import main
from game.files.folders import data_folder
from game.files.pack_files import PackFiles
from game.screens.battle.hints import HintScreen
from game.screens.battle.menu_entries import _skill_row
from game.screens.battle.result import ResultScreen
from game.screens.stair.battle import StairBattle
from game.screens.stair.foot import FootScreen
from game.screens.stair.heroes import HeroesScreen
from game.screens.stair.map_page import ActMapPage
from game.screens.stair.seed_entry import DELETE, DONE
from game.screens.stair.status import RELICS
from game.screens.stair.summary import SummaryScreen
from game.screens.viewer.viewer import Viewer
from game.screens.widgets.dialog import Dialog
from game.shell.buttons import Button, Device, Shortcut
from game.shell.loop import Loop
from game.stair.climb import Climb
from game.stair.history import past_runs
from game.stair.saves import stair_slot
from game.stair.seeds import daily_seed, parse_seed, seed_text
from tests.support import built_in, climbing, fighting, stair
from tests.support.driver import Driver
from tests.support.stair_screens import (
    enter_room,
    foot,
    hurry,
    let_a_bot_fight,
    pick_heroes,
    play_to_the_end,
    put_in_slot,
    resume,
    run_screen,
    short_stair,
)


@pytest.fixture
def player():
    with Driver(draw=False) as driver:
        driver.app.audio.audible = False
        driver.app.change_settings(speed=400)
        yield driver


def on_disk(player):
    """What a kill would leave, a moment from now."""
    autosave = run_screen(player).autosave
    for _ in range(2):
        autosave.wait()
        autosave.tick()
    autosave.wait()
    return stair_slot().peek().state


def fresh():
    return Climb.begin(built_in.content(), 1, stair.TRIO)


def doomed():
    """A fight that cannot be won with no orders."""
    climb = stair.enter("elite")
    for hero in climb.party.heroes:
        hero.life = 12
    return climb


@pytest.mark.parametrize("device", Device)
def test_one_device_alone_plays_a_run_from_a_seed_to_its_boss_replay(player, device):
    player.device = device
    menu = foot(player, short_stair()).menu
    player.choose(menu, "typed")
    keys = player.top.menu
    for key in ("4", "B", DELETE, "2", DONE):
        player.choose(keys, key)
    pick_heroes(player)

    state = play_to_the_end(player, look=player.screenshot)

    assert (state.phase, state.run.seed, len(state.path)) == ("won", 42, 5)
    assert len(state.upgraded) == 2 and sum(len(hero.learnt) for hero in state.run.heroes) + len(state.relics) >= 2
    player.choose(player.top.menu, None)
    assert (player.top.level, [run.state for run in past_runs()]) == (2, [state])
    assert menu.rows[0].refusal
    player.choose(menu, "history")
    player.choose(player.top.menu, 0)
    player.choose(player.top.menu, player.top.menu.rows[1].value)
    assert isinstance(player.top, Viewer)


def test_a_seed_is_typed_even_on_keys_that_steer_and_a_bad_one_is_refused(player):
    player.choose(foot(player).menu, "typed")
    entry = player.top
    for key in ("w", "s", "a", "d", "enter"):
        player.tap(key)
    assert (player.top, entry.typed) == (entry, "WSD")
    for key in ("x", "z", "q", "backspace", "h", "enter"):
        player.tap(key)
    pick_heroes(player)
    assert on_disk(player).run.seed == parse_seed("WSD-XZH")


def test_a_pasted_seed_replaces_what_was_typed_and_other_text_leaves_it(player):
    player.choose(foot(player).menu, "typed")
    player.tap("b")
    for pasted, typed in (("see you at six", "B"), ("foretold stair --seed kmt-rwb\r\n", "KMTRWB")):
        pygame.scrap.put_text(pasted)
        player.ctrl("v")
        assert player.top.typed == typed
    player.press(Button.CONFIRM)
    pick_heroes(player)
    assert on_disk(player).run.seed == parse_seed("KMT-RWB")


@pytest.mark.parametrize("by_mouse", [False, True])
def test_a_seed_can_be_copied_wherever_it_is_shown(player, by_mouse):
    def copied():
        pygame.scrap.put_text("nothing")
        prompt = player.top.prompts.box_of(Shortcut.COPY)
        player.click_prompt(player.top.prompts, Shortcut.COPY) if by_mouse and prompt else player.ctrl("c")
        return prompt and pygame.scrap.get_text()

    resume(player, stair.enter("lantern", seed=7))
    seeds = [copied()]
    for buttons in ([Button.MAP], [Button.BACK, Button.MENU]):
        player.press(*buttons)
        seeds.append(copied())
    player.app.finish(player.app.screens[1], None)
    menu = foot(player).menu
    seeds.append(copied())
    player.press(Button.DOWN)
    assert copied() is None
    player.press(Button.DOWN)
    today = [copied()]
    player.press(Button.CONFIRM)
    today.append(copied())
    pick_heroes(player)
    player.choose(player.top.menu, True)
    player.press(Button.MENU)
    player.choose(player.top.menu, "give_up")
    player.choose(player.top.menu, True)
    player.until(lambda: isinstance(player.top, SummaryScreen))
    today.append(copied())
    player.press(Button.BACK)
    player.choose(menu, "history")
    player.press(Button.DOWN)
    seeds.append(copied())
    assert (seeds, today) == ([seed_text(7)] * 5, [seed_text(daily_seed(date.today()))] * 3)


def test_the_seed_of_the_day(player):
    player.choose(foot(player).menu, "daily")
    pick_heroes(player)
    assert on_disk(player).run.seed == daily_seed(date.today())


def test_the_command_opens_a_run_on_its_seed_and_refuses_a_bad_one(monkeypatch, capsys):
    seen = []
    monkeypatch.setattr(Loop, "run", lambda loop: seen.append((type(loop._app.top), vars(loop._app.top)["_seed"])))
    assert (main(["stair", "--seed", "kmt rwb"]), main(["stair"]), main(["stair", "--seed", "hello"])) == (0, 0, 2)
    assert seen == [(HeroesScreen, parse_seed("KMT-RWB")), (FootScreen, None)]
    assert '"hello" is no seed' in capsys.readouterr().err


def test_a_room_further_up_can_be_looked_at_but_not_entered(player):
    state = resume(player, fresh()).climb.state
    player.press(Button.RIGHT, Button.CONFIRM)
    assert (state.phase, state.path) == ("map", [])
    enter_room(player, 1)
    assert (on_disk(player).phase, state.path) == ("fight", [1])


@pytest.mark.parametrize("room", ["lantern", "easy"])
def test_pointing_at_a_relic_says_what_it_is_in_a_room_and_in_battle(player, room):
    resume(player, stair.enter(room, relics=["lamp_oil"]))
    box = player.top.relics["lamp_oil"] if room == "easy" else RELICS
    assert player.top.tooltip_at(box.midleft).text == player.app.words.help("lamp_oil")


def test_an_upgraded_skill_says_so_in_battle(player):
    climb = stair.enter("elite")
    climb.party.upgrade("bash")
    battle, words = climb.battle(), player.app.words
    row = _skill_row(words, battle, battle.fighters[0], "bash")
    assert (row.label, row.help) == ("Shield Bash+", f"{words.help('bash')} {words.upgrade('bash')}")


def test_a_boss_of_the_tower_has_its_hint_only_the_first_time(player):
    hints = []
    for _ in range(2):
        climb = stair.enter("elite")
        climb.state.fight.encounter = "alpha"
        resume(player, climb)
        player.press(Button.AUTO)
        player.wait(300)
        hints.append(isinstance(player.top, HintScreen))
        player.app.finish(player.app.screens[0], None)
    assert hints == [True, False]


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


def test_a_defeat_is_saved_at_once_and_the_fourth_ends_the_run(player):
    climb = resume(player, doomed()).climb
    for left in (3, 2, 1):
        let_a_bot_fight(player, "mash")
        assert (on_disk(player).phase, climb.party.rewinds) == ("defeat", left)
        if left == 3:  # Closing the window is no way round it.
            player.app.finish(player.app.screens[1], None)
            player.choose(player.top.menu, "stair")
            player.choose(player.top.menu, "continue")
            climb = run_screen(player).climb
            hurry(player, lambda: isinstance(player.top, ResultScreen))
        fighting.leave_result(player, "turn_back")
        for _ in range(600):
            if not isinstance(player.top, StairBattle):
                player.press(Button.CONFIRM)
        assert (on_disk(player).phase, on_disk(player).rewinds_spent) == ("fight", 4 - left)
    let_a_bot_fight(player, "mash")
    assert [on_disk(player).phase, past_runs()[0].state.phase] == ["lost", "lost"]
    fighting.leave_result(player, "turn_back")
    fighting.leave_result(player, "end_run")
    assert isinstance(player.top, SummaryScreen)


def test_ending_a_run_with_rewinds_left_asks_first(player):
    state = resume(player, doomed()).climb.state
    let_a_bot_fight(player, "mash")
    for sure, phase in ((False, "defeat"), (True, "lost")):
        hurry(player, lambda: isinstance(player.top, ResultScreen))
        fighting.leave_result(player, "end_run")
        player.choose(player.top.menu, sure)
        assert state.phase == phase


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


def test_a_stalemate_can_be_turned_back_or_end_the_run(player, monkeypatch):
    monkeypatch.setattr("game.rules.resolve.close_transaction.MOST_SIZE", 60)
    state = resume(player, stair.enter("elite")).climb.state
    let_a_bot_fight(player)

    assert isinstance(player.top, ResultScreen) and player.top.menu.rows[0].value == "turn_back"
    assert player.top.menu.rows[0].refusal is None
    fighting.leave_result(player, "end_run")
    player.choose(player.top.menu, True)
    assert state.phase == "lost"


def test_what_is_dropped_can_be_picked_up_and_is_not_left_behind_unasked(player):
    climb = fresh()
    climb.inventory.drop("potion")
    state = resume(player, climb).climb.state
    player.press(Button.CONFIRM)
    player.choose(player.top.menu, False)
    climbing.press(player, Button.MENU)
    player.choose(player.top.menu, "pick_up")
    assert (state.path, on_disk(player).run.bag) == ([], fresh().state.run.bag)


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
