"""The end of every transaction: bring the outcome, the intents and the gauges into line with what it has foretold."""

from game.rules.protocol.events import Outcome
from game.rules.queue.action import Action
from game.rules.resolve import intents
from game.rules.resolve.transaction import Transaction
from game.rules.spec.bounds import MOST_SIZE


def close_transaction(tx: Transaction) -> None:
    state = tx.state
    outcome = _outcome(tx) if tx.disturbed else None
    if tx.action:
        _close_action(tx, tx.action, outcome)
    if outcome or state.size > MOST_SIZE:
        decide(tx, outcome or "stalemate")
        return
    if tx.action and (tx.disturbed or state.conditional_intents):
        intents.mend(tx)
    # Each loop touches only the fighter in hand, so `touched` does not grow under it.
    if state.declares_intents:
        for fighter in tx.touched.values():
            if fighter.follows_tactics and not (fighter.intent or fighter.banking) and fighter.standing:
                intents.declare(tx, fighter)
    if tx.repaced:
        for fighter in tx.touched.values():
            tx.repace(fighter)


def decide(tx: Transaction, outcome: Outcome) -> None:
    tx.decide(outcome)
    for fighter in tx.state.roster.fighters:
        tx.end_intent(fighter, "over")


def _outcome(tx: Transaction) -> Outcome | None:
    """A party that has fallen has lost, whatever else has happened."""
    by_falls = tx.state.roster.outcome()
    return "defeat" if by_falls == "defeat" else tx.verdict or by_falls


def _close_action(tx: Transaction, action: Action, outcome: Outcome | None) -> None:
    if outcome == "fled":
        runners = tuple(fighter.number for fighter in tx.state.roster.party if fighter.life)
        action.add(tx.ruleset.sequences["escape"], runners, ())
    tx.grow(len(action.steps))
    if tx.reactors:
        tx.occupy_reactors(action.length)
    # A gauge rests for the action's own length, and not until it has played, which would depend on the player's pace.
    if action.command or action.move == "opening":
        for number in action.performers:
            tx.rest(tx.state.roster.fighters[number], action.length)
