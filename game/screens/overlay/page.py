"""All that a page may know: one tick of a battle, and where to draw it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil
from typing import TypeVar

import pygame

from game.screens.overlay.action_log import ActionLog, ActionRecord
from game.screens.overlay.painter import LINE, Painter
from game.screens.overlay.wording import Wording
from game.shell import colours
from game.shell.colours import Colour
from game.stage.event_index import EventIndex
from game.stage.snapshots import FighterSnapshot, WindupSnapshot

Item = TypeVar("Item")

STRIPE = (30, 27, 54)


@dataclass
class Page:
    painter: Painter
    wording: Wording
    event_index: EventIndex
    log: ActionLog
    tick: int
    selected: ActionRecord | None
    body: pygame.Rect  # A line of headings, and then the rows.
    row: int  # A row's height.
    folded: bool  # There is a crowd, so the chart is narrow and leaves out the idle.

    def __post_init__(self) -> None:
        self.clock = self.event_index.clock(self.tick)
        # A fighter has a row from the commit that summons them, since the ledger speaks of them from then on.
        self.slots = range(self.event_index.fighter_count(self.tick))

    @property
    def clock_label(self) -> str:
        return self.wording.say("clock", clock=self.clock)

    @property
    def room(self) -> int:
        """How many rows fit."""
        return (self.body.height - LINE) // self.row

    def name_colour(self, fighter: FighterSnapshot) -> Colour:
        """Grey for the fallen, and for those who are not on the field."""
        return self.wording.tint(fighter.joined.fighter) if fighter.present and fighter.life else colours.DISABLED

    def windups(self) -> dict[int, WindupSnapshot]:
        """By the slot of each performer."""
        return {slot: each for each in self.event_index.windups(self.tick) for slot in each.began.performers}

    def turn_in(self, fighter: FighterSnapshot) -> int:
        """The ticks that a gauge needs to fill at its present rate."""
        return ceil((fighter.gauge_size - fighter.gauge(self.clock)) / fighter.rate)

    def rest_left(self, fighter: FighterSnapshot) -> int:
        """The ticks for which a gauge has still to rest, after an action, before it fills again."""
        due = self.log.turn_due(fighter.joined.fighter, self.tick)
        return 0 if due is None or fighter.running else max(0, due - self.clock - self.turn_in(fighter))

    def rows(self, items: Sequence[Item], left: int, right: int) -> Iterator[tuple[Item, int]]:
        """Stripe a table that scrolls, and give each item in sight with the y of its text."""
        top = self.body.y + LINE
        track = pygame.Rect(right + 1, top, 2, self.room * self.row)
        for index, item in enumerate(self.painter.window(items, self.room, track)):
            y = top + index * self.row
            if index % 2 == 0:
                self.painter.fill(STRIPE, left, y, right - left, self.row)
            yield item, y + (self.row - LINE - 1) // 2

    def band(self, y: int, left: int, right: int) -> pygame.Rect:
        """The row whose text is at `y`."""
        return pygame.Rect(left, y - (self.row - LINE - 1) // 2, right - left, self.row)

    def link_row(self, action: int, y: int, left: int, right: int) -> None:
        """Let a row select an action, and light it if that one is selected."""
        band = self.band(y, left, right)
        self.painter.link(band, action)
        if self.selected and self.selected.number == action:
            self.painter.fill(colours.WINE, *band)

    def heading(self, key: str, x: int, width: int) -> None:
        self.painter.write(self.wording.say(f"heading.{key}"), x, self.body.y - 1, colours.DISABLED, width)

    def heading_before(self, key: str, right: int, width: int) -> None:
        self.painter.write_before(self.wording.say(f"heading.{key}"), right, self.body.y - 1, colours.DISABLED, width)
