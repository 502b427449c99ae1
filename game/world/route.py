"""What the floors themselves say about the way up: which fights bar it, and which can be left alone."""

from collections.abc import Collection, Mapping

from game.packs.campaign import Campaign
from game.world.floor import Floor, Stairs
from game.world.grid import beside, reach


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
    """Whether winning every other fight within reach, and taking any stairs within reach, leads to the last fight."""
    beaten: set[str] = set()
    visited = {campaign.first_floor}
    while True:
        progress = len(beaten), len(visited)
        for floor in [floors[name] for name in visited]:
            in_the_way = {spawn.cell for spawn in floor.spawns if spawn.encounter in left_alone}
            open_cells = {cell for cell in (*floor.ground, *floor.fixtures) if floor.passable(cell, beaten)}
            within_reach = reach(floor.start, (open_cells - in_the_way).__contains__)
            beaten |= {spawn.encounter for spawn in floor.spawns if spawn.cell in within_reach}
            stairs = {cell: each.to for cell, each in floor.fixtures.items() if isinstance(each, Stairs)}
            visited |= {to for cell, to in stairs.items() if not within_reach.isdisjoint(beside(cell))}
        if progress == (len(beaten), len(visited)):
            return campaign.last_fight in beaten
