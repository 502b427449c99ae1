"""The folder of recent battles. What is in a name is enough to list them without opening any."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from game.files.folders import data_folder
from game.replay.file import SUFFIX, save_replay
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


def recordings() -> list[Recording]:
    """The game's own recordings, kept or not, newest first. Other files in its folders are left alone."""
    found = []
    for kept in (False, True):
        for path in _folder(kept).glob(f"*{SUFFIX}"):
            if name := _NAME.fullmatch(path.stem):
                with suppress(ValueError):
                    made = datetime.strptime(name[2], _STAMP)
                    found.append(Recording(path, int(name[1]), made, name[3], name[4], int(name[5]), kept))
    return sorted(found, key=lambda recording: recording.number, reverse=True)


def save_recording(replay: Replay, keep: bool = False) -> Path:
    """Add a battle to the recent ones, and drop the oldest that nobody kept. Raises OSError if it cannot."""
    earlier = recordings()
    number = earlier[0].number + 1 if earlier else 1
    encounter = re.sub(r"[^\w-]", "-", replay.setup.encounter)[:40]
    name = f"{number:04}_{datetime.now():{_STAMP}}_{encounter}_{replay.outcome or 'unfinished'}_{replay.last_tick}"
    path = _folder(keep) / f"{name}{SUFFIX}"
    save_replay(replay, path)
    for old in [recording for recording in earlier if not recording.kept][MOST_AUTOMATIC - 1 :]:
        with suppress(OSError):
            old.path.unlink()
    return path


def keep(recording: Recording) -> Path:
    """Move a recording to where nothing is ever pruned."""
    _folder(kept=True).mkdir(parents=True, exist_ok=True)
    return recording.path.rename(_folder(kept=True) / recording.path.name)


def _folder(kept: bool) -> Path:
    return data_folder() / "replays" / ("kept" if kept else "recent")
