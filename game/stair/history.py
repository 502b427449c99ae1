"""Past runs. Each is its last save in a file of its own, so a damaged one costs no other, and none is ever pruned."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from game.files.atomic import write_atomically
from game.files.envelope import TooNew
from game.files.folders import data_folder
from game.files.save_slot import Damaged, SaveSlot
from game.packs.content import Content
from game.replay.recent import Recording, keep, recordings
from game.stair.levels import highest_level
from game.stair.saves import StairSave, decode, encode
from game.stair.seeds import seed_text
from game.stair.state import StairState


def add_to_history(save: StairSave, game: str | None = None) -> None:
    """Adding a run again is harmless, so do it whenever the slot holds one that is over. Raises OSError."""
    data = encode(save)
    name = f"{int(decode(data).began_at * 1000)}_{seed_text(save.state.run.seed)}.json"
    write_atomically(_folder(game) / name, data)


def past_runs(game: str | None = None) -> list[StairSave]:
    """Newest first. They need no content to be listed. A file that cannot be read is left alone."""
    runs = []
    for path in _folder(game).glob("*.json"):
        with suppress(OSError, Damaged, TooNew):
            if save := SaveSlot(path, decode).peek():
                runs.append(save)
    return sorted(runs, key=lambda save: save.began_at, reverse=True)


def highest_open_level(content: Content, runs: Iterable[StairSave]) -> int:
    beaten = max((save.state.level for save in runs if save.state.phase == "won"), default=0)
    return min(beaten + 1, highest_level(content))


def keep_boss_replay(state: StairState, recorded: Path, game: str | None = None) -> None:
    """Keep a recent replay for good, if the player has not already, and list it with the run. Raises OSError."""
    for recording in recordings(game):
        if recording.path.name == recorded.name and recorded.name not in state.boss_replays:
            keep(recording)
            state.boss_replays.append(recorded.name)


def boss_replays(state: StairState, game: str | None = None) -> list[Recording]:
    """Those that the player has not deleted, in the order fought. Raises OSError."""
    return [each for each in reversed(recordings(game)) if each.path.name in state.boss_replays]


def _folder(game: str | None) -> Path:
    return data_folder(game) / "stair-history"
