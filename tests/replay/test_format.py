"""The replay file stands apart from the classes, and from the rules that made it."""

import gzip
import json
from dataclasses import fields, is_dataclass, replace
from typing import get_args, get_type_hints

import pygame
import pytest

from game import rules
from game.cli import main
from game.files.envelope import FileFormat
from game.files.errors import BadInput
from game.replay import file
from game.replay.file import load_replay, save_replay
from game.rules.protocol import events as ev
from game.screens.battle.result import battle_summary
from game.screens.viewer.scrub_bar import BOX, ScrubBar
from game.screens.viewer.viewer import Viewer
from game.shell.buttons import Button
from game.shell.canvas import new_canvas
from game.stage.event_index import EventIndex
from tests.support.built_in import content, played, words
from tests.support.driver import Driver

SKIRMISH = played("skirmish")

_STATUS = "status(sprite barrier poise broken guarding wounded effects(effect turns layers power) row hidden counts)"
STORED_KEYS = {
    "began": "tick encounter arena formation music opening gauge_size objective time_limit wins_at_limit",
    "joined": f"tick fighter side life max_life id mana max_mana max_points max_poise boss {_STATUS} arrives guest",
    "gauged": "tick fighter fill rate running points cooldowns due",
    "mana": "tick fighter mana",
    "held": "tick held reason",
    "windup": "tick fighter performers move targets ticks steadfast",
    "windup_changed": "tick fighter targets due",
    "intended": "tick fighter move targets row windup steadfast rule",
    "intent_ended": "tick fighter stopped shatters",
    "foreseen": "tick fighter move targets changes(fighter life falls missed marks effects overkill) due stopped "
    "changed_by changed_with",
    "foreseen_life": "tick fighter life falls turns averted upkeep(due cause life)",
    "threat": "tick fighter threats(fighter life)",
    "windup_ended": "tick fighter stopped shatters",
    "committed": "tick action fighter command move targets steps(step start ticks by at pose look sound "
    "inserted) ends delay(reason fighter action) rule notes(key fighter values thing why)",
    "foretold": "tick entry action fighter life left kind source cause lands",
    "step": "tick action step index",
    "landed": f"tick entry action fighter life left kind source thing amount marks {_STATUS}",
    "told": "tick action key actor target thing amount blow",
    "fell": "tick fighter",
    "ended": "tick outcome too_long",
}


def keys_of(hint):
    if not is_dataclass(hint):
        return "".join(keys_of(inner) for inner in get_args(hint))
    inner = {field.name: keys_of(get_type_hints(hint)[field.name]) for field in fields(hint)}
    return " ".join(f"{name}({keys})" if keys else name for name, keys in inner.items())


def test_the_stored_keys_of_events_change_only_on_purpose():
    """A field's name is a key in people's files, and in `log --json`.

    A new field needs a default and a place above. Once this version of the format has been released, any change
    also needs a new upgrade in game/replay/file.py.
    """
    assert {kind.TYPE: keys_of(kind) for kind in get_args(ev.Event)} == STORED_KEYS
    assert file.FORMAT.version == 2


@pytest.fixture
def path(tmp_path):
    save_replay(SKIRMISH, tmp_path / "a.replay")
    return tmp_path / "a.replay"


def edit(path, change):
    document = json.loads(gzip.decompress(path.read_bytes()))
    change(document)
    path.write_bytes(gzip.compress(json.dumps(document).encode()))


def assert_it_plays(path, capsys):
    assert load_replay(path).events == SKIRMISH.events
    assert main(["log", str(path)]) == 0 and "Victory!" in capsys.readouterr().out
    assert main(["replay", str(path), "--tick", "300", "--png", str(path.with_suffix(".png"))]) == 0


def try_to_take_over(path):
    """What the player is told instead."""
    with Driver(draw=False) as player:
        viewer = player.show(Viewer(player.app, content(), load_replay(path), 100))
        player.press(Button.TAKE_OVER, Button.STEP)
        player.screenshot()
        assert (player.answers, viewer.playhead.tick) == ([], 101)
        return player.app.toasts.showing[0]


@pytest.mark.parametrize(
    "change",
    [
        lambda document: document["setup"]["party"][0].update(renamed=document["setup"]["party"][0].pop("id")),
        lambda document: document["inputs"][0]["order"].update(type="forgotten"),
        lambda document: document.pop("setup"),
    ],
)
def test_a_setup_or_inputs_that_the_classes_no_longer_fit_stop_only_verifying_and_taking_over(path, capsys, change):
    edit(path, change)
    assert_it_plays(path, capsys)
    assert main(["verify", str(path)]) == 2
    assert "It can still be watched" in capsys.readouterr().err
    assert "cannot be read" in try_to_take_over(path)


