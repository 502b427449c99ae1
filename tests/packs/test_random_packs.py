"""Whatever a pack's triggers, traits and formulas say, loops end and every promise of the rules is kept."""

import pytest

from game.files.pack_files import PackFiles
from game.packs.bot_match import bot_match
from game.packs.load import load_content
from game.packs.setups import build_setup
from game.replay.file import encode_replay
from game.replay.replay import record
from game.replay.resimulate import first_difference
from game.rules.protocol import events as ev
from game.rules.protocol.commands import CallOff
from game.rules.report.recorder import EventRecorder
from tests.support.built_in import words, write_pack
from tests.support.invariants import check_invariants, check_ledger
from tests.support.promise import check_promise
from tests.support.random_packs import ENCOUNTERS, RandomPack
from tests.support.soak import amount

PACKS = amount(8, 20_000 // len(ENCOUNTERS))
TICKS = 1_500  # Many of these fights cannot be won, and they are called off after some six turns each.


def load(pack, folder):
    return load_content(PackFiles.with_packs([write_pack(folder, pack.toml())]))


def play(content, encounter, seed):
    recorder = EventRecorder()
    match = bot_match(content, build_setup(content, encounter, seed), ("random", "tactics")[seed % 2], recorder)
    match.skip(TICKS)
    match.battle.submit(CallOff())
    match.play_out()
    check_ledger(match.battle)
    shown = {event.fighter: event.status for event in recorder.events if isinstance(event, ev.Joined | ev.Landed)}
    assert shown == {one.number: one.status() for one in match.battle.fighters}, "every change has been seen to land"
    return record(match.battle, recorder.events, words())


def check(pack, content, replay):
    check_invariants(replay.events)
    orders = {given.tick for given in replay.inputs}
    blows = check_promise(replay.events, pack.asks_about_intents, orders)
    encode_replay(replay)
    assert first_difference(content, replay) is None
    return blows


def ended_by_its_opening(replay):
    """As when everybody's weapon has a trigger that ends the battle. It leaves no blow to foresee."""
    commands = [event for event in replay.events if isinstance(event, ev.Committed) and event.command]
    return not commands and replay.outcome != "stalemate"


@pytest.mark.parametrize("number", range(PACKS))
def test_a_random_pack_keeps_the_invariants_and_the_promise_and_its_replays_verify(number, tmp_path):
    pack = RandomPack(number)
    content = load(pack, tmp_path)
    replays = [play(content, encounter, seed) for seed, encounter in enumerate(ENCOUNTERS)]
    blows = [check(pack, content, replay) for replay in replays]
    assert sum(blows) > 0 or all(map(ended_by_its_opening, replays))
