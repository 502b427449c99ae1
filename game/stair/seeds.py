"""A seed is a number, shown as letters such as KMT-RWB. Digits are always the number itself, so the two never clash."""

import re
from datetime import date
from unicodedata import normalize

from game.rules.state.dice import KeyedDice
from game.world.save_format import MOST_COUNT

LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # With no vowels it spells no words, and nothing looks like 0 or 1.
SHORTEST = 6
FRESH_SEEDS: int = len(LETTERS) ** SHORTEST  # A new run's seed is under this.
LONGEST_TYPED = 40

_CYRILLIC_TWINS = str.maketrans("ВСНКМРТХ", "BCHKMPTX")


def seed_text(seed: int) -> str:
    letters = ""
    while seed or len(letters) < SHORTEST:
        seed, digit = divmod(seed, len(LETTERS))
        letters = LETTERS[digit] + letters
    return "-".join(letters[start : start + 3] for start in range(0, len(letters), 3))


def parse_seed(typed: str) -> int | None:
    """None if it is no seed. Case, spaces and punctuation do not matter."""
    text = re.sub(r"[\W_]", "", normalize("NFKC", typed)).upper().translate(_CYRILLIC_TWINS)
    if not text or len(text) > LONGEST_TYPED:
        return None
    if text.isdecimal():
        seed = int(text)
    elif len(text) >= SHORTEST and set(text) <= set(LETTERS):
        seed = 0
        for letter in text:
            seed = seed * len(LETTERS) + LETTERS.index(letter)
    else:
        return None
    return seed if seed <= MOST_COUNT else None


def daily_seed(day: date) -> int:
    return KeyedDice(day.toordinal()).roll(FRESH_SEEDS, ("seed of the day",))
