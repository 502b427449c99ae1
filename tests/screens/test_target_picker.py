"""The target picker: where its cursor can go, and what it does as the battle changes."""

import random

import pytest

from game.files.pack_files import PackFiles
from game.maps.arenas import load_arena
from game.rules.protocol.commands import PerformAttack, PerformSkill, UseItem
from game.screens.battle.target_picker import neighbour
from game.shell.buttons import DIRECTIONS, Button, Device
from game.shell.canvas import new_canvas
from tests.support.command_menu import card, enemy_orders, orders, pick
from tests.support.driver import Driver
from tests.support.fighting import point_on, route
from tests.support.soak import amount
from tests.support.sparring import foe, hero, setup, start


@pytest.fixture
def player():
    with Driver(draw=False) as driver:
        yield driver


def test_the_picker_says_why_a_doomed_ally_cannot_be_healed(player):
    screen = start(player, setup([hero(), hero("mira", hurt_to=1)], [foe()], enemies_take_orders=True), mode="active")
    menu = pick(player, screen, "skills", "patch")
    assert menu.picker.cursor == 1 and "Gives back 7 life" in card(screen)
    enemy_orders(player, screen, PerformAttack(2, 1))
    player.press(Button.CONFIRM)
    assert "Mira is doomed" in card(screen)
    assert orders(screen) == [PerformAttack(2, 1)]


@pytest.mark.parametrize("blow", [PerformAttack(3, 0), PerformSkill(3, 0, skill="daze")], ids=["killed", "stunned"])
def test_a_hero_killed_or_stunned_while_picking_orders_nothing_and_the_next_gets_a_fresh_menu(player, blow):
    life = 1 if isinstance(blow, PerformAttack) else 100
    screen = start(
        player, setup([hero(hurt_to=life), hero("mira"), hero("oren")], enemies_take_orders=True), mode="active"
    )
    pick(player, screen, "skills", "jab")
    enemy_orders(player, screen, blow)
    menu = screen.party_input.open
    assert (menu.hero.id, menu.picking) == ("mira", False)
    assert orders(screen) == [blow]


def test_the_cursor_leaves_an_enemy_who_becomes_doomed(player):
    screen = start(player, setup(enemies=[foe(life=1), foe()]))
    picker = pick(player, screen, "attack").picker
    assert picker.cursor == 3
    screen.attempt.battle.submit(PerformAttack(1, 3))
    player.wait()
    assert picker.cursor == 4 and screen.attempt.battle.landed_life(3) == 1


def test_wait_mode_goes_on_when_no_valid_target_is_left(player):
    screen = start(player, setup([hero(), hero("mira"), hero("oren", hurt_to=0)], bag={"revival": 2}))
    battle = screen.attempt.battle
    assert pick(player, screen, "items", "revival").picker.cursor == 2 and battle.held
    battle.submit(UseItem(1, 2, item="revival"))
    player.wait(2)
    clock = battle.clock
    player.wait(10)
    assert not screen.party_input.picking and battle.clock == clock + 10


def test_the_menu_closes_when_the_last_enemy_is_doomed_under_the_cursor(player):
    screen = start(player, setup(enemies=[foe(life=1)]))
    pick(player, screen, "attack")
    screen.attempt.battle.submit(PerformAttack(1, 3))
    player.wait()
    assert screen.party_input.open is None
    player.until(lambda: screen.attempt.battle.ended)


@pytest.mark.parametrize("arena", PackFiles().names("content/arenas", ".tmx"))
def test_the_arrows_reach_every_place_of_every_formation(arena):
    for feet in load_arena(PackFiles(), arena).formations.values():
        for places in (dict(enumerate(feet)), dict(enumerate(feet[::3])), dict(enumerate(feet[:1] * 3))):
            assert all(route(places, one, other) is not None for one in places for other in (0, len(places) - 1))
            assert all(route(places, 0, other) is not None for other in places)


def test_the_arrows_reach_whoever_is_left_of_a_crowd_and_go_along_its_rows():
    crowd = dict(enumerate(load_arena(PackFiles(), "cellar").formations["crowd"][:19]))
    dice = random.Random(1)
    for _ in range(amount(150, 5_000)):
        places = {slot: crowd[slot] for slot in dice.sample(range(19), dice.randint(2, 19))}
        steps = {slot: {neighbour(places, slot, way) for way in DIRECTIONS.values()} for slot in places}
        for first in places:
            reached = [first]
            for slot in reached:
                reached += steps[slot].difference(reached)
            assert len(reached) == len(places), (first, sorted(places))

    bricks = {0: (0, 0), 1: (48, 0), 2: (24, 20), 3: (72, 20)}
    assert (neighbour(bricks, 0, (1, 0)), neighbour(bricks, 0, (0, 1))) == (1, 2)


def test_the_mouse_can_point_at_each_of_nineteen_rats():
    with Driver(device=Device.MOUSE, draw=False) as player:
        screen = start(player, setup(enemies=[foe("rat")] * 19, arena="cellar", formation="crowd"))
        picker = pick(player, screen, "attack").picker
        for slot in picker.places():
            player.point(point_on(screen, slot, list(picker.places())))
            assert picker.cursor == slot
        player.click(player.app.inputs.pointer)
        assert orders(screen) == [PerformAttack(0, 21)]


def test_a_guest_with_no_row_is_clicked_on_the_field_and_can_be_aimed_at(player):
    screen = start(player, setup([hero("bryn"), hero("mira"), hero("oren"), hero("bryn"), hero("mira", hurt_to=9)]))
    assert list(screen.view.stage.rows) == [0, 1, 2, 3]
    player.click(screen.view.bounds(4))
    menu = screen.party_input.open
    assert menu.hero.number == 4
    for entry in ("skills", "patch"):
        menu.menu.select(entry)
        player.press(Button.CONFIRM)
    screen.draw(new_canvas())
    assert menu.picker.cursor == 4
