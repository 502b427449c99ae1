"""Foresight is the rules, run ahead: copy the state, give no more orders, and play until every intent is over.

Dice are keyed and the queue decides nothing, so what happens in the copy is exactly what will happen, unless the party
gives an order or a newly declared intent comes first. A preview is the same, with one order given.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from game.rules.protocol.commands import Command
from game.rules.protocol.events import ForeseenChange, ForeseenUpkeep, Stoppage
from game.rules.queue.action import Action
from game.rules.resolve.alarms import ring_next
from game.rules.resolve.refusal import check
from game.rules.resolve.start_move import give_order
from game.rules.resolve.transaction import Transaction
from game.rules.state import alarm
from game.rules.state.battle_state import BattleState
from game.rules.state.fighter import Fighter

# The work of one look ahead, in turns, steps and entries, or a pack full of summons and triggers could hang.
# What lies beyond it is told as it comes into view, like what lies past the horizon.
MOST_SIZE_AHEAD = 1_500
ASKS_TO_AN_ENTRY = 16  # Asking a fighter whether they answer an occasion leaves no entry, but it is work too.


@dataclass(slots=True)
class Blow:
    """What becomes of one intent, or of the order being previewed. Times are on the gauge clock."""

    fighter: int
    move: str
    targets: tuple[int, ...]
    changes: tuple[ForeseenChange, ...] = ()
    due: int | None = None  # When it is committed. None if it is stopped first, or lies past the horizon.
    stopped: Stoppage | None = None


@dataclass(frozen=True, slots=True)
class Foresight:
    blows: Mapping[int, Blow]  # By whose they are, in the order that they come. A hero's wind-up is one too.
    life: tuple[int, ...]  # By fighter: what they are left with.
    falls: Mapping[int, int]  # Who falls, and when.
    turns: Mapping[int, tuple[int, ...]]  # When the party's coming turns are.
    upkeep: Mapping[int, tuple[ForeseenUpkeep, ...]]  # What else changes the party's life, such as poison.
    end: BattleState  # The copy, as it stands once all this has happened.


@dataclass(frozen=True, slots=True)
class Preview:
    order: Blow  # Its own result,
    future: Foresight  # and all that is foreseen once it has been given, its own falls included.


@dataclass(frozen=True, slots=True)
class FullPreview(Preview):
    """Its future has the intents that would be declared as the order is given, so it is what will then be foreseen."""

    declared: Mapping[int, Fighter]  # Those whose intent it stops, and who have already chosen another or banked.
    poise: Mapping[int, int]  # What the order leaves of it, to each fighter whom it reaches.


def look_ahead(state: BattleState) -> Foresight:
    return _LookAhead(state).play()


def preview(state: BattleState, command: Command) -> Preview | None:
    """None if the order would be refused."""
    if check(state, command):
        return None
    ahead = _LookAhead(state)
    ahead.give(command)
    future = ahead.play()
    return Preview(_own_blow(future, command), future)


class PartialPreview:
    """A `FullPreview` that can be worked out in two goes. The order must be one that would be taken.

    It is for the screen. A bot is better off without the new intents, which would make a cancel look like no gain.
    """

    def __init__(self, state: BattleState, command: Command) -> None:
        self.command, self.given = command, state.clock
        ahead = self._ahead = _LookAhead(state)
        ahead.poise_after = command.actor
        ahead.state.declares_intents = True
        ended = ahead.give(command).ended_intents
        ahead.state.declares_intents = False
        stopped = [ahead.state.roster.fighters[each.intent.command.actor] for each in ended if each.stopped]
        self._declared = {
            each.number: each.copy() for each in stopped if each.follows_tactics and (each.intent or each.banking)
        }
        for number in self._declared:
            ahead.forget(number)

    def advance(self, intents: int) -> None:
        """Play on through about this many intents."""
        fighters = self._ahead.state.roster.fighters
        if turns := sorted(each.gauge.due for each in fighters if each.intent and each.gauge.due is not None)[:intents]:
            self._ahead.ring_until(turns[-1] + 1)

    def finish(self) -> FullPreview:
        future = self._ahead.play()
        return FullPreview(_own_blow(future, self.command), future, self._declared, self._ahead.poise)


def _own_blow(future: Foresight, command: Command) -> Blow:
    return future.blows.get(command.actor) or Blow(command.actor, command.name, (), stopped="stun")


class _LookAhead:
    def __init__(self, state: BattleState) -> None:
        self.state = state.copy_to_look_ahead()
        self._horizon = state.clock + state.ruleset.numbers.foresight_ticks
        self._size_limit = state.size + MOST_SIZE_AHEAD
        self.poise_after: int | None = None  # Whose blow `poise` is taken after.
        self.poise: dict[int, int] = {}
        self._blows: dict[int, Blow] = {}
        self._falls: dict[int, int] = {}
        self._turns: dict[int, list[int]] = {fighter.number: [] for fighter in state.roster.party}
        self._upkeep: dict[int, tuple[ForeseenUpkeep, ...]] = dict.fromkeys(self._turns, ())

    def give(self, command: Command) -> Transaction:
        give_order(tx := Transaction(self.state), command)
        self._note(tx)
        return tx

    def forget(self, fighter: int) -> None:
        del self._blows[fighter]

    def ring_until(self, clock: int) -> None:
        """It stops sooner once every intent is over, or once it has done too much work."""
        state, fighters = self.state, self.state.roster.fighters
        horizon = min(clock, self._horizon)
        waiting = [fighter for fighter in fighters if fighter.intent]
        while waiting and state.alarms and state.alarms[0][0] <= horizon and state.size <= self._size_limit:
            due, kind, whose = state.alarms[0]
            state.advance(due - state.clock)
            if tx := ring_next(state, watched=False):
                self._size_limit -= tx.asked // ASKS_TO_AN_ENTRY
                if kind == alarm.TURN and whose in self._turns:
                    self._turns[whose].append(due)
                if tx.action or tx.ended_intents:
                    self._note(tx)
                    waiting = [fighter for fighter in waiting if fighter.intent]

    def play(self) -> Foresight:
        self.ring_until(self._horizon)
        state, fighters = self.state, self.state.roster.fighters
        for fighter in fighters:
            if fighter.intent and fighter.intent.command.actor == fighter.number:
                self._blows[fighter.number] = Blow(fighter.number, fighter.intent.command.name, fighter.intent.targets)
        for number, turns in self._turns.items():
            if (due_after := fighters[number].gauge.due) is not None:
                turns.append(due_after)
        life = tuple([fighter.life for fighter in fighters])
        coming_turns = {number: tuple(turns) for number, turns in self._turns.items()}
        return Foresight(self._blows, life, self._falls, coming_turns, self._upkeep, state)

    def _note(self, tx: Transaction) -> None:
        clock, action = self.state.clock, tx.action
        if action:
            for entry in action.entries:
                if entry.life < 0 and entry.left == 0:
                    self._falls.setdefault(entry.fighter, clock)
                if entry.life and not action.command and entry.fighter in self._upkeep:
                    self._upkeep[entry.fighter] += (ForeseenUpkeep(clock, entry.cause, entry.life),)
            if action.command:
                self._blows[action.actor] = Blow(action.actor, action.move, action.targets, changes_of(action), clock)
                if action.actor == self.poise_after:
                    fighters = self.state.roster.fighters
                    self.poise = {entry.fighter: fighters[entry.fighter].poise for entry in action.entries}
        for ended in tx.ended_intents:
            if ended.stopped:
                command = ended.intent.command
                self._blows[command.actor] = Blow(
                    command.actor, command.name, ended.intent.targets, stopped=ended.stopped
                )


def changes_of(action: Action) -> tuple[ForeseenChange, ...]:
    """An action's entries, summed for each fighter."""
    changes: dict[int, ForeseenChange] = {}
    struck = set()
    for entry in action.entries:
        change = changes.get(entry.fighter)
        if change is None:
            change = changes[entry.fighter] = ForeseenChange(entry.fighter, 0)
        change.life += entry.life
        change.overkill += entry.overkill
        change.falls = change.falls or entry.fells
        if entry.marks:
            change.marks = tuple(dict.fromkeys(change.marks + entry.marks))
        if entry.kind == "hit":
            struck.add(entry.fighter)
            change.missed = False
        elif entry.kind == "miss":
            change.missed = entry.fighter not in struck
        elif entry.kind == "effect" and entry.thing not in change.effects:
            change.effects += (entry.thing,)
    return tuple(changes.values())
