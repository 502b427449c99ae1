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
LONGEST_PASTED = 1000

_CYRILLIC_TWINS = str.maketrans("ВСНКМРТХ", "BCHKMPTX")
_IN_A_COMMAND = re.compile(
    r"[-\u2013\u2014]SEED\b(.*?)(?:\s[-\u2013\u2014]+\w|\n|$)"
)  # Chat programs make a dash of --.
_AS_SHOWN = re.compile(rf"(?<![\w-])(?:[{LETTERS}]{{3}}-)+[{LETTERS}]{{1,3}}(?![\w-])")


def seed_text(seed: int) -> str:
    letters = ""
    while seed or len(letters) < SHORTEST:
        seed, digit = divmod(seed, len(LETTERS))
        letters = LETTERS[digit] + letters
    return "-".join(letters[start : start + 3] for start in range(0, len(letters), 3))


def parse_seed(typed: str) -> int | None:
    """None if it is no seed, or several. It may stand in a command line or, in the form shown, in a sentence."""
    if len(typed) > LONGEST_PASTED:
        return None
    text = normalize("NFKC", typed).upper().translate(_CYRILLIC_TWINS)
    shown = _AS_SHOWN.findall(text)
    if len(set(shown)) > 1:
        return None
    readings = [*_IN_A_COMMAND.findall(text)[:1], *(shown if len(shown) > 1 else [text, *shown])]
    return next((seed for seed in map(_bare_seed, readings) if seed is not None), None)


def _bare_seed(typed: str) -> int | None:
    """Spaces and punctuation do not matter."""
    text = re.sub(r"[\W_]", "", typed)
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
