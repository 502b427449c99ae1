from game.rules.protocol import events as ev
from game.rules.protocol.commands import PerformAttack
from game.rules.resolve.refusal import Refusal
from game.rules.spec.effects import Effect
from game.rules.spec.operations import Operation
from game.rules.spec.tactics import Rule, Tactics
from tests.support.fight import Fight, dose, giving, hero, rat, skill


def after_each_turn(fight, turns, read):
    seen = []
    for _ in range(turns):
        fight.turn(0)
        seen.append(read(fight[0]))
    return seen


def test_poison_2_for_3_turns_then_regeneration_1_for_2():
    fight = Fight([hero(life=20)], [rat()], {"both": giving(dose("poison", 2, 3), dose("regeneration", 1, 2))})
    fight.use("both", by=1, on=0)
    assert after_each_turn(fight, 3, lambda one: fight.landed_life(0)) == [19, 18, 16]
    assert not fight[0].effects


def test_refresh_keeps_the_longer_time_and_the_greater_power_and_is_announced_once():
    fight = Fight([hero()], [rat()], {"a": giving(dose("poison", 2, 3)), "b": giving(dose("poison", 1, 5))})
    fight.use("a", by=1, on=0)
    fight.use("b", by=1, on=0)
    fight.settle()
    assert fight[0].carried_effects() == (dose("poison", 2, 5),)
    assert fight.told("effect") == ["effect"]


def test_a_second_stun_changes_nothing():
    fight = Fight([hero()], [rat()], {"a": giving(dose("stun", turns=1)), "b": giving(dose("stun", turns=2))})
    fight.use("a", by=1, on=0)
    fight.use("b", by=1, on=0)
    assert fight[0].effects["stun"].turns == 1


def test_ignore_does_nothing_the_second_time():
    skills = {"a": giving(dose("mark", 1, 1)), "b": giving(dose("mark", 9, 9))}
    fight = Fight([hero()], [rat()], skills, {"mark": Effect(repeat="ignore")})
    fight.use("a", by=1, on=0)
    fight.use("b", by=1, on=0)
    assert fight[0].carried_effects() == (dose("mark", 1, 1),)


def test_one_wound_before_each_of_three_turns():
    fight = Fight([hero(life=15)], [rat()], {"cut": giving(dose("bleed"))})
    lives, announced = [], []
    for turn in range(1, 6):
        if turn <= 3:
            fight.use("cut", by=1, on=0)
        fight.turn(0)
        lives.append(fight.landed_life(0))
        announced.append(len(fight.told("wounded")))
    assert lives == [14, 12, 9, 6, 3]
    assert announced == [0, 0, 0, 0, 1]
    assert fight[0].blood_spilled == 12


def test_a_stack_stops_at_its_cap():
    fight = Fight([hero(agility=10)], [rat()], {"cold": giving(dose("chill", layers=2), dose("bleed", layers=3))})
    fight.use("cold", by=1, on=0)
    fight.use("cold", by=1, on=0)
    assert (fight[0].stats["agility"], fight[0].effects["bleed"].layers) == (4, 5)


def test_rage_4_for_3_turns_and_shield_5_for_2():
    fight = Fight([hero(strength=10, defence=4)], [rat()], {"both": giving(dose("rage", 4, 3), dose("shield", 5, 2))})
    fight.use("both", by=1, on=0)

    def stats(one):
        return one.stats["strength"], one.stats["defence"]

    assert stats(fight[0]) == (14, 7)
    assert after_each_turn(fight, 3, stats) == [(14, 7), (14, 2), (10, 4)]


def test_a_heavy_wound_costs_15_accuracy_until_it_is_healed():
    patient = hero(life=40, now=14, agility=10, accuracy=0, bearing=[dose("poison", 3, 3)])
    fight = Fight([patient], [rat()], {"heal": skill("heal", "ally", least=10, most=10)})
    assert after_each_turn(fight, 3, lambda one: one.accuracy()) == [95, 80, 80]
    fight.use("heal", by=0, on=0)
    fight.settle()
    assert fight[0].accuracy() == 95
    assert fight.told("wounded") == ["wounded"]


def test_dodge_adds_evasion_and_weak_never_takes_strength_below_0():
    fight = Fight([hero(evasion=5, bearing=[dose("dodge", 30), dose("weak", 9)])], [rat()])
    assert (fight[0].stats["evasion"], fight[0].stats["strength"]) == (35, 0)


