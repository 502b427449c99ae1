"""The one check on a command. The battle refuses with it, menus grey their entries with it, and bots consult it."""

from __future__ import annotations

from enum import Enum
from typing import TYPE_CHECKING

from game.rules.commands import Command, Flee
from game.rules.fighter import Fighter
from game.rules.spec.moves import Item, Move, Skill

if TYPE_CHECKING:
    from game.rules.battle import Battle


class Refusal(Enum):
    BATTLE_OVER = "battle_over"
    CANNOT_ACT = "cannot_act"
    WINDING_UP = "winding_up"
    UNKNOWN = "unknown"
    NO_ESCAPE = "no_escape"
    NONE_LEFT = "none_left"
    COOLDOWN = "cooldown"
    NO_MANA = "no_mana"
    NO_POINTS = "no_points"
    PARTNER_NOT_READY = "partner_not_ready"
    NO_SUCH_TARGET = "no_such_target"
    ONLY_REVIVAL = "only_revival"  # The ally is dead, or will be before help could land.


def check(battle: Battle, command: Command) -> Refusal | None:
    if battle.outcome:
        return Refusal.BATTLE_OVER
    if not 0 <= command.actor < len(battle.fighters):
        return Refusal.CANNOT_ACT
    actor = battle.fighters[command.actor]
    if actor.will_be_dead or actor.stunned:
        return Refusal.CANNOT_ACT
    if actor.windup:
        return Refusal.WINDING_UP
    move = command.move(battle.ruleset)
    if move is None:
        return Refusal.UNKNOWN
    return _check_cost(battle, command, actor, move) or _check_target(battle, command, actor, move)


def _check_cost(battle: Battle, command: Command, actor: Fighter, move: Move) -> Refusal | None:
    if isinstance(move, Skill):
        if command.name not in actor.skills or (move.partners and actor.id not in move.partners):
            return Refusal.UNKNOWN
        if refusal := _check_skill(actor, command.name, move):
            return refusal
        if move.partners:
            pair = battle.performers(actor, move)
            if len(pair) < 2 or any(hero.windup or _check_skill(hero, command.name, move) for hero in pair):
                return Refusal.PARTNER_NOT_READY
        return None
    if isinstance(move, Item) and not (actor.side == "party" and battle.bag.count(command.name)):
        return Refusal.NONE_LEFT
    if isinstance(command, Flee) and not (actor.side == "party" and battle.setup.can_flee):
        return Refusal.NO_ESCAPE
    return Refusal.NO_POINTS if actor.points < move.points else None


def _check_skill(user: Fighter, name: str, skill: Skill) -> Refusal | None:
    if name in user.cooldowns:
        return Refusal.COOLDOWN
    if user.mana < skill.mana:
        return Refusal.NO_MANA
    return Refusal.NO_POINTS if user.points < skill.points else None


def _check_target(battle: Battle, command: Command, actor: Fighter, move: Move) -> Refusal | None:
    if not move.aimed:
        return None  # While the battle is undecided, each side has somebody standing.
    if command.target is None or not 0 <= command.target < len(battle.fighters):
        return Refusal.NO_SUCH_TARGET
    target = battle.fighters[command.target]
    if (target.side == actor.side) == (move.target == "foe"):
        return Refusal.NO_SUCH_TARGET
    if target.will_be_dead != (move.target == "fallen"):
        return Refusal.ONLY_REVIVAL if move.target == "ally" else Refusal.NO_SUCH_TARGET
    return None
