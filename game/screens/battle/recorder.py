"""Writing a battle's replay to the recent ones, and to a file that the player named."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from os.path import isfile, lexists
from pathlib import Path

from game.files.errors import NotWritten
from game.files.outputs import REPLAY, write_output
from game.packs.translations import Words
from game.replay.file import ReplayEncoder
from game.replay.recent import save_recording
from game.replay.replay import Replay
from game.rules.protocol.events import Event


@dataclass
class Receipt:
    paths: list[Path] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)  # In the player's words.


class Recorder:
    def __init__(self, record_to: Path | None = None, latest_only: bool = False) -> None:
        """The first attempt goes to `record_to`, and later ones beside it.

        With `latest_only`, a finished attempt takes the place of the last, so restarts push out no other battle.
        """
        self._record_to = record_to
        self._latest_only = latest_only
        self._last_named: Path | None = None
        self._last_recent: Path | None = None
        self._encoder = ReplayEncoder()
        self._began: Event | None = None  # The first event of the attempt that the encoder has.

    def work_ahead(self, events: Sequence[Event]) -> None:
        """Call it often, so that little is left for the frame on which the battle ends."""
        self._encoder_of(events).work_ahead(events)

    def save(self, replay: Replay, words: Words) -> Receipt:
        """One place failing does not stop the other."""
        receipt = Receipt()
        replacing = self._latest_only and replay.outcome is not None
        try:
            encoded = self._encoder_of(replay.events).finish(replay)
            if self._record_to:
                self._write_named(self._name_for_attempt(self._record_to, replacing), encoded, receipt, words)
            earlier, self._last_recent = self._last_recent, save_recording(replay, encoded=encoded)
        except OSError as error:
            receipt.failures.append(words.say("battle.not_recorded", reason=error.strerror or str(error)))
            return receipt
        receipt.paths.append(self._last_recent)
        if earlier and replacing:
            with suppress(OSError):
                earlier.unlink()
        return receipt

    def _encoder_of(self, events: Sequence[Event]) -> ReplayEncoder:
        if events[0] is not self._began:
            self._encoder, self._began = ReplayEncoder(), events[0]
        return self._encoder

    def _name_for_attempt(self, asked: Path, replacing: bool) -> Path:
        """fight.replay, then the first of fight-2.replay, fight-3.replay and so on that is free."""
        if self._last_named is None or replacing or not isfile(asked):  # noqa: PTH113 (pathlib's own may raise)
            return asked
        numbered = (asked.with_stem(f"{asked.stem}-{number}") for number in count(2))
        return next(path for path in numbered if not lexists(path))

    def _write_named(self, path: Path, encoded: bytes, receipt: Receipt, words: Words) -> None:
        try:
            write_output(path, REPLAY, encoded)
        except NotWritten as error:
            receipt.failures.append(words.say("battle.not_written", file=path, reason=error.reason))
        else:
            self._last_named = path
            receipt.paths.append(path)
