"""Telling a floor that is still as it was built from one that somebody has edited since.

A built map ends with a comment that holds a digest of itself, its tilesets and its pictures.
"""

from hashlib import sha256
from pathlib import Path

_MARK = "<!-- Built from a plan, and rebuilt only while unchanged: "


def map_path(checkout: Path, floor: str) -> Path:
    return checkout / f"content/floors/{floor}.tmx"


def mark_as_built(checkout: Path, floor: str) -> None:
    path = map_path(checkout, floor)
    text = path.read_text(encoding="utf-8") + "\n"
    path.write_text(text + _comment(checkout, floor, text), encoding="utf-8", newline="\n")


def is_edited(checkout: Path, floor: str) -> bool:
    path = map_path(checkout, floor)
    if not path.exists():
        return False
    text, mark, rest = path.read_text(encoding="utf-8", errors="replace").partition(_MARK)
    return mark + rest != _comment(checkout, floor, text)


def _comment(checkout: Path, floor: str, text: str) -> str:
    digest = sha256(text.encode())
    for file in sorted((checkout / "assets/tiles/floors").glob(f"{floor}_*")):
        digest.update(file.read_bytes().replace(b"\r\n", b"\n"))  # Git may change line endings, which is no edit.
    return f"{_MARK}{digest.hexdigest()[:16]} -->\n"
