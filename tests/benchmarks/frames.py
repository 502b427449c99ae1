"""What the frame benchmarks share: the bare frame that they are measured against, and a driver that times frames."""

import os
import statistics
import tempfile
import time
from array import array
from collections import defaultdict
from contextlib import contextmanager

import pygame

from tests.support.driver import Driver


@contextmanager
def bench():
    """No screen, no sound card, and nobody's own saves."""
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", FORETOLD_HOME=home, LANGUAGE="en")
        yield


def bare_frame():
    """CPU seconds for a frame with no game in it: a backdrop, 12 sprites, 300 particles and 15 cached lines of text
    on a 640×360 canvas, scaled to a 1280×720 window and flipped."""
    pygame.display.init()
    window = pygame.Window(size=(1280, 720))
    screen = window.get_surface()
    canvas, backdrop = pygame.Surface((640, 360), 0, screen), pygame.Surface((640, 360), 0, screen)
    sprite, particle, line = shapes = [pygame.Surface(size, pygame.SRCALPHA) for size in ((64, 64), (3, 3), (120, 10))]
    for shape in shapes:
        shape.fill((90, 160, 220, 180))

    def cost(frame):
        started = time.thread_time()
        canvas.blit(backdrop)
        canvas.fblits([(sprite, (48 * n, 150)) for n in range(12)])
        canvas.fblits([(particle, ((7 * n + frame) % 640, n)) for n in range(300)])
        canvas.fblits([(line, (20, 12 * n)) for n in range(15)])
        pygame.transform.scale(canvas, screen.size, screen)
        window.flip()
        return time.thread_time() - started

    median = statistics.median(map(cost, range(1500)))
    window.destroy()
    return median


class Stopwatch(Driver):
    """Times whole frames (input, ticks, drawing, scaling and the flip) by the screen that was on top throughout."""

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.costs = defaultdict(lambda: array("f"))

    def wait(self, frames=1, elapsed=1 / 60):
        for _ in range(frames * round(elapsed * 60)):
            top, started = self.app.screens[-1:], time.thread_time()
            self.loop.frame(1 / 60)
            if top and top == self.app.screens[-1:]:
                self.costs[type(top[0]).__name__].append(time.thread_time() - started)


def percentile(costs, percent):
    return sorted(costs)[min(len(costs) - 1, len(costs) * percent // 100)]