@pytest.mark.parametrize(("step", "which"), [(1, "earlier"), (-1, "later")])
def test_a_replay_of_other_rules_plays_and_says_why_it_cannot_be_run_again(path, capsys, monkeypatch, step, which):
    monkeypatch.setattr(rules, "RULES_VERSION", rules.RULES_VERSION + step)
    assert_it_plays(path, capsys)
    assert main(["verify", str(path)]) == 1
    assert f"made by {which} rules" in capsys.readouterr().out
    assert f"{which} rules" in try_to_take_over(path).lower()


def test_a_new_recording_names_todays_rules_and_format_1_means_the_first(path, monkeypatch):
    monkeypatch.setattr(rules, "RULES_VERSION", 7)
    save_replay(played("rats"), path)
    assert load_replay(path).rules == 7
    edit(path, lambda document: document.update(version=1) or document.pop("rules"))
    assert load_replay(path).rules == 1


def test_raising_the_formats_version_leaves_old_files_opening(path, monkeypatch):
    def upgrade(body):
        return body | {"last_tick": body["last_tick"] + 1}

    monkeypatch.setattr(file, "FORMAT", FileFormat("foretold-replay", (*file.FORMAT.upgrades, upgrade)))
    assert load_replay(path) == replace(SKIRMISH, last_tick=SKIRMISH.last_tick + 1)


def with_a_late_ally(number=6):
    """The skirmish, with one more of the party, who joins at the very end and loses 3 life."""
    *before, ended = SKIRMISH.events
    blow = next(event for event in before if isinstance(event, ev.Foretold))
    landed = next(event for event in before if isinstance(event, ev.Landed))
    hit = {"tick": ended.tick, "entry": sum(isinstance(event, ev.Foretold) for event in before)}
    hit |= {"fighter": number, "life": -3, "kind": "hit"}
    joined = replace(before[1], tick=ended.tick, fighter=number)
    late = (joined, replace(blow, lands=ended.tick, **hit), replace(landed, **hit))
    return replace(SKIRMISH, events=(*before, *late, ended))


def test_a_fighter_may_join_in_mid_fight_on_either_side(path):
    save_replay(with_a_late_ally(), path)
    replay = load_replay(path)
    was, now = (dict(battle_summary(words(), each)) for each in (SKIRMISH, replay))
    assert (now["Damage dealt"], int(now["Damage taken"])) == (was["Damage dealt"], int(was["Damage taken"]) + 3)
    with Driver(draw=False) as player:
        player.show(Viewer(player.app, content(), replay, overlay=True))
        assert player.screenshot() and player.top.playhead.tick == 0
        player.press(Button.END)
        assert player.screenshot() and player.top.playhead.tick == replay.last_tick


def test_the_scrub_bars_graph_counts_an_ally_only_once_they_are_there():
    def graph(replay):
        canvas = new_canvas()
        ScrubBar(EventIndex(replay.events), replay.last_tick, []).draw(canvas, 0)
        return pygame.image.tobytes(canvas.subsurface(BOX.move_to(width=BOX.width - 20)), "RGB")

    assert graph(with_a_late_ally()) == graph(SKIRMISH)


def test_a_fighter_who_is_mentioned_before_joining_is_damage(path):
    save_replay(with_a_late_ally(), path)
    edit(path, lambda document: document["events"].insert(-2, document["events"].pop(-4)))
    with pytest.raises(BadInput, match="does not follow"):
        load_replay(path)


@pytest.mark.parametrize(
    "replay",
    [
        with_a_late_ally(number=7),
        replace(SKIRMISH, events=(*SKIRMISH.events[:-1], ev.ManaChanged(SKIRMISH.last_tick, 0, -1))),
        replace(SKIRMISH, events=SKIRMISH.events[:2]),
        replace(SKIRMISH, last_tick=5),
        replace(SKIRMISH, glossary={"long": "o" * 100_000}),
    ],
)
def test_what_would_not_open_again_is_not_written(path, replay):
    with pytest.raises(BadInput, match="would not open again"):
        save_replay(replay, path)
    assert load_replay(path) == SKIRMISH
