"""Files that a user names for a command to write. `check_output` alone decides whether one may replace a file."""

import os
import stat
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from game.files.atomic import write_atomically
from game.files.errors import NotWritten, writing

# Goes in a picture's metadata, so that it can be told from one that a person made.
SIGNATURE = "Drawn by Foretold"

_GZIP = b"\x1f\x8b"
_SAMPLE_BYTES = 1 << 18


@dataclass(frozen=True)
class OutputKind:
    """How to recognise an earlier output: by how the file starts, and by a mark near either end of it."""

    name: str
    start: bytes
    mark: str = SIGNATURE

    def matches(self, path: Path) -> bool:
        with path.open("rb") as file:
            sample = file.read(_SAMPLE_BYTES)
            file.seek(max(len(sample), path.stat().st_size - _SAMPLE_BYTES))
            sample += file.read()
        if not sample.startswith(self.start):
            return False
        if self.start == _GZIP:
            try:
                sample = zlib.decompressobj(zlib.MAX_WBITS + 16).decompress(sample, 100)
            except zlib.error:
                return False
        return self.mark.encode() in sample


REPLAY = OutputKind("replay", _GZIP, '"foretold-replay"')
PNG = OutputKind("PNG", b"\x89PNG")
GIF = OutputKind("GIF", b"GIF8")
SVG = OutputKind("SVG", b"<?xml")
PDF = OutputKind("PDF", b"%PDF")
SCHEMA = OutputKind("schema", b"{", '"title": "Foretold ')


def check_output(path: Path, kind: OutputKind, reads: Iterable[Path] = ()) -> None:
    """Raise NotWritten unless writing there destroys nothing but an earlier output of the same kind.

    `reads` are the files and folders that the command reads. Call this before any long work.
    """
    with writing(path):
        if reason := _objection(path, kind, reads):
            raise NotWritten(path, reason)


def write_output(path: Path, kind: OutputKind, data: bytes | Iterable[bytes], reads: Iterable[Path] = ()) -> None:
    """Write the whole file, or raise NotWritten and leave things as they were."""
    check_output(path, kind, reads)
    with writing(path):
        write_atomically(path, data)


def _objection(path: Path, kind: OutputKind, reads: Iterable[Path]) -> str | None:
    try:
        found = path.stat()
    except FileNotFoundError:
        return None
    if stat.S_ISFIFO(found.st_mode) or stat.S_ISCHR(found.st_mode):  # A pipe or a terminal holds nothing to lose.
        return None
    if not stat.S_ISREG(found.st_mode):
        return "it is a folder" if stat.S_ISDIR(found.st_mode) else "it is not an ordinary file"
    places = (path, *path.resolve().parents)
    if any(source.samefile(place) for source in reads if source.exists() for place in places):
        return "this command reads it. Choose another name"
    if found.st_size and not kind.matches(path):
        return f"a file is already there, and is no {kind.name} that Foretold made. Choose another name, or delete it"
    # Renaming a draft over a file asks nothing of the file's own permissions, so ask here.
    if not found.st_mode & 0o222 or not os.access(path, os.W_OK):
        return "it is read-only"
    return None
