"""The licences of all that a build carries, copied from the installed packages themselves."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Sequence
from importlib import metadata
from pathlib import Path

from game.files.pack_files import visible_in

FOLDER = "licences"

_LICENCE = re.compile(r"(licen[cs]e|copying|notice|l?gpl)(?!.*\.py[ci]?$).*", re.IGNORECASE)
_NOTICE = """\
This game runs on Foretold, and carries the programs below. Their licences are in the folders beside this file.

{programs}

pygame-ce is under the GNU LGPL 2.1, as are some of the libraries that come with it. They are not changed, and you may
put your own builds in the place of those in _internal. Its source is at https://github.com/pygame-community/pygame-ce,
where docs/licenses has the terms of SDL and of the image, font and sound libraries in its package.

These libraries came with pygame-ce, Pillow or Python:

{libraries}
"""


def write_licences(app: Path, modules: Iterable[str], binaries: Iterable[Path], packs: Sequence[Path]) -> None:
    """`modules` and `binaries` are what went into the build, the latter by where they came from."""
    folder, owners = app / FOLDER, metadata.packages_distributions()
    names = {name for module in modules for name in owners.get(module.partition(".")[0], ())} - {"foretold"}
    programs = [f"Python {platform.python_version()}"]
    python = (Path(place) / "LICENSE.txt" for place in (sysconfig.get_path("stdlib"), sys.base_prefix))
    _copy(python, folder / "Python")
    for name in sorted({*names, "pyinstaller"}, key=str.lower):  # PyInstaller's loader is the program itself.
        for found in list(metadata.distributions(name=name))[:1]:
            programs.append(f"{name} {found.version}")
            _copy(
                (Path(str(file.locate())) for file in found.files or () if _LICENCE.fullmatch(file.name)), folder / name
            )
    libraries = sorted(path for path in binaries if re.fullmatch(r"lib.*\.so.*|.*\.(dll|dylib)", path.name))
    for library in libraries:
        _copy(_system_licence(library), folder / library.name.partition(".")[0])
    listed = "\n".join(sorted({f"  {re.split(r'[-.]', path.name)[0]}" for path in libraries}))
    notice = _NOTICE.format(programs="\n".join(f"  {program}" for program in programs), libraries=listed)
    (folder / "README.txt").write_text(notice, encoding="utf-8")
    for pack in packs:  # Its readme and licence are all that an exported pack has at its top, but for its manifest.
        _copy((path for path in visible_in(pack) if path.suffix.lower() in (".txt", ".md", ".rst")), app)
        _copy((path for path in visible_in(pack) if _LICENCE.fullmatch(path.name)), folder / pack.name)


def _system_licence(library: Path) -> list[Path]:
    """Of a library that Python takes from the system, if that is Debian or one of its kin."""
    if not (library.is_relative_to("/usr") or library.is_relative_to("/lib")) or not shutil.which("dpkg-query"):
        return []
    owner = subprocess.run(["dpkg-query", "--search", f"*/{library.name}"], capture_output=True, text=True).stdout
    return [Path("/usr/share/doc", owner.partition(":")[0], "copyright")]


def _copy(files: Iterable[Path], folder: Path) -> None:
    for file in filter(Path.is_file, files):
        folder.mkdir(parents=True, exist_ok=True)
        with (folder / file.name).open("ab") as copy:  # Two of one name are both kept.
            copy.write(file.read_bytes())
