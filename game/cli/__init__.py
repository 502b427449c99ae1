"""The `foretold` command. Each subcommand's module is imported only when it runs, so most never load pygame."""

import errno
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from game.cli.arguments import parse
from game.cli.terminal import complain
from game.files.errors import BadInput

EXIT_BAD_INPUT = 2
EXIT_CRASHED = 70  # EX_SOFTWARE. Python's own 1 would mean that `verify` found a difference.
EXIT_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    try:
        return _run(argv)
    except Exception as error:
        from game.shell.crash_report import Crashed

        complain(str(error if isinstance(error, Crashed) else Crashed(error)))  # A window has made its own report.
        return EXIT_CRASHED


def _run(argv: Sequence[str] | None) -> int:
    options = parse(argv)
    module, function = options.run.split(":")
    try:
        status: int | None = getattr(import_module(f"game.cli.{module}"), function)(options)
        sys.stdout.flush()
    except BadInput as error:
        complain(str(error))
        return EXIT_BAD_INPUT
    except KeyboardInterrupt:
        return EXIT_INTERRUPTED
    except BrokenPipeError:  # The reader, such as `head`, has seen enough.
        _drop_output()
        return 0
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise
        _drop_output()
        complain(f"The output cannot be written: {error.strerror}.")
        return EXIT_BAD_INPUT
    return status or 0


def _drop_output() -> None:
    """So that Python's last flush does not fail in its turn."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
