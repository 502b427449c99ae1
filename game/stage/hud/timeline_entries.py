"""What the timeline lists: blows, turns and falls, in the order in which they come."""

from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from game.stage.frame_state import FrameState
from game.stage.outlook import ShownBlow, added_up

MOST_TURNS = 4  # On one card.


@dataclass(frozen=True, slots=True)
class Entry:
    kind: Literal["blow", "fall", "turn"]  # A fall is one that no blow brings, such as by poison.
    due: int
    fighters: tuple[int, ...]  # Whose it is. Several, for turns in a row or blows added up.
    blow: ShownBlow | None = None
    is_next: bool = False  # The first blow that hurts the party.
    lethal: bool = False  # One of the party falls.


def timeline_entries(state: FrameState, gauge_size: int, add_up: bool) -> list[Entry]:
    """With `add_up`, enemies' blows in a row are one entry. The next hit and a lethal one stand alone."""
    outlook = state.outlook
    falling, entries = set(outlook.falling), []
    for slot, blow in outlook.blows.items():
        if blow.due is not None:
            lethal = not falling.isdisjoint(blow.felled)
            entries.append(Entry("blow", blow.due, (slot,), blow, blow is outlook.next_hit, lethal))
    felled = {slot for blow in outlook.blows.values() for slot in blow.felled}
    entries += [Entry("fall", outlook.after.falls[slot], (slot,), lethal=True) for slot in sorted(falling - felled)]
    for slot in outlook.standing:
        entries += [Entry("turn", due, (slot,)) for due in _turns(state, slot, gauge_size) if due > state.clock]
    entries.sort(key=lambda entry: entry.due)  # It is stable: a turn comes too late for a blow on the same tick.
    return _turns_joined(_added_up(state, entries) if add_up else entries)


def _turns_joined(entries: list[Entry]) -> list[Entry]:
    """Turns with no blow between them share a card."""
    joined: list[Entry] = []
    for entry in entries:
        if joined and entry.kind == joined[-1].kind == "turn" and len(joined[-1].fighters) < MOST_TURNS:
            joined[-1] = Entry("turn", joined[-1].due, joined[-1].fighters + entry.fighters)
        else:
            joined.append(entry)
    return joined


def _turns(state: FrameState, slot: int, gauge_size: int) -> tuple[int, ...]:
    outlook, fighter = state.outlook, state.fighters[slot]
    if slot in outlook.after.turns:
        return outlook.after.turns[slot]
    blow = outlook.blows.get(slot)
    if (blow and (blow.due is not None or blow.stopped)) or slot in state.winding_up or slot in outlook.after.falls:
        return ()
    if fighter.joined.side == "enemy" and state.crowded and not fighter.joined.boss:
        return ()
    if outlook.before.life:
        return () if fighter.due is None else (fighter.due,)
    return (state.clock + 1 + (gauge_size - fighter.gauge) // fighter.rate,)  # A replay from before foresight.


def _added_up(state: FrameState, entries: list[Entry]) -> list[Entry]:
    def may_join(entry: Entry) -> bool:
        joined = state.fighters[entry.fighters[0]].joined
        return entry.kind == "blow" and joined.side == "enemy" and not (joined.boss or entry.is_next or entry.lethal)

    merged: list[Entry] = []
    for joins, group in groupby(entries, may_join):
        run = list(group)
        if joins:
            blows = [entry.blow for entry in run if entry.blow]
            merged.append(Entry("blow", run[0].due, tuple(blow.fighter for blow in blows), added_up(blows)))
        else:
            merged += run
    return merged
