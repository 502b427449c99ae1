"""Writing a pack's files as a zip: the same bytes for the same files, and never one that would be refused."""

import stat
import unicodedata
import zlib
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from game.files.errors import BadInput
from game.files.outputs import OutputKind
from game.files.zip_names import Refused, check_files
from game.files.zip_reader import open_zip

_UNIX = 3


class _ExportedZip(OutputKind):
    def matches(self, path: Path) -> bool:
        """One that somebody has added to since, or changed, is theirs."""
        try:
            with open_zip(path) as archive:
                return archive.comment == _signature(archive)
        except Refused:
            return False


ZIP = _ExportedZip("zip", b"PK")


def zipped(root: Path, files: Iterable[Path]) -> bytes:
    """These files, by their paths below `root`. Nothing goes in of their dates, owners or permissions."""
    paths = {path.relative_to(root).as_posix(): path for path in files}
    buffer = BytesIO()
    try:
        check_files({name: path.stat().st_size for name, path in paths.items()})
        with ZipFile(buffer, "w") as archive:
            for name, path in sorted((unicodedata.normalize("NFC", name), path) for name, path in paths.items()):
                info = ZipInfo(name)
                info.create_system, info.external_attr = _UNIX, (stat.S_IFREG | 0o644) << 16
                archive.writestr(info, path.read_bytes(), ZIP_DEFLATED)
            archive.comment = _signature(archive)
    except Refused as refusal:
        raise BadInput(f"{root}: {refusal}.") from None
    except OSError as error:
        raise BadInput(f"{error.filename or root}: it cannot be read: {error.strerror}.") from None
    return buffer.getvalue()


def _signature(archive: ZipFile) -> bytes:
    contents = "".join(f"{info.filename} {info.CRC}\n" for info in archive.infolist())
    return b"Exported by Foretold %08x" % zlib.crc32(contents.encode())
