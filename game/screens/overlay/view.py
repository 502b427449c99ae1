"""All that a page may know: one tick of a battle, and where to draw it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

import pygame

from game.screens.overlay.cases import Case, Cases
from game.screens.overlay.pen import LINE, Pen
from game.screens.overlay.phrases import Phrases
from game.shell import colours
from game.stage.chronicle import Chronicle
from game.stage.standing import Standing, Winding

Item = TypeVar("Item")

STRIPE = (30, 27, 54)


@dataclass(frozen=True)
class View:
    pen: Pen
    phrases: Phrases
    chronicle: Chronicle
    cases: Cases
    tick: int
    selected: Case | None
    body: pygame.Rect  # A line of headings, and then the rows.
    row: int  # A row's height.

    @property
    def room(self) -> int:
        """How many rows fit."""
        return (self.body.height - LINE) // self.row

    def windups(self) -> dict[int, Winding]:
        """By the slot of each performer."""
        return {slot: each for each in self.chronicle.windups(self.tick) for slot in each.began.performers}

    def turn_in(self, standing: Standing) -> int:
        """The ticks that a gauge needs to fill at its present rate."""
        return -((standing.gauge - self.chronicle.began.gauge_size) // standing.rate)

    def rows(self, items: Sequence[Item], left: int, right: int) -> Iterator[tuple[Item, int]]:
        """Stripe a table that scrolls, and give each item in sight with the y of its text."""
        top = self.body.y + LINE
        track = pygame.Rect(right + 1, top, 2, self.room * self.row)
        for index, item in enumerate(self.pen.window(items, self.room, track)):
            y = top + index * self.row
            if index % 2 == 0:
                self.pen.fill(STRIPE, left, y, right - left, self.row)
            yield item, y + (self.row - LINE - 1) // 2

    def band(self, y: int, left: int, right: int) -> pygame.Rect:
        """The row whose text is at `y`."""
        return pygame.Rect(left, y - (self.row - LINE - 1) // 2, right - left, self.row)

    def link_row(self, action: int, y: int, left: int, right: int) -> None:
        """Let a row select an action, and light it if that one is selected."""
        band = self.band(y, left, right)
        self.pen.link(band, action)
        if self.selected and self.selected.number == action:
            self.pen.fill(colours.WINE, *band)

    def heading(self, key: str, x: int, width: int) -> None:
        self.pen.write(self.phrases.say(f"heading.{key}"), x, self.body.y - 1, colours.DISABLED, width)

    def heading_before(self, key: str, right: int, width: int) -> None:
        self.pen.write_before(self.phrases.say(f"heading.{key}"), right, self.body.y - 1, colours.DISABLED, width)
