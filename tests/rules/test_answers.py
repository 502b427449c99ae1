"""The ways to change what is foreseen: rows, delay, hasten, challenge, misdirect, reflect and cancel."""

import pytest

from game.rules.protocol import events as ev
from game.rules.protocol.commands import ChangeRow
from game.rules.spec.conditions import MoveFilter
from game.rules.spec.tactics import Rule
from game.rules.spec.triggers import Trigger
from tests.support.fight import ATTACK_FIRST, GAUGE_TICKS, Fight, against, hero, op, rat, skill

SKILLS = {
    "delay": skill("debuff", do=(op("delay", 300),)),
    "hasten": skill("buff", "ally", do=(op("hasten", 300),)),
    "challenge": skill("debuff", do=(op("challenge"),)),
    "misdirect": skill("debuff", do=(op("misdirect"),)),
    "shove": skill("debuff", do=(op("row"),)),
    "hush": skill("debuff", do=(op("cancel"),)),
    "heave": skill(windup=200),
    "toll": skill(windup=200, steadfast=True),
    "sweep": skill(target="row"),
    "quake": skill(target="foes"),
    "sling": skill(steps="shot"),
    "zap": skill("spell", least=6, most=6),
    "storm": skill("spell", "foes", least=6, most=6),
    "rally": skill("buff", "allies"),
}
MIRROR = Trigger(on="targeted", by=MoveFilter(kind="spell"), whom="other", do=(op("redirect"),))


def foreseen(fight, fighter):
    return fight.all(ev.Foreseen, fighter=fighter)[-1]


def resisted(fight):
    return [each.thing for each in fight.all(ev.Landed, kind="resist")]


@pytest.mark.parametrize(
    ("rows", "move", "damage"),
    [
        (("front", "front"), "quake", 100),
        (("back", "front"), "quake", 70),
        (("front", "back"), "quake", 70),
        (("back", "back"), "quake", 49),
        (("back", "back"), "sling", 100),
    ],
)
def test_the_back_row_gives_and_takes_less_in_melee_only(rows, move, damage):
    fight = Fight([hero(strength=100, row=rows[0])], [rat(life=999, row=rows[1])], SKILLS)
    fight.use(move, by=0, on=1)
    assert fight[1].life == 999 - damage


def test_changing_row_costs_a_point_and_a_shove_moves_a_foe():
    fight = Fight([hero()], [rat(row="back")], SKILLS)
    fight.order(ChangeRow(0))
    fight.use("shove", by=0, on=1)
    fight.settle()
    assert (fight[0].row, fight[0].points, fight[1].row) == ("back", 1, "front")
    assert [each.status.row for each in fight.all(ev.Landed, kind="row")] == ["back", "front"]


def test_a_heros_blow_at_a_row_hits_all_in_the_row_of_the_one_picked():
    fight = Fight([hero()], [rat(), rat(row="back"), rat()], SKILLS)
    fight.use("sweep", by=0, on=3)
    assert [each.life for each in fight.battle.state.roster.enemies] == [15, 20, 15]


@pytest.mark.parametrize("wait", [0, 100, 700, GAUGE_TICKS, GAUGE_TICKS + 50])
def test_a_delay_puts_a_blow_off_by_its_ticks_wherever_the_gauge_or_wind_up_stands(wait):
    fight = against([hero(life=99)], [rat()], [Rule(skill="heave")], SKILLS)
    fight.wait(wait)
    due = foreseen(fight, 1).due
    fight.use("delay", by=0, on=1)
    assert foreseen(fight, 1).due == due + 300
    fight.play_to_blow(1)
    assert fight.battle.clock == due + 300


def test_the_delayed_resist_another_delay_until_they_have_acted():
    fight = against([hero(life=99)], [rat()], [ATTACK_FIRST], SKILLS)
    fight.use("delay", by=0, on=1)
    due = foreseen(fight, 1).due
    fight.use("delay", by=0, on=1)
    assert foreseen(fight, 1).due == due
    fight.play_to_blow(1)
    fight.use("delay", by=0, on=1)
    fight.settle()
    assert (resisted(fight), len(fight.all(ev.Landed, kind="delay"))) == (["delay"], 2)


