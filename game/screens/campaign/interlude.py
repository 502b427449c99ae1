"""After a victory, the camera goes to see what it has set going: a quarry that bolts, and gates that open."""

from collections.abc import Iterator
from itertools import repeat

from game.screens.campaign.view import View
from game.shell.audio import Audio
from game.world.floor import Gate
from game.world.grid import Cell

_WATCH_QUARRY, _PAN_TO_GATE, _LINGER = 80, 36, 34  # Ticks.


def gates_to_raise(view: View) -> list[Cell]:
    """Those that are open, but have not been seen to open."""
    gates = [cell for cell, fixture in view.walk.floor.fixtures.items() if isinstance(fixture, Gate)]
    return [cell for cell in gates if cell not in view.raised and view.walk.is_open(cell)]


def show_changes(view: View, audio: Audio) -> Iterator[bool]:
    """Yields once for each tick that it lasts."""
    for quarry, runner in view.walk.runners.items():
        if quarry.after == view.walk.run.beaten[-1]:
            view.watching = runner
            yield from repeat(True, _WATCH_QUARRY)
    for gate in gates_to_raise(view):
        view.watching = gate
        yield from repeat(True, _PAN_TO_GATE)
        view.raised.add(gate)
        audio.play("door")
        yield from repeat(True, _LINGER)
