"""Numbers that look random but depend only on a seed, so that a frame is the same however it was reached."""

from random import Random

Draws = tuple[float, float, float, float]

_SIZE = 1021  # A prime, so that seeds in any even stride still differ.
_random = Random(1).random
_TABLE: list[Draws] = [(_random(), _random(), _random(), _random()) for _ in range(_SIZE)] * 2


def draws(seed: int) -> Draws:
    """Four numbers from 0 to 1."""
    return _TABLE[seed * 389 % _SIZE]


def scatter(seed: int, count: int) -> list[Draws]:
    """Four numbers for each of up to a thousand particles."""
    first = seed * 389 % _SIZE
    return _TABLE[first : first + count]
