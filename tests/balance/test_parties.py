"""Each encounter's own party against what runs of the real tower bring to it."""

import tomllib
from dataclasses import replace
from functools import cache

from game.packs.setups import build_setup
from tests.benchmarks import parties
from tests.support.built_in import content
from tests.support.soak import amount


@cache
def brought():
    return parties.brought(amount(5, 41))


def test_the_parties_made_from_runs_have_not_drifted():
    """If they have: `python -m tests.benchmarks.parties --write`, and look at the fights' figures again."""
    made = {name: each for name, each in content().encounters.items() if each.party == parties.party_id(name)}
    own = {name: (each.level, content().parties[each.party]) for name, each in made.items()}
    assert made
    assert {name: ways for name in made if (ways := parties.drift(own[name], brought()[name]))} == {}


def test_a_party_from_the_other_end_of_the_tower_has_drifted():
    assert {"level", "skills", "gear"} <= set(parties.drift(brought()["rats"], brought()["warden"]))


def test_a_party_can_enter_wounded():
    novices = content().parties["novices"]
    tired = replace(novices, members=(replace(novices.members[0], life_percent=50, mana_percent=0),))
    encounter = replace(content().encounters["rats"], party="tired", level=1)
    [hero] = build_setup(replace(content(), parties={"tired": tired}, encounters={"one": encounter}), "one", 1).party
    assert (hero.life, hero.mana) == (hero.spec.life // 2, 0)


def test_only_the_named_encounter_is_rewritten():
    toml = '[encounters.a]\nlevel = 1  # Why.\nenemies = [\n"rat"]\n\n[encounters.ab]\nparty = "novices"\nlevel = 1\n'
    written = parties.with_party(toml, "a", 4)
    assert "level = 4  # Why." in written
    assert tomllib.loads(written)["encounters"] == {
        "a": {"party": "at_a", "level": 4, "enemies": ["rat"]},
        "ab": {"party": "novices", "level": 1},
    }
