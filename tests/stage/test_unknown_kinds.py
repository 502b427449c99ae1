"""A program can register kinds of step and entry that the stage has never heard of."""

import pytest

from tests.stage.scenes import pixels
from tests.stage.test_soundtrack import listening
from tests.support.scripted import LIFE, ScriptedBattle


def with_step(**step):
    battle = ScriptedBattle()
    battle.land("status", 3, **step)
    return battle


@pytest.mark.parametrize("shows", [{"pose": "victory"}, {"look": "on_heal"}])
def test_an_unknown_step_shows_its_pose_and_look_as_a_pose_step_would(staged, shows):
    unknown, pose, bare = with_step(step="dance", **shows), with_step(**shows), with_step(step="dance")
    tick = unknown.tick + 10
    assert pixels(staged(unknown.events), tick) == pixels(staged(pose.events), tick)
    assert pixels(staged(unknown.events), tick) != pixels(staged(bare.events), tick)


def test_an_unknown_step_plays_its_sound():
    battle = with_step(step="dance", sound="heal")
    soundtrack, ear = listening(battle.events)
    soundtrack.skip_to(battle.tick)
    soundtrack.play(battle.tick + 1)
    assert ear.heard == ["heal"]


def test_an_unknown_entry_shows_its_change_of_life(staged):
    battle = ScriptedBattle()
    ticks = [battle.land("siphon", 3, life) for life in (-7, 4, 0)]
    stage = staged(battle.events)
    assert [[popup.label.text for popup in stage.popups.at(tick)] for tick in ticks] == [["7"], ["+4"], []]
    assert stage.event_index.fighter(3, ticks[-1]).life == LIFE - 3
