"""Relics, upgrades, and triggers that answer an intent."""

from dataclasses import replace

import pytest

from game.packs.bot_match import bot_match
from game.packs.setups import build_setup
from game.replay.replay import record
from game.replay.resimulate import first_difference
from game.rules.battle import Battle
from game.rules.protocol import events as ev
from game.rules.report.recorder import EventRecorder
from game.rules.spec.relics import Relic
from game.rules.spec.triggers import Trigger
from tests.support.built_in import content, words
from tests.support.fight import ATTACK_FIRST, Fight, against, hero, op, rat, skill
from tests.support.promise import check_promise


def holding(*relics, count=2, **more):
    return [replace(hero(**more), relics=relics) for _ in range(count)]


@pytest.mark.parametrize(("held_by", "barrier"), [("each", 10), ("party", 5)])
@pytest.mark.parametrize("occasion", [{"on": "battle_start"}, {"on": "hurt", "of": "foe"}])
def test_a_relic_fires_for_each_holder_or_once_for_the_party(held_by, barrier, occasion):
    relic = Relic(held_by=held_by, triggers=(Trigger(**occasion, whom="party", do=(op("barrier", 5),)),))
    fight = Fight(holding("charm"), [rat()], tables={"relics": {"charm": relic}})
    fight.attack(by=1, on=2)
    assert [fight[0].barrier, fight[1].barrier] == [barrier, barrier]


def test_a_shared_relic_outlives_its_first_holder_and_counts_its_times_for_all():
    relic = Relic(triggers=(Trigger(on="hurt", of="foe", times=1, whom="party", do=(op("barrier", 5),)),))
    party = [*holding("charm", count=1, now=0), *holding("charm")]
    fight = Fight(party, [rat()], tables={"relics": {"charm": relic}})
    fight.attack(by=1, on=3)
    fight.attack(by=2, on=3)
    fight.settle()
    assert fight[2].barrier == 5
    assert [told.thing for told in fight.all(ev.Told, key="relic")] == ["charm"]


def test_a_relic_adds_to_stats():
    fight = Fight(holding("charm"), [rat()], tables={"relics": {"charm": Relic(stats={"strength": 2})}})
    fight.attack(by=0, on=2)
    assert fight[2].life == 13


def test_the_stopped_watch_delays_only_the_first_blow():
    def first_blows(*relics):
        fight = against(holding(*relics, life=99), [rat(), rat()], [ATTACK_FIRST])
        return [fight[2].gauge.due, fight[3].gauge.due]

    plain = first_blows()
    assert first_blows("stopped_watch") == [plain[0] + 180, plain[1]]


@pytest.mark.parametrize(("life", "sooner"), [(5, 150), (6, 0)])
def test_the_passing_bell_hastens_the_party_only_for_a_death(life, sooner):
    plain, rung = (against(holding(*held, now=life), [rat()], [ATTACK_FIRST]) for held in ((), ("passing_bell",)))
    assert [plain[each].gauge.due - rung[each].gauge.due for each in (0, 1)] == [sooner, sooner]


def test_the_escapement_gives_the_canceller_a_point_back():
    fight = Fight(holding("escapement"), [rat()], {"maul": skill(windup=90), "bash": skill(cancels=True)})
    fight.use("maul", by=2, on=0)
    fight.use("bash", by=1, on=2)
    assert fight[1].points == 3


def test_the_misers_shield_turns_banked_points_into_barrier():
    fight = Fight(holding("misers_shield", count=1), [rat()])
    fight.turn(0)
    assert fight[0].barrier == 9


def test_an_upgrade_takes_its_skills_place_in_that_battle_alone():
    battle = Battle(content(), replace(build_setup(content(), "rats", 1), upgraded=("flurry", "gone")))
    assert battle.ruleset.skills["flurry"] == replace(content().skills["flurry"], hits=4)
    assert content().skills["flurry"].hits == 3


@pytest.mark.parametrize("encounter", ["goblins", "alpha", "fuses"])
@pytest.mark.parametrize("seed", range(3))
def test_relics_keep_foresight_exact_and_survive_in_a_replay(encounter, seed):
    setup, recorder = build_setup(content(), encounter, seed), EventRecorder()
    party = tuple(replace(one, relics=tuple(content().relics), life=25) for one in setup.party)
    match = bot_match(content(), replace(setup, party=party, upgraded=tuple(content().upgrades)), "tactics", recorder)
    match.play_out()
    check_promise(recorder.events)
    replay = record(match.battle, recorder.events, words())
    assert "names.stopped_watch.name" in replay.glossary
    assert first_difference(content(), replay) is None
