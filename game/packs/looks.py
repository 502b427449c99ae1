"""Visual effects as data."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Look:
    pass
