"""Auto-battle leaves the bag alone unless the player allows it."""

import pytest

from game.packs.setups import build_setup
from game.rules.protocol.commands import UseItem
from game.screens.battle.screen import BattleScreen
from game.shell.buttons import Button
from tests.support import built_in
from tests.support.driver import Driver


@pytest.fixture
def player():
    with Driver(draw=False) as driver:
        driver.app.audio.audible = False
        yield driver


def start(player, **manner):
    content = built_in.content()
    return player.show(BattleScreen(player.app, content, build_setup(content, "alpha", 1, "normal"), **manner))


def spends_items(screen):
    while not screen.attempt.battle.ended:
        screen.attempt.advance()
    return any(isinstance(each.order, UseItem) for each in screen.attempt.battle.inputs)


def test_by_default_it_spends_no_items(player):
    screen = start(player)
    player.press(Button.AUTO)
    assert not spends_items(screen)


@pytest.mark.parametrize("allowed", [True, False])
def test_the_option_counts_from_the_moment_that_it_is_changed(player, allowed):
    player.app.change_settings(auto_items=not allowed)
    screen = start(player)
    player.press(Button.AUTO, Button.PAUSE)
    player.app.change_settings(auto_items=allowed)
    player.press(Button.PAUSE)
    assert spends_items(screen) is allowed


def test_a_bot_named_on_the_command_line_plays_as_it_does_with_no_window(player):
    assert spends_items(start(player, policy="tactics"))
