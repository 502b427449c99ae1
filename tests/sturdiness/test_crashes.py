"""A crash that nobody foresaw, from the command line down: what it leaves, what it keeps and what it says."""

import pytest

from game.cli import main
from game.replay.file import load_replay
from game.replay.recent import recordings
from game.rules.protocol.events import Foretold
from game.screens.battle.screen import BattleScreen
from game.screens.viewer.viewer import Viewer
from game.shell.buttons import Button, Device
from game.shell.loop import Loop
from game.shell.window import Window
from tests.support import built_in
from tests.support.climbing import floor_screen, new_game, set_down, title
from tests.support.driver import Driver

EXIT_CRASHED = 70


def explode(*_, **__):
    raise ZeroDivisionError("unforeseen")


@pytest.fixture
def play(monkeypatch):
    """Run `foretold` with a script for its player. Gives the exit status, and what the window said last."""

    def run(script):
        said = []

        def scripted(loop):
            player = Driver.__new__(Driver)  # It drives the window that the command opened.
            vars(player).update(app=loop._app, loop=loop, device=Device.KEYBOARD, draw=False, answers=[], heard=[])
            player.app.audio.audible = False
            if not said:
                said.append(None)
                script(player)
                pytest.fail("The game did not crash.")
            player.press(Button.CONFIRM)
            player.screenshot()
            said.append(player.top.text)
            player.wait(60)
            player.press(Button.CONFIRM)
            said.append(loop.over)

        monkeypatch.setattr(Loop, "run", scripted)
        monkeypatch.setattr(Window, "visible", True, raising=False)
        status = main([])
        _, text, closed = said
        assert closed
        return status, text

    return run


def the_report(home):
    [report] = (home / "crashes").iterdir()
    return report


def continued():
    with Driver(draw=False) as player:
        player.choose(title(player).menu, "continue")
        return floor_screen(player).run


def test_in_a_campaign_battle_it_keeps_the_save_and_the_replay_and_says_where(play, home, capsys, monkeypatch):
    def script(player):
        set_down(player, "@.E", E={"habit": "sleep"}).run.gold = 77
        for _ in range(2):
            player.press(Button.RIGHT)
            player.wait(12)
        assert isinstance(player.top, BattleScreen)
        player.until(lambda: player.top.attempt.battle.tick > 10)
        player.press(Button.AUTO)
        with monkeypatch.context() as broken:  # The rules stop with a commit half made.
            broken.setattr(Foretold, "__init__", explode)
            player.wait(600)

    status, on_screen = play(script)
    report, [recording], stderr = the_report(home), recordings(), capsys.readouterr().err
    assert status == EXIT_CRASHED
    assert all(str(path) in said for path in (report, recording.path) for said in (on_screen, stderr))
    assert "in explode" in report.read_text()
    assert continued().gold == 77
    replay = load_replay(recording.path)
    assert replay.inputs[-1].tick == replay.last_tick  # It holds the order that set the crash off.
    with Driver() as player:
        player.show(Viewer(player.app, built_in.content(), replay))
        player.press(Button.END, Button.OVERLAY)


def test_on_a_floor_a_change_half_made_is_not_saved(play, home, capsys):
    def script(player):
        floor = new_game(player)
        floor.run.gold = 77
        floor.autosave.now()

        def pay_for_nothing():
            floor.run.gold -= 50
            explode()

        floor.walk.tick = pay_for_nothing
        player.wait(600)

    status, on_screen = play(script)
    assert status == EXIT_CRASHED
    assert str(the_report(home)) in on_screen and str(the_report(home)) in capsys.readouterr().err
    assert str(home / "save.json") in on_screen
    assert continued().gold == 77


def test_a_window_that_cannot_draw_still_leaves_a_report(home, capsys, monkeypatch):
    monkeypatch.setattr(Window, "visible", True, raising=False)
    monkeypatch.setattr(Window, "present", explode)
    assert main([]) == EXIT_CRASHED
    assert str(the_report(home)) in capsys.readouterr().err


@pytest.mark.parametrize("kind", [KeyError, OSError])
def test_a_command_leaves_a_report_that_tells_nothing_of_its_user(home, tmp_path, capsys, monkeypatch, kind):
    def fail(options):
        password = "-".join(["in", "a", "variable"])
        raise kind(f"{tmp_path / 'alice' / 'file'} {len(password)}")

    monkeypatch.setattr("game.cli.replays.log", fail)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path / "alice"))
    monkeypatch.setenv("TOKEN", "in-the-environment")
    assert main(["log", "in-an-argument.replay"]) == EXIT_CRASHED
    output, report = capsys.readouterr(), the_report(home).read_text()
    assert output.out == "" and str(the_report(home)) in output.err and "Traceback" not in output.err
    assert all(part in report for part in ("foretold ", "Python 3.", "Traceback", kind.__name__, "~"))
    secrets = ["in-a-variable", "in-the-environment", "in-an-argument", str(tmp_path / "alice")]
    assert [secret for secret in secrets if secret in report] == []


def test_a_report_that_cannot_be_saved_goes_to_standard_error(home, capsys, monkeypatch):
    home.write_text("a file where the folder should be")
    monkeypatch.setattr("game.cli.replays.log", explode)
    assert main(["log", "fight.replay"]) == EXIT_CRASHED
    assert "in explode" in capsys.readouterr().err
