"""Sharing a seed by the clipboard."""

import pygame

from game.shell.app import App
from game.stair.seeds import parse_seed, seed_text


def copy_seed(app: App, seed: int) -> None:
    pygame.scrap.put_text(seed_text(seed))
    app.audio.play("confirm")
    app.toast(app.words.say("stair.copied", seed=seed_text(seed)))


def pasted_seed() -> int | None:
    try:
        return parse_seed(pygame.scrap.get_text())
    except (pygame.error, UnicodeDecodeError):  # Another program may have left anything there.
        return None
