"""From meeting an enemy on the map to a battle's setup, and from its outcome back to the map."""

from dataclasses import replace

from game.packs.setups import build_setup
from game.rules.battle import Battle
from game.rules.spec.setup import Setup
from game.rules.state.dice import FRESH_SEEDS
from game.world import rewards
from game.world.dice import SeededDice
from game.world.events import EnemyMet
from game.world.party import copy_condition, participant
from game.world.rewards import Rewards
from game.world.run import Survivor
from game.world.walk import Walk


def setup_for(walk: Walk, met: EnemyMet, difficulty: str) -> Setup:
    """The battle, with everybody as they stand. Enemies who died before the party fled stay out of it."""
    run, spawn, statistics = walk.run, met.enemy.spawn, walk.run.statistics
    dice = SeededDice(f"{run.seed} fight {statistics.victories} {statistics.flights} {statistics.defeats}")
    setup = build_setup(walk.content, spawn.encounter, dice.roll(FRESH_SEEDS), difficulty)
    enemies = setup.enemies
    if survivors := walk.floor_state.survivors.get(spawn.key):
        pairs = zip(enemies, survivors, strict=True)
        enemies = tuple(
            replace(participant(enemy.id, enemy.spec, left, left.phase), row=enemy.row)
            for enemy, left in pairs
            if left.life
        )
    party = tuple(walk.party.participant(hero) for hero in run.heroes)
    return replace(setup, party=party, enemies=enemies, bag=dict(run.bag), opening=met.opening)


def win(walk: Walk, met: EnemyMet, battle: Battle) -> Rewards:
    _keep_battle_state(walk, battle)
    for hero in walk.run.heroes:
        if hero.life == 0:
            hero.life = max(1, walk.party.kind(hero).life * walk.content.campaign.rise_percent // 100)
    walk.run.statistics.victories += 1
    walk.run.statistics.first_strikes += met.opening == "first_strike"
    gained = rewards.collect(walk.party, met.enemy, walk.floor_state.survivors.get(met.enemy.spawn.key, ()))
    walk.mark_beaten(met.enemy)
    return gained


def flee(walk: Walk, met: EnemyMet, battle: Battle) -> None:
    """The enemies keep their wounds, and stand dazed for long enough to get away from."""
    _keep_battle_state(walk, battle)
    enemies = battle.fighters[len(battle.setup.party) :][: len(battle.setup.enemies)]
    key = met.enemy.spawn.key
    if key not in walk.floor_state.survivors:
        walk.floor_state.survivors[key] = [Survivor(id=each.id, life=each.spec.life, mana=0) for each in enemies]
    survivors = walk.floor_state.survivors[key]
    for survivor, enemy in zip([each for each in survivors if each.life], enemies, strict=True):
        copy_condition(survivor, enemy)
        survivor.phase = enemy.phase
    if not any(survivor.life for survivor in survivors):  # Only summons were left, and they are not remembered.
        del walk.floor_state.survivors[key]
    walk.run.statistics.flights += 1
    met.enemy.daze(walk.now)


def give_up(walk: Walk) -> Walk:
    """The party wakes where it last rested, whole, and with all that it had before the fight."""
    walk.party.restore()
    walk.run.at = walk.floor_state.last_rest
    return Walk(walk.party, walk.floor)


def _keep_battle_state(walk: Walk, battle: Battle) -> None:
    for hero, fighter in zip(walk.run.heroes, battle.fighters, strict=False):
        copy_condition(hero, fighter)
    walk.run.bag = dict(battle.state.bag.counts)
    walk.run.statistics.blood += sum(fighter.blood_spilled for fighter in battle.fighters)
    walk.grant_grace()
