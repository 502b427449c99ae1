"""Dragging out a won fight to Rest and heal brings nothing out of it."""

from dataclasses import replace

from game.rules.protocol.commands import PerformSkill, Rest, UseItem
from game.rules.spec.operations import Operation
from game.world import fights
from tests.support import tower

REST, MEND = Rest(0), PerformSkill(0, 0, skill="mend")


def stall(orders, mana, **campaign):
    """Mira, at 5 life, gives these orders and wins. Returns her at the battle's end, and on the map after it."""
    walk = tower.walk("@w", heroes=("mira",), w={})
    content, mira = walk.content, walk.party.heroes[0]
    content.fighters["wolf"] = replace(content.fighters["wolf"], tactics="idle")
    idle = replace(content.tactics["brute"], rules=(replace(content.tactics["brute"].rules[0], command="guard"),))
    free = replace(content.skills["mend"], mana=0)
    sting = replace(free, kind="buff", do=(Operation(do="damage", flat=10),))
    walk.content = replace(
        content,
        tactics=content.tactics | {"idle": idle},
        skills=content.skills | {"free": free, "sting": sting},
        campaign=replace(content.campaign, **campaign),
    )
    mira.life, mira.mana, mira.learnt, walk.run.bag = 5, mana, ["mend", "free", "sting"], {"potion": 1, "ether": 1}
    tower.go(walk, "r")
    met, battle = tower.battle(walk)
    for order in orders:
        while not battle.fighters[0].ready:
            battle.advance()
        battle.submit(order)
        assert battle.inputs[-1].order == order
    rewards = fights.win(walk, met, battle)
    return battle.fighters[0], mira, rewards


def test_mana_from_rest_is_not_carried_out():
    fighter, mira, rewards = stall([REST, REST, REST], mana=1)
    assert (fighter.mana, mira.mana, rewards.faded) == (7, 1, True)


def test_life_healed_with_it_is_not_carried_out():
    fighter, mira, _ = stall([REST, REST, MEND], mana=0)
    assert (fighter.life > 30, mira.life, mira.mana) == (True, 5, 0)


def test_her_own_mana_is_spent_first_and_what_it_heals_is_kept():
    fighter, mira, _ = stall([REST, REST, MEND], mana=4)
    assert (fighter.life > 30, mira.life, fighter.mana, mira.mana) == (True, fighter.life, 4, 0)


def test_what_items_give_is_kept():
    fighter, mira, rewards = stall([UseItem(0, 0, item="ether"), MEND, UseItem(0, 0, item="potion")], mana=0)
    assert (mira.life, mira.mana, rewards.faded) == (fighter.spec.life, 14, False)


def test_healing_that_costs_nothing_is_borrowed_and_is_lost_first():
    fighter, mira, _ = stall([PerformSkill(0, 0, skill="free"), PerformSkill(0, 0, skill="sting")], mana=9)
    assert (15 < fighter.life < 31, mira.life) == (True, 5)


def test_a_pack_can_let_it_all_be_kept():
    fighter, mira, _ = stall([REST, REST, REST, MEND], mana=0, fade_percent=0)
    assert (mira.life, mira.mana) == (fighter.life, 2)
