import pytest

from game.packs.event_text import crawl_line
from game.rules.protocol import events as ev
from game.rules.protocol.commands import CallOff, PerformAttack
from game.rules.resolve.refusal import Refusal
from game.rules.spec.bounds import MOST_SIZE
from tests.support.built_in import words
from tests.support.fight import Fight, hero, rat, skill
from tests.support.invariants import pending_life


def test_nobody_attacks_a_hero_who_will_be_dead():
    fight = Fight([hero(life=5), hero()], [rat(strength=5), rat()])
    fight.attack(by=2, on=0)
    assert fight.refusal(PerformAttack(actor=3, target=0)) is Refusal.NO_SUCH_TARGET
    assert fight.landed_life(0) == 5


def test_one_who_will_be_dead_commits_nothing():
    fight = Fight([hero(life=5), hero()], [rat()])
    fight.attack(by=2, on=0)
    assert fight.refusal(PerformAttack(0, 2)) is Refusal.CANNOT_ACT


@pytest.mark.parametrize(("heal", "damage", "doomed"), [(0, 5, True), (0, 4, False), (10, 6, False)])
def test_life_5_of_20_will_be_dead_only_if_all_that_is_pending_takes_it(heal, damage, doomed):
    fight = Fight([hero(now=5), hero()], [rat(strength=damage)], {"heal": skill("heal", "ally", least=heal, most=heal)})
    fight.use("heal", by=1, on=0)
    fight.attack(by=2, on=0)
    assert fight[0].will_be_dead is doomed
    assert fight.landed_life(0) + pending_life(fight.battle, fight[0]) == fight[0].life == 5 + heal - damage
    fight.settle()
    assert bool(fight.all(ev.Fell)) is doomed


def test_the_line_the_number_and_the_fall_come_on_the_tick_of_the_strike():
    fight = Fight([hero(life=5), hero()], [rat()])
    fight.attack(by=2, on=0)
    strike = fight.opened + 1 + 18 + 8
    fight.wait(strike - 1 - fight.opened)
    assert (fight.landed_life(0), fight.told()) == (5, [])
    fight.wait(1)
    assert [event.TYPE for event in fight.events if event.tick == strike] == ["step", "landed", "told", "told", "fell"]


def test_the_second_lethal_order_on_the_last_enemy_is_refused_and_costs_nothing():
    fight = Fight([hero(), hero()], [rat(life=5)])
    fight.attack(by=0, on=2)
    assert fight.battle.submit(PerformAttack(1, 2)) is Refusal.BATTLE_OVER
    assert fight[1].points == 3


def test_when_the_first_of_three_hits_kills_there_is_one_fall():
    fight = Fight([hero()], [rat(life=5), rat()], {"flurry": skill(hits=3)})
    fight.use("flurry", by=0, on=1)
    fight.settle()
    assert (len(fight.all(ev.Landed)), len(fight.all(ev.Fell))) == (1, 1)


def test_each_hit_lands_on_its_own_strike():
    fight = Fight([hero()], [rat()], {"flurry": skill(hits=3)})
    fight.use("flurry", by=0, on=1)
    fight.settle()
    assert [(event.tick - fight.opened, event.left) for event in fight.all(ev.Landed)] == [(27, 15), (41, 10), (55, 5)]


def test_a_victory_waits_for_missiles_and_jumps_under_way():
    fight = Fight([hero(), hero()], [rat(life=10)], {"dart": skill("spell", least=5, most=5)})
    fight.attack(by=2, on=0)
    fight.use("dart", by=1, on=2)
    fight.attack(by=0, on=2)
    assert (fight.battle.outcome, fight.battle.ended) == ("victory", False)
    assert all(one.gauge.due is None for one in fight.battle.fighters)
    fight.settle()
    assert fight.landed_life(0) == 15
    assert fight.events[-1] == ev.Ended(max(event.ends for event in fight.all(ev.Committed)), "victory")


def test_if_both_sides_are_wiped_out_it_is_a_defeat():
    fight = Fight([hero()], [rat(life=5, on_death="boom")], {"boom": skill("spell", "foes", least=50, most=50)})
    fight.attack(by=0, on=1)
    assert fight.battle.outcome == "defeat"


def test_the_outcome_is_the_last_event_when_two_actions_end_together():
    fight = Fight([hero(), hero()], [rat(life=5), rat(life=5)])
    fight.attack(by=0, on=2)
    fight.attack(by=1, on=3)
    fight.settle()
    assert fight.events[-1].TYPE == "ended"


def test_a_battle_that_reaches_its_size_limit_names_the_limit_and_one_called_off_does_not():
    fight = Fight([hero()], [rat(life=99)])
    fight.battle.state.size = MOST_SIZE
    fight.attack(by=0, on=1)
    fight.settle()
    assert crawl_line(words(), fight.all(ev.Told)[-1], {}) == "The battle has reached its limit of 60000 steps."
    assert (fight.events[-1].outcome, fight.events[-1].too_long) == ("stalemate", True)
    fight = Fight([hero()], [rat()])
    fight.order(CallOff())
    assert (fight.told(), fight.events[-1].too_long) == (["stalemate"], False)
