"""A game's title in large brass letters, for one that brings no logo."""

import pygame

from game.shell.canvas import Point, clear_surface, silhouette
from game.shell.text import Font, Text

# From the top of a line to its foot. The dark band is the horizon, as polished metal reflects it.
_BRASS = (
    (255, 246, 204),
    (255, 246, 204),
    (252, 226, 138),
    (236, 184, 84),
    (184, 116, 48),
    (232, 170, 72),
    (200, 130, 52),
)
_GLINT, _SHADE, _SIDE, _INK = (255, 252, 232), (140, 80, 38), (84, 44, 34), (20, 12, 28)
_MARGIN = 4


def brass_lettering(text: Text, title: str, room: Point) -> pygame.Surface:
    """As large as fits in `room`, on as many lines as that takes."""
    width, height = room[0] - 2 * _MARGIN, room[1] - 2 * _MARGIN
    for scale in (4, 3, 2, 1):
        lines = text.wrap(title, width // scale, Font.BOLD)
        whole_words = all(text.measure(word, Font.BOLD) * scale <= width for word in title.split())
        if (whole_words or scale <= 2) and len(lines) * Font.BOLD.line_height * scale <= height:
            break
    picture, step = clear_surface(room), Font.BOLD.line_height * scale
    for number, line in enumerate(lines):
        cast = _cast(_enlarged(text, line, scale), depth=max(1, scale - 1))
        picture.blit(cast, cast.get_rect(midtop=(room[0] // 2, number * step - _MARGIN * (scale - 1) + _MARGIN)))
    return picture.subsurface(picture.get_bounding_rect()).copy()


def _enlarged(text: Text, line: str, scale: int) -> pygame.Surface:
    """White letters with a margin. Doubling rounds off the steps of their curves."""
    letters = clear_surface((text.measure(line, Font.BOLD) + 2 * _MARGIN, Font.BOLD.line_height + 2 * _MARGIN))
    text.draw(letters, line, (_MARGIN, _MARGIN), (255, 255, 255), font=Font.BOLD, edge="none")
    rounded = pygame.transform.scale2x(pygame.transform.scale2x(letters))
    return pygame.transform.scale(rounded if scale > 1 else letters, (letters.width * scale, letters.height * scale))


def _cast(letters: pygame.Surface, depth: int) -> pygame.Surface:
    """A bevelled face, standing `depth` pixels out of an inked shadow."""
    picture, shape = clear_surface(letters.size), pygame.mask.from_surface(letters)
    ink, side = silhouette(letters, _INK), silhouette(letters, _SIDE)
    picture.fblits([(ink, (x, y)) for x in (-1, 0, 1) for y in range(-1, depth + 2)])
    picture.fblits([(side, (0, y)) for y in range(1, depth + 1)])

    bands, box = pygame.Surface((1, len(_BRASS)), depth=32), letters.get_bounding_rect()
    for y, colour in enumerate(_BRASS):
        bands.set_at((0, y), colour)
    face = letters.copy()
    face.blit(pygame.transform.smoothscale(bands, box.size), box, special_flags=pygame.BLEND_RGB_MULT)
    picture.blit(face)
    for offset, colour in (((0, -1), _SHADE), ((0, 1), _GLINT)) if depth > 1 else ():
        edge = shape.copy()
        edge.erase(shape, offset)
        edge.to_surface(picture, setcolor=colour, unsetcolor=None)
    return picture
