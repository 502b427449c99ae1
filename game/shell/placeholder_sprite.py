"""The hooded figure who plays any part whose sprite is missing, as when a replay outlives its pack."""

import pygame

from game.shell import colours
from game.shell.aseprite import single_frame
from game.shell.canvas import clear_surface, silhouette
from game.shell.sprite_sheet import Sheet

# Shapes on a grid 32 wide and 52 tall, from back to front.
_SHAPES = [
    ((51, 32, 94), [(9, 18), (23, 18), (27, 26), (30, 51), (24, 49), (19, 51), (13, 49), (8, 51), (1, 50), (5, 26)]),
    ((90, 55, 150), [(9, 19), (20, 19), (21, 30), (19, 50), (13, 48), (8, 50), (2, 49), (6, 26)]),
    (colours.VIOLET, [(9, 21), (11, 22), (8, 34), (4, 47), (7, 27)]),
    ((51, 32, 94), [(13, 30), (14, 48), (11, 49)]),
    ((51, 32, 94), [(19, 0), (25, 8), (26, 17), (21, 24), (11, 24), (6, 17), (8, 7), (13, 2)]),
    ((90, 55, 150), [(18, 0), (22, 7), (23, 16), (16, 22), (10, 22), (6, 16), (8, 7), (13, 2)]),
    (colours.VIOLET, [(16, 1), (11, 7), (8, 15), (7, 14), (9, 7), (13, 3)]),
    (colours.INK, [(15, 7), (20, 11), (21, 17), (15, 21), (10, 17), (11, 11)]),
    (colours.YELLOW, [(12, 13), (13, 13), (13, 15), (12, 15)]),
    (colours.YELLOW, [(17, 13), (18, 13), (18, 15), (17, 15)]),
    (colours.BRASS, [(15, 23), (18, 26), (15, 29), (12, 26)]),
    (colours.GOLD, [(15, 24), (16, 26), (15, 27), (13, 26)]),
]


def placeholder_sprite(height: int) -> Sheet:
    scale = height / 52
    figure = clear_surface((round(32 * scale) + 2, height + 2))
    for colour, corners in _SHAPES:
        pygame.draw.polygon(figure, colour, [(1 + round(x * scale), 1 + round(y * scale)) for x, y in corners])
    image, outline = clear_surface(figure.size), silhouette(figure, colours.INK)
    image.fblits([(outline, offset) for offset in ((-1, 0), (1, 0), (0, -1), (0, 1))])
    image.blit(figure)
    return Sheet(image, single_frame(image.size))
