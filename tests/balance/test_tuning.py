"""The tower's fights against their targets: the first seeds here, and many more of each in a soak.

docs/performance.md has the targets and the full figures.
"""

from dataclasses import replace
from functools import cache

import pytest

from game.balance.simulate import Trial, play
from game.files.pack_files import PackFiles
from game.maps.floor_checks import load_campaign_floors
from game.packs.setups import build_setup
from game.rules.protocol.events import TICKS_A_SECOND
from game.runs.run_stats import simulate_runs
from game.runs.tower import Tower
from tests.benchmarks import blind
from tests.support.built_in import content
from tests.support.soak import amount
from tests.support.stair import stair_skills

CAMPAIGN = {name: encounter for name, encounter in content().encounters.items() if encounter.floor}
BOSSES = [name for name, encounter in CAMPAIGN.items() if encounter.boss]
OPTIONAL = ["gang", "gallery", "escapement"]
ORDINARY = [name for name in CAMPAIGN if name not in (*BOSSES, *OPTIONAL)]


@cache
def stats(name, policy, difficulty="normal"):
    few, many = {"tactics": (50 if name in BOSSES else 20, 1000), "mash": (20, 1000), "seer": (4, 100)}[policy]
    return play(Trial(content(), build_setup(content(), name, 0, difficulty), policy), range(1, amount(few, many) + 1))


def rate(figures):
    return figures.wins / figures.battles


def seconds(figures):
    return figures.ticks / figures.battles / TICKS_A_SECOND


@cache
def runs(policy, difficulty, count):
    tower = Tower(content(), load_campaign_floors(PackFiles(), content()), policy, difficulty)
    return simulate_runs(tower.play, range(1, count + 1), 1)


@pytest.mark.parametrize("name", ORDINARY)
def test_auto_battle_wins_an_ordinary_fight_briskly(name):
    tactics, mash = stats(name, "tactics"), stats(name, "mash")
    assert rate(tactics) >= 0.9
    assert rate(mash) <= 0.5 or CAMPAIGN[name].floor == 1
    assert 20 <= seconds(tactics) <= 75
    assert max(tactics.median_wait, mash.median_wait) <= 30


@pytest.mark.parametrize("name", OPTIONAL)
def test_an_optional_fight_is_a_risk_to_auto_battle(name):
    assert 0 < rate(stats(name, "tactics")) < 1
    assert rate(stats(name, "mash")) <= 0.05


@pytest.mark.parametrize("name", BOSSES)
def test_a_boss_is_an_even_match_for_auto_battle_and_none_for_mashing(name):
    tactics = stats(name, "tactics")
    assert 0.4 <= rate(tactics) <= 0.7
    assert 90 <= seconds(tactics) <= 200
    assert rate(stats(name, "mash")) <= 0.05


@pytest.mark.parametrize("name", BOSSES)
def test_a_boss_yields_to_foresight(name):
    assert rate(stats(name, "seer")) >= 0.9


@pytest.mark.parametrize("name", BOSSES)
def test_a_boss_does_not_yield_to_a_blind_list(name):
    fight = blind.Fight(content(), name)
    best = blind.search(fight, amount(1, 500), race=amount(((1, 0), (2, 0)), blind.RACE))
    assert rate(play(fight.trial(best), range(1, amount(30, 200) + 1))) <= 0.25


def test_auto_battle_seldom_clears_the_tower():
    figures = runs("tactics", "normal", amount(8, 200))
    assert figures.cleared <= 0.25 * figures.runs


def test_auto_battle_comes_to_fights_wounded():
    assert runs("tactics", "normal", amount(8, 200)).life_entering <= 0.85


def test_auto_battle_clears_the_tower_on_easy():
    figures = runs("tactics", "easy", amount(5, 200))
    assert figures.cleared >= 0.8 * figures.runs


@pytest.mark.parametrize("name", BOSSES)
def test_on_hard_a_boss_does_other_things_even_with_the_same_numbers(name):
    ruthless = replace(content().difficulties["normal"], tags=content().difficulties["hard"].tags)
    rules = replace(content(), difficulties={"normal": content().difficulties["normal"], "hard": ruthless})
    normal, hard = (
        play(Trial(rules, build_setup(rules, name, 0, level), "tactics"), range(1, 4)) for level in rules.difficulties
    )
    assert normal.uses != hard.uses


def test_enemies_use_every_skill_that_they_know():
    used = {use for name in CAMPAIGN for policy in ("tactics", "mash") for use in stats(name, policy).uses}
    enemies = {enemy for encounter in CAMPAIGN.values() for enemy in encounter.enemies}
    assert {(enemy, skill) for enemy in enemies for skill in content().fighters[enemy].skills} - used == set()


def test_every_hero_skill_is_the_best_order_somewhere():
    """`seer` gives the order whose preview is best. Its own parties lack some skills, so others have all."""
    heroes = [content().fighters[name] for name in content().campaign.heroes]
    unused = set()
    for fight in ("sexton", "warden", "spiders", "fuses", "escapement", "gallery", "alpha", "gang"):
        setup = build_setup(content(), fight, 0)
        party = []
        for hero, kind in zip(setup.party, heroes, strict=True):
            tree = [name for name, skill in content().skills.items() if skill.role == kind.role]
            party.append(
                replace(hero, spec=replace(hero.spec, skills=tuple(dict.fromkeys((*hero.spec.skills, *tree)))))
            )
        if fight == "sexton":  # By then they have every dual tech.
            unused = {skill for hero in party for skill in hero.spec.skills}
        if unused:
            figures = play(Trial(content(), replace(setup, party=tuple(party)), "seer"), range(1, 4))
            unused -= {move for _, move in figures.uses}
    assert unused - {move for name in BOSSES for _, move in stats(name, "seer").uses} == set()


def test_no_fight_is_tuned_for_a_level_that_needs_grinding():
    """The optional fights may be left out at the cost of one level at most."""
    needed = 0
    for name, encounter in CAMPAIGN.items():
        assert content().levels.level(needed) <= encounter.level <= content().levels.level(needed) + 1, name
        if name not in OPTIONAL:
            needed += sum(content().fighters[enemy].experience for enemy in encounter.enemies)


def test_each_hero_has_six_skills_in_two_branches_and_each_pair_a_dual_tech():
    skills = [skill for name, skill in content().skills.items() if name not in stair_skills()]
    for role in ("knight", "mage", "rogue"):
        tree = sorted((skill.branch, skill.step) for skill in skills if skill.role == role)
        assert tree == [(branch, step) for branch in (1, 2) for step in (1, 2, 3)]
    assert len({frozenset(skill.partners) for skill in skills if skill.partners}) == 3
