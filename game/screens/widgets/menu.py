"""A scrolling list to choose from."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

import pygame

from game.screens.widgets.menu_row import Row, adjuster_box, draw_row
from game.shell import colours
from game.shell.app import App
from game.shell.buttons import DIRECTIONS, Button
from game.shell.input import Input, Mouse
from game.shell.panels import draw_arrow, draw_panel

Value = TypeVar("Value")

ROW_HEIGHT = 14
PADDING = 5
_SCROLL_BAR = 7


def menu_height(lines: int, row_height: int = ROW_HEIGHT) -> int:
    """The height of a box that shows this many lines."""
    return lines * row_height + 2 * PADDING


class Menu(Generic[Value]):
    """A screen hands it input and asks it to draw; it calls back with the values of its rows.

    `on_adjust` gets -1 or 1. With several `columns`, rows run across and then down. Menus with the same
    `remember` name open on the row where the last of them was left.
    """

    def __init__(
        self,
        app: App,
        box: pygame.Rect,
        rows: Iterable[Row[Value]] = (),
        *,
        on_choose: Callable[[Value], object] | None = None,
        on_back: Callable[[], object] | None = None,
        on_adjust: Callable[[Value, int], object] | None = None,
        remember: str | None = None,
        columns: int = 1,
        row_height: int = ROW_HEIGHT,
    ) -> None:
        self.box = box
        self.columns = columns
        self.rows: list[Row[Value]] = []
        self.index = 0
        self._app = app
        self._on_choose, self._on_back, self._on_adjust = on_choose, on_back, on_adjust
        self._remember = remember
        self._row_height = row_height
        self._first_line = 0
        self._scrolling = False
        self.set_rows(rows)

    @property
    def row(self) -> Row[Value] | None:
        """The row under the cursor, unless the menu is empty."""
        return self.rows[self.index] if self.rows else None

    def set_rows(self, rows: Iterable[Row[Value]]) -> None:
        """Replace the rows, as often as every frame. The cursor stays on its value, or else in its place."""
        wanted = self.row.value if self.row else self._app.cursors.get(self._remember or "", self)
        self.rows = list(rows)
        same = [index for index, row in enumerate(self.rows) if row.value == wanted]
        nearest = min(same, key=lambda index: abs(index - self.index), default=self.index)
        self._place_cursor(min(nearest, len(self.rows) - 1))

    def select(self, value: Value) -> None:
        """Put the cursor on the row with this value, if there is one."""
        self._place_cursor(next((index for index, row in enumerate(self.rows) if row.value == value), self.index))

    def box_of(self, index: int) -> pygame.Rect | None:
        """Where a row is, unless it is scrolled out of sight."""
        line, column = divmod(index, self.columns)
        if not 0 <= line - self._first_line < self._lines_shown:
            return None
        width = (self.box.width - 8 - (_SCROLL_BAR if self._hidden_lines else 0)) // self.columns
        top = self.box.y + PADDING + (line - self._first_line) * self._row_height
        return pygame.Rect(self.box.x + 4 + column * width, top, width, self._row_height)

    def handle(self, event: Input) -> bool:
        """Act on an input, and say whether it was meant for this menu."""
        if event.pressed(Button.BACK) and self._on_back:
            self._app.audio.play("back")
            self._on_back()
            return True
        if not self.rows:
            return False
        if event.mouse:
            return self._handle_mouse(event)
        if event.pressed(Button.CONFIRM):
            self._use(1)
            return True
        return any(event.pressed(button) and self._steer(*way, event.repeat) for button, way in DIRECTIONS.items())

    def draw(self, canvas: pygame.Surface, *, active: bool = True, panel: bool = True) -> None:
        """A menu that is not `active` shows where its cursor is, but dully."""
        if panel:
            draw_panel(canvas, self.box)
        for index, box in self._in_sight():
            if index == self.index:
                pygame.draw.rect(canvas, colours.WINE if active else colours.SLATE, box)
                nudge = active and self._app.age // 20 % 2
                tip = (box.x + 6 + nudge, box.centery - 1)
                draw_arrow(canvas, tip, (1, 0), colours.SELECTED if active else colours.DISABLED, length=5)
            draw_row(canvas, self._app.art, self.rows[index], box, selected=active and index == self.index)
        if self._hidden_lines:
            track = self._scroll_bar().inflate(-4, 0)
            height = max(6, track.height * self._lines_shown // self._lines)
            top = track.y + (track.height - height) * self._first_line // self._hidden_lines
            pygame.draw.rect(canvas, colours.SLATE, track)
            pygame.draw.rect(canvas, colours.GOLD if active else colours.DISABLED, (track.x, top, track.width, height))

    def draw_help(self, canvas: pygame.Surface, box: pygame.Rect) -> None:
        """Write, inside `box`, why the row under the cursor is greyed, or else its help."""
        if row := self.row:
            colour = colours.EMBER if row.refusal else colours.DETAIL
            self._app.art.text.paragraph(canvas, row.refusal or row.help, box, colour)

    @property
    def _lines(self) -> int:
        return -(-len(self.rows) // self.columns)

    @property
    def _lines_shown(self) -> int:
        return max(1, (self.box.height - 2 * PADDING) // self._row_height)

    @property
    def _hidden_lines(self) -> int:
        return max(0, self._lines - self._lines_shown)

    def _in_sight(self) -> list[tuple[int, pygame.Rect]]:
        first = self._first_line * self.columns
        indices = range(len(self.rows))[first : first + self._lines_shown * self.columns]
        return [(index, box) for index in indices if (box := self.box_of(index))]

    def _scroll_bar(self) -> pygame.Rect:
        return self.box.inflate(0, -2 * PADDING).move_to(width=_SCROLL_BAR).move_to(right=self.box.right - 3)

    def _steer(self, across: int, down: int, repeat: bool) -> bool:
        if across and self.rows[self.index].adjustable:
            self._use(across)
            return True
        if across and self.columns == 1:
            return False
        line, column = divmod(self.index, self.columns)
        columns = min(self.columns, len(self.rows) - line * self.columns)  # The last line may be short.
        line, column = line + down, column + across
        # A held key stops at the end of the list; only a fresh press goes round.
        if not repeat or (0 <= line < self._lines and 0 <= column < columns):
            self._move_to(min(line % self._lines * self.columns + column % columns, len(self.rows) - 1))
        return True

    def _handle_mouse(self, event: Input) -> bool:
        if event.mouse is not Mouse.DRAG:
            self._scrolling = bool(self._hidden_lines) and event.clicked(self._scroll_bar())
        if self._scrolling:
            bar = self._scroll_bar()
            self._scroll_to((event.at[1] - bar.y) * self._lines // bar.height - self._lines_shown // 2)
            return True
        if not self.box.collidepoint(event.at) or event.mouse in (Mouse.DRAG, Mouse.RELEASE):
            return False
        if event.wheel:
            self._scroll_to(self._first_line + event.wheel)
        for index, box in self._in_sight():
            if box.collidepoint(event.at):
                self._move_to(index)
                if event.clicked():
                    adjuster = adjuster_box(box)
                    self._use(-1 if adjuster.left - PADDING <= event.at[0] < adjuster.centerx else 1)
                break
        return True

    def _scroll_to(self, line: int) -> None:
        self._first_line = max(0, min(line, self._hidden_lines))
        in_sight = self._in_sight()
        self._move_to(max(in_sight[0][0], min(self.index, in_sight[-1][0])))

    def _move_to(self, index: int) -> None:
        if index != self.index:
            self._app.audio.play("cursor")
            self._place_cursor(index)

    def _place_cursor(self, index: int) -> None:
        self.index = max(0, index)
        line = self.index // self.columns
        self._first_line = min(max(self._first_line, line - self._lines_shown + 1), line, self._hidden_lines)
        if self._remember and self.row:
            self._app.cursors[self._remember] = self.row.value

    def _use(self, step: int) -> None:
        row = self.rows[self.index]
        if row.refusal is not None:
            self._app.audio.play("refuse")
        elif row.adjustable and self._on_adjust:
            self._on_adjust(row.value, step)
            self._app.audio.play("cursor")  # Afterwards, so that a new volume is the one heard.
        elif self._on_choose:
            self._app.audio.play("confirm")
            self._on_choose(row.value)
