"""Where each fighter stands: on the arena's places, or on made-up ones when it has too few.

Each fighter has a lane of their own, with a place in either row, so a change of row never finds the place taken.
"""

from collections import defaultdict
from dataclasses import dataclass
from math import ceil, dist, sqrt

import pygame

from game.maps.arenas import Arena
from game.rules.protocol import events as ev
from game.shell.canvas import WIDTH, Point
from game.stage.easing import ease_out, share
from game.stage.event_index import EventIndex, arrival, is_starter
from game.stage.tracks import Track

ROW_STEP = 28  # How far behind a place its back row is, where the arena marks none. Half a crowd's spacing.
ROW_TICKS = 20  # To get from one row to the other.
_HIT_STOP = 4  # A shove is seen to land before it moves anybody.
_EDGE = 20
_GROUND = {"party": pygame.Rect(70, 186, 190, 88), "enemy": pygame.Rect(340, 190, 280, 92)}
# Those who arrive to find every place taken may also stand further forward.
_OVERFLOW_GROUND = {"party": pygame.Rect(30, 192, 230, 80), "enemy": pygame.Rect(330, 192, 290, 88)}
_OVERFLOW_PLACES = 48


@dataclass(frozen=True, slots=True)
class Lane:
    front: Point
    back: Point

    def place(self, row: ev.Row) -> Point:
        return self.front if row == "front" else self.back


class Formation:
    """A fighter's home is the point between their feet when they are at rest."""

    def __init__(self, arena: Arena | None, event_index: EventIndex) -> None:
        self.lanes: dict[str, list[Lane]] = {}  # By side.
        self._event_index = event_index
        self._held: defaultdict[int, Track[Lane]] = defaultdict(Track)
        self._rows: defaultdict[int, Track[tuple[ev.Row, int]]] = defaultdict(Track)  # Each with when it was taken.
        self._vacated: dict[int, int] = {}  # The tick from which a fighter no longer needs their lane.
        # Homes are asked for many times a frame. Each of these holds from its tick on, until an event says otherwise.
        self._last_homes: dict[int, tuple[int, Point]] = {}
        formations, back_rows = (arena.formations, arena.back_rows) if arena else ({}, {})
        for side, names in (("party", ["party"]), ("enemy", _enemy_formations(event_index))):
            starters = [joined.fighter for joined in event_index.starters if joined.side == side]
            roomy = [name for name in names if name in formations and len(formations[name]) >= len(starters)]
            if roomy:
                self.lanes[side] = _lanes(side, formations[roomy[0]], back_rows.get(roomy[0], []))
            else:
                self.lanes[side] = _lanes(side, _ranks(len(starters), _GROUND[side]), [])
            for slot, lane in zip(starters, self.lanes[side], strict=False):
                self._held[slot].add(0, lane)

    def read(self, event: ev.Event) -> None:
        if isinstance(event, ev.Joined):
            self._rows[event.fighter].add(0, (event.status.row, -ROW_TICKS))
            if not is_starter(event):
                self._settle(event.fighter, arrival(event))
        elif isinstance(event, ev.Foretold):
            # A fallen hero stays lying there, while a fallen enemy dissolves.
            dissolves = event.life < 0 and event.left == 0 and event.fighter in self._event_index.enemies
            if dissolves or event.kind == "dismissed":
                self._vacated[event.fighter] = event.lands
            elif event.kind == "row":  # Noted this early so that later leaps and missiles aim at the new place.
                rows = self._rows[event.fighter]
                rows.add(event.lands, (_other(rows.values[-1][0]), event.lands + _HIT_STOP))
            elif event.kind == "revive" and event.fighter in self._vacated:
                if self._lane(event.fighter, event.lands) in self._taken(event.lands, but=event.fighter):
                    self._settle(event.fighter, event.lands)
                del self._vacated[event.fighter]
            self._last_homes.pop(event.fighter, None)

    def home(self, slot: int, tick: int) -> Point:
        """It slides on a change of row, and moves for an enemy who is revived after a newcomer has taken their lane."""
        if (last := self._last_homes.get(slot)) and tick >= last[0]:
            return last[1]
        lane, rows = self._lane(slot, tick), self._rows[slot]
        row, since = rows.at(tick) or rows.values[0]
        if tick - since >= ROW_TICKS:
            if tick >= max(rows.ticks[-1], self._held[slot].ticks[-1]):
                self._last_homes[slot] = tick, lane.place(row)
            return lane.place(row)
        (x, y), (to_x, to_y) = lane.place(_other(row)), lane.place(row)
        t = ease_out(share(tick - since, ROW_TICKS))
        return round(x + (to_x - x) * t), round(y + (to_y - y) * t)

    def _lane(self, slot: int, tick: int) -> Lane:
        held = self._held[slot]
        return held.at(tick) or held.values[0]

    def _settle(self, slot: int, tick: int) -> None:
        """Give a fighter their side's first free lane, or else the spot that is furthest from anybody."""
        side, taken = self._event_index.roster[slot].side, self._taken(tick, but=slot)
        free = [lane for lane in self.lanes[side] if lane not in taken]
        if free:
            lane = free[0]
        else:
            places = [place for other in taken for place in (other.front, other.back)]
            spots = _lanes(side, _ranks(_OVERFLOW_PLACES, _OVERFLOW_GROUND[side]), [])
            lane = max(spots, key=lambda spot: min((dist(spot.front, place) for place in places), default=0))
        self._held[slot].add(tick, lane)

    def _taken(self, tick: int, but: int) -> list[Lane]:
        """The lanes that are needed on a tick or after it."""
        vacant = {slot for slot, since in self._vacated.items() if since <= tick}
        return [held.values[-1] for slot, held in self._held.items() if slot != but and slot not in vacant]


def _enemy_formations(event_index: EventIndex) -> list[str]:
    """The arena's layers, best first. Two or more at the back need a deeper back row than the usual one."""
    wanted = event_index.began.formation
    at_the_back = sum(joined.side == "enemy" and joined.status.row == "back" for joined in event_index.starters)
    return ["rear" if wanted == "enemies" and at_the_back > 1 else wanted, "enemies", "crowd"]


def _other(row: ev.Row) -> ev.Row:
    return "back" if row == "front" else "front"


def _lanes(side: str, fronts: list[Point], backs: list[Point]) -> list[Lane]:
    """Pairs the places in order. One with no partner has its back row a step behind it."""
    step = -ROW_STEP if side == "party" else ROW_STEP
    behind = [(min(max(x + step, _EDGE), WIDTH - _EDGE), y) for x, y in fronts[len(backs) :]]
    return [Lane(front, back) for front, back in zip(fronts, [*backs, *behind], strict=False)]


def _ranks(count: int, ground: pygame.Rect) -> list[Point]:
    """Staggered rows that fill the ground."""
    rows = max(1, min(6, ceil(sqrt(count))))
    columns = ceil(count / rows)
    places = []
    for index in range(count):
        column, row = divmod(index, rows)
        across = (column + 0.25 + 0.5 * (row % 2)) / columns
        places.append((ground.x + round(ground.width * across), ground.y + round(ground.height * (row + 0.5) / rows)))
    return places
