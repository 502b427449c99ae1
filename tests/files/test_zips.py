import gc
import random
import stat
import struct
import subprocess
import sys
import tempfile
import zipfile
from contextlib import suppress

import pytest

from game import api
from game.files import zip_names, zip_reader
from game.files.errors import BadInput
from game.files.folders import PACKAGE
from game.files.pack_files import PackFiles, scan
from game.files.scratch import Scratch
from game.files.zip_writer import zipped
from game.packs.load import load_content
from tests.support.zips import RAT, write_folder, write_zip

PACK = {"content/rat.toml": RAT}
# Where a field is in a file's record in the zip's list, and its format.
FIELDS = {"flags": (8, "<H"), "packed_size": (20, "<I"), "size": (24, "<I")}


@pytest.fixture(autouse=True)
def temporary(tmp_path, monkeypatch):
    folder = tmp_path / "temporary"
    folder.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return folder


def opened(path):
    """The pack's name, and its files."""
    pack_files = PackFiles.with_packs([path])
    (root,) = pack_files.packs
    return root.name, {file.relative_to(root).as_posix(): file.read_text() for file in scan(root, "").files}


def refusal(path):
    """It keeps no hold on the error, whose traceback would keep a half-unpacked copy on the disk."""
    try:
        PackFiles.with_packs([path])
    except BadInput as error:
        assert str(error).startswith(f"{path}: ")
        return str(error)
    pytest.fail("It was not refused.")


def claim(path, field, value):
    """Make the list say something else of its last file."""
    data, (offset, form) = bytearray(path.read_bytes()), FIELDS[field]
    struct.pack_into(form, data, data.rindex(b"PK\x01\x02") + offset, value)
    path.write_bytes(data)
    return path


def with_raw_name(path, files, raw):
    """The @s in a name give way to bytes, with no flag to say what they mean."""
    write_zip(path, {name.replace("@", "@" * len(raw)): data for name, data in files.items()}, zipfile.ZIP_STORED)
    path.write_bytes(path.read_bytes().replace(b"@" * len(raw), raw))
    return path


@pytest.mark.parametrize(
    ("file", "files", "name"),
    [
        ("attic.zip", PACK, "attic"),
        ("ATTIC.ZIP", PACK, "ATTIC"),
        ("attic (2).zip", PACK, "attic"),
        ("a.zip", {"./": "", "./content/rat.toml": RAT}, "a"),
        ("a.zip", {"attic/": "", "attic/content/": "", "attic/content/rat.toml": RAT}, "attic"),
        ("a.zip", {"read me.txt": "", "v2/attic/content/rat.toml": RAT}, "attic"),
        ("a.zip", {"attic\\content\\": "", "attic\\content\\rat.toml": RAT}, "attic"),
        ("a.zip", {"repo-main/assets/banner.png": "", "repo-main/attic/content/rat.toml": RAT}, "attic"),
        ("a.zip", {"repo-main/docs/assets/shot.png": "", "repo-main/attic/content/rat.toml": RAT}, "attic"),
        ("a.zip", {"read me.txt": "", "Content/content/rat.toml": RAT}, "Content"),
        ("a.zip", {"assets/content/rat.toml": RAT}, "assets"),
        ("a.zip", {"таван/content/rat.toml": RAT}, "таван"),
        ("a.zip", {"Moth: the game/content/rat.toml": RAT}, "a"),
        ("a.zip", {"b/content/rat.toml": RAT, "__MACOSX/b/content/x": "", "b/.DS_Store": "", "b/Icon\r": ""}, "b"),
        ("a.zip", PACK | {"content/._rat.toml": "\0", "content/Thumbs.db": "", ".git/a:b": ""}, "a"),
    ],
)
def test_a_zip_as_people_make_it_is_the_same_pack(tmp_path, file, files, name):
    assert opened(write_zip(tmp_path / file, files)) == (name, PACK)


