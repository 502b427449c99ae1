"""The errors that a user is expected to see."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_SHOWN_AS: dict[str, str] = {}


class BadInput(Exception):
    """A file or argument that cannot be used. The message names the cause and is shown as it is, with no traceback."""

    def __str__(self) -> str:
        return as_shown(super().__str__())


class NotWritten(BadInput):
    def __init__(self, path: Path, reason: str) -> None:
        super().__init__(f"{path}: it cannot be written: {reason}.")
        self.reason = reason


def show_as(copy: Path, original: Path) -> None:
    """From now on, errors about a temporary copy name what it is a copy of, such as the zip that it came from."""
    _SHOWN_AS[str(copy)] = as_shown(str(original))


def as_shown(text: str) -> str:
    for copy, original in _SHOWN_AS.items():
        text = text.replace(copy, original)
    return text


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn a failure to write where the user asked into a plain message."""
    try:
        yield
    except OSError as error:
        raise NotWritten(path, error.strerror or str(error)) from None
