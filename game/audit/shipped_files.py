"""The files of a pack that go into its export: what the game reads, and what tells its players their rights."""

import re
from pathlib import Path

from game.audit.mentions import Mentions
from game.audit.stray_files import FOLDERS, OWN_FOLDERS, opened_files
from game.files.pack_files import scan, visible_in
from game.files.pack_layout import MANIFEST
from game.packs.manifest import read_manifest

_NOTICE = re.compile(
    r"(readme|licen[cs]e|copying|copyright|notice|authors|credits|ofl)"
    r"([-_ ][\w -]*(\.\d+)*|\.[a-z]{2})?(\.txt|\.md|\.rst)?",
    re.IGNORECASE,
)


def shipped_files(pack: Path, mentions: Mentions) -> set[Path]:
    """Nothing is taken for being in the folder: each file is here for a reason, so what is private stays at home."""
    files = set(opened_files(pack, mentions))
    for folder, (suffixes, _) in FOLDERS.items():
        files |= {path for path in visible_in(pack / folder) if path.suffix in suffixes}
    if manifest := read_manifest(pack):
        files |= {pack / name for name in (MANIFEST, manifest.logo) if name}
    for path in scan(pack, "").files:
        # A map knows its parts by their real paths, and may have reached one through a link.
        if _is_notice(path.relative_to(pack)) or path.resolve().relative_to(pack).as_posix() in mentions.map_parts:
            files.add(path)
    return {path for path in files if _is_plain(pack, path)}


def _is_notice(relative: Path) -> bool:
    """A readme or a licence, at the top or beside the art that it is about."""
    folders = [folder.lower() for folder in relative.parent.parts]
    if folders in (["licenses"], ["licences"]):
        return relative.suffix.lower() in (".txt", ".md")
    in_place = not folders or (folders[0] in ("assets", "content") and not set(folders) & set(OWN_FOLDERS))
    return in_place and bool(_NOTICE.fullmatch(relative.name))


def _is_plain(pack: Path, path: Path) -> bool:
    """An ordinary file that is neither hidden nor a link to one that is hidden or outside."""
    if not (path.is_file() and path.resolve().is_relative_to(pack)):
        return False
    parts = (*path.relative_to(pack).parts, *path.resolve().relative_to(pack).parts)
    return not any(part.startswith(".") for part in parts)
