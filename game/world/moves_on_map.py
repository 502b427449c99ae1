"""Using items and skills between battles, by the same rules as in one."""

from typing import Literal

from game.rules.protocol.commands import Command, PerformSkill, UseItem
from game.rules.resolve import outside_battle
from game.rules.resolve.cause import Cause
from game.rules.resolve.conditions import holds
from game.rules.resolve.refusal import is_forbidden
from game.rules.spec.moves import Move, Skill
from game.rules.state.battle_state import BattleState
from game.rules.state.dice import FRESH_SEEDS
from game.world.dice import SeededDice
from game.world.party import Party, copy_condition
from game.world.run import Hero

Obstacle = Literal["fallen", "no_mana", "forbidden", "battle_only", "self_only", "no_use"]


class _Lucky:
    """Dice on which every chance comes off, so that a move which only might help is offered too."""

    def roll(self, sides: int, key: object) -> int:
        return 0


def works_on_the_map(move: Move) -> bool:
    """Whether it is meant for friends, and so has somebody to reach."""
    return move.target in ("self", "ally", "allies", "fallen") and not move.hurts


def command_for(party: Party, name: str, target: Hero, caster: Hero | None = None) -> Command:
    """With no caster it is an item, which a standing hero takes themselves, and a fallen one is given."""
    if caster:
        return PerformSkill(_number(party, caster), _number(party, target), skill=name)
    user = next((hero for hero in (target, *party.heroes) if hero.life), target)
    return UseItem(_number(party, user), _number(party, target), item=name)


def obstacle(party: Party, command: Command) -> Obstacle | None:
    """Why a command cannot be given, or would be a waste. That is found by trying it."""
    state, move = _gather(party, command), command.move(party.content)
    assert move
    user = state.roster.fighters[command.actor]
    if not works_on_the_map(move) or (isinstance(move, Skill) and move.spends):
        return "battle_only"
    if not user.life:
        return "fallen"
    if isinstance(move, Skill) and user.mana < move.mana:
        return "no_mana"
    if is_forbidden(state, user, command, move) or not holds(move.when, state, Cause(user, command.name), user):
        return "forbidden"
    if move.target == "self" and command.target != command.actor:
        return "self_only"
    lucky = state.copy()
    lucky.dice = _Lucky()
    return None if _helps(party, state, command) or _helps(party, lucky, command) else "no_use"


def is_offered(party: Party, caster: Hero, name: str) -> bool:
    """Whether a skill is worth offering on the map: it heals by its kind, or would help somebody now."""
    skill = party.content.skills[name]
    if not works_on_the_map(skill):
        return False
    commands = (command_for(party, name, target, caster) for target in party.heroes)
    return skill.kind in ("heal", "revive") or any(obstacle(party, command) is None for command in commands)


def use_item(party: Party, name: str, target: Hero) -> bool:
    return name in party.run.bag and _use_if_it_helps(party, command_for(party, name, target))


def cast(party: Party, caster: Hero, name: str, target: Hero) -> bool:
    return _use_if_it_helps(party, command_for(party, name, target, caster))


def _number(party: Party, hero: Hero) -> int:
    return next(number for number, each in enumerate(party.heroes) if each is hero)


def _gather(party: Party, command: Command) -> BattleState:
    run, content = party.run, party.content
    dice = SeededDice(f"{run.seed} care {run.statistics.steps} {party.heroes[command.actor].mana}")
    heroes = tuple(party.participant(hero) for hero in party.heroes)
    bag = {command.name: 1} | run.bag if isinstance(command, UseItem) else run.bag
    return outside_battle.gather(content, "party", heroes, bag, dice.roll(FRESH_SEEDS), content.walking.least_life)


def _helps(party: Party, state: BattleState, command: Command) -> bool:
    """Whether anybody gains life or mana, loses an effect, or gains one that heals them as they walk."""
    if not outside_battle.perform(state, command):
        return False
    for hero, after in zip(party.heroes, state.roster.fighters, strict=False):
        cured = any(active.effect not in after.effects for active in hero.effects)
        if after.life > hero.life or after.mana > hero.mana or (cured and after.life):
            return True
        gained = {each.effect for each in after.carried_effects() if each not in hero.effects}
        turn = outside_battle.take_turn(state, after.number) if gained else []
        if any(entry.life > 0 and entry.cause in gained for entry in turn):
            return True
    return False


def _use_if_it_helps(party: Party, command: Command) -> bool:
    """Hand a command to the rules, and keep what it does to all the heroes and the bag."""
    state = _gather(party, command)
    if obstacle(party, command) or not outside_battle.perform(state, command):
        return False
    for hero, fighter in zip(party.heroes, state.roster.fighters, strict=False):
        copy_condition(hero, fighter)
    party.run.bag = state.bag.counts
    return True
