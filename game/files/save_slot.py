"""One save file, with the one before it kept, open in one window at a time. No file is written over unread."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Generic, TypeVar

from game.files.atomic import set_aside, write_atomically
from game.files.envelope import TooNew

if TYPE_CHECKING:
    from filelock import BaseFileLock

Saved = TypeVar("Saved")

MOST_BYTES = 4 * 1024 * 1024


class Damaged(Exception):
    """The data is not a whole save."""


class InUse(Exception):
    """Another window of the game has the slot open."""


@dataclass(frozen=True)
class Opened(Generic[Saved]):
    save: Saved | None
    set_aside: tuple[Path, ...]  # Where damaged files have been moved to.


class SaveSlot(Generic[Saved]):
    """Any method may raise OSError, and leaves the last good save whole if it does.

    `open`, `retire` and `write` take the slot for this window until `close`, or raise InUse.
    """

    def __init__(self, path: Path, decode: Callable[[bytes], Saved]) -> None:
        """`decode` raises Damaged or TooNew."""
        self.path = path
        self.previous = path.with_stem(f"{path.stem}-previous")
        self._decode = decode
        self._lock: BaseFileLock | None = None
        self._ours: bytes | None = None  # The good save that this window last read or wrote.

    def peek(self) -> Saved | None:
        """The latest save, changing nothing. Raises Damaged or TooNew."""
        data = _read(self.path)
        data = _read(self.previous) if data is None else data
        return None if data is None else self._checked(data)

    def open(self) -> Opened[Saved]:
        """The latest save that is whole, once any damaged one is out of harm's way. Raises TooNew."""
        self.lock()
        damaged: list[Path] = []
        for path in (self.path, self.previous):
            if (data := _read(path)) is None:
                continue
            try:
                save = self._checked(data)
            except Damaged:
                damaged.append(set_aside(path, "damaged"))
                continue
            self._ours = data
            return Opened(save, tuple(damaged))
        return Opened(None, tuple(damaged))

    def retire(self) -> list[Path]:
        """Make way for a new run, and say where the old one's files are now."""
        self.lock()
        self._ours = None
        return [set_aside(path, "replaced") for path in (self.path, self.previous) if path.exists()]

    def write(self, data: bytes) -> Path | None:
        """Save, or raise Damaged for data that could not be read back.

        If something else has changed the file since this window last did, say where that has been moved to.
        """
        self._checked(data)
        self.lock()
        found, moved = _read(self.path), None
        if found is not None and found != self._ours:
            moved = set_aside(self.path, "damaged" if self._is_damaged(found) else "replaced")
        # Copied rather than renamed, so that there is no moment without the latest file.
        if self._ours is not None:
            write_atomically(self.previous, self._ours)
        write_atomically(self.path, data)
        self._ours = data
        return moved

    def lock(self) -> None:
        """The system lets go of the lock when a game is killed, so none is ever left behind."""
        from filelock import FileLock, Timeout  # It is slow to import, and the title takes no lock.

        if self._lock:
            return
        lock = FileLock(self.path.with_name(f".{self.path.stem}.lock"), thread_local=False)
        with suppress(OSError):  # A run in a read-only folder can still be played, and each write tries again.
            try:
                lock.acquire(blocking=False)
            except Timeout:
                raise InUse from None
            self._lock = lock

    def close(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None

    def _checked(self, data: bytes) -> Saved:
        if len(data) > MOST_BYTES:
            raise Damaged(f"it is over the limit of {MOST_BYTES >> 20} MB")
        return self._decode(data)

    def _is_damaged(self, data: bytes) -> bool:
        try:
            with suppress(TooNew):
                self._checked(data)
        except Damaged:
            return True
        return False


def _read(path: Path) -> bytes | None:
    if not path.exists():
        return None
    if not path.is_file():  # Reading a pipe would never end.
        return b""
    with path.open("rb") as file:
        return file.read(MOST_BYTES + 1)
