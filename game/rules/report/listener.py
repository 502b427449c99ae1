"""What a battle reports as it goes. The event recorder turns this into events; the simulator only keeps a tally."""

from game.rules.protocol.commands import Command
from game.rules.protocol.events import HoldReason
from game.rules.queue.action import Action
from game.rules.queue.ledger import Entry, Ledger
from game.rules.resolve.transaction import Transaction
from game.rules.state.battle_state import BattleState


class Listener:
    """Hears everything and does nothing. No listener may change the battle."""

    # Whether it wants each step and landing, each commit's working, and a picture of each fighter that it changes.
    watching = False

    def fork(self, state: BattleState) -> "Listener":
        """The listener for a fork of the battle, whose state this is."""
        return Listener()

    def began(self, state: BattleState) -> None: ...

    def applied(self, tick: int, tx: Transaction, ledger: Ledger, order: Command | None) -> None:
        """A transaction is over, and its action, if it has one, is on the queue.

        One who is not watching is not told of an alarm that has led to no action.
        """

    def alarms_rung(self, tick: int) -> None:
        """Nothing more will happen on this tick unless an order is given. Only one who is watching is told."""

    def held(self, tick: int, held: bool, reason: HoldReason) -> None: ...

    def stepped(self, tick: int, action: Action, index: int) -> None: ...

    def landed(self, tick: int, entry: Entry, ledger: Ledger) -> None: ...

    def ended(self, tick: int, state: BattleState) -> None: ...
