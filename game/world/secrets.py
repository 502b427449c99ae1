"""A secret is a scene that hides its part of a floor until the party steps there. A save needs only the scenes seen."""

from game.packs.content import Content
from game.world.floor import Trigger
from game.world.grid import Cell
from game.world.run import Run
from game.world.walk import Walk


def on_floor(walk: Walk) -> list[Trigger]:
    return [each for each in walk.floor.triggers if walk.content.scenes[each.scene].secret]


def is_found(walk: Walk, secret: Trigger) -> bool:
    return secret.scene in walk.run.scenes or secret.covers(walk.leader.cell)


def hidden_cells(walk: Walk) -> set[Cell]:
    """Those that must not be given away: not drawn, mapped or asked about."""
    unfound = (each for each in on_floor(walk) if not is_found(walk, each))
    return {(x, y) for each in unfound for x in each.columns for y in each.rows}


def tally(content: Content, run: Run) -> tuple[int, int]:
    """How many the party has found in the whole tower, and how many there are."""
    secrets = {name for name, scene in content.scenes.items() if scene.secret}
    return len(secrets.intersection(run.scenes)), len(secrets)
