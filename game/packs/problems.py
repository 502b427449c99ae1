"""Faults in content, gathered so that all of them are reported at once."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from game.files.errors import BadInput

Key = tuple[str | int, ...]


@dataclass(frozen=True)
class Problem:
    file: Path
    key: Key  # The table, the entry and the field.
    message: str

    def __str__(self) -> str:
        return ": ".join(part for part in (str(self.file), dotted(self.key), self.message) if part)


class BadContent(BadInput):
    def __init__(self, problems: list[Problem]) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems


def dotted(key: Key) -> str:
    """A key as a designer would say it. Places in a list count from 1."""
    return "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in key).removeprefix(".")


def did_you_mean(word: str, known: Iterable[str], cutoff: float = 0.6) -> str:
    """A sentence to append, or nothing if no name comes close."""
    close = get_close_matches(word[:80].lower(), list(known), n=1, cutoff=cutoff)
    return f' Did you mean "{close[0]}"?' if close else ""
