"""From meeting an enemy on the map to a battle's setup, and from its outcome back to the map."""

from dataclasses import replace

from game.packs.setups import build_setup
from game.rules.battle import Battle
from game.rules.dice import FRESH_SEEDS, SeededDice
from game.rules.spec.setup import Setup
from game.world import spoils
from game.world.news import Met
from game.world.party import entrant, keep
from game.world.run import Survivor
from game.world.spoils import Spoils
from game.world.walk import Walk


def setup_for(walk: Walk, met: Met, difficulty: str) -> Setup:
    """The battle, with everybody as they stand. Enemies who died before the party fled stay out of it."""
    run, lair, figures = walk.run, met.prowler.lair, walk.run.figures
    seed = SeededDice(f"{run.seed} fight {figures.victories} {figures.flights} {figures.defeats}").roll(FRESH_SEEDS)
    setup = build_setup(walk.content, lair.encounter, seed, difficulty)
    enemies = setup.enemies
    if survivors := walk.traces.survivors.get(lair.key):
        pairs = zip(enemies, survivors, strict=True)
        enemies = tuple(entrant(enemy.id, enemy.kind, left, left.phase) for enemy, left in pairs if left.life)
    party = tuple(walk.party.entrant(hero) for hero in run.heroes)
    return replace(setup, party=party, enemies=enemies, bag=dict(run.bag), opening=met.opening)


def win(walk: Walk, met: Met, battle: Battle) -> Spoils:
    _carry_out(walk, battle)
    for hero in walk.run.heroes:
        if hero.life == 0:
            hero.life = max(1, walk.party.kind(hero).life * walk.content.campaign.rise_percent // 100)
    walk.run.figures.victories += 1
    walk.run.figures.first_strikes += met.opening == "first_strike"
    gained = spoils.gather(walk.party, met.prowler, walk.traces.survivors.get(met.prowler.lair.key, ()))
    walk.bury(met.prowler)
    return gained


def flee(walk: Walk, met: Met, battle: Battle) -> None:
    """The enemies keep their wounds, and stand dazed for long enough to get away from."""
    _carry_out(walk, battle)
    enemies = battle.fighters[len(walk.run.heroes) :]
    key = met.prowler.lair.key
    if key not in walk.traces.survivors:
        walk.traces.survivors[key] = [Survivor(id=each.id, life=each.kind.life, mana=0) for each in enemies]
    survivors = walk.traces.survivors[key]
    for survivor, enemy in zip([each for each in survivors if each.life], enemies, strict=True):
        keep(survivor, enemy)
        survivor.phase = enemy.phase
    walk.run.figures.flights += 1
    met.prowler.daze(walk.now)


def give_up(walk: Walk) -> Walk:
    """The party wakes where it last rested, whole, and with all that it had before the fight."""
    walk.party.restore()
    walk.run.at = walk.traces.haven
    return Walk(walk.party, walk.floor)


def _carry_out(walk: Walk, battle: Battle) -> None:
    for hero, fighter in zip(walk.run.heroes, battle.fighters, strict=False):
        keep(hero, fighter)
    walk.run.bag = dict(battle.bag.counts)
    walk.run.figures.blood += sum(fighter.blood_spilled for fighter in battle.fighters)
    walk.grant_grace()
