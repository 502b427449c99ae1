"""The overlay's panel and its pages, and the input that turns, scrolls and selects."""

from collections.abc import Callable

import pygame

from game.packs.words import Words
from game.screens.overlay.cases import Cases
from game.screens.overlay.chart import draw_chart
from game.screens.overlay.gauges import draw_gauges
from game.screens.overlay.ledger import draw_ledger
from game.screens.overlay.marks import draw_marks
from game.screens.overlay.pen import LINE, Pen
from game.screens.overlay.phrases import Phrases
from game.screens.overlay.selection import Selection
from game.screens.overlay.view import View
from game.screens.overlay.why import draw_why
from game.shell import colours
from game.shell.art import Art
from game.shell.buttons import Button
from game.shell.canvas import WIDTH, Point, clear_surface
from game.shell.input import Input
from game.shell.panels import draw_panel
from game.stage.layout import TIMELINE
from game.stage.stage import Stage

Timing = tuple[float, int]  # The last frame's seconds of work, and its ticks.

OFF, QUEUE, LEDGER, WHY, FIGHTERS = range(5)
_PAGES: dict[int, tuple[str, Callable[[View], None]]] = {
    QUEUE: ("queue", draw_chart),
    LEDGER: ("ledger", draw_ledger),
    WHY: ("why", draw_why),
    FIGHTERS: ("fighters", draw_gauges),
}
_LEAST_ROWS = {
    QUEUE: 6,
    LEDGER: 8,
}
_MOST_ROWS = 22
_ACCOUNT_HEIGHT = 12 * LINE + 2
_FEW = 7  # So many can have two lines each for their effects.
_CROWD = 12  # With more fighters than this, rows close up and the panel takes the timeline's place too.
_HEADER, _RIM = 15, 4


class Overlay:
    """It reads the stage's events and nothing else, so it cannot change a battle, and looks the same in a replay."""

    def __init__(self, art: Art, words: Words, stage: Stage, page: int = OFF) -> None:
        self.page = page
        self.cases = Cases(stage.chronicle.events)
        self.selection = Selection(self.cases)
        self._stage = stage
        self._phrases = Phrases(words, stage.chronicle)
        self._pen = Pen(art.text)
        self._crowded = len(stage.chronicle.roster) > _CROWD
        self._scroll = 0
        self._scrolled: object = None  # What was on show when it was scrolled.

    @property
    def box(self) -> pygame.Rect:
        """The panel, which is no taller than its page needs."""
        rows = min(max(len(self._stage.chronicle.roster), _LEAST_ROWS.get(self.page, 0)), _MOST_ROWS)
        height = _ACCOUNT_HEIGHT if self.page == WHY else rows * self._row
        top = 0 if self._crowded else TIMELINE.bottom + 2
        return pygame.Rect(0, top, WIDTH, _HEADER + LINE + height + _RIM)

    @property
    def _row(self) -> int:
        if self.page == FIGHTERS and len(self._stage.chronicle.roster) <= _FEW:
            return 2 * LINE
        return 7 if self._crowded else 9

    def tabs(self) -> dict[int, pygame.Rect]:
        """Where to click for each page, and for none."""
        x, y, tabs = 62, self.box.y + 3, {}
        for page, (name, _) in _PAGES.items():
            tabs[page] = pygame.Rect(x, y, min(60, self._pen.measure(self._phrases.say(f"page.{name}")) + 9), 10)
            x = tabs[page].right + 1
        return tabs | {OFF: pygame.Rect(WIDTH - 16, y, 12, 10)}

    def links(self, tick: int) -> list[tuple[pygame.Rect, int]]:
        """The boxes that select an action when they are clicked, the topmost last."""
        self._draw_page(clear_surface((0, 0)), tick)
        return self._pen.links

    def turn_page(self) -> None:
        self.page = (self.page + 1) % (len(_PAGES) + 1)

    def handle(self, event: Input, tick: int, paused: bool) -> bool:
        """Say whether the input was the overlay's. While time runs, the direction buttons are left to the menus."""
        if event.pressed(Button.OVERLAY):
            self.turn_page()
            return True
        if not self.page:
            return False
        if (event.clicked() or event.wheel) and self.box.collidepoint(event.at):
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
            slot = self._stage.fighter_at(event.at, tick, range(len(self._stage.chronicle.roster)))
            if slot is not None:
                self.selection.pick_by_fighter(slot, tick)
                return True
        return False

    def draw(self, canvas: pygame.Surface, tick: int, timing: Timing | None = None) -> None:
        """Without `timing`, the picture depends on nothing but the events, the tick and what has been clicked."""
        if not self.page:
            return
        if selected := self.selection.at(tick):
            draw_marks(canvas, self._pen.text, self._stage, selected, tick)
        draw_panel(canvas, self.box, colours.BLUE)
        self._draw_page(canvas, tick)
        self._draw_header(tick, timing)

    def _draw_page(self, canvas: pygame.Surface, tick: int) -> None:
        box, chronicle = self.box, self._stage.chronicle
        body = pygame.Rect(_RIM, box.y + _HEADER, box.width - 2 * _RIM, box.height - _HEADER - _RIM)
        self._pen.begin(canvas, self._scroll if self._scrolled == self._on_show(tick) else 0)
        view = View(self._pen, self._phrases, chronicle, self.cases, tick, self.selection.at(tick), body, self._row)
        _PAGES[self.page][1](view)

    def _draw_header(self, tick: int, timing: Timing | None) -> None:
        pen, say, tabs, y = self._pen, self._phrases.say, self.tabs(), self.box.y + 4
        pen.write(str(tick), pen.write(say("tick"), 6, y, colours.DETAIL, 24) + 3, y, colours.YELLOW)
        for page, tab in tabs.items():
            label = say(f"page.{_PAGES[page][0]}") if page else "×"
            pen.fill(colours.GOLD if page == self.page else colours.SLATE, tab.x, tab.y + 1, tab.width, tab.height - 1)
            pen.write(label, tab.x + 4 + bool(page), y, colours.INK if page == self.page else colours.DETAIL, 52)
        right = tabs[OFF].x - 4
        if timing:
            seconds, ticks = timing
            pen.write_before(say("timing", time=f"{seconds * 1000:.1f}", count=ticks), right, y, colours.DISABLED, 104)
            right -= 108
        if self._stage.chronicle.held(tick):
            right = pen.write_before(say("held"), right, y, colours.ICE, 80) - 6
        if selected := self.selection.at(tick):
            left = tabs[FIGHTERS].right + 8
            pen.write(self._phrases.title(selected.action), left, y, colours.YELLOW, right - left)

    def _on_show(self, tick: int) -> object:
        return self.page, self.selection.at(tick) if self.page == WHY else None

    def _scroll_by(self, notches: int, tick: int) -> bool:
        """Say whether the page scrolls at all."""
        self._draw_page(clear_surface((0, 0)), tick)
        most = self._pen.most_scroll
        self._scroll = max(0, min(min(self._pen.scroll, most) + notches, most))
        self._scrolled = self._on_show(tick)
        return most > 0

    def _click(self, at: Point, tick: int) -> None:
        """A click selects an action, and a click on the selected one explains it."""
        for page, tab in self.tabs().items():
            if tab.collidepoint(at):
                self.page = page
                return
        for box, action in reversed(self.links(tick)):
            if box.collidepoint(at):
                if self.selection.at(tick) is self.cases[action]:
                    self.page = WHY
                self.selection.pick(action, tick)
                return