@pytest.mark.parametrize("beside", ["game.toml", "assets/icons/moth.png", "content/moth.toml"])
def test_a_folder_called_content_is_no_wrapper_if_that_would_lose_a_file(tmp_path, beside):
    files = {beside: "", "content/content/rat.toml": RAT}
    assert opened(write_zip(tmp_path / "a.zip", files)) == ("a", files)


def test_a_game_in_a_folder_called_content_keeps_its_manifest(tmp_path):
    files = {"game.toml": "", **PACK}
    wrapped = {f"content/{name}": data for name, data in files.items()}
    assert opened(write_zip(tmp_path / "a.zip", wrapped)) == ("content", files)


@pytest.mark.parametrize("name", ["game.toml", "assets/icons/moth.png", "assets/moth.png"])
def test_a_pack_needs_no_content(tmp_path, name):
    files = {name: ""}
    assert opened(write_folder(tmp_path / "moth", files)) == ("moth", files)
    assert opened(write_zip(tmp_path / "a.zip", {f"moth/{name}": ""})) == ("moth", files)


def test_names_as_macos_and_windows_write_them(tmp_path):
    mac = with_raw_name(tmp_path / "mac.zip", {"assets/icons/m@.png": ""}, "o\u0308th".encode())
    assert opened(mac) == ("mac", {"assets/icons/möth.png": ""})
    old = "öhle".encode("cp850")
    assert opened(with_raw_name(tmp_path / "win.zip", {"H@/content/rat.toml": RAT}, old)) == ("win", PACK)
    assert "old code page" in refusal(with_raw_name(tmp_path / "art.zip", {"assets/icons/h@.png": ""}, old))


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        *(
            ([name], "leads outside the pack")
            for name in ("../x", "content/../../x", "/x", "C:/x", "c:x", "..\\x", "\\\\host\\x", ".git/../../x")
        ),
        (["content/a:b.toml"], "may not hold ':'"),
        (["content/a\x1b.toml"], "may not hold"),
        (["content/old./a.toml"], "end in a dot or a space"),
        (["content/AUX.toml"], 'Windows keeps the name "AUX"'),
        (["content/Rat.toml"], "the same name on Windows or macOS"),
        (["Content/bat.toml"], "the same name on Windows or macOS"),
        (["content\\rat.toml"], "holds content/rat.toml twice"),
        (["content/é.toml", "content/e\u0301.toml"], "twice"),
        (["content/rat.toml/x"], "both a file and a folder"),
        (["content/" + "x/" * 80 + "x"], "limit of 160 bytes"),
        ([f"content/{n}/a/b/c/d/e/f/g/h/i/j" for n in range(1000)], "limit of 10,000 files and folders"),
    ],
)
def test_a_bad_name_is_refused_by_its_cause_with_nothing_written(tmp_path, temporary, names, cause):
    assert cause in refusal(write_zip(tmp_path / "a.zip", PACK | dict.fromkeys(names, "")))
    assert not any(temporary.iterdir())


def test_other_things_that_are_no_pack_are_refused_by_their_causes(tmp_path):
    path, link = tmp_path / "a.zip", zipfile.ZipInfo("content/link.toml")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    assert "content/link.toml is a link" in refusal(write_zip(path, PACK | {link: "rat.toml"}))
    assert "not a pack" in refusal(write_zip(path, {"photo.jpg": ""}))
    assert "several packs, such as a and b" in refusal(write_zip(path, {"a/content/x": "", "b/assets/ui/x": ""}))
    assert "other than Deflate" in refusal(write_zip(path, PACK, zipfile.ZIP_BZIP2))
    assert "encrypted" in refusal(claim(write_zip(path, PACK), "flags", 1))
    whole = write_zip(path, PACK).read_bytes()
    for data, cause in (
        (whole[:-30], "cut short"),
        (whole[10:], "damaged"),
        (b"", "not a zip"),
        (b"Rar!", "not a zip"),
    ):
        path.write_bytes(data)
        assert cause in refusal(path)


