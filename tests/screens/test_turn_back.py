"""Turning back the clock, as a player does it."""

import pytest

from game.screens.battle.result import ResultScreen
from game.screens.battle.screen import BattleScreen
from game.screens.battle.turn_back.screen import TurnBackScreen
from game.screens.battle.turn_back.search import Search
from game.shell.buttons import Button, Device
from tests.support.built_in import content
from tests.support.driver import Driver
from tests.support.fighting import leave_result
from tests.support.lost import risky, thrown_away


@pytest.fixture
def player():
    with Driver(draw=False) as driver:
        driver.app.audio.audible = False
        yield driver


def turning_back(player):
    return player.show(TurnBackScreen(player.app, content(), thrown_away(), Search(content(), thrown_away())))


def lose(player, **manner):
    screen = player.show(BattleScreen(player.app, content(), risky(), policy="mash", **manner))
    player.until(lambda: isinstance(player.top, ResultScreen))
    return screen


def test_it_comes_to_rest_on_the_last_chance_with_every_hero_standing(player):
    screen = turning_back(player)
    assert not screen.search.done and screen.moment.nobody_lost
    player.until(lambda: screen.search.done)
    assert screen.moment is screen.search.win.moment and screen.moment.nobody_lost and not screen.revealed


@pytest.mark.parametrize("device", list(Device))
def test_a_player_who_steps_during_the_search_is_left_where_they_are(player, device):
    player.device = device
    screen = turning_back(player)
    for button in [Button.LEFT] * len(screen.search.moments) + [Button.RIGHT]:
        player.click_prompt(screen.prompts, button) if device is Device.MOUSE else player.press(button)
    player.until(lambda: screen.search.done)
    assert screen.index == 1
    player.choose(screen.menu, "reveal")
    assert screen.revealed and screen.moment is screen.search.win.moment
    player.choose(screen.menu, "fight")
    assert player.answers == [screen.search.win.moment]


def test_the_dial_can_be_dragged(player):
    screen = turning_back(player)
    first, *_, last = screen.search.moments
    player.drag(screen.dial.place_of(first.eve), screen.dial.place_of(last.eve))
    assert screen.moment is last


def test_the_better_order_wins_when_it_is_given_in_the_window(player):
    battle = lose(player)
    leave_result(player, "turn_back")
    search = player.top.search
    player.until(lambda: search.done)
    player.press(Button.CONFIRM)
    assert player.top is battle and battle.party_input.open.hero.number == search.win.order.actor
    attempt = battle.attempt
    attempt.player.orders, attempt.player.holding = [search.win.order], False
    attempt.advance()
    attempt.hand_to("seer")
    while not attempt.battle.ended:
        attempt.advance()
    assert attempt.battle.outcome == "victory" and attempt.battle.inputs == search.win.end.inputs


def test_rewinds_can_be_limited_and_only_fighting_on_spends_one(player):
    battle = lose(player, rewinds=1)
    assert [row.value for row in player.top.menu.rows] == ["turn_back", "replay", "leave"]
    leave_result(player, "turn_back")
    player.press(Button.BACK, Button.CONFIRM, Button.CONFIRM)
    assert player.top is battle
    battle.toggle_auto()
    player.until(lambda: isinstance(player.top, ResultScreen))
    leave_result(player, "turn_back")
    assert isinstance(player.top, ResultScreen)
    player.press(Button.REPLAY, Button.START, Button.TAKE_OVER, Button.BACK)
    leave_result(player, "leave")
    assert (player.answers[0].outcome, player.answers[0].rewinds) == ("defeat", 1)
