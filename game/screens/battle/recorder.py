"""Writing a battle's replay to the recent ones, and to a file that the player named."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from game.packs.words import Words
from game.replay.file import save_replay
from game.replay.recent import save_recording
from game.replay.replay import Replay


@dataclass
class Receipt:
    paths: list[Path] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)  # In the player's words.


class Recorder:
    def __init__(self, record_to: Path | None = None, latest_only: bool = False) -> None:
        """With `latest_only`, each recording takes the place of the last, so restarts push out no other battle."""
        self._record_to = record_to
        self._latest_only = latest_only
        self._last: Path | None = None

    def save(self, replay: Replay, words: Words) -> Receipt:
        """One place failing does not stop the other."""
        receipt = Receipt()
        if self._record_to:
            try:
                save_replay(replay, self._record_to)
                receipt.paths.append(self._record_to)
            except OSError as error:
                receipt.failures.append(words.say("battle.not_written", file=self._record_to, reason=_cause(error)))
        try:
            receipt.paths.append(self._add_to_recent(replay))
        except OSError as error:
            receipt.failures.append(words.say("battle.not_recorded", reason=_cause(error)))
        return receipt

    def _add_to_recent(self, replay: Replay) -> Path:
        earlier, self._last = self._last, save_recording(replay)
        if earlier and self._latest_only:
            with suppress(OSError):
                earlier.unlink()
        return self._last


def _cause(error: OSError) -> str:
    return error.strerror or str(error)
