"""Isolde's leaps, and the question that each of the Stair's enemies asks."""

from dataclasses import replace

from game.rules.protocol import events as ev
from game.rules.spec.setup import Participant
from tests.support.built_in import content
from tests.support.fight import Fight, hero, rat, skill

LEAPS = {name: content().skills[name] for name in ("soar", "starfall", "dive", "updraft")}


def leap(name, on=None):
    """Isolde, a friend, and rats of 5, 30 and 40 life. Soar lands for 10."""
    fight = Fight([hero(), hero()], [rat(life=life) for life in (5, 30, 40)], LEAPS)
    fight.use(name, 0, on)
    return fight


def lives(fight):
    return [each.life for each in fight.battle.fighters[2:]]


def test_isolde_is_out_of_reach_and_then_lands_once_on_her_quarry():
    fight = leap("soar", 4)
    assert fight[0].traits.untargetable and lives(fight) == [5, 30, 40]
    fight.turn(0)
    assert lives(fight) == [5, 30, 30]
    assert not any(each.effects or any(each.counts.values()) for each in fight.battle.fighters)


def test_if_her_quarry_falls_she_lands_on_the_weakest():
    fight = leap("soar", 2)
    fight.attack(by=1, on=2)
    fight.turn(0)
    assert lives(fight) == [0, 20, 40]


def test_starfall_lands_on_everybody():
    fight = leap("starfall")
    fight.turn(0)
    assert [life < before for life, before in zip(lives(fight), (5, 30, 40), strict=True)] == [True] * 3


def test_a_lifted_friend_lands_on_nobody():
    fight = leap("updraft", 1)
    fight.use("soar", 0, 4)
    fight.turn(1)
    assert not fight[1].traits.untargetable and lives(fight) == [5, 30, 40]


def facing(name, *others):
    """A sturdy hero, number 0, against enemies who take the test's orders. `crack` breaks anybody."""
    enemies = [Participant(each, content().fighters[each]) for each in (name, *others)]
    skills = {each: replace(content().skills[each], cooldown=0) for each in enemies[0].spec.skills}
    return Fight([hero(life=999, strength=30)], enemies, skills | {"crack": skill(wear=99, power=0)}, keyed=True)


def blow(fight, name):
    """The life that it takes from the hero."""
    fight[1].points, before = 1, fight[0].life
    fight.use(name, 1, 0 if content().skills[name].aimed else None)
    fight.wait_until(fight.battle.clock + content().skills[name].windup + 1)
    fight.settle()
    return before - fight[0].life


def test_a_bat_that_survives_a_hit_comes_sooner():
    fight = facing("bat")
    due = fight[1].gauge.due
    fight.use("crack", 0, 1)
    assert fight[1].gauge.due < due


def test_a_hurt_toad_lands_lighter():
    fight = facing("toad")
    whole = blow(fight, "belly_flop")
    fight.attack(by=0, on=1)
    assert 0 < blow(fight, "belly_flop") < whole


def test_an_archer_hurts_less_once_points_are_spent():
    fight = facing("archer")
    banked = blow(fight, "sitting_duck")
    fight.attack(by=0, on=1)
    assert 0 < blow(fight, "sitting_duck") < banked


def test_a_vanity_pays_a_hit_back_once():
    fight = facing("vanity")
    fight.attack(by=0, on=1)
    assert blow(fight, "spite") > blow(fight, "spite") == blow(facing("vanity"), "spite")


def test_a_cuckoo_brings_its_allies_forward():
    fight = facing("cuckoo", "headsman")
    due = fight[2].gauge.due
    blow(fight, "early_call")
    assert fight[2].gauge.due < due


def test_a_headsman_swings_harder_until_it_is_broken():
    fight = facing("headsman")
    assert blow(fight, "long_swing") < blow(fight, "long_swing")
    fight.use("crack", 0, 1)
    assert not fight[1].counts.get("momentum")


def test_the_rat_kings_tide_grows_with_his_court():
    assert blow(facing("ratking"), "royal_tide") < blow(facing("ratking", "courtier"), "royal_tide")


def test_breaking_the_bride_ends_her_vow():
    fight = facing("bride")
    blow(fight, "proposal")
    assert "betrothed" in fight[0].effects
    fight.use("crack", 0, 1)
    fight.settle()
    assert fight.all(ev.Landed, kind="cured", thing="betrothed") and not fight[0].effects
