"""Replays that version 0.1.0 recorded open whole, and can be logged, watched and exported, in every later version.

Beside each is what that version's `log --json` printed for it. Never edit these files, or record them again.
"""

import gzip
import json
from pathlib import Path

import pytest
from PIL import Image

from game.cli import main
from game.replay.file import load_replay
from game.screens.viewer.viewer import Viewer
from game.shell.buttons import Button
from tests.support import built_in
from tests.support.driver import Driver

REPLAYS = sorted((Path(__file__).parent / "format-1/replays").glob("*.replay"))
each_replay = pytest.mark.parametrize("path", REPLAYS, ids=lambda path: path.stem)


def released_log(path):
    return [json.loads(line) for line in gzip.decompress(path.with_suffix(".jsonl.gz").read_bytes()).splitlines()]


def known_part(new, old):
    """`new` without the fields that `old` lacks, since later versions may add some."""
    if isinstance(new, dict) and isinstance(old, dict):
        return {key: known_part(new[key], old[key]) for key in new if key in old}
    if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        return [known_part(*pair) for pair in zip(new, old, strict=True)]
    return new


def test_between_them_they_hold_every_kind_of_event():
    events = [event for path in REPLAYS for event in released_log(path)]
    assert {event["type"] for event in events} == {
        *("began", "joined", "gauged", "mana", "held", "windup", "threat", "windup_ended"),
        *("committed", "foretold", "step", "landed", "told", "fell", "ended"),
    }
    inserted = {step["inserted"] for event in events for step in event.get("steps", ())}
    assert inserted == {None, "counter", "cover", "death", "queue"}
    assert {"phase", "revive", "flee"} <= {event.get("kind") for event in events}
    assert {event.get("outcome") for event in events} == {None, "victory", "defeat", "fled", "stalemate"}


@each_replay
def test_the_log_has_every_event_and_field_that_it_had(path, capsys):
    assert main(["log", str(path), "--json"]) == 0
    logged = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    for new, old in zip(logged, released_log(path), strict=True):
        if "text" in old:  # The wording may improve, but it has to be a sentence, with nothing left unfilled.
            text, _ = new.pop("text"), old.pop("text")
            assert text and "{" not in text and "crawl." not in text, old
        assert known_part(new, old) == old


@each_replay
def test_it_can_be_watched_with_every_page_of_the_overlay(path):
    replay, frames = load_replay(path), set()
    with Driver(draw=False) as player:
        viewer = player.show(Viewer(player.app, built_in.content(), replay))
        for tenth in range(11):
            viewer.playhead.seek(replay.last_tick * tenth // 10)
            player.press(Button.OVERLAY)
            frames.add(player.screenshot().get_buffer().raw)
    assert len(frames) == 11


@each_replay
def test_it_can_be_exported(path, tmp_path):
    still, clip = tmp_path / "still.png", tmp_path / "clip.gif"
    assert main(["replay", str(path), "--tick", "200", "--overlay", "--png", str(still)]) == 0
    assert main(["replay", str(path), "--tick", "200", "--until", "206", "--gif", str(clip)]) == 0
    with Image.open(still) as picture, Image.open(clip) as frames:
        assert (picture.size, frames.n_frames) == ((640, 360), 2)
