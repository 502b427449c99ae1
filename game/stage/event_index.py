"""A battle's events, indexed so that any tick can be looked up."""

from bisect import bisect_right, insort
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from game.packs.translations import Words
from game.rules.protocol import events as ev
from game.stage.future import ComingBlow, Future
from game.stage.layout import CROWD
from game.stage.lru_cache import LruCache
from game.stage.overkill import Overkill
from game.stage.snapshots import FighterSnapshot, WindupSnapshot
from game.stage.tracks import Spans, Track
from game.stage.twins import twin_letter


def arrival(joined: ev.Joined) -> int:
    """The tick from which a fighter is on the field."""
    return max(joined.tick, joined.arrives)


def is_starter(joined: ev.Joined) -> bool:
    return arrival(joined) == 0


def is_opening(action: ev.Committed) -> bool:
    """A pack may call a skill "opening" too, but that has a command."""
    return action.move == "opening" and action.command is None


class FighterEvents:
    """Everything that has been said of one fighter."""

    def __init__(self, joined: ev.Joined, gauge_size: int) -> None:
        self.joined = joined
        self.landed: Track[ev.Landed] = Track()
        self.foretold: Track[ev.Foretold] = Track()
        self.mana: Track[ev.ManaChanged] = Track()
        self.gauge: Track[tuple[ev.Gauged, int]] = Track()  # Each with the gauge clock on its tick.
        self.intent: Track[ev.Intended | None] = Track()
        self.foreseen: Track[ev.Foreseen | None] = Track()
        self.foreseen_life: Track[ev.ForeseenLife] = Track()
        self.dismissal: ev.Foretold | None = None
        self._gauge_size = gauge_size
        self._changes: list[int] = []  # The ticks on which their snapshot changes.
        self._kept: tuple[int, FighterSnapshot] | None = None  # The last asked for, by its count of changes.

    def changes_on(self, tick: int) -> None:
        insort(self._changes, tick)
        self._kept = None

    def snapshot(self, tick: int) -> FighterSnapshot:
        changes = bisect_right(self._changes, tick)
        if not self._kept or self._kept[0] != changes:
            self._kept = changes, self._gather(tick)
        return self._kept[1]

    def _gather(self, tick: int) -> FighterSnapshot:
        joined, landed, foretold = self.joined, self.landed.at(tick), self.foretold.at(tick)
        mana = self.mana.at(tick) or joined
        gauged, gauged_on = self.gauge.at(tick) or (ev.Gauged(0, joined.fighter, 0, 1, False, 0, {}), 0)
        has_left = self.dismissal is not None and self.dismissal.lands <= tick
        return FighterSnapshot(
            joined,
            landed.left if landed else joined.life,
            foretold.left if foretold else joined.life,
            mana.mana,
            (landed or joined).status,
            gauged.fill,
            gauged_on,
            self._gauge_size,
            gauged.rate,
            gauged.running,
            gauged.points,
            gauged.cooldowns,
            present=tick >= arrival(joined) and not has_left,
            dismissed=self.dismissal is not None and self.dismissal.tick <= tick,
            due=gauged.due,
        )

    @property
    def stays(self) -> bool:
        """Whether they will take up room once all that has been read has played. Fallen enemies dissolve."""
        life = self.foretold.values[-1].left if self.foretold.values else self.joined.life
        return self.dismissal is None and (life > 0 or self.joined.side == "party")


