"""The Stair through its real screens."""

from datetime import date

import pygame
import pytest

from game.cli import main
from game.screens.battle.hints import HintScreen
from game.screens.battle.menu_entries import _skill_row
from game.screens.battle.result import ResultScreen
from game.screens.stair.battle import StairBattle
from game.screens.stair.foot import FootScreen
from game.screens.stair.heroes import HeroesScreen
from game.screens.stair.seed_entry import DELETE, DONE
from game.screens.stair.status import RELICS
from game.screens.stair.summary import SummaryScreen
from game.screens.viewer.viewer import Viewer
from game.shell.buttons import Button, Device, Shortcut
from game.shell.loop import Loop
from game.stair.history import past_runs
from game.stair.seeds import daily_seed, parse_seed, seed_text
from tests.support import climbing, fighting, stair
from tests.support.stair_screens import (
    enter_room,
    fast_driver,
    foot,
    fresh,
    hurry,
    let_a_bot_fight,
    on_disk,
    pick_heroes,
    play_to_the_end,
    resume,
    run_screen,
    short_stair,
)


@pytest.fixture
def player():
    with fast_driver() as driver:
        yield driver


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


def test_a_boss_replay_is_in_the_save_while_the_ending_still_plays(player):
    climb = stair.enter("boss")
    climb.state.rewinds_spent = climb.party.rewinds
    resume(player, climb)
    screen = fighting.battle_screen(player)
    screen.attempt.hand_to("mash")
    hurry(player, lambda: screen.attempt.battle.ended)
    player.wait(2)
    assert screen in player.app.screens and len(on_disk(player).boss_replays) == 1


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
