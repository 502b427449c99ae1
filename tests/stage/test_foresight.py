"""Chips and the timeline, against what then happens."""

from itertools import combinations

import pytest

from game.rules.protocol import events as ev
from game.shell.canvas import new_canvas
from game.stage.comfort_options import Comfort
from game.stage.event_index import EventIndex
from game.stage.frame_state import FrameState
from game.stage.hud.timeline_entries import timeline_entries
from game.stage.outlook import Outlook
from tests.stage.scenes import battle


@pytest.mark.parametrize("encounter", ["skirmish", "gang", "warden"])
def test_the_hit_marked_next_is_the_next_to_be_committed(encounter):
    events = battle(encounter)
    event_index, checked = EventIndex(events), 0
    hurts = [each for each in events if isinstance(each, ev.Foretold) and each.life < 0 and each.kind == "hit"]
    hurts = [each for each in hurts if each.fighter in event_index.party]
    for tick in sorted({each.tick for each in hurts}):
        first = next(each for each in hurts if each.tick == tick)
        action = event_index.action(first.action)
        if action.command is None or action.fighter in event_index.party:
            continue  # A counter or a dying act, which an order brought about.
        outlook = Outlook(event_index, tick - 1, None)
        state = FrameState(event_index, tick - 1, outlook, Comfort())
        entries = timeline_entries(state, event_index.began.gauge_size, add_up=state.crowded)
        assert [entry.due for entry in entries] == sorted(entry.due for entry in entries)
        (marked,) = [entry.blow for entry in entries if entry.is_next]
        dealt = sum(each.life for each in hurts if (each.action, each.fighter) == (first.action, first.fighter))
        shown = {each.fighter: each.after.life for each in marked.figures}
        assert (marked.fighter, shown[first.fighter]) == (action.fighter, dealt)
        checked += 1
    assert checked >= 3


@pytest.mark.parametrize("encounter", ["goblins", "gang", "sexton"])
def test_no_chip_covers_a_fighter_at_rest_or_another_chip(staged, encounter):
    events = battle(encounter)
    stage, canvas, most = staged(events), new_canvas(), 0
    for tick in range(100, events[-1].tick, events[-1].tick // 25):
        stage.draw(canvas, tick)
        bodies = [each for each in stage.event_index.fighters(tick) if each.life or each.joined.side == "party"]
        chips, rest = stage.taken[: -len(bodies)], stage.taken[-len(bodies) :]
        assert all(chip.collidelist(rest) < 0 for chip in chips)
        assert not any(one.colliderect(other) for one, other in combinations(chips, 2))
        most = max(most, len(chips))
    assert 2 <= most <= 7