class EventIndex:
    """`events` may still be growing. An answer about a tick never depends on events after that tick."""

    def __init__(self, events: Sequence[ev.Event]) -> None:
        assert isinstance(events[0], ev.Began), "a battle has begun as soon as it is made"
        self.events = events
        self.began = events[0]
        self._read = 0
        self._roster: list[ev.Joined] = []
        self._join_ticks: list[int] = []
        self._sides: dict[ev.Side, list[int]] = {"party": [], "enemy": []}
        self._fighters: list[FighterEvents] = []
        self._letters: dict[int, str] = {}
        self._crowded: Track[bool] = Track()
        self._holds: Track[tuple[ev.Held, int]] = Track()  # Each with the gauge clock on its tick.
        self._commits: list[ev.Committed] = []
        self._actions: Spans[ev.Committed] = Spans()
        self._entries: Spans[ev.Foretold] = Spans()
        self._windups: defaultdict[int, Track[WindupSnapshot]] = defaultdict(Track)
        self._foresight_ticks: list[int] = []  # One for each event that changes what is foreseen.
        self._futures: LruCache[Future] = LruCache(4)  # By how many such events each has.
        self._lines: Track[ev.Told] = Track()
        self._ended: ev.Ended | None = None
        self._overkill = Overkill()
        self._changes: list[int] = []  # The ticks on which any fighter's snapshot changes.
        self._kept: tuple[int, list[FighterSnapshot]] | None = None  # The last asked for, by its count of changes.
        self.starters = [joined for joined in self.roster if is_starter(joined)]

    @property
    def roster(self) -> list[ev.Joined]:
        """Everybody in the events, by number, however late they join. For those of one tick, ask `fighters`."""
        self._catch_up()
        return self._roster

    @property
    def party(self) -> list[int]:
        self._catch_up()
        return self._sides["party"]

    @property
    def enemies(self) -> list[int]:
        self._catch_up()
        return self._sides["enemy"]

    def fighter(self, slot: int, tick: int) -> FighterSnapshot:
        self._catch_up()
        return self._fighters[slot].snapshot(tick)

    def fighters(self, tick: int) -> list[FighterSnapshot]:
        """All who have joined by this tick, by number. Some may be yet to arrive, and some may have left."""
        self._catch_up()
        changes = bisect_right(self._changes, tick)
        if not self._kept or self._kept[0] != changes:
            self._kept = changes, [said.snapshot(tick) for said in self._fighters[: self.fighter_count(tick)]]
        return self._kept[1]

    def fighter_count(self, tick: int) -> int:
        self._catch_up()
        return bisect_right(self._join_ticks, tick)

    def crowded(self, tick: int) -> bool:
        """Whether the field has yet held a crowd. It stays so as they fall, or the bars would keep changing size."""
        self._catch_up()
        return bool(self._crowded.at(tick))

    def label(self, slot: int, words: Words) -> str:
        """A name that tells twins apart, such as "Wolf B"."""
        name, letter = words.name(self.roster[slot].id), self.letter(slot)
        return words.say("stage.twin", name=name, letter=letter) if letter else name

    def letter(self, slot: int) -> str:
        if slot not in self._letters:
            self._letters[slot] = twin_letter(self.roster[slot], self.roster)
        return self._letters[slot]

    def clock(self, tick: int) -> int:
        """The gauge clock: how many ticks were not held."""
        self._catch_up()
        return self._clock(tick)

    def held(self, tick: int) -> bool:
        """Whether gauges and wind-ups stand still, for any reason."""
        return self.hold_reason(tick) is not None

    def hold_reason(self, tick: int) -> ev.HoldReason | None:
        self._catch_up()
        hold = self._holds.at(tick)
        return hold[0].reason if hold and hold[0].held else None

    def windups(self, tick: int) -> list[WindupSnapshot]:
        """Those under way, and those frozen until a strike shatters them, by slot."""
        self._catch_up()
        found = []
        for _, track in sorted(self._windups.items()):
            windup = track.at(tick)
            if windup and (windup.ended is None or tick < windup.ended.shatters):
                until = windup.ended.tick if windup.ended else tick
                elapsed = self._clock(until) - self._clock(windup.began.tick)
                found.append(WindupSnapshot(windup.began, elapsed, windup.threats, windup.ended))
        return found

    def intent(self, slot: int, tick: int) -> ev.Intended | None:
        """What a fighter has declared, and not yet committed or dropped."""
        self._catch_up()
        return self._fighters[slot].intent.at(tick)

    def foreseen(self, slot: int, tick: int) -> ev.Foreseen | None:
        """What will become of that intent, and what last changed it."""
        self._catch_up()
        return self._fighters[slot].foreseen.at(tick)

    def foreseen_life(self, slot: int, tick: int) -> ev.ForeseenLife | None:
        self._catch_up()
        return self._fighters[slot].foreseen_life.at(tick)

    def future(self, tick: int) -> Future:
        """All that is foreseen on a tick. It is the same object until something changes, so pictures can be kept."""
        self._catch_up()
        return self._futures.get(bisect_right(self._foresight_ticks, tick), lambda: self._gather_future(tick))

    def _gather_future(self, tick: int) -> Future:
        seen = [each for said in self._fighters if (each := said.foreseen.at(tick))]
        fates = [fate for said in self._fighters if (fate := said.foreseen_life.at(tick))]

        def soonest(blow: ev.Foreseen) -> tuple[bool, int, bool]:
            intent = self.intent(blow.fighter, tick)  # Within a tick, the rules take wind-ups first.
            return blow.due is None, blow.due or 0, not (intent and intent.windup)

        return Future(
            {
                each.fighter: ComingBlow(each.fighter, each.move, each.targets, each.changes, each.due, each.stopped)
                for each in sorted(seen, key=soonest)
            },
            {fate.fighter: fate.life for fate in fates},
            {fate.fighter: fate.falls for fate in fates if fate.falls is not None},
            {fate.fighter: fate.turns for fate in fates if fate.turns},
            {fate.fighter: fate.upkeep for fate in fates if fate.upkeep},
        )

    def action(self, number: int) -> ev.Committed:
        self._catch_up()
        return self._commits[number]

    def actions(self, tick: int) -> list[ev.Committed]:
        """Those in the queue, oldest first. One is waiting until its first step starts, and then running."""
        self._catch_up()
        return self._actions.at(tick)

    def pending(self, tick: int) -> list[ev.Foretold]:
        """The ledger: entries that are foretold and have not landed."""
        self._catch_up()
        return self._entries.at(tick)

    def landed(self, slot: int, after: int, until: int) -> list[ev.Landed]:
        self._catch_up()
        return self._fighters[slot].landed.between(after, until)

    def lines(self, tick: int, count: int) -> list[ev.Told]:
        """The crawl's last lines, oldest first."""
        self._catch_up()
        return self._lines.latest(tick, count)

    @property
    def overkill(self) -> Overkill:
        self._catch_up()
        return self._overkill

    def ended(self, tick: int) -> ev.Ended | None:
        """The outcome and its tick, once it has been announced."""
        self._catch_up()
        return self._ended if self._ended and self._ended.tick <= tick else None

    def _clock(self, tick: int) -> int:
        if (hold := self._holds.at(tick)) is None:
            return tick
        event, clock = hold
        return clock if event.held else clock + tick - event.tick

    def _catch_up(self) -> None:
        while self._read < len(self.events):
            self._index(self.events[self._read])
            self._read += 1

    def _changed(self, slot: int, tick: int) -> FighterEvents:
        """Note that a fighter's snapshot changes on a tick."""
        insort(self._changes, tick)
        self._kept = None
        self._fighters[slot].changes_on(tick)
        return self._fighters[slot]

    def _index(self, event: ev.Event) -> None:
        tick = event.tick
        match event:
            case ev.Gauged():
                self._changed(event.fighter, tick).gauge.add(tick, (event, self._clock(tick)))
            case ev.Foretold():
                self._changed(event.fighter, tick).foretold.add(tick, event)
                self._entries.add(tick, tick, event.lands, event)
                if event.kind == "dismissed":
                    self._changed(event.fighter, event.lands).dismissal = event
            case ev.Landed():
                self._changed(event.fighter, tick).landed.add(tick, event)
                self._overkill.read(event)
            case ev.Told():
                self._lines.add(tick, self._overkill.counted_in(event))
            case ev.Committed():
                self._commits.append(event)
                self._overkill.read(event)
                self._actions.add(tick, tick, event.ends, event)
            case ev.ManaChanged():
                self._changed(event.fighter, tick).mana.add(tick, event)
            case ev.Held():
                self._holds.add(tick, (event, self._clock(tick)))
            case ev.WindupBegan():
                self._windups[event.fighter].add(tick, WindupSnapshot(event, 0, (), None))
            case ev.Intended():
                self._fighters[event.fighter].intent.add(tick, event)
                self._foresight_ticks.append(tick)
            case ev.IntentEnded():
                self._fighters[event.fighter].intent.add(tick, None)
                self._fighters[event.fighter].foreseen.add(tick, None)
                self._foresight_ticks.append(tick)
            case ev.Foreseen():
                self._fighters[event.fighter].foreseen.add(tick, event)
                self._overkill.read(event)
                self._foresight_ticks.append(tick)
            case ev.ForeseenLife():
                self._fighters[event.fighter].foreseen_life.add(tick, event)
                self._foresight_ticks.append(tick)
            case ev.Threatened():
                track = self._windups[event.fighter]
                track.add(tick, replace(track.values[-1], threats=event.threats))
            case ev.WindupChanged():
                track = self._windups[event.fighter]
                began = track.values[-1].began
                began = replace(began, targets=event.targets, ticks=max(1, event.due - self._clock(began.tick)))
                track.add(tick, replace(track.values[-1], began=began))
            case ev.WindupEnded():
                track = self._windups[event.fighter]
                track.add(tick, replace(track.values[-1], threats=(), ended=event))
            case ev.Ended():
                self._ended = event
            case ev.Joined():
                self._roster.append(event)
                self._join_ticks.append(tick)
                self._sides[event.side].append(event.fighter)
                self._fighters.append(FighterEvents(event, self.began.gauge_size))
                self._changed(event.fighter, tick)
                self._changed(event.fighter, arrival(event))
                if sum(fighter.stays for fighter in self._fighters) > CROWD:
                    self._crowded.add(arrival(event), True)
