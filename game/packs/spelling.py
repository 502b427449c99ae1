"""Suggesting the name that a misspelt one was meant to be."""

from bisect import bisect
from collections.abc import Collection, Iterable, Iterator, Mapping
from difflib import get_close_matches
from functools import cached_property

_FEW = 100  # Up to this many names, a word is compared with every one.
_NEIGHBOURS = 12


class NameIndex(Collection[str]):
    """A set of names, to be made once for many words: each then costs the same, however many names there are."""

    def __init__(self, names: Iterable[str], absent: Mapping[str, str] | None = None) -> None:
        self.absent = absent or {}  # Names that were taken out, each with a sentence that says by what.
        self._names = dict.fromkeys(names)

    def __contains__(self, name: object) -> bool:
        return name in self._names

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)

    def candidates(self, word: str) -> Collection[str]:
        """A typo spares the start or the end of a word, so the right name sorts near it, forwards or backwards."""
        if len(self) <= _FEW:
            return self
        return {*_around(word, self._forwards), *(name[::-1] for name in _around(word[::-1], self._backwards))}

    @cached_property
    def _forwards(self) -> list[str]:
        return sorted(self)

    @cached_property
    def _backwards(self) -> list[str]:
        return sorted(name[::-1] for name in self)


def did_you_mean(word: str, known: Iterable[str], cutoff: float = 0.6) -> str:
    """A sentence to append, or nothing if no name comes close. In a loop over a pack, pass a NameIndex."""
    if isinstance(known, NameIndex) and word in known.absent:
        return known.absent[word]
    word = word[:80].lower()
    close = get_close_matches(word, known.candidates(word) if isinstance(known, NameIndex) else known, 1, cutoff)
    return f' Did you mean "{close[0]}"?' if close else ""


def _around(word: str, ordered: list[str]) -> list[str]:
    place = bisect(ordered, word)
    return ordered[max(place - _NEIGHBOURS, 0) : place + _NEIGHBOURS]
