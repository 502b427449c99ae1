"""Where the replay viewer and the battle screen meet: taking over a recording starts a battle."""

from collections.abc import Callable
from pathlib import Path

from game.packs.content import Content
from game.replay.recent import recordings
from game.replay.replay import Replay
from game.screens.battle.attempt import Attempt
from game.screens.battle.screen import BattleScreen
from game.screens.viewer.viewer import Viewer, playing
from game.shell.app import App
from game.shell.screen import Screen


def taken_over(app: App, content: Content, replay: Replay, tick: int) -> BattleScreen:
    """A battle that goes on from a tick of a replay, and is recorded as a new one."""
    app.audio.play("rewind")
    return BattleScreen(app, content, replay.setup, attempt=Attempt.taken_over(content, replay, tick))


def watch(app: App, content: Content, replay: Replay) -> None:
    """Show a replay whose result must stand."""
    app.push(playing(Viewer(app, content, replay, can_take_over=False)))


def open_replay(
    app: App, content: Content, replay: Replay, tick: int = 0, overlay: bool = False, path: Path | None = None
) -> Screen[None]:
    """The viewer on its own. If `path` is one of the recent battles, it can be kept from there."""

    def viewer(at: int) -> Viewer:
        recording = next((each for each in recordings() if path and each.path.resolve() == path.resolve()), None)
        return Viewer(app, content, replay, at, overlay, recording=recording)

    return _Session(app, viewer, lambda at: taken_over(app, content, replay, at), tick)


class _Session(Screen[None]):
    """A battle that is taken over from the viewer leads back to it, at the same tick."""

    def __init__(
        self, app: App, viewer: Callable[[int], Viewer], battle: Callable[[int], BattleScreen], tick: int
    ) -> None:
        super().__init__(app)
        self._viewer, self._battle, self._tick = viewer, battle, tick

    def shown(self) -> None:
        self.app.push(self._viewer(self._tick), self._viewed)

    def _viewed(self, tick: int | None) -> None:
        if tick is None:
            self.finish(None)
        else:
            self._tick = tick
            self.app.push(self._battle(tick))
