"""What the timeline lists: blows, turns and falls, in the order in which they come."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import groupby, zip_longest
from typing import Literal, NamedTuple

from game.stage.frame_state import FrameState
from game.stage.outlook import ShownBlow, added_up

MOST_TURNS = 4  # On one card.
GAP = 7  # Before each card, for an arrow.
MORE = GAP + 54  # The room that a "more" entry takes,
DOTS = GAP + 9  # and one that stands for nothing but turns.


class Entry(NamedTuple):
    # A fall is one that no blow brings, such as by poison. "more" stands for those that there is no room for.
    # A lost turn is one that the order under the cursor would take away, or move past a blow.
    kind: Literal["blow", "fall", "turn", "lost_turn", "more"]
    due: int
    fighters: tuple[int, ...]  # Whose it is. Several, for turns in a row or blows added up.
    blow: ShownBlow | None = None
    is_next: bool = False  # The first blow that hurts the party.
    lethal: bool = False  # One of the party falls.
    cause: str = ""  # The effect behind a fall; or whether a lost turn is "later", "sooner" or "lost".
    last_due: int | None = None  # Of several, when the last comes.
    biggest: bool = False  # No blow hurts the party more.

    @property
    def is_turn(self) -> bool:
        return self.kind in ("turn", "lost_turn")

    @property
    def identity(self) -> tuple[str, int, int]:
        """It goes by its last member, so it is still the same entry when its first has come and gone."""
        return self.kind, self.fighters[-1], self.last_due or self.due


def timeline_entries(state: FrameState, gauge_size: int, add_up: bool) -> list[Entry]:
    """With `add_up`, enemies' blows in a row are one entry. The next hit, the biggest and a lethal one stand alone."""
    outlook = state.outlook
    blows = [blow for blow in outlook.with_replaced() if blow.due is not None]
    falling, biggest, entries = set(outlook.falling), _biggest(blows, outlook.party, state.crowded), []
    for blow in blows:
        lethal, is_next = bool(falling) and not falling.isdisjoint(blow.felled), blow is outlook.next_hit
        entries.append(Entry("blow", blow.due or 0, (blow.fighter,), blow, is_next, lethal, biggest=blow is biggest))
    for slot in outlook.falling:
        if isinstance(cause := outlook.felled_by(slot), str):
            entries.append(Entry("fall", outlook.after.falls[slot], (slot,), lethal=True, cause=cause))
    dues = [entry.due for entry in entries]
    for slot in outlook.standing:
        turns = [due for due in _turns(state, slot, gauge_size) if due > state.clock]
        if outlook.preview and slot in outlook.party:
            entries += _previewed_turns(state, slot, turns, dues)
        elif turns:
            entries += [Entry("turn", due, (slot,)) for due in turns]
    entries.sort(key=lambda entry: entry.due)  # It is stable: a turn comes too late for a blow on the same tick.
    return _turns_joined(_added_up(state, entries) if add_up else entries)


def fitted(entries: list[Entry], width_of: Callable[[Entry], int], room: int) -> list[Entry]:
    """What there is no room for is folded into "more" entries, so that no blow goes uncounted.

    The next hit, the first fall and the biggest blow always keep their cards. Then come other falls, blows that an
    order stops, each fighter's first turn and first lost one, and the rest from the soonest. Only those that may be
    shown are measured, since that paints them.
    """
    ranks = _ranks(entries)
    order = sorted(range(len(entries)), key=ranks.__getitem__)
    least, widths = ranks.count(0), [0]  # Of the first so many in that order.
    for index in order:
        if len(widths) > least and widths[-1] >= room - DOTS:
            break
        widths.append(widths[-1] + width_of(entries[index]))
    for count in range(len(widths) - 1, least - 1, -1):
        kept = set(order[:count])
        runs = [
            (keeps, [entries[index] for index in run]) for keeps, run in groupby(range(len(entries)), kept.__contains__)
        ]
        spare = room - widths[count] - sum(_fold_width(run) for keeps, run in runs if not keeps)
        if spare >= 0:
            break
    shown: list[Entry] = []
    for keeps, run in runs:
        if keeps:
            shown += run
        elif spare < 0:  # Those three leave no room even for the sums.
            shown.append(Entry("more", run[0].due, run[-1].fighters, last_due=run[-1].due))
        elif len(run) == 1 and (extra := width_of(run[0]) - _fold_width(run)) <= spare:
            shown += run
            spare -= extra
        else:
            shown.append(_folded(run))
    return shown


