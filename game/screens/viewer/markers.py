"""The ticks worth jumping to: each command, and the falls, breaks and cancels."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from game.rules.protocol import events as ev

Kind = Literal["hero_falls", "enemy_falls", "break", "cancel", "differs"]


@dataclass(frozen=True)
class Marker:
    tick: int
    kind: Kind
    fighter: int | None = None
    action: int | None = None  # The one that brought it about.


def find_markers(events: Iterable[ev.Event], party: Sequence[int]) -> Iterator[Marker]:
    for event in events:
        if isinstance(event, ev.Landed):
            kinds: list[Kind] = [mark for mark in event.marks if mark == "break" or mark == "cancel"]
            if event.fells:
                kinds.append("hero_falls" if event.fighter in party else "enemy_falls")
            yield from (Marker(event.tick, kind, event.fighter, event.action) for kind in kinds)


def command_ticks(events: Iterable[ev.Event]) -> list[int]:
    return [event.tick for event in events if isinstance(event, ev.Committed) and event.command]


def next_beyond(ticks: Sequence[int], tick: int, way: int) -> int | None:
    """The index of the nearest of some ordered ticks that is before (-1) or after (1) this one."""
    index = bisect_right(ticks, tick) if way > 0 else bisect_left(ticks, tick) - 1
    return index if 0 <= index < len(ticks) else None
