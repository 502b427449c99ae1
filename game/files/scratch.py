"""Temporary folders that do not pile up, even when the program is killed."""

import os
import shutil
import tempfile
import weakref
from contextlib import suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock

_PREFIX = "foretold-scratch-"
_LOCK, _FILES = "lock", "files"


class Scratch:
    """An empty folder, deleted when nothing refers to this object any more, or else when Python exits."""

    def __init__(self, inside: Path | None = None) -> None:
        inside = inside or Path(tempfile.gettempdir())
        _sweep(inside)
        outer = Path(tempfile.mkdtemp(prefix=_PREFIX, dir=inside)).resolve()
        lock = FileLock(outer / _LOCK, thread_local=False)
        weakref.finalize(self, _delete, outer, lock, os.getpid())
        lock.acquire()
        self.path = outer / _FILES
        self.path.mkdir()  # Only now, since this is what lets a sweep try the lock.


def _delete(outer: Path, lock: BaseFileLock, owner: int) -> None:
    if os.getpid() == owner:  # A forked child leaves it to its parent.
        shutil.rmtree(outer / _FILES, ignore_errors=True)
        lock.release()
        shutil.rmtree(outer, ignore_errors=True)


def _sweep(folder: Path) -> None:
    """The system lets go of a killed program's lock, which tells its folders from those in use."""
    for outer in folder.glob(f"{_PREFIX}*"):
        with suppress(OSError):  # filelock's Timeout is one.
            if not outer.is_symlink() and (outer / _FILES).is_dir() and (outer / _LOCK).is_file():
                lock = FileLock(outer / _LOCK, thread_local=False)
                lock.acquire(blocking=False)
                _delete(outer, lock, os.getpid())
