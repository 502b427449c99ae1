"""Where the replay viewer and the battle screen meet: taking over a recording starts a battle."""

from game.packs.content import Content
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


def open_replay(app: App, content: Content, replay: Replay, tick: int = 0, overlay: bool = False) -> Screen[None]:
    """The viewer on its own."""
    return _ViewerSession(app, content, replay, tick, overlay)


class _ViewerSession(Screen[None]):
    """A battle that is taken over from the viewer leads back to it, at the same tick."""

    def __init__(self, app: App, content: Content, replay: Replay, tick: int, overlay: bool) -> None:
        super().__init__(app)
        self._content, self._replay, self._tick, self._overlay = content, replay, tick, overlay

    def shown(self) -> None:
        self.app.push(Viewer(self.app, self._content, self._replay, self._tick, self._overlay), self._viewed)

    def _viewed(self, tick: int | None) -> None:
        if tick is None:
            self.finish(None)
        else:
            self._tick = tick
            self.app.push(taken_over(self.app, self._content, self._replay, tick))
