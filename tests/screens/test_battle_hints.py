"""Lessons, which the campaign teaches as each idea can first be put to use."""

from dataclasses import replace

import pytest

from game.packs.setups import build_setup
from game.packs.translations import Words
from game.rules.protocol.commands import Guard, PerformAttack
from game.screens.battle.hint_triggers import ANSWERS, DEFEAT, LESSONS
from game.screens.battle.hints import QUIET_TICKS, HintScreen
from game.screens.battle.result import ResultScreen
from game.screens.battle.screen import BattleScreen
from game.shell.bindings import rebind
from game.shell.buttons import Button
from game.shell.settings_file import SettingsFile
from tests.support.driver import Driver
from tests.support.fighting import give, read_hint
from tests.support.sparring import content, foe, hero, setup

NAMES = [lesson.name for lesson in LESSONS]
OWN = {name: each.hint for name, each in content().encounters.items() if each.hint and each.hint not in NAMES}


@pytest.fixture
def player():
    with Driver(draw=False) as driver:
        driver.app.audio.audible = False
        yield driver


def knowing_all_but(player, *names):
    player.app.change_settings(lessons_seen=[name for name in (*NAMES, DEFEAT) if name not in names])


def next_hint(player):
    player.until(lambda: isinstance(player.top, HintScreen))
    return player.top


def until_hint(player, fought, **manner):
    screen = player.show(BattleScreen(player.app, content(), fought, campaign=True, **manner))
    next_hint(player)
    return screen


def brute(**changes):
    return foe(tactics="brute", **changes)


def test_a_newcomer_is_shown_a_blow_averts_it_and_is_told_so(player):
    screen = until_hint(player, setup([hero()], [brute(strength=40)]))
    for name in ("first_blow", "gauge", "first_guard"):
        hint = next_hint(player)
        assert hint.hint == name and hint.panel.collidelist(hint.spots) == -1
        read_hint(player)
    assert hint.remark == "Try it now. Bryn: Guard." and screen.party_input.open.order == Guard(0)
    before = screen.view.event_index.future(screen.view.tick).life[0]
    player.press(Button.CONFIRM)
    assert next_hint(player).hint == "first_averted"
    assert player.top.remark == f"Life saved: {(100 - before) - (100 - before) // 2}."
    read_hint(player)
    player.until(lambda: screen.party_input.open)
    assert screen.party_input.open.on_attack


def test_an_order_that_averts_nothing_is_not_praised(player):
    knowing_all_but(player, "first_averted")
    screen = player.show(BattleScreen(player.app, content(), setup([hero()], [brute()]), campaign=True))
    player.until(lambda: screen.party_input.open)
    give(player, PerformAttack(0, 1))
    player.wait(400)
    assert player.top is screen


@pytest.mark.parametrize("skills", [("jab",), ("heave",)])
def test_a_wind_up_is_taught_only_when_a_ready_hero_can_cancel_it(player, skills):
    knowing_all_but(player, "windup")
    fought = setup([hero(skills=()), hero("mira", skills=skills)], [foe(tactics="looming")])
    screen = player.show(BattleScreen(player.app, content(), fought, campaign=True))
    player.until(lambda: screen.attempt.battle.fighters[2].winding_up)
    player.wait(60)
    if skills == ("jab",):
        assert player.top.hint == "windup" and "Mira" in player.top.remark
        read_hint(player)
        player.press(Button.CONFIRM, Button.CONFIRM, Button.CONFIRM)
        player.wait(2)
        assert not screen.attempt.battle.fighters[2].winding_up
    else:
        assert player.top is screen


def test_a_fall_is_taught_with_an_order_that_averts_it(player):
    knowing_all_but(player, "first_fall")
    screen = until_hint(player, setup([hero(hurt_to=30)], [brute(strength=40)]))
    read_hint(player)
    player.press(Button.CONFIRM)
    player.wait(2)
    assert not screen.view.event_index.future(screen.view.tick).falls


