"""The sounds of the ticks that have just passed. Seeking, and playing backwards, are silent."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter

from game.packs.content import Content
from game.rules.protocol import events as ev
from game.shell.audio import Audio
from game.stage.event_index import EventIndex
from game.stage.needed_sprites import sprites

LONGEST_ADVANCE = 8  # Ticks. Anything longer is a seek.

_MARK_SOUNDS = ("critical", "chain", "cancel", "break")
_ENTRY_SOUNDS = {
    "miss": "miss",
    "heal": "heal",
    "revive": "revive",
    "mana": "item",
    "barrier": "barrier",
    "guard": "guard",
    "immune": "guard",
    "cured": "heal",
    "dazed": "debuff",
    "phase": "fury",
    "steal": "coin",
    "summoned": "smoke",
    "say": "page",
    "row": "footstep",
    "delay": "debuff",
    "hasten": "buff",
    "challenge": "counter",
    "misdirect": "debuff",
    "resist": "guard",
}


def cries(sprites: Iterable[str]) -> list[str]:
    return [f"{name}_{cry}" for name in sprites for cry in ("hurt", "fall")]


class Soundtrack:
    def __init__(self, audio: Audio, content: Content, event_index: EventIndex, stings: bool = True) -> None:
        """With `stings`, victory and defeat replace the music. Starting the music is left to the screen."""
        self._audio = audio
        self._content = content
        self._event_index = event_index
        self._stings = stings
        self._tick = 0
        self._heard = 0  # How many events are behind us.
        self._falling: set[int] = set()  # Those of the party whose foreseen death has been sounded.
        self._cries_loaded = 0  # For how many fighters.
        audio.preload(self._common_sounds())
        self._load_cries()

    def play(self, tick: int) -> None:
        """Call this whenever the tick on show has changed."""
        self._load_cries()
        events = self._event_index.events
        reached = len(events) if events[-1].tick <= tick else bisect_right(events, tick, key=attrgetter("tick"))
        falling = self._event_index.future(tick).falls.keys() & self._event_index.party
        if 0 <= tick - self._tick <= LONGEST_ADVANCE:
            if falling - self._falling:
                self._audio.play("omen")
            if reached > self._heard:
                self._play_events(events[self._heard : reached])
        self._tick, self._heard, self._falling = tick, reached, falling

    def skip_to(self, tick: int) -> None:
        """Move in silence, however short the way: for dragging a scrub bar."""
        self._tick, self._heard = tick, bisect_right(self._event_index.events, tick, key=attrgetter("tick"))

    def _play_events(self, events: Sequence[ev.Event]) -> None:
        for name in self._sounds(events):
            self._audio.play(name)
        last = events[-1]
        if self._stings and isinstance(last, ev.Ended) and last.outcome in ("victory", "defeat"):
            self._audio.sting(last.outcome)

    def _sounds(self, events: Sequence[ev.Event]) -> Iterator[str]:
        event_index = self._event_index
        landed = [event for event in events if isinstance(event, ev.Landed)]
        missed = {each.action for each in landed if each.kind == "miss"}
        missed -= {each.action for each in landed if each.kind == "hit"}
        voiced = set()  # Actions whose strike has its own sound, in place of its damage type's.
        for event in events:
            match event:
                case ev.Stepped():
                    sound = event_index.action(event.action).steps[event.index].sound
                    if sound and event.step == "strike":
                        voiced.add(event.action)
                    if sound and not (event.step == "strike" and event.action in missed):
                        yield sound
                case ev.Landed():
                    yield from self._landing(event, event.action in voiced)
                case ev.ForeseenLife(averted=True):
                    yield "averted"
                case ev.WindupBegan():
                    yield "windup"
                case ev.Gauged() if event.fighter in event_index.party and event.points == 1:
                    if event_index.fighter(event.fighter, event.tick - 1).points == 0:
                        yield "ready"

    def _landing(self, landed: ev.Landed, voiced: bool) -> Iterator[str]:
        content = self._content
        if landed.kind == "hit":
            element = content.damage_types.get(landed.thing)
            if landed.amount or "guarded" in landed.marks:
                yield "barrier" if landed.amount else "guard"
            if not voiced:
                yield element.sound if element and element.sound else "blunt"
            yield from (mark for mark in landed.marks if mark in _MARK_SOUNDS)
        elif landed.kind == "harm" or (landed.kind == "effect" and landed.amount):
            if (effect := content.effects.get(landed.thing)) and effect.sound:
                yield effect.sound
        elif landed.kind == "steal" and not landed.thing:
            yield "miss"
        elif landed.kind in _ENTRY_SOUNDS:
            yield _ENTRY_SOUNDS[landed.kind]
        if landed.fells:
            yield f"{landed.status.sprite}_fall"
            if landed.fighter in self._event_index.enemies:
                yield "dissolve"
        elif landed.life < 0 and landed.kind == "hit":
            yield f"{landed.status.sprite}_hurt"

    def _load_cries(self) -> None:
        """A newcomer joins some ticks before they arrive, so theirs are ready in time."""
        roster = self._event_index.roster
        for joined in roster[self._cries_loaded :]:
            names = sprites(self._content, joined, self._event_index.began.encounter)
            self._audio.preload(cries(names))
        self._cries_loaded = len(roster)

    def _common_sounds(self) -> set[str]:
        content = self._content
        names = {"windup", "omen", "averted", "ready", "dissolve", "blunt", *_MARK_SOUNDS, *_ENTRY_SOUNDS.values()}
        names.update(step.sound or "" for sequence in content.sequences.values() for step in sequence.steps)
        names.update(effect.sound or "" for effect in content.effects.values())
        names.update(element.sound or "" for element in content.damage_types.values())
        return names - {""}
