"""The overlay's panel and its pages, and the input that turns, scrolls and selects."""

from collections.abc import Callable

import pygame

from game.packs.translations import Words
from game.screens.overlay.action_log import ActionLog, ActionRecord
from game.screens.overlay.field_brackets import draw_field_brackets
from game.screens.overlay.fighters_page import draw_fighters
from game.screens.overlay.future_page import draw_future
from game.screens.overlay.ledger_page import draw_ledger
from game.screens.overlay.page import Page
from game.screens.overlay.painter import LINE, Painter
from game.screens.overlay.queue_page import draw_queue
from game.screens.overlay.selection import Selection
from game.screens.overlay.why_page import draw_why
from game.screens.overlay.wording import Wording
from game.shell import colours
from game.shell.art import Art
from game.shell.buttons import Button
from game.shell.cached_panel import CachedPanel
from game.shell.canvas import WIDTH, Point, clear_surface
from game.shell.input import Input
from game.shell.panels import draw_panel
from game.stage.layout import CRAWL, TIMELINE
from game.stage.stage import Stage

Timing = tuple[float, int]  # The last frame's seconds of work, and its ticks.

OFF, QUEUE, LEDGER, WHY, FIGHTERS, FUTURE = range(6)
_PAGES: dict[int, tuple[str, Callable[[Page], None]]] = {
    QUEUE: ("queue", draw_queue),
    LEDGER: ("ledger", draw_ledger),
    WHY: ("why", draw_why),
    FIGHTERS: ("fighters", draw_fighters),
    FUTURE: ("future", draw_future),
}
_LEAST_ROWS = {QUEUE: 5, LEDGER: 8, FUTURE: 2}
_MOST_HEIGHT = 11 * LINE  # Of a page's rows. A taller panel would hide fighters.
_FEW = 6  # So many can have two lines each for their effects.
_CROWD = 10  # With more fighters than this, rows close up and the chart folds the idle away.
_CROWD_HEIGHT = 77
_TOP = TIMELINE.bottom + 2
_CLOSE = pygame.Rect(WIDTH - 16, _TOP + 3, 12, 10)
_HEADER, _RIM = 15, 4
_STATUS_WIDTH = 104


