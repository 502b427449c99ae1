"""Dice are handed to whoever needs them, so that a seed or a test's script decides every roll."""

import random
from typing import Protocol

FRESH_SEEDS = 1_000_000  # A new battle's seed is under this, so that it is short enough to type again.


class Dice(Protocol):
    def roll(self, sides: int) -> int:
        """A number from 0 to `sides` - 1."""


class SeededDice:
    def __init__(self, seed: int | str) -> None:
        # random() is the one method whose results Python promises to keep from version to version.
        self._random = random.Random(seed).random

    def roll(self, sides: int) -> int:
        return int(self._random() * sides)
