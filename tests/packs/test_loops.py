"""Packs written to go on for ever, or to do too much at once."""

import pytest

from game.files.pack_files import PackFiles
from game.packs.load import load_content
from game.replay.file import encode_replay
from game.rules.protocol import events as ev
from game.rules.spec.bounds import MOST_SIZE
from game.rules.spec.triggers import MOST_TRIGGER_DEPTH
from tests.support.built_in import played, write_pack
from tests.support.invariants import check_invariants

CROWD = f"encounters.test.enemies = {['rat'] * 60}\nfighters.rat.life = 99999\n"
STORM = 'skills.storm = {{ kind = "buff", target = "allies", hits = 16, steps = "turn", do = {} }}\n'
IDLE = "[" + '{ do = "cure", effect = "slow" }, ' * 16 + "]"


def battle_of(folder, toml):
    return played("test", 1, "mash", load_content(PackFiles.with_packs([write_pack(folder, toml)])))


def test_effects_that_apply_one_another_stop_at_the_depth(tmp_path):
    ring = "".join(f'effects.e{n}.on_start = [{{ do = "apply", effect = "e{(n + 1) % 20}" }}]\n' for n in range(20))
    replay = battle_of(tmp_path, ring + 'encounters.test.enemies = ["rat"]\nfighters.rat.effects = [{ effect = "e0" }]')
    taken = [event.thing for event in replay.events if isinstance(event, ev.Landed) and event.kind == "effect"]
    assert [name for name in taken if name != "bleed"] == [f"e{n}" for n in range(MOST_TRIGGER_DEPTH)]


@pytest.mark.parametrize(
    "toml",
    [
        STORM.format(IDLE)
        + 'fighters.rat.triggers = [{ on = "battle_start", of = "anyone", do = [{ do = "use", skill = "storm" }] }]',
        'fighters.rat.triggers = [{ on = "time", every = 30, of = "anyone", whom = "allies", do = ' + IDLE + " }]",
    ],
    ids=["free skills", "operations"],
)
def test_work_that_changes_nothing_still_counts_towards_the_limit_of_a_battle(tmp_path, toml):
    replay = battle_of(tmp_path, CROWD + toml)
    assert replay.events[-1].too_long
    assert sum(len(event.steps) for event in replay.events if isinstance(event, ev.Committed)) < MOST_SIZE
    check_invariants(replay.events)
    encode_replay(replay)


def test_an_effect_that_one_targeted_trigger_cures_fires_no_other(tmp_path):
    toml = """
    encounters.test.enemies = ["rat"]
    fighters.rat.effects = [{ effect = "bubble" }]
    effects.bubble.triggers = [
        { on = "targeted", do = [{ do = "cure", effect = "bubble" }] },
        { on = "targeted", do = [{ do = "barrier", amount = 9 }] },
    ]
    """
    kinds = [event.kind for event in battle_of(tmp_path, toml).events if isinstance(event, ev.Landed)]
    assert "cured" in kinds and "barrier" not in kinds
