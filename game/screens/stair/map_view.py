"""An act's map, drawn as a flight of steps that climbs from left to right, with its boss waiting at the top."""

from itertools import pairwise

import pygame

from game.screens.stair.status import PARTY_TOP, draw_figure
from game.shell import colours
from game.shell.app import App
from game.shell.canvas import Point, clear_surface
from game.shell.colours import Colour
from game.shell.panels import draw_brackets, draw_panel
from game.stage.dither import halo, thin
from game.stair.climb import Climb

Place = tuple[int, int]  # A row of the map, and an index into it.

_LEFT, _RIGHT, _BOSS_X = 74, 462, 566
_FOOT_Y, _RISE, _SPREAD = 254, 72, 132  # The lowest room's place, how far the last row is above it, a row's height.
_RADIUS = 11
_ABOUT = pygame.Rect(8, PARTY_TOP - 26, 624, 24)
_LOOKS: dict[str, tuple[str, Colour]] = {
    "easy": ("room_fight", colours.STEEL),
    "ordinary": ("room_fight", colours.STEEL),
    "elite": ("room_elite", colours.RED),
    "boss": ("room_boss", colours.RED),
    "merchant": ("room_merchant", colours.GREEN),
    "lantern": ("room_lantern", colours.YELLOW),
    "event": ("room_event", colours.ICE),
}


