"""Unpacking a pack's zip, which anyone may have made. Nothing is written until its whole list of files has passed."""

import io
import re
import shutil
import stat
import unicodedata
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.files.errors import BadInput, show_as
from game.files.pack_layout import ASSET_FOLDERS, MANIFEST, NOT_A_PACK
from game.files.scratch import Scratch
from game.files.zip_names import (
    MOST_BYTES,
    MOST_ENTRIES,
    MOST_NAME_BYTES,
    TOO_MANY,
    Refused,
    check_files,
    file_name_fault,
)

_MOST_LIST_BYTES = 4 << 20
_MOST_ZIP_BYTES = MOST_BYTES + 4 * _MOST_LIST_BYTES  # Each file has two headers, and deflating may add a little.
_MOST_WRAPPERS = 3
# How paths start at a pack's top. A repository around it may have an assets folder too, for its readme's pictures.
_SURE_MARKS = ("content/", *(f"assets/{folder}/" for folder in ASSET_FOLDERS))
_WEAK_MARKS = ("assets/", MANIFEST)
_ENCRYPTED, _UTF_8 = 0x1, 0x800  # Among an entry's flags.
_CLUTTER = ("__macosx", "thumbs.db", "desktop.ini", "icon\r")
_DAMAGE = (BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError)
_AGAIN = "Make it again with `foretold export`"

Parts = tuple[str, ...]


@dataclass(frozen=True)
class Unpacked:
    """The folder lasts for as long as this object does."""

    root: Path
    scratch: Scratch
    stamp: tuple[int, ...]

    def is_of(self, path: Path) -> bool:
        """Whether this came from that zip, as it is now."""
        try:
            return _stamp(path) == self.stamp
        except OSError:
            return False


def unpack(path: Path) -> Unpacked:
    """The pack in a zip, as a folder. Errors about its files go on naming the zip. Raises BadInput."""
    try:
        return _unpack(path, _stamp(path))
    except Refused as refusal:
        raise BadInput(f"{path}: {refusal}.") from None
    except OSError as error:
        raise BadInput(f"{path}: it cannot be unpacked: {error.strerror or error}.") from None


def unpack_copy(pack: Path, data: bytes) -> Unpacked:
    """A zip that has just been made of a pack, as whoever receives it will have it. Errors name that pack."""
    scratch = Scratch()
    trial = scratch.path / f"{pack.name}.zip"
    trial.write_bytes(data)
    show_as(trial, pack)
    return unpack(trial)


def _stamp(path: Path) -> tuple[int, ...]:
    found = path.stat()
    return found.st_dev, found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns


@lru_cache(maxsize=4)  # A program may start thousands of battles with the same zip.
def _unpack(path: Path, stamp: tuple[int, ...]) -> Unpacked:
    with open_zip(path) as archive:
        entries = _entries(archive, path.stat().st_size)
        wrapper = _wrapper(entries)
        files = _files_below(wrapper, entries)
        check_files({name: info.file_size for name, info in files.items()})
        scratch = Scratch()
        root = scratch.path / _pack_name(path, wrapper)
        for name, info in files.items():
            _extract(archive, info, root / name)
    show_as(root, path.joinpath(*wrapper))
    return Unpacked(root, scratch, stamp)


