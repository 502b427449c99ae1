"""Quick marks: slashes, cuts, stars, rings, lightning, jaws and webs."""

from math import cos, pi, sin, tau

import pygame
from pygame.draw import ellipse, line, lines, polygon

from game.stage.easing import ease_out, share
from game.stage.looks.particle_motion import Painter
from game.stage.looks.scheduled_part import ScheduledPart, Vector
from game.stage.noise import scatter

_LAYERS = ((0, 1.0), (2, 0.72), (4, 0.38))  # Each tone, and how much of the stroke's width it takes.
_STEPS = [step / 14 for step in range(15)]  # Along a slash, from its tail,
_THICKNESSES = [sin(u**1.5 * pi) for u in _STEPS]  # and how thick it is at each.
_FORK_TICKS = 4  # How long lightning keeps one shape.


def slash(canvas: pygame.Surface, scheduled: ScheduledPart, t: float) -> None:
    """A crescent through the point, bulging along the heading. Its tail chases its head."""
    (x, y), (dx, dy), size = scheduled.at, scheduled.heading(), scheduled.size
    t = 0.15 if scheduled.endless else t
    head, tail = 0.65 + 0.35 * ease_out(share(t, 0.3)), t * t
    ax, ay = scheduled.heading(-90)
    angles = [(tail + (head - tail) * u - 0.5) * pi * 1.1 for u in _STEPS]
    arc = [((cos(angle) - 0.75) * size * 0.55, sin(angle) * size) for angle in angles]
    outer = [(x + dx * bulge + ax * along, y + dy * bulge + ay * along) for bulge, along in arc]
    for tone, scale in _LAYERS:
        thickest = scheduled.part.width * scale * (1 - t * 0.7)
        inner: list[Vector] = []
        for (bulge, along), thickness in zip(arc, _THICKNESSES, strict=True):
            depth = bulge - thickest * thickness
            inner.append((x + dx * depth + ax * along, y + dy * depth + ay * along))
        polygon(canvas, scheduled.ramp[tone], outer + inner[::-1])


def cut(canvas: pygame.Surface, scheduled: ScheduledPart, t: float) -> None:
    """Straight lines, side by side, that lengthen as they thin."""
    (dx, dy), length = scheduled.heading(), scheduled.size * (0.7 + 0.3 * ease_out(t))
    for index in range(scheduled.count):
        aside = (index - (scheduled.count - 1) / 2) * (scheduled.part.width * 2 + 3)
        x, y = scheduled.at[0] - dy * aside, scheduled.at[1] + dx * aside
        for tone, scale in _LAYERS if t < 0.75 else _LAYERS[:1]:
            half, long = scheduled.part.width * scale * (1 - t) ** 2, length * (0.7 + 0.3 * scale)
            tips = (x + dx * long, y + dy * long), (x - dx * long, y - dy * long)
            sides = (x + dy * half, y - dx * half), (x - dy * half, y + dx * half)
            polygon(canvas, scheduled.ramp[tone + (tone == 0)], (tips[0], sides[0], tips[1], sides[1]))
            line(canvas, scheduled.ramp[tone + (tone == 0)], *tips)


