"""Packs as they come off people's disks: with links, locked folders, and files that the system hides."""

import errno
import os

import pytest

from game.audit.report import audit
from game.files.errors import BadInput
from game.files.pack_files import PackFiles
from game.packs import starter
from game.packs.load import load_content
from game.packs.translations import languages, load_words
from tests.support.built_in import write_pack

APPLE_DOUBLE = b"\x00\x05\x16\x07\x00\x02\x00\x00Mac OS X"


def refusal(pack):
    with pytest.raises(BadInput) as error:
        load_content(PackFiles.with_packs([pack]))
    return str(error.value)


def link(path, target):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.symlink_to(target)
    return path


@pytest.mark.parametrize(
    "name", ["content/more", "content/text/de", "content/arenas", "assets", "assets/sprites", "assets/sprites/wolf.png"]
)
def test_a_link_out_of_the_pack_is_named(tmp_path, name):
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "wolf.png").touch()
    path = link(write_pack(tmp_path / "pack") / name, tmp_path / ("wolf.png" if "." in name else "elsewhere"))
    assert refusal(tmp_path / "pack").startswith(f"{path}: It is a link to a ")


@pytest.mark.parametrize("target", ["gone", "more"])
def test_a_link_that_leads_nowhere_is_named(tmp_path, target):
    path = link(write_pack(tmp_path) / "content/more", target)
    assert refusal(tmp_path) == f"{path}: It is a link that leads nowhere."


def test_a_link_within_the_pack_is_followed_once(tmp_path):
    (write_pack(tmp_path) / "shared").mkdir()
    (tmp_path / "shared/rat.toml").write_text("fighters.rat.life = 3")
    for name, target in (("a", "../shared"), ("b", "../shared"), ("loop", "."), ("lines", "text")):
        link(tmp_path / "content" / name, target)
    assert load_content(PackFiles.with_packs([tmp_path])).fighters["rat"].life == 3


def test_links_to_what_the_game_never_reads_are_left_alone(tmp_path):
    link(write_pack(tmp_path / "pack") / "assets/originals", tmp_path)
    link(tmp_path / "pack/assets/sprites/wolf.aseprite", tmp_path / "wolf.aseprite")
    assert "wolf" in load_content(PackFiles.with_packs([tmp_path / "pack"])).fighters


@pytest.mark.parametrize("name", ["content", "content/more", "content/text/en", "assets", "assets/sprites"])
def test_a_folder_that_may_not_be_read_is_named_by_check(tmp_path, monkeypatch, name):
    locked = write_pack(tmp_path) / name
    locked.mkdir(parents=True, exist_ok=True)
    scandir = os.scandir

    def guarded(path):  # The tests may run as root, whom no folder keeps out.
        if str(path) == str(locked):
            raise PermissionError(errno.EACCES, "Permission denied")
        return scandir(path)

    monkeypatch.setattr(os, "scandir", guarded)
    assert refusal(tmp_path) == f"{locked}: It cannot be read: Permission denied."


def test_hidden_files_and_folders_are_skipped_everywhere(tmp_path):
    hidden = [
        *(f"assets/{folder}/._wolf.png" for folder in ("sprites", "walkers", "props", "icons", "ui")),
        *(f"assets/{folder}/._hit.ogg" for folder in ("sounds", "music")),
        *(f"content/{folder}/._cellar.tmx" for folder in ("arenas", "floors")),
        "content/text/.git/config.toml",
        "content/text/en/._pack.toml",
        "content/.trash/old.toml.txt",
        "._pack.toml",
    ]
    for name in hidden:
        (write_pack(tmp_path) / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(APPLE_DOUBLE)
    link(tmp_path / "content/.#pack.toml", "me@host.123")  # The lock that Emacs keeps beside an open file.
    pack_files = PackFiles.with_packs([tmp_path])
    assert languages(pack_files) == languages(PackFiles())
    assert load_words(pack_files).lines == load_words(PackFiles()).lines
    assert audit(pack_files) == []


def test_a_new_pack_gets_none_of_the_hidden_files_beside_its_template(tmp_path, monkeypatch):
    template = write_pack(tmp_path / "template")
    (template / "content/.DS_Store").write_bytes(APPLE_DOUBLE)
    monkeypatch.setattr(starter, "_PACK", template)
    written = [path.name for path in starter.write_starter(tmp_path / "new")]
    assert "pack.toml" in written
    assert ".DS_Store" not in written
