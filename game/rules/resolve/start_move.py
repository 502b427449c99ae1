"""A command's road to its commit: pay for it, wind it up if it has a wind-up, and hand it to commit.py."""

from game.rules.protocol.commands import Command
from game.rules.resolve import intents
from game.rules.resolve.cause import Cause
from game.rules.resolve.close_transaction import close_transaction
from game.rules.resolve.commit import begin_upkeep, commit_intent, finish_action
from game.rules.resolve.conditions import use_of
from game.rules.resolve.refusal import Refusal, check_cost
from game.rules.resolve.targeting import aim_of, numbers_of, performers_of
from game.rules.resolve.transaction import Transaction
from game.rules.resolve.triggers import announce
from game.rules.state.fighter import Fighter
from game.rules.state.intent import Intent


def give_order(tx: Transaction, command: Command) -> None:
    """Start a command that `refusal.check` has allowed."""
    actor = tx.state.roster.fighters[command.actor]
    move = command.move(tx.ruleset)
    assert move, "the command has been checked"
    targets, row = aim_of(tx.state, actor, command, move)
    _start(tx, actor, Intent(command, move, targets, (actor.number,), row))
    close_transaction(tx)


def act_on_intent(tx: Transaction, fighter: Fighter) -> None:
    tx.act_at(fighter, None)
    intent = fighter.intent
    if intent and not fighter.winding_up and not fighter.stunned:
        refusal = check_cost(tx.state, fighter, intent.command, intent.move)
        if refusal is None:
            _start(tx, fighter, intent)
        elif fighter.points == fighter.spec.points and refusal is not Refusal.COOLDOWN:  # Waiting will not help.
            intents.declare(tx, fighter)
    close_transaction(tx)


def finish_windup(tx: Transaction, fighter: Fighter) -> None:
    assert fighter.intent
    performers = tx.state.roster.numbered(fighter.intent.performers)
    _commit(tx, tx.state.roster.fighters[fighter.intent.command.actor], fighter.intent, performers)
    for performer in performers:
        tx.prompt(performer)
    close_transaction(tx)


def _start(tx: Transaction, actor: Fighter, intent: Intent) -> None:
    state, command, move, name = tx.state, intent.command, intent.move, intent.command.name
    performers = performers_of(state, actor, move)
    tx.credit(actor.number, name)
    for performer in performers:
        tx.pay(performer, name, move)
        if performer is not actor:
            tx.end_intent(performer, "fizzle")  # A partner gives up their own plan.
    if move.windup:
        numbers = numbers_of(performers)
        steadfast = move.steadfast or actor.cancel_immune
        tx.set_intent(intent.wound_up(numbers, state.clock + move.windup, steadfast))
        tx.set_immune(actor, "cancel_immune", False)
        for foe in state.roster.foes(actor):
            tx.prompt(foe)
        tx.begin_rolls((actor.number, "windup", actor.commits, actor.idle_turns))
        use = use_of(state, actor, name, move, command.TYPE, intent.misdirected)
        target = state.roster.fighters[intent.targets[0]] if intent.targets else None
        announce(tx, "windup", actor, Cause(actor, name, use), target)
    else:
        _commit(tx, actor, intent, performers)
    if tx.action is None and (tx.firings or tx.entries):
        action, after_strike = begin_upkeep(tx, actor)
        finish_action(tx, action, after_strike)


def _commit(tx: Transaction, actor: Fighter, intent: Intent, performers: list[Fighter]) -> None:
    if not intent.targets:
        tx.begin_rolls((actor.number, "fizzle", actor.commits))  # What it has spent still has to land, in an action.
        tx.fizzle(actor)
        return
    if actor.intent:
        tx.end_intent(actor, None)
    commit_intent(tx, intent, performers)
