"""Previews of the orders that a cursor rests on, each worked out once and kept until the battle changes."""

from dataclasses import replace

from game.rules import foresight
from game.rules.battle import Battle
from game.rules.protocol import events as ev
from game.rules.protocol.commands import Command
from game.rules.report.recorder import BANK, intended_event
from game.rules.resolve.targeting import reachable
from game.screens.battle.battle_view import BattleView
from game.screens.battle.menu_entries import move_of
from game.stage.future import ComingBlow, Future, OrderPreview

# While the clock runs, time alone can change a result: a chain's window closes, or a guard comes to last long enough.
FRESH_TICKS = 4
INTENTS_AT_FIRST = 13  # Of a crowd's, as many as one frame has room to play.


class Previews:
    def __init__(self, battle: Battle, view: BattleView) -> None:
        self.worked_out = 0  # How many so far.
        self._battle, self._view = battle, view
        self._kept: dict[Command, OrderPreview | None] = {}
        self._stale: dict[Command, OrderPreview | None] = {}
        self._begun: foresight.PartialPreview | None = None
        self._targets: dict[Command, int | None] = {}
        self._kept_for: object = None
        self._future: Future | None = None

    @property
    def are_dear(self) -> bool:
        """A crowd on the move leaves a frame no room to both finish a preview and lay it out."""
        return len(self._battle.fighters) > INTENTS_AT_FIRST and not self._battle.held

    def of(self, command: Command) -> OrderPreview | None:
        """None if the order would be refused."""
        self._drop_the_stale()
        if command not in self._kept:
            self.worked_out += 1
            begun, self._begun = self._begun_for(command), None
            fresh = _finished(begun, self._battle) if begun else order_preview(self._battle, command)
            stale = self._stale.get(command)
            self._kept[command] = stale if stale == fresh else fresh  # The same one again needs no new layout.
        return self._kept[command]

    def is_under_way(self, command: Command) -> bool:
        """Whether `of` has less than the whole of the work to do."""
        self._drop_the_stale()
        return command in self._kept or self._begun_for(command) is not None

    def _begun_for(self, command: Command) -> foresight.PartialPreview | None:
        begun = self._begun
        return begun if begun and begun.command == command and self._battle.clock - begun.given < FRESH_TICKS else None

    def begin(self, command: Command) -> bool:
        """Do the first part of the work, which `of` goes on from. False if there is none to do."""
        self._drop_the_stale()
        if command in self._kept or self._battle.refusal(command):
            return False
        self._begun = foresight.PartialPreview(self._battle.state, command)
        self._begun.advance(INTENTS_AT_FIRST)
        return True

    def likeliest_target(self, command: Command, last_foe: int | None) -> int | None:
        """The foe whose wind-up this would stop, else the last one struck; or the ally who needs it most."""
        self._drop_the_stale()
        if command not in self._targets:
            self._targets[command] = self._find_target(command, last_foe)
        return self._targets[command]

    def _drop_the_stale(self) -> None:
        battle = self._battle
        future = self._view.event_index.future(battle.tick)
        key = len(battle.inputs), battle.held, battle.clock if battle.held else battle.clock // FRESH_TICKS
        if future is not self._future:
            self._begun = None
        if key != self._kept_for or future is not self._future:
            self._stale, self._kept, self._targets = self._kept, {}, {}
            self._kept_for, self._future = key, future

    def _find_target(self, command: Command, last_foe: int | None) -> int | None:
        battle, move = self._battle, move_of(self._battle, command)
        reached = reachable(battle.state, battle.fighters[command.actor], move)
        if not (move.aimed and reached):
            return None
        if move.hostile:
            stopped = (foe for foe in reached if foe.winding_up and self._stops(command.aimed_at(foe.number)))
            return (next(stopped, None) or min(reached, key=lambda foe: foe.number != last_foe)).number
        if move.restores:
            return min(reached, key=lambda ally: ally.mana - ally.spec.mana).number
        ailing = [ally for ally in reached if move.kind != "heal" and set(move.cures) & set(ally.effects)]
        falls = self._view.event_index.future(battle.tick).falls
        return min(ailing or reached, key=lambda ally: (ally.number not in falls, ally.life / ally.spec.life)).number

    def _stops(self, command: Command) -> bool:
        seen = self.of(command)
        if seen is None or command.target is None:
            return False
        blow = seen.future.blows.get(command.target)
        return command.target in seen.successors or (blow is not None and blow.stopped in ("cancel", "break"))


def order_preview(battle: Battle, command: Command) -> OrderPreview | None:
    """All that the stage shows of an order. None if it would be refused."""
    return None if battle.refusal(command) else _finished(foresight.PartialPreview(battle.state, command), battle)


def _finished(begun: foresight.PartialPreview, battle: Battle) -> OrderPreview:
    seen = begun.finish()
    successors = {
        slot: intended_event(0, fighter, fighter.intent) if fighter.intent else ev.Intended(0, slot, BANK, ())
        for slot, fighter in seen.declared.items()
    }
    had = dict(enumerate(fighter.poise for fighter in battle.fighters))
    poise = {slot: (had[slot], left) for slot, left in seen.poise.items() if left < had.get(slot, 0)}
    hit = {change.fighter for change in seen.order.changes if change.life < 0 and not change.falls}
    pairs = zip(battle.fighters, seen.future.end.roster.fighters, strict=False)
    new_phase = tuple(now.number for now, then in pairs if now.number in hit and then.phase > now.phase)
    return replace(as_plain_data(seen, battle, begun.given), successors=successors, poise=poise, new_phase=new_phase)


def as_plain_data(seen: foresight.Preview, battle: Battle, given: int | None = None) -> OrderPreview:
    """`given` is the clock when the order was tried, if that was not now.

    Those who are yet to be summoned are left out, since the stage has no face for them.
    """
    known = len(battle.fighters)

    def plain(blow: foresight.Blow) -> ComingBlow:
        targets, changes = blow.targets, blow.changes
        if len(seen.future.life) > known:
            targets = tuple(target for target in targets if target < known)
            changes = tuple(change for change in changes if change.fighter < known)
        return ComingBlow(blow.fighter, blow.move, targets, changes, blow.due, blow.stopped)

    future, order = seen.future, plain(seen.order)
    blows = {slot: plain(blow) for slot, blow in future.blows.items() if slot < known}
    falls = {slot: due for slot, due in future.falls.items() if slot < known}
    winds_up = order.due != (battle.clock if given is None else given)
    if not winds_up:  # Without the time in them, two previews of one order are equal while its result holds.
        order.due = None
        del blows[order.fighter]
    plain_future = Future(blows, dict(enumerate(future.life[:known])), falls, future.turns, future.upkeep)
    return OrderPreview(order, plain_future, winds_up, future.end.outcome == "fled", future.end.outcome == "victory")
