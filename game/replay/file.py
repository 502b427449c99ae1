"""The replay file: one JSON object, gzipped. docs/file-formats.md describes it."""

import errno
import gzip
import json
import os
import zlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import get_args

from game.files.envelope import Document, FileFormat, TooNew, WrongFormat
from game.files.errors import BadInput, writing
from game.files.outputs import REPLAY, write_output
from game.files.pack_files import PackFiles
from game.packs.manifest import game_of
from game.packs.serialization import as_data, from_data
from game.replay.event_check import EventCheck
from game.replay.replay import PlayedIn, Replay
from game.rules.protocol.events import Event, Tick

SUFFIX = ".replay"
MOST_BYTES = 64 * 1024 * 1024
_LEAST_AT_ONCE = 3  # Events: more than a battle makes in a tick, on average.
_GZIP = 16 + zlib.MAX_WBITS  # How zlib is asked for that wrapping.

_to_json = json.JSONEncoder(default=as_data, separators=(",", ":")).encode


def _name_the_first_rules(body: Document) -> Document:
    return body | {"rules": 1}


FORMAT = FileFormat("foretold-replay", upgrades=(_name_the_first_rules,))


@dataclass(frozen=True)
class _Body:
    """What a file needs in order to be watched: all of it but the setup and the inputs."""

    rules: int
    last_tick: Tick
    events: tuple[Event, ...]
    glossary: dict[str, str] = field(default_factory=dict)
    game: PlayedIn | None = None


class ReplayEncoder:
    """Turns one battle into a file's bytes, and puts all that goes in through the reader's own checks.

    That takes several frames' time, so a live battle hands its events over as they come, with `work_ahead`.
    """

    def __init__(self) -> None:
        self._done = 0
        # Events come first in the file, so that they too can be compressed as they come.
        self._compressor = zlib.compressobj(wbits=_GZIP)
        self._compressed = bytearray()
        self._size = 0
        self._write(_to_json(FORMAT.wrap({})).removesuffix("}") + ',"events":[')
        self._check = EventCheck()
        self._fault: ValueError | None = None
        # Each validator is built on first use, which would stall a frame.
        for kind in (*get_args(Event), _Body):
            with suppress(ValueError):
                from_data(kind, {})

    def work_ahead(self, events: Sequence[Event]) -> None:
        """Encode a few more of the battle's events: the more, the further it has fallen behind."""
        few = _LEAST_AT_ONCE + (len(events) - self._done) // 32
        self._encode(events[self._done : self._done + few])

    def finish(self, replay: Replay) -> bytes:
        """Raises OSError if the file could not be read back."""
        self._encode(replay.events[self._done :])
        head = {"rules": replay.rules, "last_tick": replay.last_tick, "glossary": replay.glossary}
        if replay.game:
            head["game"] = as_data(replay.game)
        try:
            if self._fault:
                raise self._fault
            self._check.finish(from_data(_Body, head | {"events": []}).last_tick)
        except ValueError as error:
            raise OSError(errno.EINVAL, f"it would not open again: {str(error).removesuffix('.')}") from None
        rest = head | {"setup": replay.stored_setup, "inputs": replay.stored_inputs}
        text = "]," + _to_json(rest).removeprefix("{")
        if self._size + len(text) > MOST_BYTES:
            raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
        compressor = self._compressor.copy()  # The battle may yet go on, and be saved again.
        return bytes(self._compressed) + compressor.compress(text.encode()) + compressor.flush()

    def _encode(self, events: Sequence[Event]) -> None:
        for event in events:
            text = _to_json(event)
            self._write("," + text if self._done else text)
            self._done += 1
            try:
                from_data(type(event), json.loads(text))
                self._check.add(event)
            except ValueError as error:
                self._fault = self._fault or error

    def _write(self, text: str) -> None:
        self._size += len(text)
        self._compressed += self._compressor.compress(text.encode())


def encode_replay(replay: Replay) -> bytes:
    return ReplayEncoder().finish(replay)


def save_replay(replay: Replay, path: Path) -> None:
    """Write it where a user asked, or raise BadInput and leave any older file whole."""
    with writing(path):
        write_output(path, REPLAY, encode_replay(replay))


def load_replay(path: Path) -> Replay:
    try:
        document = json.loads(_unpacked(path))
    except (ValueError, RecursionError):
        document = None
    try:
        return _decode(FORMAT.unwrap(document))
    except WrongFormat:
        raise BadInput(f"{path}: not a Foretold replay.") from None
    except TooNew as error:
        raise BadInput(f"{path}: {error}") from None
    except ValueError as error:
        raise BadInput(f"{path}: the replay is damaged: {error}") from None


def load_replay_for(pack_files: PackFiles, path: Path) -> Replay:
    """Another game's battle would be shown with the wrong names and pictures, and be run by the wrong content."""
    replay, loaded = load_replay(path), game_of(pack_files)
    if replay.game and replay.game.name != (loaded.name if loaded else None):
        instead = f', in place of "{loaded.title}"' if loaded else ""
        needs = f"this is a replay of the game {replay.game}, which is not loaded"
        raise BadInput(f"{path}: {needs}. Add --pack and that game's folder or zip{instead}.")
    return replay


def _decode(stored: Document) -> Replay:
    setup, inputs = stored.pop("setup", None), stored.pop("inputs", None)
    body, check = from_data(_Body, stored), EventCheck()
    for event in body.events:
        check.add(event)
    check.finish(body.last_tick)
    return Replay(
        rules=body.rules,
        last_tick=body.last_tick,
        events=body.events,
        glossary=body.glossary,
        game=body.game,
        stored_setup=setup,
        stored_inputs=inputs,
    )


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
