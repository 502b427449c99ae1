"""Where a battle's attempts are written, and keeping one from the viewer."""

from itertools import count
from types import SimpleNamespace

import pytest

from game.replay import file
from game.replay.file import load_replay
from game.replay.recent import recordings
from game.rules.protocol.commands import PerformAttack
from game.screens.battle.recorder import Recorder
from game.screens.battle.result import ResultScreen
from game.screens.battle.takeover import watch
from game.shell import loop
from game.shell.buttons import Button
from tests.support.built_in import content, played, words
from tests.support.driver import Driver
from tests.support.fighting import fight, give, leave_result
from tests.support.sparring import foe, setup, start


def win(player, **manner):
    screen = start(player, setup(enemies=[foe(life=7)]), **manner)
    give(player, PerformAttack(0, 3))
    assert fight(player) == "victory"
    return screen


def test_events_are_encoded_in_light_frames_and_not_on_the_last(monkeypatch):
    frames, encode = [], file.ReplayEncoder._encode
    clock = iter(count(0, 1 / 1024))  # Every frame takes a step of it, and so is no heavier than usual.
    monkeypatch.setattr(loop, "time", SimpleNamespace(perf_counter=lambda: next(clock)))
    monkeypatch.setattr(file.ReplayEncoder, "_encode", lambda it, some: (frames.append(len(some)), encode(it, some)))
    with Driver(draw=False) as player:
        player.loop._usual_seconds = 1
        screen = win(player)
    assert sum(frames) == len(screen.attempt.events) > 4 * max(frames)
    assert load_replay(recordings()[0].path).events == tuple(screen.attempt.events)


@pytest.mark.parametrize("latest_only", [False, True])
def test_fighting_again_and_closing_keeps_the_victory_and_the_second_attempt(tmp_path, latest_only):
    (tmp_path / "a-2.replay").write_text("Somebody's notes.")
    with Driver(draw=False) as player:
        screen = start(player, setup(enemies=[foe(life=7)]))
        screen.recorder = Recorder(tmp_path / "a.replay", latest_only)
        give(player, PerformAttack(0, 3))
        fight(player)
        leave_result(player, "again")
        player.wait(31)
    assert [load_replay(tmp_path / name).outcome for name in ("a.replay", "a-3.replay")] == ["victory", None]
    assert [recording.outcome for recording in recordings()] == ["unfinished", "victory"]
    assert (tmp_path / "a-2.replay").read_text() == "Somebody's notes."


def test_a_file_that_appears_under_the_name_during_the_fight_is_left_alone(tmp_path):
    recorder = Recorder(tmp_path / "notes.txt")
    (tmp_path / "notes.txt").write_text("Mine.")
    receipt = recorder.save(played("rats"), words())
    assert (tmp_path / "notes.txt").read_text() == "Mine." and "notes.txt" in receipt.failures[0]
    assert receipt.paths == [recordings()[0].path]


def test_keep_works_in_the_viewer_that_the_result_screen_opens():
    with Driver(draw=False) as player:
        win(player)
        player.until(lambda: isinstance(player.top, ResultScreen))
        for _ in range(2):
            player.press(Button.REPLAY, Button.KEEP, Button.BACK)
            assert [(each.outcome, each.kept) for each in recordings()] == [("victory", True)]


def test_keep_writes_a_replay_that_is_not_among_the_recent_ones():
    with Driver(draw=False) as player:
        watch(player.app, content(), played("rats"))
        player.press(Button.KEEP)
    [recording] = recordings()
    assert recording.kept and load_replay(recording.path) == played("rats")


def test_events_are_checked_as_they_come_so_few_are_left_for_the_last_frame(monkeypatch):
    checked_on = []
    with Driver(draw=False) as player:
        read = file.from_data
        monkeypatch.setattr(file, "from_data", lambda *given: checked_on.append(player.app.age) or read(*given))
        events = win(player).attempt.events
        assert len(checked_on) >= len(events) > 4 * checked_on.count(checked_on[-1])
