"""What the floors themselves say about the way up: which fights bar it, and which can be left alone."""

from collections.abc import Collection, Mapping

from game.packs.campaign import Campaign
from game.world.floor import Floor, Stairs
from game.world.grid import Cell, beside, reach


def encounters_on(floors: Mapping[str, Floor]) -> set[str]:
    return {spawn.encounter for floor in floors.values() for spawn in floor.spawns}


def optional_encounters(floors: Mapping[str, Floor], campaign: Campaign) -> frozenset[str]:
    """Those that can all be left alone. Of two that each open a way, the first by name is."""
    left_alone: set[str] = set()
    for name in sorted(encounters_on(floors)):
        if can_be_finished(floors, campaign, left_alone | {name}):
            left_alone.add(name)
    return frozenset(left_alone)


def can_be_finished(floors: Mapping[str, Floor], campaign: Campaign, left_alone: Collection[str] = ()) -> bool:
    reached = explore(floors, campaign, left_alone).items()
    spawns = (spawn for name, cells in reached for spawn in floors[name].spawns if spawn.cell in cells)
    return any(spawn.encounter == campaign.last_fight for spawn in spawns)


def explore(floors: Mapping[str, Floor], campaign: Campaign, left_alone: Collection[str] = ()) -> dict[str, set[Cell]]:
    """By floor, where a party can stand if it wins every other fight within reach, and takes any stairs."""
    beaten: set[str] = set()
    reached: dict[str, set[Cell]] = {campaign.first_floor: set()}
    while True:
        progress = len(beaten), len(reached)
        for name in list(reached):
            floor = floors[name]
            in_the_way = {spawn.cell for spawn in floor.spawns if spawn.encounter in left_alone}
            open_cells = {cell for cell in (*floor.ground, *floor.fixtures) if floor.passable(cell, beaten)}
            reached[name] = reach(floor.start, (open_cells - in_the_way).__contains__)
            beaten |= {spawn.encounter for spawn in floor.spawns if spawn.cell in reached[name]}
            for cell, fixture in floor.fixtures.items():
                if isinstance(fixture, Stairs) and not reached[name].isdisjoint(beside(cell)):
                    reached.setdefault(fixture.to, set())
        if progress == (len(beaten), len(reached)):
            return reached
