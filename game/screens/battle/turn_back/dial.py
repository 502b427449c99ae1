"""The clock that is turned back. The fight runs once round it from twelve, with a mark for each decision."""

from collections.abc import Sequence

import pygame
from pygame import Vector2

from game.shell import colours
from game.shell.canvas import Point
from game.shell.colours import Colour

RADIUS = 38
_SWEEP = 330  # Degrees. The gap keeps the end of the fight apart from its start.
_UP = Vector2(0, -1)


class Dial:
    def __init__(self, centre: Point, decisions: Sequence[int], last_tick: int) -> None:
        self.centre = Vector2(centre)
        self._decisions = decisions
        self._last_tick = max(1, last_tick)

    def holds(self, point: Point) -> bool:
        return self.centre.distance_to(point) <= RADIUS + 2

    def place_of(self, tick: int, radius: float = RADIUS - 9) -> Point:
        return self._at(_SWEEP * tick / self._last_tick, radius)

    def nearest(self, point: Point) -> int:
        """The index of the decision towards which a point lies."""
        angle = _UP.angle_to(point - self.centre) % 360
        if angle > (360 + _SWEEP) / 2:
            angle = 0
        tick = angle / _SWEEP * self._last_tick
        return min(range(len(self._decisions)), key=lambda index: abs(self._decisions[index] - tick))

    def draw(self, canvas: pygame.Surface, tick: int, last_chance: int | None, searching: int | None) -> None:
        """The face is gold as far as `last_chance`, where a jewel is set. A thin hand shows where the search is."""
        self._draw_case(canvas)
        if last_chance is not None:
            self._draw_sector(canvas, 0, last_chance, colours.mix(colours.NIGHT, colours.GOLD, 0.3))
            self._draw_sector(canvas, last_chance, self._last_tick, colours.WINE)
        for decision in self._decisions:
            colour = colours.GREY if last_chance is None else colours.GOLD if decision <= last_chance else colours.BLOOD
            self._draw_spoke(canvas, colour, decision, RADIUS - 11, RADIUS - 8)
        pygame.draw.circle(canvas, colours.RUST, self.centre, RADIUS - 22, 1)
        self._draw_spoke(canvas, colours.RED, self._last_tick, RADIUS - 22, RADIUS - 7)
        if searching is not None:
            self._draw_spoke(canvas, colours.ICE, searching, -6, RADIUS - 8)
        self._draw_hand(canvas, tick)
        if last_chance is not None:
            x, y = self.place_of(last_chance, RADIUS - 3)
            for size, colour in ((5, colours.INK), (4, colours.TEAL), (2, colours.MINT)):
                pygame.draw.polygon(canvas, colour, [(x, y - size), (x + size, y), (x, y + size), (x - size, y)])

    def _draw_case(self, canvas: pygame.Surface) -> None:
        rings = ((0, colours.INK), (1, colours.BRASS), (5, colours.RUST), (6, colours.INK), (7, colours.NIGHT))
        for inset, colour in rings:
            pygame.draw.circle(canvas, colour, self.centre, RADIUS - inset)
        pygame.draw.circle(canvas, colours.GOLD, self.centre, RADIUS - 1, 2, draw_top_left=True)
        pygame.draw.circle(canvas, colours.RUST, self.centre, RADIUS - 1, 1, draw_bottom_right=True)
        for hour in range(12):
            x, y = self._at(hour * 30, RADIUS - 3.5)
            canvas.fill(colours.YELLOW if hour % 3 == 0 else colours.RUST, (x - 1, y - 1, 2, 2))

    def _draw_sector(self, canvas: pygame.Surface, start: int, end: int, colour: Colour) -> None:
        ticks = [start + (end - start) * step // 32 for step in range(33)]
        outer = [self.place_of(tick, RADIUS - 8) for tick in ticks]
        pygame.draw.polygon(canvas, colour, outer + [self.place_of(tick, RADIUS - 22) for tick in reversed(ticks)])

    def _draw_spoke(self, canvas: pygame.Surface, colour: Colour, tick: int, inner: float, outer: float) -> None:
        pygame.draw.line(canvas, colour, self.place_of(tick, inner), self.place_of(tick, outer))

    def _draw_hand(self, canvas: pygame.Surface, tick: int) -> None:
        angle = _SWEEP * tick / self._last_tick
        blade = [self._at(angle, RADIUS - 8), self._at(angle + 14, 11), self._at(angle, -8), self._at(angle - 14, 11)]
        pygame.draw.polygon(canvas, colours.INK, [(x + 1, y + 1) for x, y in blade])
        pygame.draw.polygon(canvas, colours.WHITE, blade)
        for radius, colour in ((4, colours.INK), (3, colours.GOLD), (1, colours.RUST)):
            pygame.draw.circle(canvas, colour, self.centre, radius)

    def _at(self, angle: float, radius: float) -> Point:
        place = self.centre + _UP.rotate(angle) * radius
        return round(place.x), round(place.y)
