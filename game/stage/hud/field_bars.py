"""What is written at the fighters' feet and over their heads: enemies' bars, and warnings for heroes."""

import pygame

from game.packs.content import Content
from game.packs.words import Words
from game.shell import colours
from game.shell.art import ICON_SIZE, Art
from game.shell.canvas import Point
from game.shell.panels import draw_arrow, draw_bar
from game.shell.text import Font
from game.stage.event_index import EventIndex
from game.stage.fighters.movement import Movement, placed
from game.stage.frame_state import FrameState
from game.stage.hud.bars import DRAIN_TICKS, Badges, badges, draw_life
from game.stage.layout import CROWD, FIELD


class FieldBars:
    def __init__(self, art: Art, words: Words, content: Content, event_index: EventIndex, movement: Movement) -> None:
        self._art = art
        self._words = words
        self._content = content
        self._event_index = event_index
        self._movement = movement
        self._badges = Badges(art)
        self._crowded = len(event_index.roster) > CROWD
        # A bar stays at its owner's place: one that went along on a leap would hide the hero being struck.
        self._bars = {slot: self._bar(slot) for slot in event_index.enemies}
        self._letters = [event_index.letter(joined.fighter) for joined in event_index.roster]

    def draw(self, canvas: pygame.Surface, state: FrameState) -> None:
        tick = state.tick
        for slot in self._event_index.enemies:
            if not self._movement.has_entered(slot, tick):
                continue
            recent = () if state.fighters[slot].life else self._event_index.landed(slot, tick - DRAIN_TICKS, tick)
            if state.fighters[slot].life or recent:
                self._draw_enemy(canvas, state, slot)
        for slot in self._event_index.party:
            hero = state.fighters[slot]
            if hero.doomed or (hero.life and state.threats[slot]):
                body = placed(self._art.sprite(hero.status.sprite).body, self._movement.position(slot, tick))
                _draw_warning(
                    canvas,
                    (body.centerx, body.top - 1 - tick // 20 % 2),
                    self._art.icon("doomed") if hero.doomed else None,
                )
        if state.choosing is not None and not state.aimed:
            self._draw_chooser(canvas, state.choosing, tick)

    def _draw_chooser(self, canvas: pygame.Surface, slot: int, tick: int) -> None:
        """The menu's cursor, grown large, behind the hero whose menu it is. Over their head is the warning's place."""
        x, y = self._movement.position(slot, tick).feet
        tip = x - 21 - tick // 20 % 2 * 2, y - 26
        draw_arrow(canvas, (tip[0] + 2, tip[1]), (1, 0), colours.INK, 11)
        draw_arrow(canvas, tip, (1, 0), colours.GOLD, 8)

    def _bar(self, slot: int) -> pygame.Rect:
        (x, y), boss = self._movement.homes[slot], self._event_index.roster[slot].boss
        width, height, drop = (84, 4, 10) if boss else (22, 2, 5) if self._crowded else (38, 3, 7)
        return pygame.Rect(x - width // 2, min(FIELD.bottom - 9, y + drop), width, height)

    def _draw_enemy(self, canvas: pygame.Surface, state: FrameState, slot: int) -> None:
        enemy, text = state.fighters[slot], self._art.text
        joined, bar = enemy.joined, self._bars[slot]
        draw_life(canvas, bar, self._event_index, state, slot)
        if joined.max_poise and enemy.life:
            poise = pygame.Rect(bar.x, bar.bottom + 1, bar.width, 2)
            draw_bar(canvas, poise, enemy.status.poise, joined.max_poise, colours.STEEL)
            for notch in range(1, 4):
                canvas.fill(colours.INK, (poise.x + poise.width * notch // 4, poise.y, 1, 2))
        if letter := self._letters[slot]:
            text.draw(
                canvas, letter, (bar.x - 2, bar.y - 3), colours.CREAM, align="right", font=Font.SMALL, edge="outline"
            )
        room = max(ICON_SIZE + 2, min(26 if self._crowded else 104 if joined.boss else 58, FIELD.right - bar.right - 4))
        beside = pygame.Rect(bar.right + 3, bar.y - 4, room, ICON_SIZE)
        if enemy.doomed:
            canvas.blit(self._art.icon("doomed"), beside)
            if not self._crowded:
                word = self._words.say("stage.doomed")
                width = text.measure(word)
                left = beside.x + 13 if beside.x + 13 + width < FIELD.right else bar.x - 10 - width
                text.draw(canvas, word, (left, beside.y - 1), colours.PENDING, edge="outline")
        else:
            self._badges.draw(canvas, beside, badges(self._content, enemy))


def _draw_warning(canvas: pygame.Surface, tip: Point, skull: pygame.Surface | None) -> None:
    """A marker that points down at a hero: an exclamation mark for a threat, or the skull for one who is doomed."""
    x, y = tip
    if skull:
        canvas.blit(skull, skull.get_rect(midbottom=tip))
        return
    corners = (x - 5, y - 14), (x + 6, y - 14), (x + 6, y - 6), (x + 1, y), (x, y), (x - 5, y - 6)
    pygame.draw.polygon(canvas, colours.THREAT, corners)
    pygame.draw.polygon(canvas, colours.INK, corners, 1)
    for top, height in ((-12, 5), (-6, 2)):
        canvas.fill(colours.WHITE, (x, y + top, 2, height))
