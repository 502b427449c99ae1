"""Quick marks: slashes, cuts, stars, rings, lightning, jaws and webs."""

from math import cos, pi, sin, tau

import pygame
from pygame.draw import ellipse, line, lines, polygon

from game.stage.chance import scatter
from game.stage.easing import ease_out, share
from game.stage.looks.particles import Painter
from game.stage.looks.showing import Showing, Vector

_LAYERS = ((0, 1.0), (2, 0.72), (4, 0.38))  # Each tone, and how much of the stroke's width it takes.
_SEGMENTS = 14
_FORK_TICKS = 4  # How long lightning keeps one shape.


def slash(canvas: pygame.Surface, show: Showing, t: float) -> None:
    """A crescent through the point, bulging along the heading. Its tail chases its head."""
    (x, y), (dx, dy), size = show.at, show.heading(), show.size
    t = 0.15 if show.endless else t
    head, tail = 0.65 + 0.35 * ease_out(share(t, 0.3)), t * t
    ax, ay = show.heading(-90)
    for tone, scale in _LAYERS:
        outer: list[Vector] = []
        inner: list[Vector] = []
        for index in range(_SEGMENTS + 1):
            u = index / _SEGMENTS
            angle = (tail + (head - tail) * u - 0.5) * pi * 1.1
            bulge, along = (cos(angle) - 0.75) * size * 0.55, sin(angle) * size
            depth = bulge - show.part.width * scale * (1 - t * 0.7) * sin(u**1.5 * pi)
            outer.append((x + dx * bulge + ax * along, y + dy * bulge + ay * along))
            inner.append((x + dx * depth + ax * along, y + dy * depth + ay * along))
        polygon(canvas, show.ramp[tone], outer + inner[::-1])


def cut(canvas: pygame.Surface, show: Showing, t: float) -> None:
    """Straight lines, side by side, that lengthen as they thin."""
    (dx, dy), length = show.heading(), show.size * (0.7 + 0.3 * ease_out(t))
    for index in range(show.count):
        aside = (index - (show.count - 1) / 2) * (show.part.width * 2 + 3)
        x, y = show.at[0] - dy * aside, show.at[1] + dx * aside
        for tone, scale in _LAYERS if t < 0.75 else _LAYERS[:1]:
            half, long = show.part.width * scale * (1 - t) ** 2, length * (0.7 + 0.3 * scale)
            tips = (x + dx * long, y + dy * long), (x - dx * long, y - dy * long)
            sides = (x + dy * half, y - dx * half), (x - dy * half, y + dx * half)
            polygon(canvas, show.ramp[tone + (tone == 0)], (tips[0], sides[0], tips[1], sides[1]))
            line(canvas, show.ramp[tone + (tone == 0)], *tips)


