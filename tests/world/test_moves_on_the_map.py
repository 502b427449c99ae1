"""Items and skills used between battles do what they do in one, except that they kill nobody."""

import pytest

from game.files.pack_files import PackFiles
from game.packs.load import load_content
from game.world import moves_on_map
from game.world.party import Party, new_run
from tests.support.built_in import write_pack

PACK = """
[effects.scald]
turns = 1
on_start = [{ do = "damage", flat = 15 }]

[items.bitter_tea]
kind = "buff"
target = "allies"
steps = "ether"
restores = 10
effects = [{ effect = "scald" }]

[items.ration]
kind = "heal"
target = "self"
steps = "potion"
least = 30
most = 30

[skills.blood_gift]
kind = "heal"
target = "ally"
steps = "mend"
least = 30
most = 30
own_effects = [{ effect = "scald" }]

[skills.breathe]
kind = "heal"
target = "self"
steps = "mend"
least = 30
most = 30

[skills.meditate]
kind = "heal"
target = "self"
steps = "mend"
mana = 5
restores = 5
"""


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    return load_content(PackFiles.with_packs([write_pack(tmp_path_factory.mktemp("pack"), PACK)]))


@pytest.fixture
def party(content):
    """Bryn, Mira and Oren, with 5 life each."""
    party = Party(content, new_run(content, seed=1))
    party.run.bag = {"bitter_tea": 1, "ration": 1}
    for hero in party.heroes:
        hero.life = 5
    return party


def lives(party):
    return [hero.life for hero in party.heroes]


def healing(party, hero):
    return 30 + party.fighter(hero).stats["magic"]


def test_a_harmful_item_takes_nobody_below_one_life(party):
    bryn = party.heroes[0]
    bryn.life, bryn.mana = 20, 0
    assert moves_on_map.use_item(party, "bitter_tea", bryn)
    assert lives(party) == [5, 1, 1]


@pytest.mark.parametrize(("before", "after"), [(20, 5), (10, 1)])
def test_a_skills_cost_to_its_caster_is_paid(party, before, after):
    bryn, mira, _ = party.heroes
    mira.life = before
    assert moves_on_map.cast(party, mira, "blood_gift", bryn)
    assert lives(party) == [5 + healing(party, mira), after, 5]


def test_a_caster_who_is_also_the_target_is_healed_and_pays(party):
    mira = party.heroes[1]
    assert moves_on_map.cast(party, mira, "blood_gift", mira)
    assert mira.life == 5 + healing(party, mira) - 15


def test_healing_aimed_at_self_reaches_its_user_and_nobody_else(party):
    bryn, mira, oren = party.heroes
    assert not moves_on_map.cast(party, mira, "breathe", bryn)
    assert moves_on_map.cast(party, mira, "breathe", mira) and moves_on_map.use_item(party, "ration", oren)
    assert lives(party) == [5, 5 + healing(party, mira), 35]


def test_mana_is_paid_before_any_is_given_back(party):
    mira = party.heroes[1]
    full = mira.mana
    assert moves_on_map.cast(party, mira, "meditate", mira)
    assert mira.mana == full
