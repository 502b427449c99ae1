"""Cells, the four ways between them, and finding a path."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import Literal

Cell = tuple[int, int]
Way = Literal["up", "down", "left", "right"]
Open = Callable[[Cell], bool]

WAYS: dict[Way, Cell] = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


def ahead(cell: Cell, way: Way, steps: int = 1) -> Cell:
    across, down = WAYS[way]
    return cell[0] + across * steps, cell[1] + down * steps


def beside(cell: Cell) -> list[Cell]:
    x, y = cell
    return [(x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y)]


def distance(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def way_towards(start: Cell, goal: Cell) -> Way:
    across, down = goal[0] - start[0], goal[1] - start[1]
    if abs(across) > abs(down):
        return "right" if across > 0 else "left"
    return "down" if down > 0 else "up"


def line(start: Cell, goal: Cell) -> list[Cell]:
    """The cells after `start`, up to and with `goal`, that keep closest to a straight line with no diagonal step."""
    (x, y), cells = start, []
    wide, tall = abs(goal[0] - x), abs(goal[1] - y)
    while (x, y) != goal:
        if (2 * abs(x - start[0]) + 1) * tall < (2 * abs(y - start[1]) + 1) * wide:
            x += 1 if goal[0] > x else -1
        else:
            y += 1 if goal[1] > y else -1
        cells.append((x, y))
    return cells


def spread(start: Cell, is_open: Open) -> Iterator[tuple[Cell, Cell, int]]:
    """Every cell that can be reached or touched, nearest first, with the cell before it and its number of steps."""
    edge, met = deque([(start, 0)]), {start}
    while edge:
        here, steps = edge.popleft()
        for cell in beside(here):
            if cell not in met:
                met.add(cell)
                yield cell, here, steps + 1
                if is_open(cell):
                    edge.append((cell, steps + 1))


def reach(start: Cell, is_open: Open) -> set[Cell]:
    return {start} | {cell for cell, _, _ in spread(start, is_open) if is_open(cell)}


def path(start: Cell, goal: Cell, is_open: Open, longest: int | None = None) -> list[Cell]:
    """The shortest way to `goal`, which need not be open itself. Empty if there is none."""
    return path_to_nearest(start, {goal}, is_open, longest)


def path_to_nearest(start: Cell, goals: set[Cell], is_open: Open, longest: int | None = None) -> list[Cell]:
    before: dict[Cell, Cell] = {}
    for cell, previous, steps in spread(start, is_open):
        if longest is not None and steps > longest:
            break
        before[cell] = previous
        if cell in goals:
            cells = [cell]
            while before[cells[-1]] != start:
                cells.append(before[cells[-1]])
            return cells[::-1]
    return []
