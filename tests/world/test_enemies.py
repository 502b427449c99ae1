"""Enemies on the map, and what passes between the map and a battle."""

from dataclasses import replace

import pytest

from game.rules.spec.fighters import Phase
from game.rules.state.active_traits import ActiveEffect
from game.world import fights
from game.world.events import EnemyDied, LifeChanged
from game.world.floor import Door, Gate, Rest
from tests.support import tower
from tests.support.tower import applied, battle, go, met, wait

SLEEPER = {"habit": "sleep"}


def flee_leaving(walk, *lives, poison=0):
    meeting, fight = battle(walk)
    for enemy, life in zip(fight.fighters[len(walk.run.heroes) :], lives, strict=True):
        enemy.life = life
        if poison and life:
            enemy.set_effects({"poison": ActiveEffect(walk.content.effects["poison"], poison, turns=99, layers=1)})
    fights.flee(walk, meeting, fight)
    return meeting.enemy


def test_catching_a_sleeper_is_a_first_strike():
    walk = tower.walk("@.E", E=SLEEPER | {"facing": "left"})
    go(walk, "r")
    wait(walk, 200)
    go(walk, "r")
    assert met(walk).opening == "first_strike"


def test_running_wakes_a_sleeper_but_not_through_a_wall():
    for plan, mood in (("@...E", "alert"), ("@.#E", "asleep")):
        walk = tower.walk(plan, E=SLEEPER)
        go(walk, "r", hurry=True)
        wait(walk, 1)
        assert walk.enemies[0].mood == mood


@pytest.mark.parametrize(("facing", "opening"), [("right", "first_strike"), ("left", "normal")])
def test_a_patrol_can_be_surprised_only_from_where_it_is_not_looking(facing, opening):
    walk = tower.walk("@.E", E={"habit": "patrol", "facing": facing})
    wait(walk, 1)
    go(walk, "rr")
    assert met(walk).opening == opening


def test_a_guard_is_never_surprised_and_never_moves():
    walk = tower.walk("@E", E={"habit": "guard", "facing": "right"})
    wait(walk, 300)
    assert met(walk) is None
    go(walk, "r")
    assert met(walk).opening == "normal"


@pytest.mark.parametrize(("facing", "opening"), [("left", "ambush"), ("right", "normal"), ("up", "normal")])
def test_being_caught_from_behind_is_an_ambush(facing, opening):
    walk = tower.walk("@...E", E={"habit": "chase"})
    walk.face(facing)
    wait(walk, 200)
    assert walk.events[0] == "noticed"
    assert met(walk).opening == opening


def test_a_shut_door_keeps_a_chaser_out():
    walk = tower.walk("@DE", D=Door(), E={"habit": "chase", "facing": "left"})
    wait(walk, 200)
    assert walk.events == []


def test_a_patrol_walks_its_round():
    walk = tower.walk("@#E..", E={"habit": "patrol", "round": ((2, 0), (3, 0), (4, 0), (3, 0))})
    columns = []
    for _ in range(6):
        wait(walk, tower.WALKING.patrol_pace)
        columns.append(walk.enemies[0].cell[0])
    assert columns == [3, 4, 3, 2, 3, 4]


def test_a_pursuer_that_is_left_behind_goes_home_to_sleep():
    walk = tower.walk("E.@...............", E=SLEEPER)
    go(walk, "r", hurry=True)
    wait(walk, 50)
    assert walk.enemies[0].cell != (0, 0)
    go(walk, "r" * 12)
    wait(walk, 200)
    assert (walk.enemies[0].cell, walk.enemies[0].mood) == ((0, 0), "asleep")


def test_life_mana_effects_and_the_bag_carry_into_a_battle_and_out_again():
    walk = tower.walk("@E", E=SLEEPER)
    hero = walk.run.heroes[0]
    hero.life, hero.mana, hero.effects = 30, 2, (applied("poison", turns=4, power=3),)
    walk.run.bag = {"bomb": 2}
    go(walk, "r")
    meeting, fight = battle(walk)
    fighter = fight.fighters[0]
    assert (fighter.life, fighter.mana, fighter.carried_effects()) == (30, 2, hero.effects)
    fighter.life, fight.fighters[1].blood_spilled = 12, 4
    fighter.set_effects({"poison": replace(fighter.effects["poison"], turns=1)})
    fight.state.bag.take("bomb")
    fights.win(walk, meeting, fight)
    assert (hero.life, hero.effects[0].turns, walk.run.bag["bomb"], walk.run.statistics.blood) == (12, 1, 1, 4)


def test_a_victory_gives_rewards_leaves_a_corpse_opens_the_gate_and_raises_the_fallen():
    walk = tower.walk("@EG", heroes=("bryn", "mira"), E=SLEEPER, G=Gate("pair"))
    go(walk, "r")
    meeting, fight = battle(walk)
    fight.fighters[1].life = 0
    rewards = fights.win(walk, meeting, fight)
    assert (rewards.experience, walk.run.gold, walk.run.bag) == (6, 10, {"potion": 2})
    assert walk.run.heroes[1].life == walk.content.fighters["mira"].life // 4
    assert (walk.floor_state.corpses, walk.enemies, walk.is_open((2, 0))) == ({"pair": (1, 0)}, [], True)


