"""The scrub bar: the whole battle in one strip, with the party's life as a graph and a flag for each marker."""

import pygame

from game.packs.translations import Words
from game.screens.viewer.markers import Kind, Marker
from game.shell import colours
from game.shell.canvas import WIDTH, Point
from game.shell.colours import Colour
from game.shell.text import Font, Text
from game.stage.event_index import EventIndex
from game.stage.time_format import clock_time

BOX = pygame.Rect(0, 287, WIDTH, 9)
TRACK = pygame.Rect(5, BOX.y + 1, WIDTH - 10, 8)
GRIP = pygame.Rect(BOX.x, BOX.y - 6, BOX.width, BOX.height + 6)

# From the least to the most important: where they crowd together, the later is drawn on top.
FLAG_COLOURS: dict[Kind, Colour] = {
    "enemy_falls": colours.CREAM,
    "break": colours.EMBER,
    "cancel": colours.ICE,
    "hero_falls": colours.RED,
    "differs": colours.LILAC,
}
_SNAP = 2  # Pixels.


class ScrubBar:
    def __init__(self, event_index: EventIndex, last_tick: int, flags: list[Marker]) -> None:
        self._event_index = event_index
        self._span = max(1, last_tick)
        self._flags = sorted(flags, key=lambda flag: list(FLAG_COLOURS).index(flag.kind))
        self._ahead = self._bake(colours.NIGHT, colours.IRON)
        self._behind = self._bake((16, 34, 46), (32, 100, 102))

    def x_of(self, tick: int) -> int:
        return TRACK.x + round(tick * (TRACK.width - 1) / self._span)

    def tick_at(self, x: int) -> int:
        return max(0, min(round((x - TRACK.x) * self._span / (TRACK.width - 1)), self._span))

    def flag_at(self, x: int) -> Marker | None:
        near = [flag for flag in reversed(self._flags) if abs(self.x_of(flag.tick) - x) <= _SNAP]
        return min(near, key=lambda flag: abs(self.x_of(flag.tick) - x), default=None)

    def draw(self, canvas: pygame.Surface, tick: int) -> None:
        x = self.x_of(tick)
        canvas.blit(self._ahead, BOX)
        canvas.blit(self._behind, BOX, (0, 0, x, BOX.height))
        pygame.draw.rect(canvas, colours.INK, (x - 2, BOX.y - 3, 5, BOX.height + 3))
        pygame.draw.rect(canvas, colours.GOLD, (x - 1, BOX.y - 2, 3, BOX.height + 1))
        pygame.draw.rect(canvas, colours.WHITE, (x, BOX.y - 2, 1, BOX.height + 1))

    def draw_tip(self, canvas: pygame.Surface, text: Text, words: Words, pointer: Point) -> None:
        """Say where a click would go."""
        if flag := self.flag_at(pointer[0]):
            fighter = "" if flag.fighter is None else self._event_index.label(flag.fighter, words)
            tip = f"{clock_time(words, flag.tick)}  {words.say(f'viewer.flag.{flag.kind}', fighter=fighter)}"
        else:
            tip = clock_time(words, self.tick_at(pointer[0]))
        draw_tip(canvas, text, tip, (pointer[0], GRIP.y), FLAG_COLOURS[flag.kind] if flag else colours.TEXT)

    def _bake(self, ground: Colour, graph: Colour) -> pygame.Surface:
        strip = pygame.Surface(BOX.size, depth=32)
        strip.fill(colours.INK)
        track, index = TRACK.move(-BOX.x, -BOX.y), self._event_index
        strip.fill(ground, track)
        for x in range(track.left, track.right):
            tick = self.tick_at(x)
            heroes = [index.fighter(slot, tick) for slot in index.party if slot < index.fighter_count(tick)]
            life = sum(hero.life for hero in heroes if hero.present)
            whole = max(1, sum(hero.joined.max_life for hero in heroes if hero.present))
            height = min(track.height, -(-life * track.height // whole))
            strip.fill(graph, (x, track.bottom - height, 1, height))
        for flag in self._flags:
            x = self.x_of(flag.tick)
            if flag.kind == "differs":
                strip.fill(colours.LILAC, (x, track.bottom - 1, track.right - x, 1))
            draw_flag(strip, flag.kind, (x, track.y))
        return strip


def draw_flag(canvas: pygame.Surface, kind: Kind, top: Point) -> None:
    """Each has a shape of its own, so that colour is not the only way to tell them apart."""
    (x, y), colour = top, FLAG_COLOURS[kind]
    match kind:
        case "enemy_falls":
            canvas.fill(colour, (x, y, 1, 5))
        case "hero_falls":
            canvas.fill(colour, (x, y, 1, 8))
            canvas.fill(colour, (x - 2, y + 2, 5, 1))
        case "break":
            pygame.draw.polygon(canvas, colour, [(x, y + 2), (x + 2, y + 4), (x, y + 6), (x - 2, y + 4)])
        case "cancel":
            pygame.draw.line(canvas, colour, (x - 2, y + 2), (x + 2, y + 6))
            pygame.draw.line(canvas, colour, (x + 2, y + 2), (x - 2, y + 6))
        case "differs":
            canvas.fill(colour, (x, y, 1, 8))
            canvas.fill(colour, (x, y, 4, 4))


def draw_tip(canvas: pygame.Surface, text: Text, tip: str, foot: Point, colour: Colour = colours.TEXT) -> None:
    box = pygame.Rect(0, 0, min(text.measure(tip, Font.SMALL), 300) + 7, 12).move_to(midbottom=foot)
    box.clamp_ip(canvas.get_rect())
    pygame.draw.rect(canvas, colours.INK, box)
    pygame.draw.rect(canvas, colours.RUST, box, 1)
    text.draw(canvas, tip, (box.x + 4, box.y + 1), colour, width=300, font=Font.SMALL, edge="none")
