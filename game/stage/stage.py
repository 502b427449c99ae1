"""The whole picture of a battle at any tick."""

from collections.abc import Collection

import pygame

from game.packs.content import Content
from game.packs.words import Words
from game.rules.events import Told
from game.shell import colours
from game.shell.art import Art
from game.shell.canvas import Point
from game.shell.panels import draw_bar, draw_panel
from game.stage.backdrop import Backdrop
from game.stage.chronicle import Chronicle
from game.stage.comfort import Comfort
from game.stage.layout import PANEL, party_rows
from game.stage.places import homes


class Stage:
    def __init__(self, art: Art, words: Words, content: Content, chronicle: Chronicle, comfort: Comfort) -> None:
        self.chronicle = chronicle
        self.comfort = comfort
        self.rows = party_rows(len(chronicle.party))
        self._art = art
        self._words = words
        self._backdrop = Backdrop.named(art.shelf, chronicle.began.arena)
        self._homes = homes(self._backdrop.arena, chronicle)

    def draw(self, canvas: pygame.Surface, tick: int, choosing: int | None = None, aimed: Collection[int] = ()) -> None:
        self._backdrop.draw(canvas, tick)
        draw_panel(canvas, PANEL)
        for slot, fighter in enumerate(self.chronicle.fighters(tick)):
            if fighter.life:
                self._art.sprite(fighter.status.sprite).frame("idle", tick).draw(canvas, self._homes[slot])
            if slot in self.chronicle.party:
                bar = self.rows[slot].life
                draw_bar(canvas, bar, fighter.life, fighter.joined.max_life, colours.LIFE)

    def bounds(self, slot: int, tick: int) -> pygame.Rect:
        return self._art.sprite(self.chronicle.fighter(slot, tick).status.sprite).body.move(self._homes[slot])

    def fighter_at(self, point: Point, tick: int, among: Collection[int]) -> int | None:
        return next((slot for slot in among if self.bounds(slot, tick).collidepoint(point)), None)

    def banner(self, slot: int, tick: int) -> pygame.Rect | None:
        return None

    def lines(self, tick: int) -> list[tuple[pygame.Rect, Told]]:
        return []

    def line_at(self, point: Point, tick: int) -> Told | None:
        return next((told for box, told in self.lines(tick) if box.collidepoint(point)), None)
