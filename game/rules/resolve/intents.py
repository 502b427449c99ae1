"""Declaring intents, and keeping them possible. One that has to change does so at once, and so in public."""

from functools import partial

from game.rules.resolve.refusal import Refusal, check_cost, is_forbidden
from game.rules.resolve.tactics import choose
from game.rules.resolve.targeting import aim_of, numbers_of, ranked, reachable, targets_of
from game.rules.resolve.transaction import Transaction
from game.rules.resolve.triggers import is_heard
from game.rules.state.fighter import Fighter
from game.rules.state.intent import Intent

_PASSES_WITH_TIME = (None, Refusal.NO_POINTS, Refusal.COOLDOWN, Refusal.PARTNER_NOT_READY)


def mend(tx: Transaction) -> None:
    """Change the intents that a transaction has made impossible."""
    for fighter in tx.state.roster.fighters:
        intent = fighter.intent
        if intent and (tx.disturbed or intent.move.is_conditional) and intent.command.actor == fighter.number:
            _keep_possible(tx, fighter, intent)


def declare(tx: Transaction, fighter: Fighter) -> None:
    """Choose what to do on the next turn or, with points left from the last, as soon as that action has played."""
    state = tx.state
    choice = choose(state, fighter) if fighter.points and not fighter.idle_turns else None
    at_once = choice is not None and not choice.saving
    if not at_once:
        choice = choose(state, fighter.after_a_turn())
    if choice is None:
        tx.end_intent(fighter, "fizzle")
        tx.bank(fighter)
        return
    command, move = choice.command, choice.move
    targets, row = aim_of(state, fighter, command, move)
    tx.set_intent(
        Intent(command, move, targets, (fighter.number,), row, choice.rule.target, fighter.traits.forced_tactics)
    )
    if is_heard(tx, "intent", fighter):
        tx.announce_intent_soon(fighter)
    if at_once:
        tx.act_at(fighter, max(fighter.gauge.since, state.clock + 1))


def _keep_possible(tx: Transaction, fighter: Fighter, intent: Intent) -> None:
    state, command, move = tx.state, intent.command, intent.move
    change_of_mind = fighter.traits.forced_tactics != intent.forced_by
    if fighter.winding_up:  # It has been paid for, so it can be stopped or aimed anew, but not exchanged.
        if change_of_mind or is_forbidden(state, fighter, command, move):
            tx.end_intent(fighter, "stun")
        else:
            _aim(tx, fighter, intent)
    elif not fighter.follows_tactics:
        tx.end_intent(fighter, "fizzle")
        tx.prompt(fighter)
    elif (
        change_of_mind
        or check_cost(state, fighter, command, move) not in _PASSES_WITH_TIME
        or not _aim(tx, fighter, intent)
    ):
        declare(tx, fighter)


def _aim(tx: Transaction, fighter: Fighter, intent: Intent) -> bool:
    """Bring an intent's targets up to date, and say whether there is anybody whom it could reach."""
    move, command = intent.move, intent.command
    within_reach = reachable(tx.state, fighter, move, intent.misdirected)
    targets = targets_of(move, within_reach, command.target, intent.row)
    if within_reach and not targets and intent.row is None:  # A row that has been left empty stays the target.
        roll = partial(tx.state.dice.roll, key=(fighter.number, "retarget", fighter.commits))
        targets = ranked(within_reach, intent.pick, roll)[:1]
        command = command.aimed_at(targets[0].number)
    numbers = numbers_of(targets)
    if numbers != intent.targets:
        tx.set_intent(intent.aimed_anew(command, numbers))
    return bool(within_reach)
