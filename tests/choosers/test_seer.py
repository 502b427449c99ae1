"""The bot that chooses by previews. Its skills here are made up, so it can know them only by what they do."""

from dataclasses import replace

import pytest

from game.choosers.seer.policy import Seer
from game.packs.bot_match import bot_match
from game.packs.setups import build_setup
from game.rules.protocol.commands import PerformAttack, UseItem
from game.rules.report.listener import Listener
from game.rules.spec.operations import Operation
from game.rules.spec.tactics import Rule, Tactics
from game.rules.spec.triggers import Trigger
from tests.support.built_in import content
from tests.support.fight import Fight, hero, rat, skill


def facing(party, enemies, skills=None, **setup):
    """Enemies attack whoever has the least life."""
    tables = {"tactics": {"brute": Tactics(rules=(Rule(command="attack", target="weakest"),))}}
    return Fight(party, enemies, skills, keyed=True, tables=tables, enemies_take_orders=False, **setup)


def order(fight, by=0, **manner):
    return Seer(**manner)(fight.battle, fight[by])


def match(name, seed=1, policy="seer"):
    return bot_match(content(), build_setup(content(), name, seed), policy, Listener())


def test_it_fells_the_foe_whose_blow_would_fell_a_hero():
    fight = facing([hero(life=100), hero(life=100, now=9)], [rat(life=3, strength=1), rat(life=5, strength=9)])
    assert (order(fight).name, order(fight).target) == ("attack", 3)


@pytest.mark.parametrize("answer", ["challenge", "misdirect"])
def test_it_averts_a_fall_with_an_answer_that_it_has_never_met(answer):
    skills = {"trick": skill("debuff", do=(Operation(do=answer),))}
    fight = facing([hero(life=200), hero(life=100, now=9)], [rat(life=90, strength=30)], skills)
    assert fight[2].intent.targets == (1,)
    assert order(fight).name == "trick"


def test_it_banks_for_a_skill_worth_more_than_its_points_and_then_uses_it():
    fight = facing([hero(life=500)], [rat(life=300)], {"smite": skill(points=3, power=900)})
    assert order(fight).name == "smite"
    fight[0].points = 2
    assert order(fight) is None


def test_it_does_not_bank_for_a_skill_that_the_fight_will_not_last_for():
    fight = facing([hero(life=500)], [rat(life=8)], {"smite": skill(points=3, power=900)})
    fight[0].points = 1
    assert order(fight).name == "attack"


def test_it_drinks_to_live_but_only_if_it_may_use_items():
    fight = facing([hero(life=100, now=5)], [rat(life=90, strength=30)], bag={"potion": 1})
    assert order(fight) == UseItem(0, 0, item="potion")
    assert not isinstance(order(fight, use_items=False), UseItem)


def test_it_spends_nothing_on_a_safe_fight():
    skills = {"spark": skill("spell", mana=4, least=6, most=6)}
    fight = facing([hero(life=100, now=60)], [rat(life=10, strength=1)], skills, bag={"potion": 5, "bomb": 3})
    assert order(fight).name == "attack"


def test_it_throws_no_die_that_no_preview_would_show():
    fight = facing([hero(life=500, weapon="mace")], [rat(life=300)], {"smite": skill(points=3, power=900, hits=2)})
    fight[0].points, dice, keys = 1, fight.battle.state.dice, []

    class Watched:
        def roll(self, sides, key):
            keys.append(key)
            return dice.roll(sides, key)

    fight.battle.state.dice = Watched()
    assert order(fight) is None, "it is saving for the skill, so it has thought about it"
    second_hits = [key for key in keys if key[:2] == (0, "command") and key[4] == 1]
    assert keys and not second_hits and not [key for key in keys if "tactics" in key]


def test_a_fork_plays_on_as_the_battle_does():
    whole, halved = match("goblins"), match("goblins")
    whole.play_out()
    halved.skip(700)
    twin = halved.fork()
    for each in (twin, halved):
        each.play_out()
        assert each.battle.inputs == whole.battle.inputs
    assert whole.battle.outcome == "victory"


def test_it_finishes_a_fight_that_it_could_draw_out_to_heal():
    setup = build_setup(content(), "rats", 1)
    tired = tuple(replace(each, life=each.spec.life * 2 // 3, mana=0) for each in setup.party)
    played = bot_match(content(), replace(setup, party=tired), "seer", Listener())
    played.play_out()
    assert played.battle.outcome == "victory" and played.battle.tick < 3600


def test_it_kills_a_last_enemy_whose_fall_brings_a_wave():
    wave = Trigger(on="fell", times=1, do=(Operation(do="summon", fighter="wolf", flat=3),))
    assert order(facing([hero(life=99)], [rat(life=5)], triggers=(wave,))) == PerformAttack(0, 1)
