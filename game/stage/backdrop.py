"""What is behind the fighters: a Tiled map, the flicker of its lights, and whatever drifts in its air."""

from collections.abc import Iterable
from functools import lru_cache
from math import sin, trunc
from weakref import WeakKeyDictionary

import pygame

from game.files.folders import BUILT_IN
from game.files.pack_files import PackFiles
from game.maps.arenas import Arena, arena_of, load_arena
from game.maps.lights import Light
from game.maps.load import load_map
from game.maps.picture import Picture
from game.packs.manifest import is_blank
from game.shell import colours
from game.shell.art import Art
from game.shell.canvas import HEIGHT, WIDTH, Point, new_canvas
from game.shell.colours import Colour
from game.stage.dither import halo
from game.stage.noise import scatter

HORIZON = 172
# For each kind of mote: how many, their drift in pixels a tick, and how far they sway.
_AIRS = {
    "dust": (34, 0.07, -0.03, 6.0),
    "embers": (30, 0.12, -0.42, 7.0),
    "snow": (60, -0.1, 0.4, 9.0),
    "mist": (22, 0.1, -0.08, 9.0),
}


class Backdrop:
    """An arena ready to draw. With None, it is a plain hall that stands in for a missing one."""

    def __init__(self, arena: Arena | None) -> None:
        self.arena = arena
        self._picture = Picture(arena.map) if arena else None

    def preload(self) -> None:
        """Play two seconds of the lights' flicker, since a glow is made when it is first drawn."""
        scratch = new_canvas()
        for tick in range(0, 120, 6):
            draw_lights(scratch, self.arena.lights if self.arena else (), tick)

    def draw(self, canvas: pygame.Surface, tick: int) -> None:
        if self.arena and self._picture:
            self._picture.draw(canvas, tick)
            draw_lights(canvas, self.arena.lights, tick)
            draw_motes(canvas, self.arena.motes, self.arena.mote_color, tick)
        else:
            canvas.blit(_plain_hall())
            draw_motes(canvas, "dust", colours.STEEL, tick)

    def draw_above(self, canvas: pygame.Surface, tick: int) -> None:
        """The map's layers that go in front of the fighters."""
        if self._picture:
            self._picture.draw_above(canvas, tick)


_latest: WeakKeyDictionary[Art, tuple[str, Backdrop]] = WeakKeyDictionary()


def arena_backdrop(art: Art, name: str) -> Backdrop:
    """The last one is kept for as long as its art is, so that a retry or a replay reads no file."""
    if art not in _latest or _latest[art][0] != name:
        found = art.pack_files.find(f"content/arenas/{name}.tmx")
        _latest[art] = name, Backdrop(load_arena(art.pack_files, name) if found else None)
        _latest[art][1].preload()
    return _latest[art][1]


def tower_backdrop(art: Art, name: str) -> Backdrop:
    """The tower from outside: "title" with its clock stopped, or "ending" at midnight. A blank game has no tower."""
    path = art.pack_files.find(f"content/{name}.tmx")
    if is_blank(art.pack_files):
        own = PackFiles(art.pack_files.packs)
        path = own.find(f"content/{name}.tmx") or own.find("content/title.tmx") or BUILT_IN / "content/night.tmx"
    return Backdrop(arena_of(load_map(path, art.pack_files)) if path else None)


def draw_lights(canvas: pygame.Surface, lights: Iterable[Light], tick: int, camera: Point = (0, 0)) -> None:
    """Add a faint glow that wavers. `camera` is the map pixel at the canvas's top left corner."""
    view, glows = canvas.get_rect(topleft=camera), []
    for light in lights:
        radius = max(1, light.radius)
        if view.colliderect(light.x - radius, light.y - radius, 2 * radius, 2 * radius):
            phase = light.x * 0.37 + light.y
            waver = round((sin(tick * 0.11 + phase) + sin(tick * 0.23 + phase * 2)) * light.flicker)
            corner = light.x - radius - camera[0], light.y - radius - camera[1]
            glows.append((_glow(2 * radius, light.color, waver), corner))
    canvas.fblits(glows, pygame.BLEND_RGB_ADD)


def draw_motes(canvas: pygame.Surface, kind: str, colour: Colour, tick: int, camera: Point = (0, 0)) -> None:
    """Dust, embers, mist or snow over the whole canvas. Any other kind is still air."""
    if kind not in _AIRS:
        return
    count, drift_x, drift_y, sway = _AIRS[kind]
    # All floats, since Python is much slower at sums that mix them with integers.
    time, left, top = float(tick), float(camera[0]), float(camera[1])
    swaying, twinkling = time * 0.02, time * 0.03
    blits = []
    for across, down, pace, sway_phase, twinkle_phase, specks in _motes(count, colour):
        travelled = time * pace
        x = across + travelled * drift_x + sin(swaying + sway_phase) * sway - left
        y = down + travelled * drift_y - top
        brightness = trunc(1.5 + 1.49 * sin(twinkling + twinkle_phase))
        blits.append((specks[brightness], (trunc(x) % WIDTH, trunc(y) % HEIGHT)))
    if kind == "mist":
        for across, down, pace, _ in scatter(11, 5):
            bank = halo((190, 22), colours.mix((0, 0, 0), colour, 0.06))
            x = int(across * 900 + tick * (0.08 + pace * 0.12) - camera[0]) // 2 * 2 % (WIDTH + 190) - 190
            blits.append((bank, (x, HORIZON - 10 + int(down * 100))))
    canvas.fblits(blits, pygame.BLEND_RGB_ADD)


@lru_cache(maxsize=64)
def _glow(size: int, colour: Colour, waver: int) -> pygame.Surface:
    return halo((size, size), colours.mix((0, 0, 0), colour, 0.11 + 0.02 * waver))


@lru_cache(maxsize=8)
def _motes(count: int, colour: Colour) -> list[tuple[float, float, float, float, float, list[pygame.Surface]]]:
    """Where each starts, its pace, the phases of its sway and twinkle, and its pictures. Quick ones are brighter."""
    specks = _specks(colour)
    return [
        (across * WIDTH, down * HEIGHT, 0.5 + pace, phase * 9, phase * 40, specks[1:] if pace > 0.8 else specks)
        for across, down, pace, phase in scatter(7, count)
    ]


def _specks(colour: Colour) -> list[pygame.Surface]:
    specks = []
    for side, strength in ((1, 0.2), (1, 0.4), (1, 0.7), (2, 0.5)):
        specks.append(pygame.Surface((side, side), depth=32))
        specks[-1].fill(colours.mix((0, 0, 0), colour, strength))
    return specks


@lru_cache(maxsize=1)
def _plain_hall() -> pygame.Surface:
    hall = new_canvas()
    hall.fill(colours.NIGHT)
    for row, y in enumerate(range(HORIZON - 14, -14, -14)):
        for x in range(-16 * (row % 2), WIDTH, 32):
            hall.fill(colours.mix(colours.SLATE, colours.NIGHT, row / 14), (x, y, 31, 13))
    hall.fill(colours.SLATE, (0, HORIZON, WIDTH, HEIGHT))
    for row in range(9):
        hall.fill(colours.NIGHT, (0, HORIZON + row * (row + 7) * 3 // 2, WIDTH, 1))
    for column in range(-10, 11):
        pygame.draw.line(hall, colours.NIGHT, (WIDTH // 2 + column * 36, HORIZON), (WIDTH // 2 + column * 90, HEIGHT))
    hall.blit(halo((620, 130), (26, 24, 40)), (10, HORIZON), None, pygame.BLEND_RGB_ADD)
    return hall
