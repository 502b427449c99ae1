"""Losing and gaining life, falling and rising, and the occasions that those are."""

from dataclasses import replace

from game.rules.protocol.events import Mark, Stoppage
from game.rules.queue.ledger import Entry
from game.rules.resolve.cause import Cause
from game.rules.resolve.conditions import evaluate
from game.rules.resolve.transaction import Transaction
from game.rules.resolve.triggers import Details, announce, answers, is_heard
from game.rules.spec.triggers import Occasion
from game.rules.state.fighter import Fighter


def changed(
    tx: Transaction, occasion: Occasion, subject: Fighter, cause: Cause, details: Details, receiver: Fighter
) -> int:
    """An amount that is about to land, once each trigger's `becomes` has had it in turn.

    They are all asked about the amount as it came, and their operations are given the amount that they found.
    """
    amount = details.amount
    if not is_heard(tx, occasion, subject):
        return amount
    for firing in answers(tx, occasion, subject, cause, details):
        found = replace(firing.cause, amount=amount)
        tx.firings.append(replace(firing, cause=found))
        if formula := firing.owned.trigger.becomes:
            amount = evaluate(formula, tx.state, found, receiver)
            tx.rolls.trace("becomes", receiver, found.amount, amount, thing=found.name, why=str(formula))
    return amount


def survivable(tx: Transaction, cause: Cause, target: Fighter, damage: int) -> int:
    """The damage, cut to leave 1 life if it would fell the target and a `would_fall` trigger fires. One is enough."""
    if damage < target.life or not is_heard(tx, "would_fall", target):
        return damage
    firing = next(answers(tx, "would_fall", target, cause, Details(cause.user, damage)), None)
    if firing is None:
        return damage
    tx.firings.append(firing)
    return target.life - 1


def hurt(
    tx: Transaction,
    cause: Cause,
    target: Fighter,
    damage: int,
    kind: str,
    thing: str,
    absorbed: int = 0,
    marks: tuple[Mark, ...] = (),
) -> Entry:
    life_before = target.life
    before = target.copy() if damage >= life_before else None
    entry = tx.hurt(target, damage, kind, thing, absorbed, marks)
    if not target.life:
        tx.end_intent(target, "death", entry)
        announce(tx, "fell", target, cause, cause.user, before=before)
        if cause.user is not target:
            announce(tx, "killed", cause.user, cause, amount=life_before)
    elif entry.life and (target.traits.reacts or tx.state.overheard):
        announce(tx, "hurt", target, cause, cause.user, amount=-entry.life)
        announce(tx, "life_below", target, cause, cause.user, amount=-entry.life, life_before=life_before)
    return entry


def heal(tx: Transaction, cause: Cause, target: Fighter, amount: int, thing: str = "") -> None:
    if amount > 0 and is_heard(tx, "would_heal", target):
        amount = changed(tx, "would_heal", target, cause, Details(cause.user, amount), target)
        if amount < 0:
            hurt(tx, cause, target, survivable(tx, cause, target, -amount), "harm", cause.name)
            return
    entry = tx.heal(target, amount, thing)
    if entry.life:
        announce(tx, "healed", target, cause, cause.user, amount=entry.life)


def revive(tx: Transaction, cause: Cause, target: Fighter, life: int) -> None:
    tx.revive(target, life, by_own_act=cause.use is not None and cause.user is target)
    announce(tx, "revived", target, cause, cause.user)
    announce_low_life(tx, cause, target)


def announce_low_life(tx: Transaction, cause: Cause, fighter: Fighter) -> None:
    """One who enters or rises already wounded has crossed every line above their life."""
    announce(tx, "life_below", fighter, cause, life_before=fighter.spec.life)


def stop_windup(tx: Transaction, cause: Cause, target: Fighter, why: Stoppage, entry: Entry) -> None:
    if not target.winding_up:
        return
    tx.end_intent(target, why, entry)
    if why == "cancel":
        tx.set_immune(target, "cancel_immune", target.spec.boss)
        announce(tx, "cancelled", target, cause, cause.user)
