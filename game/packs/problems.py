"""Faults in content, gathered so that all of them are reported at once."""

from dataclasses import dataclass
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
