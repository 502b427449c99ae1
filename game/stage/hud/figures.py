"""A blow's numbers and faces as one strip, the same on a chip and on the timeline."""

from collections.abc import Sequence
from functools import lru_cache

import pygame

from game.packs.content import Content
from game.packs.translations import Words
from game.rules.spec.moves import Move
from game.shell import colours
from game.shell.art import Art
from game.shell.canvas import clear_surface
from game.shell.colours import Colour
from game.shell.text import Font
from game.stage.event_index import EventIndex
from game.stage.hud.bars import effect_icon
from game.stage.outlook import Figure, Outcome

HEIGHT = 16
MOST_FIGURES = 4
MOST_EFFECTS = 2
LIVES = "alive"  # The icon of one who would no longer fall.


def side_by_side(pictures: Sequence[pygame.Surface], gap: int = 1) -> pygame.Surface:
    height = max((picture.height for picture in pictures), default=HEIGHT)
    strip, x = clear_surface((max(0, sum(picture.width + gap for picture in pictures) - gap), height)), 0
    for picture in pictures:
        x = strip.blit(picture, (x, (height - picture.height + 1) // 2)).right + gap
    return strip


def struck_out(picture: pygame.Surface) -> pygame.Surface:
    faded = picture.copy()
    faded.fill((170, 170, 190), None, pygame.BLEND_RGB_MULT)
    middle = faded.height // 2
    pygame.draw.line(faded, colours.YELLOW, (0, middle + 2), (faded.width - 1, middle - 2))
    return faded


class FigureRenderer:
    def __init__(self, art: Art, words: Words, content: Content, event_index: EventIndex) -> None:
        self._art, self._words, self._content, self._event_index = art, words, content, event_index
        self.word = lru_cache(maxsize=128)(self._make_word)
        self._figure = lru_cache(maxsize=48)(self._make_figure)  # A chip and a card share theirs.
        self._face = lru_cache(maxsize=128)(self._make_face)

    def face(self, slot: int, tick: int, size: int = HEIGHT, lettered: bool = True) -> pygame.Surface:
        fighter = self._event_index.fighter(slot, tick)
        trim = colours.TEAL if fighter.joined.side == "party" else colours.RED
        return self._face(fighter.status.sprite, self._event_index.letter(slot) if lettered else "", trim, size)

    def icon(self, name: str) -> pygame.Surface:
        return self._art.icon(name)

    def move(self, name: str) -> Move | None:
        return self._content.skills.get(name) or self._content.items.get(name) or self._content.commands.get(name)

    def move_icon(self, name: str) -> pygame.Surface:
        move = self.move(name)
        return self.icon(move.icon if move else "bank" if name == "bank" else "unknown")

    def effect_icon(self, name: str) -> pygame.Surface:
        return self.icon(effect_icon(self._content, name))

    def arrow(self) -> pygame.Surface:
        return self.word("→", colours.DETAIL, Font.BODY)

    def strip(self, figures: Sequence[Figure], tick: int, effects: bool = True) -> pygame.Surface:
        return self.strips(figures, tick, MOST_FIGURES, effects)[0]

    def strips(self, figures: Sequence[Figure], tick: int, per_line: int, effects: bool = True) -> list[pygame.Surface]:
        """A strip in lines. Those who fall are never among those left out."""
        shown = sorted(figures, key=lambda each: not (each.after and each.after.falls))[:MOST_FIGURES]
        parts = [self._figure(each, self.face(each.fighter, tick), effects) for each in figures if each in shown]
        lines = [parts[start : start + per_line] for start in range(0, len(parts), per_line)] or [[]]
        if len(figures) > len(shown):
            lines[-1].append(self.word(f"+{len(figures) - len(shown)}", colours.DETAIL, Font.SMALL))
        return [line[0] if len(line) == 1 else side_by_side(line, 3) for line in lines]

    def total(self, figures: Sequence[Figure], among: Sequence[int]) -> pygame.Surface:
        """The damage to several fighters, as one number."""
        shares = [each for each in figures if each.fighter in among]
        before = -sum(each.before.life for each in shares if each.before)
        after = -sum(each.after.life for each in shares if each.after)
        if before == after:
            return self.word(str(after), colours.WHITE, Font.BOLD)
        old = struck_out(self.word(str(before), colours.WHITE, Font.BODY))
        return side_by_side([old, self.word(str(after), colours.YELLOW, Font.BOLD)], 2)

    def _make_figure(self, figure: Figure, face: pygame.Surface, effects: bool) -> pygame.Surface:
        before, after = figure.before, figure.after
        parts = []
        changed = not (before and after) or (before.life, before.missed) != (after.life, after.missed)
        if before and changed and (old := self._amount(before)):
            parts.append(struck_out(self.word(old, colours.WHITE, Font.BODY)))
        if after is None:
            return side_by_side([*parts, struck_out(face)])
        tone = colours.YELLOW if changed else colours.GREEN if after.life > 0 else colours.WHITE
        if new := self._amount(after):
            parts.append(self.word(new, tone, Font.BODY if after.missed else Font.BOLD))
        parts.append(face)
        if after.falls:
            parts.append(self.icon("doomed"))
        elif before and before.falls:
            parts.append(self.icon(LIVES))
        if effects and not after.falls:
            parts += [self.effect_icon(name) for name in after.effects[:MOST_EFFECTS]]
        return side_by_side(parts, 2 if changed else 1)

    def _amount(self, outcome: Outcome) -> str:
        if outcome.life:
            return f"+{outcome.life}" if outcome.life > 0 else str(-outcome.life)
        return self._words.say("stage.ahead.miss") if outcome.missed else ""

    def _make_word(self, text: str, colour: Colour, font: Font) -> pygame.Surface:
        picture = clear_surface((self._art.text.measure(text, font) + 1, font.line_height + 1))
        self._art.text.draw(picture, text, (0, 0), colour, font=font)
        return picture

    def _make_face(self, sprite: str, letter: str, trim: Colour, size: int) -> pygame.Surface:
        face, portrait = clear_surface((size, size)), self._art.sprite(sprite).portrait
        face.fill(colours.mix(colours.NIGHT, trim, 0.25))
        face.blit(portrait, portrait.get_rect(center=face.get_rect().center))
        pygame.draw.rect(face, trim, face.get_rect(), 1)
        self._art.text.draw(face, letter, (2, size - 9), font=Font.SMALL, edge="outline")
        return face
