import os
import time
from pathlib import Path

import pytest

from game.files.atomic import ABANDONED_AFTER, set_aside, write_atomically

posix_only = pytest.mark.skipif(os.name != "posix", reason="It needs links and pipes.")


@pytest.mark.parametrize("name", [".", "..", "folder"])
def test_a_folder_is_not_written_over(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    Path("folder").mkdir()
    with pytest.raises((IsADirectoryError, PermissionError)):
        write_atomically(Path(name), b"new")


def test_the_longest_name_can_be_written(tmp_path):
    write_atomically(tmp_path / ("n" * 255), b"new")
    assert (tmp_path / ("n" * 255)).read_bytes() == b"new"


@posix_only
def test_a_link_stays_a_link(tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "synced")
    write_atomically(tmp_path / "link", b"new")
    assert (tmp_path / "link").is_symlink() and (tmp_path / "synced").read_bytes() == b"new"


@posix_only
def test_a_pipe_is_written_into(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with os.fdopen(os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_atomically(tmp_path / "pipe", b"new")
        assert reader.read() == b"new"


def test_a_write_clears_away_abandoned_drafts_and_nothing_else(tmp_path):
    long_ago = time.time() - ABANDONED_AFTER - 1
    for name in (".foretold-1-0.tmp", ".foretold-notes.tmp"):
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (long_ago, long_ago))
    (tmp_path / ".foretold-2-0.tmp").touch()
    write_atomically(tmp_path / "file", b"new")
    assert {path.name for path in tmp_path.iterdir()} == {"file", ".foretold-2-0.tmp", ".foretold-notes.tmp"}


def hold_files(monkeypatch, times):
    """Answer so many renames as Windows does while a virus scanner or the indexer has the file open."""
    refusals = iter(range(times))

    def held(rename):
        def attempt(source, target):
            if next(refusals, None) is not None:
                raise PermissionError(13, "Access is denied")
            return rename(source, target)

        return attempt

    monkeypatch.setattr(Path, "replace", held(Path.replace))
    monkeypatch.setattr(Path, "rename", held(Path.rename))


def test_a_file_that_is_held_for_a_moment_is_still_written(tmp_path, monkeypatch):
    hold_files(monkeypatch, 3)
    write_atomically(tmp_path / "file", b"new")
    assert (tmp_path / "file").read_bytes() == b"new"


def test_a_file_that_is_held_for_a_moment_is_still_set_aside(tmp_path, monkeypatch):
    (tmp_path / "file").write_bytes(b"old")
    hold_files(monkeypatch, 3)
    assert set_aside(tmp_path / "file", "damaged").read_bytes() == b"old"


def test_a_file_that_stays_held_is_given_up_on_and_left_whole(tmp_path, monkeypatch):
    (tmp_path / "file").write_bytes(b"old")
    hold_files(monkeypatch, 1000)
    with pytest.raises(PermissionError):
        write_atomically(tmp_path / "file", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]
