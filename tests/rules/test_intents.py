from collections import defaultdict

from game.rules.protocol import events as ev
from game.rules.protocol.commands import ChangeRow, PerformAttack
from game.rules.resolve.refusal import Refusal
from game.rules.spec.tactics import Rule, TacticsCondition
from tests.support.built_in import content, played
from tests.support.fight import ATTACK_FIRST, GAUGE_TICKS, against, dose, giving, hero, op, rat, skill


def intended(fight, fighter):
    return [(each.move, each.targets) for each in fight.all(ev.Intended, fighter=fighter)]


def commands(fight, fighter):
    return [(each.move, each.targets) for each in fight.all(ev.Committed, fighter=fighter) if each.command]


def test_an_enemy_declares_as_it_enters_acts_just_after_its_turn_and_declares_again_at_once():
    fight = against([hero(life=99)], [rat(points=1)], [ATTACK_FIRST])
    assert [each.tick for each in fight.all(ev.Intended)] == [0]
    fight.wait(GAUGE_TICKS)
    assert fight[0].life == 99
    fight.wait(1)
    assert fight[0].life == 94
    assert [each.TYPE for each in fight.events if each.tick == fight.battle.tick and "inten" in each.TYPE] == [
        "intent_ended",
        "intended",
    ]


def test_an_enemy_takes_no_orders():
    assert against([hero()], [rat()], [ATTACK_FIRST]).refusal(PerformAttack(1, 0)) is Refusal.CANNOT_ACT


def test_it_keeps_to_its_intent_though_its_tactics_would_now_choose_another():
    fight = against([hero(life=30), hero(life=40)], [rat()], [Rule(command="attack", target="weakest")])
    fight[1].life = 6
    fight.play_to_blow(2)
    assert commands(fight, 2) == [("attack", (0,))]
    assert intended(fight, 2) == [("attack", (0,)), ("attack", (1,))]


def test_it_counts_on_the_cooldown_that_its_next_turn_will_end():
    fight = against([hero(life=999)], [rat(points=1)], [Rule(skill="big"), ATTACK_FIRST], {"big": skill(cooldown=2)})
    for _ in range(4):
        fight.play_to_blow(1)
    assert [move for move, _ in commands(fight, 1)] == ["big", "attack", "big", "attack"]


def test_an_intent_whose_target_falls_changes_on_that_tick_by_its_rules_own_pick():
    rules = [Rule(command="attack", target="weakest")]
    fight = against([hero(life=5), hero(life=40), hero(life=30)], [rat(agility=20), rat()], rules)
    fight.play_to_blow(3)
    assert [(each.tick, each.targets) for each in fight.all(ev.Intended, fighter=4)] == [
        (0, (0,)),
        (fight.battle.tick, (2,)),
    ]


def test_a_wind_ups_new_target_is_told_as_soon_as_it_is_taken():
    skills = {"heave": skill(windup=500), "slay": skill("spell", "self", least=99, most=99)}
    fight = against([hero(), hero()], [rat()], [Rule(skill="heave", target="first")], skills)
    fight.wait(GAUGE_TICKS + 10)
    fight.use("slay", by=0)
    (changed,) = fight.all(ev.WindupChanged)
    assert (changed.tick, changed.targets) == (fight.battle.tick, (1,))
    assert intended(fight, 2) == [("heave", (0,)), ("heave", (1,))]
    fight.play_to_blow(2)
    assert commands(fight, 2) == [("heave", (1,))]


def test_an_intent_that_can_no_longer_be_paid_for_is_exchanged():
    skills = {"zap": skill(mana=5), "sap": skill("debuff", do=(op("mana", -99),))}
    fight = against([hero()], [rat()], [Rule(skill="zap"), ATTACK_FIRST], skills)
    fight.use("sap", by=0, on=1)
    assert intended(fight, 1) == [("zap", (0,)), ("attack", (0,))]


def test_an_intent_with_nobody_left_to_reach_is_exchanged():
    skills = {"raise": skill("revive", "fallen")}
    fight = against([hero(life=99)], [rat(agility=20), rat(), rat(now=0)], [Rule(skill="raise"), ATTACK_FIRST], skills)
    fight.play_to_blow(1)
    assert intended(fight, 2) == [("raise", (3,)), ("attack", (0,))]


