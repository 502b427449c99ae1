"""The one error that a user is expected to see."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class BadInput(Exception):
    """A file or argument that cannot be used. The message names the cause and is shown as it is, with no traceback."""


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn a failure to write where the user asked into a plain message."""
    try:
        yield
    except OSError as error:
        raise BadInput(f"{path}: it cannot be written: {error.strerror or error}.") from None
