"""Lessons, which the campaign teaches as each idea can first be put to use."""

from dataclasses import replace

import pytest

from game.choosers.tactics import Tactician
from game.packs.setups import build_setup
from game.packs.translations import Words
from game.rules.foresight import preview
from game.rules.protocol.commands import ChangeRow, Guard, PerformAttack, PerformSkill
from game.screens.battle.hint_advice import WORTH_AN_ANSWER, orders_of
from game.screens.battle.hint_teacher import MOST_IN_A_FIGHT
from game.screens.battle.hint_triggers import DEFEAT, LESSONS, PATIENCE
from game.screens.battle.hints import QUIET_TICKS, HintScreen
from game.screens.battle.result import ResultScreen
from game.screens.battle.screen import BattleScreen
from game.shell.bindings import rebind
from game.shell.buttons import Button
from game.shell.settings_file import SettingsFile
from game.stage.hud.headlines import OPENING_TICKS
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


def test_a_newcomer_is_shown_a_blow_averts_it_and_is_told_so(player, monkeypatch):
    toasts = []
    monkeypatch.setattr(player.app, "toast", toasts.append)
    screen = until_hint(player, setup([hero(skills=())], [brute(strength=40)], encounter="rats"))
    for name in ("gauge", "first_blow"):
        hint = next_hint(player)
        assert hint.hint == name
        read_hint(player)
    assert hint.remark == "Try it now. Bryn: Guard." and screen.party_input.open.on_attack
    blow = 100 - screen.view.event_index.future(screen.view.tick).life[0]
    give(player, Guard(0))
    player.wait(2)
    assert toasts == [f"You changed what was coming. Life saved: {blow - blow // 2}."] and player.top is screen


def test_an_order_that_averts_nothing_is_not_praised(player, monkeypatch):
    toasts = []
    monkeypatch.setattr(player.app, "toast", toasts.append)
    knowing_all_but(player, "first_blow")
    until_hint(player, setup([hero()], [brute(strength=30)]))
    read_hint(player)
    give(player, PerformAttack(0, 1))
    player.wait(400)
    assert toasts == []


def test_an_hourglass_is_explained_as_soon_as_it_shows_with_no_advice_to_cancel_too_soon(player):
    hint = lesson_at_first_menu(player, "windup", [hero(skills=("jab",))], [foe(tactics="looming")])
    assert hint.hint == "windup" and hint.advice is None


def test_a_wind_up_that_has_begun_is_taught_with_a_cancel(player):
    knowing_all_but(player)
    fought = setup([hero(skills=("jab",))], [foe(tactics="looming")])
    screen = player.show(BattleScreen(player.app, content(), fought, campaign=True))
    player.until(lambda: screen.attempt.battle.fighters[1].winding_up)
    knowing_all_but(player, "windup")
    hint = next_hint(player)
    read_hint(player)
    give(player, hint.advice)
    player.wait(2)
    assert not screen.attempt.battle.fighters[1].winding_up


def test_a_bosss_advice_comes_before_the_first_order(player):
    knowing_all_but(player)
    screen = until_hint(player, build_setup(content(), "alpha", 1))
    assert player.top.hint == "alpha" and not any(each.winding_up for each in screen.attempt.battle.fighters)


def test_a_fall_is_taught_with_an_order_that_averts_it(player):
    knowing_all_but(player, "first_fall")
    screen = until_hint(player, setup([hero(hurt_to=30)], [brute(strength=40)]))
    advice = player.top.advice
    read_hint(player)
    give(player, advice)
    player.wait(2)
    assert not screen.view.event_index.future(screen.view.tick).falls


def lesson_at_first_menu(player, name, party, enemies):
    """The hint that comes while the first hero is choosing, if any."""
    knowing_all_but(player, name)
    player.app.change_settings(mode="full_wait")
    player.show(BattleScreen(player.app, content(), setup(party, enemies), campaign=True))
    player.wait(150)
    return player.top if isinstance(player.top, HintScreen) else None


def frail(**changes):
    """The one whom a bully picks on. Her turn comes long after the first blow."""
    return hero("mira", **{"skills": (), "life": 60, "agility": 1} | changes)


def bully(**changes):
    return foe(**{"tactics": "bully", "strength": 30} | changes)


@pytest.mark.parametrize(("tactics", "taught"), [("bully", True), ("mower", False)])
def test_challenge_is_advised_against_a_blow_on_one_hero_and_not_on_a_row(player, tactics, taught):
    party = [hero(skills=("challenge",), defence=8), frail()]
    hint = lesson_at_first_menu(player, "first_challenge", party, [bully(tactics=tactics, skills=("sweep",))])
    assert bool(hint) == taught
    assert not taught or hint.advice == PerformSkill(0, 2, skill="challenge")


@pytest.mark.parametrize(("life", "taught"), [(60, True), (5, False)])
def test_shove_is_not_advised_if_a_hero_would_still_fall(player, life, taught):
    party = [hero(skills=("shove",)), frail(hurt_to=life)]
    assert bool(lesson_at_first_menu(player, "first_shove", party, [bully()])) == taught


@pytest.mark.parametrize(("skill", "life", "taught"), [("bolas", 500, 1), ("bolas", 3, 0), ("spur", 500, 1)])
def test_time_is_bought_only_where_it_gives_the_victim_a_turn_and_no_attack_would_kill(player, skill, life, taught):
    knowing_all_but(player, f"first_{skill}")
    party = [hero(skills=(skill,), life=900, agility=30), frail(life=200, agility=6)]
    fought = setup(party, [bully(life=life, strength=40, agility=10), foe()], opening="normal")
    screen = player.show(BattleScreen(player.app, content(), fought, campaign=True))
    player.until(lambda: screen.party_input.open)
    player.wait(60)
    assert isinstance(player.top, HintScreen) == taught


