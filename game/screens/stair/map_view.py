"""An act's map, drawn as a flight of steps that climbs from left to right, with its boss waiting at the top."""

from itertools import pairwise

import pygame

from game.screens.stair.status import PARTY_TOP, draw_figure
from game.screens.stair.steps import paint_steps
from game.shell import colours
from game.shell.app import App
from game.shell.canvas import WIDTH, Point
from game.shell.colours import Colour
from game.shell.panels import draw_brackets, draw_panel
from game.shell.text import Font
from game.stage.dither import halo
from game.stair.climb import Climb

Place = tuple[int, int]  # A row of the map, and an index into it.

_LEFT, _RIGHT, _BOSS_ROOM_X, _BOSS_X = 70, 446, 494, 574
_FIRST_TREAD, _LAST_TREAD, _LANDING = 262, 196, 184  # The heights of the steps under the rows, and under the boss.
_HEADROOM, _SPREAD = 22, 126  # From a step to the lowest room over it, and from there to the highest.
_RADIUS = 12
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
        leader = climb.party.heroes[0]
        self._leader = app.art.hero_walker(leader.id, climb.party.spec(leader).sprite)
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
        middles = [self._centre(row, 0)[0] for row in range(len(self._rows))]
        edges = [(one + other) // 2 for one, other in pairwise(middles)]
        treads = [self._tread(row) for row in range(len(middles) - 1)]
        self._steps = paint_steps(((0, _FIRST_TREAD + 10), *zip([44, *edges], [*treads, _LANDING], strict=True)))

    def room_at(self, point: Point) -> Place | None:
        return next((place for place, box in self.boxes.items() if box.collidepoint(point)), None)

    def draw(self, canvas: pygame.Surface, pointed: Place | None) -> None:
        """The ways on from the `pointed` room are lit."""
        age, lit = self._app.age, self._onward([pointed] if pointed in self._reachable else [])
        canvas.blit(self._steps)
        glow = halo((150, 170), (34, 8, 14))
        canvas.blit(glow, glow.get_rect(center=(_BOSS_X, _LANDING - 60)), None, pygame.BLEND_RGB_ADD)
        draw_figure(canvas, self._boss, "idle", age, (min(_BOSS_X, WIDTH - 4 - self._boss.body.right), _LANDING + 2))
        name = pygame.Rect(480, _LANDING + 18, 152, 42)
        boss = self._app.words.name(self._state.map.boss)
        self._app.art.text.paragraph(canvas, boss, name, colours.EMBER, align="centre", font=Font.BOLD, edge="outline")
        self._draw_paths(canvas, lit)
        for place in self.boxes:
            self._draw_room(canvas, place, place == pointed)
        x, y = self.boxes[self._here].center if self._here else self._start
        draw_figure(canvas, self._leader, "stand_right", age, (x, y + 6))
        self._draw_about(canvas, pointed)

    @property
    def _start(self) -> Point:
        return 22, _FIRST_TREAD + 5

    def _along(self, row: int) -> float:
        return row / max(1, len(self._rows) - 2)

    def _tread(self, row: int) -> int:
        return round(_FIRST_TREAD + (_LAST_TREAD - _FIRST_TREAD) * self._along(row))

    def _centre(self, row: int, column: int) -> Point:
        if row == len(self._rows) - 1:
            return _BOSS_ROOM_X, _LAST_TREAD - _HEADROOM - _SPREAD // 2
        above = _HEADROOM + round(_SPREAD * (1 - column / (self._columns - 1)))
        return round(_LEFT + (_RIGHT - _LEFT) * self._along(row)), self._tread(row) - above

    def _onward(self, starts: list[Place]) -> set[Place]:
        found = set(starts)
        for row, index in self.boxes:
            if (row, index) in found:
                found.update((row + 1, way) for way in self._rows[row][index].exits)
        return found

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
                _draw_dots(canvas, one, other, colours.STEEL)
            elif start:
                _draw_dots(canvas, one, other, colours.IRON)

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
            icon, rim = pygame.transform.grayscale(icon), colours.IRON
            icon.set_alpha(110)
        else:
            rim = colours.mix(rim, colours.INK, 0.2)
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
