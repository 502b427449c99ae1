"""Spreading a change of foresight over three frames: the rules look ahead, the timeline is laid out, and it shows."""

from game.screens.battle.preview_pacer import PATIENCE
from game.stage.future import Future
from game.stage.outlook import Outlook
from game.stage.stage import Stage

BUSY_EVENTS = 3  # A blow that lands tells at least this many.


class ForesightPacer:
    """The stage keeps its old chips and cards until the new ones are ready, so nothing blinks."""

    def __init__(self, stage: Stage) -> None:
        self.just_changed = False  # The rules have looked ahead in the frame being drawn.
        self._stage = stage
        self._waited: int | None = None  # The frames for which what is shown has been out of date.
        self._laid_out = False
        # As of the last frame:
        self._age: int | None = None
        self._events = 0
        self._future: Future | None = None
        self._shown: Outlook | None = None

    def looked_ahead(self, tick: int) -> bool:
        """Whether the rules have, since the last frame."""
        return self._stage.event_index.future(tick) is not self._future

    def busy(self, tick: int) -> bool:
        """Whether so much has happened since the last frame that any work which can wait should."""
        event_index = self._stage.event_index
        if self.looked_ahead(tick):
            return True
        if len(event_index.events) < self._events + BUSY_EVENTS:
            return False
        # Nothing waits for long, so the waiting is saved for a commit that is about to come.
        soon = event_index.clock(tick) + PATIENCE
        blows = event_index.future(tick).blows.values()
        return event_index.held(tick) or not any(blow.due and blow.due <= soon for blow in blows)

    def outlook(self, age: int, tick: int, preview: Outlook | None, awaited: bool, paused: bool) -> Outlook:
        """What to draw. Call this once a frame. Nothing waits if it is `paused`, or the last was not a tick ago.

        A `preview` has been paced by its menu. While one is `awaited`, there is no use in laying out anything else.
        """
        stage, shown, future = self._stage, self._shown, self._stage.event_index.future(tick)
        preview = None if paused else preview
        flowing = not paused and self._age == age - 1
        busy = awaited or self.busy(tick)
        self.just_changed = flowing and future is not self._future
        if self.just_changed:
            self._laid_out = False
            if shown and shown.before is self._future:
                self._waited = 0
        self._age, self._events, self._future = age, len(stage.event_index.events), future

        can_wait = self._waited is not None and (awaited or self._waited < PATIENCE)
        if shown and flowing and can_wait and not preview and (busy or not self._laid_out):
            self._waited = (self._waited or 0) + 1
            if not busy:
                stage.lay_out_timeline(tick, stage.outlooks.at(tick))
                self._laid_out = True
            return shown
        self._shown, self._waited = preview or stage.outlooks.at(tick), None
        return self._shown
