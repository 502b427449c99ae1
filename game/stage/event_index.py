"""The chronicle: a battle's events, indexed so that any tick can be looked up."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from string import ascii_uppercase

from game.packs.words import Words
from game.rules.protocol import events as ev
from game.stage.snapshots import FighterSnapshot, WindupSnapshot
from game.stage.tracks import Spans, Track


class FighterEvents:
    """Everything that has been said of one fighter."""

    def __init__(self, joined: ev.Joined) -> None:
        self.joined = joined
        self.landed: Track[ev.Landed] = Track()
        self.foretold: Track[ev.Foretold] = Track()
        self.mana: Track[ev.ManaChanged] = Track()
        self.gauge: Track[ev.Gauged] = Track()


class EventIndex:
    """`events` may still be growing. An answer about a tick never depends on events after that tick."""

    def __init__(self, events: Sequence[ev.Event]) -> None:
        assert isinstance(events[0], ev.Began), "a battle has begun as soon as it is made"
        self.events = events
        self.began = events[0]
        self.roster = [event for event in events if isinstance(event, ev.Joined)]
        self.party = [joined.fighter for joined in self.roster if joined.side == "party"]
        self.enemies = [joined.fighter for joined in self.roster if joined.side == "enemy"]
        self._read = 0
        self._fighters = [FighterEvents(joined) for joined in self.roster]
        self._holds: Track[tuple[ev.Held, int]] = Track()  # Each with the gauge clock on its tick.
        self._commits: list[ev.Committed] = []
        self._actions: Spans[ev.Committed] = Spans()
        self._entries: Spans[ev.Foretold] = Spans()
        self._windups: defaultdict[int, Track[WindupSnapshot]] = defaultdict(Track)
        self._lines: Track[ev.Told] = Track()
        self._ended: ev.Ended | None = None
        self._looked_up: tuple[int, list[FighterSnapshot]] | None = (
            None  # The stage and the overlay ask about one tick.
        )
        self._catch_up()

    def fighter(self, slot: int, tick: int) -> FighterSnapshot:
        self._catch_up()
        if self._looked_up and self._looked_up[0] == tick:
            return self._looked_up[1][slot]
        return self._standing(slot, tick, self._clock(tick))

    def fighters(self, tick: int) -> list[FighterSnapshot]:
        clock = self.clock(tick)
        self._looked_up = tick, [self._standing(slot, tick, clock) for slot in range(len(self.roster))]
        return self._looked_up[1]

    def _standing(self, slot: int, tick: int, clock: int) -> FighterSnapshot:
        said = self._fighters[slot]
        joined, landed, foretold = said.joined, said.landed.at(tick), said.foretold.at(tick)
        mana = said.mana.at(tick) or joined
        gauged = said.gauge.at(tick) or ev.Gauged(0, slot, 0, 1, False, 0, {})
        gained = gauged.rate * (clock - self._clock(gauged.tick)) if gauged.running else 0
        return FighterSnapshot(
            joined,
            landed.left if landed else joined.life,
            foretold.left if foretold else joined.life,
            mana.mana,
            (landed or joined).status,
            min(self.began.gauge_size, gauged.fill + gained),
            gauged.rate,
            gauged.running,
            gauged.points,
            gauged.cooldowns,
        )

    def label(self, slot: int, words: Words) -> str:
        """A name that tells twins apart, such as "Wolf B"."""
        name, letter = words.name(self.roster[slot].id), self.letter(slot)
        return words.say("stage.twin", name=name, letter=letter) if letter else name

    def letter(self, slot: int) -> str:
        """A to Z, then A2 to Z2, and so on. Nothing for a fighter with no twin."""
        twins = [joined.fighter for joined in self.roster if joined.id == self.roster[slot].id]
        lap, place = divmod(twins.index(slot), len(ascii_uppercase))
        return "" if len(twins) == 1 else ascii_uppercase[place] + (str(lap + 1) if lap else "")

    def clock(self, tick: int) -> int:
        """The gauge clock: how many ticks were not held."""
        self._catch_up()
        return self._clock(tick)

    def held(self, tick: int) -> bool:
        self._catch_up()
        hold = self._holds.at(tick)
        return bool(hold and hold[0].held)

    def windups(self, tick: int) -> list[WindupSnapshot]:
        """Those under way, and those frozen until a strike shatters them, by slot."""
        self._catch_up()
        found = []
        for _, track in sorted(self._windups.items()):
            winding = track.at(tick)
            if winding and (winding.ended is None or tick < winding.ended.shatters):
                until = winding.ended.tick if winding.ended else tick
                found.append(replace(winding, elapsed=self._clock(until) - self._clock(winding.began.tick)))
        return found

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
            self._looked_up = None

    def _index(self, event: ev.Event) -> None:
        tick = event.tick
        match event:
            case ev.Gauged():
                self._fighters[event.fighter].gauge.add(tick, event)
            case ev.Foretold():
                self._fighters[event.fighter].foretold.add(tick, event)
                self._entries.add(tick, tick, event.lands, event)
            case ev.Landed():
                self._fighters[event.fighter].landed.add(tick, event)
            case ev.Told():
                self._lines.add(tick, event)
            case ev.Committed():
                self._commits.append(event)
                self._actions.add(tick, tick, event.ends, event)
            case ev.ManaChanged():
                self._fighters[event.fighter].mana.add(tick, event)
            case ev.Held():
                self._holds.add(tick, (event, self._clock(tick)))
            case ev.WindupBegan():
                self._windups[event.fighter].add(tick, WindupSnapshot(event, 0, (), None))
            case ev.Threatened():
                track = self._windups[event.fighter]
                track.add(tick, replace(track.values[-1], threats=event.threats))
            case ev.WindupEnded():
                track = self._windups[event.fighter]
                track.add(tick, replace(track.values[-1], threats=(), ended=event))
            case ev.Ended():
                self._ended = event
