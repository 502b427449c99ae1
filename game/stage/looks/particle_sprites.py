"""What particles look like."""

from functools import lru_cache
from math import trunc

import pygame
from pygame.draw import circle, line, polygon, rect

from game.packs.looks import Grain
from game.shell.canvas import clear_surface
from game.stage.dither import thin
from game.stage.looks.colour_ramps import Ramp
from game.stage.looks.scheduled_part import ScheduledPart

# Its place, its direction, how much of its life has passed, and how large it is among its fellows.
Particle = tuple[float, float, float, float, float, float]

SOLID = ("shard", "drop", "chevron", "cog", "icon")
# From the rim inwards: the tone, its share of the radius, and the age at which it has cooled away.
_FLAME_TONES = ((0, 1.0, 1.0), (1, 0.84, 0.85), (2, 0.64, 0.62), (3, 0.44, 0.42), (4, 0.26, 0.25))

# Each digit is a tone of the ramp. A particle takes the first picture while it is young, and the last as it dies.
_GRIDS = {
    "twinkle": (
        "....2.... ....3.... ....4.... ...343... 234444432 ...343... ....4.... ....3.... ....2....",
        "..2.. ..3.. 23432 ..3.. ..2..",
        ".1. 131 .1.",
    ),
    "plus": ("..111.. ..141.. 1113111 1433321 1112111 ..121.. ..111..", "..2.. ..3.. 23432 ..3.. ..2..", ".2. 232 .2."),
    "bubble": (
        ".222. 24112 21112 21112 .222.",
        "..222.. .2...2. 2.4...2 2.....2 2.....2 .2...2. ..222..",
        "2.2 ... 2.2",
    ),
    "drop": ("..2.. .232. 23422 23221 .221.", ".2. 232 221 .1.", "2 1"),
    "chevron": ("...4... ..434.. .43234. 432.234 32...23 2.....2", "..3.. .323. 32.23 2...2", ".1. 1.1"),
    "cog": (
        "...333... .3.332.2. ..33222.. 3332.2221 332...221 3222.2211 ..22221.. .2.221.1. ...111...",
        ".33.33. 3332221 .32.21. 32...21 .22.21. 2222111 .11.11.",
        ".3.2. 33221 .2.1. 22111 .1.1.",
    ),
}


def paint(canvas: pygame.Surface, scheduled: ScheduledPart, grain: Grain, particles: list[Particle]) -> None:
    ramp, width = scheduled.ramp, scheduled.part.width
    if grain == "spark":
        for x, y, dx, dy, life, bulk in particles:
            length = width * (1 + 2 * bulk) * (1 - life)
            line(canvas, ramp[4 - int(life * 3 + bulk)], (x, y), (x - dx * length, y - dy * length), 1 + (life < 0.25))
    elif grain == "dot":
        widest = min(width, 4)
        for x, y, _, _, life, bulk in particles:
            side = 1 + trunc(widest * (1.0 - life) * (0.4 + 0.59 * bulk))
            rect(canvas, ramp[4 - trunc(life * 3.9)], (x, y, side, side))
    elif grain == "flame":
        _flames(canvas, ramp, width, particles, tongues=scheduled.part.shape == "stream")
    elif grain == "smoke":
        _smoke(canvas, ramp, width, particles)
    elif grain == "shard":
        _shards(canvas, ramp, width, particles)
    else:
        pictures = (scheduled.icon,) * 3 if grain == "icon" else _pictures(grain, ramp)
        blits = []
        for x, y, _, dy, life, _ in particles:
            if picture := pictures[(life > 0.5) + (life > 0.82)]:
                picture = _upside_down(picture) if grain == "chevron" and dy > 0 else picture
                blits.append((picture, (int(x) - picture.width // 2, int(y) - picture.height // 2)))
        canvas.fblits(blits)


def _flames(canvas: pygame.Surface, ramp: Ramp, width: int, particles: list[Particle], tongues: bool) -> None:
    """Tone by tone rather than particle by particle, so that they melt into one body with a hot heart."""
    blobs = [
        (x, y, life, width * (0.6 + 0.4 * bulk) * min(0.6 + life * 3.0, 1.25 * (1.0 - life) + 0.08))
        for x, y, _, _, life, bulk in particles
    ]
    for tone, scale, cools in _FLAME_TONES if width > 4 else _FLAME_TONES[::2]:  # A small one has no room for five.
        colour, pointed = ramp[tone], tongues and tone < 3
        for x, y, life, radius in blobs:
            if life < cools:
                r = radius * scale
                circle(canvas, colour, (x, y), r + 0.6)
                if pointed:
                    base, tip = y - 1.0, (x + (life - 0.5) * r, y - r * 2.8)
                    polygon(canvas, colour, ((x - r, base), (x + r - 1.0, base), tip))


def _smoke(canvas: pygame.Surface, ramp: Ramp, width: int, particles: list[Particle]) -> None:
    """Puffs lit from the top left. The cloud thins as it ages, so it never hides anybody for long."""
    if not particles:
        return
    area = pygame.Rect(particles[0][:2], (1, 1)).unionall([(x, y, 1, 1) for x, y, *_ in particles])
    area = area.inflate(width * 2 + 6, width * 2 + 6).clip(canvas.get_rect())
    cloud = clear_surface(area.size)
    puffs = [
        (x - area.x, y - area.y, width * (0.55 + 0.45 * bulk) * min(0.5 + life * 2.5, 1, 2.2 * (1 - life)))
        for x, y, _, _, life, bulk in particles
    ]
    for x, y, radius in puffs:
        circle(cloud, ramp[0], (x, y), radius + 1)
    for x, y, radius in puffs:
        circle(cloud, ramp[1], (x, y), radius)
        circle(cloud, ramp[2], (x - radius * 0.15, y - radius * 0.2), radius * 0.75)
        circle(cloud, ramp[3], (x - radius * 0.3, y - radius * 0.45), radius * 0.33)
    thin(cloud, 1.1 - 0.85 * sum(particle[4] for particle in particles) / len(particles))
    canvas.blit(cloud, area)


def _shards(canvas: pygame.Surface, ramp: Ramp, width: int, particles: list[Particle]) -> None:
    for x, y, dx, dy, life, bulk in particles:
        length = width * (1 + bulk) * min(1, 4 * (1 - life))
        girth = max(1, length * 0.24)
        tip, tail = (x + dx * length * 0.6, y + dy * length * 0.6), (x - dx * length * 1.4, y - dy * length * 1.4)
        left, right = (x + dy * girth, y - dx * girth), (x - dy * girth, y + dx * girth)
        polygon(canvas, ramp[1], (tip, left, tail, right))
        polygon(canvas, ramp[3], (tip, left, tail))
        line(canvas, ramp[4], tip, (x - dx * length * 0.5, y - dy * length * 0.5))


@lru_cache(maxsize=80)
def _pictures(grain: str, ramp: Ramp) -> tuple[pygame.Surface, ...]:
    pictures = []
    for grid in _GRIDS[grain]:
        rows = grid.split()
        picture = clear_surface((len(rows[0]), len(rows)))
        for y, row in enumerate(rows):
            for x, tone in enumerate(row):
                if tone != ".":
                    picture.set_at((x, y), ramp[int(tone)])
        pictures.append(picture)
    return tuple(pictures)


@lru_cache(maxsize=36)
def _upside_down(picture: pygame.Surface) -> pygame.Surface:
    return pygame.transform.flip(picture, False, True)
