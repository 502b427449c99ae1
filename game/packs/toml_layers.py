"""Reading TOML files and laying them over one another, remembering which file gave each value."""

import json
import re
import tomllib
from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any

from game.files.folders import BUILT_IN
from game.files.pack_files import Scan, scan
from game.packs.problems import Key, Problem
from game.packs.validation_messages import no_percent_sign

MOST_BYTES = 4 * 1024 * 1024
MOST_NESTING = 12
# What comes along from a word processor or a web page.
_STRAY_CHARACTERS = {
    "\u00a0\u202f\u200b\ufeff": " There is a no-break or invisible space there. Delete it, or type a plain one.",
    "\u201c\u201d\u201e\u2018\u2019": ' That is a curly quote. Type a straight one: ".',
    "`": " Delete the lines of backticks, which are no part of an example.",
}

Table = dict[str, Any]


class TomlLayers:
    """Tables merge key by key, so a pack gives only what differs. Anything else, a list included, is replaced."""

    def __init__(self) -> None:
        self.merged: Table = {}
        self.problems: list[Problem] = []
        self.absent: defaultdict[str, dict[str, str]] = defaultdict(dict)  # By table, why each id was taken out.
        self._files: dict[Key, Path] = {}

    def lay(self, root: Path, found: Scan, make_way: Callable[[dict[Path, Table]], None] | None = None) -> None:
        """Add the TOML among one pack's files. `make_way` sees them all first, and may `forget` entries."""
        self.problems += [Problem(path, (), reason) for path, reason in found.faults]
        files: dict[Path, Table] = {}
        for path in found.files:
            if path.suffix.lower() == ".toml":
                try:
                    files[path] = read_toml(root, path)
                except (OSError, ValueError) as error:
                    self.problems.append(Problem(path, (), explain_failure(error)))
        if make_way:
            make_way(files)
        own: dict[Key, Path] = {}
        for path, table in files.items():
            self._merge(self.merged, table, (), path, own)

    def forget(self, table: str, entry: str) -> None:
        if isinstance(self.merged.get(table), dict):
            self.merged[table].pop(entry, None)

    def file_of(self, key: Key) -> Path:
        """The file that gave a value or, for one that is missing, the last to touch what should hold it."""
        return next((self._files[key[:n]] for n in range(len(key), 0, -1) if key[:n] in self._files), Path("content"))

    def problem(self, key: Key, message: str) -> Problem:
        return Problem(self.file_of(key), key, message)

    def _merge(self, into: Table, table: Table, above: Key, path: Path, own: dict[Key, Path]) -> None:
        for name, value in table.items():
            key = (*above, name)
            self._files[key] = path
            if isinstance(value, dict):
                if not isinstance(into.get(name), dict):
                    into[name] = {}
                self._merge(into[name], value, key, path, own)
                continue
            if key in own:
                self.problems.append(Problem(path, key, f"This is also given in {own[key].name}. Keep one of the two."))
            own[key] = path
            into[name] = value


def scan_content(root: Path) -> Scan:
    """A pack's content without its text, which is read one language at a time."""
    found = scan(root, "content")
    return Scan([path for path in found.files if not path.is_relative_to(root / "content/text")], found.faults)


def read_toml(root: Path, path: Path) -> Table:
    """Raises OSError or ValueError, which `explain_failure` puts into words."""
    if not path.resolve().is_relative_to(root):
        raise ValueError("It is a link to a file outside its pack.")
    if not path.is_file():
        raise ValueError("It is not an ordinary file.")
    if (stat := path.stat()).st_size > MOST_BYTES:
        raise ValueError(f"It is over the limit of {MOST_BYTES >> 20} MB for a content file. Split it.")
    return json.loads(_built_in_as_json(path, stat.st_mtime_ns)) if root == BUILT_IN else _parse(path)


@lru_cache(maxsize=512)
def _built_in_as_json(path: Path, _modified: int) -> str:
    """Every reload and change of language reads these again. An edited file is parsed afresh.

    JSON is far quicker to read than TOML, and takes less memory than the tables themselves.
    """
    return json.dumps(_parse(path))


def _parse(path: Path) -> Table:
    text = path.read_text(encoding="utf-8-sig")
    too_deep = ValueError(f"It is nested more than {MOST_NESTING} levels deep.")
    try:
        table = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise ValueError(f"It is not valid TOML: {error}.{_hint(text, str(error))}") from None
    except RecursionError:
        raise too_deep from None
    level: list[Any] = [table]
    for _ in range(MOST_NESTING):
        inside = (value.values() if isinstance(value, dict) else value for value in level)
        level = [value for values in inside for value in values if isinstance(value, dict | list)]
    if level:
        raise too_deep
    return table


def _hint(text: str, error: str) -> str:
    """The parser names what it expected, which for `50%` or for pasted text says nothing of the cause."""
    if not (place := re.search(r"line (\d+), column (\d+)", error)):
        return ""
    line, column = text.split("\n")[int(place[1]) - 1], int(place[2]) - 1
    before, found = line[max(0, column - 20) : column], line[column : column + 1]
    if found == "%" and (number := re.search(r"-?\d+$", before.rstrip())):
        return no_percent_sign(number[0])
    if "\\" in before[-2:]:
        return " A backslash starts an escape. In a path, write / instead."
    return next((hint for characters, hint in _STRAY_CHARACTERS.items() if found and found in characters), "")


def explain_failure(error: Exception) -> str:
    if isinstance(error, UnicodeDecodeError):
        return "It is not UTF-8 text. Save it again with the encoding UTF-8."
    return f"It cannot be read: {error.strerror}." if isinstance(error, OSError) else str(error)
