"""Things that open, stand a while and close: clock faces, pillars of light, spikes, glows and the scene's light."""

from math import cos, radians, sin, tau

import pygame
from pygame.draw import ellipse, line, polygon

from game.shell import colours
from game.stage.chance import scatter
from game.stage.dither import halo
from game.stage.easing import ease_out, share, swell
from game.stage.looks.particles import Painter
from game.stage.looks.showing import Showing, Vector

_BLACK = (0, 0, 0)


def dial(canvas: pygame.Surface, show: Showing, t: float) -> None:
    """A clock face. Its long hand turns through `spread` degrees, and ends on twelve."""
    (x, y), ramp, squash = show.at, show.ramp, show.squash
    strength = 1 if show.endless else swell(t, 0.16)
    radius = show.size * (0.55 + 0.45 * ease_out(strength))
    dimmer = 0 if strength > 0.6 else 1
    heavy = max(1, round(show.size / 26))

    def point(angle: float, far: float) -> Vector:
        return x + sin(angle) * radius * far, y - cos(angle) * radius * far * squash

    def circle(far: float, tone: int, width: int) -> None:
        box = pygame.Rect(0, 0, radius * far * 2, radius * far * 2 * squash)
        box.center = show.at
        ellipse(canvas, ramp[tone - dimmer], box, width)

    circle(1.0, 1, heavy + 2)
    circle(0.98, 3, heavy)
    circle(0.7, 2, 1)
    turn = radians(show.part.spread) * (t - 1)
    for hour in range(12):
        angle = tau * hour / 12
        line(canvas, ramp[3 - dimmer], point(angle, 0.76), point(angle, 0.9), heavy + (hour % 3 == 0))
        if show.size > 44:  # A large one has teeth, which turn against the hands.
            tooth = angle - turn / 10
            edge = (-0.11, 0.99), (-0.07, 1.12), (0.07, 1.12), (0.11, 0.99)
            polygon(canvas, ramp[1 - dimmer], [point(tooth + aside, far) for aside, far in edge])
    for angle, far in ((turn, 0.72), (turn / 6, 0.46)):
        hand = point(angle, far), point(angle + 0.3, far * 0.3), point(angle, -0.12), point(angle - 0.3, far * 0.3)
        polygon(canvas, ramp[4 - dimmer], hand)
        polygon(canvas, ramp[2 - dimmer], hand, 1)


def pillar(canvas: pygame.Surface, show: Showing, t: float) -> None:
    """A shaft of light, `travel` tall, that adds to what is behind it."""
    (x, y), height = show.at, abs(show.part.travel)
    radius = show.size * min(ease_out(share(t + 0.04, 0.2)), (1 - t) * 2.5)
    for tone, scale, strength in ((0, 1.0, 0.4), (1, 0.72, 0.3), (2, 0.42, 0.3), (4, 0.16, 0.5)):
        half = round(radius * scale)
        for step in range(4):  # It fades towards the top.
            box = pygame.Rect(x - half, y - height * (step + 1) // 4, half * 2, 0)
            box.height = y - height * step // 4 - box.top
            colour = colours.mix(_BLACK, show.ramp[tone], strength * (1 - step * 0.26))
            canvas.fill(colour, box.clip(canvas.get_rect()), pygame.BLEND_RGB_ADD)
    ellipse(canvas, show.ramp[3], (x - radius, y - radius * 0.25, radius * 2, radius * 0.5), 2)


def spikes(canvas: pygame.Surface, show: Showing, t: float) -> None:
    """Crystals that shoot out of the floor, tallest in the middle, and sink again."""
    (x, y), ramp = show.at, show.ramp
    grown = min(0.5 + 0.5 * ease_out(share(t, 0.15)), (1 - t) * 4)
    for index, (slip, tall, deep, _) in enumerate(scatter(show.seed, show.count)):
        across = (index + slip) / show.count * 2 - 1
        height = show.part.travel * (1 - abs(across) * 0.6) * (0.55 + 0.45 * tall) * grown
        root_x, root_y, half = x + across * show.size, y + deep * 8 - 2, show.part.width * (0.6 + 0.4 * tall) * grown
        tip = root_x + across * height * 0.55, root_y - height
        left, front, right = (root_x - half, root_y - 2), (root_x, root_y + 1), (root_x + half, root_y - 2)
        polygon(canvas, ramp[1], (tip, front, right))
        polygon(canvas, ramp[3], (tip, left, front))
        polygon(canvas, ramp[0], (tip, left, front, right), 1)
        line(canvas, ramp[4], tip, ((tip[0] + front[0] * 2) / 3, (tip[1] + front[1] * 2) / 3))


def glow(canvas: pygame.Surface, show: Showing, t: float) -> None:
    if level := round(3 * min(1, 0.4 + t * 5, (1 - t) * 2)):
        size = show.size // 4 * 8 + 8
        light = halo((size, round(size * show.squash)), colours.mix(_BLACK, show.ramp[1], level * 0.12))
        canvas.blit(light, light.get_rect(center=show.at), None, pygame.BLEND_RGB_ADD)


def dim(canvas: pygame.Surface, show: Showing, t: float) -> None:
    """Darken the arena towards the ramp's colour."""
    shade = colours.mix((66, 60, 92), show.ramp[0], 0.25)
    strength = swell(t, min(0.5, 12 / show.ticks))
    canvas.fill(colours.mix((255, 255, 255), shade, strength), None, pygame.BLEND_RGB_MULT)


def flash(canvas: pygame.Surface, show: Showing, t: float) -> None:
    canvas.fill(colours.mix(_BLACK, show.ramp[2], 0.42 * (1 - t) ** 2), None, pygame.BLEND_RGB_ADD)


PAINTERS: dict[str, Painter] = {
    "dial": dial,
    "pillar": pillar,
    "spikes": spikes,
    "glow": glow,
    "dim": dim,
    "flash": flash,
}
