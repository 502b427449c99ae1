"""The future as the screen shows it: what is foreseen, with whatever the order under the cursor would change."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import chain
from typing import Literal, NamedTuple

from game.rules.protocol import events as ev
from game.stage.event_index import EventIndex
from game.stage.future import ComingBlow, OrderPreview
from game.stage.lru_cache import MOST_PREVIEWS, LruCache
from game.stage.snapshots import FighterSnapshot, WindupSnapshot


class Outcome(NamedTuple):
    """What a blow does to one fighter."""

    life: int = 0  # The blow's true size, even if there is less life than that to take.
    missed: bool = False
    falls: bool = False
    effects: tuple[str, ...] = ()
    overkill: int = 0


class Figure(NamedTuple):
    """One fighter's share of a blow: as it is foreseen, and as it would be. None is a blow that passes them by."""

    fighter: int
    before: Outcome | None
    after: Outcome | None


@dataclass(slots=True, unsafe_hash=True)  # Never changed, but a frozen one takes three times as long to make.
class ShownBlow:
    fighter: int
    move: str
    figures: tuple[Figure, ...] = ()
    # For one that the order would stop, when it would have come. It changes no picture, and blows are their keys.
    due: int | None = field(default=None, compare=False)
    stopped: bool = False
    shift: int = 0  # The ticks by which the order would put it off.
    row: ev.Row | None = None
    winds_up: bool = False
    steadfast: bool = False
    count: int = 1  # How many blows are added up in it.
    hits_nobody: bool = False  # It goes ahead, at a row that has been left empty.
    replaces: "ShownBlow | None" = None  # The one that the order would stop, so that this one is declared.
    gone: Literal["", "falls_first", "leaves"] = ""  # It is stopped because its fighter will not be there.

    @property
    def changed(self) -> bool:
        """False if the order under the cursor leaves it alone."""
        return bool(self.stopped or self.shift or self.replaces) or any(old != new for _, old, new in self.figures)

    @property
    def struck(self) -> list[int]:
        """Whom it hurts or misses."""
        return [each.fighter for each in self.figures if each.after and (each.after.life < 0 or each.after.missed)]

    @property
    def hurt(self) -> list[int]:
        return [each.fighter for each in self.figures if each.after and each.after.life < 0]

    @property
    def felled(self) -> list[int]:
        return [each.fighter for each in self.figures if each.after and each.after.falls]


class Outlook:
    """It holds from one change to the next, so whoever draws it can keep their pictures for as long."""

    def __init__(
        self, event_index: EventIndex, tick: int, preview: OrderPreview | None, earlier: "Outlook | None" = None
    ) -> None:
        """Most blows are as they were in an `earlier` outlook, and are taken from it."""
        self._earlier_comparisons = earlier._comparisons if earlier else {}
        self._comparisons: dict[int, tuple[tuple[ComingBlow, ComingBlow], ShownBlow]] = {}
        self.preview = preview
        self.before = event_index.future(tick)
        self.after = preview.future if preview else self.before
        self._event_index, self._tick = event_index, tick
        fighters = event_index.fighters(tick)
        self.standing = [slot for slot, each in enumerate(fighters) if _stands(each)]
        party = self.party = [slot for slot in self.standing if fighters[slot].joined.side == "party"]
        self.falling = [slot for slot in party if slot in self.after.falls]
        self.spared = [slot for slot in party if slot in self.before.falls and slot not in self.after.falls]

        windups = {each.began.fighter: each for each in event_index.windups(tick) if not each.ended}
        found = [blow for slot in self.standing if (blow := self._blow_of(slot, windups.get(slot)))]
        place = {slot: index for index, slot in enumerate(self.after.blows)}
        found.sort(key=lambda blow: (blow.due is None, blow.due or 0, place.get(blow.fighter, 0)))
        self.blows = {blow.fighter: blow for blow in found}  # Soonest first.
        timed = {blow.fighter for blow in found if blow.due is not None}
        self.without_a_blow = [slot for slot in self.standing if slot not in timed]
        self.next_hit = next((blow for blow in found if any(slot in party for slot in blow.hurt)), None)

    def with_replaced(self) -> list[ShownBlow]:
        """The blows, and those whose place they would take."""
        return [each for blow in self.blows.values() for each in (blow.replaces, blow) if each]

    def felled_by(self, slot: int) -> ShownBlow | str:
        """The blow by which one of `falling` falls, or else the name of the effect. It is empty if neither is known."""
        blow = next((blow for blow in self.blows.values() if slot in blow.felled), None)
        harms = [each for each in self.after.upkeep.get(slot, ()) if each.life < 0]
        return blow or next((each.cause for each in reversed(harms) if each.due == self.after.falls[slot]), "")

    def upkeep(self, slot: int, clock: int) -> list[ev.ForeseenUpkeep]:
        """What effects are yet to do to one of the party."""
        return [each for each in self.after.upkeep.get(slot, ()) if each.due > clock]

    def _blow_of(self, slot: int, windup: WindupSnapshot | None) -> ShownBlow | None:
        preview = self.preview
        if preview and preview.order.fighter == slot and preview.winds_up and not preview.order.stopped:
            return replace(_compared(preview.order, preview.order), winds_up=True)  # The order itself takes time.
        before, after = self.before.blows.get(slot), self.after.blows.get(slot)
        intent = self._event_index.intent(slot, self._tick)
        if preview and before and (successor := preview.successors.get(slot)):
            stopped = _with_manner(_compared(before, replace(before, stopped="cancel")), intent, windup)
            shown = _compared(replace(after, stopped="cancel"), after) if after else ShownBlow(slot, successor.move)
            return replace(_with_manner(shown, successor, None), replaces=stopped)
        if before:
            pair, known = (before, after or before), self._earlier_comparisons.get(slot)
            shown = known[1] if known and known[0] == pair else _compared(*pair)
            self._comparisons[slot] = pair, shown
            if pair[1].stopped == "death":
                shown = replace(shown, gone="falls_first" if slot in self.after.falls else "leaves")
            if shown.hits_nobody and shown.due is None and windup:
                shown = replace(shown, due=self._end_of(windup))
        elif windup:  # A hero's, or one in a replay from before foresight: there are no numbers.
            due = (after and after.due) or self._end_of(windup)  # The order under the cursor may hasten it.
            figures = tuple(Figure(target, Outcome(), Outcome()) for target in windup.began.targets if target != slot)
            shown = ShownBlow(slot, windup.began.move, figures, due)
        elif intent:
            shown = ShownBlow(slot, intent.move)
        else:
            return None
        return _with_manner(shown, intent, windup)

    def _end_of(self, windup: WindupSnapshot) -> int:
        return self._event_index.clock(self._tick) + windup.began.ticks - windup.elapsed


