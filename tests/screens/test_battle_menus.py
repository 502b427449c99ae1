"""The command menu."""

import re
from dataclasses import replace

import pytest
from pygame.image import tobytes

from game.rules.foresight import look_ahead
from game.rules.protocol.commands import ChangeRow, Flee, Guard, PerformAttack, PerformSkill
from game.rules.spec.operations import EffectApplication
from game.rules.spec.tactics import Rule, Tactics
from game.screens.battle.party_input import HOLD_DELAY
from game.shell.buttons import Button
from game.shell.cached_panel import CachedPanel
from tests.support.command_menu import card, enemy_orders, orders, pick, row
from tests.support.driver import Driver
from tests.support.fighting import give
from tests.support.sparring import content, foe, hero, setup, start


@pytest.fixture
def player():
    with Driver(draw=False) as driver:
        yield driver


def test_two_presses_of_confirm_attack_and_the_next_hero_gets_the_menu(player):
    screen = start(player)
    player.press(Button.CONFIRM, Button.CONFIRM)
    assert orders(screen) == [PerformAttack(0, 3)]
    assert screen.party_input.open.hero.id == "mira"


def test_a_hero_with_points_left_orders_again_at_once(player):
    screen = start(player)
    player.until(lambda: screen.attempt.battle.fighters[0].points == 2)
    give(player, Guard(0))
    assert screen.party_input.open.hero.id == "bryn"


def test_a_newly_ready_hero_does_not_steal_an_open_menu(player):
    screen = start(player, setup([hero("bryn", agility=0), hero("mira", agility=90)], opening="normal"))
    menu = screen.party_input.open
    player.until(lambda: screen.attempt.battle.fighters[0].ready)
    assert screen.party_input.open is menu and menu.hero.id == "mira"


def test_tab_and_a_click_on_a_row_switch_among_ready_heroes(player):
    screen = start(player)
    seen = []
    for _ in range(3):
        player.press(Button.NEXT_HERO)
        seen.append(screen.party_input.open.hero.id)
    assert seen == ["mira", "oren", "bryn"]
    player.click(screen.view.stage.rows[2].box)
    assert screen.party_input.open.hero.id == "oren"


@pytest.mark.parametrize("reason", ["turn", "windup", "key"])
def test_bank_closes_the_menu_until_a_turn_a_windup_or_a_key(player, reason):
    screen = start(player, setup([hero(agility=0)], [foe(agility=200)], enemies_take_orders=True))
    bryn = screen.attempt.battle.fighters[0]
    give(player, None)
    player.wait(60)
    assert screen.party_input.open is None
    if reason == "turn":
        player.until(lambda: screen.party_input.open)
    elif reason == "windup":
        enemy_orders(player, screen, PerformSkill(1, 0, skill="loom"))
    else:
        player.press(Button.DOWN)
    assert screen.party_input.open.hero is bryn
    assert bryn.points == (2 if reason == "turn" else 1)


@pytest.mark.parametrize(("skills", "asked"), [((), False), (("jab",), True)])
def test_a_wind_up_at_another_hero_reopens_the_menu_only_of_one_who_can_cancel_it(player, skills, asked):
    party = [hero(agility=0, skills=skills), hero("mira", agility=0, life=900)]
    screen = start(player, setup(party, [foe(agility=200)], enemies_take_orders=True))
    give(player, None)
    give(player, Guard(1))
    player.wait(60)
    enemy_orders(player, screen, PerformSkill(2, 1, skill="loom"))
    assert bool(screen.party_input.open) == asked


def test_wind_ups_that_start_together_ask_a_banked_hero_once(player):
    player.app.change_settings(mode="full_wait")
    enemies = [foe(tactics="looming", agility=agility) for agility in (40, 36)]
    screen = start(player, setup([hero(agility=0, life=900)], enemies))
    give(player, None)
    player.until(lambda: screen.party_input.open)
    assert all(each.winding_up for each in screen.attempt.battle.state.roster.enemies)


def test_a_break_reopens_a_banked_heros_menu(player):
    screen = start(player, setup([hero(agility=0), hero("mira", agility=0)], [foe(life=900, poise=1)]))
    give(player, None)
    give(player, PerformAttack(1, 2))
    player.wait(2)
    assert screen.attempt.battle.fighters[2].broken and screen.party_input.open.hero.id == "bryn"


