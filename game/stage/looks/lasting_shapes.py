"""Things that open, stand a while and close: clock faces, pillars of light, spikes, glows and the scene's light."""

from functools import lru_cache
from math import cos, radians, sin, tau

import pygame
from pygame.draw import ellipse, line, polygon

from game.shell import colours
from game.shell.canvas import clear_surface
from game.stage.dither import halo, thin
from game.stage.easing import ease_out, share, swell
from game.stage.looks.colour_ramps import Ramp
from game.stage.looks.particle_motion import Painter
from game.stage.looks.scheduled_part import ScheduledPart, Vector
from game.stage.noise import scatter

_BLACK = (0, 0, 0)


def dial(canvas: pygame.Surface, scheduled: ScheduledPart, t: float) -> None:
    """A clock face. Its long hand turns through `spread` degrees, and ends on twelve."""
    (x, y), ramp, squash = scheduled.at, scheduled.ramp, scheduled.squash
    strength = 1 if scheduled.endless else swell(t, 0.16)
    radius = scheduled.size * (0.55 + 0.45 * ease_out(strength))
    dimmer = 0 if strength > 0.6 else 1
    heavy = max(1, round(scheduled.size / 26))

    def point(angle: float, far: float) -> Vector:
        return x + sin(angle) * radius * far, y - cos(angle) * radius * far * squash

    def circle(far: float, tone: int, width: int) -> None:
        box = pygame.Rect(0, 0, radius * far * 2, radius * far * 2 * squash)
        box.center = scheduled.at
        ellipse(canvas, ramp[tone - dimmer], box, width)

    if not dimmer:
        face = halo((scheduled.size * 2, round(scheduled.size * 2 * squash)), colours.mix(_BLACK, ramp[0], 0.45))
        canvas.blit(face, face.get_rect(center=scheduled.at), None, pygame.BLEND_RGB_ADD)
    circle(1.0, 1, heavy + 2)
    circle(0.98, 3, heavy)
    circle(0.7, 2, 1)
    turn = radians(scheduled.part.spread) * (t - 1)
    for hour in range(12):
        angle = tau * hour / 12
        line(canvas, ramp[3 - dimmer], point(angle, 0.76), point(angle, 0.9), heavy + (hour % 3 == 0))
        if scheduled.size > 44:  # A large one has teeth, which turn against the hands.
            tooth = angle - turn / 10
            edge = (-0.11, 0.99), (-0.07, 1.12), (0.07, 1.12), (0.11, 0.99)
            polygon(canvas, ramp[1 - dimmer], [point(tooth + aside, far) for aside, far in edge])
    for angle, far in ((turn, 0.72), (turn / 6, 0.46)):
        hand = point(angle, far), point(angle + 0.3, far * 0.3), point(angle, -0.12), point(angle - 0.3, far * 0.3)
        polygon(canvas, ramp[4 - dimmer], hand)
        polygon(canvas, ramp[2 - dimmer], hand, 1)


def pillar(canvas: pygame.Surface, scheduled: ScheduledPart, t: float) -> None:
    """A shaft of light, `travel` tall, that adds to what is behind it."""
    (x, y), radius = scheduled.at, round(scheduled.size * min(ease_out(share(t + 0.04, 0.2)), (1 - t) * 2.5) / 2) * 2
    canvas.blit(
        _shaft(radius, abs(scheduled.part.travel), scheduled.ramp),
        (x - radius, y - abs(scheduled.part.travel)),
        None,
        pygame.BLEND_RGB_ADD,
    )
    ellipse(canvas, scheduled.ramp[3], (x - radius, y - radius * 0.25, radius * 2, radius * 0.5), 2)


@lru_cache(maxsize=16)
def _shaft(radius: int, height: int, ramp: Ramp) -> pygame.Surface:
    """Brightest at the core, and dithered away towards the top."""
    light = clear_surface((radius * 2, height))
    for tone, scale, strength in ((0, 1.0, 0.35), (1, 0.75, 0.45), (2, 0.45, 0.6), (3, 0.2, 0.8)):
        light.fill(colours.mix(_BLACK, ramp[tone], strength), light.get_rect().scale_by(scale, 1))
    for band in range(12):
        thin(light, (band + 1) / 13, pygame.Rect(0, height * band // 16, radius * 2, height // 16 + 1))
    shaft = pygame.Surface(light.size, depth=32)
    shaft.blit(light)
    return shaft


def spikes(canvas: pygame.Surface, scheduled: ScheduledPart, t: float) -> None:
    """Crystals that shoot out of the floor, tallest in the middle, and sink again."""
    (x, y), ramp = scheduled.at, scheduled.ramp
    grown = min(0.5 + 0.5 * ease_out(share(t, 0.15)), (1 - t) * 4)
    for index, (slip, tall, deep, _) in enumerate(scatter(scheduled.seed, scheduled.count)):
        across = (index + slip) / scheduled.count * 2 - 1
        height = scheduled.part.travel * (1 - abs(across) * 0.6) * (0.55 + 0.45 * tall) * grown
        root_x, root_y, half = (
            x + across * scheduled.size,
            y + deep * 8 - 2,
            scheduled.part.width * (0.6 + 0.4 * tall) * grown,
        )
        tip = root_x + across * height * 0.55, root_y - height
        left, front, right = (root_x - half, root_y - 2), (root_x, root_y + 1), (root_x + half, root_y - 2)
        polygon(canvas, ramp[1], (tip, front, right))
        polygon(canvas, ramp[3], (tip, left, front))
        polygon(canvas, ramp[0], (tip, left, front, right), 1)
        line(canvas, ramp[4], tip, ((tip[0] + front[0] * 2) / 3, (tip[1] + front[1] * 2) / 3))


def glow(canvas: pygame.Surface, scheduled: ScheduledPart, t: float) -> None:
    if level := round(3 * min(1, 0.4 + t * 5, (1 - t) * 2)):
        size = scheduled.size // 4 * 8 + 8
        light = halo((size, round(size * scheduled.squash)), colours.mix(_BLACK, scheduled.ramp[1], level * 0.12))
        canvas.blit(light, light.get_rect(center=scheduled.at), None, pygame.BLEND_RGB_ADD)


def light(canvas: pygame.Surface, tick: int, dims: list[ScheduledPart], flashes: list[ScheduledPart]) -> None:
    """Darken the arena towards a ramp's colour. A flash lifts the dark, and adds a little light of its own."""
    if not (dims or flashes):
        return
    glare = max((1 - flash.progress(tick) for flash in flashes), default=0) ** 2
    if dims:
        # Two dimmings at once would leave the arena black, so only the deeper one counts.
        depth, ramp = max((swell(dim.progress(tick), min(0.5, 12 / dim.ticks)), dim.ramp) for dim in dims)
        shade = colours.mix((78, 72, 104), ramp[0], 0.25)
        canvas.fill(colours.mix((255, 255, 255), shade, depth * (1 - glare)), None, pygame.BLEND_RGB_MULT)
    if flashes:
        canvas.fill(colours.mix(_BLACK, flashes[-1].ramp[3], 0.3 * glare * glare), None, pygame.BLEND_RGB_ADD)


PAINTERS: dict[str, Painter] = {"dial": dial, "pillar": pillar, "spikes": spikes, "glow": glow}