def test_burn_hurts_and_plating_builds_a_barrier_each_turn():
    fight = Fight([hero(bearing=[dose("plating", 4, 2), dose("burn", 3, 3)])], [rat()])
    assert after_each_turn(fight, 3, lambda one: (one.barrier, one.life)) == [(4, 17), (8, 14), (8, 11)]


def test_nothing_is_applied_to_the_immune_or_the_dead():
    fight = Fight([hero()], [rat(immune=("poison",)), rat(life=5)], {"bite": skill(effects=(dose("poison", 1),))})
    fight.use("bite", by=0, on=1)
    fight.use("bite", by=0, on=2)
    fight.settle()
    assert not fight[1].effects and not fight[2].effects
    assert fight.told("immune") == ["immune"]


def test_a_stun_empties_points_and_loses_the_next_turn():
    fight = Fight([hero()], [rat()], {"daze": giving(dose("stun"))})
    fight.use("daze", by=1, on=0)
    assert fight.refusal(PerformAttack(0, 1)) is Refusal.CANNOT_ACT
    assert after_each_turn(fight, 2, lambda one: one.points) == [0, 1]


def test_after_a_stun_neither_stun_nor_break_takes_hold_until_a_command():
    fight = Fight([hero(life=99, poise=2)], [rat()], {"daze": giving(dose("stun"))})
    fight.use("daze", by=1, on=0)
    fight.turn(0)
    fight.use("daze", by=1, on=0)
    fight.attack(by=1, on=0)
    assert not fight[0].stunned and not fight[0].broken
    fight.turn(0)
    fight.attack(by=0, on=1)
    fight.attack(by=1, on=0)
    assert fight[0].broken


def test_after_a_break_a_stun_does_not_take_hold():
    fight = Fight([hero(poise=2)], [rat()], {"daze": giving(dose("stun"))})
    fight.attack(by=1, on=0)
    fight.use("daze", by=1, on=0)
    assert fight[0].broken and not fight[0].stunned


def test_an_effect_can_act_as_it_starts_on_each_turn_and_as_it_ends():
    fuse = Effect(
        turns=2,
        on_start=(Operation(do="damage", flat=1),),
        on_turn=(Operation(do="mana", flat=2),),
        on_end=(Operation(do="damage", per_power=2), Operation(do="apply", effect="burn", flat=3)),
    )
    fight = Fight([hero(mana_now=0)], [rat()], {"light": giving(dose("fuse", 4))}, {"fuse": fuse})
    fight.use("light", by=1, on=0)
    assert after_each_turn(fight, 3, lambda one: (one.life, one.mana)) == [(19, 2), (11, 4), (8, 4)]


def test_a_turns_effects_go_through_the_ledger_as_an_action_with_no_command():
    fight = Fight([hero(bearing=[dose("poison", 2)])], [rat()])
    fight.turn(0)
    (entry,) = fight.all(ev.Foretold, kind="harm")
    assert fight.all(ev.Committed, action=entry.action)[0].command is None
    assert fight.all(ev.Landed, entry=entry.entry)[0].life == -2


def test_poison_that_kills_ends_the_turn_and_the_battle():
    fight = Fight([hero(now=2, bearing=[dose("poison", 5), dose("regeneration", 9)])], [rat()])
    fight.turn(0)
    assert (fight[0].life, fight[0].points, fight.battle.outcome) == (0, 0, "defeat")


def test_a_turn_lost_to_a_stun_is_told():
    fight = Fight([hero(bearing=[dose("stun")])], [rat()], points=False)
    fight.turn(0)
    assert fight.told("dazed") == ["dazed"]


def test_a_gauge_goes_back_to_its_pace_as_soon_as_an_effect_is_cured():
    fight = Fight([hero(), hero(bearing=[dose("slow")])], [rat()], {"free": skill("buff", "ally", cures=("slow",))})
    fight.use("free", by=0, on=1)
    assert fight[1].gauge.due == fight.battle.clock + 1000


def test_a_hero_with_forced_tactics_is_not_ready_even_while_those_bank():
    idle = {"tactics": {"idle": Tactics(rules=(Rule(command="bank"),))}}
    fight = Fight(
        [hero()], [rat()], {"lull": giving(dose("lull"))}, {"lull": Effect(forced_tactics="idle")}, tables=idle
    )
    fight.use("lull", by=1, on=0)
    assert (fight[0].points, fight[0].intent, fight[0].ready) == (3, None, False)


def test_a_shorter_refresh_does_not_cut_the_time():
    fight = Fight([hero()], [rat()], {"both": giving(dose("poison", 1, 5), dose("poison", 1, 2))})
    fight.use("both", by=1, on=0)
    assert fight[0].effects["poison"].turns == 5
