"""The card beside the command menu: help for an entry, or the forecast for a target."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.shell import colours
from game.shell.colours import Colour
from game.shell.panels import draw_panel
from game.shell.text import Font, Text

# It stands on the party's panel, on the open floor between the two sides, and grows upwards.
_FOOT = pygame.Rect(196, 291, 176, 0)
_MARGIN = (7, 4)
_MOST_LINES = 8


class Line(NamedTuple):
    text: str
    colour: Colour = colours.TEXT
    font: Font = Font.BODY


def draw_card(canvas: pygame.Surface, text: Text, lines: Sequence[Line]) -> pygame.Rect:
    across, down = _MARGIN
    rows = [(row, line) for line in lines for row in text.wrap(line.text, _FOOT.width - 2 * across, line.font)]
    if not (rows := rows[:_MOST_LINES]):
        return _FOOT
    height = sum(line.font.line_height for _, line in rows) + 2 * down + 1
    box = _FOOT.move_to(height=height).move_to(bottom=_FOOT.bottom)
    draw_panel(canvas, box)
    top = box.y + down
    for row, line in rows:
        top = text.draw(canvas, row, (box.x + across, top), line.colour, font=line.font).bottom
    return box
