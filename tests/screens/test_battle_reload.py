"""Live reload of a pack that is being edited."""

import pytest

from game.files.pack_files import PackFiles
from game.packs.load import load_content
from game.replay.recent import recordings
from game.screens.battle.live_reload import POLL_TICKS, ReloadScreen
from game.screens.battle.pack_errors import ErrorScreen
from game.screens.battle.result import ResultScreen
from game.shell.buttons import Button
from tests.support.driver import Driver
from tests.support.fighting import leave_result

DUEL = """
[fighters.dummy]
sprite = "rat"
life = {life}
[encounters.duel]
enemies = ["dummy"]
"""


@pytest.fixture
def pack(tmp_path):
    folder = tmp_path / "mon paquet é"
    (folder / "content").mkdir(parents=True)
    (folder / "content/duel.toml").write_text(DUEL.format(life=500))
    return folder


@pytest.fixture
def player(pack):
    with Driver(PackFiles.with_packs([pack]), draw=False) as driver:
        driver.app.audio.audible = False
        yield driver


def watch(player, **manner):
    return player.show(ReloadScreen(player.app, load_content(player.app.pack_files), "duel", 77, **manner))


def save(player, path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    player.wait(2 * POLL_TICKS)


def test_a_save_restarts_the_fight_on_the_same_seed_even_while_it_is_paused(player, pack):
    watcher = watch(player)
    player.wait(100)
    player.lose_focus()
    save(player, pack / "content/duel.toml", DUEL.format(life=40))
    battle = watcher.fight.attempt.battle
    assert (battle.fighters[-1].life, battle.setup.seed) == (40, 77) and battle.tick < 2 * POLL_TICKS
    save(player, pack / "content/text/en/names.toml", '[names.dummy]\nname = "{Straw} [man]"')
    assert player.app.screens == [watcher, watcher.fight]
    assert watcher.fight.view.label(3) == "{Straw} [man]"


@pytest.mark.parametrize(
    ("file", "text", "shown"),
    [
        ("content/duel.toml", "[fighters", "not valid TOML"),
        ("content/duel.toml", DUEL.format(life='5\n"{x}[b]" = 1'), "{x}[b]"),
        ("content/duel.toml", "", '"duel"'),
        ("content/text/en/names.toml", "names = 3", "names.toml"),
        ("content/arenas/cellar.tmx", "<map", "cellar.tmx"),
        ("assets/sprites/rat.png", "no picture", "rat.png"),
        ("assets/icons/guard.png", "no picture", "guard.png"),
    ],
)
def test_a_broken_edit_is_shown_and_the_last_good_content_plays_on(player, pack, file, text, shown):
    watcher = watch(player)
    fight, art = watcher.fight, player.app.art
    save(player, pack / file, text)
    assert isinstance(player.top, ErrorScreen) and shown in " ".join(player.top.lines)
    player.screenshot()
    player.press(Button.BACK)
    player.until(lambda: fight.party_input.open)
    player.screenshot()
    assert player.top is fight and player.app.art is art


def test_a_retry_and_its_replay_keep_the_last_good_arena(player, pack):
    save(player, pack / "content/duel.toml", DUEL.format(life=1))
    watcher = watch(player, policy="mash")
    save(player, pack / "content/arenas/cellar.tmx", "<map")
    player.press(Button.BACK)
    player.until(lambda: isinstance(player.top, ResultScreen))
    player.press(Button.REPLAY, Button.BACK)
    leave_result(player, "again")
    assert player.top is watcher.fight and not watcher.fight.attempt.battle.ended


def test_mending_the_edit_clears_the_error(player, pack):
    watcher = watch(player)
    save(player, pack / "content/duel.toml", "[fighters")
    save(player, pack / "content/duel.toml", "[fighters.dummy")
    assert len(player.app.screens) == 3
    save(player, pack / "content/duel.toml", DUEL.format(life=9))
    assert player.top is watcher.fight and watcher.fight.attempt.battle.fighters[-1].life == 9


def test_restarts_leave_one_recording(player, pack):
    watch(player, policy="mash")
    for life in (1, 10):
        save(player, pack / "content/duel.toml", DUEL.format(life=life))
        player.until(lambda: isinstance(player.top, ResultScreen))
    player.press(Button.BACK)
    assert not player.app.screens and len(recordings()) == 1
