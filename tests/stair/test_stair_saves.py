import json
from dataclasses import replace

import pytest

from game import rules
from game.files.envelope import TooNew
from game.files.folders import data_folder
from game.files.save_slot import Damaged
from game.replay.recent import MOST_AUTOMATIC, keep, recordings, save_recording
from game.runs import stair_player
from game.stair import history
from game.stair.climb import Climb
from game.stair.draws import Draws
from game.stair.saves import StairSave, decode, missing_ids, stair_slot
from tests.support.built_in import content, played
from tests.support.stair import TRIO, continued, enter, fight, lose, saved


def mighty():
    """Heroes who win quickly, so that a test sees the whole Stair."""
    heroes = {name: replace(content().fighters[name], life=5000, strength=300) for name in TRIO}
    return replace(content(), fighters=content().fighters | heroes)


@pytest.mark.parametrize("seed", range(4))
def test_quitting_at_every_step_changes_nothing(seed):
    straight, broken = (Climb.begin(mighty(), seed, TRIO, level=1 + seed) for _ in range(2))
    draws, boss_levels = Draws(seed, "test"), []
    while not straight.state.over:
        if straight.state.phase == "fight":
            boss_levels += [straight.party.level] * (straight.state.fight.kind == "boss")
            fight(straight), fight(broken)
        else:
            assert broken.options() == straight.options()
            option = draws.shuffled([each for each in straight.options() if each.open])[0]
            for climb in (straight, broken):
                climb.choose(option)
                stair_player.dress(climb)
        broken = continued(broken)
        assert saved(broken) == saved(straight)
        assert missing_ids(broken.content, broken.state) == []
    assert (straight.state.phase, boss_levels) == ("won", [3, 6, 9])


def test_the_slot_is_apart_from_the_towers():
    slot, climb = stair_slot(), enter("merchant")
    slot.write(saved(climb))
    slot.close()
    assert [path.name for path in data_folder().glob("*.json")] == ["stair.json"]
    assert stair_slot().peek().state.offers == climb.state.offers


@pytest.mark.parametrize(
    "change", [{"path": [9]}, {"phase": "event"}, {"fight": None}, {"boss_replays": ["../x"]}, {"rows": []}]
)
def test_a_save_that_does_not_hang_together_is_damaged(change):
    with pytest.raises(Damaged):
        decode(json.dumps(json.loads(saved(enter("easy"))) | change).encode())


def test_a_later_format_is_not_taken_for_damage():
    with pytest.raises(TooNew):
        decode(json.dumps(json.loads(saved(enter("easy"))) | {"version": 99}).encode())


def test_a_missing_packs_ids_are_named():
    state = enter("event", relics=[]).state
    state.relics.append("moth_lamp")
    state.seen_events.append("moth_queen")
    state.run.heroes[0].learnt.append("flutter")
    assert missing_ids(content(), state) == ["flutter", "moth_lamp", "moth_queen"]


def test_a_room_ahead_whose_pool_has_gone_is_named():
    state = Climb.begin(content(), 1, TRIO).state
    act = content().stair_acts[state.map.act]
    act = replace(act, rows=(("lantern",),), encounters={"boss": act.encounters["boss"]})
    edited = replace(content(), stair_acts=content().stair_acts | {state.map.act: act})
    assert "stair_acts.lower_stair.encounters.easy" in missing_ids(edited, state)


def test_a_defeat_under_other_rules_is_fought_again(monkeypatch):
    climb = enter("elite")
    lose(climb)
    data = saved(climb)
    monkeypatch.setattr(rules, "RULES_VERSION", rules.RULES_VERSION + 1)
    state = Climb(content(), decode(data).state).state
    assert (climb.state.phase, state.phase, state.fight.tick, state.rewinds_spent) == ("defeat", "fight", 0, 0)


def test_a_boss_replay_that_the_player_has_kept_is_listed_once():
    state, path = enter("lantern").state, save_recording(played("rats"))
    keep(recordings()[0])
    for _ in range(2):
        history.keep_boss_replay(state, path)
    assert state.boss_replays == [path.name]


def test_the_history_opens_the_next_level_and_keeps_boss_replays():
    state, replay = enter("lantern", relics=["lamp_oil"]).state, played("rats")
    history.keep_boss_replay(state, save_recording(replay))
    for began_at, phase, level in ((1, "won", 1), (1, "won", 1), (2, "lost", 2)):
        history.add_to_history(StairSave(packs=[], began_at=began_at, state=replace(state, phase=phase, level=level)))
    (data_folder() / "stair-history/torn.json").write_text("{")
    for _ in range(MOST_AUTOMATIC + 1):
        save_recording(replay, encoded=b"x")
    runs = history.past_runs()
    assert [(run.state.phase, run.state.relics) for run in runs] == [("lost", ["lamp_oil"]), ("won", ["lamp_oil"])]
    assert (history.highest_open_level(content(), []), history.highest_open_level(content(), runs)) == (1, 2)
    assert [each.encounter for each in history.boss_replays(runs[0].state)] == ["rats"]