@pytest.mark.parametrize("skill", [each for each in ANSWERS if each != "mirror"])
def test_an_answer_is_taught_to_whoever_has_learnt_it(player, skill):
    knowing_all_but(player, f"first_{skill}")
    party = [hero(skills=(skill,), life=500), hero("mira", skills=(), life=400)]
    until_hint(player, setup(party, [brute(), brute()]))
    assert player.top.hint == f"first_{skill}" and player.app.words.name(skill) in player.top.remark


def test_a_lesson_is_remembered_on_disk_and_not_taught_in_the_next_fight(player):
    knowing_all_but(player, "gauge")
    until_hint(player, setup()).leave()
    assert "gauge" in SettingsFile().read().lessons_seen
    screen = player.show(BattleScreen(player.app, content(), setup(), campaign=True))
    player.wait(200)
    assert player.top is screen and screen.party_input.open


def test_a_lesson_that_can_wait_does_so_while_a_hero_is_falling(player):
    knowing_all_but(player, "timeline")
    player.app.change_settings(mode="full_wait")
    screen = player.show(BattleScreen(player.app, content(), setup([hero(hurt_to=1)], [brute()]), campaign=True))
    player.wait(200)
    assert player.top is screen and screen.party_input.open


def test_lessons_that_can_wait_are_spaced_out(player):
    knowing_all_but(player, "timeline", "first_life_left")
    screen = until_hint(player, setup([hero()], [brute()]))
    clock = screen.attempt.battle.clock
    read_hint(player)
    give(player, PerformAttack(0, 1))
    next_hint(player)
    assert screen.attempt.battle.clock - clock >= 240


@pytest.mark.parametrize("name", OWN)
def test_an_encounters_own_hint_comes_up_each_time_and_hides_nothing_that_it_points_at(player, name):
    fought = build_setup(content(), name, 1)
    # Nobody may fall before the idea has had its chance to show, however the game is tuned.
    party, enemies = (
        [replace(one, spec=replace(one.spec, life=one.spec.life * 2)) for one in side]
        for side in (fought.party, fought.enemies)
    )
    player.app.change_settings(speed=400, lessons_seen=[*NAMES, OWN[name]])
    boss = any(each.spec.boss for each in enemies)
    until_hint(player, replace(fought, party=party, enemies=enemies), policy="mash" if boss else None)
    hint = player.top
    assert hint.hint == OWN[name] and "{" not in hint.text and hint.panel.collidelist(hint.spots) == -1


def test_a_long_hint_is_paged_and_loses_no_word(player):
    text = " ".join(f"word{number}" for number in range(150))
    player.app.words = Words("en", {**player.app.words.lines, "hints.long.text": text})
    hint = player.show(HintScreen(player.app, "long", []))
    assert len(hint.pages) > 1
    assert " ".join(row for page in hint.pages for rows, _ in page for row in rows) == text
    read_hint(player)
    assert player.answers == [None]


def test_after_a_hint_the_clock_waits_for_every_ready_hero_even_in_active_mode(player):
    knowing_all_but(player, "gauge")
    player.app.change_settings(mode="active")
    screen = until_hint(player, setup())
    battle = screen.attempt.battle
    read_hint(player)
    for number in range(3):
        clock = battle.clock
        player.wait(120)
        assert battle.clock == clock
        give(player, Guard(number))
        player.wait(2)
    player.wait(120)
    assert battle.clock > clock + 30


def test_the_first_defeat_teaches_turning_back_the_clock(player):
    knowing_all_but(player, DEFEAT)
    until_hint(player, setup([hero(life=5)], [brute()]))
    assert player.top.hint == DEFEAT
    read_hint(player)
    player.until(lambda: isinstance(player.top, ResultScreen))


def test_a_hint_stops_the_battle_and_outlasts_a_held_or_mashed_confirm(player):
    screen = until_hint(player, setup())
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
    until_hint(player, setup())
    assert "(J)" in player.top.text


def test_there_are_no_hints_outside_the_campaign(player):
    screen = player.show(BattleScreen(player.app, content(), setup()))
    player.wait(200)
    assert player.top is screen and screen.party_input.open
