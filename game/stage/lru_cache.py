"""A cache for values that are made from more than their key, which `functools.lru_cache` cannot keep."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

T = TypeVar("T")

MOST_PREVIEWS = 12  # A cursor that goes back over its last few moves finds them laid out.
MOST_PICTURES = 32


class LruCache(Generic[T]):
    def __init__(self, most: int) -> None:
        self._most = most
        self._values: dict[Hashable, T] = {}  # The one used longest ago comes first.

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        value = self._values.pop(key, None)
        self._values[key] = value = make() if value is None else value
        if len(self._values) > self._most:
            del self._values[next(iter(self._values))]
        return value

    def clear(self) -> None:
        self._values.clear()
