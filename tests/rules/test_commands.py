import pytest

from game.rules.protocol import events as ev
from game.rules.protocol.commands import Flee, Guard, PerformAttack, PerformSkill, Rest, UseItem
from game.rules.resolve.refusal import Refusal
from game.rules.state.bag import Bag
from tests.support.built_in import content
from tests.support.fight import GAUGE_TICKS, Fight, dose, hero, rat, skill


def test_a_skill_gives_its_first_reason_in_the_order_cooldown_mana_points():
    fight = Fight([hero(mana=5)], [rat(life=99)], {"big": skill(points=3, mana=4, cooldown=1)})
    fight.use("big", by=0, on=1)
    again = PerformSkill(0, 1, skill="big")
    assert fight.refusal(again) is Refusal.COOLDOWN
    assert fight[0].cooldowns == {"big": 1}
    fight.turn(0)
    assert fight.refusal(again) is Refusal.NO_MANA
    fight[0].mana = 4
    assert fight.refusal(again) is Refusal.NO_POINTS


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (PerformAttack(0, 0), Refusal.NO_SUCH_TARGET),
        (PerformAttack(0, 9), Refusal.NO_SUCH_TARGET),
        (PerformAttack(0), Refusal.NO_SUCH_TARGET),
        (PerformAttack(9, 1), Refusal.CANNOT_ACT),
        (PerformSkill(0, 1, skill="nothing"), Refusal.UNKNOWN),
        (UseItem(0, 0, item="ether"), Refusal.NONE_LEFT),
        (UseItem(1, 1, item="potion"), Refusal.NONE_LEFT),
        (Flee(0), Refusal.NO_ESCAPE),
    ],
)
def test_a_refused_command_costs_nothing_and_is_not_recorded(command, reason):
    fight = Fight([hero()], [rat()], bag={"potion": 1}, can_flee=False)
    events = len(fight.events)
    assert fight.battle.submit(command) is reason
    assert (fight[0].points, fight.battle.state.bag.counts, fight.battle.inputs) == (3, {"potion": 1}, [])
    assert len(fight.events) == events


def test_guard_halves_damage_and_raises_the_shields_barrier():
    fight = Fight([hero(shield="targe")], [rat(strength=14)])
    fight.order(Guard(0))
    fight.attack(by=1, on=0)
    assert (fight[0].barrier, fight[0].life) == (0, 17)


def test_guard_lasts_one_whole_gauge_even_if_a_turn_comes_sooner_and_takes_its_barrier_with_it():
    fight = Fight([hero(shield="targe")], [rat(strength=14)])
    fight.wait(GAUGE_TICKS - 50)
    fight.order(Guard(0))
    fight.wait(GAUGE_TICKS - 1)
    assert fight[0].barrier == 4
    fight.wait(1)
    fight.attack(by=1, on=0)
    assert fight[0].life == 6


def test_the_end_of_a_guard_leaves_a_barrier_from_elsewhere():
    fight = Fight([hero(shield="targe")], [rat()], {"ward": skill("buff", "self", barrier=3)})
    fight.use("ward", by=0)
    fight.order(Guard(0))
    assert fight[0].barrier == 4
    fight.wait_until(fight.battle.clock + GAUGE_TICKS)
    assert fight[0].barrier == 3


def test_rest_gives_back_2_mana_up_to_the_maximum():
    fight = Fight([hero(mana=10, mana_now=7)], [rat()])
    fight.order(Rest(0))
    assert fight[0].mana == 9
    fight.order(Rest(0))
    fight.settle()
    assert [event.mana for event in fight.all(ev.ManaChanged)] == [9, 10]
    fight.order(Rest(0))
    fight.settle()
    assert [told.amount for told in fight.all(ev.Told, key="mana")] == [2, 1]


@pytest.mark.parametrize(("agility", "chance"), [(12, 60), (10, 50), (0, 15), (30, 90)])
def test_the_chance_to_flee_follows_agility_against_the_fastest_living_enemy(agility, chance):
    fight = Fight([hero(agility=agility), hero()], [rat(agility=10), rat(agility=3), rat(agility=99, now=0)])
    fight.order(Flee(0), rolls=[chance])
    assert fight.battle.outcome is None
    fight.order(Flee(0), rolls=[chance - 1])
    assert fight.last_order().steps[-1].by == (0, 1)
    fight.settle()
    assert fight.events[-1].outcome == "fled"


def test_the_second_order_for_the_last_potion_is_refused():
    fight = Fight([hero(now=1), hero(now=1)], [rat()], bag={"potion": 1})
    fight.use("potion", by=0, on=0)
    assert fight.battle.submit(UseItem(1, 1, item="potion")) is Refusal.NONE_LEFT
    assert (fight[0].life, fight[1].life) == (20, 1)


def test_an_antidote_ends_poison_bleeding_and_burning():
    ailments = [dose("poison", 1), dose("bleed"), dose("burn", 1), dose("chill")]
    fight = Fight([hero(bearing=ailments)], [rat()], bag={"antidote": 1})
    fight.use("antidote", by=0, on=0)
    assert list(fight[0].effects) == ["chill"]


