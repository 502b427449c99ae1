"""Keeping the paths of the machine that builds out of the build. Python's own often holds a user's name."""

import os
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Mapping
from pathlib import Path


def write_build_settings(folder: Path) -> None:
    """Write a stand-in for the module in which Python keeps how it was compiled, with none of its paths."""
    folder.mkdir()
    settings = {name: value for name, value in sysconfig.get_config_vars().items() if os.sep not in str(value)}
    for original in Path(sysconfig.get_path("stdlib")).glob("_sysconfigdata*.py"):
        (folder / original.name).write_text(f"build_time_vars = {settings!r}\n", encoding="utf-8")


def scrub_python(sources: Mapping[Path, Path]) -> None:
    """Clean the copies of Python's own libraries. `sources` gives each library in the build, and where it came from."""
    if sys.platform != "linux":  # Elsewhere they are signed, and would not load once changed.
        return
    prefix = Path(sys.base_prefix)
    for copy, source in sources.items():
        if not (source.name.startswith("libpython") or source.parent.name == "lib-dynload"):
            continue
        copy.chmod(0o755)
        if strip := shutil.which("strip"):  # The debugging tables are large, and name the compiler's folders.
            subprocess.run([strip, "--strip-unneeded", copy], check=False, capture_output=True)
        if not prefix.is_relative_to("/usr"):
            # Of the same length, so that nothing moves. The program is told where it is when it starts.
            blank = b"/".ljust(len(bytes(prefix)), b"_")
            copy.write_bytes(copy.read_bytes().replace(bytes(prefix), blank))
