"""Keyed dice: a roll depends on what it is for, and never on how many rolls came before it.

So one hero's choice leaves everybody else's luck alone, and a fork needs no dice of its own.
"""

from dataclasses import dataclass
from functools import lru_cache
from hashlib import blake2b
from typing import Protocol

from game.rules.spec.derived import HasDerived, derived

FRESH_SEEDS = 1_000_000  # A new battle's seed is under this, so that it is short enough to type again.

Key = tuple[int | str, ...]

_as_number = int.from_bytes  # A class's method is bound anew each time that it is named.


class Dice(Protocol):
    def roll(self, sides: int, key: Key) -> int:
        """A number from 0 to `sides` - 1."""


@dataclass(frozen=True)
class KeyedDice(HasDerived):
    seed: int

    @derived
    def _seeded(self) -> blake2b:
        """A real hash, since with anything weaker the rolls under neighbouring keys would predict one another."""
        return blake2b(str(self.seed).encode(), digest_size=8)

    def roll(self, sides: int, key: Key) -> int:
        if sides == 1:
            return 0
        hashed = self._seeded.copy()
        hashed.update(_spelt(*key))
        return _as_number(hashed.digest()) * sides >> 64


@lru_cache(maxsize=8192)  # Spelling a key takes longer than hashing it, and every battle uses much the same keys.
def _spelt(*key: int | str) -> bytes:
    return ascii(key).encode()
