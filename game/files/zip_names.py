"""The limits of a pack's zip, and the names that it may hold. Reading and writing are held to the same ones."""

import re
import unicodedata
from collections.abc import Mapping

MOST_ENTRIES = 10_000  # Files and folders.
MOST_FILE_BYTES = 64 << 20
MOST_BYTES = 256 << 20  # All the files, unpacked.
MOST_NAME_BYTES = 160  # With the temporary folder before it, a path stays under Windows's 260 characters.

TOO_MANY = f"it is over the limit of {MOST_ENTRIES:,} files and folders"

_ILLEGAL = re.compile(r'[<>:"|?*\\\x00-\x1f\x7f\ud800-\udfff]')
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\..*)?", re.IGNORECASE)


class Refused(Exception):
    """Why a zip can be neither read nor written, in words that follow its name."""


def check_files(sizes: Mapping[str, int]) -> None:
    """Raise Refused unless files of these paths and sizes are within the limits, and can be made on every platform."""
    seen: dict[str, str] = {}
    for name, size in sizes.items():
        if len(name.encode(errors="replace")) > MOST_NAME_BYTES:
            raise Refused(f"the path {name[:60]}… is over the limit of {MOST_NAME_BYTES} bytes")
        if size > MOST_FILE_BYTES:
            raise Refused(f"{name} is over the limit of {MOST_FILE_BYTES >> 20} MB for one file")
        parts = name.split("/")
        for depth, part in enumerate(parts, 1):
            if fault := file_name_fault(part):
                raise Refused(f"{name} cannot be used on every platform, since {fault}. Rename it")
            path = "/".join(parts[:depth])
            if depth < len(parts) and path in sizes:
                raise Refused(f"{path} is both a file and a folder")
            if (first := seen.setdefault(folded(path), path)) != path:
                raise Refused(f"{first} and {path} would have the same name on Windows or macOS. Rename one")
        if len(seen) > MOST_ENTRIES:
            raise Refused(TOO_MANY)
    if sum(sizes.values()) > MOST_BYTES:
        raise Refused(f"its files are over the limit of {MOST_BYTES >> 20} MB in all")


def file_name_fault(name: str) -> str | None:
    """Why one file or folder could not be called this on some platform."""
    if found := _ILLEGAL.search(name):
        return f"a name may not hold {found[0]!r}"
    if name.endswith((".", " ")):
        return "a name may not end in a dot or a space"
    if found := _DEVICE.fullmatch(name):
        return f'Windows keeps the name "{found[1]}" for itself'
    return None


def folded(name: str) -> str:
    """The same for any two names that some file system takes for one."""
    return unicodedata.normalize("NFC", name).upper().casefold()
