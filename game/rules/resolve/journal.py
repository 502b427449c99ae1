"""What a transaction has done so far: the action that it is building, and what the queue and listeners will be told."""

from dataclasses import dataclass

from game.rules.protocol.events import Outcome, Stoppage
from game.rules.queue.action import Action, Step
from game.rules.queue.ledger import Entry
from game.rules.resolve.cause import Firing, Interruption
from game.rules.resolve.rolls import Rolls
from game.rules.spec.ruleset import Ruleset
from game.rules.state.battle_state import BattleState
from game.rules.state.dice import Key
from game.rules.state.fighter import Fighter
from game.rules.state.intent import Intent


@dataclass(slots=True)
class IntentEnd:
    intent: Intent
    stopped: Stoppage | None  # None if it was committed.
    entry: Entry | None  # The one that stopped it.


@dataclass(slots=True, init=False, eq=False, repr=False)
class Journal:
    """It only reads the state. `Transaction` adds the methods that write it."""

    state: BattleState
    ruleset: Ruleset
    watched: bool  # Whether to keep the working, and a picture of each fighter as they change.

    action: Action | None
    rolls: Rolls
    source: int  # Who is behind the next entries,
    cause_id: str  # and with which move, effect or gear.
    posted: list[Entry]  # The action has this very list as its `entries`.
    entries: list[Entry]  # Those of them that are for the strike being filled.
    _entries_placed: bool

    firings: list[Firing]
    interruptions: list[Interruption]
    reactors: tuple[Fighter, ...]
    fired: int
    asked: int  # How many times a fighter has been asked whether they answer what happened to another.

    touched: dict[int, Fighter]  # Those whose gauge, points or intent may have changed.
    repaced: bool  # One of their gauges may have to start, stop or change its pace.
    disturbed: bool  # Something has happened that may have made an intent impossible, or ended the battle.
    verdict: Outcome | None  # From an operation that ends the battle without a fall.
    joined: tuple[Fighter, ...]  # If anybody is watching, these are copies, as they came.
    paid: tuple[tuple[int, int], ...]  # Who, and how much mana.
    ended_intents: tuple[IntentEnd, ...]  # Those that were committed are among them only if anybody is watching.
    fizzled: bool

    def __init__(self, state: BattleState, watched: bool = False) -> None:
        self.state, self.ruleset, self.watched = state, state.ruleset, watched
        self.action = self.verdict = None
        self.source = self.fired = self.asked = 0
        self.cause_id = ""
        self.posted, self.entries = [], []
        self.firings, self.interruptions = [], []
        self.touched = {}
        self.reactors = self.joined = self.paid = self.ended_intents = ()
        self.repaced = self.disturbed = self.fizzled = self._entries_placed = False

    def begin_rolls(self, key: Key) -> None:
        self.rolls = Rolls(self.state.dice, key, self.watched)

    def credit(self, fighter: int, cause_id: str) -> None:
        self.source, self.cause_id = fighter, cause_id

    def land_on(self, strike: Step, source: int, cause_id: str) -> None:
        """From here on, changes land on this strike, with this credit. So do any made since `hold_entries`."""
        self.source, self.cause_id = source, cause_id
        if self._entries_placed:
            self.entries = []
        strike.entries = self.entries
        self._entries_placed = True

    def hold_entries(self) -> None:
        """Keep the next changes for the next strike, instead of adding them to the last."""
        if self._entries_placed:
            self.entries, self._entries_placed = [], False
