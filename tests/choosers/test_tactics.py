import pytest

from game.choosers.bot import Bot
from game.choosers.match import STALEMATE_TICKS, Match
from game.choosers.player import Player
from game.choosers.simple import at_random, mash
from game.choosers.tactics import Tactician
from game.rules.protocol import events as ev
from game.rules.protocol.commands import Guard, PerformAttack, UseItem
from game.rules.resolve.refusal import Refusal
from game.rules.spec.tactics import Rule, Tactics, TacticsCondition
from game.rules.state.dice import KeyedDice
from tests.support.fight import GAUGE_TICKS, Fight, dose, hero, rat, skill

ATTACK = Rule(command="attack")


def following(fight, *rules, use_items=True):
    """The autopilot, with these rules for everybody."""
    fight.ruleset.tactics["brute"] = Tactics(rules=rules)
    return Tactician(use_items)


def choice(fight, slot, *rules):
    return following(fight, *rules)(fight.battle, fight[slot])


def over_many_seeds(fight, policy, seeds):
    commands = []
    for seed in range(seeds):
        fight.battle.state.dice = KeyedDice(seed)
        commands.append(policy(fight.battle, fight[0]))
    return commands


def with_bot(fight, side, policy):
    return Match(fight.battle, [Bot(fight.battle, policy, side)])


def test_the_first_rule_that_applies_wins_and_the_command_says_which():
    fight = Fight([hero()], [rat()], {"dear": skill(mana=99)})
    command = choice(fight, 0, Rule(skill="dear"), Rule(command="guard", when=TacticsCondition(life_below=50)), ATTACK)
    assert command == PerformAttack(0, 1, rule="brute #3: attack → weakest")


@pytest.mark.parametrize(("target", "slot"), [("first", 1), ("weakest", 2), ("strongest", 3), ("most_hurt", 3)])
def test_a_rule_picks_its_target(target, slot):
    fight = Fight([hero()], [rat(life=10), rat(life=5), rat(life=99, now=20), rat(life=5)])
    assert choice(fight, 0, Rule(command="attack", target=target)).target == slot


def test_tactics_do_not_overkill():
    fight = Fight([hero(), hero()], [rat(life=5), rat()], opening="first_strike")
    with_bot(fight, "party", following(fight, ATTACK, ATTACK)).skip(fight.opened + 30)
    assert [each.order.target for each in fight.battle.inputs] == [2, 3]


def test_tactics_do_not_heal_twice():
    fight = Fight([hero(now=2), hero()], [rat()], bag={"potion": 2})
    rules = Rule(item="potion", whose=TacticsCondition(life_below=50)), ATTACK
    fight.order(choice(fight, 0, *rules))
    assert fight.landed_life(0) == 2
    assert choice(fight, 1, *rules).name == "attack"


@pytest.mark.parametrize(("use_items", "chosen"), [(True, UseItem), (False, PerformAttack)])
def test_rules_for_items_are_passed_over_unless_items_are_allowed(use_items, chosen):
    fight = Fight([hero(now=2)], [rat()], bag={"potion": 2})
    tactician = following(fight, Rule(item="potion"), ATTACK, use_items=use_items)
    assert isinstance(tactician(fight.battle, fight[0]), chosen)


def test_a_rule_can_save_up_for_its_skill():
    fight = Fight([hero()], [rat(life=999)], {"big": skill(points=3)}, points=False)
    with_bot(fight, "party", following(fight, Rule(skill="big", save=True), ATTACK)).skip(
        fight.opened + 3 * GAUGE_TICKS + 30
    )
    assert [each.order.name for each in fight.battle.inputs] == ["big"]


