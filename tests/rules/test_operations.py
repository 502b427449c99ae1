"""What each operation does, where no other file's rule already shows it."""

import pytest

from game.packs.event_text import crawl_line
from game.rules.protocol import events as ev
from game.rules.protocol.commands import PerformAttack
from game.rules.resolve.refusal import Refusal
from game.rules.spec.conditions import Condition
from game.rules.spec.effects import Counter
from game.rules.spec.formulas import Formula
from game.rules.spec.setup import Difficulty
from game.rules.spec.tactics import Rule, Tactics
from game.rules.spec.triggers import Trigger
from tests.support.built_in import words
from tests.support.fight import ATTACK_FIRST, Fight, against, dose, hero, op, rat, skill


def doing(*operations, target="foe"):
    return {"do": skill("debuff", target, do=operations)}


def landed(fight, kind):
    fight.settle()
    return fight.all(ev.Landed, kind=kind)


@pytest.mark.parametrize(("formula", "life"), [("target.life / 4", 30), ("0 - 50", 39)])
def test_a_formula_takes_the_place_of_base_damage_and_its_roll(formula, life):
    fight = Fight([hero(weapon="mace")], [rat(life=40)], {"crush": skill(amount=Formula.parse(formula))})
    fight.use("crush", by=0, on=1)
    assert fight[1].life == life


@pytest.mark.parametrize(
    "move", [skill(damage_type="fire"), skill("debuff", do=(op("damage", 5, damage_type="fire"),))]
)
def test_a_type_that_is_absorbed_heals(move):
    fight = Fight([hero()], [rat(now=1, takes={"fire": -200})], {"burn": move})
    fight.use("burn", by=0, on=1)
    assert fight[1].life == 11


def test_a_counter_stays_within_its_bounds_and_its_entries_give_the_real_change():
    skills = {"up": skill("buff", "self", do=(op("count", 7, counter="rage"),))}
    skills["down"] = skill("buff", "self", do=(op("count", -99, counter="rage"),))
    fight = Fight([hero()], [rat()], skills, tables={"counters": {"rage": Counter(most=10)}})
    for name in ("up", "up", "down"):
        fight.use(name, by=0)
    assert [(each.amount, each.status.counts["rage"]) for each in landed(fight, "count")] == [(7, 7), (3, 10), (-10, 0)]


@pytest.mark.parametrize(("amount", "change"), [(-99, -3), (1, 0)])
def test_points_stay_within_their_bounds(amount, change):
    fight = Fight([hero()], [rat()], doing(op("points", amount)))
    fight.use("do", by=0, on=1)
    assert (fight[1].points, landed(fight, "points")[0].amount) == (3 + change, change)


def test_a_point_that_is_given_is_a_fresh_reason_to_choose():
    fight = Fight([hero(), hero()], [rat()], doing(op("points", 1), target="ally"))
    fight[1].points = 0
    fight.use("do", by=0, on=1)
    assert (fight[1].points, len(fight[1].prompted_at)) == (1, 1)


def test_a_new_sprite_shows_as_it_lands():
    fight = Fight([hero()], [rat()], doing(op("sprite", sprite="toad")))
    fight.use("do", by=0, on=1)
    assert landed(fight, "status")[0].status.sprite == "toad"


def test_new_tactics_choose_the_next_intent_and_leave_this_one():
    calm = {"brute": Tactics(rules=(ATTACK_FIRST,)), "calm": Tactics(rules=(Rule(command="guard"),))}
    fight = against([hero()], [rat()], [], doing(op("tactics", tactics="calm")), tables={"tactics": calm})
    fight.use("do", by=0, on=1)
    fight.play_to_blow(1)
    assert [each.move for each in fight.all(ev.Intended)] == ["attack", "guard"]


@pytest.mark.parametrize(("summoner", "life"), [(0, 20), (1, 40)])
def test_difficulty_scales_only_enemy_summons_and_nobody_sets_out_for_one_before_it_arrives(summoner, life):
    skills, tables = doing(op("summon", fighter="pup"), target="self"), {"fighters": {"pup": rat().spec}}
    fight = Fight([hero()], [rat()], skills, tables=tables, keyed=True, difficulty=Difficulty(life=200))
    fight.use("do", by=summoner)
    assert fight[2].life == life
    fight.attack(by=1 - summoner, on=2)
    assert fight.last_order().steps[0].start > fight.all(ev.Joined, fighter=2)[0].arrives


