"""What `foretold new-pack` writes: the files in pack/ or blank/, art to paint over, and the editor's schemas."""

import json
from contextlib import ExitStack
from pathlib import Path

from game.files.errors import BadInput
from game.files.folders import BUILT_IN
from game.files.pack_files import PackFiles, scan
from game.files.pack_layout import MANIFEST
from game.packs.manifest import name_from
from game.packs.schemas import schema_files

ENCOUNTER = "chimney"

_PACK, _GAME = (Path(__file__).resolve().parent / name for name in ("pack", "blank"))
# Tiled cannot see into an installed game, so the pack gets copies of its own.
_BACKDROP = BUILT_IN / "assets/tiles/arenas/works/backdrop.png"
_TILES = BUILT_IN / "assets/tiles/starter"


def write_starter(folder: Path) -> list[Path]:
    """A pack with one fight, laid over the built-in game."""
    files = _files_in(_PACK) | {"assets/tiles/loft.png": _BACKDROP.read_bytes()}
    return _write(folder, files | _schema_files(PackFiles()))


def write_blank_game(folder: Path) -> list[Path]:
    """A small game of its own, named after its folder."""
    files = _files_in(_GAME) | {f"assets/tiles/{name}": data for name, data in _files_in(_TILES).items()}
    called = folder.resolve().name
    words = "".join(letter if letter.isprintable() and letter not in "-_" else " " for letter in called).split()
    title = " ".join(word[0].upper() + word[1:] for word in words)[:60] or "My Game"
    manifest = files[MANIFEST].decode().replace('"my-game"', f'"{name_from(called)}"')
    files[MANIFEST] = manifest.replace('"My Game"', json.dumps(title, ensure_ascii=False)).encode()
    return _write(folder, files | _schema_files(PackFiles((BUILT_IN, _GAME))))


def _files_in(folder: Path) -> dict[str, bytes]:
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in scan(folder, "").files}


def _schema_files(pack_files: PackFiles) -> dict[str, bytes]:
    return {f"schemas/{name}": data for name, data in schema_files(pack_files).items()}


def _write(folder: Path, contents: dict[str, bytes]) -> list[Path]:
    """Write every file, or none if any of them is already there or cannot be written."""
    files = {folder / name: data for name, data in contents.items()}
    if taken := [path for path in files if path.exists() or path.is_symlink()]:
        raise BadInput(f"{taken[0]} is already there, so nothing was written. Choose another folder.")
    with ExitStack() as undo:  # Half a pack would stand in the way of a second try.
        for path, data in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                undo.callback(path.unlink)
                file.write(data)
        undo.pop_all()
    return list(files)
