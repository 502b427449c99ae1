"""Planning a build, and having PyInstaller carry it out in a process of its own."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterable, Sequence
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

from game.files.errors import BadInput, writing
from game.files.folders import BUILT_IN, BUNDLED, PACKAGE
from game.files.pack_files import PackFiles, scan
from game.files.pack_layout import ASSET_FOLDERS, SUFFIXES
from game.files.scratch import Scratch
from game.standalone.app_folder import check_app_folder, write_app_folder
from game.standalone.build_paths import scrub_python, write_build_settings
from game.standalone.licences import write_licences

# What the libraries can use, and the game never asks of them.
_LEFT_OUT = """
    matplotlib numpy pytest _pytest hypothesis mypy PyInstaller setuptools pkg_resources distutils packaging IPython
    pygments markdown_it attr attrs tzdata cffi yaml dotenv email_validator defusedxml olefile OpenGL cv2
    pydantic.mypy pydantic.v1 pygame.freetype pygame._freetype pygame.ftfont pygame.pypm pygame.midi
    PIL._avif PIL._webp PIL._imagingcms PIL._imagingft PIL._imagingtk PIL.ImageQt PIL.ImageTk
    tkinter unittest doctest pdb pydoc xmlrpc sqlite3 curses readline ssl _ssl _hashlib _uuid bz2 _bz2 lzma _lzma
"""
# Every Linux desktop has these, and an older copy would stop its graphics driver from loading.
_SYSTEM_LIBRARIES = ("libstdc++.so", "libgcc_s.so", "libz.so")
# pydantic reads the descriptions in a schema from the source of these.
_WITH_SOURCE = ("game.packs", "game.rules.spec")
_LOG_LINES = 15


def check_build(out: Path) -> None:
    """Raise BadInput for whatever would stop a build, before any long work."""
    if getattr(sys, "frozen", False):
        raise BadInput("An exported program cannot export another. Use a Foretold that is installed with Python.")
    check_app_folder(out)
    if not find_spec("PyInstaller"):
        raise BadInput(
            '--app needs PyInstaller, which comes with the extra "app". In a checkout, install it with: '
            'python -m pip install -e ".[app]"\nAnywhere else: python -m pip install pyinstaller'
        )


def build_app(name: str, packs: Sequence[Path], out: Path) -> Path:
    """Write the folder `out`, whose program always loads these packs, and return that program's path."""
    scratch = Scratch()
    work, app = scratch.path, scratch.path / "dist/app"
    with writing(out):
        plan = plan_build(name, packs, work)
        _run_pyinstaller(plan, work)
        taken = json.loads((work / "taken.json").read_text(encoding="utf-8"))
        binaries = {app / "_internal" / name: Path(source) for name, source in taken["binaries"].items()}
        scrub_python(binaries)
        write_licences(app, taken["modules"], binaries.values(), packs)
        write_app_folder(app, out)
    return out / (f"{name}.exe" if sys.platform == "win32" else name)


def plan_build(name: str, packs: Sequence[Path], work: Path) -> dict[str, object]:
    """What app.spec needs to know. The files that it names are put together under `work`."""
    data = work / "data"
    for folder in (BUILT_IN / "content", *(BUILT_IN / "assets" / name for name in ASSET_FOLDERS)):
        _copy(folder, _game_files(folder), data / "game/_data" / folder.relative_to(BUILT_IN))
    for number, pack in enumerate(packs):
        _copy(pack, scan(pack, "").files, data / BUNDLED.relative_to(PACKAGE.parent) / f"{number:03}" / pack.name)
    starter = PACKAGE / "packs/starter"
    _copy(starter, _game_files(starter), data / "game/packs/starter")
    for distribution in ("foretold", "pygame-ce"):  # A crash report gives their versions.
        _note_version(distribution, data)
    write_build_settings(work / "modules")
    shutil.copyfile(PACKAGE / "__main__.py", work / "main.py")
    # The commands are imported by name, where PyInstaller cannot see it.
    sources = (path.relative_to(PACKAGE.parent).with_suffix("") for path in (PACKAGE / "cli").glob("[!_]*.py"))
    return {
        "name": name,
        "script": str(work / "main.py"),
        "first_on_path": [str(work / "modules")],
        "data": [(str(data), ".")],
        "modules": sorted(".".join(path.parts) for path in sources),
        "left_out": _LEFT_OUT.split(),
        "with_source": _WITH_SOURCE,
        "system_libraries": _SYSTEM_LIBRARIES,
        "icon": str(PackFiles((BUILT_IN, *packs)).find("assets/ui/icon.png")),
        "answer": str(work / "taken.json"),
    }


def _game_files(folder: Path) -> list[Path]:
    """A checkout may also hold its owner's notes, backups and source art."""
    return [path for path in scan(folder, "").files if path.suffix in SUFFIXES]


def _copy(folder: Path, files: Iterable[Path], target: Path) -> None:
    for path in files:
        copy = target / path.relative_to(folder)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)


def _note_version(distribution: str, data: Path) -> None:
    for found in list(metadata.distributions(name=distribution))[:1]:
        folder = data / f"{distribution.replace('-', '_')}-{found.version}.dist-info"
        folder.mkdir()
        text = f"Metadata-Version: 2.1\nName: {distribution}\nVersion: {found.version}\n"
        (folder / "METADATA").write_text(text, encoding="utf-8")


def _run_pyinstaller(plan: dict[str, object], work: Path) -> None:
    (work / "plan.json").write_text(json.dumps(plan), encoding="utf-8")
    spec = shutil.copyfile(Path(__file__).with_name("app.spec"), work / "app.spec")
    command = [sys.executable, "-m", "PyInstaller", "--log-level", "WARN", str(spec), "--", str(work / "plan.json")]
    search_path = os.pathsep.join(filter(None, [str(PACKAGE.parent), os.environ.get("PYTHONPATH")]))
    environment = os.environ | {"PYTHONPATH": search_path, "PYINSTALLER_CONFIG_DIR": str(work / "cache")}
    ran = subprocess.run(command, cwd=work, env=environment, capture_output=True, text=True, errors="replace")
    if ran.returncode:
        last_words = ran.stderr.splitlines()[-_LOG_LINES:]
        raise BadInput("\n".join([*last_words, "PyInstaller failed, so nothing was written."]))
