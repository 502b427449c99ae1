"""Hints, which the campaign shows as each idea first appears."""

from dataclasses import replace

import pytest

from game.packs.setups import build_setup
from game.screens.battle.hints import QUIET_TICKS, HintScreen
from game.screens.battle.result import ResultScreen
from game.screens.battle.screen import BattleScreen
from game.shell.bindings import rebind
from game.shell.buttons import Button
from tests.support.cuts import watch_cuts
from tests.support.driver import Driver
from tests.support.fighting import fight, leave_result, read_hint
from tests.support.sparring import content, foe, hero, setup

TAUGHT = {name: encounter.hint for name, encounter in content().encounters.items() if encounter.hint}
GAUGE = next(name for name, hint in TAUGHT.items() if hint == "gauge")


@pytest.fixture
def player():
    with Driver(draw=False) as driver:
        driver.app.audio.audible = False
        yield driver


def until_hint(player, fought):
    screen = player.show(BattleScreen(player.app, content(), fought, campaign=True))
    player.until(lambda: isinstance(player.top, HintScreen))
    return screen


@pytest.mark.parametrize("name", TAUGHT)
def test_each_hint_comes_up_fits_its_box_and_hides_nothing_that_it_points_at(player, name):
    fought = build_setup(content(), name, 1)
    # Nobody may fall before the idea has had its chance to show, however the game is tuned.
    party, enemies = (
        [replace(one, spec=replace(one.spec, life=one.spec.life * 2)) for one in side]
        for side in (fought.party, fought.enemies)
    )
    policy = None if TAUGHT[name] in ("gauge", "bank") else "mash"
    player.app.change_settings(speed=400)
    player.show(
        BattleScreen(player.app, content(), replace(fought, party=party, enemies=enemies), policy=policy, campaign=True)
    )
    player.until(lambda: isinstance(player.top, HintScreen))
    hint = player.top
    player.wait(QUIET_TICKS)
    with watch_cuts() as cuts:
        hint.draw(player.app.window.canvas)
    assert hint.hint == TAUGHT[name] and "{" not in hint.text and not cuts
    assert hint.panel.collidelist(hint.spots) == -1


def test_a_hint_stops_the_battle_and_outlasts_a_held_or_mashed_confirm(player):
    screen = until_hint(player, setup(encounter=GAUGE))
    tick = screen.view.tick
    for _ in range(20):
        player.press(Button.CONFIRM)
        player.wait(12)
    player.hold(Button.CONFIRM)
    player.wait(4 * QUIET_TICKS)
    assert isinstance(player.top, HintScreen) and screen.view.tick == tick
    player.release(Button.CONFIRM)
    player.press(Button.CONFIRM)
    assert player.top is screen and not screen.party_input.picking


def test_a_hint_names_the_keys_as_they_are_bound(player):
    player.app.change_settings(keyboard=rebind(player.app.settings.keyboard, Button.CONFIRM, "j"))
    until_hint(player, setup(encounter=GAUGE))
    assert "(J)" in player.top.text


def test_a_hint_is_not_repeated_on_a_retry(player):
    until_hint(player, setup([hero(life=5)], [foe(tactics="brute")], encounter=GAUGE))
    read_hint(player)
    fight(player)
    leave_result(player, "retry")
    player.until(lambda: isinstance(player.top, ResultScreen | HintScreen))
    assert isinstance(player.top, ResultScreen) or player.top.hint != "gauge"


def test_after_a_hint_the_battle_waits_for_an_order_and_the_timeline_is_explained_in_the_lull(player):
    screen = until_hint(player, setup([hero()], [foe(life=500)], encounter=GAUGE))
    read_hint(player)
    tick = screen.view.tick
    player.wait(120)
    assert screen.view.tick == tick
    player.press(Button.CONFIRM, Button.CONFIRM)
    player.until(lambda: isinstance(player.top, HintScreen))
    assert player.top.hint == "timeline" and player.top.panel.collidelist(player.top.spots) == -1


def test_there_are_no_hints_outside_the_campaign(player):
    screen = player.show(BattleScreen(player.app, content(), setup(encounter=GAUGE)))
    player.wait(200)
    assert player.top is screen and screen.party_input.open
