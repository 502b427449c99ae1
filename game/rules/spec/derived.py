"""Values that follow from a frozen dataclass's fields, and are worked out once, as it is made.

The rules read them on every command, and Python is much slower to read a `cached_property` than a plain attribute.
"""

from collections.abc import Callable
from functools import cached_property
from typing import Any, ClassVar, TypeVar

Value = TypeVar("Value")


class derived(cached_property[Value]):
    """Marks a method of a `HasDerived`, whose result becomes an attribute of the same name. It is not a field."""


class HasDerived:
    _derivations: ClassVar[dict[str, Callable[[Any], object]]] = {}

    def __init_subclass__(cls) -> None:
        own = {name: method.func for name, method in vars(cls).items() if isinstance(method, derived)}
        cls._derivations = cls._derivations | own
        for name in own:
            delattr(cls, name)

    def __post_init__(self) -> None:
        for name, derive in self._derivations.items():
            object.__setattr__(self, name, derive(self))
