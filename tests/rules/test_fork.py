import copy
from enum import Enum

import pytest

from game.packs.bot_match import bot_match
from game.packs.setups import build_setup
from game.rules.protocol.commands import CallOff
from game.rules.report.recorder import EventRecorder
from game.rules.state.fighter import Fighter
from tests.support.built_in import content, played

FIGHTS = ["skirmish", "gang", "sexton", "warden"]


def under_way(encounter, seed, policy, tick):
    match = bot_match(content(), build_setup(content(), encounter, seed), policy, EventRecorder())
    match.skip(tick)
    return match


@pytest.mark.parametrize("encounter", FIGHTS)
@pytest.mark.parametrize(("policy", "tick"), [("random", 0), ("random", 431), ("tactics", 977)])
def test_a_fork_plays_on_exactly_as_its_original_and_leaves_it_alone(encounter, policy, tick):
    match = under_way(encounter, tick, policy, tick)
    so_far = len(match.battle.listener.events)
    spoilt = match.fork()
    spoilt.skip(tick + 300)
    spoilt.battle.submit(CallOff())
    twin = match.fork()
    twin.play_out()
    assert match.battle.tick == tick
    match.play_out()
    assert tuple(match.battle.listener.events) == played(encounter, tick, policy).events
    assert twin.battle.listener.events == match.battle.listener.events[so_far:]


def test_a_deep_copy_is_independent():
    battle = under_way("skirmish", 3, "tactics", 200).battle
    twin, so_far = copy.deepcopy(battle), len(battle.listener.events)
    for each in (twin, battle):
        for _ in range(600):
            each.advance()
    assert twin.listener.events == battle.listener.events[so_far:] != []


def containers(thing, seen):
    """Each list, dict, set and object that can be reached, without looking inside content, which never changes."""
    if id(thing) in seen or thing is None or isinstance(thing, int | str | Enum) or callable(thing):
        return seen
    if getattr(getattr(thing, "__dataclass_params__", None), "frozen", False):
        return seen
    seen[id(thing)] = thing
    if isinstance(thing, dict):
        inside = thing.values()
    elif isinstance(thing, list | tuple | set | frozenset):
        inside = thing
    else:
        inside = [getattr(thing, name) for name in getattr(thing, "__slots__", None) or vars(thing)]
    for each in inside:
        containers(each, seen)
    return seen


def test_nothing_that_a_fork_shares_ever_changes():
    match = under_way("warden", 3, "random", 700)
    own, twins = containers(match, {}), containers(match.fork(), {})
    shared = [thing for key, thing in own.items() if key in twins]
    assert not any(isinstance(thing, Fighter) for thing in shared)
    before = repr(shared)
    match.play_out()
    assert repr(shared) == before
