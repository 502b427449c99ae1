"""The lessons seen in a game of one's own. The built-in game's are among the settings, which all games share."""

import json
from pathlib import Path

from game.files.atomic import set_aside, write_atomically
from game.files.envelope import FileFormat, TooNew
from game.files.folders import data_folder

FORMAT = FileFormat("foretold-lessons")


def read_lessons(game: str) -> tuple[str, ...]:
    """If the file cannot be read, the lessons come again."""
    try:
        return _load(_path(game))
    except (OSError, ValueError, TooNew):
        return ()


def write_lessons(game: str, seen: tuple[str, ...]) -> None:
    """Raises OSError, or TooNew."""
    path = _path(game)
    try:
        _load(path)
    except FileNotFoundError:
        pass
    except ValueError:
        set_aside(path, "unread")
    write_atomically(path, f"{json.dumps(FORMAT.wrap({'seen': seen}), indent=2)}\n".encode())


def _load(path: Path) -> tuple[str, ...]:
    try:
        seen = FORMAT.unwrap(json.loads(path.read_bytes())).get("seen")
    except RecursionError:
        seen = None
    if not isinstance(seen, list) or not all(isinstance(name, str) for name in seen):
        raise ValueError("it has no list of lessons.")
    return tuple(seen)


def _path(game: str) -> Path:
    return data_folder(game) / "lessons.json"
