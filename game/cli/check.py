"""`foretold check`."""

from argparse import Namespace

from game.audit.report import audit
from game.cli.terminal import say
from game.files.errors import BadInput, writing
from game.files.pack_files import PackFiles
from game.packs.schemas import write_schemas


def check(options: Namespace) -> None:
    pack_files = PackFiles.with_packs(options.pack)
    if options.schemas:
        with writing(options.schemas):
            for path in write_schemas(pack_files, options.schemas):
                say(f"Wrote {path}")
    if problems := audit(pack_files):
        raise BadInput("\n".join([*problems, f"{len(problems)} problem{'s' if len(problems) > 1 else ''}."]))
    say("No problems.")
