"""Whom a move or an operation reaches. It reads foretold life, so nobody strikes one who will be dead."""

from collections.abc import Callable

from game.rules.protocol.commands import Command
from game.rules.resolve.cause import Cause
from game.rules.resolve.conditions import holds
from game.rules.resolve.rolls import Rolls
from game.rules.spec.conditions import Condition, Pick, Row
from game.rules.spec.moves import Move, Skill
from game.rules.spec.operations import Whom
from game.rules.state.battle_state import BattleState
from game.rules.state.fighter import Fighter


def reachable(state: BattleState, user: Fighter, move: Move, misdirected: bool = False) -> list[Fighter]:
    """Everyone that a move could have as a target."""
    reach, found = move.target, []
    if reach == "self":
        if user.standing:
            found.append(state.roster.fighters[user.number])
    else:
        hostile, turned = move.hostile, user.traits.turncoat or misdirected
        across = not turned if hostile else turned
        side = state.roster.foes(user) if across else state.roster.allies(user)
        if reach == "fallen":
            found = _without(_fallen(side), user.number)
        else:
            for each in side:
                if each.life and (not each.traits.untargetable or each.number == user.number):
                    found.append(each)
        if turned and hostile:  # They strike themselves only if there is nobody else.
            found = _without(found, user.number) or found
    return _qualified(state, user, move, found) if move.is_conditional else found


def _fallen(side: list[Fighter]) -> list[Fighter]:
    return [each for each in side if not each.life]


def _without(fighters: list[Fighter], number: int) -> list[Fighter]:
    return [each for each in fighters if each.number != number]


def _qualified(state: BattleState, user: Fighter, move: Move, fighters: list[Fighter]) -> list[Fighter]:
    cause = Cause(user, "")
    return [each for each in fighters if holds(move.whose, state, cause, each)]


def aim_of(state: BattleState, user: Fighter, command: Command, move: Move) -> tuple[tuple[int, ...], Row | None]:
    """The targets of a command that is known to reach somebody, and its row if it is aimed at one."""
    if command.target is not None and move.aimed and move.target != "row":
        return (command.target,), None
    targets = targets_of(move, reachable(state, user, move), command.target)
    return numbers_of(targets), targets[0].row if move.target == "row" else None


def numbers_of(fighters: list[Fighter]) -> tuple[int, ...]:
    return (fighters[0].number,) if len(fighters) == 1 else tuple([each.number for each in fighters])


def targets_of(move: Move, within_reach: list[Fighter], aimed_at: int | None, row: Row | None = None) -> list[Fighter]:
    """Those of `within_reach` whom a move strikes, aimed at a fighter or, once that has fixed it, at a row."""
    if not move.aimed:
        return within_reach
    chosen = [each for each in within_reach if each.number == aimed_at]
    if move.target != "row":
        return chosen
    if row is None and chosen:
        row = chosen[0].row
    return [each for each in within_reach if each.row == row]


def performers_of(state: BattleState, actor: Fighter, move: Move) -> list[Fighter]:
    """Who pays for a move and performs it. A dual tech's lead comes first, whoever gave the order."""
    return _partners(state, actor, move) if isinstance(move, Skill) and move.partners else [actor]


def _partners(state: BattleState, actor: Fighter, move: Skill) -> list[Fighter]:
    by_id = {ally.id: ally for ally in state.roster.allies(actor)} | {actor.id: actor}
    return [by_id[partner] for partner in move.partners if partner in by_id]


def named(state: BattleState, cause: Cause, whom: Whom) -> list[Fighter]:
    """Those whom a trigger or an operation names. Only `self`, `subject` and `fallen` can name the dead."""
    roster, user = state.roster, cause.user
    match whom:
        case "self":
            return [user]
        case "subject":
            return [cause.subject or user]
        case "other":
            return [cause.other] if cause.other and cause.other.standing else []
        case "applier":
            applier = None if cause.applier is None else roster.fighters[cause.applier]
            return [applier] if applier and applier.standing else []
        case "fallen":
            return _fallen(roster.allies(user))
        case "allies":
            group = roster.allies(user)
        case "other_allies":
            group = _without(roster.allies(user), user.number)
        case "foes":
            group = roster.foes(user)
        case "summons":
            group = [ally for ally in roster.allies(user) if ally.summoner == user.number]
        case "party":
            group = roster.party
        case "enemies":
            group = roster.enemies
        case "everyone":
            group = roster.party + roster.enemies
    return [each for each in group if each.life]


def narrow(
    state: BattleState,
    cause: Cause,
    fighters: list[Fighter],
    whose: Condition,
    how: Pick | None,
    rolls: Rolls,
) -> list[Fighter]:
    if whose.tests:
        fighters = [each for each in fighters if holds(whose, state, cause, each)]
    return ranked(fighters, how, lambda sides: rolls.roll(sides, "pick_die", cause.user))[:1] if how else fighters


def ranked(fighters: list[Fighter], how: Pick, roll: Callable[[int], int]) -> list[Fighter]:
    """In order of preference. The lower number wins a tie."""
    if len(fighters) < 2:
        return fighters
    match how:
        case "first":
            return fighters
        case "weakest":
            return sorted(fighters, key=lambda each: each.life)
        case "strongest":
            return sorted(fighters, key=lambda each: -each.life)
        case "most_hurt":
            return sorted(fighters, key=lambda each: each.life * 1000 // each.spec.life)
        case "random":
            first = roll(len(fighters))
            return fighters[first:] + fighters[:first]
