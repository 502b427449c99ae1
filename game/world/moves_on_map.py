"""Using items and healing skills between battles, by the same rules as in one."""

from game.rules.protocol.commands import Command, PerformSkill, UseItem
from game.rules.resolve import outside_battle
from game.rules.spec.moves import Move
from game.rules.state.dice import FRESH_SEEDS
from game.world.dice import SeededDice
from game.world.party import Party, copy_condition
from game.world.run import Hero


def works_on_the_map(move: Move) -> bool:
    """Whether it is meant for friends, and so has somebody to reach."""
    return move.target in ("self", "ally", "allies", "fallen") and not move.hurts


def would_help(party: Party, move: Move, hero: Hero) -> bool:
    """Whether using it on this hero would be anything but a waste."""
    kind = party.kind(hero)
    if not works_on_the_map(move) or (hero.life == 0) != (move.kind == "revive"):
        return False
    operations = [each for applied in move.effects for each in party.content.effects[applied.effect].on_turn]
    heals = move.kind in ("heal", "revive") or any(each.do == "heal" for each in operations)
    cures = any(active.effect in move.cures for active in hero.effects)
    restores = move.restores > 0 and hero.mana < kind.mana
    return cures or restores or (heals and hero.life < kind.life)


def use_item(party: Party, name: str, target: Hero) -> bool:
    """A hero who is standing takes the item themselves. One who has fallen is given it by the first who has not."""
    user = next((hero for hero in (target, *party.heroes) if hero.life), target)
    command = UseItem(_number(party, user), _number(party, target), item=name)
    return name in party.run.bag and _use_if_it_helps(party, command, party.content.items[name])


def cast(party: Party, caster: Hero, name: str, target: Hero) -> bool:
    skill = party.content.skills[name]
    command = PerformSkill(_number(party, caster), _number(party, target), skill=name)
    return caster.life > 0 and caster.mana >= skill.mana and _use_if_it_helps(party, command, skill)


def _number(party: Party, hero: Hero) -> int:
    return next(number for number, each in enumerate(party.heroes) if each is hero)


def _use_if_it_helps(party: Party, command: Command, move: Move) -> bool:
    """Hand a command to the rules, and keep what it does to all the heroes and the bag."""
    if command.target is None or (move.target == "self" and command.target != command.actor):
        return False
    targets = party.heroes if move.target == "allies" else [party.heroes[command.target]]
    if not any(would_help(party, move, hero) for hero in targets):
        return False
    run, content = party.run, party.content
    dice = SeededDice(f"{run.seed} care {run.statistics.steps} {party.heroes[command.actor].mana}")
    heroes = tuple(party.participant(hero) for hero in party.heroes)
    state = outside_battle.gather(content, "party", heroes, run.bag, dice.roll(FRESH_SEEDS), content.walking.least_life)
    if not outside_battle.perform(state, command):
        return False
    for hero, fighter in zip(party.heroes, state.roster.fighters, strict=False):
        copy_condition(hero, fighter)
    run.bag = state.bag.counts
    return True
