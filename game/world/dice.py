"""Dice for the map: loot, and each battle's seed."""

import random


class SeededDice:
    def __init__(self, seed: str) -> None:
        # random() is the one method whose results Python promises to keep from version to version.
        self._random = random.Random(seed).random

    def roll(self, sides: int) -> int:
        return int(self._random() * sides)
