import pytest

from game.rules.protocol import events as ev
from game.rules.spec.conditions import Condition
from game.rules.spec.effects import Effect
from game.rules.spec.fighters import Phase
from game.rules.spec.triggers import Trigger
from tests.support.fight import NO, YES, Fight, dose, giving, hero, op, rat, skill

COUNTERING, COVERING = [dose("counter")], [dose("cover")]


def insertions(fight):
    """What the last order's steps were inserted for, with repeats folded."""
    reasons = [step.inserted for step in fight.last_order().steps]
    return [reason for reason, before in zip(reasons, [0, *reasons], strict=False) if reason != before]


def test_a_counter_is_rolled_at_commit_and_inserted_before_the_attacker_goes_home():
    fight = Fight([hero(strength=7, bearing=COUNTERING)], [rat()])
    fight.attack(by=1, on=0)
    assert (fight[0].life, fight[1].life, fight.landed_life(1)) == (15, 13, 20)
    assert insertions(fight) == [None, "counter", None]
    assert fight.last_order().steps[-1].step == "return"


def test_a_counter_never_provokes_a_counter():
    fight = Fight([hero(bearing=COUNTERING)], [rat(bearing=COUNTERING)])
    fight.attack(by=1, on=0)
    assert len(fight.all(ev.Foretold)) == 2


def test_a_stance_with_a_chance_throws_its_die():
    fight = Fight([hero(bearing=[dose("parry")])], [rat()], effects={"parry": Effect(counter=50)})
    fight.attack(by=1, on=0, rolls=[NO])
    fight.attack(by=1, on=0, rolls=[YES])
    assert fight[1].life == 15


def test_nobody_counters_a_missile_or_while_stunned_or_doomed():
    skills = {"sling": skill(steps="shot"), "daze": giving(dose("stun"))}
    party = [hero(bearing=COUNTERING), hero(bearing=COUNTERING), hero(life=5, bearing=COUNTERING)]
    fight = Fight(party, [rat(), rat()], skills)
    fight.use("sling", by=3, on=0)
    fight.use("daze", by=4, on=1)
    fight.attack(by=3, on=1)
    fight.attack(by=3, on=2)
    assert fight[3].life == 20


def test_cover_takes_the_blow_with_steps_in_and_out():
    fight = Fight([hero(life=1), hero(bearing=COVERING)], [rat()])
    fight.attack(by=2, on=0)
    assert (fight[0].life, fight[1].life) == (1, 15)
    assert insertions(fight) == [None, "cover", None, "cover"]


def test_cover_never_provokes_cover_and_does_not_stop_a_blow_at_everybody():
    fight = Fight([hero(), hero(bearing=COVERING), hero(bearing=COVERING)], [rat()], {"all": skill(target="foes")})
    fight.attack(by=3, on=0)
    assert [one.life for one in fight.battle.state.roster.party] == [20, 15, 20]
    fight.use("all", by=3)
    assert [one.life for one in fight.battle.state.roster.party] == [15, 10, 15]


def test_only_two_reactions_wait_to_play_so_a_crowd_builds_no_backlog():
    fight = Fight([hero(life=99), hero(life=99, bearing=COVERING)], [rat() for _ in range(6)])
    for slot in range(2, 7):
        fight.attack(by=slot, on=0)
    assert (fight[0].life, fight[1].life) == (84, 89)
    fight.settle()
    fight.attack(by=7, on=0)
    assert fight[1].life == 84


def test_one_who_covers_may_counter_and_goes_home_afterwards():
    fight = Fight([hero(), hero(bearing=COVERING + COUNTERING)], [rat()])
    fight.attack(by=2, on=0)
    assert fight[2].life == 15
    assert insertions(fight) == [None, "cover", None, "counter", None, "cover"]


def test_a_dying_act_is_inserted_after_the_killing_strike_and_sets_off_no_other():
    skills = {"boom": skill("spell", "foes", least=6, most=6)}
    fight = Fight([hero(), hero(life=6, on_death="boom")], [rat(life=5, on_death="boom"), rat()], skills)
    fight.attack(by=0, on=2)
    assert [one.life for one in fight.battle.fighters] == [14, 0, 0, 20]
    assert insertions(fight) == [None, "death", None]