def _fold_width(entries: list[Entry]) -> int:
    return DOTS if all(entry.is_turn for entry in entries) else MORE


def _ranks(entries: list[Entry]) -> list[int]:
    """How much each needs its card, from 0 for those that must have one."""
    first_fall = next((entry for entry in entries if entry.lethal), None)
    ranks = []
    seen: set[tuple[str, int]] = set()
    for entry in entries:
        if entry.is_next or entry.biggest or entry is first_fall:
            ranks.append(0)
        elif entry.lethal:
            ranks.append(1)
        elif entry.blow and (entry.blow.stopped or entry.blow.replaces):
            ranks.append(2)
        elif entry.is_turn and not seen.issuperset(turns := [(entry.kind, slot) for slot in entry.fighters]):
            ranks.append(3)
            seen.update(turns)
        else:
            ranks.append(4)
    return ranks


def _biggest(blows: list[ShownBlow], party: list[int], crowded: bool) -> ShownBlow | None:
    """One that an order would shrink or stop still counts at its old size, since that is what the player looks for.

    Among a crowd's small bites, only one of twice the average is worth a card.
    """
    sizes = []
    for blow in blows:
        before = after = 0
        for slot, old, new in blow.figures:
            if slot in party:
                before, after = before - (old.life if old else 0), after - (new.life if new else 0)
        sizes.append(max(before, after, 0))
    most = max(sizes, default=0)
    return blows[sizes.index(most)] if most and (not crowded or most * len(sizes) >= 2 * sum(sizes)) else None


def _previewed_turns(state: FrameState, slot: int, turns: list[int], blow_dues: list[int]) -> Iterator[Entry]:
    outlook = state.outlook
    earlier = [due for due in outlook.before.turns.get(slot, ()) if due > state.clock]
    if turns and turns == earlier[: len(turns)] and slot not in outlook.after.falls:
        turns = earlier  # They still come. With fewer blows to wait for, the preview has only stopped looking sooner.
    falls, over = slot in outlook.after.falls, outlook.preview and (outlook.preview.wins or outlook.preview.escapes)
    way = "later"  # A turn past the end of the preview goes the way of the one before it.
    for old, new in zip_longest(earlier, turns):
        if new is None:
            if falls or not over:  # Nobody misses a turn in a fight that is over.
                yield Entry("lost_turn", old, (slot,), cause="lost" if falls or not turns else way)
            continue
        if old not in (None, new):
            way = "later" if new > old else "sooner"
            if any(min(old, new) < due <= max(old, new) for due in blow_dues):
                yield Entry("lost_turn", old, (slot,), cause=way)
        yield Entry("turn", new, (slot,))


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
        last = joined[-1] if joined and entry.is_turn else None
        if last and (entry.kind, entry.cause) == (last.kind, last.cause) and len(last.fighters) < MOST_TURNS:
            joined[-1] = last._replace(fighters=last.fighters + entry.fighters, last_due=entry.due)
        else:
            joined.append(entry)
    return joined


def _turns(state: FrameState, slot: int, gauge_size: int) -> tuple[int, ...]:
    outlook, fighter = state.outlook, state.fighters[slot]
    if slot in outlook.after.turns:
        return outlook.after.turns[slot]
    blow = outlook.blows.get(slot)
    if (
        (blow and (blow.due is not None or blow.stopped or blow.hits_nobody))
        or slot in state.winding_up
        or slot in outlook.after.falls
    ):
        return ()
    if fighter.joined.side == "enemy" and state.crowded and not fighter.joined.boss:
        return ()
    if outlook.before.life:
        return () if fighter.due is None else (fighter.due,)
    to_fill = gauge_size - fighter.gauge(state.clock)
    return (state.clock + 1 + to_fill // fighter.rate,)  # A replay from before foresight.


def _added_up(state: FrameState, entries: list[Entry]) -> list[Entry]:
    def may_join(entry: Entry) -> bool:
        joined = state.fighters[entry.fighters[0]].joined
        stands_out = joined.boss or entry.is_next or entry.lethal or entry.biggest
        return entry.kind == "blow" and joined.side == "enemy" and not stands_out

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
