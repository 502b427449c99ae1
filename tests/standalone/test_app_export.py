"""All of `export --app` but PyInstaller's own work, which test_real_build.py covers."""

import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main
from game.files import pack_files
from game.files.errors import BadInput
from game.files.pack_files import PackFiles
from game.packs.load import load_content
from game.standalone import app_folder, build
from game.standalone.app_folder import check_app_folder, write_app_folder
from game.standalone.build_paths import scrub_python, write_build_settings
from game.standalone.licences import write_licences
from tests.support.zips import RAT, write_folder


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def built(tmp_path, program="one"):
    return write_folder(tmp_path / "built", {"moth": program, f"_internal/{program}.so": ""})


@pytest.fixture
def out(tmp_path):
    write_app_folder(built(tmp_path), tmp_path / "games/Moth")
    return tmp_path / "games/Moth"


def test_an_earlier_export_is_replaced_whole(tmp_path, out):
    (out / ".DS_Store").touch()
    write_app_folder(built(tmp_path, "two"), out)
    assert set(contents(out)) == {"moth", "_internal/two.so", app_folder.LIST_OF_FILES}
    assert list(out.parent.iterdir()) == [out]


@pytest.mark.parametrize("name", ["save.json", "_internal/mine/a.toml", "moth"])
def test_an_export_that_was_added_to_or_changed_is_kept(tmp_path, out, name):
    before = contents(write_folder(out, {name: "mine"}))
    with pytest.raises(BadInput, match=f"{name} has been added or changed"):
        write_app_folder(built(tmp_path, "two"), out)
    assert contents(out) == before


def test_only_a_new_or_empty_folder_will_do_otherwise(tmp_path, monkeypatch):
    write_folder(tmp_path, {"photos/cat.png": "", "letter": ""})
    (tmp_path / "empty").mkdir()
    check_app_folder(tmp_path / "empty")
    check_app_folder(tmp_path / "new/er")
    monkeypatch.chdir(tmp_path / "empty")
    causes = {"photos": "is no export", "letter": "a file is", "letter/in": "no folder can", "empty": "running in it"}
    for name, cause in causes.items():
        with pytest.raises(BadInput, match=cause):
            check_app_folder(tmp_path / name)


def test_a_swap_that_fails_leaves_the_earlier_export(tmp_path, out, monkeypatch):
    def rename(move, target):
        if target == out:
            raise OSError("No room")
        return move(target)

    before = contents(out)
    monkeypatch.setattr(app_folder, "with_retries", rename)
    with pytest.raises(OSError, match="No room"):
        write_app_folder(built(tmp_path, "two"), out)
    assert contents(out) == before


def test_without_pyinstaller_it_says_what_to_install(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(build, "find_spec", lambda _: None)
    assert main(["export", "--app", str(tmp_path / "out")]) == 2
    assert 'pip install -e ".[app]"' in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


def test_a_failed_build_gives_pyinstallers_last_words(tmp_path, out, monkeypatch):
    failed = subprocess.CompletedProcess([], 1, "", "ERROR: objdump is required")
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: failed)
    monkeypatch.setattr(build, "plan_build", lambda *_: {})
    before = contents(out)
    with pytest.raises(BadInput, match="objdump is required"):
        build.build_app("moth", [], out)
    assert contents(out) == before


def test_the_plan_has_every_command_and_the_packs_which_the_program_then_always_loads(tmp_path, monkeypatch):
    packs = [write_folder(tmp_path / name, {"content/a.toml": RAT.replace("45", life)}) for name, life in ("z1", "a2")]
    plan = build.plan_build("moth", packs, tmp_path)
    assert {"game.cli.play", "game.cli.review", "game.cli.simulate"} <= set(plan["modules"])
    assert (tmp_path / "data/game/_data/assets/ui/logo.png").is_file()
    assert not (tmp_path / "data/game/_data/assets/src").exists()
    monkeypatch.setattr(pack_files, "BUNDLED", tmp_path / "data/game/_packs")
    assert load_content(PackFiles.with_packs([])).fighters["rat"].life == 2


def test_what_else_lies_in_a_checkout_stays_out_of_the_plan(tmp_path, monkeypatch):
    private = ("content/notes.txt", "content/rat.toml.bak", "assets/ui/logo.psd", "assets/photos/me.png")
    checkout = write_folder(tmp_path / "checkout", {"content/rat.toml": RAT} | dict.fromkeys(private, ""))
    monkeypatch.setattr(build, "BUILT_IN", checkout)
    build.plan_build("foretold", [], tmp_path)
    assert set(contents(tmp_path / "data/game/_data")) == {"content/rat.toml"}


@pytest.mark.skipif(sys.platform != "linux", reason="Only there are Python's libraries changed.")
def test_the_path_of_python_is_kept_out(tmp_path, monkeypatch):
    write_build_settings(tmp_path / "modules")
    (settings, *_) = contents(tmp_path / "modules").values()
    assert b"SOABI" in settings
    assert sys.base_prefix.encode() not in settings
    monkeypatch.setattr(sys, "base_prefix", "/home/ann/py")
    library = write_folder(tmp_path, {"copy": "\0/home/ann/py/lib\0"}) / "copy"
    scrub_python({library: Path("libpython3.so")})
    assert library.read_bytes() == b"\0/___________/lib\0"


def test_the_licences_are_those_of_what_went_in(tmp_path):
    pack = write_folder(tmp_path / "moth", {"LICENSE": "Mine", "README.md": "Hello"})
    write_licences(tmp_path / "app", ["pygame.font", "rich", "json"], [Path("libogg-12ab.so.0")], [pack])
    found = contents(tmp_path / "app")
    assert b"LESSER GENERAL PUBLIC LICENSE" in found["licences/pygame-ce/LGPL.txt"]
    assert (found["licences/moth/LICENSE"], found["README.md"]) == (b"Mine", b"Hello")
    assert "licences/rich/LICENSE" in found
    assert not any("pillow" in name for name in found)
    assert b"  libogg\n" in found["licences/README.txt"]