def test_a_list_opens_on_what_that_hero_last_ordered_in_this_fight(player):
    screen = start(player, setup([hero("bryn"), hero("mira")]))
    pick(player, screen, "skills", "blaze")
    player.press(Button.BACK, Button.BACK)
    assert pick(player, screen, "skills").menu.row.value == "jab", "it was only looked at"
    pick(player, screen, "blaze")
    player.press(Button.CONFIRM)
    player.until(lambda: screen.party_input.open)
    assert pick(player, screen, "skills").menu.row.value == "jab", "this is Mira"
    player.press(Button.BACK)
    player.until(lambda: screen.attempt.battle.fighters[0].ready)
    screen.party_input.open_for(0)
    assert pick(player, screen, "skills").menu.row.value == "blaze"
    assert pick(player, start(player), "skills").menu.row.value == "jab"


@pytest.mark.parametrize("page", ["skills", "items"])
def test_going_back_rests_on_the_entry_that_was_left(player, page):
    screen = start(player, setup(bag={"potion": 1}))
    pick(player, screen, page)
    player.press(Button.BACK)
    assert screen.party_input.open.menu.row.value == page


def test_a_dual_tech_says_whose_point_is_missing_and_to_bank(player):
    screen = start(player, setup([hero(agility=90), hero("mira", agility=0)], opening="normal"))
    pick(player, screen, "skills")
    assert row(screen, "duet").refusal == "Mira needs 1 point too. Bank until both are ready."


def test_a_greyed_entry_says_why_and_orders_nothing(player):
    screen = start(player, setup([hero(mana=3), hero("mira", mana=0)], can_flee=False, bag={"revival": 1, "tunic": 1}))
    assert row(screen, "flee").refusal == "There is no escape from this fight."
    pick(player, screen, "items", "revival")
    assert [(each.value, each.refusal) for each in screen.party_input.open.menu.rows] == [
        ("revival", "Nobody has fallen.")
    ]
    player.press(Button.BACK)
    pick(player, screen, "skills", "heave")
    assert "Needs 2 points" in card(screen)
    assert row(screen, "duet").refusal == "Mira needs 3 mana too."
    assert orders(screen) == [] and "refuse" in player.heard


def test_a_cooldown_shows_its_turns_and_comes_before_mana(player):
    screen = start(player, setup([hero(mana=2)]))
    give(player, PerformSkill(0, 1, skill="jab"))
    player.until(lambda: screen.party_input.open)
    assert screen.party_input.open.menu.row.value == "attack", "the cursor does not lead back to what is greyed"
    pick(player, screen, "skills")
    assert (row(screen, "jab").detail, row(screen, "jab").refusal) == ("in 1 turn", "Ready again in 1 turn.")


def test_the_forecast_tells_of_damage_weakness_chain_cancel_and_break(player):
    screen = start(
        player, setup(enemies=[foe(), foe(takes={"physical": 200}, poise=7)], enemies_take_orders=True), mode="active"
    )
    enemy_orders(player, screen, PerformSkill(4, 0, skill="loom"))
    menu = pick(player, screen, "skills", "jab")
    assert menu.picker.cursor == 4, "the cursor starts on the wind-up that can be stopped"
    twin = screen.attempt.battle.fork()
    twin.submit(menu.picker.aimed)
    assert f"{500 - twin.fighters[4].life} damage | Weakness | Will cancel" in card(screen)
    give(player, PerformAttack(0, 4))
    player.press(Button.CONFIRM)
    assert screen.party_input.open.picker.cursor == 4, "and otherwise on the last target"
    assert "Chain" in card(screen) and "Will break" in card(screen)


def test_the_forecast_warns_of_a_cover_and_a_counter(player):
    stances = (EffectApplication(effect="cover", turns=9), EffectApplication(effect="counter", turns=9))
    screen = start(player, setup(enemies=[foe(), foe(effects=stances)]))
    pick(player, screen, "attack")
    assert re.search(r"damage \| An ally covers it \| Counter: Bryn takes \d+$", card(screen))
    player.press(Button.RIGHT)
    assert re.search(r"damage \| Counter: Bryn takes \d+$", card(screen))


