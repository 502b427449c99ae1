import os
import shutil
import zipfile
from pathlib import Path

import pytest

from game.cli import export
from game.files.folders import BUILT_IN
from game.packs.starter import write_starter
from tests.support.zips import RAT, manifest, write_folder, write_zip


@pytest.fixture
def unchecked(monkeypatch):
    """The check takes a second, and two tests here are about it."""
    monkeypatch.setattr(export, "audit", lambda _: [])


@pytest.fixture
def attic(tmp_path):
    return write_folder(tmp_path / "attic", {"content/rat.toml": RAT})


@pytest.mark.long
def test_an_export_has_what_the_game_reads_and_plays_as_its_folder_does(foretold, tmp_path):
    folder = tmp_path / "attic"
    write_starter(folder)
    logo = (BUILT_IN / "assets/ui/logo.png").read_bytes()
    wanted = {"README.md": "", "assets/fonts/OFL.txt": "", "LICENSE": "", "assets/moth.png": logo}
    wanted["game.toml"] = manifest() + 'logo = "assets/moth.png"'
    private = ".git/config .env content/.x.toml save.json replays/a.replay notes.txt src/a.png docs/README.md old.zip"
    write_folder(folder, wanted | dict.fromkeys(private.split(), "secret"))
    (folder / "NOTICE").symlink_to(".env")
    (folder / "assets/tiles/loft.png").rename(folder / "src/loft.png")
    (folder / "assets/tiles/loft.png").symlink_to("../../src/loft.png")

    ran = foretold("export", "attic", "out/moth.zip")
    assert ran.status == 0, ran.err
    assert "save.json: It is never read." in ran.out
    starter = "content/pack.toml content/text/en/names.toml content/arenas/loft.tmx assets/tiles/loft.png src/loft.png"
    assert zipfile.ZipFile("out/moth.zip").namelist() == sorted([*wanted, *starter.split()])
    fight = ("battle", "chimney", "--headless", "--seed", 1, "--pack")
    assert foretold(*fight, "out/moth.zip") == foretold(*fight, "attic")


@pytest.mark.long
def test_a_pack_with_a_problem_is_not_written_and_the_problem_names_its_own_file(foretold, attic):
    write_folder(attic, {"assets/icons/sword.png": "no picture"})
    ran = foretold("export", "attic", "attic.zip")
    assert ran.status == 2
    assert ran.err.startswith(f"{attic}/assets/icons/sword.png: ")
    assert "nothing was written" in ran.err
    assert not Path("attic.zip").exists()


@pytest.mark.usefixtures("unchecked")
def test_the_same_pack_gives_the_same_bytes_and_replaces_its_earlier_export(foretold, attic):
    copy = shutil.copytree(attic, "copy")
    os.utime("copy/content/rat.toml", (10**9, 10**9))
    Path("copy/content/rat.toml").chmod(0o700)
    assert foretold("export", attic, "a.zip").status == foretold("export", copy, "b.ZIP").status == 0
    assert Path("a.zip").read_bytes() == Path("b.ZIP").read_bytes()
    write_folder(attic, {"README": "Hello"})
    assert foretold("export", attic, "a.zip").status == 0
    assert zipfile.ZipFile("a.zip").read("README") == b"Hello"


@pytest.mark.usefixtures("unchecked")
def test_only_an_untouched_export_is_replaced(foretold, attic):
    foretold("export", attic, "added.zip")
    write_zip(Path("backup.zip"), {"added.zip": Path("added.zip").read_bytes()}, zipfile.ZIP_STORED)
    with zipfile.ZipFile("added.zip", "a") as archive:
        archive.writestr("letter.txt", "Dear Ann")
    Path("text.zip").write_text("Exported by Foretold")
    for path in map(Path, ("added.zip", "backup.zip", "text.zip")):
        before, ran = path.read_bytes(), foretold("export", attic, path)
        assert (ran.status, path.read_bytes()) == (2, before)
        assert "is no zip that Foretold made" in ran.err


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("export attic", "Say what to write"),
        ("export attic attic.tar", "ends in .zip"),
        ("export nowhere a.zip", "no such pack"),
        ("export attic a.zip --app b", "either"),
        ("export a.zip a.zip", "this command reads it"),
        ("battle rats --pack a.zip --watch", "not a zip"),
    ],
)
@pytest.mark.usefixtures("attic")
def test_a_wrong_command_is_told_what_to_do(foretold, command, cause):
    write_zip(Path("a.zip"), {"content/rat.toml": RAT})
    ran = foretold(*command.split())
    assert ran.status == 2
    assert cause in ran.err