def test_a_stun_puts_an_intent_off_by_a_turn_and_death_ends_it():
    fight = against([hero(strength=99)], [rat(), rat(agility=0)], [ATTACK_FIRST], {"daze": giving(dose("stun"))})
    fight.use("daze", by=0, on=1)
    fight.turn(1)
    fight.wait(5)
    assert (commands(fight, 1), len(intended(fight, 1))) == ([], 1)
    fight.attack(by=0, on=1)
    (ended,) = fight.all(ev.IntentEnded, fighter=1)
    assert (ended.stopped, ended.shatters) == ("death", fight.all(ev.Foretold, fighter=1)[-1].lands)


def test_an_enemy_can_save_up_for_a_skill_and_says_so_from_the_start():
    fight = against([hero(life=99)], [rat()], [Rule(skill="big", save=True), ATTACK_FIRST], {"big": skill(points=3)})
    fight.play_to_blow(1)
    assert intended(fight, 1)[0] == ("big", (0,))
    assert fight.battle.clock == fight.opened + 3 * GAUGE_TICKS + 1


def test_an_enemy_who_banks_says_so_and_then_spends_its_points_one_action_after_another():
    rules = [Rule(command="bank", when=TacticsCondition(points_below=2, lacks="haste")), Rule(skill="jab")]
    fight = against([hero(life=99)], [rat()], rules, {"jab": skill(own_effects=(dose("haste"),))})
    fight.play_to_blow(1)
    first = fight.battle.clock
    fight.play_to_blow(1)
    assert [move for move, _ in intended(fight, 1)[:3]] == ["bank", "jab", "jab"]
    assert (first, fight.battle.clock) == (fight.opened + 2 * GAUGE_TICKS + 1, first + 57)


def test_a_blow_at_a_row_hits_whoever_stands_there_and_one_at_a_fighter_follows_them():
    rules = [Rule(skill="sweep", when=TacticsCondition(boss=True), target="first"), ATTACK_FIRST]
    party = [hero(), hero(), hero(row="back")]
    fight = against(party, [rat(boss=True), rat()], rules, {"sweep": skill(target="row")})
    fight.order(ChangeRow(0))
    fight.order(ChangeRow(2))
    fight.play_to_blow(4)
    assert intended(fight, 3)[:3] == [("sweep", (0, 1)), ("sweep", (1,)), ("sweep", (1, 2))]
    assert fight.all(ev.Intended, fighter=3)[0].row == "front"
    assert (commands(fight, 3), commands(fight, 4)) == ([("sweep", (1, 2))], [("attack", (0,))])


def test_a_blow_at_a_row_that_has_been_left_empty_is_lost():
    fight = against([hero()], [rat()], [Rule(skill="sweep")], {"sweep": skill(target="row")})
    fight.order(ChangeRow(0))
    assert fight.all(ev.Foreseen)[-1].stopped == "fizzle"
    fight.wait(GAUGE_TICKS + 5)
    assert (fight[0].life, fight.told("fizzle"), fight[1].points) == (20, ["fizzle"], 0)
    assert intended(fight, 1)[-1] == ("sweep", (0,))


def damage_by_warning(events):
    """Each hero's damage from each enemy command, with how long they had been its declared target."""
    since, sums, plans = defaultdict(dict), [], {}
    for event in events:
        match event:
            case ev.Intended():
                known = since[event.fighter]
                since[event.fighter] = {
                    (event.move, each): known.get((event.move, each), event.tick) for each in event.targets
                }
            case ev.Committed() if event.command and event.fighter in since:
                told = since.pop(event.fighter)
                plans[event.action] = event, told
            case ev.IntentEnded() if event.stopped:
                since.pop(event.fighter, None)
            case ev.Foretold() if event.action in plans and event.life < 0 and event.fighter < 3:
                commit, told = plans[event.action]
                # One who covers takes a blow that was declared on another.
                declared = told.get((commit.move, event.fighter), max(told.values()))
                sums.append((commit.tick - declared, -event.life))
    return sums


def test_over_the_campaign_95_percent_of_damage_is_declared_90_ticks_ahead():
    campaign = [name for name, encounter in content().encounters.items() if encounter.floor]
    blows = [blow for name in campaign for blow in damage_by_warning(played(name).events)]
    warned = sum(damage for warning, damage in blows if warning >= 90)
    assert warned >= 0.95 * sum(damage for _, damage in blows) > 0


def test_an_enemy_who_has_banked_does_not_think_again_before_its_turn():
    rules = [Rule(command="attack", when=TacticsCondition(has="slow")), Rule(command="bank")]
    fight = against([hero()], [rat()], rules, {"taint": giving(dose("slow"))})
    fight.use("taint", by=0, on=1)
    assert intended(fight, 1) == [("bank", ())]
    fight.turn(1)
    assert intended(fight, 1)[-1] == ("attack", (0,))
