"""From a room of the Stair to a battle's setup, and from its outcome back to the party."""

from dataclasses import replace

from game.packs.setups import build_setup
from game.rules.battle import Battle
from game.rules.spec.bounds import MOST_FIGHTERS
from game.rules.spec.setup import Setup
from game.rules.state.dice import FRESH_SEEDS
from game.stair.levels import rules_in_force
from game.stair.party import StairParty
from game.stair.state import Fight
from game.world.fights import keep_hero, raise_fallen

LOST = ("defeat", "stalemate")


def setup_for(party: StairParty, fight: Fight) -> Setup:
    content, state = party.content, party.state
    setup = build_setup(content, fight.encounter, state.draws("fight").roll(FRESH_SEEDS))
    rules = [rule for rule in rules_in_force(content, state.level).values() if fight.kind in rule.fights]
    relics = tuple(relic for rule in rules for relic in rule.enemy_relics)
    room_for_enemies = MOST_FIGHTERS - len(party.heroes) - len(setup.guests)
    return replace(
        setup,
        party=tuple(party.participant(hero) for hero in party.heroes),
        enemies=tuple(replace(enemy, relics=relics) for enemy in setup.enemies[:room_for_enemies]),
        triggers=(*setup.triggers, *(trigger for rule in rules for trigger in rule.triggers)),
        bag=dict(state.run.bag),
        upgraded=tuple(state.upgraded),
        can_flee=False,
    )


def carry_over(party: StairParty, battle: Battle) -> None:
    """Write down how the party leaves a battle that it has not lost."""
    for hero, fighter in zip(party.heroes, battle.fighters, strict=False):
        keep_hero(party.content, hero, fighter)
        hero.effects = ()  # There is no walk on which they could wear off.
    raise_fallen(party)
    party.recover(party.perks.heal, party.perks.mana)
    run = party.run
    run.bag = dict(battle.state.bag.counts)
    run.statistics.victories += battle.outcome == "victory"
    run.statistics.felled += sum(each.side == "enemy" and each.will_be_dead for each in battle.fighters)
