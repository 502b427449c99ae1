"""The campaign's fights against their targets: the first seeds here, and a thousand of each in a soak."""

from functools import cache

import pytest

from game.balance.simulate import Trial, play
from game.packs.setups import build_setup
from game.rules.protocol.events import TICKS_A_SECOND
from tests.support.built_in import content
from tests.support.soak import amount
from tests.support.stair import stair_skills

CAMPAIGN = {name: encounter for name, encounter in content().encounters.items() if encounter.floor}
TOWER_SKILLS = content().skills.keys() - stair_skills()
OPTIONAL = {"gang", "gallery", "escapement"}


@cache
def stats(name, policy):
    battles = amount(100 if CAMPAIGN[name].boss and policy == "tactics" else 30, 1000)
    return play(Trial(content(), build_setup(content(), name, 0), policy), range(1, battles + 1))


@pytest.mark.parametrize("name", CAMPAIGN)
def test_a_fight_meets_its_targets(name):
    tactics, mash = stats(name, "tactics"), stats(name, "mash")
    seconds = tactics.ticks / tactics.battles / TICKS_A_SECOND
    if CAMPAIGN[name].boss:
        assert 0.6 <= tactics.wins / tactics.battles <= 0.9
        assert mash.wins / mash.battles <= 0.05
        assert 100 <= seconds <= 220
    else:
        assert tactics.wins / tactics.battles >= 0.9
        assert mash.wins / mash.battles <= 0.5 or CAMPAIGN[name].floor == 1
        assert 20 <= seconds <= 75
    assert max(tactics.median_wait, mash.median_wait) <= 30


def test_tactics_use_every_skill_somewhere():
    used = {move for name in CAMPAIGN for _, move in stats(name, "tactics").uses}
    dying_acts = {kind.on_death for kind in content().fighters.values()}
    assert TOWER_SKILLS - used - dying_acts == set()


def test_each_fight_is_tuned_for_the_level_reached_without_grinding():
    experience = 0
    for name, encounter in CAMPAIGN.items():
        assert content().levels.level(experience) == encounter.level, name
        if name not in OPTIONAL:
            experience += sum(content().fighters[enemy].experience for enemy in encounter.enemies)


def test_each_hero_has_six_skills_in_two_branches_and_each_pair_a_dual_tech():
    skills = [content().skills[name] for name in TOWER_SKILLS]
    for role in ("knight", "mage", "rogue"):
        tree = sorted((skill.branch, skill.step) for skill in skills if skill.role == role)
        assert tree == [(branch, step) for branch in (1, 2) for step in (1, 2, 3)]
    assert len({frozenset(skill.partners) for skill in skills if skill.partners}) == 3
