"""What is written at the fighters' feet and over their heads: enemies' bars, and warnings for heroes."""

import pygame

from game.packs.content import Content
from game.packs.words import Words
from game.shell import colours
from game.shell.art import ICON_SIZE, Art
from game.shell.canvas import Point
from game.shell.panels import draw_arrow, draw_bar
from game.shell.text import Font
from game.stage.cast.footwork import Footwork, placed
from game.stage.chronicle import Chronicle
from game.stage.hud.bars import DRAIN_TICKS, Badges, badges, draw_life
from game.stage.layout import CROWD, FIELD
from game.stage.moment import Moment


class Tags:
    def __init__(self, art: Art, words: Words, content: Content, chronicle: Chronicle, footwork: Footwork) -> None:
        self._art = art
        self._words = words
        self._content = content
        self._chronicle = chronicle
        self._footwork = footwork
        self._badges = Badges(art)
        self._crowded = len(chronicle.roster) > CROWD
        # A bar stays at its owner's place: one that went along on a leap would hide the hero being struck.
        self._bars = {slot: self._bar(slot) for slot in chronicle.enemies}
        self._letters = [chronicle.letter(joined.fighter) for joined in chronicle.roster]

    def draw(self, canvas: pygame.Surface, moment: Moment) -> None:
        tick = moment.tick
        for slot in self._chronicle.enemies:
            if not self._footwork.has_entered(slot, tick):
                continue
            recent = () if moment.fighters[slot].life else self._chronicle.landed(slot, tick - DRAIN_TICKS, tick)
            if moment.fighters[slot].life or recent:
                self._draw_enemy(canvas, moment, slot)
        for slot in self._chronicle.party:
            hero = moment.fighters[slot]
            if hero.doomed or (hero.life and moment.threats[slot]):
                body = placed(self._art.sprite(hero.status.sprite).body, self._footwork.spot(slot, tick))
                _draw_warning(
                    canvas,
                    (body.centerx, body.top - 1 - tick // 20 % 2),
                    self._art.icon("doomed") if hero.doomed else None,
                )
        if moment.choosing is not None and not moment.aimed:
            self._draw_chooser(canvas, moment.choosing, tick)

    def _draw_chooser(self, canvas: pygame.Surface, slot: int, tick: int) -> None:
        """The menu's cursor, grown large, behind the hero whose menu it is. Over their head is the warning's place."""
        x, y = self._footwork.spot(slot, tick).feet
        tip = x - 21 - tick // 20 % 2 * 2, y - 26
        draw_arrow(canvas, (tip[0] + 2, tip[1]), (1, 0), colours.INK, 11)
        draw_arrow(canvas, tip, (1, 0), colours.GOLD, 8)

    def _bar(self, slot: int) -> pygame.Rect:
        (x, y), boss = self._footwork.homes[slot], self._chronicle.roster[slot].boss
        width, height, drop = (84, 4, 10) if boss else (22, 2, 5) if self._crowded else (38, 3, 7)
        return pygame.Rect(x - width // 2, min(FIELD.bottom - 9, y + drop), width, height)

    def _draw_enemy(self, canvas: pygame.Surface, moment: Moment, slot: int) -> None:
        enemy, text = moment.fighters[slot], self._art.text
        joined, bar = enemy.joined, self._bars[slot]
        draw_life(canvas, bar, self._chronicle, moment, slot)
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
