"""Values that follow from a frozen dataclass's fields, and are worked out once, as it is made.

The rules read them on every command, and Python is much slower to read a `cached_property` than a plain attribute.
"""

from collections.abc import Callable
from functools import cached_property
from typing import Any, ClassVar, TypeVar

Value = TypeVar("Value")


class derived(cached_property[Value]):
    """Marks a method of a `HasDerived`, whose result becomes an attribute of the same name. It is not a field.

    It is a `cached_property` only so that type checkers see such an attribute: `HasDerived` takes it off the class.
    """


class HasDerived:
    """Values are derived in the order written, so each may use those above it."""

    _derivations: ClassVar[dict[str, Callable[[Any], object]]] = {}

    def __init_subclass__(cls) -> None:
        own = {name: method.func for name, method in vars(cls).items() if isinstance(method, derived)}
        cls._derivations = cls._derivations | own
        for name in own:
            delattr(cls, name)

    def __post_init__(self) -> None:
        """A subclass that has its own must call this."""
        for name, derive in self._derivations.items():
            object.__setattr__(self, name, derive(self))
