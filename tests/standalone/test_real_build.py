"""Builds real programs, moves them, and plays them with no Python on the path and an empty home. It takes minutes."""

import json
import marshal
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

import PIL.Image
import pytest

from game.cli import main
from game.files.folders import PACKAGE
from tests.support.soak import amount

pytestmark = [
    pytest.mark.skipif(amount(True, False), reason="A build is too slow for every run: set FORETOLD_SOAK=1."),
    pytest.mark.skipif(sys.platform != "linux", reason="It drives an X window."),
]


class Program:
    def __init__(self, path, home, built_in):
        self.path, self.home, self.built_in = path, home, built_in
        self.environment = {"PATH": "/nonexistent", "HOME": str(home)}

    def run(self, *words):
        command = [self.path, *map(str, words)]
        ran = subprocess.run(command, env=self.environment, cwd=self.home, capture_output=True, text=True, timeout=200)
        assert ran.returncode == 0, ran.stderr
        return ran.stdout

    @contextmanager
    def window(self, display, *words):
        drawing = {"SDL_FRAMEBUFFER_ACCELERATION": "0", "SDL_RENDER_DRIVER": "software", "SDL_AUDIODRIVER": "dummy"}
        environment = self.environment | drawing | {"DISPLAY": display}
        with subprocess.Popen([self.path, *words], env=environment, cwd=self.home) as game:
            try:
                yield Window(display, game.pid)
                assert game.poll() is None
            finally:
                game.terminate()
        assert game.returncode == 0
        assert not list(self.home.rglob("crashes"))


class Window:
    def __init__(self, display, pid):
        self._environment = os.environ | {"DISPLAY": display}
        self._id = self._tool("xdotool", "search", "--sync", "--onlyvisible", "--pid", str(pid)).split()[0]

    @property
    def title(self):
        return self._tool("xdotool", "getwindowname", self._id).decode().strip()

    def press(self, *keys):
        self._tool("xdotool", "windowfocus", "--sync", self._id, "key", "--delay", "200", *keys)

    def picture(self, unlike=None):
        """Wait for one with something in it."""
        for _ in range(30):
            picture = PIL.Image.open(BytesIO(self._tool("import", "-window", self._id, "ppm:-"))).convert("RGB")
            if picture.getcolors(30) is None and picture != unlike:
                return picture
            time.sleep(0.5)
        raise AssertionError("The window shows nothing new.")

    def _tool(self, *command):
        return subprocess.run(command, env=self._environment, capture_output=True, check=True, timeout=60).stdout


@pytest.fixture(scope="module")
def display():
    if not all(map(shutil.which, ("Xvfb", "xdotool", "import"))):
        pytest.skip("It needs Xvfb, xdotool and ImageMagick.")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x900x24", "-noreset", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


@pytest.fixture(scope="module", params=["foretold", "moth"])
def program(request, tmp_path_factory):
    pytest.importorskip("PyInstaller")
    name, here, there = request.param, tmp_path_factory.mktemp("workshop"), tmp_path_factory.mktemp("friend")
    pack = [] if name == "foretold" else [str(here / name)]
    if pack:
        assert main(["new-pack", *pack, "--blank"]) == 0
    assert main(["export", *pack, "--app", str(here / "out")]) == 0
    moved = (here / "out").rename(there / "Моя игра 2")
    shutil.rmtree(here)
    (there / "home").mkdir()
    return Program(moved / name, there / "home", here)


def test_it_opens_on_its_title_and_shows_a_battle_and_a_replay(program, display):
    with program.window(display) as window:
        assert window.title.lower() == program.path.name
        window.picture().save(program.home / "title.png")
        window.press("Return", "Return", "Return")  # New Game.
        time.sleep(3)
    (save,) = program.home.rglob("save.json")
    assert save.parent.name == program.path.name
    encounter = json.loads(program.run("list", "--json"))[0]["id"]
    with program.window(display, "battle", encounter, "--policy", "tactics", "--record", "seen.replay") as window:
        time.sleep(6)
        window.picture(unlike=window.picture()).save(program.home / "battle.png")
    program.run("verify", "seen.replay")
    with program.window(display, "replay") as window:
        paused = window.picture()
        window.press("End")
        window.picture(unlike=paused).save(program.home / "replay.png")


def test_it_takes_every_command(program, capsys):
    encounters = [each["id"] for each in json.loads(program.run("list", "--json"))]
    assert ("warden" in encounters) == (program.path.name == "foretold")
    fight = "alpha" if "alpha" in encounters else encounters[-1]
    program.run("battle", fight, "--headless", "--policy", "mash", "--seed", 1, "--record", "a.replay")
    assert program.run("log", "a.replay", "--why")
    review = json.loads(program.run("review", "a.replay", "--json", "--record", "won.replay"))
    if fight == "alpha":  # Which `mash` loses.
        assert review["tick"] is not None
        program.run("verify", "won.replay")
    program.run("replay", "a.replay", "--tick", 100, "--overlay", "--png", "a.png")
    program.run("replay", "a.replay", "--until", 10, "--gif", "a.gif")
    assert [PIL.Image.open(program.home / name).size for name in ("a.png", "a.gif")] == [(640, 360)] * 2

    simulate = ("simulate", encounters[0], "--battles", 60)
    assert program.run(*simulate, "--json", "--jobs", 2) == program.run(*simulate, "--json", "--jobs", 1)
    assert "Wins" in program.run(*simulate, "--jobs", 2)
    assert json.loads(program.run("simulate", "--mode", "tower", "--runs", 2, "--jobs", 2, "--json"))["runs"] == 2

    assert "No problems." in program.run("check")
    program.run("new-pack", "attic")
    assert main(["new-pack", str(program.home / "ours")]) == 0
    for schema in (program.home / "ours/schemas").iterdir():
        assert (program.home / "attic/schemas" / schema.name).read_text() == schema.read_text()
    if program.path.name == "foretold":
        program.run("export", "attic", "attic.zip")
        assert "chimney" in program.run("simulate", "chimney", "--pack", "attic.zip", "--battles", 4, "--jobs", 2)


def test_it_carries_its_licences_and_no_tools_or_paths_of_this_machine(program):
    from PyInstaller.archive.readers import CArchiveReader

    folder, archive = program.path.parent, CArchiveReader(str(program.path))
    assert {"Python", "pygame-ce", "pillow", "pydantic", "PyTMX"} <= {path.name for path in folder.glob("licences/*")}
    modules = archive.open_embedded_archive("PYZ.pyz")
    assert "game.cli.play" in modules.toc
    assert not {"numpy", "matplotlib", "pytest", "hypothesis", "mypy", "setuptools"} & set(modules.toc)

    files = {path: path.read_bytes() for path in folder.rglob("*") if path.is_file() and not path.is_symlink()}
    assert sum(map(len, files.values())) < 90 << 20
    files |= {name: marshal.dumps(modules.extract(name)) for name in modules.toc}
    files |= {name: archive.extract(name) for name in archive.toc}
    places = [PACKAGE.parent, sys.prefix, sys.base_prefix, program.built_in, Path(tempfile.gettempdir(), "foretold-")]
    private = [os.fsencode(place) for place in places if not Path(place).is_relative_to("/usr")]
    assert [(name, place) for name, data in files.items() for place in private if place in data] == []
