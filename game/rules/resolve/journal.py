"""What a transaction has done so far: the action that it is building, and what the queue and listeners will be told."""

from dataclasses import dataclass

from game.rules.protocol.events import Outcome, Stoppage
from game.rules.queue.action import Action, Step
from game.rules.queue.ledger import Entry
from game.rules.resolve.cause import Firing, Interruption
from game.rules.resolve.rolls import Rolls
from game.rules.state.battle_state import BattleState
from game.rules.state.dice import Key
from game.rules.state.fighter import Fighter
from game.rules.state.intent import Intent


@dataclass(slots=True)
class IntentEnd:
    intent: Intent
    stopped: Stoppage | None  # None if it was committed.
    entry: Entry | None  # The one that stopped it.


class Journal:
    """It only reads the state. `Transaction` adds the methods that write it."""

    # What few transactions have.
    joined: tuple[Fighter, ...] = ()  # Copies, as they came, if anybody is watching.
    paid: tuple[tuple[int, int], ...] = ()  # Who, and how much mana.
    ended_intents: tuple[IntentEnd, ...] = ()
    reactors: tuple[Fighter, ...] = ()
    fizzled = False
    fired = 0
    asked = 0  # How many times a fighter has been asked whether they answer what happened to another.
    verdict: Outcome | None = None  # From an operation that ends the battle without a fall.

    rolls: Rolls
    source = 0  # Who is behind the next entries,
    cause_id = ""  # and with which move, effect or gear.
    _entries_placed = False

    def __init__(self, state: BattleState, watched: bool = False) -> None:
        self.state = state
        self.ruleset = state.ruleset
        self.watched = watched  # Whether to keep the working, and a picture of each fighter as they change.
        self.action: Action | None = None
        self.touched: dict[int, Fighter] = {}  # Those whose gauge, points or intent may have changed.
        self.repaced = False  # One of their gauges may have to start, stop or change its pace.
        self.disturbed = False  # Something has happened that may have made an intent impossible, or ended the battle.
        self.entries: list[Entry] = []  # Those for the strike being filled.
        self.firings: list[Firing] = []
        self.interruptions: list[Interruption] = []

    def begin_rolls(self, key: Key) -> None:
        self.rolls = Rolls(self.state.dice, key, self.watched)

    def credit(self, fighter: int, cause_id: str) -> None:
        self.source, self.cause_id = fighter, cause_id

    def land_on(self, strike: Step) -> None:
        """From here on, changes land on this strike. So do any made since `hold_entries`."""
        if self._entries_placed:
            self.entries = []
        strike.entries = self.entries
        self._entries_placed = True

    def hold_entries(self) -> None:
        """Keep the next changes for the next strike, instead of adding them to the last."""
        if self._entries_placed:
            self.entries, self._entries_placed = [], False