class _SmallReads(io.BufferedReader):
    """zipfile takes in the whole list of files with one read, and would spend minutes on a list of millions."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size and size > _MOST_LIST_BYTES:
            raise Refused(f"{TOO_MANY}, or of {_MOST_LIST_BYTES >> 20} MB for the list of them")
        return super().read(size)


@contextmanager
def open_zip(path: Path) -> Iterator[ZipFile]:
    """Raises Refused or OSError."""
    if path.stat().st_size > _MOST_ZIP_BYTES:
        raise Refused(f"it is over the limit of {MOST_BYTES >> 20} MB")
    with _SmallReads(io.FileIO(path)) as file:
        start = file.read(2)
        try:
            archive = ZipFile(file)
        except _DAMAGE:
            if start == b"PK":
                raise Refused("the zip is cut short or damaged. Download or copy it again") from None
            raise Refused("it is not a zip file. A pack is a folder, or a zip of one") from None
        with archive:
            yield archive


def _entries(archive: ZipFile, zip_bytes: int) -> list[tuple[Parts, ZipInfo]]:
    """Each file with its path, leaving out folders, hidden files, and what macOS and Windows add."""
    listed = archive.infolist()
    if len(listed) > MOST_ENTRIES:
        raise Refused(TOO_MANY)
    entries = []
    for info in listed:
        name = _name(info)
        parts = tuple(part for part in name.split("/") if part not in ("", "."))
        if name.startswith("/") or re.match(r"[A-Za-z]:", name) or ".." in parts:
            raise Refused(f"the path {name[:MOST_NAME_BYTES]} leads outside the pack")
        if any(part.startswith(".") or part.lower() in _CLUTTER for part in parts):
            continue
        kind = stat.S_IFMT(info.external_attr >> 16)
        if kind == stat.S_IFLNK:
            raise Refused(f"{name[:MOST_NAME_BYTES]} is a link. Put the file itself in the zip")
        if parts and not name.endswith("/") and kind != stat.S_IFDIR:
            entries.append((parts, info))
    if sum(info.compress_size for info in listed) > zip_bytes:  # Entries that share their bytes, as in a zip bomb.
        raise Refused("the zip is damaged: its files claim more bytes than it has")
    return entries


def _name(info: ZipInfo) -> str:
    name = info.orig_filename
    if not info.flag_bits & _UTF_8:  # macOS writes UTF-8 without saying so, which zipfile reads as code page 437.
        name = name.encode("cp437").decode(errors="replace")
    return unicodedata.normalize("NFC", name).replace("\\", "/")


def _wrapper(entries: list[tuple[Parts, ZipInfo]]) -> Parts:
    """The folders around the pack, as when someone zips its folder and not what is in it."""
    for marks, depth in product((_SURE_MARKS, _WEAK_MARKS), range(_MOST_WRAPPERS + 1)):
        found = {parts[:depth] for parts, _ in entries if "/".join(parts[depth:]).lower().startswith(marks)}
        if len(found) > 1:
            first, second, *_ = sorted("/".join(parts)[:MOST_NAME_BYTES] for parts in found)
            raise Refused(f"it holds several packs, such as {first} and {second}. Zip each by itself")
        if found and not _holds_only_a_pack_called_content(wrapper := found.pop(), entries):
            return wrapper
    raise Refused(NOT_A_PACK)


def _holds_only_a_pack_called_content(folder: Parts, entries: list[tuple[Parts, ZipInfo]]) -> bool:
    paths = ["/".join(parts[len(folder) :]).lower() for parts, _ in entries if parts[: len(folder)] == folder]
    marks_within = tuple(f"content/{mark}" for mark in _SURE_MARKS)
    outside = [path for path in paths if not path.startswith((*marks_within, f"content/{MANIFEST}"))]
    # Taking it for a wrapper must lose nothing that the game would have read.
    would_be_lost = any(path.startswith("assets/") or path.endswith(".toml") for path in outside)
    return not would_be_lost and any(path.startswith(marks_within) for path in paths)


def _files_below(wrapper: Parts, entries: list[tuple[Parts, ZipInfo]]) -> dict[str, ZipInfo]:
    files: dict[str, ZipInfo] = {}
    for parts, info in entries:
        if parts[: len(wrapper)] != wrapper or parts == wrapper:
            continue
        name = "/".join(parts[len(wrapper) :])
        shown = name[:MOST_NAME_BYTES]
        found_by_name = name.startswith(("assets/", "content/")) and not name.endswith(".toml")
        if "\ufffd" in name and (found_by_name or name in files):
            raise Refused(f"the name {shown} is in an old code page, and the zip does not say which. {_AGAIN}")
        if name in files:
            raise Refused(f"it holds {shown} twice")
        if info.flag_bits & _ENCRYPTED:
            raise Refused("it is encrypted. Zip it again with no password")
        # zipfile gives no more of these two than the header's size, but unpacks bzip2 and LZMA without a bound.
        if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise Refused(f"{shown} is compressed by a method other than Deflate. {_AGAIN}")
        files[name] = info
    return files


def _pack_name(path: Path, wrapper: Parts) -> str:
    """Saves know a pack by its folder's name. A browser calls a second download `attic (1).zip`."""
    for name in (*wrapper[-1:], re.sub(r" ?\(\d+\)$", "", path.stem).lstrip(".")):
        if name and "\ufffd" not in name and not file_name_fault(name) and len(name.encode()) <= MOST_NAME_BYTES:
            return name
    return "pack"


def _extract(archive: ZipFile, info: ZipInfo, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    damaged = f"the zip is damaged: {_name(info)} is not as its header says. Download or copy it again"
    if info.header_offset < 0:  # Its start is missing.
        raise Refused(damaged)
    try:
        with archive.open(info) as packed, target.open("xb") as file:
            shutil.copyfileobj(packed, file)
    except _DAMAGE:
        raise Refused(damaged) from None
