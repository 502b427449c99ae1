"""The pack that `foretold new-pack` writes: the files in pack/, a backdrop to paint over, and the editor's schemas."""

import json
from contextlib import ExitStack
from pathlib import Path

from game.files.errors import BadInput
from game.files.folders import BUILT_IN
from game.files.pack_files import PackFiles, scan
from game.packs.schemas import schemas

ENCOUNTER = "chimney"

_TEMPLATE = Path(__file__).resolve().parent / "pack"
# Tiled cannot see into an installed game, so the pack gets a copy of its own.
_BACKDROP = BUILT_IN / "assets/tiles/arenas/works/backdrop.png"


def write_starter(folder: Path) -> list[Path]:
    """Write every file, or none if any of them is already there or cannot be written."""
    files = {folder / path.relative_to(_TEMPLATE): path.read_bytes() for path in scan(_TEMPLATE, "").files}
    files[folder / "assets/tiles/loft.png"] = _BACKDROP.read_bytes()
    files |= {
        folder / "schemas" / name: json.dumps(each, indent=1).encode() for name, each in schemas(PackFiles()).items()
    }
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
