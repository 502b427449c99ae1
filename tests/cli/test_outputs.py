"""No command destroys a file that it did not write, and a path that cannot be used is named."""

import errno
import os
from pathlib import Path

import pytest
from PIL import Image

from game.files.folders import BUILT_IN

CELLAR = BUILT_IN / "content/arenas/cellar.tmx"
FIGHT = Path(__file__).parents[1] / "sturdiness/format-1/replays/unfinished.replay"
# Each command but for the output's name, and the ending that it is given.
OUTPUTS = {
    "record": (("battle", "rats", "--headless", "--seed", 1, "--record"), ".replay"),
    "png": (("replay", FIGHT, "--png"), ".png"),
    "gif": (("replay", FIGHT, "--until", 3, "--gif"), ".gif"),
    "map": (("map", CELLAR, "--png"), ".png"),
    **{kind: (("simulate", "rats", "--battles", 1, "--plot"), f".{kind}") for kind in ("svg", "pdf")},
    "chart": (("simulate", "rats", "--battles", 1, "--plot"), ".png"),
}
each_output = pytest.mark.parametrize(("command", "ending"), OUTPUTS.values(), ids=OUTPUTS)
posix_only = pytest.mark.skipif(os.name != "posix", reason="It needs links.")


def assert_refused(foretold, command, path, cause):
    before = path.read_bytes()
    ran = foretold(*command, path)
    assert (ran.status, ran.out, path.read_bytes()) == (2, "", before)
    assert str(path) in ran.err and cause in ran.err


@each_output
def test_somebodys_file_is_left_alone(foretold, command, ending):
    path = Path(f"mine{ending}")
    path.write_text("My notes on Foretold.")
    assert_refused(foretold, command, path, "already there")
    if ending != ".replay" and ending != ".svg":
        Image.new("RGB", (640, 360)).save(path)
        assert_refused(foretold, command, path, "already there")


@each_output
def test_an_empty_file_and_an_earlier_output_are_replaced_unless_read_only(foretold, command, ending):
    path = Path(f"out{ending}")
    path.touch()
    assert foretold(*command, path).status == 0
    os.utime(path, (0, 0))
    assert foretold(*command, path).status == 0 and path.stat().st_mtime > 0
    path.chmod(0o444)
    assert_refused(foretold, command, path, "read-only")


@pytest.mark.parametrize(("first", "second"), [("record", "png"), ("gif", "png"), ("png", "record"), ("map", "gif")])
def test_an_output_of_another_kind_is_left_alone(foretold, first, second):
    foretold(*OUTPUTS[first][0], "out")
    assert_refused(foretold, OUTPUTS[second][0], Path("out"), "already there")


def test_the_window_does_not_open_for_a_recording_that_would_be_refused(foretold, monkeypatch):
    monkeypatch.setattr("game.shell.loop.play", lambda *_: pytest.fail("The window opened."))
    Path("notes.txt").write_text("Mine.")
    assert_refused(foretold, ("battle", "rats", "--record"), Path("notes.txt"), "already there")


def test_a_map_is_not_drawn_onto_its_own_picture_even_if_the_game_drew_that(foretold):
    foretold("map", CELLAR, "--png", "maps/ground.png")
    layer = '<imagelayer><image source="ground.png"/></imagelayer>'
    Path("maps/a.tmx").write_text(f'<map width="2" height="2" tilewidth="16" tileheight="16">{layer}</map>')
    assert_refused(foretold, ("map", "maps/a.tmx", "--png"), Path("maps/../maps/ground.png"), "reads")


def test_a_frame_is_not_drawn_onto_a_picture_of_the_packs_that_draw_it(foretold):
    path = Path("pack/assets/tiles/ground.png")
    foretold("map", CELLAR, "--png", path)
    assert_refused(foretold, ("replay", FIGHT, "--pack", "pack", "--png"), path, "reads")


def test_schemas_replace_earlier_schemas_and_nothing_else(foretold, monkeypatch):
    monkeypatch.setattr("game.cli.check.audit", lambda _: [])
    foretold("new-pack", "pack")
    assert foretold("check", "--schemas", "pack/schemas").status == 0
    Path("text.schema.json").write_text('{"title": "Mine"}')
    assert foretold("check", "--schemas", ".").status == 2
    assert Path("text.schema.json").read_text() == '{"title": "Mine"}' and not Path("content.schema.json").exists()


@pytest.fixture(params=["loops", "too long", "barred"])
def unusable(request, tmp_path, monkeypatch):
    """A folder that cannot be entered, and the system's reason."""
    if request.param == "loops":
        (tmp_path / "loop").symlink_to("loop")
        return tmp_path / "loop", os.strerror(errno.ELOOP)
    if request.param == "too long":
        return tmp_path / ("n" * 300), os.strerror(errno.ENAMETOOLONG)

    def barred(real):  # Permissions would not stop root, who may be running the tests.
        def call(path=".", *others, **options):
            if f"barred{os.sep}" in str(path):
                raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
            return real(path, *others, **options)

        return call

    for name in ("os.stat", "os.mkdir", "os.listdir", "os.scandir", "io.open", "builtins.open"):
        module, function = name.split(".")
        monkeypatch.setattr(name, barred(getattr(__import__(module), function)))
    return tmp_path / "barred", os.strerror(errno.EACCES)


@posix_only
def test_a_path_that_cannot_be_used_gets_exit_2_and_the_reason(foretold, unusable):
    folder, reason = unusable
    inputs = [(("log",), ""), (("verify",), ""), (("replay",), "")]
    for command, ending in [*OUTPUTS.values(), *inputs, (("check", "--schemas"), ""), (("new-pack",), "")]:
        ran = foretold(*command, folder / f"out{ending}")
        assert (ran.status, ran.out) == (2, "") and reason in ran.err, command
    assert foretold("map", folder / "a.tmx", "--png", "a.png").status == 2


@posix_only
def test_a_home_that_cannot_be_entered_is_named_by_the_command_that_needs_it(foretold, unusable, monkeypatch):
    folder, reason = unusable
    monkeypatch.setenv("FORETOLD_HOME", str(folder))
    ran = foretold("replay", "--png", "a.png")
    assert ran.status == 2 and str(folder) in ran.err and reason in ran.err
    assert foretold("log", FIGHT).status == 0
