"""Writing and moving files so that a crash or a full disk leaves the old one whole."""

import os
import re
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path

ABANDONED_AFTER = 600  # Seconds. A newer draft may belong to another window that is still writing it.
RENAME_PAUSES = (0.01, 0.02, 0.04, 0.08, 0.15, 0.3)  # Seconds between tries.

_DRAFT = re.compile(r"\.foretold-\d+-\d+\.tmp")
_drafts = count()


def write_atomically(path: Path, data: bytes | Iterable[bytes]) -> None:
    """Replace `path`, or what it links to, with `data` in one step, or raise OSError and leave it as it was."""
    pieces = [data] if isinstance(data, bytes) else data
    if path.exists() and not path.is_file():  # A pipe or a device takes the data as it comes, and a folder refuses.
        with path.open("wb") as file:
            file.writelines(pieces)
        return
    path = Path(os.path.realpath(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    sweep_drafts(path.parent)
    draft = path.with_name(f".foretold-{os.getpid()}-{next(_drafts)}.tmp")
    try:
        with draft.open("wb") as file:
            file.writelines(pieces)
            file.flush()
            os.fsync(file.fileno())
        with_retries(draft.replace, path)
    finally:
        with suppress(OSError):
            draft.unlink()


def with_retries(rename: Callable[[Path], Path], target: Path) -> Path:
    """Windows refuses to rename a file while a virus scanner or the indexer reads it, so try a few times."""
    for pause in RENAME_PAUSES:
        with suppress(PermissionError):
            return rename(target)
        time.sleep(pause)
    return rename(target)


def sweep_drafts(folder: Path) -> None:
    """Clear away what was being written when a game was killed."""
    for draft in folder.glob(".foretold-*.tmp"):
        with suppress(OSError):
            if _DRAFT.fullmatch(draft.name) and time.time() - draft.stat().st_mtime >= ABANDONED_AFTER:
                draft.unlink()


def set_aside(path: Path, why: str) -> Path:
    """Move a file to a name that nothing else has, such as `save-damaged-1.json`, or raise OSError."""
    names = (path.with_stem(f"{path.stem}-{why}-{number}") for number in count(1))
    return with_retries(path.rename, next(name for name in names if not name.exists()))
