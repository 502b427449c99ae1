"""After a victory, the camera goes to see what it has set going: a creature that flees, and gates that open."""

from collections.abc import Iterator
from itertools import repeat

from game.screens.campaign.floor_view import FloorView
from game.shell.audio import Audio
from game.world.floor import Gate
from game.world.grid import Cell

_WATCH_CREATURE, _PAN_TO_GATE, _LINGER = 80, 36, 34  # Ticks.


def gates_to_raise(view: FloorView) -> list[Cell]:
    """Those that are open, but have not been seen to open."""
    gates = [cell for cell, fixture in view.walk.floor.fixtures.items() if isinstance(fixture, Gate)]
    return [cell for cell in gates if cell not in view.raised and view.walk.is_open(cell)]


def show_changes(view: FloorView, audio: Audio) -> Iterator[bool]:
    """Yields once for each tick that it lasts."""
    for creature, runner in view.walk.runners.items():
        if creature.after == view.walk.run.beaten[-1]:
            view.watching = runner
            yield from repeat(True, _WATCH_CREATURE)
    for gate in gates_to_raise(view):
        view.watching = gate
        yield from repeat(True, _PAN_TO_GATE)
        view.raised.add(gate)
        audio.play("door")
        yield from repeat(True, _LINGER)
