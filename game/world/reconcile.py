"""Fitting a run to its floor and content, either of which may have been edited since it was saved."""

from game.packs.content import Content
from game.rules.spec.moves import GEAR_SLOTS
from game.world.floor import Floor
from game.world.grid import Cell, distance
from game.world.party import Party
from game.world.run import Condition, Run


def missing_ids(content: Content, run: Run) -> list[str]:
    """The ids in a run that the content lacks. Such a run cannot be played without losing something."""
    goods = [
        *run.bag,
        *(each for floor in run.floors.values() for pile in floor.piles for each in pile.goods),
    ]
    survivors = [each for floor in run.floors.values() for band in floor.survivors.values() for each in band]
    conditions: list[Condition] = [*run.heroes, *survivors]
    worn = [gear for hero in run.heroes for slot in GEAR_SLOTS if (gear := getattr(hero, slot)) is not None]
    missing = [
        *(each for each in goods if each not in content.items and each not in content.gear),
        *(each for each in worn if each not in content.gear),
        *(hero.id for hero in run.heroes if hero.id not in content.fighters),
        *(each.id for each in survivors if each.id not in content.fighters),
        *(skill for hero in run.heroes for skill in hero.learnt if skill not in content.skills),
        *(active.effect for each in conditions for active in each.effects if active.effect not in content.effects),
    ]
    return sorted(set(missing))


def fit_run_to_floor(party: Party, floor: Floor) -> Cell:
    """Bring the party and its loot out of any wall or sealed room, and say where it stands."""
    run, floor_state = party.run, party.run.floor_state
    spawns = {spawn.key: spawn for spawn in floor.spawns}
    run.beaten += {spawns[key].encounter for key in floor_state.corpses if key in spawns}.difference(run.beaten)
    for key, survivors in list(floor_state.survivors.items()):
        enemies = party.content.encounters[spawns[key].encounter].enemies if key in spawns else ()
        if tuple(each.id for each in survivors) != enemies or not any(each.life for each in survivors):
            del floor_state.survivors[key]

    within_reach = floor.within_reach(run.beaten)

    def nearest(cell: Cell) -> Cell:
        return cell if cell in within_reach else min(within_reach, key=lambda other: (distance(cell, other), other))

    if run.at is None:
        run.at, run.facing = floor.start, floor.facing
    run.at = nearest(run.at)
    for pile in floor_state.piles:
        pile.at = nearest(pile.at)
    floor_state.piles = [pile for pile in floor_state.piles if pile.goods]

    if not any(hero.life for hero in run.heroes):
        party.restore()
    for hero in run.heroes:
        spec = party.spec(hero)
        hero.life, hero.mana = min(hero.life, spec.life), min(hero.mana, spec.mana)
    return run.at
