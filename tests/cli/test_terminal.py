"""Pipes, redirection and shells, as each platform has them."""

import errno
import io
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main
from tests.support.built_in import write_pack

ROOT = Path(__file__).parents[2]


def into_a_closed_pipe(*arguments, unbuffered=""):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        command = [sys.executable, "-m", "game", *map(str, arguments)]
        env = os.environ | {"PYTHONUNBUFFERED": unbuffered}
        ran = subprocess.run(command, stdout=pipe, stderr=subprocess.PIPE, cwd=ROOT, env=env)
    return ran.returncode, ran.stderr


@pytest.mark.parametrize("arguments", ["simulate rats --battles 1", "--help"])
def test_a_reader_who_has_seen_enough_gets_a_quiet_exit(arguments):
    assert into_a_closed_pipe(*arguments.split()) == (0, b"")


def test_a_closed_pipe_does_not_turn_a_difference_into_a_match(foretold, tmp_path):
    foretold("battle", "rats", "--headless", "--record", "a.replay")
    pack = write_pack(tmp_path / "pack", "numbers.gauge_rate = 21")
    assert into_a_closed_pipe("verify", tmp_path / "a.replay", "--pack", pack, unbuffered="1") == (1, b"")


def test_a_closed_pipe_is_quiet_on_windows_too_and_the_chart_is_still_drawn(tmp_path, monkeypatch):
    class WindowsPipe(io.FileIO):
        def write(self, data):
            if os.path.samestat(os.fstat(self.fileno()), (tmp_path / "pipe").stat()):
                raise OSError(errno.EINVAL, "Invalid argument")
            return super().write(data)

    with io.TextIOWrapper(WindowsPipe(tmp_path / "pipe", "w"), write_through=True) as pipe:
        monkeypatch.setattr(sys, "stdout", pipe)
        monkeypatch.setattr("game.cli.terminal.WINDOWS", True, raising=False)
        assert main(["simulate", "rats", "--battles", "1", "--plot", str(tmp_path / "wins.svg")]) == 0
    assert (tmp_path / "wins.svg").exists()


def test_redirected_text_is_utf_8_whatever_the_code_page(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "bg")
    for name in ("stdout", "stderr"):
        monkeypatch.setattr(sys, name, io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True))
    assert (main(["battle", "skirmish", "--headless", "--seed", "1"]), main(["log", "няма"])) == (0, 2)
    assert "Победа" in sys.stdout.buffer.getvalue().decode() and "няма" in sys.stderr.buffer.getvalue().decode()


def test_a_program_that_was_given_no_output_streams_still_runs(monkeypatch):
    for name in ("stdout", "stderr"):
        monkeypatch.setattr(sys, name, None)
    assert (main(["list"]), main(["log", "missing"])) == (0, 2)


@pytest.mark.parametrize(
    ("windows", "folder", "shown"),
    [(False, "my pack", "'my pack'"), (True, "my pack", '"my pack"'), (True, "a&b", '"a&b"'), (True, "é", "é")],
)
def test_a_suggested_command_is_quoted_for_the_platform(foretold, monkeypatch, windows, folder, shown):
    monkeypatch.setattr("game.cli.terminal.WINDOWS", windows, raising=False)
    assert f"--pack {shown} --watch" in foretold("new-pack", folder).out
    write_pack(Path(folder), "fighters.rat = { life = 999, strength = 99 }")
    assert foretold("simulate", "rats", "--battles", 1, "--pack", folder).out.endswith(f"--pack {shown}\n")