class Overlay:
    """It reads the stage's events and nothing else, so it cannot change a battle, and looks the same in a replay."""

    def __init__(self, art: Art, words: Words, stage: Stage, page: int = OFF) -> None:
        self.page = page
        self.log = ActionLog(stage.event_index.events)
        self.selection = Selection(self.log)
        self._stage = stage
        self._wording = Wording(words, stage.event_index)
        self._painter = Painter(art.text)
        self._panel, self._paintings = CachedPanel(), 0
        self._last_page = OFF  # The one that was painted in the last frame, if any was.
        self._selected: ActionRecord | None = None  # In the panel as it was last painted.
        self._scroll = 0
        self._scrolled: object = None  # What was on show when it was scrolled.

    def box(self, tick: int) -> pygame.Rect:
        """The panel, which is no taller than its page needs. A crowd's chart stands aside from the crawl."""
        index, row, crowded = self._stage.event_index, self._row_height(tick), self._crowded(tick)
        rows = index.fighter_count(tick)
        if self.page == FUTURE:
            rows = sum(joined.side == "enemy" or joined.guest for joined in index.roster[:rows])
        most = _CROWD_HEIGHT if crowded and self.page == QUEUE else _MOST_HEIGHT
        height = _MOST_HEIGHT if self.page == WHY else min(max(rows, _LEAST_ROWS.get(self.page, 0)), most // row) * row
        left, legend = (self._header_left(tick), LINE) if self.page == QUEUE else (0, 0)
        return pygame.Rect(left, _TOP, WIDTH - left, _HEADER + LINE + height + legend + _RIM)

    def _crowded(self, tick: int) -> bool:
        return self._stage.event_index.fighter_count(tick) > _CROWD

    def _header_left(self, tick: int) -> int:
        """It is the same on every page, so that the tabs stay under the mouse."""
        return CRAWL.right + 2 if self._crowded(tick) else 0

    def _row_height(self, tick: int) -> int:
        few = self._stage.event_index.fighter_count(tick) <= _FEW
        if self.page == FUTURE or (self.page == FIGHTERS and few):
            return 2 * LINE
        return 7 if self._crowded(tick) else 9

    def tabs(self, tick: int) -> dict[int, pygame.Rect]:
        """Where to click for each page, and for none."""
        x, y, tabs = self._header_left(tick) + 62, _TOP + 3, {}
        for page, (name, _) in _PAGES.items():
            tabs[page] = pygame.Rect(x, y, min(60, self._painter.measure(self._wording.say(f"page.{name}")) + 9), 10)
            x = tabs[page].right + 1
        return tabs | {OFF: _CLOSE}

    def links(self, tick: int) -> list[tuple[pygame.Rect, int]]:
        """The boxes that select an action when they are clicked, the topmost last."""
        self._draw_page(clear_surface((0, 0)), tick)
        return self._painter.links

    def turn_page(self) -> None:
        self.page = (self.page + 1) % (len(_PAGES) + 1)

    def handle(self, event: Input, tick: int, paused: bool) -> bool:
        """Say whether the input was the overlay's. While time runs, the direction buttons are left to the menus."""
        if event.pressed(Button.OVERLAY):
            self.turn_page()
            return True
        if not self.page:
            return False
        if (event.clicked() or event.wheel) and self.box(tick).collidepoint(event.at):
            if event.wheel:
                self._scroll_by(event.wheel, tick)
            else:
                self._click(event.at, tick)
            return True
        if not paused:
            return False
        if event.pressed(Button.UP, Button.DOWN):
            self.selection.move(1 if event.pressed(Button.DOWN) else -1, tick)
            return True
        if event.pressed(Button.LEFT, Button.RIGHT):
            return self._scroll_by(1 if event.pressed(Button.RIGHT) else -1, tick)
        if event.clicked():
            present = [each.joined.fighter for each in self._stage.event_index.fighters(tick) if each.present]
            slot = self._stage.fighter_at(event.at, tick, present)
            if slot is not None:
                self.selection.pick_by_fighter(slot, tick)
                return True
        return False

    def draw(self, canvas: pygame.Surface, tick: int, timing: Timing | None = None, hurried: bool = False) -> None:
        """Without `timing`, the picture depends on nothing but the events, the tick and what has been clicked.

        A `hurried` frame, which has had much else to do, shows the last one's panel again. Two in a row do not.
        """
        if not self.page:
            self._last_page = OFF
            return
        if hurried and self._last_page == self.page:
            self._last_page = OFF
        else:
            self._last_page, self._paintings = self.page, self._paintings + 1
            self._selected = self.selection.at(tick)
        if self._selected:
            draw_field_brackets(canvas, self._painter.text, self._stage, self._selected, tick)
        self._panel.draw(canvas, self._paintings, lambda onto: self._paint(onto, tick, timing))

    def _paint(self, canvas: pygame.Surface, tick: int, timing: Timing | None) -> pygame.Rect:
        box = self.box(tick)
        draw_panel(canvas, box, colours.BLUE)
        self._draw_page(canvas, tick)
        self._draw_header(tick, timing, self._selected if box.x == 0 else None)
        return box

    def _draw_page(self, canvas: pygame.Surface, tick: int) -> None:
        box, event_index = self.box(tick), self._stage.event_index
        body = pygame.Rect(box.x + _RIM, box.y + _HEADER, box.width - 2 * _RIM, box.height - _HEADER - _RIM)
        self._painter.begin(canvas, self._scroll if self._scrolled == self._on_show(tick) else 0)
        selected, row = self.selection.at(tick), self._row_height(tick)
        _, draw = _PAGES[self.page]
        draw(Page(self._painter, self._wording, event_index, self.log, tick, selected, body, row, self._crowded(tick)))

    def _draw_header(self, tick: int, timing: Timing | None, selected: ActionRecord | None) -> None:
        painter, say, y = self._painter, self._wording.say, _TOP + 4
        start, reason = self._header_left(tick), self._stage.event_index.hold_reason(tick)
        tabs = painter.cached("tabs", (self.page, start), lambda: self._draw_tabs(tick))
        painter.write(str(tick), painter.write(say("tick"), start + 6, y, colours.DETAIL, 24) + 3, y, colours.YELLOW)
        self._draw_tab(OFF, _CLOSE, "×")
        left, right = tabs.right + 6, _CLOSE.x - 4
        if reason:
            painter.write_before(say(f"held.{reason}"), right, y, colours.ICE, _STATUS_WIDTH)
        elif timing:
            seconds, ticks = timing
            status = say("timing", time=f"{seconds * 1000:.1f}", count=ticks)
            painter.write_before(status, right, y, colours.DISABLED, _STATUS_WIDTH)
        left, right = (6, start) if start else (left, right - _STATUS_WIDTH - 4)
        if selected:
            painter.write(self._wording.title(selected.action), left, y, colours.YELLOW, right - left)

    def _draw_tabs(self, tick: int) -> pygame.Rect:
        tabs = self.tabs(tick)
        for page, (name, _) in _PAGES.items():
            self._draw_tab(page, tabs[page], self._wording.say(f"page.{name}"))
        return tabs[QUEUE].union(tabs[FUTURE]).inflate(0, 2)

    def _draw_tab(self, page: int, tab: pygame.Rect, label: str) -> None:
        ground, ink = (colours.GOLD, colours.INK) if page == self.page else (colours.SLATE, colours.DETAIL)
        self._painter.fill(ground, tab.x, tab.y + 1, tab.width, tab.height - 1)
        self._painter.write(label, tab.x + (5 if page else 4), tab.y + 1, ink, 52)

    def _on_show(self, tick: int) -> object:
        return self.page, self.selection.at(tick) if self.page == WHY else None

    def _scroll_by(self, notches: int, tick: int) -> bool:
        """Say whether the page scrolls at all."""
        self._draw_page(clear_surface((0, 0)), tick)
        most = self._painter.most_scroll
        self._scroll = max(0, min(min(self._painter.scroll, most) + notches, most))
        self._scrolled = self._on_show(tick)
        return most > 0

    def _click(self, at: Point, tick: int) -> None:
        """A click selects an action, and a click on the selected one explains it."""
        for page, tab in self.tabs(tick).items():
            if tab.collidepoint(at):
                self.page = page
                return
        for box, action in reversed(self.links(tick)):
            if box.collidepoint(at):
                if self.selection.at(tick) is self.log[action]:
                    self.page = WHY
                self.selection.pick(action, tick)
                return
