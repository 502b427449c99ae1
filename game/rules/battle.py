"""A battle: it takes orders, moves time on, and can be forked. Within a tick come steps, then alarms, then inputs.

There are two times. Ticks always pass, and the queue plays on them. The gauge clock, on which everything is decided,
stands still while a menu holds it or the queue catches up; so no hold changes a result.
"""

from typing import Any, Self

from game.rules.protocol.commands import Command, Hold, Input, Order
from game.rules.protocol.events import HoldReason, Outcome
from game.rules.queue.runner import ActionRunner
from game.rules.queue.scheduler import Scheduler
from game.rules.report.listener import Listener
from game.rules.resolve.alarms import ring_next
from game.rules.resolve.close_transaction import decide
from game.rules.resolve.refusal import Refusal, check
from game.rules.resolve.start_move import give_order
from game.rules.resolve.transaction import Transaction
from game.rules.resolve.turns import open_battle
from game.rules.spec.ruleset import Ruleset
from game.rules.spec.setup import Setup
from game.rules.state.bag import Bag
from game.rules.state.battle_state import BattleState
from game.rules.state.dice import Dice, KeyedDice
from game.rules.state.fighter import Fighter
from game.rules.state.roster import line_up

NEVER = 1 << 29  # Months of ticks.


class Battle:
    def __init__(
        self,
        ruleset: Ruleset,
        setup: Setup,
        listener: Listener | None = None,
        dice: Dice | None = None,
        lineup: list[Fighter] | None = None,
    ) -> None:
        """Whoever plays one setup under many seeds can `line_up` its fighters once, and pass them in each time."""
        self.ruleset = ruleset = ruleset.upgraded(setup.upgraded)
        self.setup = setup
        self.state = BattleState(ruleset, setup, dice or KeyedDice(setup.seed), Bag(ruleset, setup.bag))
        self.scheduler = Scheduler(ruleset.numbers)
        self.runner = ActionRunner()  # Steps decide nothing, so it is given them only if somebody is watching.
        self.listener = listener or Listener()
        self._watched = self.listener.watching

        self.tick = 0
        self.held = False  # By a `Hold` order.
        self.ended = False  # The outcome is fixed by the commit that decides it, and announced once the queue drains.
        self.inputs: list[Input] = []
        self._stopped_by: HoldReason | None = None

        self.listener.began(self.state)
        tx = Transaction(self.state, self._watched)
        open_battle(tx, [fighter.copy() for fighter in lineup] if lineup else line_up(ruleset, setup))
        self._publish(tx)
        self._update_hold()

    @property
    def fighters(self) -> list[Fighter]:
        """By number."""
        return self.state.roster.fighters

    @property
    def outcome(self) -> Outcome | None:
        return self.state.outcome

    @property
    def clock(self) -> int:
        return self.state.clock

    def landed_life(self, fighter: int) -> int:
        """As the screen of a watched battle shows it. The fighter's own `life` has all that is pending counted."""
        return self.runner.ledger.landed_life[fighter]

    def fork(self) -> Self:
        """A battle that would play on exactly as this one will, and shares nothing with it that changes."""
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        twin.state = self.state.copy()
        twin.scheduler = self.scheduler.copy()
        twin.runner = self.runner.copy()
        twin.listener = self.listener.fork(twin.state)
        twin.inputs = self.inputs.copy()
        return twin

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self.fork()

    # Orders

    def refusal(self, command: Command) -> Refusal | None:
        return check(self.state, command)

    def submit(self, order: Order) -> Refusal | None:
        """Check an order, record it and start it. A refused one costs nothing and leaves no trace."""
        state = self.state
        if isinstance(order, Command):
            if refusal := check(state, order):
                return refusal
        elif state.outcome:
            return Refusal.BATTLE_OVER
        self.inputs.append(Input(self.tick, order))  # First, so that the replay of a crash holds the order behind it.
        if isinstance(order, Command):
            give_order(tx := Transaction(state, self._watched), order)
            self._publish(tx, order)
        elif isinstance(order, Hold):
            self.held = order.held
        else:
            decide(tx := Transaction(state, self._watched), "stalemate")
            self._publish(tx)
        self._update_hold()
        if state.outcome:
            self._end_if_drained()
        return None

    # Time

    def advance(self) -> None:
        """Move on one tick."""
        self._arrive(self.tick + 1)

    def skip(self, until: int, until_clock: int = NEVER, reaction: int = 0) -> None:
        """Move on towards a tick, or a time on the gauge clock, visiting only the ticks on which something is due.

        It stops early at the end, and `reaction` ticks of the gauge clock after somebody has a fresh reason to choose.
        """
        state, queue = self.state, self.runner.queue
        prompts, alarms = state.prompts, state.alarms
        last_clock = until_clock if until_clock > state.clock else state.clock + 1
        while self.tick < until:
            if self._stopped_by:
                due = self.scheduler.behind_until if self._stopped_by == "queue" else until
            elif alarms:
                clock = alarms[0][0]
                due = self.tick + (clock if clock < last_clock else last_clock) - state.clock
            else:
                due = self.tick + last_clock - state.clock
            if queue and queue[0][0] < due:
                due = queue[0][0]
            if state.outcome and not self.ended:
                due = min(due, self.scheduler.drained_at)
            self._arrive(due if due < until else until)
            if state.prompts > prompts and state.clock + reaction < last_clock:
                last_clock = state.clock + reaction
            if state.clock >= last_clock or self.ended:
                return

    def _arrive(self, tick: int) -> None:
        state, watched = self.state, self._watched
        if not self._stopped_by:
            state.advance(tick - self.tick)
        self.tick = tick
        if watched:
            self.runner.play(tick, self.listener)
        alarms = state.alarms
        while alarms and alarms[0][0] <= state.clock:
            tx = ring_next(state, watched)
            if tx and (tx.action or watched):
                self._publish(tx)
        if watched:
            self.listener.alarms_rung(tick)
        if self._stopped_by or self.scheduler.behind_until > tick:
            self._update_hold()
        if state.outcome:
            self._end_if_drained()

    def _publish(self, tx: Transaction, order: Command | None = None) -> None:
        """Hand what a transaction has decided to the queue, and tell the listener."""
        ledger = self.runner.ledger
        if tx.joined:
            self.scheduler.admit(len(tx.joined))
        if tx.action:
            self.scheduler.schedule(tx.action, self.tick)
        if self._watched:
            for fighter in tx.joined:
                ledger.open_account(fighter.number, fighter.life, fighter.mana)
            for number, mana in tx.paid:
                ledger.spend_mana(number, mana)
            if tx.action:
                self.runner.add(tx.action)
        self.listener.applied(self.tick, tx, ledger, order)

    def _update_hold(self) -> None:
        reason: HoldReason | None = None
        if self.held:
            reason = "menu"
        elif self.scheduler.behind_until > self.tick and not self.state.outcome:
            reason = "queue"
        if reason != self._stopped_by and not self.ended:
            self.listener.held(self.tick, reason is not None, reason or self._stopped_by or "menu")
            self._stopped_by = reason

    def _end_if_drained(self) -> None:
        if not self.ended and self.tick >= self.scheduler.drained_at:
            self.ended = True
            self.listener.ended(self.tick, self.state)