@pytest.mark.parametrize(("wait", "resting", "sooner"), [(0, False, 300), (0, True, 300), (900, False, 99)])
def test_hastening_brings_a_turn_forward_but_never_into_this_tick(wait, resting, sooner):
    fight = Fight([hero(), hero()], [rat()], SKILLS)
    fight.wait(wait)
    if resting:
        fight.attack(by=1, on=2)
    due = fight[1].gauge.due
    fight.use("hasten", by=0, on=1)
    assert fight[1].gauge.due == due - sooner


def test_hastening_shortens_a_wind_up():
    fight = Fight([hero(), hero()], [rat()], SKILLS)
    fight.use("heave", by=1, on=2)
    fight.use("hasten", by=0, on=1)
    assert fight.all(ev.WindupChanged)[0].due == fight.battle.clock + 1


@pytest.mark.parametrize(("move", "targets"), [("zap", (1,)), ("sweep", (1, 2)), ("quake", (0, 1, 2))])
def test_a_challenge_turns_a_blow_on_the_challenger_or_their_row_but_not_one_at_everybody(move, targets):
    fight = against([hero(), hero(row="back"), hero(row="back")], [rat()], [Rule(skill=move, target="first")], SKILLS)
    fight.use("challenge", by=1, on=3)
    assert fight.all(ev.Intended)[-1].targets == foreseen(fight, 3).targets == targets
    fight.settle()
    assert resisted(fight) == (["challenge"] if move == "quake" else [])


@pytest.mark.parametrize(("move", "lives"), [("zap", [20, 20, 14, 20]), ("storm", [20, 14, 14, 20])])
def test_a_misdirected_blow_falls_on_its_own_side_and_only_that_one(move, lives):
    fight = against([hero()], [rat(agility=0), rat(agility=0), rat()], [Rule(skill=move)], SKILLS)
    fight.use("misdirect", by=0, on=3)
    fight.play_to_blow(3)
    assert [each.life for each in fight.battle.fighters] == lives
    assert fight.all(ev.Intended, fighter=3)[-1].targets == (0,)


def test_one_who_is_alone_strikes_themselves():
    fight = against([hero()], [rat()], [ATTACK_FIRST], SKILLS)
    fight.use("misdirect", by=0, on=1)
    fight.play_to_blow(1)
    assert (fight[0].life, fight[1].life) == (20, 15)


def test_the_misdirected_resist_it_until_they_have_acted_and_a_friendly_move_cannot_be_turned():
    fight = against([hero()], [rat()], [Rule(skill="heave")], SKILLS)
    fight.use("misdirect", by=0, on=1)
    fight.use("challenge", by=0, on=1)
    fight.use("misdirect", by=0, on=1)
    assert foreseen(fight, 1).targets == (0,)
    kindly = against([hero()], [rat()], [Rule(skill="rally")], SKILLS)
    kindly.use("misdirect", by=0, on=1)
    for each in (fight, kindly):
        each.settle()
        assert resisted(each) == ["misdirect"]


def test_nobody_covers_or_counters_a_blow_from_their_own_side():
    fight = against([hero()], [rat(), rat(agility=0, counter=100), rat(agility=0, cover=100)], [ATTACK_FIRST], SKILLS)
    fight.use("misdirect", by=0, on=1)
    fight.play_to_blow(1)
    assert [each.life for each in fight.battle.fighters] == [20, 20, 15, 20]


def test_each_mirror_turns_a_spell_back_once_even_onto_another_mirror():
    fight = Fight([hero(triggers=(MIRROR,)), hero(), hero(triggers=(MIRROR,))], [rat(triggers=(MIRROR,))], SKILLS)
    fight.use("storm", by=3)
    assert [each.life for each in fight.battle.fighters] == [20, 14, 20, 8]
    assert next(step for step in fight.last_order().steps if step.step == "strike").at == (3, 1, 3)
    fight.use("sling", by=3, on=0)
    assert fight[0].life == 15


@pytest.mark.parametrize(("move", "stopped"), [("heave", True), ("toll", False)])
def test_the_cancel_operation_ends_a_wind_up_unless_it_is_steadfast(move, stopped):
    fight = Fight([hero()], [rat()], SKILLS)
    fight.use(move, by=1, on=0)
    fight.use("hush", by=0, on=1)
    assert fight[1].winding_up is not stopped
