"""Adding a kind of step or an operation to the rules. Packs that are loaded afterwards can name it."""

import operator
import re
from collections.abc import Callable, Collection
from typing import Any, get_args

from game.api.views import FighterView, view_of
from game.rules.protocol.events import EntryKind
from game.rules.resolve import operations
from game.rules.resolve.cause import Cause
from game.rules.resolve.transaction import Transaction
from game.rules.spec.operations import AMOUNT, OPERATION_KINDS, Operation, OperationKind
from game.rules.spec.step_kinds import STEP_KINDS, StepKind
from game.rules.state.fighter import Fighter

_NAME = re.compile(r"[a-z][a-z0-9_]{0,31}")


class OperationContext:
    """All that a handler may see and do, for one target. It is good only until the handler returns."""

    def __init__(self, tx: Transaction, cause: Cause, target: Fighter, amount: int) -> None:
        self._tx, self._cause, self._target = tx, cause, target
        self.amount = amount  # The operation's `amount`, with any formula worked out.

    @property
    def user(self) -> FighterView:
        """The move's performer, or the trigger's owner."""
        return view_of(self._cause.user, self._tx.state.clock)

    @property
    def target(self) -> FighterView:
        return view_of(self._target, self._tx.state.clock)

    @property
    def fighters(self) -> list[FighterView]:
        state = self._tx.state
        return [view_of(fighter, state.clock) for fighter in state.roster.fighters]

    def do(self, operation: str, fighter: FighterView, amount: int = 0, **fields: Any) -> None:
        """Carry out another operation on a fighter. `fields` are as in a pack, such as `effect="haste"`."""
        if operation not in OPERATION_KINDS:
            raise ValueError(f"there is no operation {operation!r}")
        target = self._tx.state.roster.fighters[fighter.number]
        operations.run(self._tx, Operation(do=operation, flat=operator.index(amount), **fields), self._cause, [target])

    def chance(self, percent: int) -> bool:
        """Throw one of the battle's own dice, so that foresight, forks and replays all get the same answer."""
        return self._tx.rolls.chance(percent, "operation", self._target, self._cause.name)


def register_operation(name: str, handler: Callable[[OperationContext], None], summary: str = "") -> None:
    """Let moves and triggers say `do = name`, with an amount.

    The handler also runs in every fork, foresight and preview, so it must keep nothing and use only its context.
    """
    _check_name(name, "an operation or a kind of entry", {*OPERATION_KINDS, *get_args(EntryKind)})

    def carry_out(tx: Transaction, operation: Operation, cause: Cause, target: Fighter, amount: int) -> None:
        tx.post(target, name)  # The overlay and a replay learn of it from this entry.
        handler(OperationContext(tx, cause, target, amount))

    OPERATION_KINDS[name] = OperationKind(summary, takes=AMOUNT)
    operations.HANDLERS[name] = carry_out


def register_step_kind(
    name: str,
    summary: str = "",
    *,
    lands: bool = False,
    leaves: bool = False,
    returns: bool = False,
    leads_in: bool = False,
) -> None:
    """Let sequences say `do = name`. `StepKind` says what each flag means to the action runner."""
    _check_name(name, "a kind of step", STEP_KINDS)
    STEP_KINDS[name] = StepKind(summary, lands=lands, leaves=leaves, returns=returns, leads_in=leads_in)


def _check_name(name: str, what: str, taken: Collection[str]) -> None:
    if not _NAME.fullmatch(name):
        raise ValueError(f"{name!r} is no id: use up to 32 lower-case letters, digits and underscores, a letter first")
    if name in taken:
        raise ValueError(f"{name!r} is already the name of {what}")
