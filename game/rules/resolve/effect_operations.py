"""The operations on effects that a fighter already bears: cure, shed, pass and take."""

from game.rules.resolve import effects
from game.rules.resolve.cause import Cause
from game.rules.resolve.transaction import Transaction
from game.rules.spec.operations import Operation
from game.rules.state.active_traits import ActiveEffect
from game.rules.state.fighter import Fighter


def cure(tx: Transaction, operation: Operation, cause: Cause, target: Fighter, amount: int) -> None:
    newest_first = _named(operation, target)[::-1]
    for name, _ in newest_first[: operation.most]:
        effects.cure(tx, target, name)


def shed(tx: Transaction, operation: Operation, cause: Cause, target: Fighter, amount: int) -> None:
    layers = amount if operation.amount or operation.flat else max(1, amount)
    effects.shed(tx, target, operation.effect or "", layers)


def pass_on(tx: Transaction, operation: Operation, cause: Cause, target: Fighter, amount: int) -> None:
    if target is not cause.user:
        for name, active in _named(operation, cause.user):
            effects.apply(tx, cause, target, name, active.power, active.turns, active.layers)


def take(tx: Transaction, operation: Operation, cause: Cause, target: Fighter, amount: int) -> None:
    if target is not cause.user:
        for name, active in _named(operation, target):
            effects.cure(tx, target, name)
            effects.apply(tx, cause, cause.user, name, active.power, active.turns, active.layers)


def _named(operation: Operation, bearer: Fighter) -> list[tuple[str, ActiveEffect]]:
    """Those of their effects that the operation is about, oldest first."""
    group = operation.group
    return [
        (name, active)
        for name, active in bearer.effects.items()
        if name == operation.effect or (group and active.effect.is_in(group))
    ]
