"""The small card that says what the mouse is resting on."""

from dataclasses import dataclass

import pygame

from game.packs.translations import Words
from game.shell import colours
from game.shell.canvas import Point
from game.shell.panels import draw_panel
from game.shell.text import Font, Text

REST_TICKS = 18  # A mouse that is only passing raises none.
_WIDTH, _MARGIN = 210, 7


@dataclass(frozen=True)
class Tooltip:
    title: str
    text: str

    @classmethod
    def of_term(cls, words: Words, term: str) -> "Tooltip":
        """An entry of the glossary."""
        return cls(words.say(f"glossary.{term}.title"), words.say(f"glossary.{term}.text"))

    @classmethod
    def of_thing(cls, words: Words, thing: str, term: str) -> "Tooltip":
        """An effect or a counter. One with no help of its own gets that of the glossary's `term`."""
        own = words.has(f"names.{thing}.help")
        return cls(words.name(thing), words.help(thing) if own else words.say(f"glossary.{term}.text"))

    def draw(self, canvas: pygame.Surface, text: Text, pointer: Point) -> None:
        inner, (x, y) = _WIDTH - 2 * _MARGIN, pointer
        height = (len(text.wrap(self.text, inner)) + 1) * Font.BODY.line_height + 2 * _MARGIN
        box = pygame.Rect(0, 0, _WIDTH, height).move_to(midbottom=(x, y - 12))
        if box.top < 0:
            box.top = y + 16
        box.clamp_ip(canvas.get_rect())
        draw_panel(canvas, box)
        heading = text.draw(canvas, self.title, (box.x + _MARGIN, box.y + _MARGIN - 1), colours.GOLD, width=inner)
        text.paragraph(canvas, self.text, pygame.Rect(heading.x, heading.bottom, inner, box.bottom - heading.bottom))
