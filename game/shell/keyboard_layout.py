"""What is printed on the keys of this player's keyboard, since keys are bound by their place."""

from dataclasses import dataclass

import pygame

from game.shell.control_names import KEYS

_ROWS = ("`1234567890-=", "qwertyuiop[]", "asdfghjkl;'\\", "<zxcvbnm,./")
_LATIN_1 = [chr(code) for code in (*range(0x21, 0x7F), *range(0xA1, 0x100))]


@dataclass(frozen=True)
class KeyLabel:
    printed: str
    offset: int = 0  # If not 0, `printed` is on a neighbour, and the key itself is this many places to its right.


class KeyboardLayout:
    """The layout as it is now. Make another when the player switches."""

    def __init__(self) -> None:
        # This wrapper is indexed by letter and looks up the letter's scancode: pygame's only way to ask the layout.
        scancode_of = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
        self._typed = {KEYS[code]: letter for letter in _LATIN_1 if (code := scancode_of[ord(letter)]) in KEYS}
        if "a" in self._typed.values():
            self._typed |= {digit: digit for digit in "1234567890"}  # Printed there even where they need Shift.
        else:
            # A keyboard for another alphabet has the US signs printed on it too. A mix could give two keys one name.
            self._typed = {key: key for row in _ROWS for key in row}

    def label(self, key: str) -> KeyLabel:
        """Y for the key that we call z, on a German keyboard. SDL has no letter for a dead key, such as an accent."""
        row = next((row for row in _ROWS if key in tuple(row)), "")
        named = [place for place, each in enumerate(row) if each in self._typed]
        if not named:
            return KeyLabel(key.upper())
        place = row.index(key)
        nearest = min(named, key=lambda other: abs(other - place))
        letter = self._typed[row[nearest]]
        return KeyLabel(letter if letter in "ßµ" else letter.upper(), place - nearest)
