"""Where the story stands: the current goal, and any scene that is due."""

from game.world.floor import Stairs
from game.world.grid import Cell, path
from game.world.walk import Walk

_LOOK_AHEAD, _LONGEST_WAY = 4, 120


def goal(walk: Walk) -> str | None:
    run = walk.run
    for name, each in walk.content.goals.items():
        if each.floor == run.floor and each.until not in run.beaten and each.scene not in run.scenes:
            return name
    return None


def goal_cell(walk: Walk) -> Cell | None:
    """Where the enemy or the stairs that the goal is about can be found."""
    name = goal(walk)
    until = walk.content.goals[name].until if name else None
    if until:
        return next((enemy.cell for enemy in walk.enemies if enemy.spawn.encounter == until), None)
    return next((cell for cell, fixture in walk.floor.fixtures.items() if isinstance(fixture, Stairs)), None)


def waypoint(walk: Walk) -> Cell | None:
    """A cell a few steps along the way to the goal, since a needle that points through walls misleads."""
    cell = goal_cell(walk)
    if cell is None:
        return None
    way = path(walk.leader.cell, cell, lambda each: walk.floor.passable(each, walk.run.beaten), _LONGEST_WAY)
    return way[:_LOOK_AHEAD][-1] if way else cell


def due_scene(walk: Walk) -> str | None:
    """A scene is due until it has been seen, so closing the game in the middle of one loses nothing."""
    scenes = [name for name, scene in walk.content.scenes.items() if scene.after in walk.run.beaten]
    scenes += [trigger.scene for trigger in walk.floor.triggers if trigger.covers(walk.leader.cell)]
    return next((name for name in scenes if name not in walk.run.scenes), None)


def greeting(walk: Walk) -> str | None:
    """What this floor's merchant says on first being met."""
    name = f"{walk.run.floor}_merchant"
    return name if name in walk.content.scenes and name not in walk.run.scenes else None


def is_over(walk: Walk) -> bool:
    return walk.content.campaign.last_fight in walk.run.beaten