def test_a_lock_is_explained_as_soon_as_it_shows(player):
    enemies = [bully(tactics="unstoppable", skills=("plough",))]
    hint = lesson_at_first_menu(player, "first_lock", [hero()], enemies)
    assert hint.hint == "first_lock" and isinstance(hint.advice, Guard | ChangeRow)


def worst(battle, order):
    """By the rules alone: how many heroes fall, and how much the coming blows take from the party."""
    seen, party = preview(battle.state, order), [each.number for each in battle.state.roster.party]
    changes = [each for blow in seen.future.blows.values() for each in blow.changes if each.fighter in party]
    return sum(slot in seen.future.falls for slot in party), sum(max(0, each.overkill - each.life) for each in changes)


def check_advice(battle, advice):
    falls, harm = worst(battle, advice)
    assert not falls
    for command in orders_of(battle.fighters[advice.actor]):
        for order in (command.aimed_at(target) for target in (None, *range(len(battle.fighters)))):
            if not battle.refusal(order):
                other_falls, other_harm = worst(battle, order)
                assert other_falls or other_harm > harm - WORTH_AN_ANSWER, f"{order} beats {advice}"


def has_looked(screen):
    """A newcomer lets the picture come to rest before giving an order."""
    view = screen.view
    moving = (view.event_index.actions(tick) or view.stage.popups.at(tick) for tick in (view.tick, view.tick - 16))
    return view.tick > OPENING_TICKS + 4 and not any(moving)


def test_the_first_floor_teaches_little_at_a_time_advises_well_and_hides_no_chip(player):
    player.app.change_settings(mode="full_wait", speed=400)
    fights = [name for name, each in content().encounters.items() if each.floor == 1 and each.formation != "crowd"]
    taught = {name: [] for name in fights}
    for name in fights:
        screen = player.show(BattleScreen(player.app, content(), build_setup(content(), name, 1), campaign=True))
        battle = screen.attempt.battle
        while not battle.outcome and battle.clock < 900:
            player.wait(4)
            if isinstance(hint := player.top, HintScreen):
                taught[name].append(hint.hint)
                menu = screen.party_input.open
                assert hint.panel.collidelist([*hint.spots, *screen.view.stage.chip_boxes(screen.view.tick)]) == -1
                if hint.advice:
                    assert hint.advice.actor == menu.hero.number
                    check_advice(battle, hint.advice)
                read_hint(player)
                if hint.advice:
                    give(player, hint.advice)
            elif (menu := screen.party_input.open) and has_looked(screen):
                give(player, Tactician()(battle, menu.hero))
        screen.leave()
    assert taught[fights[0]] == ["gauge", "first_blow"]
    assert max(map(len, taught.values())) == MOST_IN_A_FIGHT
    needed = {"windup", "chain", "bank", "first_poise", "first_lock", "effects", "alpha"}
    assert needed <= {name for names in taught.values() for name in names}, taught


def test_a_lesson_is_remembered_on_disk_and_not_taught_in_the_next_fight(player):
    knowing_all_but(player, "gauge")
    until_hint(player, setup()).leave()
    assert "gauge" in SettingsFile().read().lessons_seen
    screen = player.show(BattleScreen(player.app, content(), setup(), campaign=True))
    player.wait(200)
    assert player.top is screen and screen.party_input.open


def test_lessons_that_only_explain_come_late_in_a_fight_and_one_at_a_time(player):
    knowing_all_but(player, "timeline", "first_barrier")
    player.app.change_settings(speed=400)
    screen = until_hint(player, setup([hero(life=900, shield=content().fighters["bryn"].shield)], [brute()]))
    assert player.top.hint == "timeline" and screen.attempt.battle.clock >= PATIENCE
    read_hint(player)
    give(player, Guard(0))
    player.until(lambda: screen.view.event_index.fighter(0, screen.view.tick).status.barrier)
    player.wait(40)
    assert player.top is screen and screen.party_input.open


@pytest.mark.parametrize("name", OWN)
def test_an_encounters_own_hint_comes_up_each_time_and_hides_nothing_that_it_points_at(player, name):
    fought = build_setup(content(), name, 1)
    # Nobody may fall before the idea has had its chance to show, however the game is tuned.
    party, enemies = (
        [replace(one, spec=replace(one.spec, life=one.spec.life * 2)) for one in side]
        for side in (fought.party, fought.enemies)
    )
    player.app.change_settings(speed=400, lessons_seen=[*NAMES, OWN[name]])
    fought = replace(fought, party=party, enemies=enemies)
    screen = player.show(BattleScreen(player.app, content(), fought, campaign=True))
    while player.top is screen:
        player.wait(4)
        if player.top is screen and screen.party_input.open:
            give(player, None)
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


@pytest.mark.parametrize(("life", "advised"), [(100, True), (14, False)])
def test_a_chain_is_not_advised_while_a_hero_is_about_to_be_left_with_little(player, life, advised):
    knowing_all_but(player, "chain")
    player.app.change_settings(mode="full_wait")
    party = [hero(skills=()), hero("oren", skills=()), hero("mira", skills=(), hurt_to=life - 1)]
    player.show(BattleScreen(player.app, content(), setup(party, [foe(tactics="bully")]), campaign=True))
    player.wait(150)
    give(player, PerformAttack(0, 3))
    assert (next_hint(player).advice is not None) == advised