def test_would_fall_does_not_fire_for_damage_that_would_not_fell_nor_hurt_for_none():
    triggers = tuple(Trigger(on=on, do=(op("mana", -1),)) for on in ("would_fall", "hurt"))
    fight = Fight([hero()], [rat(triggers=triggers)], doing(op("damage", 0)))
    fight.use("do", by=0, on=1)
    assert fight[1].mana == 10
    fight.attack(by=0, on=1)
    assert (fight[1].life, fight[1].mana) == (15, 9)


def test_in_a_move_the_subject_is_its_user():
    fight = Fight([hero()], [rat()], doing(op("barrier", 3, whom="subject")))
    fight.use("do", by=0, on=1)
    assert (fight[0].barrier, fight[1].barrier) == (3, 0)


def test_hastening_an_enemy_who_is_not_yet_winding_up_moves_its_gauge():
    fight = against([hero()], [rat()], [ATTACK_FIRST], doing(op("hasten", 300)))
    due = fight.all(ev.Foreseen)[-1].due
    fight.use("do", by=0, on=1)
    assert fight.all(ev.Foreseen)[-1].due == due - 300


def test_a_condition_can_be_a_formula():
    stronger = Condition(holds=Formula.parse("target.life > user.life"))
    fight = Fight([hero()], [rat(life=21), rat()], doing(op("barrier", 1, whose=stronger), target="foes"))
    fight.use("do", by=0)
    assert (fight[1].barrier, fight[2].barrier) == (1, 0)


def test_a_barrier_stops_at_the_largest_amount():
    fight = Fight([hero()], [rat()], doing(op("barrier", 99_999), op("barrier", 5)))
    fight.use("do", by=0, on=1)
    assert fight[1].barrier == 99_999


def test_a_cure_is_told():
    fight = Fight([hero()], [rat(bearing=[dose("haste")])], doing(op("cure", effect="haste")))
    fight.use("do", by=0, on=1)
    assert [each.thing for each in landed(fight, "cured")] == ["haste"]


def test_nothing_more_is_done_to_the_dismissed_and_the_untargetable_cannot_be_reached():
    fight = Fight([hero()], [rat(), rat(untargetable=True)], doing(op("dismiss"), op("damage", 5)))
    fight.use("do", by=0, on=1)
    assert fight[1].life == 20
    assert [fight.refusal(PerformAttack(0, target)) for target in (1, 2)] == [Refusal.NO_SUCH_TARGET] * 2


def test_a_line_is_a_step_of_its_own_that_holds_the_clock_and_rests_no_gauge():
    fight = Fight([hero()], [rat()], doing(op("say", line="hello")))
    clock = fight.battle.clock
    fight.use("do", by=0, on=1)
    (spoken,) = [step for step in fight.last_order().steps if step.inserted == "say"]
    assert fight[0].gauge.since == clock + 41
    fight.wait(spoken.start + spoken.ticks - fight.battle.tick)
    assert fight.battle.clock == clock
    assert fight.all(ev.Landed, kind="say")[0].tick == spoken.start


def test_a_delay_adds_to_a_rest_that_is_under_way():
    fight = Fight([hero()], [rat()], doing(op("delay", 300)))
    fight.attack(by=1, on=0)
    due = fight[1].gauge.due
    fight.use("do", by=0, on=1)
    assert fight[1].gauge.due == due + 300


def test_an_operation_that_changes_no_life_on_the_fallen_is_no_second_fall():
    last_words = (Trigger(on="fell", do=(op("say", line="alas"),)),)
    fight = Fight([hero()], [rat(life=5, triggers=last_words), rat()])
    fight.attack(by=0, on=1)
    assert landed(fight, "say") and fight.told("falls") == ["falls"]


def test_the_crawl_does_not_name_a_fighter_as_the_source_of_their_own_healing_or_harm():
    own = (Trigger(on="hit_taken", do=(op("heal", 2), op("damage", 1))),)
    fight = Fight([hero()], [rat(triggers=own)])
    fight.attack(by=0, on=1)
    fight.settle()
    assert [crawl_line(words(), told, {0: "bryn", 1: "rat"}) for told in fight.all(ev.Told)[1:]] == [
        "The rat regains 2 life.",
        "The rat loses life (1).",
    ]
