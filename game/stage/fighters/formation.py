"""Where each fighter stands: on the arena's places, or on made-up ones when it has too few."""

from collections import defaultdict
from math import ceil, dist, sqrt

import pygame

from game.maps.arenas import Arena
from game.rules.protocol import events as ev
from game.shell.canvas import Point
from game.stage.event_index import EventIndex, arrival, is_starter
from game.stage.tracks import Track

_GROUND = {"party": pygame.Rect(50, 196, 150, 84), "enemy": pygame.Rect(340, 190, 280, 92)}
# Those who arrive to find every place taken may also stand further forward.
_OVERFLOW_GROUND = {"party": pygame.Rect(30, 192, 230, 88), "enemy": pygame.Rect(330, 192, 290, 88)}
_OVERFLOW_PLACES = 48


class Formation:
    """A fighter's home is the point between their feet when they are at rest."""

    def __init__(self, arena: Arena | None, event_index: EventIndex) -> None:
        self._event_index = event_index
        self._homes: defaultdict[int, Track[Point]] = defaultdict(Track)
        self._vacated: dict[int, int] = {}  # The tick from which a fighter no longer needs their home.
        self._places: dict[str, list[Point]] = {}
        formations = arena.formations if arena else {}
        for side, names in (("party", ["party"]), ("enemy", [event_index.began.formation, "enemies", "crowd"])):
            starters = [joined.fighter for joined in event_index.starters if joined.side == side]
            offered = [formations[name] for name in names if name in formations]
            roomy = [places for places in offered if len(places) >= len(starters)]
            self._places[side] = roomy[0] if roomy else _ranks(len(starters), _GROUND[side])
            for slot, place in zip(starters, self._places[side], strict=False):
                self._homes[slot].add(0, place)

    def read(self, event: ev.Event) -> None:
        if isinstance(event, ev.Joined) and not is_starter(event):
            self._settle(event.fighter, arrival(event))
        elif isinstance(event, ev.Foretold):
            # A fallen hero stays lying there, while a fallen enemy dissolves.
            dissolves = event.life < 0 and event.left == 0 and event.fighter in self._event_index.enemies
            if dissolves or event.kind == "dismissed":
                self._vacated[event.fighter] = event.lands
            elif event.kind == "revive" and event.fighter in self._vacated:
                if self.home(event.fighter, event.lands) in self._taken(event.lands, but=event.fighter):
                    self._settle(event.fighter, event.lands)
                del self._vacated[event.fighter]

    def home(self, slot: int, tick: int) -> Point:
        """It changes only for an enemy who is revived after a newcomer has taken their place."""
        homes = self._homes[slot]
        return homes.at(tick) or homes.values[0]

    def _settle(self, slot: int, tick: int) -> None:
        """Give a fighter their side's first free place, or else the spot that is furthest from anybody."""
        side, taken = self._event_index.roster[slot].side, self._taken(tick, but=slot)
        free = [place for place in self._places[side] if place not in taken]
        if free:
            home = free[0]
        else:
            spots = _ranks(_OVERFLOW_PLACES, _OVERFLOW_GROUND[side])
            home = max(spots, key=lambda spot: min((dist(spot, other) for other in taken), default=0))
        self._homes[slot].add(tick, home)

    def _taken(self, tick: int, but: int) -> list[Point]:
        """The homes that are needed on a tick or after it."""
        vacant = {slot for slot, since in self._vacated.items() if since <= tick}
        return [homes.values[-1] for slot, homes in self._homes.items() if slot != but and slot not in vacant]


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
