"""Saving as the game goes. The disk is waited for on another thread, so that it never stalls a stride."""

import sys
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any

from game.files.save_slot import Damaged, InUse, SaveSlot
from game.screens.widgets.dialog import question
from game.shell.app import App
from game.world.party import Party
from game.world.saves import Save, encode, pack_names

WHILE_WALKING = 30  # The most ticks that steps go unsaved.
AFTER_A_FAILURE = 120  # Ticks until the next try.


def reason(app: App, error: BaseException) -> str:
    if isinstance(error, InUse):
        return app.words.say("saves.in_use")
    return getattr(error, "strerror", None) or str(error)


class Autosave:
    """It saves a run of the tower. For another kind of file, override `_encode`."""

    def __init__(self, app: App, party: Party, slot: SaveSlot[Any]) -> None:
        self.trouble: str | None = None  # Why the latest save failed.
        self.slot = slot
        self._app, self._party = app, party
        self._closed = False
        self._writer = ThreadPoolExecutor(max_workers=1)
        self._writing: Future[Path | None] | None = None
        self._due: int | None = None
        self._counted = app.age
        self._checkpoint = b""  # The run as it was after the last complete change.

    def within(self, ticks: int = 0) -> None:
        """A change to the run is complete, and should be saved within so many ticks."""
        self._checkpoint = self._encode()
        self._schedule(ticks)

    def tick(self) -> None:
        if self._writing and self._writing.done():
            self.wait()
        if self._due is not None and self._app.age >= self._due and not self._writing:
            self._start()

    def now(self) -> None:
        """Save, and wait until it is on the disk."""
        self.wait()
        self._start()
        self.wait()

    def close(self, crashed: bool = False) -> None:
        """Save for the last time, and let another window have the slot.

        A crash may come in the middle of a change, with a chest open and its loot not yet given, so that is left out.
        """
        if self._closed:
            return
        try:
            self.wait()
            if not crashed:
                self._start()
            elif self._due is not None:
                self._write_checkpoint()
            self.wait()
        finally:
            self._closed = True
            self._writer.shutdown()
            self.slot.close()

    def save_and_quit(self, leave: Callable[[], object]) -> None:
        """If the run cannot be saved, the player is asked first."""
        self.now()
        if self.trouble is None:
            leave()
            return
        asked = question(self._app, self._app.words.say("saves.quit_anyway", reason=self.trouble))
        self._app.push(asked, lambda sure: leave() if sure else None)

    def window_closing(self, crashed: bool = False) -> str:
        """Close, and return a sentence on where the run is, or why it is not saved."""
        self.close(crashed)
        if self.trouble is None:
            return self._app.words.say("saves.saved_to", file=self.slot.path)
        failure = self._app.words.say("saves.failed", reason=self.trouble)
        print(failure, file=sys.stderr)  # There may be no window left to say it in.
        return failure

    def _schedule(self, ticks: int) -> None:
        due = self._app.age + ticks
        self._due = due if self._due is None else min(self._due, due)

    def _encode(self) -> bytes:
        run, age = self._party.run, self._app.age
        run.statistics.ticks += age - self._counted
        self._counted = age
        packs = pack_names(self._app.pack_files)
        return encode(Save(packs=packs, level=self._party.level, run=run, saved_at=time.time()))

    def _start(self) -> None:
        self._checkpoint = self._encode()
        self._write_checkpoint()

    def _write_checkpoint(self) -> None:
        self._due = None
        self._writing = self._writer.submit(self._write, self._checkpoint)

    def _write(self, data: bytes) -> Path | None:
        """On the other thread."""
        return self.slot.write(data)

    def wait(self) -> None:
        """Let the save under way, if any, land, and tell the player how it went."""
        writing, self._writing = self._writing, None
        if writing is None:
            return
        app, known = self._app, self.trouble
        try:
            self.trouble = None
            if set_aside := writing.result():
                app.toast(app.words.say("saves.set_aside", file=set_aside))
        except (OSError, InUse, Damaged) as error:
            self.trouble = reason(app, error)
            self._schedule(AFTER_A_FAILURE)
            if self.trouble != known:  # After that, the floor shows a mark for as long as it lasts.
                app.toast(app.words.say("saves.failed", reason=self.trouble))
