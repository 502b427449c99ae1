import pytest

from game.shell.screen import Screen
from tests.support.driver import Driver


class Probe(Screen):
    """A screen that notes what happens to it."""

    help = None  # So that it is told of that button too.

    def __init__(self, app, colour="red", **traits):
        super().__init__(app)
        self.colour = colour
        self.inputs, self.calls, self.ticks = [], [], 0
        vars(self).update(traits)

    def handle(self, event):
        self.inputs.append(event)

    def tick(self):
        self.ticks += 1

    def draw(self, canvas):
        canvas.fill(self.colour, None if self.opaque else (0, 0, 10, 10))

    def shown(self):
        self.calls.append("shown")

    def focus_lost(self):
        self.calls.append("focus_lost")

    def closing(self):
        self.calls.append("closing")
        return f"The {self.colour} screen was saved."


@pytest.fixture
def new_probe():
    return Probe


@pytest.fixture
def player():
    with Driver(draw=False) as driver:
        yield driver


@pytest.fixture
def probe(player):
    return player.show(Probe(player.app))