def test_loot_that_the_bag_cannot_hold_lies_by_the_corpse():
    walk = tower.walk("@E", E=SLEEPER)
    tower.fill_bag(walk)
    go(walk, "r")
    assert fights.win(walk, *battle(walk)).pickup.left == ("potion", "potion")
    assert walk.inventory.pile_at((1, 0)).goods == {"potion": 2}


def test_after_a_flight_there_is_a_moment_to_get_away_and_then_the_survivors_come_as_they_were():
    walk = tower.walk("@E", E=SLEEPER)
    go(walk, "r")
    flee_leaving(walk, 0, 7)
    wait(walk, tower.WALKING.grace - 1)
    assert met(walk) is None
    wait(walk, 2)
    assert [enemy.life for enemy in fights.setup_for(walk, met(walk), "normal").enemies] == [7]
    flee_leaving(walk, 3)
    assert [survivor.life for survivor in walk.floor_state.survivors["pair"]] == [0, 3]


def test_enemies_who_die_of_their_effects_in_sight_leave_their_loot():
    walk = tower.walk("...@EG", E=SLEEPER, G=Gate("pair"))
    go(walk, "r")
    flee_leaving(walk, 2, 4, poison=2)
    go(walk, "ll")
    assert [type(event) for event in walk.events if event != "stepped"] == [LifeChanged] * 3 + [EnemyDied]
    assert (walk.inventory.pile_at((4, 0)).goods, walk.run.gold, walk.is_open((5, 0))) == ({"potion": 2}, 10, True)


def test_enemies_out_of_sight_suffer_in_silence_and_leave_no_loot_but_their_gate_opens():
    walk = tower.walk(".........@EG", E=SLEEPER, G=Gate("pair"))
    go(walk, "r")
    flee_leaving(walk, 8, 9, poison=1)
    go(walk, "lllll")
    walk.events.clear()
    go(walk, "llll")
    assert set(walk.events) == {"stepped"}
    assert (walk.floor_state.piles, walk.run.gold, walk.run.experience, walk.is_open((11, 0))) == ([], 0, 6, True)


def test_an_enemy_that_walks_while_bleeding_leaves_a_trail():
    walk = tower.walk("...@E", E=SLEEPER)
    go(walk, "r")
    flee_leaving(walk, 20, 20)
    walk.floor_state.survivors["pair"][0].effects = (applied("bleed", turns=9),)
    go(walk, "lll")
    wait(walk, 300)
    assert walk.floor_state.blood == [(4, 0), (3, 0), (2, 0)]


def test_only_a_defeat_wakes_the_party_whole_at_its_last_lantern_even_if_that_is_out():
    walk = tower.walk("@...E #R###", R=Rest(), E=SLEEPER)
    walk.rest((1, 1))
    go(walk, "rdrrr")
    hero = walk.run.heroes[0]
    hero.life = 1
    assert (fights.give_up(walk, defeated=False).leader.cell, hero.life) == ((1, 0), 1)
    again = fights.give_up(walk, defeated=True)
    assert (again.leader.cell, hero.life, len(again.enemies)) == ((1, 0), walk.party.spec(hero).life, 1)


def test_an_enemy_that_was_fled_from_is_still_in_its_phase_which_does_not_begin_again():
    walk = tower.walk("@E", E=SLEEPER)
    second = Phase(below=50, sprite="rat", effects=(applied("fury", turns=None), applied("poison", turns=2)))
    walk.content.fighters["wolf"] = replace(walk.content.fighters["wolf"], phases=(second,))
    go(walk, "r")
    meeting, fight = battle(walk)
    fight.fighters[1].life, fight.fighters[1].phase = 5, 1
    fights.flee(walk, meeting, fight)
    go(walk, "r")
    looks = [(each.phase, each.sprite, list(each.effects)) for each in battle(walk)[1].fighters[1:]]
    assert looks == [(1, "rat", ["fury"]), (0, "wolf", [])]


def test_a_pursuer_catches_the_last_in_line_and_does_not_walk_through_them():
    walk = tower.walk("E..@....", heroes=("bryn", "mira", "oren"), E={"habit": "chase", "facing": "right"})
    wait(walk, 200)
    assert (met(walk).opening, walk.enemies[0].cell) == ("ambush", (0, 0))


def test_only_those_left_standing_are_counted_on_the_map():
    walk = tower.walk("@E", E=SLEEPER)
    assert walk.standing(walk.enemies[0]) == ["wolf", "wolf"]
    go(walk, "r")
    assert walk.standing(flee_leaving(walk, 0, 5)) == ["wolf"]
