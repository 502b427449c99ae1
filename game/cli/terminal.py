"""Writing to the terminal, so that whatever a pack or a replay calls things arrives as plain text."""

import json
import re
import sys
from collections.abc import Iterable, Mapping
from typing import TextIO

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def plain(text: str, stream: TextIO) -> str:
    """Control codes could drive the terminal, and a letter that it lacks would stop the program; both are spelt out."""
    text = _CONTROLS.sub(lambda code: f"\\x{ord(code[0]):02x}", text)
    return text.encode(stream.encoding, "backslashreplace").decode(stream.encoding)


def say(text: str) -> None:
    print(plain(text, sys.stdout))


def complain(text: str) -> None:
    print(plain(text, sys.stderr), file=sys.stderr)


def say_json_lines(records: Iterable[Mapping[str, object]]) -> None:
    from game.packs.shapes import as_data

    for record in records:
        print(json.dumps(record, default=as_data))