def test_sizes_are_held_to_the_limits_whatever_the_headers_claim(tmp_path, temporary, monkeypatch):
    path, zeros = tmp_path / "a.zip", {"assets/a.png": bytes(1 << 20)}
    assert "limit of 64 MB" in refusal(claim(write_zip(path, zeros), "size", 65 << 20))
    assert "claim more bytes than it has" in refusal(claim(write_zip(path, zeros), "packed_size", 1 << 20))
    assert "not as its header says" in refusal(claim(write_zip(path, zeros), "size", 10))
    assert not any(temporary.iterdir())
    with path.open("wb") as file:
        file.truncate(300 << 20)
    assert "limit of 256 MB" in refusal(path)
    monkeypatch.setattr(zip_names, "MOST_BYTES", 1 << 20)
    assert "limit of 1 MB in all" in refusal(write_zip(path, PACK | zeros))


def test_a_huge_list_of_files_is_refused_unread(tmp_path):
    size = 5 << 20
    (tmp_path / "a.zip").write_bytes(bytes(size) + struct.pack("<4s4H2IH", b"PK\x05\x06", 0, 0, 1, 1, size, 0, 0))
    assert "limit of 10,000 files" in refusal(tmp_path / "a.zip")


def test_any_damage_gives_a_message_or_a_pack(tmp_path):
    whole, dice = write_zip(tmp_path / "a.zip", PACK).read_bytes(), random.Random(1)
    for place in range(len(whole)):
        path = tmp_path / f"{place}.zip"
        path.write_bytes(whole[:place] + bytes([dice.randrange(256)]) + whole[place + 1 :])
        with suppress(BadInput):
            assert opened(path)[1] == PACK


def test_no_zip_is_written_that_would_be_refused(tmp_path):
    folder = write_folder(tmp_path / "attic", PACK | {"content/what?.toml": ""})
    with pytest.raises(BadInput, match=r"attic: content/what\?\.toml cannot be used on every platform"):
        zipped(folder, scan(folder, "").files)


def test_an_error_names_the_zip_and_the_file_in_it(tmp_path):
    path = write_zip(tmp_path / "a.zip", {"attic/content/rat.toml": RAT.replace("45", "-1")})
    with pytest.raises(BadInput) as error:
        load_content(PackFiles.with_packs([path]))
    assert str(error.value).startswith(f"{path}/attic/content/rat.toml: fighters.rat.life: ")


def test_the_library_plays_a_zip_as_it_does_its_folder(tmp_path):
    files = {"content/rat.toml": RAT.replace("45", "333")}
    packs = write_folder(tmp_path / "attic", files), write_zip(tmp_path / "attic.zip", files)
    of_folder, of_zip = (api.start("rats", seed=1, packs=[pack]).events for pack in packs)
    assert of_zip == of_folder
    assert "333" in repr(of_zip)


def test_a_zip_is_unpacked_once_and_kept_only_while_it_is_used(tmp_path, temporary):
    path = write_zip(tmp_path / "a.zip", PACK)
    in_use = PackFiles.with_packs([path])
    assert PackFiles.with_packs([path]) == in_use
    for version in range(9):
        assert opened(write_zip(path, {"content/rat.toml": "#" * version}))[1] == {"content/rat.toml": "#" * version}
    zip_reader._unpack.cache_clear()
    gc.collect()
    assert len(list(temporary.iterdir())) == 1
    assert in_use.find("content/rat.toml").read_text() == RAT


def test_what_a_killed_program_unpacked_is_swept_away(temporary):
    live = Scratch()
    script = f"import os, pathlib; from game.files.scratch import *; s = Scratch(Path({str(temporary)!r})); os._exit(0)"
    subprocess.run([sys.executable, "-c", script], check=True, cwd=PACKAGE.parent)
    assert len(list(temporary.iterdir())) == 2
    fresh = Scratch()
    assert set(temporary.iterdir()) == {live.path.parent, fresh.path.parent}
