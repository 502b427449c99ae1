"""Battles of random orders, in the game's own encounters and in teams made to stress every rule at once."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.choosers.bot import Bot
from game.choosers.match import Match
from game.choosers.simple import at_random
from game.packs.bot_match import bot_match
from game.packs.setups import build_setup
from game.replay.file import encode_replay
from game.replay.replay import record
from game.replay.resimulate import first_difference
from game.rules.battle import Battle
from game.rules.protocol import events as ev
from game.rules.protocol.commands import CallOff, Flee, Hold
from game.rules.report.listener import Listener
from game.rules.report.recorder import EventRecorder
from game.rules.spec.operations import EffectApplication
from game.rules.spec.setup import Participant, Setup
from tests.support.built_in import content, played, sampled_encounters, words
from tests.support.invariants import check_invariants, check_ledger
from tests.support.promise import check_promise
from tests.support.soak import amount

ENCOUNTERS = sampled_encounters()
BATTLES = amount(32, 100_000)


@pytest.mark.parametrize("encounter", ENCOUNTERS)
def test_random_orders_keep_the_invariants_and_the_promise_end_and_verify(encounter):
    for seed in range(-(-BATTLES // len(ENCOUNTERS))):
        replay = played(encounter, seed, "random")
        check_invariants(replay.events)
        assert check_promise(replay.events) > 0
        assert replay.outcome in ("victory", "defeat"), seed
        assert first_difference(content(), replay) is None, seed


@pytest.mark.parametrize("encounter", ENCOUNTERS)
@pytest.mark.parametrize("policy", ["tactics", "random"])
def test_skipping_gives_the_same_events_as_going_tick_by_tick(encounter, policy):
    recorder = EventRecorder()
    match = bot_match(content(), build_setup(content(), encounter, 5), policy, recorder)
    battle = match.battle
    while not battle.ended:
        match.advance()
        check_ledger(battle)
    assert tuple(recorder.events) == played(encounter, 5, policy).events


@pytest.mark.parametrize("encounter", ENCOUNTERS)
def test_a_battle_goes_the_same_way_whether_or_not_anybody_watches(encounter):
    match = bot_match(content(), build_setup(content(), encounter, 9), "random", Listener())
    match.play_out()
    watched = played(encounter, 9, "random")
    assert (tuple(match.battle.inputs), match.battle.tick) == (watched.inputs, watched.last_tick)


def test_in_the_gang_several_rats_attack_at_once():
    attacks = [event for event in played("gang", 1, "mash").events if isinstance(event, ev.Committed)]
    spans = [(event.steps[0].start, event.ends) for event in attacks if event.fighter >= 3 and event.command]
    assert max(sum(start <= tick < end for start, end in spans) for tick, _ in spans) >= 5


SKILLS = st.sampled_from(sorted(content().skills))
DOSES = st.builds(
    EffectApplication, effect=st.sampled_from(sorted(content().effects)), power=st.integers(0, 9), turns=st.just(9)
)


@st.composite
def entrants(draw):
    name = draw(st.sampled_from(sorted(content().fighters)))
    kind = replace(
        content().fighters[name],
        life=draw(st.integers(1, 150)),
        mana=40,
        points=draw(st.integers(1, 3)),
        poise=draw(st.integers(0, 8)),
        skills=tuple(draw(st.lists(SKILLS, max_size=6, unique=True))),
        tactics=draw(st.sampled_from(sorted(content().tactics))),
        row=draw(st.sampled_from(["front", "back"])),
        on_death=draw(st.none() | SKILLS),
        effects=tuple(
            EffectApplication(effect=stance, turns=9) for stance in draw(st.sets(st.sampled_from(["counter", "cover"])))
        ),
    )
    return Participant(name, kind, effects=tuple(draw(st.lists(DOSES, max_size=3))))


@settings(max_examples=amount(40, 5_000))
@given(
    party=st.lists(entrants(), min_size=1, max_size=4),
    enemies=st.lists(entrants(), min_size=1, max_size=6),
    seed=st.integers(0, 999),
    enemies_take_orders=st.booleans(),
    meddling=st.lists(st.tuples(st.integers(1, 200), st.sampled_from([Hold(True), Hold(False), Flee(0)])), max_size=12),
)
def test_any_teams_with_any_skills_holds_and_flights_keep_the_invariants(
    party, enemies, seed, meddling, enemies_take_orders
):
    setup = Setup(
        seed=seed,
        enemies_take_orders=enemies_take_orders,
        party=tuple(party),
        enemies=tuple(enemies),
        bag=dict.fromkeys(content().items, 2),
    )
    recorder = EventRecorder()
    battle = Battle(content(), setup, recorder)
    match = Match(battle, [Bot(battle, at_random, side) for side in ("party", "enemy")])
    for ticks, order in [*meddling, (1, Hold(False)), (6_000, CallOff())]:
        match.skip(battle.tick + ticks)
        battle.submit(order)
        check_ledger(battle)
    match.play_out()
    replay = record(battle, recorder.events, words())
    check_invariants(replay.events)
    encode_replay(replay)
    check_promise(replay.events)
    assert first_difference(content(), replay) is None
