"""`foretold check`."""

from argparse import Namespace
from pathlib import Path

from game.audit.report import audit, count_of
from game.cli.terminal import say
from game.files.errors import BadInput
from game.files.outputs import SCHEMA, check_output, write_output
from game.files.pack_files import PackFiles
from game.packs.schemas import schema_files


def check(options: Namespace) -> None:
    pack_files = PackFiles.with_packs(options.pack)
    if options.schemas:
        _write_schemas(pack_files, options.schemas)
    if problems := audit(pack_files):
        raise BadInput("\n".join([*problems, f"{count_of(problems)}."]))
    say("No problems.")


def _write_schemas(pack_files: PackFiles, folder: Path) -> None:
    files = {folder / name: data for name, data in schema_files(pack_files).items()}
    for path in files:
        check_output(path, SCHEMA)
    for path, data in files.items():
        write_output(path, SCHEMA, data)
        say(f"Wrote {path}")
