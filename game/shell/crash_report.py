"""The report that an unforeseen error leaves. Commands with no window use this, so it imports no pygame."""

import os
import platform
import re
import sys
import traceback
from datetime import datetime
from importlib import metadata
from pathlib import Path
from typing import TYPE_CHECKING

from game.files.atomic import write_atomically
from game.files.folders import data_folder

if TYPE_CHECKING:
    from game.packs.manifest import Manifest


class Crashed(Exception):
    """An error whose report has been written. Its message is for standard error."""

    def __init__(self, error: Exception, game: "Manifest | None" = None) -> None:
        report = (f"{game.name} {game.version}".strip() + ", on " if game else "") + _report(error)
        self.path: Path | None = None
        try:
            self.path = _save(report, game.name if game else None)
            lines = [*traceback.format_exception_only(error), f"A report is in {self.path}"]
        except OSError as failure:
            lines = [report, f"This report could not be saved: {failure.strerror}."]
        super().__init__("".join([f"{game.title if game else 'Foretold'} has crashed.\n", *lines]))


def _save(report: str, game: str | None) -> Path:
    path = data_folder(game).absolute() / "crashes" / f"crash-{datetime.now():%Y%m%d-%H%M%S}-{os.getpid()}.txt"
    write_atomically(path, report.encode(errors="backslashreplace"))
    return path


def _report(error: Exception) -> str:
    """It is made to be passed on, so it has no variables, arguments or environment, and no name of a user or host."""
    versions = ", ".join(f"{name} {installed_version(name)}" for name in ("foretold", "pygame-ce"))
    system = f"Python {platform.python_version()}, {sys.platform}, {platform.machine()}"
    return _without_home(f"{versions}, {system}\n\n{''.join(traceback.format_exception(error))}")


def installed_version(distribution: str) -> str:
    try:
        return metadata.version(distribution)
    except metadata.PackageNotFoundError:
        return "(not installed)"


def _without_home(text: str) -> str:
    home = os.path.expanduser("~").rstrip(os.sep)  # noqa: PTH111 - Path.home() raises for a user who has none.
    if not home:
        return text
    # An OSError quotes its file with repr(), which doubles Windows's backslashes.
    return re.sub(rf"({re.escape(home)}|{re.escape(repr(home)[1:-1])})(?![\w.-])", "~", text)
