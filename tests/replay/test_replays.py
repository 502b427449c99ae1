import gzip
import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.choosers.match import Match
from game.choosers.policies import party_bot
from game.files.errors import BadInput
from game.replay import recent
from game.replay.file import MOST_BYTES, load_replay, save_replay
from game.replay.replay import CannotRerun, record
from game.replay.resimulate import first_difference, run_to
from game.rules.protocol import events as ev
from tests.support.built_in import content, played, sampled_encounters, words
from tests.support.damage import JUNK, damaged_bytes, damaged_data
from tests.support.invariants import check_invariants
from tests.support.soak import amount

SKIRMISH = played("skirmish")


def cut_at(replay, tick):
    battle, recorder = run_to(content(), replay, tick)
    return record(battle, recorder.events, words())


def saved(replay, folder):
    save_replay(replay, folder / "a.replay")
    return folder / "a.replay"


@pytest.fixture(scope="module")
def packed(tmp_path_factory):
    return saved(cut_at(played("goblins"), 400), tmp_path_factory.mktemp("replay")).read_bytes()


@pytest.mark.parametrize("encounter", [name for name in sampled_encounters() if not content().encounters[name].boss])
def test_an_ordinary_fight_reads_back_whole_from_under_100_kb(tmp_path, encounter):
    replay = played(encounter)
    assert saved(replay, tmp_path).stat().st_size < 100_000
    assert load_replay(tmp_path / "a.replay") == replay


def test_a_battle_that_stops_in_mid_fight_verifies(tmp_path):
    replay = load_replay(saved(cut_at(SKIRMISH, 333), tmp_path))
    assert (replay.outcome, replay.last_tick, first_difference(content(), replay)) == (None, 333, None)


def test_a_change_of_the_rules_is_found_on_its_first_tick():
    stronger = replace(content(), skills=content().skills | {"rend": replace(content().skills["rend"], power=300)})
    first = next(event for event in SKIRMISH.events if isinstance(event, ev.Committed) and event.move == "rend")
    difference = first_difference(stronger, SKIRMISH)
    assert (difference.tick, difference.recorded, difference.new.move) == (first.tick, first, "rend")


def test_a_skill_that_has_gone_is_a_difference_and_no_crash():
    first = next(each for each in SKIRMISH.inputs if each.order.TYPE == "skill")
    others = {name: skill for name, skill in content().skills.items() if name != first.order.skill}
    assert first_difference(replace(content(), skills=others), SKIRMISH).tick == first.tick


def test_missing_and_extra_events_are_differences():
    assert first_difference(content(), replace(SKIRMISH, events=SKIRMISH.events[:-1])).recorded is None
    assert first_difference(content(), replace(SKIRMISH, events=SKIRMISH.events * 2)).new is None


@pytest.mark.parametrize("tick", [0, 1, 200, 555])
def test_taking_over_keeps_the_past_and_makes_a_new_replay_that_verifies(tick):
    battle, recorder = run_to(content(), SKIRMISH, tick)
    assert recorder.events == [event for event in SKIRMISH.events if event.tick <= tick]
    Match(battle, [party_bot(battle, "random")]).play_out()
    taken = record(battle, recorder.events, words())
    check_invariants(taken.events)
    assert taken.inputs != SKIRMISH.inputs
    assert first_difference(content(), taken) is None


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda data: data[: len(data) // 2], "cut short"),
        (lambda data: data[:-3], "cut short"),
        (lambda data: b"", "is empty"),
        (lambda data: b"\x89PNG\r\n", "not a Foretold replay"),
        (lambda data: gzip.compress(b'{"format": "foretold-save"}'), "not a Foretold replay"),
        (lambda data: gzip.compress(b"[" * 100_000), "not a Foretold replay"),
        (lambda data: gzip.compress(b'{"format": "foretold-replay", "version": 99}'), "made by a newer Foretold"),
        (lambda data: gzip.compress(b" " * (MOST_BYTES + 1), 1), "over the limit of 64 MB"),
        (lambda data: data[:-8] + bytes(8), "damaged"),
        (lambda data: gzip.compress(gzip.decompress(data).replace(b'"source":1', b'"source":9')), "does not follow"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, packed, spoil, message):
    (tmp_path / "bad.replay").write_bytes(spoil(packed))
    with pytest.raises(BadInput, match=message):
        load_replay(tmp_path / "bad.replay")


def verifies_or_is_refused(path):
    try:
        replay = load_replay(path)
    except BadInput as error:
        return str(path) in str(error)
    try:
        difference = first_difference(content(), replay)
    except CannotRerun as error:
        return bool(str(error))
    return difference is None or difference.tick >= 0


@settings(max_examples=amount(150, 10_000))
@given(data=st.data())
def test_a_damaged_replay_verifies_or_is_refused(tmp_path, packed, data):
    path = tmp_path / "bad.replay"
    document = data.draw(damaged_data(json.loads(gzip.decompress(packed)), JUNK | st.none()))
    path.write_bytes(gzip.compress(json.dumps(document).encode(), 1))
    assert verifies_or_is_refused(path)
    path.write_bytes(data.draw(damaged_bytes(packed)))
    assert verifies_or_is_refused(path)


def test_only_automatic_recordings_that_were_not_kept_are_pruned():
    short = cut_at(SKIRMISH, 5)
    first = recent.save_recording(short)
    strangers = [first.with_name("mine.replay"), first.with_name("notes.txt")]
    for path in strangers:
        path.write_bytes(first.read_bytes())
    recent.keep(recent.recordings()[0])
    kept = recent.recordings()[0].path
    paths = [recent.save_recording(short) for _ in range(recent.MOST_AUTOMATIC + 2)]
    assert [recording.path for recording in recent.recordings()] == [*reversed(paths[2:]), kept]
    assert all(path.exists() for path in strangers)
