"""Checking that `import pygame` gives pygame-ce."""

import pygame

from game.files.errors import BadInput


def require_pygame_ce() -> None:
    """Both distributions install a package called `pygame`, and pip lets one overwrite the other without a word."""
    if not getattr(pygame, "IS_CE", False):
        raise BadInput(
            "Foretold needs pygame-ce, but plain pygame was installed over it. To mend that, run:\n"
            "  python -m pip uninstall -y pygame pygame-ce\n"
            "  python -m pip install pygame-ce"
        )
