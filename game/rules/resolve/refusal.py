"""The one check on a command. The battle refuses with it, menus grey their entries with it, and bots consult it."""

from enum import Enum

from game.rules.protocol.commands import Command
from game.rules.resolve.cause import Cause
from game.rules.resolve.conditions import holds, matches, use_of
from game.rules.resolve.targeting import performers_of, reachable
from game.rules.spec.moves import Move, Skill
from game.rules.state.battle_state import BattleState
from game.rules.state.fighter import Fighter


class Refusal(Enum):
    BATTLE_OVER = "battle_over"
    CANNOT_ACT = "cannot_act"
    WINDING_UP = "winding_up"
    UNKNOWN = "unknown"
    FORBIDDEN = "forbidden"  # By a trait, or by the move's own `when`.
    NO_ESCAPE = "no_escape"
    NONE_LEFT = "none_left"
    COOLDOWN = "cooldown"
    NO_MANA = "no_mana"
    NOT_CHARGED = "not_charged"  # A counter that it spends is too low.
    NO_POINTS = "no_points"
    PARTNER_NOT_READY = "partner_not_ready"
    NO_SUCH_TARGET = "no_such_target"
    ONLY_REVIVAL = "only_revival"  # The ally is dead, or will be before help could land.


def check(state: BattleState, command: Command) -> Refusal | None:
    fighters = state.roster.fighters
    if state.outcome:
        return Refusal.BATTLE_OVER
    if not 0 <= command.actor < len(fighters):
        return Refusal.CANNOT_ACT
    actor = fighters[command.actor]
    if not actor.standing or actor.stunned or actor.follows_tactics:
        return Refusal.CANNOT_ACT
    if actor.winding_up:
        return Refusal.WINDING_UP
    move = command.move(state.ruleset)
    if move is None:
        return Refusal.UNKNOWN
    return check_cost(state, actor, command, move) or _check_target(state, actor, command, move)


def check_cost(state: BattleState, actor: Fighter, command: Command, move: Move) -> Refusal | None:
    """Whether a fighter, as given, knows a move and could pay for it."""
    if isinstance(move, Skill):
        return _check_skill(state, actor, command, move)
    kind = command.TYPE
    if kind == "item" and not (actor.side == "party" and command.name in state.bag.counts):
        return Refusal.NONE_LEFT
    if kind == "flee" and not (actor.side == "party" and state.setup.can_flee):
        return Refusal.NO_ESCAPE
    if move.is_conditional and not holds(move.when, state, Cause(actor, command.name), actor):
        return Refusal.FORBIDDEN
    if actor.traits.forbids and is_forbidden(state, actor, command, move):
        return Refusal.FORBIDDEN
    return Refusal.NO_POINTS if actor.points < move.points else None


def _check_skill(state: BattleState, actor: Fighter, command: Command, skill: Skill) -> Refusal | None:
    if command.name not in actor.traits.skills or (skill.partners and actor.id not in skill.partners):
        return Refusal.UNKNOWN
    if skill.is_conditional and not holds(skill.when, state, Cause(actor, command.name), actor):
        return Refusal.FORBIDDEN
    refusal = _check_performer(state, actor, command, skill)
    if skill.partners and not refusal and not _partners_can_join(state, actor, command, skill):
        return Refusal.PARTNER_NOT_READY
    return refusal


def _partners_can_join(state: BattleState, actor: Fighter, command: Command, skill: Skill) -> bool:
    performers = performers_of(state, actor, skill)
    return len(performers) == len(skill.partners) and all(
        each is actor or can_join(state, actor, each, command, skill) for each in performers
    )


def is_forbidden(state: BattleState, user: Fighter, command: Command, move: Move) -> bool:
    use = use_of(state, user, command.name, move, command.TYPE)
    return any(matches(forbidden, use) for forbidden in user.traits.forbids)


def can_join(state: BattleState, actor: Fighter, partner: Fighter, command: Command, skill: Skill) -> bool:
    if partner.winding_up or partner.follows_tactics is not actor.follows_tactics:
        return False
    return _check_performer(state, partner, command, skill) is None


def _check_performer(state: BattleState, user: Fighter, command: Command, skill: Skill) -> Refusal | None:
    if user.traits.forbids and is_forbidden(state, user, command, skill):
        return Refusal.FORBIDDEN
    if command.name in user.cooldowns:
        return Refusal.COOLDOWN
    if user.mana < skill.mana:
        return Refusal.NO_MANA
    if skill.spends and not _is_charged(user, skill):
        return Refusal.NOT_CHARGED
    return Refusal.NO_POINTS if user.points < skill.points else None


def _is_charged(user: Fighter, skill: Skill) -> bool:
    return all(user.counts.get(counter, 0) >= cost for counter, cost in skill.spends.items())


def _check_target(state: BattleState, actor: Fighter, command: Command, move: Move) -> Refusal | None:
    within_reach = reachable(state, actor, move)
    if not move.aimed:
        return None if within_reach else Refusal.NO_SUCH_TARGET
    for each in within_reach:
        if each.number == command.target:
            return None
    fallen = [ally.number for ally in state.roster.allies(actor) if ally.will_be_dead]
    return Refusal.ONLY_REVIVAL if move.target == "ally" and command.target in fallen else Refusal.NO_SUCH_TARGET
