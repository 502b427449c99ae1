"""Live reload: a battle that starts again, on the same seed, whenever a pack's files change."""

from contextlib import suppress
from pathlib import Path

import pygame

from game.files.errors import BadInput
from game.files.pack_files import PackFiles, scan
from game.packs.content import Content
from game.packs.load import load_content
from game.packs.setups import build_setup
from game.rules.spec.setup import Setup
from game.screens.battle.attempt import Attempt
from game.screens.battle.pack_errors import ErrorScreen
from game.screens.battle.recorder import Recorder
from game.screens.battle.screen import BattleScreen
from game.shell.app import App
from game.shell.art import Art
from game.shell.screen import Screen
from game.stage.comfort_options import Comfort
from game.stage.event_index import EventIndex
from game.stage.stage import Stage

POLL_TICKS = 15

Stamps = dict[Path, tuple[int, int]]


class ReloadableBattle(BattleScreen):
    """A battle that lets the watcher under it tick, and plays on while the designer is in their editor."""

    pauses_below = False

    def focus_lost(self) -> None:
        if not self.attempt.policy:
            super().focus_lost()


class ReloadScreen(Screen[None]):
    def __init__(
        self,
        app: App,
        content: Content,
        encounter: str,
        seed: int,
        *,
        difficulty: str = "normal",
        policy: str | None = None,
        overlay: bool = False,
        record_to: Path | None = None,
    ) -> None:
        super().__init__(app)
        self._encounter, self._seed, self._difficulty, self._policy = encounter, seed, difficulty, policy
        self._recorder = Recorder(record_to, latest_only=True)
        self._seen = self._loaded = _stamps(app.pack_files)
        self.fight = self._start_battle(content, int(overlay))

    def shown(self) -> None:
        self.app.push(self.fight, lambda _result: self.finish(None))

    def tick(self) -> None:
        if self.app.age % POLL_TICKS:
            return
        # An editor may save in several steps, so a change counts once the files have stood still for one poll.
        before, self._seen = self._seen, _stamps(self.app.pack_files)
        if before == self._seen != self._loaded:
            self._loaded = self._seen
            self._reload()

    def draw(self, canvas: pygame.Surface) -> None:
        """The battle covers it."""

    def _reload(self) -> None:
        app = self.app
        if isinstance(app.top, ErrorScreen):
            app.top.finish(None)
        try:
            content = load_content(app.pack_files)
            self._try_art(content)
            app.load_packs(app.pack_files)
            fight = self._start_battle(content, self.fight.view.overlay.page)
        except BadInput as error:
            app.push(ErrorScreen(app, str(error)))
            return
        app.replace(self.fight, fight)
        self.fight = fight
        app.toast(self.words.say("battle.reload.done", seed=self._seed))

    def _start_battle(self, content: Content, page: int) -> ReloadableBattle:
        fight = ReloadableBattle(self.app, content, self._setup(content), policy=self._policy, overlay=page)
        fight.recorder = self._recorder
        return fight

    def _try_art(self, content: Content) -> None:
        """A stage opens every picture that it may need. Try one on the side, while the old art can still be kept."""
        event_index = EventIndex(Attempt.fresh(content, self._setup(content)).events)
        Stage(Art(self.app.pack_files), self.words, content, event_index, Comfort())

    def _setup(self, content: Content) -> Setup:
        return build_setup(content, self._encounter, self._seed, self._difficulty)


def _stamps(pack_files: PackFiles) -> Stamps:
    """When each of the packs' files was written, and its size. Editors' hidden files and backups do not count."""
    stamps = {}
    for pack in pack_files.packs:
        for path in (*scan(pack, "content").files, *scan(pack, "assets").files):
            with suppress(OSError):  # A file may vanish in the meantime. The next poll will differ again.
                if not path.name.startswith("#") and not path.name.endswith("~"):
                    status = path.stat()
                    stamps[path] = (status.st_mtime_ns, status.st_size)
    return stamps
