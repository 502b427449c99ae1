"""There is enough on the Stair, and all of it plays under the invariants and the promise of foresight."""

from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from game.choosers.bot import Bot
from game.choosers.match import Match
from game.choosers.simple import at_random, mash
from game.packs.encounters import Member
from game.packs.setups import build_setup, hero
from game.rules.battle import Battle
from game.rules.protocol import events as ev
from game.rules.protocol.commands import PerformSkill
from game.rules.report.recorder import EventRecorder
from game.rules.spec.setup import Participant
from game.runs.stair import StairRuns
from tests.support.built_in import content
from tests.support.invariants import check_invariants
from tests.support.promise import check_promise
from tests.support.stair import stair_skills

HEROES = list(content().stair_heroes)
TRIOS = list(combinations(HEROES, 3))
ENCOUNTERS = StairRuns(content()).encounters
BUILDS = ("tempo", "bulwark", "breaker", "wounds", "brink")


def test_each_of_five_heroes_has_ten_skills_to_find_and_upgrade_and_tactics_that_use_them():
    assert len(HEROES) == 5
    for name, offered in content().stair_heroes.items():
        kind = content().fighters[name]
        assert len(offered.pool.keys() - {*kind.skills, *kind.learns}) >= 10
        for skill in (*offered.pool, *kind.skills):
            assert content().upgrades[skill] != content().skills[skill]
        assert offered.pool.keys() <= {rule.skill for rule in content().tactics[kind.tactics].rules}


def test_every_pair_of_heroes_has_a_dual_tech():
    pairs = {frozenset(skill.partners) for skill in content().skills.values() if skill.partners}
    assert pairs == set(map(frozenset, combinations(HEROES, 2)))


def test_there_are_relics_events_and_levels_enough():
    found = [relic for relic in content().relics.values() if relic.rarity != "special"]
    assert len({relic.icon for relic in found}) == len(found) >= 36
    assert all(sum(build in relic.tags for relic in found) >= 5 for build in BUILDS)
    assert len(content().stair_events) >= 12
    assert all(len(event.choices) >= 2 for event in content().stair_events.values())
    assert sorted(rule.level for rule in content().stair_levels.values()) == [2, 3, 4, 5, 6]


def test_there_are_forty_encounters_with_six_new_kinds_and_two_bosses_an_act():
    sprites = {content().fighters[each].sprite for name in ENCOUNTERS for each in content().encounters[name].enemies}
    assert len(ENCOUNTERS) >= 40
    assert sprites >= {"bat", "toad", "archer", "mirror", "cuckoo", "pendulum", "ratking", "bride", "orrery"}
    assert [len(act.encounters["boss"]) for act in content().stair_acts.values()] == [2, 2, 2]


def party(trio, level, relics=(), **changes):
    """Heroes who have found their whole pools."""
    members = (Member(fighter=name, skills=tuple(content().stair_heroes[name].pool)) for name in trio)
    return tuple(
        Participant(each.fighter, replace(hero(content(), each, level, trio), **changes), relics=tuple(relics))
        for each in members
    )


def checked(setup, policy):
    """The events of a whole battle."""
    recorder = EventRecorder()
    battle = Battle(content(), setup, recorder)
    Match(battle, [Bot(battle, policy)]).play_out()
    check_invariants(recorder.events)
    assert check_promise(recorder.events) > 0
    assert battle.outcome in ("victory", "defeat"), setup.encounter
    return recorder.events


def test_every_encounter_plays_and_every_relic_fires():
    relics = [name for name, relic in content().relics.items() if relic.triggers]
    fired = set()
    for number, name in enumerate(ENCOUNTERS):
        setup = build_setup(content(), name, number)
        heroes = party(TRIOS[number % len(TRIOS)], content().encounters[name].level, relics[number % 3 :: 3])
        events = checked(replace(setup, party=heroes, bag={}), at_random)
        fired |= {event.thing for event in events if isinstance(event, ev.Told) and event.key == "relic"}
    assert set(relics) - fired == set()


@pytest.mark.parametrize("upgraded", [(), tuple(content().upgrades)], ids=["plain", "upgraded"])
def test_every_hero_skill_plays(upgraded):
    wanted = {skill for each in content().stair_heroes.values() for skill in each.pool}
    wanted |= {skill for trio in TRIOS for each in party(trio, 9) for skill in each.spec.skills}
    used = Counter()

    def something_new(battle, fighter):
        """The first skill not yet seen that can be used now. If there are only others, save for them."""
        unused = [skill for skill in fighter.skills if not used[skill]]
        for skill in unused:
            targets = range(len(battle.fighters)) if battle.ruleset.skills[skill].aimed else [None]
            for command in (PerformSkill(fighter.number, target, skill=skill) for target in targets):
                if not battle.refusal(command):
                    used[skill] += 1
                    return command
        return None if unused and fighter.points < 3 else mash(battle, fighter)

    for seed, trio in enumerate(TRIOS):
        setup = build_setup(content(), "two_faces", seed)
        checked(replace(setup, party=party(trio, 9, life=600, mana=99), upgraded=upgraded), something_new)
    assert wanted - set(used) == set()


def test_every_skill_of_the_stair_is_somebodys():
    known = {skill for trio in TRIOS for each in party(trio, 9) for skill in each.spec.skills}
    known |= {skill for kind in content().fighters.values() for skill in kind.skills}
    assert stair_skills() - known == {"dive"}  # It ends a leap, and is never ordered.
