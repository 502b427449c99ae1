"""Where each fighter stands: on the arena's slots, or on places made up when it has too few."""

from math import ceil, sqrt

import pygame

from game.maps.arenas import Arena
from game.shell.canvas import Point
from game.stage.event_index import EventIndex

_PARTY_GROUND = pygame.Rect(50, 196, 150, 84)
_ENEMY_GROUND = pygame.Rect(340, 190, 280, 92)


def homes(arena: Arena | None, event_index: EventIndex) -> list[Point]:
    """The point between each fighter's feet, by slot."""
    formations = arena.formations if arena else {}
    party = _fill([formations.get("party", [])], len(event_index.party), _PARTY_GROUND)
    offered = [formations.get(name, []) for name in (event_index.began.formation, "enemies", "crowd")]
    return party + _fill(offered, len(event_index.enemies), _ENEMY_GROUND)


def _fill(formations: list[list[Point]], count: int, ground: pygame.Rect) -> list[Point]:
    return next((slots[:count] for slots in formations if len(slots) >= count), None) or _ranks(count, ground)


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
