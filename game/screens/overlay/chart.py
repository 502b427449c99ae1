"""Where the queue's chart lies, and what its colours mean."""

from dataclasses import dataclass
from zlib import crc32

import pygame

from game.rules.protocol import events as ev
from game.shell import colours
from game.shell.colours import Colour

PIXELS_A_TICK = 2
INSERTED = (255, 128, 216)
QUEUED = (84, 34, 82)
WINDUP = (150, 72, 24)
STEP_COLOURS: dict[str, Colour] = {
    "pose": colours.GREY,
    "jump": (44, 104, 184),
    "wait": (78, 80, 116),
    "strike": colours.RED,
    "return": (30, 118, 112),
    "throw": (150, 104, 32),
    "cast": (112, 74, 184),
    "enter": (52, 124, 52),
    "leave": (108, 112, 36),
}
_FAR = 10_000  # Pixels: further out than this is all the same, and would overflow a Rect.


@dataclass(slots=True)
class Chart:
    """The x of its edges, and of the line that marks the present tick."""

    left: int
    now: int
    right: int
    tick: int

    @property
    def first_tick(self) -> int:
        return self.tick - (self.now - self.left) // PIXELS_A_TICK

    @property
    def last_tick(self) -> int:
        return self.tick + (self.right - self.now) // PIXELS_A_TICK

    def x_of(self, tick: int) -> int:
        x = self.now + (tick - self.tick) * PIXELS_A_TICK
        return -_FAR if x < -_FAR else _FAR if x > _FAR else x


def step_colour(kind: str) -> Colour:
    """A kind that a program has registered gets a hue from its name, so it is the same in every run."""
    if kind in STEP_COLOURS:
        return STEP_COLOURS[kind]
    colour = pygame.Color.from_hsva(crc32(kind.encode()) % 360, 70, 55, 100)
    return colour.r, colour.g, colour.b


def bar_colour(step: ev.ScheduledStep) -> Colour:
    return QUEUED if step.inserted == "queue" else INSERTED if step.inserted else step_colour(step.step)
