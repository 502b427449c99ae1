"""What the timeline lists: blows, turns and falls, in the order in which they come."""

from collections.abc import Callable
from dataclasses import replace
from itertools import groupby
from typing import Literal, NamedTuple

from game.stage.frame_state import FrameState
from game.stage.outlook import ShownBlow, added_up

MOST_TURNS = 4  # On one card.
GAP = 7  # Before each card, for an arrow.
MORE = GAP + 54  # The room that a "more" entry takes,
DOTS = GAP + 9  # and one that stands for nothing but turns.


class Entry(NamedTuple):
    # A fall is one that no blow brings, such as by poison. "more" stands for those that there is no room for.
    kind: Literal["blow", "fall", "turn", "more"]
    due: int
    fighters: tuple[int, ...]  # Whose it is. Several, for turns in a row or blows added up.
    blow: ShownBlow | None = None
    is_next: bool = False  # The first blow that hurts the party.
    lethal: bool = False  # One of the party falls.
    cause: str = ""  # The effect behind a fall.
    last_due: int | None = None  # Of several, when the last comes.

    @property
    def identity(self) -> tuple[str, int, int]:
        """It goes by its last member, so it is still the same entry when its first has come and gone."""
        return self.kind, self.fighters[-1], self.last_due or self.due


def timeline_entries(state: FrameState, gauge_size: int, add_up: bool) -> list[Entry]:
    """With `add_up`, enemies' blows in a row are one entry. The next hit and a lethal one stand alone."""
    outlook = state.outlook
    falling, entries = set(outlook.falling), []
    for slot, blow in outlook.blows.items():
        if blow.due is not None:
            lethal = not falling.isdisjoint(blow.felled)
            entries.append(Entry("blow", blow.due, (slot,), blow, blow is outlook.next_hit, lethal))
    for slot in outlook.falling:
        if isinstance(cause := outlook.felled_by(slot), str):
            entries.append(Entry("fall", outlook.after.falls[slot], (slot,), lethal=True, cause=cause))
    for slot in outlook.standing:
        for due in _turns(state, slot, gauge_size):
            if due > state.clock:
                entries.append(Entry("turn", due, (slot,)))
    entries.sort(key=lambda entry: entry.due)  # It is stable: a turn comes too late for a blow on the same tick.
    return _turns_joined(_added_up(state, entries) if add_up else entries)


def fitted(entries: list[Entry], width_of: Callable[[Entry], int], room: int) -> list[Entry]:
    """What there is no room for is folded into "more" entries, so that no blow goes uncounted.

    The next hit and the first fall always keep their cards. Other falls are the last to go, and of the rest the latest
    go first.
    """
    first_fall = next((entry for entry in entries if entry.lethal), None)
    spare = [index for index, entry in enumerate(entries) if not entry.is_next and entry is not first_fall]
    spare.sort(key=lambda index: not entries[index].lethal)
    widths = [width_of(entry) for entry in entries]
    hidden: set[int] = set()
    while True:
        runs = [list(run) for _, run in groupby(range(len(entries)), hidden.__contains__)]
        folded = [run for run in runs if run[0] in hidden]
        needed = sum(width for index, width in enumerate(widths) if index not in hidden)
        needed += sum(DOTS if all(entries[index].kind == "turn" for index in run) else MORE for run in folded)
        if needed <= room or not spare:
            break
        hidden.add(spare.pop())
    shown: list[Entry] = []
    for run in runs:
        members = [entries[index] for index in run]
        shown += [_folded(members)] if run[0] in hidden else members
    return shown


def _folded(entries: list[Entry]) -> Entry:
    blows = [entry.blow for entry in entries if entry.blow]
    fighters = tuple(slot for entry in entries if entry.blow for slot in entry.fighters) or entries[-1].fighters
    blow = replace(added_up(blows), count=sum(each.count for each in blows)) if blows else None
    lethal = any(entry.lethal for entry in entries)
    return Entry("more", entries[0].due, fighters, blow, lethal=lethal, last_due=entries[-1].due)


def _turns_joined(entries: list[Entry]) -> list[Entry]:
    """Turns with no blow between them share a card."""
    joined: list[Entry] = []
    for entry in entries:
        if joined and entry.kind == joined[-1].kind == "turn" and len(joined[-1].fighters) < MOST_TURNS:
            joined[-1] = Entry("turn", joined[-1].due, joined[-1].fighters + entry.fighters, last_due=entry.due)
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
            fighters = tuple(blow.fighter for blow in blows)
            merged.append(Entry("blow", run[0].due, fighters, added_up(blows), last_due=run[-1].due))
        else:
            merged += run
    return merged
