"""Foresight is the rules, run ahead: copy the state, give no more orders, and play until every intent is over.

Dice are keyed and the queue decides nothing, so what happens in the copy is exactly what will happen, unless the party
gives an order or a newly declared intent comes first. A preview is the same, with one order given.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice

from game.rules.protocol.commands import Command
from game.rules.protocol.events import ForeseenChange, ForeseenUpkeep, Stoppage
from game.rules.queue.action import Action
from game.rules.resolve.alarms import ring_next
from game.rules.resolve.refusal import check
from game.rules.resolve.start_move import give_order
from game.rules.resolve.transaction import Transaction
from game.rules.state.battle_state import Alarm, BattleState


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


def look_ahead(state: BattleState) -> Foresight:
    ahead = _LookAhead(state)
    for _ in ahead.alarms():
        pass
    return ahead.result()


def preview(state: BattleState, command: Command) -> Preview | None:
    """None if the order would be refused."""
    return None if check(state, command) else PartialPreview(state, command).finish()


class PartialPreview:
    """A preview that can be worked out a little at a time. The order must be one that would be taken."""

    def __init__(self, state: BattleState, command: Command) -> None:
        self._command, self._ahead = command, _LookAhead(state)
        tx = Transaction(self._ahead.state)
        give_order(tx, command)
        self._ahead.note(tx)
        self._alarms = self._ahead.alarms()

    def advance(self, alarms: int) -> bool:
        """Ring at most this many alarms, and say whether the end was reached."""
        return len(list(islice(self._alarms, alarms))) < alarms

    def finish(self) -> Preview:
        for _ in self._alarms:
            pass
        future, actor = self._ahead.result(), self._command.actor
        return Preview(future.blows.get(actor) or Blow(actor, self._command.name, (), stopped="stun"), future)


class _LookAhead:
    def __init__(self, state: BattleState) -> None:
        self.state = state.copy_to_look_ahead()
        self._blows: dict[int, Blow] = {}
        self._falls: dict[int, int] = {}
        self._turns: dict[int, list[int]] = {fighter.number: [] for fighter in state.roster.party}
        self._upkeep: dict[int, tuple[ForeseenUpkeep, ...]] = dict.fromkeys(self._turns, ())

    def alarms(self) -> Iterator[int]:
        """Ring them one by one, until every intent is over."""
        state, fighters = self.state, self.state.roster.fighters
        horizon = state.clock + state.ruleset.numbers.foresight_ticks
        waiting = [fighter for fighter in fighters if fighter.intent]
        while waiting and state.alarms and state.alarms[0][0] <= horizon:
            due, alarm, whose = state.alarms[0]
            state.advance(due - state.clock)
            if tx := ring_next(state, watched=False):
                if alarm == Alarm.TURN and whose in self._turns:
                    self._turns[whose].append(due)
                if tx.action or tx.ended_intents:
                    self.note(tx)
                    waiting = [fighter for fighter in waiting if fighter.intent]
            yield alarm
        for fighter in waiting:
            if fighter.intent and fighter.intent.command.actor == fighter.number:
                self._blows[fighter.number] = Blow(fighter.number, fighter.intent.command.name, fighter.intent.targets)

    def result(self) -> Foresight:
        state, fighters = self.state, self.state.roster.fighters
        for number, turns in self._turns.items():
            if (due_after := fighters[number].gauge.due) is not None:
                turns.append(due_after)
        life = tuple([fighter.life for fighter in fighters])
        coming_turns = {number: tuple(turns) for number, turns in self._turns.items()}
        return Foresight(self._blows, life, self._falls, coming_turns, self._upkeep, state)

    def note(self, tx: Transaction) -> None:
        clock, action = self.state.clock, tx.action
        if action:
            for entry in action.entries:
                if entry.life < 0 and entry.left == 0:
                    self._falls.setdefault(entry.fighter, clock)
                if entry.life and not action.command and entry.fighter in self._upkeep:
                    self._upkeep[entry.fighter] += (ForeseenUpkeep(clock, entry.cause, entry.life),)
            if action.command:
                self._blows[action.actor] = Blow(action.actor, action.move, action.targets, changes_of(action), clock)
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
