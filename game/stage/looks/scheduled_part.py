"""One part of a look, with its time and place settled."""

from dataclasses import dataclass
from math import cos, radians, sin

import pygame

from game.packs.looks import Part
from game.shell.canvas import Point
from game.stage.looks.colour_ramps import RAMPS, Ramp

FLAT = 0.3  # How much a circle on the floor is squashed.

Vector = tuple[float, float]


@dataclass(slots=True)
class ScheduledPart:
    part: Part
    start: int
    ticks: int
    seed: int
    at: Point
    origin: Point  # The performer's hand, which a missile leaves.
    facing: int
    size: int
    height: int  # Half the height of the area that a stream starts from.
    count: int
    icon: pygame.Surface | None = None
    endless: bool = False
    follows: int | None = None  # The fighter whom it moves with,
    feet: Point = (0, 0)  # and where they were taken to be.

    @property
    def ramp(self) -> Ramp:
        return RAMPS[self.part.colour]

    @property
    def squash(self) -> float:
        return FLAT if self.part.flat else 1.0

    def heading(self, turned_by: float = 0) -> Vector:
        """The part's direction on screen, one pixel long."""
        angle = radians(self.part.angle + turned_by)
        return cos(angle) * self.facing, -sin(angle)

    def progress(self, tick: int) -> float:
        t = (tick - self.start) % self.ticks / self.ticks
        return 1 - t - 1 / self.ticks if self.part.backwards else t


def anchor(part: Part, body: pygame.Rect, feet: Point, facing: int) -> Point:
    """Where on a fighter a part is drawn."""
    match part.at:
        case "body":
            x, y = (body.centerx + feet[0]) // 2, body.centery
        case "feet":
            x, y = feet
        case "head":
            x, y = (body.centerx + feet[0]) // 2, body.top
        case "hand":
            x, y = hand(body, facing)
    return x + part.x * facing, y - part.y


def hand(body: pygame.Rect, facing: int) -> Point:
    return body.centerx + facing * body.width // 2, body.top + body.height * 2 // 5


def extent(part: Part, body: pygame.Rect) -> tuple[int, int]:
    """A part's radius and half height, which fit the fighter unless it has a size of its own."""
    if part.size or part.shape == "missile":
        return part.size, part.size // 4
    if part.shape == "stream":
        return body.width * 2 // 5, body.height // 3 if part.at == "body" else 3
    return (body.width * 2 // 3 if part.flat else max(body.size) * 3 // 5), 0
