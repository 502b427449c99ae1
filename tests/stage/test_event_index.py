import random
from dataclasses import astuple

import pytest

from game.packs.setups import build_setup
from game.rules.foresight import look_ahead
from game.rules.protocol import events as ev
from game.rules.protocol.commands import Hold
from game.stage.event_index import EventIndex
from game.stage.tracks import Spans
from tests.stage.scenes import battle, first, horde, match_of
from tests.support.built_in import content, words


@pytest.mark.parametrize("encounter", ["goblins", "sexton"])
def test_it_agrees_with_the_rules_on_every_tick(encounter):
    match, events = match_of(build_setup(content(), encounter, 3))
    event_index, fight = EventIndex(events), match.battle
    while not fight.ended and fight.tick < 2500:
        match.advance()
        if fight.tick % 400 in (100, 130):
            fight.submit(Hold(fight.tick % 400 == 100))
        tick = fight.tick
        assert (event_index.clock(tick), event_index.hold_reason(tick) == "menu") == (fight.clock, fight.held)
        assert len(event_index.actions(tick)) == len(fight.runner.queue)
        pending = event_index.pending(tick)
        for real, told in zip(fight.fighters, event_index.fighters(tick), strict=True):
            assert (told.life, told.foretold, told.points) == (fight.landed_life(real.number), real.life, real.points)
            assert told.gauge(fight.clock) == real.gauge.level(fight.clock)
            assert told.life + sum(entry.life for entry in pending if entry.fighter == real.number) == told.foretold
        left = {
            each.began.fighter: each.began.ticks - each.elapsed for each in event_index.windups(tick) if not each.ended
        }
        assert left == {
            real.number: real.intent.windup_ends - fight.clock for real in fight.fighters if real.winding_up
        }


@pytest.mark.parametrize("encounter", ["goblins", "sexton", "gang"])
def test_its_future_is_the_one_that_the_rules_see(encounter):
    match, events = match_of(build_setup(content(), encounter, 3))
    event_index, fight, seen = EventIndex(events), match.battle, {}
    while not fight.outcome and fight.tick < 1500:
        told, real = event_index.future(fight.tick), look_ahead(fight.state)
        blows = [blow for blow in real.blows.values() if fight.fighters[blow.fighter].follows_tactics]
        assert {slot: astuple(blow) for slot, blow in told.blows.items()} == {
            blow.fighter: astuple(blow) for blow in blows
        }
        assert [slot for slot, blow in told.blows.items() if blow.due] == [blow.fighter for blow in blows if blow.due]
        assert tuple(told.life.values()) == real.life[: len(fight.fighters)]  # Not of those who have yet to enter.
        assert {slot: due for slot, due in told.falls.items() if due > fight.clock} == real.falls
        for slot, turns in real.turns.items():
            assert tuple(due for due in told.turns.get(slot, ()) if due > fight.clock) == turns
        for enemy in fight.state.roster.enemies:
            intent = event_index.intent(enemy.number, fight.tick)
            assert (intent and intent.move) == (enemy.intent and enemy.intent.command.name)
        seen[fight.tick] = told
        for _ in range(13):
            match.advance()
    assert len(seen) > 20
    assert all(event_index.future(tick) == future for tick, future in seen.items())


def test_fighters_are_the_same_in_whatever_order_ticks_are_asked_for():
    events, summons = first("alpha", lambda event: isinstance(event, ev.Joined) and event.arrives > event.tick > 0)
    event_index = EventIndex(events)
    ticks = [summons.arrives, summons.arrives - 1, summons.tick, summons.tick - 1]
    for tick in (*ticks, *reversed(ticks), *random.Random(1).sample(range(events[-1].tick), 12)):
        so_far = EventIndex([event for event in events if event.tick <= tick])
        assert event_index.fighters(tick) == so_far.fighters(tick)


def test_a_stopped_windup_is_frozen_until_the_strike_lands():
    events, stop = first("goblins", lambda event: isinstance(event, ev.WindupEnded) and event.stopped == "cancel")
    event_index = EventIndex(events)

    def windup(tick):
        return next((each for each in event_index.windups(tick) if each.began.fighter == stop.fighter), None)

    assert windup(stop.tick) == windup(stop.shatters - 1)
    assert windup(stop.tick).ended == stop
    assert windup(stop.shatters) is None


def test_the_outcome_is_unknown_until_it_is_announced():
    events = battle("rats")
    event_index = EventIndex(events)
    assert event_index.ended(events[-1].tick - 1) is None
    assert event_index.ended(events[-1].tick + 500) == events[-1]


def test_labels_tell_twins_apart():
    event_index = EventIndex(horde("rat", 30, until=1))
    labels = [event_index.label(slot, words()) for slot in range(33)]
    assert (labels[0], labels[3], labels[21], labels[29]) == ("Bryn", "Rat A", "Rat S", "Rat A2")
    assert len(set(labels)) == 33


def test_a_span_shows_only_once_known_and_while_it_lasts():
    spans = Spans()
    spans.add(0, 10, 100, "long")
    spans.add(5, 6, 8, "short")
    spans.add(50, 40, 60, "late")
    assert [spans.at(tick) for tick in (5, 7, 45, 50, 100)] == [[], ["short"], ["long"], ["long", "late"], []]
