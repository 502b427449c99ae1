"""How particles move. Each one's place is worked out from the look's age, so none has to be remembered."""

from collections.abc import Callable
from functools import lru_cache
from math import cos, hypot, radians, sin, tau

import pygame

from game.stage.easing import ease_out, hop
from game.stage.looks.particle_sprites import SOLID, Particle, paint
from game.stage.looks.scheduled_part import FLAT, ScheduledPart
from game.stage.noise import scatter

Painter = Callable[[pygame.Surface, ScheduledPart, float], None]


def burst(canvas: pygame.Surface, scheduled: ScheduledPart, t: float) -> None:
    """Out from a point, slowing down."""
    part, (x, y), squash = scheduled.part, scheduled.at, scheduled.squash
    backwards, fall, facing = part.backwards, part.fall, scheduled.facing
    particles: list[Particle] = []
    for ahead, dy, reach, span, bulk in _rays(scheduled.seed, scheduled.count, scheduled.size, part.angle, part.spread):
        life = t / span
        if life < 1.0:
            dx, far = ahead * facing, reach * (0.15 + 0.85 * (life if backwards else ease_out(life)))
            life *= 0.7 if backwards else 1.0  # What gathers has to be seen from the start.
            particles.append((x + dx * far, y + dy * far * squash + fall * life * life, dx, dy, life, bulk))
    paint(canvas, scheduled, part.grain, particles)


@lru_cache(maxsize=128)
def _rays(seed: int, count: int, size: int, angle: int, spread: int) -> list[tuple[float, ...]]:
    """What never changes of each particle in a burst: its direction, reach, share of the time, and bulk."""
    rays: list[tuple[float, ...]] = []
    for index, (aim, reach, span, bulk) in enumerate(scatter(seed, count)):
        heading = radians(angle + ((index + aim) / count - 0.5) * spread)
        rays.append((cos(heading), -sin(heading), size * (0.3 + 0.7 * reach), 0.55 + 0.45 * span, bulk))
    return rays


def stream(canvas: pygame.Surface, scheduled: ScheduledPart, t: float) -> None:
    """One after another from an area, all the same way."""
    part, (x, y), (dx, dy) = scheduled.part, scheduled.at, scheduled.heading()
    area, endless = (scheduled.size, scheduled.height), scheduled.endless
    way, bunching = -1 if part.backwards else 1, 1 if endless or part.backwards else 1.6
    sway = 0.0 if part.grain in SOLID or part.grain == "spark" else 2.0
    lean = 0.6 if part.grain == "flame" else 0.0  # Tongues lean together as they climb.
    travel, facing_x, facing_y = float(part.travel), dx * way, dy * way
    particles: list[Particle] = []
    for index, born, aside, below, reach, bulk in _sources(scheduled.seed, scheduled.count, bunching, *area):
        life = (t + born) % 1.0 if endless else (t - born * 0.55) / 0.45
        if 0.0 <= life < 1.0:
            far = travel * life * reach
            px = x + aside * (1.0 - lean * life) + dx * far + sin(life * 7.0 + index) * sway
            particles.append((px, y + below + dy * far, facing_x, facing_y, life, bulk))
    paint(canvas, scheduled, part.grain, particles)


@lru_cache(maxsize=128)
def _sources(seed: int, count: int, bunching: float, size: int, height: int) -> list[tuple[float, ...]]:
    """What never changes of each particle in a stream: its number, birth, place, share of the travel, and bulk."""
    return [
        (index, (index / count) ** bunching, (across * 2 - 1) * size, (down * 2 - 1) * height, 0.6 + 0.4 * reach, bulk)
        for index, (across, down, reach, bulk) in enumerate(scatter(seed, count))
    ]


def orbit(canvas: pygame.Surface, scheduled: ScheduledPart, t: float) -> None:
    """Round a fighter, and upwards if it travels."""
    part, (x, y) = scheduled.part, scheduled.at
    particles: list[Particle] = []
    for index in range(scheduled.count):
        angle = radians(part.spread) * t + tau * index / scheduled.count
        climb = part.travel * t * (0.4 + 0.6 * (index + 1) / scheduled.count)
        life = 0.3 if scheduled.endless else t * t
        place = x + cos(angle) * scheduled.size, y + sin(angle) * scheduled.size * FLAT - climb
        particles.append((*place, -sin(angle), cos(angle) * FLAT, life, 0.5 + 0.5 * sin(angle)))
    paint(canvas, scheduled, part.grain, particles)


def missile(canvas: pygame.Surface, scheduled: ScheduledPart, t: float) -> None:
    """From the performer's hand to the target. Of several, the last arrives as the part ends."""
    part, (from_x, from_y) = scheduled.part, scheduled.origin
    across, down = scheduled.at[0] - from_x, scheduled.at[1] - from_y
    flight = 1 if scheduled.count == 1 else 0.6
    lag = (-1 if part.backwards else 1) * 4 / max(20, hypot(across, down, part.travel * 2))
    loose = 4 + part.width * (4 if part.grain == "smoke" else 1.3)
    heads: list[Particle] = []
    trail: list[Particle] = []
    for index, (bend, *_) in enumerate(scatter(scheduled.seed, scheduled.count)):
        flown = (t + 1 / scheduled.ticks - (1 - flight) * index / max(1, scheduled.count - 1)) / flight
        arc = part.travel * (1 if scheduled.count == 1 else bend * 2 - 0.6)
        for link, (jx, jy, _, bulk) in enumerate(
            scatter(scheduled.seed + int(t * scheduled.ticks), scheduled.size // 4 + 1)
        ):
            u = flown - link * lag
            if 0 <= u <= 1.001:
                x, y = from_x + across * u, from_y + down * u - arc * hop(u)
                if link:
                    life = link / (scheduled.size // 4 + 1)
                    trail.append((x + (jx - 0.5) * loose * life, y + (jy - 0.5) * loose * life, 0, 0, life, bulk * 0.6))
                else:
                    slope = down - arc * 4 * (1 - 2 * u)
                    length = hypot(across, slope) or 1
                    heads.append((x, y, across / length, slope / length, 0.2, 1.0))
    if part.grain in ("flame", "smoke"):
        paint(canvas, scheduled, part.grain, trail + heads)
    else:
        paint(canvas, scheduled, "dot", trail)
        paint(canvas, scheduled, part.grain, heads)


PAINTERS: dict[str, Painter] = {"burst": burst, "stream": stream, "orbit": orbit, "missile": missile}
