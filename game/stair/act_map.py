"""An act's map: rows of rooms, joined by paths that never cross and never end short of the boss."""

from dataclasses import dataclass

from game.packs.content import Content
from game.packs.stair import RoomKind
from game.stair.draws import Draws


@dataclass(frozen=True)
class Room:
    kind: RoomKind
    column: int  # Where to draw it, from 0 to `stair.columns` - 1. The boss belongs in the middle.
    exits: tuple[int, ...]  # Indexes into the row above.


@dataclass(frozen=True)
class ActMap:
    act: str
    boss: str  # An encounter.
    rows: tuple[tuple[Room, ...], ...]  # From the foot up. The last holds only the boss.


def acts_in_order(content: Content) -> list[str]:
    return [name for order, name in sorted((act.order, name) for name, act in content.stair_acts.items()) if order]


def act_after(content: Content, name: str) -> str | None:
    acts = content.stair_acts
    return next((each for each in acts_in_order(content) if (acts[each].order, each) > (acts[name].order, name)), None)


def draw_map(content: Content, seed: int, name: str) -> ActMap:
    act, width, draws = content.stair_acts[name], content.stair.columns, Draws(seed, "map", name)
    columns = [sorted(draws.shuffled(range(width))[: width - draws.roll(2)]) for _ in act.rows]
    columns.append([width // 2])
    rows = []
    for kinds, here, above in zip(act.rows, columns, columns[1:], strict=False):
        deck = [kind for _ in here for kind in draws.shuffled(kinds)]
        rows.append(tuple(map(Room, draws.shuffled(deck[: len(here)]), here, _exits(draws, here, above))))
    rows.append((Room("boss", width // 2, ()),))
    return ActMap(name, Draws(seed, "boss", name).weighted(act.encounters["boss"]), tuple(rows))


def _exits(draws: Draws, here: list[int], above: list[int]) -> list[tuple[int, ...]]:
    """Sweep both rows from left to right. Neither end of a path ever steps back, so none can cross another."""
    paths = [(0, 0)]
    while paths[-1] != (len(here) - 1, len(above) - 1):
        low, high = paths[-1]
        # Stepping one end makes a fork or a join, which is what gives the player a choice.
        steps = {(low + 1, high): 3, (low, high + 1): 3, (low + 1, high + 1): 1}
        steps = {(a, b): weight for (a, b), weight in steps.items() if a < len(here) and b < len(above)}
        short = {(a, b): weight for (a, b), weight in steps.items() if abs(here[a] - above[b]) <= 1}
        paths.append(draws.weighted(short or steps))
    return [tuple(high for low, high in paths if low == index) for index in range(len(here))]
