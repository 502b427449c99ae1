"""Foresight's big moments: the arc of a blow, a death foreseen, a death averted, and a wind-up shattered."""

from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise

import pygame

from game.packs.translations import Words
from game.rules.protocol import events as ev
from game.shell import colours
from game.shell.art import Art
from game.shell.canvas import Point, clear_surface, faded
from game.shell.colours import Colour
from game.shell.text import Font
from game.stage.easing import ease_out, hop, share, swell
from game.stage.event_index import EventIndex
from game.stage.fighters.movement import Movement, placed
from game.stage.frame_state import FrameState
from game.stage.hud.chips import Chip
from game.stage.hud.labels import Label, LabelRenderer
from game.stage.layout import AIR, FIELD, TIMELINE
from game.stage.noise import scatter
from game.stage.tracks import Spans

AVERTED_TICKS = 96
SHATTER_TICKS = 26
MOST_ARCS = 8
_ARC_STEPS = 28
_RIM = 14


class Omens:
    def __init__(
        self,
        art: Art,
        labels: LabelRenderer,
        words: Words,
        event_index: EventIndex,
        movement: Movement,
        chips_at: Callable[[int], list[Chip]],
    ) -> None:
        self._art, self._labels, self._words = art, labels, words
        self._event_index, self._movement, self._chips_at = event_index, movement, chips_at
        self._averted: Spans[ev.ForeseenLife] = Spans()
        self._shattered: Spans[ev.WindupEnded] = Spans()

    def read(self, event: ev.Event) -> None:
        if isinstance(event, ev.ForeseenLife) and event.averted:
            self._averted.add(event.tick, event.tick, event.tick + AVERTED_TICKS, event)
        elif isinstance(event, ev.WindupEnded) and event.stopped not in (None, "over"):
            self._shattered.add(event.tick, event.shatters, event.shatters + SHATTER_TICKS, event)

    def draw_behind(self, canvas: pygame.Surface, state: FrameState) -> None:
        for averted in self._averted.at(state.tick):
            _draw_rays(canvas, self._body(state, averted.fighter), share(state.tick - averted.tick, AVERTED_TICKS))
        outlook, arcs = state.outlook, []
        # Any arc is taken for the next hit, so a later blow has one only while it is pointed at.
        for blow in outlook.blows.values():
            if blow is outlook.next_hit or blow.fighter in state.pointed:
                for figure in blow.figures:
                    lethal = figure.fighter in blow.felled and figure.fighter in outlook.falling
                    if figure.after and figure.fighter != blow.fighter and (lethal or blow.fighter in state.pointed):
                        arcs.append((not lethal, blow.fighter, figure.fighter))
        for harmless, source, target in sorted(arcs)[:MOST_ARCS]:
            start, goal = self._movement.floor(source, state.tick), self._movement.floor(target, state.tick)
            width = self._body(state, target).width + 14
            ring = pygame.Rect(0, 0, width, width // 4 + 3).move_to(center=goal)
            _draw_arc(canvas, start, ring, colours.YELLOW if harmless else colours.RED, state.tick)

    def draw_in_front(self, canvas: pygame.Surface, state: FrameState) -> None:
        tick, averted = state.tick, self._averted.at(state.tick)
        if state.outlook.falling:
            _draw_rim(canvas, colours.BLOOD, 0.75 + 0.25 * hop(tick % 80 / 80) if state.comfort.flash else 0.85)
        elif averted and state.comfort.flash:
            _draw_rim(canvas, colours.YELLOW, 1 - share(tick - averted[-1].tick, AVERTED_TICKS / 2))
        for ended in self._shattered.at(tick):
            for chip in self._chips_at(ended.shatters - 1):
                if chip.blow and chip.fighters == (ended.fighter,):
                    _draw_pieces(canvas, chip.picture, chip.box.topleft, (tick - ended.shatters) / SHATTER_TICKS, 9)
        for place, each in enumerate(averted[-3:]):
            self._draw_averted(canvas, state, each, place)

    def _draw_averted(self, canvas: pygame.Surface, state: FrameState, averted: ev.ForeseenLife, place: int) -> None:
        """The skull that hung over the hero bursts, and the news rises in its place."""
        age, body = state.tick - averted.tick, self._body(state, averted.fighter)
        skull = pygame.transform.scale2x(self._art.icon("doomed"))
        corner = skull.get_rect(midbottom=(body.centerx, body.top - 2)).topleft
        _draw_pieces(canvas, skull, corner, share(age - 8, 36), 4)
        name = self._event_index.label(averted.fighter, self._words)
        news = Label(self._words.say("stage.ahead.averted", target=name), colours.GOLD, Font.BOLD, large=True)
        picture = faded(self._labels.picture(news), round(255 * swell(share(age + 1, AVERTED_TICKS), 0.12)))
        top = 96 + place * 28 - round(14 * ease_out(share(age, 30)))
        canvas.blit(picture, picture.get_rect(midtop=(FIELD.centerx, top)).clamp(AIR))

    def _body(self, state: FrameState, slot: int) -> pygame.Rect:
        body = self._art.sprite(state.fighters[slot].status.sprite).body
        return placed(body, self._movement.position(slot, state.tick))


def _draw_arc(canvas: pygame.Surface, start: Point, ring: pygame.Rect, colour: Colour, tick: int) -> None:
    """It runs along the floor, under the chips, to a ring round the target's feet. Its dashes march that way."""
    pygame.draw.ellipse(canvas, colours.INK, ring.inflate(2, 2), 4)
    pygame.draw.ellipse(canvas, colour, ring, 2)
    end = (ring.right + 3 if start[0] > ring.centerx else ring.left - 3), ring.centery
    path, dull = _arc(start, end), colours.mix(colour, colours.INK, 0.6)
    pygame.draw.lines(canvas, colours.INK, False, path, 4)
    for index, (here, there) in enumerate(pairwise(path)):
        lit = (index - tick // 6) % 4
        pygame.draw.line(canvas, colour if lit else dull, here, there, 2)
    if way := path[-1] - path[-2]:
        back = way.normalize() * -9
        head = [path[-1] - back / 3, path[-1] + back.rotate(30), path[-1] + back.rotate(-30)]
        pygame.draw.polygon(canvas, colour, head)
        pygame.draw.polygon(canvas, colours.INK, head, 1)


@lru_cache(maxsize=2 * MOST_ARCS)
def _arc(start: Point, end: Point) -> list[pygame.Vector2]:
    sag = min(abs(start[0] - end[0]) / 16, AIR.bottom - (start[1] + end[1]) / 2)
    steps = (step / _ARC_STEPS for step in range(_ARC_STEPS + 1))
    return [pygame.Vector2(start).lerp(end, t) + pygame.Vector2(0, sag * hop(t)) for t in steps]


def _draw_rays(canvas: pygame.Surface, body: pygame.Rect, t: float) -> None:
    middle, reach = pygame.Vector2(body.center), 78 * ease_out(share(t, 0.25))
    for ray in range(12):
        way, half = pygame.Vector2(reach * (1 if ray % 2 else 0.7), 0).rotate(ray * 30 + t * 50), 6 * (1 - t)
        corners = [middle, middle + way.rotate(half) * 0.7, middle + way, middle + way.rotate(-half) * 0.7]
        pygame.draw.polygon(canvas, colours.YELLOW if ray % 2 else colours.GOLD, corners)
    for lag in (0, 0.15):
        if 0 < (spread := share(t - lag, 0.5)) < 1:
            ring = pygame.Rect(0, 0, 260 * ease_out(spread), 70 * ease_out(spread)).move_to(center=body.midbottom)
            pygame.draw.ellipse(canvas, colours.YELLOW, ring, max(1, round(4 * (1 - spread))))


def _draw_pieces(canvas: pygame.Surface, picture: pygame.Surface, corner: Point, t: float, size: int) -> None:
    width, height = picture.size
    cells = [(x, y) for x in range(0, width, size) for y in range(0, height, size)]
    for (left, top), (aside, up, span, _) in zip(cells, scatter(width, len(cells)), strict=True):
        if (side := round(size * (1 - t / (0.5 + span / 2)))) > 0:
            x = left + ((left - width / 2) * 0.9 + aside * 30 - 15) * ease_out(t)
            y = top + (top - height - up * 34) * t * 1.6 + 90 * t * t
            canvas.blit(picture, (corner[0] + x, corner[1] + y), (left, top, side, side))


def _draw_rim(canvas: pygame.Surface, colour: Colour, strength: float) -> None:
    canvas.fblits(_rim(colour, round(strength * 8)))


@lru_cache(maxsize=4)
def _rim(colour: Colour, eighths: int) -> list[tuple[pygame.Surface, Point]]:
    """A glow along the field's edges, in three strips, since blending the whole field would be slow."""
    box = pygame.Rect(0, TIMELINE.bottom - _RIM, FIELD.width, FIELD.bottom - TIMELINE.bottom + _RIM)
    side = pygame.Rect(0, TIMELINE.bottom, _RIM, FIELD.bottom - TIMELINE.bottom - _RIM)
    strips = []
    for place in (side, side.move_to(right=FIELD.right), pygame.Rect(0, side.bottom, FIELD.width, _RIM)):
        strip, edge = clear_surface(place.size), box.move(-place.x, -place.y)
        for depth in range(_RIM):
            alpha = round(28 * eighths * (1 - depth / _RIM) ** 1.5)
            pygame.draw.rect(strip, (*colour, alpha), edge.inflate(-2 * depth, -2 * depth), 1)
        strips.append((strip, place.topleft))
    return strips
