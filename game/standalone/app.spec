# PyInstaller runs this, with the plan that build.py wrote. It answers with what it took in, for the licences.
import json
import sys
from pathlib import Path

plan = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))

found = Analysis(
    [plan["script"]],
    pathex=plan["first_on_path"],
    datas=[tuple(pair) for pair in plan["data"]],
    hiddenimports=plan["modules"],
    excludes=plan["left_out"],
    module_collection_mode=dict.fromkeys(plan["with_source"], "pyz+py"),
)
binaries = [entry for entry in found.binaries if not entry[0].startswith(tuple(plan["system_libraries"]))]
# An installer's notes on a package may say where it was installed from.
data = [entry for entry in found.datas if ".dist-info" not in entry[0] or Path(entry[0]).name == "METADATA"]

# With a console, so that the commands can print. Windows hides it when the program is double-clicked.
windows = {"hide_console": "hide-early", "icon": plan["icon"]} if sys.platform == "win32" else {}
program = EXE(PYZ(found.pure), found.scripts, exclude_binaries=True, name=plan["name"], upx=False, **windows)
COLLECT(program, binaries, data, name="app", upx=False)

taken = {
    "modules": [name for name, _, _ in found.pure],
    "binaries": {name: source for name, source, kind in binaries if kind != "SYMLINK"},
}
Path(plan["answer"]).write_text(json.dumps(taken), encoding="utf-8")
