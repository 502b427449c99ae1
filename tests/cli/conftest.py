from typing import NamedTuple

import pytest

from game.cli import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def foretold(capsys, tmp_path, monkeypatch):
    """Run the command in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return Ran(status, *capsys.readouterr())

    return run
