import pytest

from game.replay.recent import recordings, save_recording
from game.screens.viewer.recent_battles import RecentBattles
from game.screens.widgets.dialog import Dialog
from game.shell.buttons import Button, Device
from tests.support.built_in import content, played
from tests.support.cuts import watch_cuts
from tests.support.driver import Driver

OLDER, NEWER = played("rats"), played("skirmish")


@pytest.fixture
def player():
    save_recording(OLDER)
    save_recording(NEWER)
    with Driver(draw=False) as driver:
        driver.show(RecentBattles(driver.app, content()))
        yield driver


def kept():
    return [recording.kept for recording in recordings()]


@pytest.mark.parametrize("device", Device)
def test_a_battle_is_watched_from_the_list_and_can_be_taken_over(player, device):
    player.device = device
    with watch_cuts() as cuts:
        player.screenshot()
    assert not cuts
    player.choose(player.top.menu, 1)
    assert player.top.replay == OLDER
    viewer = player.top
    player.click_prompt(viewer.controls.bars[1], Button.TAKE_OVER)
    assert viewer.playhead.tick > 0 and player.answers == [(OLDER, viewer.playhead.tick)]


def test_a_battle_is_kept_by_key_or_by_its_star_and_still_opens(player):
    menu = player.top.menu
    player.press(Button.KEEP, Button.KEEP)
    assert kept() == [True, False]
    player.click((menu.box_of(1).x + 448, menu.box_of(1).centery))
    assert kept() == [True, True]
    player.press(Button.CONFIRM)
    assert player.top.replay == OLDER


def test_a_battle_is_kept_from_the_viewer(player):
    player.press(Button.CONFIRM, Button.KEEP, Button.BACK, Button.CONFIRM)
    assert kept() == [True, False]
    assert player.top.replay == NEWER


def test_a_battle_that_cannot_be_kept_stays_and_the_player_is_told(player, home):
    (home / "replays/kept").write_text("in the way")
    player.press(Button.KEEP)
    assert kept() == [False, False] and "refuse" in player.heard


def test_a_bad_file_gives_its_message_in_a_dialog(player):
    path = recordings()[0].path
    path.write_bytes(path.read_bytes()[:100])
    player.press(Button.CONFIRM)
    assert isinstance(player.top, Dialog) and player.top.text == f"{path}: the replay is cut short."
    player.press(Button.CONFIRM, Button.BACK)
    assert player.answers == [None]


def test_an_empty_list_has_a_way_out():
    with Driver() as player:
        player.show(RecentBattles(player.app, content()))
        player.press(Button.CONFIRM, Button.KEEP, Button.DOWN, Button.BACK)
        assert player.answers == [None]
