"""Dialogue. The box lies over the party's panel, the one place where it can never hide a fighter."""

from collections.abc import Collection
from dataclasses import dataclass

import pygame

from game.packs.event_text import spoken_line
from game.packs.translations import Words
from game.rules.protocol import events as ev
from game.shell import colours
from game.shell.art import Art
from game.shell.panels import draw_arrow, draw_panel
from game.shell.text import Font
from game.stage.event_index import EventIndex
from game.stage.fighters.movement import Movement, placed
from game.stage.frame_state import FrameState
from game.stage.hud.bars import draw_life
from game.stage.layout import FIELD, PANEL
from game.stage.tracks import Spans

ROWS = 3
PAGE_TICKS = 50  # A page shows for this long,
LETTER_TICKS = 3  # and this much longer for each letter.
PIXELS_A_TICK = 12  # How fast the text is uncovered.
_LIFE_PITCH = 76
_BUST = pygame.Rect(PANEL.x + 6, PANEL.y + 6, 56, 56)
_TEXT = pygame.Rect(_BUST.right + 10, PANEL.y + 23, PANEL.right - _BUST.right - 30, ROWS * Font.BODY.line_height)


@dataclass(frozen=True, slots=True)
class Page:
    speaker: int
    sprite: str
    rows: tuple[str, ...]
    start: int
    more: bool


class Speech:
    def __init__(
        self, art: Art, words: Words, event_index: EventIndex, movement: Movement, in_panel: Collection[int]
    ) -> None:
        self._in_panel = in_panel
        self._art = art
        self._words = words
        self._event_index = event_index
        self._movement = movement
        self._pages: Spans[Page] = Spans()
        self._free_at = 0

    def read(self, event: ev.Event) -> None:
        """A line stays for as long as it takes to read, and at least for its step. The next one waits for it."""
        if not isinstance(event, ev.Landed) or event.kind != "say":
            return
        steps = self._event_index.action(event.action).steps
        step_ends = max((each.start + each.ticks for each in steps if each.start <= event.tick), default=0)
        rows = self._art.text.wrap(spoken_line(self._words, event.thing), _TEXT.width)
        for first in range(0, len(rows), ROWS):
            start, shown, more = max(event.tick, self._free_at), rows[first : first + ROWS], first + ROWS < len(rows)
            self._free_at = max(start + PAGE_TICKS + LETTER_TICKS * sum(map(len, shown)), 0 if more else step_ends)
            page = Page(event.fighter, event.status.sprite, shown, start, more)
            self._pages.add(event.tick, start, self._free_at, page)

    def page(self, tick: int) -> Page | None:
        return next(iter(self._pages.at(tick)), None)

    def draw(self, canvas: pygame.Surface, state: FrameState) -> None:
        tick = state.tick
        if (page := self.page(tick)) is None:
            return
        text = self._art.text
        tone = colours.GOLD if self._event_index.roster[page.speaker].side == "party" else colours.EMBER
        draw_panel(canvas, PANEL, tone)
        canvas.fill(colours.SLATE, _BUST)
        canvas.blit(self._art.sprite(page.sprite).bust, _BUST)
        pygame.draw.rect(canvas, colours.RUST, _BUST.inflate(2, 2), 1)
        name = self._event_index.label(page.speaker, self._words)
        heading = text.draw(canvas, name, (_TEXT.x, PANEL.y + 6), tone, width=_TEXT.width, font=Font.BOLD)
        if state.choosing is None:
            pygame.draw.line(canvas, colours.RUST, (heading.right + 6, heading.centery), (_TEXT.right, heading.centery))
        else:
            self._draw_lives(canvas, state, heading.right + 10)
        uncovered, clip = (tick - page.start + 1) * PIXELS_A_TICK, canvas.get_clip()
        for place, row in enumerate(page.rows):
            top = _TEXT.y + place * Font.BODY.line_height
            canvas.set_clip(clip.clip(_TEXT.x - 1, PANEL.y, max(0, uncovered), PANEL.height))
            uncovered -= text.draw(canvas, row, (_TEXT.x, top), colours.CREAM).width
        canvas.set_clip(clip)
        if page.more and uncovered > 0:
            draw_arrow(canvas, (PANEL.right - 12, PANEL.bottom - 9 + tick // 20 % 2), (0, 1), tone)
        if self._event_index.fighter(page.speaker, tick).present:
            self._draw_bubble(canvas, page, tick)

    def _draw_lives(self, canvas: pygame.Surface, state: FrameState, left: int) -> None:
        """Whoever is choosing an order needs to see the life that the box covers."""
        heroes = [slot for slot in self._in_panel if state.fighters[slot].present]
        pitch = min(_LIFE_PITCH, (PANEL.right - left) // max(1, len(heroes)))
        for place, slot in enumerate(heroes):
            bar = pygame.Rect(PANEL.right - (len(heroes) - place) * pitch, PANEL.y + 16, max(1, pitch - 8), 3)
            line = f"{self._event_index.label(slot, self._words)} {state.fighters[slot].life}"
            self._art.text.draw(canvas, line, (bar.x, PANEL.y + 5), colours.TEXT, width=bar.width, font=Font.SMALL)
            draw_life(canvas, bar, self._event_index, state, slot)

    def _draw_bubble(self, canvas: pygame.Surface, page: Page, tick: int) -> None:
        """Before the speaker's face, to tell twins apart."""
        body = placed(self._art.sprite(page.sprite).body, self._movement.aim_position(page.speaker, tick))
        facing = self._movement.facing(page.speaker, tick)
        middle = (body.right + 10 if facing > 0 else body.left - 10), body.top - 2
        bubble = pygame.Rect(0, 0, 19, 11).move_to(center=middle).clamp(FIELD)
        pygame.draw.rect(canvas, colours.INK, bubble.inflate(2, 2), border_radius=5)
        pygame.draw.rect(canvas, colours.CREAM, bubble, border_radius=4)
        x, y = bubble.centerx - facing * 5, bubble.bottom - 1
        pygame.draw.polygon(canvas, colours.CREAM, [(x, y), (x + facing * 4, y), (x - facing * 3, y + 4)])
        for dot in range(3):
            canvas.fill(colours.INK, (bubble.x + 4 + dot * 4, bubble.y + 5 - (tick // 12 % 3 == dot), 2, 2))
