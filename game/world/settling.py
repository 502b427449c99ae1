"""Fitting a run to its floor and content, either of which may have been edited since it was saved."""

from game.packs.content import Content
from game.world.floor import Floor
from game.world.grid import Cell, distance
from game.world.party import Party
from game.world.run import Condition, Run


def missing_from(content: Content, run: Run) -> list[str]:
    """The ids in a run that the content lacks. Such a run cannot be played without losing something."""
    goods = [*run.bag, *(each for traces in run.floors.values() for pile in traces.piles for each in pile.goods)]
    survivors = [each for traces in run.floors.values() for band in traces.survivors.values() for each in band]
    conditions: list[Condition] = [*run.heroes, *survivors]
    worn = [gear for hero in run.heroes for gear in (hero.weapon, hero.shield, hero.armour) if gear is not None]
    missing = [
        *(each for each in goods if each not in content.items and each not in content.gear),
        *(each for each in worn if each not in content.gear),
        *(hero.id for hero in run.heroes if hero.id not in content.fighters),
        *(each.id for each in survivors if each.id not in content.fighters),
        *(skill for hero in run.heroes for skill in hero.learnt if skill not in content.skills),
        *(dose.effect for each in conditions for dose in each.effects if dose.effect not in content.effects),
    ]
    return sorted(set(missing))


def settle(party: Party, floor: Floor) -> Cell:
    """Bring the party and its loot out of any wall or sealed room, and say where it stands."""
    run, traces = party.run, party.run.traces
    lairs = {lair.key: lair for lair in floor.lairs}
    run.beaten += {lairs[key].encounter for key in traces.corpses if key in lairs}.difference(run.beaten)
    for key, survivors in list(traces.survivors.items()):
        enemies = party.content.encounters[lairs[key].encounter].enemies if key in lairs else ()
        if tuple(each.id for each in survivors) != enemies or not any(each.life for each in survivors):
            del traces.survivors[key]

    within_reach = floor.within_reach(run.beaten)

    def nearest(cell: Cell) -> Cell:
        return cell if cell in within_reach else min(within_reach, key=lambda other: (distance(cell, other), other))

    if run.at is None:
        run.at, run.facing = floor.start, floor.facing
    run.at = nearest(run.at)
    for pile in traces.piles:
        pile.at = nearest(pile.at)
    traces.piles = [pile for pile in traces.piles if pile.goods]

    if not any(hero.life for hero in run.heroes):
        party.restore()
    for hero in run.heroes:
        kind = party.kind(hero)
        hero.life, hero.mana = min(hero.life, kind.life), min(hero.mana, kind.mana)
    return run.at
