"""`python -m game` is the `foretold` command, and so is the program that `export --app` builds."""

import sys

from game.cli import main

if __name__ == "__main__":
    if getattr(sys, "frozen", False):
        from multiprocessing import freeze_support

        freeze_support()  # With no Python to start, the workers of `simulate` are this same program.
    sys.exit(main())
