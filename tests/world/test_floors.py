"""Floors read from Tiled: the ones that ship, and what a designer is told about a broken one."""

import re
from functools import cache

import pytest

from game.audit.report import audit
from game.files.errors import BadInput
from game.files.pack_files import PackFiles
from game.maps.floors import load_floor
from game.world import fights, story
from game.world.floor import Stairs
from game.world.grid import path, way_towards
from game.world.party import Party, new_run
from game.world.walk import Walk
from tests.support import tower
from tests.support.built_in import content


@cache
def built_in(name):
    return load_floor(PackFiles(), name)[0]


def edited(tmp_path, pattern, replacement):
    text = PackFiles().find("content/floors/floor1.tmx").read_text(encoding="utf-8")
    changed, count = re.subn(pattern, replacement, text, count=1)
    assert count
    (tmp_path / "content/floors").mkdir(parents=True)
    (tmp_path / "content/floors/floor1.tmx").write_text(changed, encoding="utf-8")
    return PackFiles.with_packs([tmp_path])


def follow_the_goals(walk):
    """Walk by the rules to each goal in turn, winning whatever is met. Returns the stairs, or None at the end."""
    for _ in range(3000):
        if story.is_over(walk):
            return None
        if tower.met(walk):
            fights.win(walk, *tower.battle(walk))
        elif stairs := [event for event in walk.events if isinstance(event, Stairs)]:
            return stairs[0]
        else:
            way = path(walk.leader.cell, story.goal_cell(walk), lambda cell: walk.floor.passable(cell, walk.run.beaten))
            walk.step(way_towards(walk.leader.cell, way[0]))
            tower.wait(walk, walk.content.walking.pace)
    raise AssertionError(f"Stuck at {walk.leader.cell} on {walk.floor.name}.")


def test_every_floor_can_be_finished_by_following_its_goals():
    party = Party(content(), new_run(content(), 1))
    while stairs := follow_the_goals(Walk(party, built_in(party.run.floor))):
        party.run.floor, party.run.at = stairs.to, None
    assert list(party.run.floors) == PackFiles().names("content/floors", ".tmx")
    assert len(party.run.beaten) >= 12


def test_the_wolfs_trail_is_unbroken_and_ends_in_the_den():
    floor = built_in("floor1")
    walk = Walk(Party(content(), new_run(content(), 1)), floor)
    walk.run.beaten.append(floor.fleeing_creatures[0].after)
    tower.wait(walk, 2000)
    assert walk.floor_state.blood == list(floor.fleeing_creatures[0].route[:-1])
    den = next(spawn.cell for spawn in floor.spawns if spawn.encounter == "alpha")
    assert len(path(walk.floor_state.blood[-1], den, floor.ground.__contains__)) <= 5


def test_the_floors_and_the_story_that_ship_have_no_faults():
    assert audit(PackFiles()) == []


@pytest.mark.parametrize(
    ("pattern", "replacement", "told"),
    [
        ('type="start"', 'type=""', 'exactly one object of the class "start"'),
        ('type="chest"', 'type="Chests"', 'Did you mean "chest"'),
        ('value="sleep"', 'value="doze"', "one of sleep, patrol, chase, guard"),
        ('name="encounter"', 'name="fight"', 'property called "encounter"'),
        ('name="route"', 'name="path"', "points to a polyline"),
        (r'name="gold" type="int" value="\d+"', 'name="gold" type="int" value="-4"', "an int from 0"),
        (r'type="start" x="\d+"', 'type="start" x="0"', "solid or empty tile"),
        (r'type="start" x="\d+"', 'type="start" x="-99"', "outside the map"),
        (r'<polyline points="0,0 ', '<polyline points="0,0 0,-150 ', "crosses a solid"),
    ],
)
def test_a_broken_floor_is_refused_with_its_file_and_the_cause(tmp_path, pattern, replacement, told):
    with pytest.raises(BadInput, match=f"floor1.tmx: .*{told}"):
        load_floor(edited(tmp_path, pattern, replacement), "floor1")


@pytest.mark.parametrize(
    ("pattern", "replacement", "told"),
    [
        ('value="potion,', 'value="potoin,', 'no "potoin" among the goods. Did you mean "potion"?'),
        ('value="floor1_1"', 'value="diary"', "the line notes.diary.title"),
        ('name="after" value="rats"', 'name="after" value="alpha"', "no way leads"),
    ],
)
def test_the_check_finds_bad_ids_missing_text_and_a_tower_that_cannot_be_finished(tmp_path, pattern, replacement, told):
    assert told in audit(edited(tmp_path, pattern, replacement))[0]
