"""Saves written by 0.1.0, on each floor, open with every value kept and can be played on. Never record them anew."""

import json
import shutil
from pathlib import Path

import pytest

from game.screens.campaign.floor import FloorScreen
from game.world import fights
from game.world.events import EnemyMet
from game.world.saves import decode, encode
from tests.support import tower
from tests.support.climbing import floor_screen, title
from tests.support.driver import Driver

SAVES = Path(__file__).parent / "format-1/saves"
NAMES = ["early", "floor1", "floor2", "floor3", "finished"]


def values(data, path=()):
    """Every plain value in a JSON document, by its path."""
    if not isinstance(data, dict | list):
        return {path: data}
    pairs = data.items() if isinstance(data, dict) else enumerate(data)
    return {inner: value for key, each in pairs for inner, value in values(each, (*path, key)).items()}


def assert_nothing_lost(old, new, but=()):
    old, new = (values(json.loads(data)) for data in (old, new))
    assert {path: value for path, value in old.items() if new.get(path, ...) != value and path not in but} == {}


@pytest.mark.parametrize("name", NAMES)
def test_every_value_survives_opening_and_saving_again(name):
    data = (SAVES / f"{name}.json").read_bytes()
    assert_nothing_lost(data, encode(decode(data)), but=[("version",)])


def test_the_values_mean_what_they_meant():
    run = decode((SAVES / "floor3.json").read_bytes()).run
    bryn, here = run.heroes[0], run.floor_state
    assert (bryn.life, bryn.mana, bryn.learnt) == (69, 19, ["sweep", "sunder", "protect", "riposte"])
    assert (bryn.weapon, bryn.shield, bryn.armour) == ("short_sword", "gear_shield", "leather")
    assert bryn.effects[1:] == (tower.applied("shield", turns=1, power=6), tower.applied("bleed", turns=2, layers=2))
    assert [each.life for each in here.survivors["foundry"]] == [116, 0, 15, 57]
    assert (here.piles[0].at, here.piles[0].goods, here.last_rest) == (
        (42, 24),
        {"bandage": 1, "bone_wand": 1},
        (20, 18),
    )
    assert (run.statistics.steps, run.statistics.victories, run.statistics.flights) == (701, 14, 3)


@pytest.mark.parametrize("name", NAMES[1:4])
def test_continue_opens_it_as_it_was_and_the_band_that_was_fled_from_can_be_beaten(home, name):
    home.mkdir()
    data = Path(shutil.copy(SAVES / f"{name}.json", home / "save.json")).read_bytes()
    with Driver(draw=False) as player:
        player.choose(title(player).menu, "continue")
        assert isinstance(player.top, FloorScreen)
        floor = floor_screen(player)
        floor.autosave.now()
        assert_nothing_lost(data, (home / "save.json").read_bytes(), but=[("version",), ("run", "figures", "ticks")])

        walk = floor.walk
        ((key, survivors),) = walk.floor_state.survivors.items()
        walk.events.append(EnemyMet(next(each for each in walk.enemies if each.spawn.key == key), "normal"))
        meeting, battle = tower.battle(walk)
        assert [each.life > 0 for each in battle.state.roster.enemies] == [True for each in survivors if each.life]
        fights.win(walk, meeting, battle)
    assert key in decode((home / "save.json").read_bytes()).run.beaten
