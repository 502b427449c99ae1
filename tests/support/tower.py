"""Tiny floors drawn as text, for the tests of the world's rules."""

from dataclasses import replace

from game.packs.campaign import Walking
from game.rules.battle import Battle
from game.rules.report.listener import Listener
from game.rules.spec.fighters import Loot
from game.rules.spec.operations import EffectApplication
from game.world import fights
from game.world.events import EnemyMet
from game.world.floor import EnemySpawn, Floor
from game.world.party import Party, new_run
from game.world.walk import Walk
from tests.support import built_in

WALKING = Walking(
    mana=1,
    life=1,
    life_every=3,
    least_life=1,
    pace=10,
    hurry_pace=5,
    patrol_pace=20,
    chase_pace=15,
    quarry_pace=5,
    startle=30,
    grace=100,
    sight=4,
    scent=5,
    hearing=3,
    leash=8,
    view_across=6,
    view_down=6,
)
_WAYS = {"u": "up", "d": "down", "l": "left", "r": "right"}


def content(heroes=("bryn",)):
    """The game's content, with numbers that tuning does not change, and the encounter "pair" of two wolves."""
    base = built_in.content()
    wolf = replace(base.fighters["wolf"], life=20, experience=3, gold=5, loot=(Loot(goods="potion"),))
    pair = replace(base.encounters["skirmish"], enemies=("wolf", "wolf"), opening="normal", hint=None)
    return replace(
        base,
        walking=WALKING,
        campaign=replace(base.campaign, heroes=heroes, bag={}, gold=0, rise_percent=25, sell_percent=50),
        levels=replace(base.levels, experience=(100, 200, 300), skill_points=(2, 3)),
        fighters=base.fighters | {"wolf": wolf},
        encounters=base.encounters | {"pair": pair},
    )


def floor(plan, fleeing_creatures=(), triggers=(), **legend):
    """`#` is a wall and `@` the start. A letter is the fixture, or the fields of the enemy, given for it."""
    cells = {(x, y): sign for y, row in enumerate(plan.split()) for x, sign in enumerate(row) if sign != "#"}
    things = {cell: legend[sign] for cell, sign in cells.items() if sign in legend}
    spawns = [
        EnemySpawn("pair", cell, "pair", "wolf", **thing) for cell, thing in things.items() if isinstance(thing, dict)
    ]
    fixtures = {cell: thing for cell, thing in things.items() if not isinstance(thing, dict)}
    start = next(cell for cell, sign in cells.items() if sign == "@")
    return Floor("floor1", frozenset(cells), start, "right", fixtures, tuple(spawns), fleeing_creatures, triggers)


def walk(plan="@.........", heroes=("bryn",), **legend):
    tiny = content(heroes)
    return Walk(Party(tiny, new_run(tiny, seed=1)), floor(plan, **legend))


def go(walk, ways, hurry=False):
    """Take steps, such as "rrd", with no time for enemies to move."""
    for way in ways:
        walk.step(_WAYS[way], hurry)


def wait(walk, ticks):
    """Let time pass, until it is up or a battle begins."""
    for _ in range(ticks):
        if not met(walk):
            walk.tick()


def met(walk):
    return next((event for event in walk.events if isinstance(event, EnemyMet)), None)


def battle(walk):
    """The battle that has just begun, for a test to bring to whatever state it likes."""
    meeting = met(walk)
    walk.events.clear()
    return meeting, Battle(walk.content, fights.setup_for(walk, meeting, "normal"), Listener())


def applied(effect, turns, power=0, layers=1):
    return EffectApplication(effect=effect, turns=turns, power=power, layers=layers)


def fill_bag(walk):
    walk.run.bag = {"tunic": walk.content.numbers.bag_slots}
