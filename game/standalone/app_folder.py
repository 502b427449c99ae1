"""The folder that a build goes into. It replaces only an earlier export that nobody has added to or changed."""

import os
import shutil
import zlib
from collections.abc import Iterator
from pathlib import Path

from game.files.atomic import with_retries
from game.files.errors import NotWritten, writing
from game.files.scratch import Scratch

LIST_OF_FILES = "_internal/exported-by-foretold.txt"
_LEFT_BY_FILE_MANAGERS = (".DS_Store", "Thumbs.db", "desktop.ini")


def check_app_folder(out: Path) -> None:
    """Raise NotWritten unless writing there destroys nothing but an earlier export."""
    with writing(out):
        if reason := _objection(Path(os.path.realpath(out))):
            raise NotWritten(out, reason)


def write_app_folder(built: Path, out: Path) -> None:
    """Move a finished build to `out`, or raise and leave `out` as it was."""
    listing = "".join(f"{_line(built, path)}\n" for path in _files(built))
    (built / LIST_OF_FILES).write_text(listing, encoding="utf-8")
    real = Path(os.path.realpath(out))
    real.parent.mkdir(parents=True, exist_ok=True)
    beside = Scratch(real.parent)  # On the same disk, so that the last step is a rename.
    new, old = beside.path / "new", beside.path / "old"
    shutil.move(built, new)
    check_app_folder(out)  # Again, since a build takes a while.
    if real.exists():
        with_retries(real.rename, old)
    try:
        with_retries(new.rename, real)
    except BaseException:
        if old.exists():
            old.rename(real)
        raise


def _objection(out: Path) -> str | None:
    if not os.path.lexists(out):
        above = next(folder for folder in out.parents if folder.exists())
        return None if above.is_dir() and os.access(above, os.W_OK) else f"no folder can be made in {above}"
    if not out.is_dir():
        return "a file is already there. Choose another name"
    if Path.cwd().is_relative_to(out):
        return "this command is running in it. Name a new folder"
    listing = out / LIST_OF_FILES
    if not listing.is_file():
        empty = all(path.name in _LEFT_BY_FILE_MANAGERS for path in out.iterdir())
        return None if empty else "a folder is already there, and is no export that Foretold made. Choose another name"
    ours = set(listing.read_text(encoding="utf-8", errors="replace").split("\n"))
    if theirs := next((path for path in _files(out) if path != listing and _line(out, path) not in ours), None):
        return f"{theirs.relative_to(out)} has been added or changed since the export. Move it, or choose another name"
    return None


def _files(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.is_dir() and not path.is_symlink():
            yield from _files(path)
        elif path.name not in _LEFT_BY_FILE_MANAGERS:
            yield path


def _line(folder: Path, path: Path) -> str:
    checksum = 0
    if path.is_file() and not path.is_symlink():
        with path.open("rb") as file:
            while block := file.read(1 << 20):
                checksum = zlib.crc32(block, checksum)
    return f"{checksum:08x} {path.relative_to(folder).as_posix()}"
