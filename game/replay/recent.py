"""The folder of recent battles. What is in a name is enough to list them without opening any."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from game.files.atomic import with_retries, write_atomically
from game.files.errors import BadInput
from game.files.folders import data_folder
from game.replay.file import SUFFIX, encode_replay, load_replay
from game.replay.replay import Replay

MOST_AUTOMATIC = 30

_STAMP = "%Y%m%d-%H%M%S"
_NAME = re.compile(r"(\d+)_(\d{8}-\d{6})_(.*)_(victory|defeat|fled|stalemate|unfinished)_(\d+)")


@dataclass(frozen=True)
class Recording:
    path: Path
    number: int  # Counts up, so the order survives a change of the clock.
    made: datetime
    encounter: str
    outcome: str  # Or "unfinished".
    ticks: int
    kept: bool
    game: str | None = None  # In whose folder it is.


def recordings(game: str | None = None) -> list[Recording]:
    """The game's own recordings, kept or not, newest first. Raises OSError if a folder cannot be read."""
    return _newest_first([*_listed(game, kept=False), *_listed(game, kept=True)])


def save_recording(replay: Replay, keep: bool = False, encoded: bytes | None = None) -> Path:
    """Add a battle to the recent ones, and drop the oldest that nobody kept. Raises OSError if it cannot."""
    game = _game(replay)
    automatic = _newest_first(_listed(game, kept=False))
    numbers = [recording.number for recording in automatic]
    with suppress(OSError):
        numbers += [recording.number for recording in _listed(game, kept=True)]
    encounter, outcome, ticks = _summary(replay)
    name = f"{max(numbers, default=0) + 1:04}_{datetime.now():{_STAMP}}_{encounter}_{outcome}_{ticks}"
    path = _folder(game, keep) / f"{name}{SUFFIX}"
    write_atomically(path, encoded or encode_replay(replay))
    if not keep:
        for old in automatic[MOST_AUTOMATIC - 1 :]:
            with suppress(OSError):
                old.path.unlink()
    return path


def keep(recording: Recording) -> None:
    """Move a recording to where nothing is ever pruned. Raises OSError if it cannot."""
    if not recording.kept:
        folder = _folder(recording.game, kept=True)
        folder.mkdir(parents=True, exist_ok=True)
        with_retries(recording.path.rename, folder / recording.path.name)


def keep_replay(replay: Replay, recording: Recording | None = None) -> None:
    """Keep a battle that is being watched: its recording if that is still there, or else a new file."""
    for candidate in [recording] if recording else recordings(_game(replay)):
        if (candidate.encounter, candidate.outcome, candidate.ticks) == _summary(replay):
            with suppress(BadInput):  # Another window may have pruned it.
                if load_replay(candidate.path) == replay:
                    keep(candidate)
                    return
    save_recording(replay, keep=True)


def _game(replay: Replay) -> str | None:
    return replay.game.name if replay.game else None


def _summary(replay: Replay) -> tuple[str, str, int]:
    """The encounter, outcome and ticks, as a file's name has them."""
    return re.sub(r"[^\w-]", "-", replay.encounter)[:40], replay.outcome or "unfinished", replay.last_tick


def _listed(game: str | None, kept: bool) -> list[Recording]:
    """Files under other names are not the game's, and are left alone."""
    found = []
    with suppress(FileNotFoundError, NotADirectoryError):
        for path in _folder(game, kept).iterdir():
            if path.suffix == SUFFIX and (name := _NAME.fullmatch(path.stem)):
                with suppress(ValueError):
                    made = datetime.fromisoformat(name[2])
                    found.append(Recording(path, int(name[1]), made, name[3], name[4], int(name[5]), kept, game))
    return found


def _newest_first(found: list[Recording]) -> list[Recording]:
    return sorted(found, key=lambda recording: recording.number, reverse=True)


def _folder(game: str | None, kept: bool) -> Path:
    return data_folder(game) / "replays" / ("kept" if kept else "recent")
