import pytest

from game.rules.protocol import events as ev
from game.rules.protocol.commands import Hold, PerformAttack
from game.rules.resolve.refusal import Refusal
from tests.support.fight import GAUGE_TICKS, Fight, dose, hero, rat, skill


def test_each_fill_gives_a_point_up_to_the_cap_and_turns_still_come():
    fight = Fight([hero(life=99, bearing=[dose("poison", 1, 9)])], [rat(points=1)], points=False)
    seen = []
    for _ in range(5):
        fight.turn(0)
        seen.append((fight[0].points, fight[0].life))
    assert seen == [(1, 98), (2, 97), (3, 96), (3, 95), (3, 94)]
    assert fight[1].points == 1


@pytest.mark.parametrize(
    ("who", "ticks"),
    [({}, 1000), ({"agility": 30}, 500), ({"bearing": [dose("haste")]}, 667), ({"bearing": [dose("slow")]}, 1539)],
)
def test_agility_haste_and_slow_set_the_rate(who, ticks):
    fight = Fight([hero(**who)], [rat()], points=False)
    fight.wait(ticks - 1)
    assert fight[0].points == 0
    fight.wait(1)
    assert fight[0].points == 1


def test_a_gauge_rests_for_its_actions_own_length_however_long_that_waits_in_the_queue():
    fight = Fight([hero()], [rat(life=99)])
    fight.wait(100)
    fight.attack(by=1, on=0)
    fight.attack(by=0, on=1)
    order = fight.last_order()
    assert order.steps[0].start > order.tick + 1
    assert fight[0].gauge.due == fight.battle.clock + 57 + GAUGE_TICKS - 100


def test_the_gauge_clock_holds_until_the_queue_has_caught_up():
    fight = Fight([hero()], [rat(life=99)])
    fight.attack(by=1, on=0)
    assert not fight.all(ev.Held)
    fight.attack(by=0, on=1)
    behind = 56 - fight.ruleset.numbers.queue_slack
    fight.wait(100)
    assert [(each.tick - fight.opened, each.held, each.reason) for each in fight.all(ev.Held)] == [
        (0, True, "queue"),
        (behind, False, "queue"),
    ]
    assert fight.battle.clock == fight.battle.tick - behind


def test_ties_go_to_the_lower_slot_party_first():
    fight = Fight([hero(), hero()], [rat(), rat()], points=False)
    fight.wait(GAUGE_TICKS)
    assert [event.fighter for event in fight.all(ev.Gauged, points=1)] == [0, 1, 2, 3]


def test_a_hero_with_points_left_may_order_again_at_once():
    fight = Fight([hero()], [rat(life=99)])
    for _ in range(3):
        fight.attack(by=0, on=1)
    assert fight.refusal(PerformAttack(0, 1)) is Refusal.NO_POINTS
    assert fight[1].life == 84


def test_nobody_orders_during_their_own_wind_up():
    fight = Fight([hero()], [rat()], {"heave": skill(windup=60)})
    fight.use("heave", by=0, on=1)
    assert fight.refusal(PerformAttack(0, 1)) is Refusal.WINDING_UP


@pytest.mark.parametrize(("opening", "points"), [("normal", [0, 0]), ("first_strike", [1, 0]), ("ambush", [0, 1])])
def test_an_opening_fills_one_sides_gauges(opening, points):
    fight = Fight([hero()], [rat()], opening=opening)
    assert [fight.all(ev.Gauged, fighter=slot)[-1].points for slot in (0, 1)] == points


def test_a_hold_stops_gauges_and_wind_ups_while_queued_steps_play_on():
    fight = Fight([hero()], [rat(), rat()], {"heave": skill(windup=60)})
    fight.wait(10)
    fight.use("heave", by=1, on=0)
    fight.attack(by=2, on=0)
    level = fight[0].gauge.level(fight.battle.clock)
    fight.order(Hold(True))
    fight.wait(600)
    assert fight[0].gauge.level(fight.battle.clock) == level
    assert fight[1].winding_up
    assert fight.landed_life(0) == 15

    fight.order(Hold(False))
    fight.wait(59)
    assert fight[1].winding_up
    fight.wait(1)
    assert fight[0].life == 10


def test_a_fighter_who_dies_on_the_tick_that_their_gauge_fills_gets_no_turn_and_the_battle_goes_on():
    fight = Fight([hero(life=5), hero()], [rat()], {"heave": skill(windup=GAUGE_TICKS)})
    fight[1].points = 0
    fight.use("heave", by=2, on=0)
    fight.wait(GAUGE_TICKS)
    assert (fight[0].life, fight[0].points) == (0, 0)
    assert fight[1].points == 1
    fight.attack(by=1, on=2)


def test_no_gauge_gives_turns_faster_than_their_effects_can_land():
    fight = Fight([hero(agility=99_999, life=999, bearing=[dose("poison", 1, 999)])], [rat()])
    fight.wait(600)
    assert 999 - fight[0].life <= 600 // (2 * fight.ruleset.numbers.strike_gap) + 1
    assert len(fight.battle.runner.queue) <= 1


def test_within_a_tick_a_wind_up_ends_before_a_lower_numbered_fighters_turn_comes():
    fight = Fight([hero(life=99, bearing=[dose("poison", 1)])], [rat()], {"heave": skill(windup=GAUGE_TICKS)})
    fight.use("heave", by=1, on=0)
    fight.wait(GAUGE_TICKS)
    assert [each.move for each in fight.all(ev.Committed, tick=fight.battle.tick)] == ["heave", "turn"]


def test_turns_in_which_nothing_happens_count_towards_the_size_limit():
    fight = Fight([hero()], [rat()])
    size = fight.battle.state.size
    fight.wait(GAUGE_TICKS)
    assert fight.battle.state.size == size + 2
