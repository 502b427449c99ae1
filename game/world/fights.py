"""From meeting an enemy on the map to a battle's setup, and from its outcome back to the map."""

from dataclasses import replace

from game.packs.content import Content
from game.packs.setups import build_setup
from game.rules.battle import Battle
from game.rules.spec.fighters import DYING_ACT
from game.rules.spec.setup import Setup
from game.rules.state.dice import FRESH_SEEDS
from game.rules.state.fighter import Fighter
from game.world import rewards
from game.world.dice import SeededDice
from game.world.events import EnemyMet
from game.world.party import Party, copy_condition, participant
from game.world.rewards import Rewards
from game.world.run import Hero, Survivor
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
            replace(participant(enemy.id, enemy.spec, left, left.phase), row=enemy.row, robbed=left.robbed)
            for enemy, left in pairs
            if left.life
        )
    party = tuple(walk.party.participant(hero) for hero in run.heroes)
    return replace(setup, party=party, enemies=enemies, bag=dict(run.bag), opening=met.opening)


def win(walk: Walk, met: EnemyMet, battle: Battle) -> Rewards:
    _keep_battle_state(walk, battle)
    raise_fallen(walk.party)
    walk.run.statistics.victories += 1
    walk.run.statistics.first_strikes += met.opening == "first_strike"
    earlier = rewards.fallen_before(walk.floor_state.survivors.get(met.enemy.spawn.key, ()))
    gained = rewards.collect(walk.party, met.enemy, [*earlier, *rewards.opponents_in(battle)])
    walk.mark_beaten(met.enemy)
    return replace(gained, faded=any(any(fading(walk.content, hero)) for hero in battle.state.roster.heroes))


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
        survivor.phase, survivor.robbed, survivor.dismissed = enemy.phase, enemy.robbed, enemy.dismissed
        if enemy.dismissed:
            survivor.life, survivor.effects = 0, ()
    # With nobody left but summons, there would be no one to meet again.
    if _is_scripted(battle) or not any(survivor.life for survivor in survivors):
        _regroup(walk, key, battle)
    walk.run.statistics.flights += 1
    met.enemy.daze(walk.now)


def _is_scripted(battle: Battle) -> bool:
    """Whether it waits for something to happen, as waves and a boss of many parts do.

    Taken up halfway, it might wait for a fall that is already past, and could then never be won.
    """
    enemies = Battle(battle.ruleset, battle.setup).state.roster.enemies
    on_a_fall = [owned for enemy in enemies for owned in enemy.traits.triggers.get("fell", ())]
    return bool(battle.setup.triggers) or any(owned.name != DYING_ACT for owned in on_a_fall)


def _regroup(walk: Walk, key: str, battle: Battle) -> None:
    """The enemies will be met whole again, but for what has been stolen from them."""
    survivors = walk.floor_state.survivors.pop(key)
    if any(each.robbed for each in survivors):
        kinds = [battle.setup.difficulty.scale(walk.content.fighters[each.id]) for each in survivors]
        walk.floor_state.survivors[key] = [
            Survivor(id=each.id, life=kind.life, mana=kind.mana, robbed=each.robbed)
            for each, kind in zip(survivors, kinds, strict=True)
        ]


def give_up(walk: Walk, defeated: bool) -> Walk:
    """The party is back at its last lantern, with all that it had before the fight.

    A defeat restores it even if that lantern is out, so no save is ever too wounded to be won. Merely leaving does
    not, or every enemy would be a lantern.
    """
    if defeated:
        walk.party.restore()
    walk.run.at = walk.floor_state.last_rest
    return Walk(walk.party, walk.floor)


def fading(content: Content, hero: Fighter) -> tuple[int, int]:
    """The life and mana that go when the battle ends. They were free, so keeping them would pay for stalling it."""
    percent = content.campaign.fade_percent
    return min(hero.borrowed_life * percent // 100, max(0, hero.life - 1)), hero.borrowed_mana * percent // 100


def keep_hero(content: Content, hero: Hero, fighter: Fighter) -> None:
    """Write down how a hero leaves a battle."""
    copy_condition(hero, fighter)
    if fighter.row != fighter.spec.row:
        hero.row = fighter.row
    life, mana = fading(content, fighter)
    hero.life, hero.mana = hero.life - life, hero.mana - mana


def raise_fallen(party: Party) -> None:
    for hero in party.heroes:
        if hero.life == 0:
            hero.life = max(1, party.spec(hero).life * party.content.campaign.rise_percent // 100)


def _keep_battle_state(walk: Walk, battle: Battle) -> None:
    for hero, fighter in zip(walk.run.heroes, battle.fighters, strict=False):
        keep_hero(walk.content, hero, fighter)
    walk.run.bag = dict(battle.state.bag.counts)
    walk.run.statistics.blood += sum(fighter.blood_spilled for fighter in battle.fighters)
    walk.grant_grace()