class MapView:
    def __init__(self, app: App, climb: Climb) -> None:
        self._app, self._state = app, climb.state
        content, self._rows = climb.content, climb.state.map.rows
        enemies = content.encounters[climb.state.map.boss].enemies
        self._boss = max((app.art.sprite(content.fighters[name].sprite) for name in enemies), key=lambda s: s.body.h)
        self._leader = app.art.walker(climb.party.heroes[0].id)
        self._columns = max(2, 1 + max(room.column for row in self._rows for room in row))
        self.boxes = {
            (row, index): pygame.Rect(0, 0, 28, 28).move_to(center=self._centre(row, room.column))
            for row, rooms in enumerate(self._rows)
            for index, room in enumerate(rooms)
        }
        path = self._state.path
        self._here = (len(path) - 1, path[-1]) if path else None
        exits = self._state.room.exits if self._state.room else range(len(self._rows[0]))
        self.next_rooms = [(len(path), index) for index in exits]
        self._reachable = self._onward(self.next_rooms)
        self._steps = self._paint_steps()

    def room_at(self, point: Point) -> Place | None:
        return next((place for place, box in self.boxes.items() if box.collidepoint(point)), None)

    def draw(self, canvas: pygame.Surface, pointed: Place | None) -> None:
        """The ways on from the `pointed` room are lit."""
        age, lit = self._app.age, self._onward([pointed] if pointed in self._reachable else [])
        canvas.blit(self._steps)
        boss_room = self.boxes[len(self._rows) - 1, 0]
        feet = (_BOSS_X, boss_room.top - 8)
        glow = halo((150, 170), (34, 8, 14))
        canvas.blit(glow, glow.get_rect(center=(feet[0], feet[1] - 56)), None, pygame.BLEND_RGB_ADD)
        draw_figure(canvas, self._boss, "idle", age, feet)
        name = pygame.Rect(0, boss_room.bottom + 2, 132, 36).move_to(centerx=_BOSS_X)
        boss = self._app.words.name(self._state.map.boss)
        self._app.art.text.paragraph(canvas, boss, name, colours.EMBER, align="centre", edge="outline")
        self._draw_paths(canvas, lit)
        for place in self.boxes:
            self._draw_room(canvas, place, place == pointed)
        x, y = self.boxes[self._here].center if self._here else self._start
        draw_figure(canvas, self._leader, "stand_right", age, (x, y + 6))
        self._draw_about(canvas, pointed)

    @property
    def _start(self) -> Point:
        return 26, _FOOT_Y - _SPREAD // 2 + 8

    def _centre(self, row: int, column: int) -> Point:
        last = len(self._rows) - 1
        if row == last:
            return _BOSS_X, 182
        along = row / max(1, last - 1)
        y = _FOOT_Y - _RISE * along - _SPREAD * (1 - column / (self._columns - 1))
        return round(_LEFT + (_RIGHT - _LEFT) * along), round(y)

    def _onward(self, starts: list[Place]) -> set[Place]:
        found = set(starts)
        for row, index in self.boxes:
            if (row, index) in found:
                found.update((row + 1, way) for way in self._rows[row][index].exits)
        return found

    def _paint_steps(self) -> pygame.Surface:
        """A block of stone under each row, with a lit edge."""
        picture = clear_surface((640, _ABOUT.top))
        middles = [self._centre(row, 0) for row in range(len(self._rows) - 1)]
        edges = [48, *((a[0] + b[0]) // 2 for a, b in pairwise(middles)), _RIGHT + 30]
        for row, (left, right) in enumerate(pairwise(edges)):
            step = pygame.Rect(left, middles[row][1] - 20, right - left, _SPREAD + 40)
            picture.fill((*(colours.NIGHT if row % 2 else colours.INK), 170), step)
            picture.fill(colours.IRON, step.move_to(height=3))
            picture.fill(colours.GREY, step.move_to(height=1))
            picture.fill((*colours.SLATE, 220), step.move_to(width=1))
            for band in range(4):
                thin(picture, 0.8 - band / 5, pygame.Rect(left, step.bottom - 12 + band * 3, step.width, 3))
        return picture

    def _draw_paths(self, canvas: pygame.Surface, lit: set[Place]) -> None:
        walked = set(enumerate(self._state.path))
        ways: list[tuple[Place | None, Place]] = [(None, (0, index)) for index in range(len(self._rows[0]))]
        ways += [((row, index), (row + 1, way)) for row, index in self.boxes for way in self._rows[row][index].exits]
        for start, end in ways:
            one, other = self.boxes[start].center if start else self._start, self.boxes[end].center
            if end in walked and (start is None or start in walked):
                pygame.draw.line(canvas, colours.BRASS, one, other, 2)
            elif end in lit and (start in lit or start == self._here):
                _draw_dots(canvas, one, other, colours.YELLOW, self._app.age // 6)
            elif start in self._reachable or start == self._here:
                _draw_dots(canvas, one, other, colours.GREY)
            else:
                _draw_dots(canvas, one, other, colours.SLATE)

    def _draw_room(self, canvas: pygame.Surface, place: Place, pointed: bool) -> None:
        (row, index), box, age = place, self.boxes[place], self._app.age
        name, rim = _LOOKS[self._rows[row][index].kind]
        icon = self._app.art.icon(name)
        if place in self.next_rooms:
            glow = halo((44, 44), colours.mix((0, 0, 0), rim, 0.2 + 0.06 * (age // 24 % 2)))
            canvas.blit(glow, glow.get_rect(center=box.center), None, pygame.BLEND_RGB_ADD)
        elif self._state.path[row : row + 1] == [index]:
            rim = colours.BRASS
        elif place not in self._reachable:
            icon, rim = pygame.transform.grayscale(icon), colours.SLATE
            icon.set_alpha(90)
        else:
            rim = colours.mix(rim, colours.INK, 0.35)
        disc = pygame.Rect(0, 0, 2 * _RADIUS + 1, 2 * _RADIUS + 1).move_to(center=box.center)
        pygame.draw.ellipse(canvas, colours.INK, disc.inflate(2, 2).move(0, 1))
        pygame.draw.ellipse(canvas, rim, disc)
        pygame.draw.ellipse(canvas, colours.NIGHT, disc.inflate(-4, -4))
        canvas.blit(icon, icon.get_rect(center=disc.center))
        if pointed:
            draw_brackets(canvas, disc.inflate([8 + age // 20 % 2 * 2] * 2), colours.WHITE, arm=5)

    def _draw_about(self, canvas: pygame.Surface, pointed: Place | None) -> None:
        if pointed is None:
            return
        text, say, kind = self._app.art.text, self._app.words.say, self._rows[pointed[0]][pointed[1]].kind
        draw_panel(canvas, _ABOUT)
        canvas.blit(self._app.art.icon(_LOOKS[kind][0]), (_ABOUT.x + 9, _ABOUT.y + 6))
        name = text.draw(canvas, say(f"stair.room.{kind}.label"), (_ABOUT.x + 25, _ABOUT.y + 6), colours.GOLD)
        room = _ABOUT.right - name.right - 18
        text.draw(canvas, say(f"stair.room.{kind}.help"), (name.right + 10, name.y), colours.CREAM, width=room)


def _draw_dots(canvas: pygame.Surface, start: Point, end: Point, colour: Colour, phase: int = 0) -> None:
    origin, way = pygame.Vector2(start), pygame.Vector2(end) - start
    for distance in range(phase % 5, int(way.length()), 5):
        x, y = origin + way.normalize() * distance
        canvas.fill(colour, (round(x) - 1, round(y) - 1, 2, 2))
