"""The save file: one JSON object, with the one before it kept. A file that cannot be used is never written over."""

import json
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from game.files.atomic import set_aside, sweep_drafts, write_atomically
from game.files.folders import data_folder
from game.files.pack_files import PackFiles
from game.packs.shapes import as_data, from_data
from game.world.run import Count, Run

FORMAT = "foretold-save"
VERSION = 1
MOST_BYTES = 4 * 1024 * 1024


class Damaged(Exception):
    """The file is not a whole save."""


class TooNew(Exception):
    """The file was written by a later version of the game."""


class TakenOver(Exception):
    """Another copy of the game has saved since this one last did."""


@dataclass(kw_only=True)
class Save:
    packs: list[str]  # The names of the pack folders that it was played with.
    level: Count  # So that the title can describe it without loading any content.
    run: Run


@dataclass(frozen=True)
class Opened:
    save: Save | None
    set_aside: tuple[Path, ...]  # Where damaged files have been moved to.


def pack_names(pack_files: PackFiles) -> list[str]:
    """A folder's name may hold bytes that are no text, which a save could not be read back with."""
    return [pack.name.encode(errors="replace").decode() for pack in pack_files.packs]


def encode(save: Save) -> bytes:
    document = {"format": FORMAT, "version": VERSION} | as_data(save)
    return json.dumps(document, default=as_data, separators=(",", ":")).encode() + b"\n"


def decode(data: bytes) -> Save:
    """Raises Damaged or TooNew."""
    if len(data) > MOST_BYTES:
        raise Damaged(f"It is over the limit of {MOST_BYTES >> 20} MB.")
    try:
        document = json.loads(data.decode("utf-8-sig"))
        if not isinstance(document, dict) or document.pop("format", None) != FORMAT:
            raise Damaged("It is not a Foretold save.")
        version = document.pop("version", None)
        if isinstance(version, int) and version > VERSION:
            raise TooNew
        if version != VERSION:
            raise Damaged("It has no known version.")
        return from_data(Save, document)
    except (ValueError, RecursionError) as error:
        raise Damaged(str(error)) from None


class SaveFile:
    """Any method may raise OSError, and leaves the last good save whole if it does."""

    def __init__(self) -> None:
        self.path = data_folder() / "save.json"
        self.previous = data_folder() / "save-previous.json"
        self._ours: bytes | None = None  # The good save that this game last read or wrote.

    def exists(self) -> bool:
        return self.path.exists() or self.previous.exists()

    def peek(self) -> Save | None:
        """The latest save, changing nothing. Raises Damaged or TooNew."""
        data = _read(self.path)
        data = _read(self.previous) if data is None else data
        return None if data is None else decode(data)

    def open(self) -> Opened:
        """The latest save that is whole, once any damaged one is out of harm's way. Raises TooNew."""
        damaged: list[Path] = []
        for path in (self.path, self.previous):
            if (data := _read(path)) is None:
                continue
            try:
                save = decode(data)
            except Damaged:
                damaged.append(set_aside(path, "damaged"))
                continue
            self._ours = data
            sweep_drafts(self.path.parent, older_than=0)
            return Opened(save, tuple(damaged))
        return Opened(None, tuple(damaged))

    def retire(self) -> list[Path]:
        """Make way for a new run, and say where the old one's files are now."""
        self._ours = None
        return [set_aside(path, "replaced") for path in (self.path, self.previous) if path.exists()]

    def write(self, data: bytes) -> Path | None:
        """Save. If the file was damaged while the game ran, say where it has been moved to. Raises TakenOver."""
        found, moved = _read(self.path), None
        if found is not None and found != self._ours:
            try:
                with suppress(TooNew):
                    decode(found)
                raise TakenOver
            except Damaged:
                moved = set_aside(self.path, "damaged")
        # Copied rather than renamed, so that there is no moment without a save.json.
        if self._ours is not None:
            write_atomically(self.previous, self._ours)
        write_atomically(self.path, data)
        self._ours = data
        return moved


def _read(path: Path) -> bytes | None:
    if not path.exists():
        return None
    if not path.is_file():  # Reading a pipe would never end.
        return b""
    with path.open("rb") as file:
        return file.read(MOST_BYTES + 1)
