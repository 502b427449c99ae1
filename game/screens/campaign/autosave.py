"""Saving as the game goes. The disk is waited for on another thread, so that it never stalls a stride."""

from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from game.shell.app import App
from game.world.party import Party
from game.world.saves import Save, SaveFile, TakenOver, encode, pack_names

WHILE_WALKING = 30  # The most ticks that steps go unsaved.
AFTER_A_FAILURE = 120  # Ticks until the next try.


def reason(app: App, error: BaseException) -> str:
    if isinstance(error, TakenOver):
        return app.words.say("saves.taken_over")
    return getattr(error, "strerror", None) or str(error)


class Autosave:
    def __init__(self, app: App, party: Party, file: SaveFile) -> None:
        self.trouble: str | None = None  # Why the latest save failed.
        self._app, self._party, self._file = app, party, file
        self._writer = ThreadPoolExecutor(max_workers=1)
        self._writing: Future[Path | None] | None = None
        self._due: int | None = None
        self._counted = app.age

    def within(self, ticks: int = 0) -> None:
        """The run has changed, and should be saved within so many ticks."""
        due = self._app.age + ticks
        self._due = due if self._due is None else min(self._due, due)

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

    def close(self) -> None:
        self.now()
        self._writer.shutdown()

    def _start(self) -> None:
        run, age = self._party.run, self._app.age
        run.figures.ticks += age - self._counted
        self._counted, self._due = age, None
        data = encode(Save(packs=pack_names(self._app.pack_files), level=self._party.level, run=run))
        self._writing = self._writer.submit(self._file.write, data)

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
        except (OSError, TakenOver) as error:
            self.trouble = reason(app, error)
            self.within(AFTER_A_FAILURE)
            if self.trouble != known:  # After that, the floor shows a mark for as long as it lasts.
                app.toast(app.words.say("saves.failed", reason=self.trouble))