def star(canvas: pygame.Surface, scheduled: ScheduledPart, t: float) -> None:
    """The flash of an impact, with `count` rays."""
    (x, y), rays = scheduled.at, max(4, scheduled.part.count)
    size, squash = scheduled.size, scheduled.squash
    lengths = [(0.6 + 0.4 * length) * (0.8 + 0.2 * t) for length, _, _, _ in scatter(scheduled.seed, rays)]
    headings = [scheduled.heading(index * 180 / rays) for index in range(rays * 2)]
    for tone, scale in _LAYERS:
        corners, notch = [], 0.3 * scale * (1 - t) ** 2
        for index, (dx, dy) in enumerate(headings):
            far = size * (notch if index % 2 else lengths[index // 2] * (0.3 + 0.7 * scale))
            corners.append((x + dx * far, y + dy * far * squash))
        polygon(canvas, scheduled.ramp[tone + (tone < 4)], corners)


def ring(canvas: pygame.Surface, scheduled: ScheduledPart, t: float) -> None:
    """Widening circles, one after another."""
    span = 1 if scheduled.count == 1 else 0.6
    for index in range(scheduled.count):
        life = (t - (1 - span) * index / max(1, scheduled.count - 1)) / span
        if 0 <= life < 1:
            radius = scheduled.size * (0.2 + 0.8 * (1 - (1 - life) ** 2))
            box = pygame.Rect(0, 0, radius * 2, radius * 2 * scheduled.squash)
            box.center = scheduled.at
            width = max(1, round(scheduled.part.width * (1 - life)))
            ellipse(canvas, scheduled.ramp[2 - int(life * 2.9)], box, width)
            if life < 0.6:
                ellipse(canvas, scheduled.ramp[4 - int(life * 3)], box, max(1, width // 3))


def bolt(canvas: pygame.Surface, scheduled: ScheduledPart, t: float) -> None:
    """Lightning that comes `travel` pixels along the heading to the point. Several fan out over `spread`."""
    part, (x, y) = scheduled.part, scheduled.at
    joints, fork = max(3, abs(part.travel) // 14), int(t * scheduled.ticks) // _FORK_TICKS
    width = max(1, round(part.width * (1 - t * t)))
    for index in range(scheduled.count):
        dx, dy = scheduled.heading(
            (index / scheduled.count - 0.5) * part.spread + fork * 25 if scheduled.count > 1 else 0
        )
        path: list[Vector] = [(x, y)]
        for joint, (jag, slip, twig, _) in enumerate(scatter(scheduled.seed + index * 7 + fork * 31, joints), 1):
            far, aside = part.travel * (joint - slip * 0.8) / joints, (jag - 0.5) * (14 + part.width * 3)
            path.append((x + dx * far - dy * aside, y + dy * far + dx * aside))
            if twig > 0.55 and part.width > 3:
                (px, py), out = path[-1], (12 + twig * 10) * (1 if aside > 0 else -1)
                forks = (
                    (px, py),
                    (px - dy * out - dx * 6, py + dx * out - dy * 6),
                    (px - dy * out * 1.3 - dx * 22, py + dx * out * 1.3 - dy * 22),
                )
                lines(canvas, scheduled.ramp[3], False, forks)
        lines(canvas, scheduled.ramp[1], False, path, width + 2)
        lines(canvas, scheduled.ramp[3], False, path, width)
        lines(canvas, scheduled.ramp[4], False, path, max(1, width // 2))


def jaws(canvas: pygame.Surface, scheduled: ScheduledPart, t: float) -> None:
    """Two rows of fangs that snap shut."""
    (x, y), size = scheduled.at, scheduled.size
    gape, fang = size * (0.2 + 0.6 * (1 - share(t, 0.25))), size * 0.6 * min(1, 3.5 * (1 - t))
    for way in (-1, 1):
        teeth = (-0.8, -0.42, 0, 0.42, 0.8) if way < 0 else (-0.62, -0.21, 0.21, 0.62)
        roots = [(x + tooth * size, y + way * (gape + size * 0.5 * (1 - tooth * tooth * 0.7))) for tooth in teeth]
        for (root_x, root_y), tooth in zip(roots, teeth, strict=True):
            half, tip = fang * 0.27, (root_x - tooth * fang * 0.25, root_y - way * fang * (0.6 + abs(tooth)))
            corners = (root_x - half, root_y), (root_x + half, root_y), tip
            polygon(canvas, scheduled.ramp[0], corners, 3)
            polygon(canvas, scheduled.ramp[4], corners)
        lines(canvas, scheduled.ramp[1], False, roots, max(1, round(fang / 6)))


def web(canvas: pygame.Surface, scheduled: ScheduledPart, t: float) -> None:
    """Spokes and threads, which spring open and then sag."""
    (x, y), size = scheduled.at, scheduled.size * (0.4 + 0.6 * ease_out(share(t, 0.25)))
    colour = scheduled.ramp[4 - int(t * t * 3.9)]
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
