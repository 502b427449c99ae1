"""The `foretold` command. Each subcommand's module is imported only when it runs, so most never load pygame."""

import errno
import sys
from collections.abc import Sequence
from importlib import import_module

from game.cli.arguments import parse
from game.cli.terminal import complain, discard, flush, prepare_streams
from game.files.errors import BadInput

EXIT_BAD_INPUT = 2
EXIT_CRASHED = 70  # EX_SOFTWARE. Python's own 1 would mean that `verify` found a difference.
EXIT_INTERRUPTED = 130

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_BAD_PATH = (errno.EACCES, errno.ELOOP, errno.ENAMETOOLONG)


def main(argv: Sequence[str] | None = None) -> int:
    prepare_streams()
    try:
        return _run(argv)
    except Exception as error:
        from game.shell.crash_report import Crashed

        complain(str(error if isinstance(error, Crashed) else Crashed(error)))  # A window has made its own report.
        return EXIT_CRASHED


def _run(argv: Sequence[str] | None) -> int:
    try:
        try:
            options = parse(argv)
            module, function = options.run.split(":")
            status: int | None = getattr(import_module(f"game.cli.{module}"), function)(options)
        finally:
            flush()
    except BadInput as error:
        complain(str(error))
        return EXIT_BAD_INPUT
    except KeyboardInterrupt:
        return EXIT_INTERRUPTED
    except OSError as error:
        if error.errno in _NO_ROOM:
            discard(sys.stdout)
            complain(f"The output cannot be written: {error.strerror}.")
        elif error.errno in _BAD_PATH and error.filename:
            complain(f"{error.filename}: {error.strerror}.")
        else:
            raise
        return EXIT_BAD_INPUT
    return status or 0
