"""What is printed on a key of this player's keyboard, since keys are bound by their place."""

import pygame

from game.shell.controls import KEYS

_LETTERS = "abcdefghijklmnopqrstuvwxyzäöüñçùåæøß´¡,.;:!-+=*#$^)<'"
_NUMBER_ROW = "1234567890"


def printed_on(key: str) -> str:
    """Y for the key that we call z, on a German keyboard. Where the layout is not Latin, our own name."""
    if len(key) == 1 and key not in _NUMBER_ROW:
        # This wrapper is indexed by letter and looks up the letter's scancode: pygame's only way to ask the layout.
        scancode_of = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
        key = next((letter for letter in _LETTERS if KEYS.get(scancode_of[ord(letter)]) == key), key)
    return key if key == "ß" else key.upper()
