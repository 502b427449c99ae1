"""The game's own data, and the folders that hold a player's files."""

import os
from pathlib import Path

import platformdirs

PACKAGE = Path(__file__).resolve().parents[1]

# A wheel carries content/ and assets/ inside the package; a checkout has them beside it.
BUILT_IN = PACKAGE / "_data" if (PACKAGE / "_data").is_dir() else PACKAGE.parent
# A program that was exported with packs has each as NUMBER/NAME in here.
BUNDLED = PACKAGE / "_packs"


def data_folder(game: str | None = None) -> Path:
    """Where saves and replays go. `game` is the name in a manifest, or None for the built-in game."""
    folder = Path(os.environ.get("FORETOLD_HOME") or platformdirs.user_data_dir("foretold", appauthor=False))
    return folder / "games" / game if game else folder


def settings_folder() -> Path:
    return Path(os.environ.get("FORETOLD_HOME") or platformdirs.user_config_dir("foretold", appauthor=False))
