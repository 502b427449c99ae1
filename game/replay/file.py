"""The replay file: one JSON object, gzipped. docs/file-formats.md describes it."""

import errno
import gzip
import json
import os
import zlib
from pathlib import Path

from game.files.atomic import write_atomically
from game.files.errors import BadInput
from game.packs.shapes import as_data, from_data
from game.replay.coherence import check_coherence
from game.replay.replay import Replay

FORMAT = "foretold-replay"
VERSION = 1
SUFFIX = ".replay"
MOST_BYTES = 64 * 1024 * 1024


def save_replay(replay: Replay, path: Path) -> None:
    """Raises OSError, and leaves any older file whole, if it cannot be written or is too big to be read back."""
    document = {"format": FORMAT, "version": VERSION} | as_data(replay)
    text = json.dumps(document, default=as_data, separators=(",", ":"))
    if len(text) > MOST_BYTES:
        raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
    write_atomically(path, gzip.compress(text.encode(), compresslevel=6, mtime=0))


def load_replay(path: Path) -> Replay:
    try:
        document = json.loads(_unpacked(path))
    except (ValueError, RecursionError):
        document = None
    if not isinstance(document, dict) or document.pop("format", None) != FORMAT:
        raise BadInput(f"{path}: not a Foretold replay.")
    version = document.pop("version", None)
    if isinstance(version, int) and version > VERSION:
        raise BadInput(
            f"{path}: made by a newer Foretold (format {version}; this one reads {VERSION}). Update the game."
        )
    try:
        if version != VERSION:
            raise ValueError("it has no known version.")
        replay = from_data(Replay, document)
        check_coherence(replay)
    except ValueError as error:
        raise BadInput(f"{path}: the replay is damaged: {error}") from None
    return replay


def _unpacked(path: Path) -> bytes:
    try:
        with gzip.open(path) as file:
            data = file.read(MOST_BYTES + 1)
    except EOFError:
        raise BadInput(f"{path}: the replay is cut short.") from None
    except (gzip.BadGzipFile, zlib.error) as error:
        foreign = "Not a gzipped file" in str(error)
        raise BadInput(f"{path}: {'not a Foretold replay' if foreign else 'the replay is damaged'}.") from None
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}.") from None
    if not data:
        raise BadInput(f"{path}: the file is empty.")
    if len(data) > MOST_BYTES:
        raise BadInput(f"{path}: over the limit of {MOST_BYTES >> 20} MB unpacked.")
    return data
