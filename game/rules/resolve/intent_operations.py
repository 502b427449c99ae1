"""The operations that change what is to come: cancel, delay, hasten, challenge and misdirect.

None may make a lock, so one who has been delayed or misdirected resists the same again until they have acted.
"""

from dataclasses import replace

from game.rules.resolve import life
from game.rules.resolve.cause import Cause
from game.rules.resolve.targeting import reachable, targets_of
from game.rules.resolve.transaction import Transaction
from game.rules.spec.operations import Operation
from game.rules.state.fighter import Fighter
from game.rules.state.intent import Intent


def cancel(tx: Transaction, operation: Operation, cause: Cause, target: Fighter, amount: int) -> None:
    if target.intent and target.winding_up and not target.intent.steadfast:
        life.stop_windup(tx, cause, target, "cancel", tx.post(target, "cancel"))
    else:
        tx.post(target, "resist", thing="cancel")


def delay(tx: Transaction, operation: Operation, cause: Cause, target: Fighter, ticks: int) -> None:
    if target.delay_immune or ticks <= 0:
        tx.post(target, "resist", thing="delay")
        return
    tx.set_immune(target, "delay_immune")
    intent, gauge, clock = target.intent, target.gauge, tx.state.clock
    if intent and intent.windup_ends is not None:
        tx.set_intent(replace(intent, windup_ends=intent.windup_ends + ticks))
    else:
        # The gauge runs backwards as far as it can, and then stands still for the rest of the time.
        lost = min(ticks, gauge.level(clock) // target.pace)
        tx.set_gauge(target, gauge.level(clock) - lost * target.pace, max(gauge.since, clock) + ticks - lost)
        if target.acts_at is not None:
            tx.act_at(target, target.acts_at + ticks)
    tx.post(target, "delay", amount=ticks)


def hasten(tx: Transaction, operation: Operation, cause: Cause, target: Fighter, ticks: int) -> None:
    if ticks <= 0:
        return
    intent, gauge, clock = target.intent, target.gauge, tx.state.clock
    if intent and intent.windup_ends is not None:
        tx.set_intent(replace(intent, windup_ends=max(clock + 1, intent.windup_ends - ticks)))
    else:
        rest_cut = min(ticks, max(0, gauge.since - clock))
        fill = min(gauge.size, gauge.level(clock) + (ticks - rest_cut) * target.pace)
        tx.set_gauge(target, fill, gauge.since - rest_cut)
    tx.post(target, "hasten", amount=ticks)


def challenge(tx: Transaction, operation: Operation, cause: Cause, target: Fighter, amount: int) -> None:
    """A blow aimed at a fighter turns on the challenger, and one aimed at a row on the challenger's row."""
    intent = target.intent
    if intent and intent.move.hostile and intent.move.aimed:
        within_reach = reachable(tx.state, target, intent.move)
        if cause.user in within_reach:
            _turn(tx, intent, within_reach, cause.user, misdirected=False)
            tx.post(target, "challenge")
            return
    tx.post(target, "resist", thing="challenge")


def misdirect(tx: Transaction, operation: Operation, cause: Cause, target: Fighter, amount: int) -> None:
    """It falls on the nearest by number of their own side, and on themselves if they are alone."""
    intent = target.intent
    within_reach = reachable(tx.state, target, intent.move, misdirected=True) if intent else []
    if not intent or not intent.move.hostile or not within_reach or target.misdirect_immune:
        tx.post(target, "resist", thing="misdirect")
        return
    tx.set_immune(target, "misdirect_immune")
    nearest = min(within_reach, key=lambda each: abs(each.number - target.number))
    _turn(tx, intent, within_reach, nearest, misdirected=True)
    tx.post(target, "misdirect")


def _turn(tx: Transaction, intent: Intent, within_reach: list[Fighter], victim: Fighter, misdirected: bool) -> None:
    move = intent.move
    tx.set_intent(
        replace(
            intent,
            command=intent.command.aimed_at(victim.number if move.aimed else None),
            targets=tuple(each.number for each in targets_of(move, within_reach, victim.number)),
            row=victim.row if move.target == "row" else None,
            misdirected=misdirected,
        )
    )
