"""Numbers and words as pictures. Each mark has a plate of its own shape, so colour is never the only clue."""

from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.shell import colours
from game.shell.art import ICON_SIZE, Art
from game.shell.canvas import Point, clear_surface, silhouette
from game.shell.colours import Colour
from game.shell.text import Font

# The outline of a plate's right end, from top to bottom, as pixels outwards. The left end mirrors it unless given.
_ENDS: dict[str, tuple[tuple[int, ...], ...]] = {
    "critical": ((7, 1, 9, 1, 7),),
    "weak": ((7, 0),),
    "resisted": ((2, 2),),
    "chain": ((0, 4, 5, 5, 4, 0),),
    "cancel": ((9, 0), (0, 9)),
    "break": ((6, 1, 8, 2, 5, 0), (0, 6, 1, 8, 2, 7)),
    "counter": ((1, 9, 1), (7, 1, 7)),
    "cover": ((5, 5, 4, 0),),
    "guarded": ((0, 4, 4, 4),),
    "barrier": ((0, 6, 0),),
}
_PLATE_MARGIN = 10
WIDEST = 150


@dataclass(frozen=True, slots=True)
class Label:
    text: str
    colour: Colour
    font: Font = Font.BODY
    icon: str = ""
    plate: str = ""  # The mark whose shape it stands on.
    large: bool = False


class LabelRenderer:
    def __init__(self, art: Art) -> None:
        self._art = art
        self.picture = lru_cache(maxsize=128)(self._render)

    def size(self, label: Label) -> Point:
        scale = 2 if label.large else 1
        width = self._art.text.measure(self._fitted(label), label.font) * scale + 3
        width += (ICON_SIZE + 1) * bool(label.icon) + (2 * _PLATE_MARGIN + 2) * bool(label.plate)
        return width, label.font.line_height * scale + 2 * _backed(label)

    def _fitted(self, label: Label) -> str:
        return self._art.text.fit(label.text, WIDEST, label.font)

    def _render(self, label: Label) -> pygame.Surface:
        picture = clear_surface(self.size(label))
        left = 0
        if label.plate:
            _draw_plate(picture, label.plate, label.colour)
            left = _PLATE_MARGIN + 2
        elif label.font is Font.BODY:  # Thin letters would be lost against the arena.
            pygame.draw.rect(picture, (*colours.INK, 200), picture.get_rect(), border_radius=3)
        if label.icon:
            picture.blit(self._art.icon(label.icon), (left, (picture.height - ICON_SIZE + 1) // 2))
            left += ICON_SIZE + 1
        letters = self._letters(label)
        dark, top = silhouette(letters, colours.INK), 1 if _backed(label) else -1
        depth = 2 if _backed(label) else 3
        picture.fblits([(dark, (left + x, top + y)) for x in (0, 1, 2) for y in range(-1, depth)])
        picture.blit(letters, (left + 1, top))
        return picture

    def _letters(self, label: Label) -> pygame.Surface:
        """Pale at the top and full colour at the foot."""
        text, font = self._fitted(label), label.font
        letters = clear_surface((self._art.text.measure(text, font) + 1, font.line_height))
        self._art.text.draw(letters, text, (0, 0), (255, 255, 255), font=font, edge="none")
        if label.large:
            letters = pygame.transform.scale2x(letters)
        width, height = letters.size
        for top, bottom, paleness in ((0, 0.45, 0.8), (0.45, 0.65, 0.4), (0.65, 1, 0)):
            band = (0, round(height * top), width, round(height * bottom) - round(height * top))
            tone = colours.mix(label.colour, colours.WHITE, 0.9 if label.plate else paleness)
            letters.fill(tone, band, pygame.BLEND_RGB_MULT)
        return letters


def _backed(label: Label) -> bool:
    return bool(label.plate) or label.font is Font.BODY


def _draw_plate(picture: pygame.Surface, mark: str, colour: Colour) -> None:
    right, left = _ENDS[mark][0], _ENDS[mark][-1]
    width, height = picture.width - 1, picture.height - 3
    corners = [(width - _PLATE_MARGIN + out, 1 + height * row / (len(right) - 1)) for row, out in enumerate(right)]
    corners += [(_PLATE_MARGIN - out, 1 + height * row / (len(left) - 1)) for row, out in enumerate(left)][::-1]
    pygame.draw.polygon(picture, colours.INK, corners, 3)
    pygame.draw.polygon(picture, colours.mix(colour, colours.INK, 0.5), corners)
    pygame.draw.polygon(picture, colour, corners, 1)