def test_a_hero_who_has_banked_answers_a_wind_up_after_30_ticks():
    fight = Fight([hero()], [rat(), rat()], {"heave": skill(windup=100), "jab": skill(cancels=True)})
    match = with_bot(
        fight, "party", following(fight, Rule(skill="jab", whose=TacticsCondition(stops=True)), Rule(command="bank"))
    )
    match.skip(fight.opened + 200)
    fight.use("heave", by=2, on=0)
    match.skip(fight.opened + 400)
    (ended,) = fight.all(ev.WindupEnded)
    assert (ended.fighter, ended.stopped, ended.tick) == (2, "cancel", fight.opened + 230)


@pytest.mark.parametrize(
    ("test", "slots"),
    [
        ({"life_below": 50}, [2]),
        ({"life_above": 50}, [1, 3]),
        ({"mana_below": 5}, [3]),
        ({"points": 3}, [2]),
        ({"points_below": 2}, [3]),
        ({"has": "haste"}, [3]),
        ({"lacks": "haste"}, [1, 2]),
        ({"boss": True}, [1]),
        ({"guarding": True}, [3]),
        ({"winding_up": True}, [1]),
        ({"weak": True}, [2]),
        ({"resists": True}, [3]),
        ({"kills": True}, [2]),
        ({"hurt_allies": 1, "foes": 1, "fighter": "rat"}, [1, 2, 3]),
        ({"hurt_allies": 2}, []),
    ],
)
def test_each_condition_picks_out_those_it_describes(test, slots):
    enemies = [
        rat(boss=True),
        rat(now=4, takes={"physical": 150}),
        rat(mana_now=0, points=2, takes={"physical": 50}, bearing=[dose("haste")]),
    ]
    fight = Fight([hero()], enemies, {"heave": skill(windup=100)})
    fight.use("heave", by=1, on=0)
    fight.order(Guard(3))
    rule = Rule(command="attack", whose=TacticsCondition(**test), target="random")
    commands = over_many_seeds(fight, following(fight, rule), 30)
    assert sorted({command.target for command in commands if command}) == slots


def test_no_cancel_is_spent_on_a_foe_whom_an_ally_covers():
    skills = {"heave": skill(windup=100), "jab": skill(cancels=True)}
    fight = Fight([hero()], [rat(), rat(bearing=[dose("cover")])], skills)
    fight.use("heave", by=1, on=0)
    assert choice(fight, 0, Rule(skill="jab", whose=TacticsCondition(stops=True))) is None


def test_a_hero_guards_only_against_a_threat_as_big_as_the_rule_says():
    fight = Fight([hero(life=20)], [rat(strength=8)], {"heave": skill(windup=100)})
    fight.use("heave", by=1, on=0)
    guards = [
        bool(choice(fight, 0, Rule(command="guard", when=TacticsCondition(threatened=share)))) for share in (40, 41)
    ]
    assert guards == [True, False]


def test_mash_attacks_the_first_enemy_who_will_live():
    fight = Fight([hero()], [rat(now=0), rat(), rat(life=1)])
    assert mash(fight.battle, fight[0]) == PerformAttack(0, 2)


def test_random_gives_every_legal_command_but_flee():
    fight = Fight([hero()], [rat()], {"cheap": skill(), "dear": skill(mana=99)}, bag={"potion": 1, "revival": 1})
    names = {command.name for command in over_many_seeds(fight, at_random, 100)}
    assert names == {"attack", "guard", "rest", "row", "cheap", "potion"}


def test_a_fight_that_cannot_end_is_a_stalemate_after_30_minutes():
    fight = Fight([hero()], [rat()])
    with_bot(fight, "party", following(fight, Rule(command="bank"))).play_out()
    assert fight.events[-1] == ev.Ended(STALEMATE_TICKS, "stalemate")


def test_a_players_order_is_taken_on_the_next_tick_or_handed_back():
    fight, player = Fight([hero(), hero()], [rat(life=5)]), Player()
    player.orders += [PerformAttack(0, 2), PerformAttack(1, 2)]
    Match(fight.battle, [player]).advance()
    assert [each.tick for each in fight.battle.inputs] == [fight.opened + 1]
    assert player.refused == [Refusal.BATTLE_OVER]
