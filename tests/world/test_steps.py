"""Each step is a turn."""

from game.world.events import LifeChanged, RestOffered
from game.world.floor import Chest, Door, FleeingCreature, Gate, Rest, Stairs, Trigger
from game.world.run import Pile
from game.world.story import due_scene, goal, waypoint
from tests.support import tower
from tests.support.tower import applied, go, wait


def hurt_walk(life=10, mana=0, effects=(), **more):
    walk = tower.walk(**more)
    hero = walk.run.heroes[0]
    hero.life, hero.mana, hero.effects = life, mana, effects
    return walk, hero


def test_one_wound_for_three_turns_leaves_three_drops_on_the_first_three_tiles_left():
    walk, _ = hurt_walk(effects=(applied("bleed", turns=3),))
    go(walk, "rrrrr")
    assert walk.floor_state.blood == [(0, 0), (1, 0), (2, 0)]
    assert walk.run.statistics.blood == 3


def test_blood_never_covers_a_corpse_an_item_or_older_blood():
    walk, _ = hurt_walk(effects=(applied("bleed", turns=9),))
    walk.floor_state.corpses["rats"] = (1, 0)
    walk.floor_state.piles.append(Pile(at=(2, 0), goods={"potion": 1}))
    go(walk, "rrrrll")
    assert walk.floor_state.blood == [(0, 0), (3, 0), (4, 0)]


def test_a_follower_bleeds_where_they_walk():
    walk = tower.walk("..@...", heroes=("bryn", "mira"))
    walk.run.heroes[1].effects = (applied("bleed", turns=1),)
    go(walk, "r")
    assert walk.floor_state.blood == [(1, 0)]


def test_new_tiles_give_mana_and_every_third_gives_life():
    walk, hero = hurt_walk()
    gained = []
    for _ in range(6):
        go(walk, "r")
        gained.append((hero.life - 10, hero.mana))
    assert gained == [(0, 1), (0, 2), (1, 3), (1, 4), (1, 5), (2, 6)]


def test_pacing_earns_nothing():
    walk, hero = hurt_walk()
    go(walk, "r" + "lr" * 9)
    assert (hero.life, hero.mana) == (10, 1)


def test_the_poisoned_regain_mana_but_no_life():
    walk, hero = hurt_walk(effects=(applied("poison", turns=3, power=2),))
    go(walk, "rrr")
    assert (hero.life, hero.mana, hero.effects) == (4, 3, ())
    assert [event.life for event in walk.events if isinstance(event, LifeChanged)] == [-2, -2, -2]


def test_effects_act_on_old_ground_too():
    walk, hero = hurt_walk(effects=(applied("regeneration", turns=3, power=5),))
    go(walk, "rlrl")
    assert hero.life == 25


def test_effects_leave_a_hero_standing():
    walk, hero = hurt_walk(life=3, effects=(applied("poison", turns=5, power=9),))
    go(walk, "rr")
    assert (hero.life, hero.effects[0].turns) == (1, 3)


def test_the_fallen_regain_nothing_until_they_rest():
    walk, hero = hurt_walk(life=0, plan="@...R", R=Rest())
    go(walk, "rrr")
    assert (hero.life, hero.mana) == (0, 0)
    go(walk, "r")
    walk.rest((4, 0))
    assert (hero.life, walk.floor_state.last_rest) == (walk.party.spec(hero).life, (3, 0))


def test_a_lantern_offers_one_rest_and_only_to_a_party_that_needs_it():
    walk = tower.walk("@R", R=Rest())
    hero = walk.run.heroes[0]
    walk.step("right")
    hero.life = 1
    walk.step("right")
    assert (walk.events, hero.life, walk.is_spent((1, 0))) == (["rest_needless", RestOffered((1, 0))], 1, False)
    walk.rest((1, 0))
    hero.life = 1
    walk.step("right")
    assert (walk.events[-1], hero.life, walk.is_spent((1, 0)), walk.at_rest) == ("lantern_out", 1, True, True)


def test_walking_into_a_wall_is_no_turn():
    walk, hero = hurt_walk(effects=(applied("poison", turns=3, power=2),))
    go(walk, "lud")
    assert (hero.life, walk.leader.cell, walk.leader.facing) == (10, (0, 0), "down")


def test_a_door_opens_to_a_touch_and_a_gate_to_a_victory():
    walk = tower.walk("@DG.", D=Door(), G=Gate("pair"))
    go(walk, "rrr")
    assert (walk.events, walk.leader.cell) == (["door", "stepped", "locked"], (1, 0))
    walk.run.beaten.append("pair")
    go(walk, "rr")
    assert walk.leader.cell == (3, 0)


def test_a_chest_gives_once():
    walk = tower.walk("@C", C=Chest(("potion", "potion"), gold=7))
    go(walk, "rr")
    assert (walk.run.bag, walk.run.gold) == ({"potion": 2}, 7)


def test_a_creature_flees_after_the_victory_through_gates_and_bleeds_for_as_long_as_its_wound_lasts():
    creature = FleeingCreature("wolf", tuple((x, 0) for x in range(1, 7)), "wolf", "pair", "bleed", turns=4)
    walk = tower.walk("@..G...", G=Gate("warden"), fleeing_creatures=(creature,))
    wait(walk, 60)
    assert walk.floor_state.blood == []
    walk.run.beaten.append("pair")
    wait(walk, 60)
    assert walk.runners[creature].cell == (6, 0)
    assert walk.floor_state.blood == [(1, 0), (2, 0), (3, 0), (4, 0)]


def test_a_scene_is_due_from_entering_its_area_until_it_has_been_seen():
    walk = tower.walk(triggers=(Trigger("alpha_meet", range(2, 4), range(1)),))
    go(walk, "r")
    assert due_scene(walk) is None
    go(walk, "r")
    assert due_scene(walk) == "alpha_meet"
    walk.run.scenes.append("alpha_meet")
    assert due_scene(walk) is None


def test_the_goal_moves_on_with_each_victory_and_the_needle_goes_round_walls():
    walk = tower.walk("@#S .#. .#. .#. .#. ...", S=Stairs("floor2"))
    first = goal(walk)
    walk.run.beaten += walk.content.encounters
    assert goal(walk) not in (first, None)
    assert waypoint(walk) == (0, 4)
