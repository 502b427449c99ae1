"""`game.toml`, with which a pack says that it is a game of its own."""

import os
import re
import unicodedata
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from game.files.errors import BadInput
from game.files.pack_files import PackFiles
from game.files.pack_layout import MANIFEST
from game.files.zip_names import file_name_fault
from game.packs.problems import BadContent, Problem
from game.packs.serialization import InvalidData, from_data
from game.packs.toml_layers import explain_failure, read_toml
from game.rules.spec.bounds import Within

# Lower case, since Windows and macOS would give `Moth` and `moth` one folder of saves.
NAME = re.compile(r"[a-z][a-z0-9_-]{0,31}")


@dataclass(frozen=True, kw_only=True)
class Manifest:
    name: str
    """The game's id, which names its folder of saves and its program: up to 32 of a-z, 0-9, - and _, starting with a
    letter. Keep it the same in every version."""
    title: Annotated[str, Within(1, 60)]
    """What the title screen and the window call it. The line `game.title` translates it."""
    logo: str | None = None
    """A picture for the title screen, by its path in the pack, such as "assets/ui/my_logo.png". Without one, the
    title is set in the game's font."""
    version: Annotated[str, Within(0, 20)] = ""
    """Shown on the title screen and noted in replays, such as "1.2"."""
    blank: bool = False
    """Start without the built-in heroes, encounters, floors, story and Stair."""


def read_manifest(root: Path) -> Manifest | None:
    """None for a pack that has no manifest. Raises BadContent for one that is wrong."""
    root = root.resolve()
    path = root / MANIFEST
    if not os.path.lexists(path):
        return None
    try:
        table = read_toml(root, path)
    except (OSError, ValueError) as error:
        raise BadContent([Problem(path, (), explain_failure(error))]) from None
    if type(table.get("version")) is int:  # Unlike 1.10, which TOML reads as 1.1, it can mean only one thing.
        table["version"] = str(table["version"])
    try:
        manifest = from_data(Manifest, table)
    except InvalidData as error:
        raise BadContent([Problem(path, key, message) for key, message in error.faults]) from None
    if problems := [Problem(path, (key,), message) for key, message in _faults(root, manifest).items()]:
        raise BadContent(problems)
    return manifest


def game_root(pack_files: PackFiles) -> Path | None:
    """The pack that is the game being played, if one is. Any others are laid over it, or under it."""
    games = list(dict.fromkeys(pack for pack in pack_files.packs if os.path.lexists(pack / MANIFEST)))
    if len(games) > 1:
        raise BadInput(f"{games[0]} and {games[1]} each have a {MANIFEST}, and so are two games. Load one at a time.")
    return games[0] if games else None


def game_of(pack_files: PackFiles) -> Manifest | None:
    """None for the built-in game, with or without packs over it."""
    root = game_root(pack_files)
    return read_manifest(root) if root else None


def is_blank(pack_files: PackFiles) -> bool:
    game = game_of(pack_files)
    return game is not None and game.blank


def name_fault(name: str) -> str | None:
    """Why this cannot be a game's name, if it cannot."""
    if not NAME.fullmatch(name):
        return f'It should be up to 32 of a-z, 0-9, - and _, starting with a letter, such as "{name_from(name)}".'
    if _is_taken(name):
        return f'"{name}" is taken, by Foretold or by Windows. Choose another.'
    return None


def name_from(text: str) -> str:
    """The nearest thing to a title, or a folder's name, that can be a game's name.

    Games of one name share their saves, so if letters or digits have to go, a checksum takes their place.
    """
    unaccented = "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))
    whole = re.sub(r"\W+", "-", unaccented).strip("-")
    if NAME.fullmatch(whole) and not _is_taken(whole):
        return whole
    start = re.sub(r"[^a-z0-9_]+", "-", whole).lstrip("0123456789_-")[:25].rstrip("-")
    checksum = zlib.crc32(unicodedata.normalize("NFC", text).encode(errors="backslashreplace"))
    return f"{start or 'game'}-{checksum & 0xFFFFFF:06x}"


def _is_taken(name: str) -> bool:
    return name == "foretold" or file_name_fault(name) is not None


def _faults(root: Path, manifest: Manifest) -> dict[str, str]:
    faults = {}
    if fault := name_fault(manifest.name):
        faults["name"] = fault
    if not manifest.title.strip():
        faults["title"] = "It is empty."
    for key, text in (("title", manifest.title), ("version", manifest.version)):
        if re.search(r"[\x00-\x1f\x7f-\x9f]", text):
            faults[key] = "It should be one line of plain text."
    if manifest.logo is not None:
        if not manifest.logo.startswith("assets/") or ".." in manifest.logo.split("/"):
            faults["logo"] = 'It should be a path that starts with assets/, such as "assets/ui/my_logo.png".'
        elif not PackFiles((root,)).find(manifest.logo):
            faults["logo"] = f"There is no {manifest.logo} in the pack."
    return faults