def star(canvas: pygame.Surface, show: Showing, t: float) -> None:
    """The flash of an impact, with `count` rays."""
    (x, y), rays = show.at, max(4, show.part.count)
    lengths = scatter(show.seed, rays)
    for tone, scale in _LAYERS:
        corners = []
        for index in range(rays * 2):
            dx, dy = show.heading(index * 180 / rays)
            ray = (0.6 + 0.4 * lengths[index // 2][0]) * (0.8 + 0.2 * t) * (0.3 + 0.7 * scale)
            far = show.size * (0.3 * scale * (1 - t) ** 2 if index % 2 else ray)
            corners.append((x + dx * far, y + dy * far * show.squash))
        polygon(canvas, show.ramp[tone + (tone < 4)], corners)


def ring(canvas: pygame.Surface, show: Showing, t: float) -> None:
    """Widening circles, one after another."""
    span = 1 if show.count == 1 else 0.6
    for index in range(show.count):
        life = (t - (1 - span) * index / max(1, show.count - 1)) / span
        if 0 <= life < 1:
            radius = show.size * (0.2 + 0.8 * (1 - (1 - life) ** 2))
            box = pygame.Rect(0, 0, radius * 2, radius * 2 * show.squash)
            box.center = show.at
            width = max(1, round(show.part.width * (1 - life)))
            ellipse(canvas, show.ramp[2 - int(life * 2.9)], box, width)
            if life < 0.6:
                ellipse(canvas, show.ramp[4 - int(life * 3)], box, max(1, width // 3))


def bolt(canvas: pygame.Surface, show: Showing, t: float) -> None:
    """Lightning that comes `travel` pixels along the heading to the point. Several fan out over `spread`."""
    part, (x, y) = show.part, show.at
    joints, fork = max(3, abs(part.travel) // 14), int(t * show.ticks) // _FORK_TICKS
    width = max(1, round(part.width * (1 - t * t)))
    for index in range(show.count):
        dx, dy = show.heading((index / show.count - 0.5) * part.spread + fork * 25 if show.count > 1 else 0)
        path: list[Vector] = [(x, y)]
        for joint, (jag, slip, twig, _) in enumerate(scatter(show.seed + index * 7 + fork * 31, joints), 1):
            far, aside = part.travel * (joint - slip * 0.8) / joints, (jag - 0.5) * (14 + part.width * 3)
            path.append((x + dx * far - dy * aside, y + dy * far + dx * aside))
            if twig > 0.55 and part.width > 3:
                (px, py), out = path[-1], (12 + twig * 10) * (1 if aside > 0 else -1)
                forks = (
                    (px, py),
                    (px - dy * out - dx * 6, py + dx * out - dy * 6),
                    (px - dy * out * 1.3 - dx * 22, py + dx * out * 1.3 - dy * 22),
                )
                lines(canvas, show.ramp[3], False, forks)
        lines(canvas, show.ramp[1], False, path, width + 2)
        lines(canvas, show.ramp[3], False, path, width)
        lines(canvas, show.ramp[4], False, path, max(1, width // 2))


def jaws(canvas: pygame.Surface, show: Showing, t: float) -> None:
    """Two rows of fangs that snap shut."""
    (x, y), size = show.at, show.size
    gape, fang = size * (0.2 + 0.6 * (1 - share(t, 0.25))), size * 0.6 * min(1, 3.5 * (1 - t))
    for way in (-1, 1):
        teeth = (-0.8, -0.42, 0, 0.42, 0.8) if way < 0 else (-0.62, -0.21, 0.21, 0.62)
        roots = [(x + tooth * size, y + way * (gape + size * 0.5 * (1 - tooth * tooth * 0.7))) for tooth in teeth]
        for (root_x, root_y), tooth in zip(roots, teeth, strict=True):
            half, tip = fang * 0.27, (root_x - tooth * fang * 0.25, root_y - way * fang * (0.6 + abs(tooth)))
            corners = (root_x - half, root_y), (root_x + half, root_y), tip
            polygon(canvas, show.ramp[0], corners, 3)
            polygon(canvas, show.ramp[4], corners)
        lines(canvas, show.ramp[1], False, roots, max(1, round(fang / 6)))


def web(canvas: pygame.Surface, show: Showing, t: float) -> None:
    """Spokes and threads, which spring open and then sag."""
    (x, y), size = show.at, show.size * (0.4 + 0.6 * ease_out(share(t, 0.25)))
    colour = show.ramp[4 - int(t * t * 3.9)]
    spokes = [(cos(tau * (index + 0.3) / 8), sin(tau * (index + 0.3) / 8)) for index in range(8)]
    for dx, dy in spokes:
        line(canvas, colour, (x, y + t * 6), (x + dx * size, y + dy * size))
    for reach in (0.3, 0.55, 0.8):
        lines(canvas, colour, True, [(x + dx * size * reach, y + dy * size * reach + t * 4) for dx, dy in spokes])


PAINTERS: dict[str, Painter] = {
    "slash": slash,
    "cut": cut,
    "star": star,
    "ring": ring,
    "bolt": bolt,
    "jaws": jaws,
    "web": web,
}