def test_an_attacker_killed_by_a_dying_act_lands_no_more_hits():
    skills = {"boom": skill("spell", least=50, most=50), "whirl": skill(target="foes", hits=2)}
    fight = Fight([hero(), hero()], [rat(life=5, on_death="boom"), rat()], skills)
    fight.use("whirl", by=0)
    assert [one.life for one in fight.battle.fighters] == [0, 20, 0, 15]


def test_death_by_poison_sets_off_a_dying_act_too():
    dying = rat(life=1, on_death="boom", bearing=[dose("poison", 1)])
    fight = Fight([hero()], [dying, rat()], {"boom": skill("spell", "foes", least=6, most=6)})
    fight.turn(1)
    assert fight.landed_life(0) == 14


def test_a_phase_begins_once_as_life_crosses_its_line_and_fury_lasts():
    phase = Phase(below=50, effects=(dose("fury"),), sprite="angry")
    fight = Fight([hero()], [rat(life=20, phases=(phase,))])
    fight.attack(by=0, on=1)
    fight.attack(by=0, on=1)
    assert "fury" not in fight[1].effects
    fight.attack(by=0, on=1)
    for _ in range(5):
        fight.turn(1)
    assert "fury" in fight[1].effects
    assert [event.status.sprite for event in fight.all(ev.Landed, kind="phase")] == ["angry"]


def test_a_fighter_killed_by_a_counter_aims_their_dying_act_at_the_killer():
    fight = Fight(
        [hero(), hero(bearing=COUNTERING)],
        [rat(life=5, on_death="spit"), rat()],
        {"spit": skill("spell", least=6, most=6)},
    )
    fight.attack(by=2, on=1)
    assert (fight[0].life, fight[1].life) == (20, 9)


@pytest.mark.parametrize("act", [skill("heal", "self", least=5, most=5), skill("revive", "fallen", power=100)])
def test_a_dying_act_can_raise_its_own_user_once(act):
    fight = Fight([hero()], [rat(life=5, on_death="gasp")], {"gasp": act})
    fight.attack(by=0, on=1)
    assert (fight[1].life, fight.battle.outcome) == (5, None)
    fight.attack(by=0, on=1)
    assert fight.battle.outcome == "victory"


def test_one_who_is_performing_the_action_does_not_cover_in_it():
    fight = Fight(
        [hero(bearing=COVERING), hero()],
        [rat(life=5, on_death="spit"), rat()],
        {"spit": skill("spell", least=6, most=6, whose=Condition(lacks="cover"))},
    )
    fight.attack(by=0, on=2)
    assert (fight[0].life, fight[1].life) == (20, 14)


@pytest.mark.parametrize("state", ["broken", "winding up"])
def test_nobody_counters_while_broken_or_winding_up(state):
    fight = Fight(
        [hero(poise=2 if state == "broken" else 0, bearing=COUNTERING)], [rat()], {"heave": skill(windup=100)}
    )
    if state == "winding up":
        fight.use("heave", by=0, on=1)
    fight.attack(by=1, on=0)
    assert fight[1].life == 20


def test_reactions_within_one_action_count_against_the_limit_too():
    triggers = tuple(Trigger(on="hit_taken", stance=True, do=(op("mana", -1),)) for _ in range(3))
    fight = Fight([hero(triggers=triggers)], [rat()])
    fight.attack(by=1, on=0)
    assert fight[0].mana == 10 - fight.ruleset.numbers.most_reactions


def test_a_reaction_counts_against_the_limit_for_as_long_as_its_action_lasts():
    fight = Fight([hero(life=99, bearing=COUNTERING)], [rat(life=99)])
    fight.attack(by=1, on=0)
    fight.attack(by=1, on=0)
    fight.wait_until(fight.battle.clock + 10)
    fight.attack(by=1, on=0)
    assert fight[1].life == 89
