"""The player's switches for what can be hard on the eyes."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Comfort:
    shake: bool = True
    flash: bool = True
