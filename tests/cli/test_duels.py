import json

import pytest

from tests.support.built_in import content, write_pack


def duels(foretold, *options):
    results = json.loads(foretold("simulate", *options, "--duels", "--battles", 3, "--json").out)["results"]
    return {(result["hero"], result["enemy"]): result for result in results}


def test_an_enemy_is_met_at_one_level_whichever_encounters_are_named(foretold):
    first, *others = (duels(foretold, *names)["mira", "wolf"] for names in (["skirmish"], ["pack"], ["alpha", "pack"]))
    assert others == [first, first]
    assert first["level"] == content().encounters["skirmish"].level != content().encounters["pack"].level


@pytest.mark.parametrize(
    ("toml", "name"),
    [
        ('encounters.own = { enemies = ["wolf"], level = 9 }', "own"),
        ('encounters.skirmish.enemies = ["rat"]', "pack"),
        ("encounters.skirmish.level = 9", "skirmish"),
    ],
)
def test_a_pack_that_changes_no_fighter_changes_no_duel(foretold, tmp_path, toml, name):
    for result in duels(foretold, name, "--pack", write_pack(tmp_path / "pack", toml), "--compare").values():
        assert result["built_in"].items() <= result.items()


def test_duels_are_a_table_of_enemies_and_heroes_with_the_level(foretold):
    lines = [line.split() for line in foretold("simulate", "pack", "--duels", "--battles", 1).out.splitlines()]
    assert ["Enemy", "Level", "bryn", "mira", "oren", "isolde", "tobin"] in lines
    levels = [str(content().encounters[name].level) for name in ("skirmish", "rats")]
    assert [line[:2] for line in lines if "in" in line] == [["wolf", levels[0]], ["rat", levels[1]]]
