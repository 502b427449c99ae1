"""Every table inside the content, however deep, with its key and with what holds it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import MISSING, dataclass, fields, is_dataclass
from functools import cache
from typing import Any, Generic, TypeVar

from game.packs.content import Content
from game.packs.problems import Key

Findings = Iterator[tuple[Key, str]]
T = TypeVar("T", covariant=True)
Holder = TypeVar("Holder")


@dataclass(frozen=True)
class Part(Generic[T]):
    key: Key
    value: T
    holders: tuple[object, ...]  # From its entry inwards.

    def inside(self, kind: type[Holder]) -> Holder | None:
        """The nearest thing of this kind that holds it."""
        return next((holder for holder in reversed(self.holders) if isinstance(holder, kind)), None)


class Parts:
    def __init__(self, content: Content) -> None:
        self._by_kind: defaultdict[type, list[Part[Any]]] = defaultdict(list)
        for table in fields(content):
            self._add((table.name,), getattr(content, table.name), ())

    def of(self, kind: type[T]) -> list[Part[T]]:
        return [part for found, parts in self._by_kind.items() if issubclass(found, kind) for part in parts]

    def _add(self, key: Key, value: object, holders: tuple[object, ...]) -> None:
        if isinstance(value, dict | tuple):
            for name, each in value.items() if isinstance(value, dict) else enumerate(value):
                self._add((*key, name), each, holders)
        elif is_dataclass(value):
            self._by_kind[type(value)].append(Part(key, value, holders))
            for name in given(value):
                self._add((*key, name), getattr(value, name), (*holders, value))


def given(table: Any) -> list[str]:
    """The fields that differ from their defaults. A pack can take back one of the game's by giving the default."""
    return [name for name, default in _defaults(table.__class__) if getattr(table, name) != default]


@cache
def _defaults(kind: Any) -> list[tuple[str, object]]:
    return [
        (field.name, field.default if field.default_factory is MISSING else field.default_factory())
        for field in fields(kind)
        if field.compare
    ]