def test_a_bandage_ends_bleeding_and_gives_regeneration_2_for_3_turns():
    fight = Fight([hero(bearing=[dose("bleed")])], [rat()], bag={"bandage": 1})
    fight.use("bandage", by=0, on=0)
    assert fight[0].carried_effects() == (dose("regeneration", 2, 3),)


def test_an_ether_a_tonic_and_a_bomb_do_what_they_say_whoever_uses_them():
    fight = Fight([hero(mana_now=0, magic=50)], [rat(life=99), rat(life=99)], bag={"ether": 1, "tonic": 1, "bomb": 1})
    fight.use("ether", by=0, on=0)
    fight.use("tonic", by=0, on=0)
    fight.use("bomb", by=0, rolls=[0, 0])
    assert fight[0].mana == 10 and "regeneration" in fight[0].effects
    assert fight[1].life == fight[2].life == 99 - fight.ruleset.items["bomb"].least


@pytest.mark.parametrize("means", ["revival", "raise"])
def test_a_revived_heros_gauge_runs_and_they_act_again(means):
    skills = {"raise": skill("revive", "fallen", power=50)}
    fight = Fight([hero(now=5), hero()], [rat()], skills, bag={"revival": 1})
    fight.attack(by=2, on=0)
    fight.settle()
    fight.use(means, by=1, on=0)
    fight.turn(0)
    assert (fight.landed_life(0), fight[0].points) == (10, 1)
    fight.attack(by=0, on=2)


def test_the_doomed_can_be_revived_but_not_healed_and_fall_first():
    fight = Fight([hero(now=5), hero()], [rat()], bag={"revival": 1, "potion": 1})
    fight.attack(by=2, on=0)
    assert fight.refusal(UseItem(1, 0, item="potion")) is Refusal.ONLY_REVIVAL
    fight.use("revival", by=1, on=0)
    fight.settle()
    assert [event.left for event in fight.all(ev.Landed, fighter=0)] == [0, 10]


def test_both_partners_pay_for_a_dual_tech_and_the_lead_strikes_whoever_orders_it():
    tech = skill(partners=("ada", "bo"), points=2, mana=3, cooldown=2)
    fight = Fight([hero("ada", strength=9), hero("bo", strength=1)], [rat()], {"tech": tech})
    fight.use("tech", by=1, on=2)
    assert [(one.points, one.mana, one.cooldowns) for one in (fight[0], fight[1])] == [(1, 7, {"tech": 2})] * 2
    assert fight[2].life == 11


def test_a_dual_tech_needs_both_partners_ready():
    fight = Fight([hero("ada"), hero("bo")], [rat()], {"tech": skill(partners=("ada", "bo"), points=3)})
    fight.attack(by=1, on=2)
    assert fight.refusal(PerformSkill(0, 2, skill="tech")) is Refusal.PARTNER_NOT_READY


def test_the_bag_has_16_slots_of_stacks():
    stack = content().items["potion"].stack
    bag = Bag(content(), {"potion": 15 * stack + 1})
    assert len(bag.stacks()) == 16
    assert not bag.add("ether")
    assert [bag.add("potion") for _ in range(stack)] == [True] * (stack - 1) + [False]


def test_hits_wear_the_guards_barrier_first_so_its_end_takes_no_other():
    fight = Fight([hero(shield="targe")], [rat(strength=6)], {"ward": skill("buff", "self", barrier=10)})
    fight.order(Guard(0))
    fight.use("ward", by=0)
    fight.attack(by=1, on=0)
    assert fight[0].barrier == 11
    fight.wait_until(fight.battle.clock + GAUGE_TICKS)
    assert fight[0].barrier == 10


def test_a_partner_who_is_winding_up_cannot_join_a_dual_tech():
    fight = Fight(
        [hero("ada"), hero("bo")], [rat()], {"tech": skill(partners=("ada", "bo")), "heave": skill(windup=100)}
    )
    fight.use("heave", by=1, on=2)
    assert fight.refusal(PerformSkill(0, 2, skill="tech")) is Refusal.PARTNER_NOT_READY


def test_poise_is_whole_again_after_a_fall():
    fight = Fight([hero(now=6, poise=9), hero()], [rat()], bag={"revival": 1})
    fight.attack(by=2, on=0)
    assert fight[0].poise == 7
    fight.attack(by=2, on=0)
    fight.use("revival", by=1, on=0)
    assert fight[0].poise == 9


def test_mana_that_is_paid_shows_at_once():
    fight = Fight([hero()], [rat()], {"zap": skill(mana=4)})
    fight.use("zap", by=0, on=1)
    assert fight.all(ev.ManaChanged) == [ev.ManaChanged(fight.battle.tick, 0, 6)]


def test_the_end_of_a_guard_takes_only_what_is_left_of_its_own_barrier_and_only_once():
    fight = Fight([hero(life=99, shield="targe")], [rat(strength=12)], {"ward": skill("buff", "self", barrier=10)})
    fight.order(Guard(0))
    fight.use("ward", by=0)
    fight.attack(by=1, on=0)
    fight.wait_until(fight.battle.clock + GAUGE_TICKS)
    assert fight[0].barrier == 8
    twice = Fight([hero(shield="targe")], [rat()])
    for _ in range(2):
        twice.order(Guard(0))
        twice.wait_until(twice.battle.clock + GAUGE_TICKS)
        assert twice[0].barrier == 0
