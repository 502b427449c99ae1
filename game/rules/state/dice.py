"""Keyed dice: a roll depends on what it is for, and never on how many rolls came before it.

So one hero's choice leaves everybody else's luck alone, and a fork needs no dice of its own.
"""

from dataclasses import dataclass
from hashlib import blake2b
from typing import Protocol

FRESH_SEEDS = 1_000_000  # A new battle's seed is under this, so that it is short enough to type again.

Key = tuple[int | str, ...]


class Dice(Protocol):
    def roll(self, sides: int, key: Key) -> int:
        """A number from 0 to `sides` - 1."""


@dataclass(frozen=True)
class KeyedDice:
    seed: int

    def roll(self, sides: int, key: Key) -> int:
        # A real hash, since with anything weaker the rolls under neighbouring keys would predict one another.
        digest = blake2b(f"{self.seed}{key!a}".encode(), digest_size=8).digest()
        return int.from_bytes(digest) * sides >> 64