def test_a_menu_that_is_copied_from_frame_to_frame_looks_as_one_drawn_afresh(player, monkeypatch):
    start(player, setup(bag={"potion": 1}), mode="active")
    for button in (Button.DOWN, Button.CONFIRM, Button.CONFIRM, Button.RIGHT, Button.BACK, Button.UP, Button.NEXT_HERO):
        player.screenshot()
        player.press(button)
        player.wait(9)
        copied = player.screenshot()
        with monkeypatch.context() as patch:
            patch.setattr(CachedPanel, "draw", lambda _still, canvas, _state, paint: paint(canvas))
            assert tobytes(player.screenshot(), "RGB") == tobytes(copied, "RGB")


def test_flee_shows_its_chance(player):
    screen = start(player)
    screen.party_input.open.menu.select("flee")
    assert f"{screen.content.numbers.flee_chance}%" in card(screen)
    player.press(Button.CONFIRM)
    assert orders(screen) == [Flee(0)]


@pytest.mark.parametrize(
    ("mode", "path", "holds"),
    [
        ("wait", ["skills"], True),
        ("wait", ["items"], True),
        ("wait", ["attack"], True),
        ("wait", [], False),
        ("full_wait", [], True),
        ("active", ["skills", "jab"], False),
    ],
)
def test_600_idle_ticks_move_no_gauge_or_windup_where_the_mode_holds_them(player, mode, path, holds):
    screen = start(player, setup(enemies=[foe(tactics="looming", agility=200)], bag={"potion": 1}), mode="active")
    event_index = screen.view.event_index
    player.until(lambda: event_index.windups(screen.view.tick))
    player.app.change_settings(mode=mode)
    pick(player, screen, *path)
    player.wait(2)

    def gauges():
        tick = screen.view.tick
        gauges = [(each.gauge(event_index.clock(tick)), each.points) for each in event_index.fighters(tick)]
        return gauges, event_index.windups(tick)[0].elapsed

    before, tick = gauges(), screen.view.tick
    player.wait(600)
    assert screen.view.tick == tick + 600
    assert (gauges() == before) is holds


def test_holding_confirm_attacks_the_first_enemy_with_everybody(player):
    screen = start(player)
    player.hold(Button.CONFIRM)
    player.wait(500)
    assert len(orders(screen)) > 3
    assert {(type(order), order.target) for order in orders(screen)} == {(PerformAttack, 3)}


def test_a_slow_finger_on_another_entry_attacks_nobody(player):
    screen = start(player)
    screen.party_input.open.menu.select("bank")
    player.hold(Button.CONFIRM)
    player.wait(3 * HOLD_DELAY)
    assert orders(screen) == []


def test_the_menu_always_opens_on_attack(player):
    screen = start(player, setup([hero()], [foe(life=500)]))
    offered = []
    for _ in range(3):
        player.until(lambda: screen.party_input.open)
        offered.append(screen.party_input.open.menu.row.value)
        pick(player, screen, "bank")
    assert offered == ["attack"] * 3


def test_stepping_into_a_blow_at_a_row_is_told_with_that_heros_own_share(player, monkeypatch):
    monkeypatch.setitem(content().skills, "loom", replace(content().skills["loom"], target="row"))
    monkeypatch.setitem(content().tactics, "idle", Tactics(rules=(Rule(skill="loom", target="strongest"),)))
    screen = start(player, setup([hero(row="back", hurt_to=50), hero("mira"), hero("oren")], [foe()]))
    screen.party_input.open.menu.select("row")
    twin = screen.attempt.battle.fork()
    twin.submit(ChangeRow(0))
    shares = [-change.life for change in look_ahead(twin.state).blows[3].changes]
    assert len(shares) == 3 and card(screen).endswith(f"Loom turns on Bryn: {shares[0]}")


def test_a_figure_for_several_targets_says_that_it_is_their_sum(player):
    screen = start(player)
    pick(player, screen, "skills", "blaze")
    assert "damage in all" in card(screen)


def test_the_menu_does_not_open_on_row_again(player):
    screen = start(player, setup([hero()]))
    pick(player, screen, "row")
    player.until(lambda: screen.party_input.open and orders(screen))
    assert screen.party_input.open.menu.row.value == "attack"
