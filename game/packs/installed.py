"""The packs that a player has installed, and which of them the game opens on. Each is one zip in the data folder."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from game.files.atomic import write_atomically
from game.files.errors import BadInput
from game.files.folders import data_folder
from game.files.pack_files import PackFiles, visible_in
from game.files.zip_names import folded
from game.packs.manifest import Manifest, read_manifest

_CHOSEN = "chosen.txt"


@dataclass(frozen=True)
class Identity:
    """What a pack is called, and so which other packs are copies of it."""

    name: str
    manifest: Manifest | None = None

    @classmethod
    def of(cls, root: Path) -> "Identity":
        manifest = read_manifest(root)
        return cls(manifest.name if manifest else root.name, manifest)

    @property
    def title(self) -> str:
        return self.manifest.title if self.manifest else self.name

    @property
    def version(self) -> str:
        return self.manifest.version if self.manifest else ""

    def __str__(self) -> str:
        return f"{self.title} {self.version}".strip()

    def is_update_of(self, old: "Identity") -> bool:
        """False for an earlier version, and for what may be another pack that happens to have the name."""
        if not (self.manifest and old.manifest):  # It has only a file's name, and macOS calls most zips Archive.
            return False
        return (self.name, self.title) == (old.name, old.title) and _order(self.version) >= _order(old.version)


def packs_folder() -> Path:
    return data_folder() / "packs"


def installed_packs() -> list[Path]:
    """A player may also have put zips and folders there by hand."""
    inside = visible_in(packs_folder())
    found = (path for path in inside if path.suffix.lower() == ".zip" or os.path.isdir(path))  # noqa: PTH112
    return sorted(found, key=lambda path: path.name.casefold())


def place_for(new: Identity) -> tuple[Path, Identity | None]:
    """Where a pack is to be installed, and what is there now. A copy put there by hand may have any file name."""
    found = {pack: _identity_of(pack) for pack in installed_packs()}
    file_name = f"{new.name}.zip"
    taken = [pack for pack, old in found.items() if folded(old.name) == folded(new.name)]
    taken += [pack for pack in found if folded(pack.name) == folded(file_name)]
    return (taken[0], found[taken[0]]) if taken else (packs_folder() / file_name, None)


def stamps() -> dict[Path, tuple[int, int]]:
    """They differ once a pack has been copied in, replaced or taken out."""
    found = {}
    for pack in installed_packs():
        with suppress(OSError):
            found[pack] = pack.stat().st_mtime_ns, pack.stat().st_size
    return found


def is_loaded(pack: Path, pack_files: PackFiles) -> bool:
    """A zip that has been replaced since it was loaded is not."""
    return any(each.is_of(pack) for each in pack_files.unpacked) or (
        pack.is_dir() and pack.resolve() in pack_files.packs
    )


def chosen_pack() -> Path | None:
    """None stands for the built-in game."""
    with suppress(OSError):
        name = (packs_folder() / _CHOSEN).read_text(encoding="utf-8-sig", errors="replace").strip()
        return next((pack for pack in installed_packs() if pack.name == name), None)
    return None


def choose_pack(pack: Path | None) -> None:
    """Raises OSError."""
    if pack:
        write_atomically(packs_folder() / _CHOSEN, pack.name.encode(errors="replace"))
    else:
        (packs_folder() / _CHOSEN).unlink(missing_ok=True)


def _identity_of(pack: Path) -> Identity:
    """One that cannot be read is known by its file."""
    try:
        pack_files = PackFiles.with_packs([pack])
        return Identity.of(pack_files.packs[-1])
    except BadInput:
        return Identity(pack.name)


def _order(version: str) -> tuple[list[int], bool]:
    """1.10 comes after 1.9, 1.0 is 1, and 1.0-beta comes before it."""
    numbers = re.search(r"\d+(\.\d+)*", version)
    if not numbers:
        return [], True
    return [int(part) for part in re.sub(r"(\.0+)+$", "", numbers[0]).split(".")], numbers.end() == len(version)