class Outlooks:
    """Keeps the outlooks of the latest previews until something that they rest on has changed."""

    def __init__(self, event_index: EventIndex) -> None:
        self._event_index = event_index
        self._kept: LruCache[Outlook] = LruCache(MOST_PREVIEWS)
        self._kept_for: object = None
        self._latest: Outlook | None = None

    def at(self, tick: int, preview: OrderPreview | None = None) -> Outlook:
        event_index = self._event_index
        future = event_index.future(tick)
        key = (
            [(each.began, each.ended) for each in event_index.windups(tick)],
            [_stands(each) for each in event_index.fighters(tick)],
        )
        if key != self._kept_for or not (self._latest and self._latest.before is future):
            self._kept_for = key
            self._kept.clear()
        # An outlook holds its preview, so no other can take that id while it is kept.
        self._latest = self._kept.get(id(preview), lambda: Outlook(event_index, tick, preview, self._latest))
        return self._latest


def _with_manner(blow: ShownBlow, intent: ev.Intended | None, windup: WindupSnapshot | None) -> ShownBlow:
    """Add the row that it is aimed at, and its wind-up."""
    steadfast = windup.began.steadfast if windup else bool(intent and intent.windup and intent.steadfast)
    winds_up = bool(windup or (intent and intent.windup))
    row = intent.row if intent else None
    return replace(blow, row=row, winds_up=winds_up, steadfast=steadfast) if row or winds_up else blow


def _stands(fighter: FighterSnapshot) -> bool:
    return fighter.present and fighter.foretold > 0 and not fighter.dismissed


def outcomes(blow: ComingBlow) -> dict[int, Outcome]:
    """By fighter. What a blow does to its own user is left out, unless it is all that it does or it fells them."""
    if blow.stopped:
        return {}
    found = {
        change.fighter: Outcome(
            change.life - change.overkill, change.missed, change.falls, change.effects, change.overkill
        )
        for change in blow.changes
        if change.life or change.missed or change.effects
    }
    if not found.keys() - {blow.fighter}:
        found = dict.fromkeys(blow.targets, Outcome()) | found
    if len(found) > 1 and blow.fighter in found and blow.fighter not in blow.targets and not found[blow.fighter].falls:
        del found[blow.fighter]
    return found


def _compared(before: ComingBlow, after: ComingBlow) -> ShownBlow:
    old = outcomes(before)
    new = old if after == before else outcomes(after)
    figures = tuple(Figure(slot, old.get(slot), new.get(slot)) for slot in old | new)
    if after.stopped == "fizzle" and not after.targets:
        return ShownBlow(before.fighter, before.move, figures, before.due, hits_nobody=True)
    if after.stopped:
        return ShownBlow(before.fighter, before.move, figures, before.due, stopped=True)
    shift = after.due - before.due if after.due is not None and before.due is not None else 0
    return ShownBlow(after.fighter, after.move, figures, after.due, shift=shift)


def added_up(blows: Sequence[ShownBlow]) -> ShownBlow:
    """Several blows as one, under the name of the first."""
    if len(blows) == 1:
        return blows[0]
    stopped = all(blow.stopped for blow in blows)
    figures = summed(figure for blow in blows for figure in blow.figures)
    return ShownBlow(blows[0].fighter, blows[0].move, figures, blows[0].due, stopped, count=len(blows))


def summed(figures: Iterable[Figure]) -> tuple[Figure, ...]:
    """One figure for each fighter."""
    shares: dict[int, list[Figure]] = {}
    for figure in figures:
        shares.setdefault(figure.fighter, []).append(figure)
    return tuple([_sum_of(tuple(share)) for _, share in sorted(shares.items())])


@lru_cache(maxsize=256)  # An order changes the sums of one hero or two, and leaves the rest.
def _sum_of(share: tuple[Figure, ...]) -> Figure:
    return Figure(share[0].fighter, _sum([each.before for each in share]), _sum([each.after for each in share]))


def _sum(parts: list[Outcome | None]) -> Outcome | None:
    if not any(parts):
        return None
    lives, misses, falls, effects, overkills = zip(*filter(None, parts), strict=True)
    return Outcome(sum(lives), all(misses), any(falls), tuple(dict.fromkeys(chain(*effects))), sum(overkills))
