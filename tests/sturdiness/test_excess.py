"""A pack may be as outlandish as its limits allow, and still plays, shows, and records a battle that opens again."""

import errno
import os
from dataclasses import replace

import pytest

from game.files.errors import BadInput
from game.files.pack_files import PackFiles
from game.packs.load import load_content
from game.packs.setups import build_setup
from game.replay import file
from game.replay.resimulate import first_difference
from game.rules.protocol.events import Landed
from game.rules.report import recorder
from game.rules.resolve import close_transaction, effects
from game.rules.spec.bounds import MOST_EFFECTS, MOST_SIZE
from game.screens.battle.screen import BattleScreen
from game.screens.viewer.viewer import Viewer
from game.shell.buttons import Button
from game.shell.loop import TICK
from tests.sturdiness.excess import PACKS, listed
from tests.support import built_in, soak
from tests.support.driver import Driver

SHARE = soak.amount(10, 1)  # A slice calls battles off this many times sooner, and allows as much less of a file.
MOST_BYTES = file.MOST_BYTES
# A crowd's small moves take the longest to fill a battle, since each has the whole crowd's future foreseen afresh.
SHARES = soak.amount({"nobody can die": 60, "a turn on every tick": 35}, {})


def shrink_limits(monkeypatch, share):
    for module in (close_transaction, effects, recorder):
        monkeypatch.setattr(module, "MOST_SIZE", MOST_SIZE // share)
    monkeypatch.setattr(file, "MOST_BYTES", MOST_BYTES // share)


@pytest.fixture(autouse=True)
def smaller_limits(monkeypatch):
    shrink_limits(monkeypatch, SHARE)


def loaded(folder, toml):
    pack_files = PackFiles.with_packs([built_in.write_pack(folder / "pack", toml)])
    return pack_files, load_content(pack_files)


@pytest.mark.parametrize("name", PACKS)
def test_the_battle_ends_and_its_recording_opens_verifies_and_shows(tmp_path, monkeypatch, name):
    shrink_limits(monkeypatch, SHARES.get(name, SHARE))
    pack_files, content = loaded(tmp_path, PACKS[name])
    replay = built_in.played("excess", ruleset=content)
    assert replay.outcome
    assert max(len(event.status.effects) for event in replay.events if isinstance(event, Landed)) <= MOST_EFFECTS
    file.save_replay(replay, tmp_path / "excess.replay")
    assert file.load_replay(tmp_path / "excess.replay") == replay
    assert first_difference(content, replay) is None
    with Driver(pack_files) as driver:
        driver.show(Viewer(driver.app, content, replay, replay.last_tick // 2))
        for _ in range(soak.amount(1, 4)):
            driver.press(Button.OVERLAY)


@pytest.mark.parametrize("name", soak.amount(["the biggest looks"], PACKS))
def test_it_plays_in_the_window_and_can_be_left(tmp_path, name):
    pack_files, content = loaded(tmp_path, PACKS[name])
    with Driver(pack_files, draw=False) as driver:
        fight = driver.show(BattleScreen(driver.app, content, build_setup(content, "excess", 1)))
        for _ in range(soak.amount(3, 10)):
            driver.wait(10, 6 * TICK)
            driver.screenshot()
        fight.leave()
        assert driver.app.toasts.showing == []
        assert driver.answers[0].replay.last_tick > 100


def test_a_recording_too_big_to_be_read_back_is_not_written(tmp_path):
    replay = replace(
        built_in.played("rats"), glossary={f"line {n}": "o" * 1000 for n in range(file.MOST_BYTES // 1000)}
    )
    with pytest.raises(BadInput, match=os.strerror(errno.EFBIG)):
        file.save_replay(replay, tmp_path / "big.replay")
    assert not (tmp_path / "big.replay").exists()


def test_a_hero_who_could_learn_more_than_a_replay_holds_is_refused(tmp_path):
    skills = [f'skills.s{n} = {{ kind = "buff", target = "self", steps = "guard" }}' for n in range(32)]
    known = listed(f'"s{n}"' for n in range(32))
    with pytest.raises(BadInput, match=r"fighters\.bryn: It could come to know \d+ skills, and the limit is 32"):
        loaded(tmp_path, "\n".join([*skills, f"fighters.bryn.skills = {known}"]))
