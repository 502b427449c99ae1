"""What a screen says of itself in Help, and the corner button by which a mouse asks for it."""

from dataclasses import dataclass

import pygame

from game.shell import colours
from game.shell.buttons import Button
from game.shell.canvas import WIDTH, Point
from game.shell.text import Font, Text

HELP_CORNER = pygame.Rect(WIDTH - 11, 0, 11, 11)


@dataclass(frozen=True)
class ScreenHelp:
    topic: str  # A key under `help.screens` in the text.
    buttons: tuple[Button, ...] = ()  # Beyond the directions, Confirm and Back.


def draw_help_corner(canvas: pygame.Surface, text: Text, pointer: Point) -> None:
    lit = HELP_CORNER.collidepoint(pointer)
    pygame.draw.rect(canvas, colours.WINE if lit else colours.NIGHT, HELP_CORNER, border_radius=3)
    pygame.draw.rect(canvas, colours.GOLD if lit else colours.RUST, HELP_CORNER, 1, border_radius=3)
    text.draw(canvas, "?", (HELP_CORNER.centerx + 1, 1), colours.CREAM, align="centre", font=Font.SMALL)
