"""When a preview is worked out and shown, so that no frame has to look ahead twice.

A cursor move gets its preview at once. But in a frame in which the battle changes, the rules have already looked
ahead. So the last picture stays, the preview is worked out in the next frame, and laid out in the one after that.
"""

from game.stage.future import Future

# In the loop's ticks, so that a machine which drops frames adds no wait of its own.
DELAY = 2
LONGEST_DELAY = 3  # While one change follows another.


class PreviewPacer:
    def __init__(self, age: int) -> None:
        self.may_look_ahead = self.may_show = True
        self.cursor_waits = False  # It has moved, and is drawn where it was, with the preview that belongs there.
        self._shown_at = self._due = age
        self._cursor: object = None
        self._future: Future | None = None

    def begin_frame(self, age: int, cursor: object, future: Future) -> None:
        changed, moved = future is not self._future, self._cursor not in (None, cursor)
        if changed:
            self._due = min(age + DELAY, self._shown_at + 1 + LONGEST_DELAY)
        elif moved:
            self._due = age
        self.may_show = age >= self._due
        self.may_look_ahead = self.may_show or not changed
        self.cursor_waits = moved and not self.may_show
        self._future = future
        if self.may_show:
            self._shown_at = age
        if not self.cursor_waits:
            self._cursor = cursor
