"""The envelope that saves, settings and replays share, and the chain of upgrades that keeps old ones opening."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

Document = dict[str, Any]
# Turns one version's body into the next one's. It sees only plain JSON, so no change to a class can break it.
Upgrade = Callable[[Document], Document]


class WrongFormat(ValueError):
    """The file is something else."""


class TooNew(Exception):
    """The file was written by a later version of the game, and has to be left as it is."""

    def __init__(self, found: int, known: int) -> None:
        super().__init__(f"made by a newer Foretold (format {found}; this one reads {known}). Update the game.")


@dataclass(frozen=True)
class FileFormat:
    name: str
    upgrades: tuple[Upgrade, ...] = ()  # From version 1 to 2, from 2 to 3, and so on.

    @property
    def version(self) -> int:
        return len(self.upgrades) + 1

    def wrap(self, body: Document) -> Document:
        return {"format": self.name, "version": self.version} | body

    def unwrap(self, document: object) -> Document:
        """The body in today's shape. Raises WrongFormat, TooNew, or ValueError for a file that is damaged."""
        if not isinstance(document, dict) or document.get("format") != self.name:
            raise WrongFormat(f'it is not in the format "{self.name}".')
        version = document.get("version")
        if type(version) is not int or version < 1:
            raise ValueError("it has no known version.")
        if version > self.version:
            raise TooNew(version, self.version)
        body = {key: value for key, value in document.items() if key not in ("format", "version")}
        for old, upgrade in enumerate(self.upgrades[version - 1 :], version):
            try:
                body = upgrade(body)
            except (LookupError, TypeError, AttributeError) as error:  # An upgrade takes the old shape for granted.
                raise ValueError(f"it is not in the shape of format {old}.") from error
        return body
