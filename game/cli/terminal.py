"""Writing to the terminal, so that whatever a pack or a replay calls things arrives as plain text."""

import errno
import io
import json
import os
import re
import shlex
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

WINDOWS = os.name == "nt"
PROGRAM = Path(sys.executable).stem if getattr(sys, "frozen", False) else "foretold"  # An export has its game's name.

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_PLAIN_TO_CMD = re.compile(r"[\w.:/\\-]+")


def prepare_streams() -> None:
    """Text that goes to a file or a pipe is UTF-8. A letter that a terminal lacks is spelt out."""
    # A program that is started with no console has no streams.
    sys.stdout, sys.stderr = (stream or io.TextIOWrapper(io.BytesIO()) for stream in (sys.stdout, sys.stderr))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")


def plain(text: str) -> str:
    """Control codes could drive the terminal, so they are spelt out."""
    return _CONTROLS.sub(lambda code: f"\\x{ord(code[0]):02x}", text)


def say(text: str) -> None:
    with _reader_may_leave(sys.stdout):
        print(plain(text))


def complain(text: str) -> None:
    with _reader_may_leave(sys.stderr):
        print(plain(text), file=sys.stderr)


def say_json_lines(records: Iterable[Mapping[str, object]]) -> None:
    from game.packs.serialization import as_data

    for record in records:
        say(json.dumps(record, default=as_data))


def flush() -> None:
    with _reader_may_leave(sys.stdout):
        sys.stdout.flush()


def discard(stream: TextIO) -> None:
    """Send the rest nowhere, so that Python's last flush does not fail in its turn."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def command_line(words: Iterable[str]) -> str:
    """A command that can be pasted into this platform's shell. Windows' cmd.exe knows only double quotes."""
    words = [PROGRAM if (place, word) == (0, "foretold") else word for place, word in enumerate(words)]
    if not WINDOWS:
        return shlex.join(words)
    return " ".join(word if _PLAIN_TO_CMD.fullmatch(word) else '"' + word.replace('"', '""') + '"' for word in words)


@contextmanager
def _reader_may_leave(stream: TextIO) -> Iterator[None]:
    """Once a reader such as `head` has seen enough, the command goes on unheard: its files and exit status stand."""
    try:
        yield
    except OSError as error:
        if not (isinstance(error, BrokenPipeError) or (WINDOWS and error.errno == errno.EINVAL)):
            raise
        discard(stream)
