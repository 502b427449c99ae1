"""What is written at the fighters' feet and over their heads: enemies' bars, and warnings for heroes."""

import pygame

from game.packs.content import Content
from game.packs.words import Words
from game.shell import colours
from game.shell.art import ICON_SIZE, Art
from game.shell.panels import draw_bar
from game.shell.text import Font
from game.stage.cast.footwork import Footwork, placed
from game.stage.chronicle import Chronicle
from game.stage.hud.bars import DRAIN_TICKS, badges, draw_badges, draw_life
from game.stage.layout import CROWD, FIELD
from game.stage.moment import Moment


class Tags:
    def __init__(self, art: Art, words: Words, content: Content, chronicle: Chronicle, footwork: Footwork) -> None:
        self._art = art
        self._words = words
        self._content = content
        self._chronicle = chronicle
        self._footwork = footwork
        self._crowded = len(chronicle.roster) > CROWD
        self._letters = [chronicle.letter(joined.fighter) for joined in chronicle.roster]

    def draw(self, canvas: pygame.Surface, moment: Moment) -> None:
        tick = moment.tick
        for slot in self._chronicle.enemies:
            recent = () if moment.fighters[slot].life else self._chronicle.landed(slot, tick - DRAIN_TICKS, tick)
            if moment.fighters[slot].life or recent:
                self._draw_enemy(canvas, moment, slot)
        for slot in self._chronicle.party:
            hero = moment.fighters[slot]
            if hero.doomed or (hero.life and moment.threats[slot]):
                body = placed(self._art.sprite(hero.status.sprite).body, self._footwork.spot(slot, tick))
                icon = self._art.icon("doomed" if hero.doomed else "windup")
                canvas.blit(icon, icon.get_rect(midbottom=(body.centerx, body.top - 1 - tick // 20 % 2)))

    def _draw_enemy(self, canvas: pygame.Surface, moment: Moment, slot: int) -> None:
        enemy, spot, text = moment.fighters[slot], self._footwork.spot(slot, moment.tick), self._art.text
        joined = enemy.joined
        bar = pygame.Rect(0, 0, *((84, 4) if joined.boss else (22, 2) if self._crowded else (38, 3)))
        bar.midtop = spot.x, min(FIELD.bottom - 9, spot.y + (10 if joined.boss else 5 if self._crowded else 7))
        draw_life(canvas, bar, self._chronicle, moment, slot)
        if joined.max_poise:
            poise = pygame.Rect(bar.x, bar.bottom + 1, bar.width, 2)
            draw_bar(canvas, poise, enemy.status.poise, joined.max_poise, colours.STEEL)
            for notch in range(1, 4):
                canvas.fill(colours.INK, (poise.x + poise.width * notch // 4, poise.y, 1, 2))
        if letter := self._letters[slot]:
            text.draw(
                canvas, letter, (bar.x - 2, bar.y - 3), colours.CREAM, align="right", font=Font.SMALL, edge="outline"
            )
        beside = pygame.Rect(bar.right + 3, bar.y - 4, 24 if self._crowded else 56, ICON_SIZE)
        if enemy.doomed:
            canvas.blit(self._art.icon("doomed"), beside)
            if not self._crowded:
                word = self._words.say("stage.doomed")
                text.draw(canvas, word, (bar.centerx, bar.y - 13), colours.PENDING, align="centre", edge="outline")
        elif enemy.life and (found := badges(self._content, enemy)):
            beside.width = max(ICON_SIZE, min(beside.width, FIELD.right - beside.x))
            draw_badges(canvas, self._art, beside, found)
