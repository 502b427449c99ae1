"""The timeline: portraits travel to the mark as their turns come, and on to the end as they wind up."""

from functools import lru_cache

import pygame

from game.packs.translations import Words
from game.shell import colours
from game.shell.art import Art
from game.shell.canvas import clear_surface
from game.shell.colours import Colour
from game.shell.panels import draw_arrow, draw_panel
from game.shell.text import Font
from game.stage.event_index import EventIndex
from game.stage.frame_state import FrameState
from game.stage.layout import TIMELINE

START, READY, END = TIMELINE.x + 16, TIMELINE.right - 122, TIMELINE.right - 28
CARD = 22
CARD_GAP = 21
CHIP = 8
_HOLD = pygame.Rect(TIMELINE.x - 21, TIMELINE.y + 2, 20, 20)  # Beside the rail, where no portrait can hide it.


class Timeline:
    def __init__(self, art: Art, words: Words, event_index: EventIndex) -> None:
        self._art = art
        self._size = event_index.began.gauge_size
        # Distance is time, so the order along the line is the order of turns. The slowest starter sets the scale.
        self._horizon = self._size / min(event_index.fighter(each.fighter, 0).rate for each in event_index.starters)
        self._event_index = event_index
        self._card = lru_cache(maxsize=256)(self._make_card)
        self._chip = lru_cache(maxsize=128)(self._make_chip)
        self._rail, self._labelled_rail = self._bake(""), self._bake(words.say("stage.winding_up"))

    def draw(self, canvas: pygame.Surface, state: FrameState) -> None:
        rail = self._rail if state.winding_up else self._labelled_rail  # A portrait would cut the label.
        canvas.blit(rail, TIMELINE)
        if self._event_index.hold_reason(state.tick) == "menu":  # The sign says that the clock waits for the player.
            draw_panel(canvas, _HOLD, colours.ICE)
            for x in (_HOLD.centerx - 4, _HOLD.centerx + 1):
                canvas.fill(colours.ICE, (x, _HOLD.centery - 4, 3, 8))
        cards, chips = [], []
        for slot, fighter in enumerate(state.fighters):
            if not fighter.present or fighter.dismissed or not fighter.foretold:
                continue
            if windup := state.winding_up.get(slot):
                cards.append((round(READY + 14 + (END - READY - 14) * windup.progress), slot))
                continue
            wait = (self._size - fighter.gauge) / fighter.rate
            x = round(READY - 12 - (READY - 12 - START) * min(1, wait / self._horizon))
            if state.crowded and fighter.joined.side == "enemy" and not fighter.joined.boss:
                chips.append((x, slot))
            else:
                cards.append((x, slot))
        for x, slot in _spaced(cards, CARD_GAP):
            self._draw_card(canvas, state, slot, x)
        for x, slot in _spaced(chips, CHIP):
            self._draw_chip(canvas, state, slot, x)

    def _bake(self, label: str) -> pygame.Surface:
        whole = clear_surface(TIMELINE.bottomright)
        draw_panel(whole, TIMELINE.inflate(0, -4), alpha=225)
        y = TIMELINE.centery + 4
        self._art.text.draw(whole, label, (READY + 8, y - 12), colours.EMBER, width=END - READY, font=Font.SMALL)
        whole.fill(colours.BLUE, (START, TIMELINE.centery - 1, READY - START, 2))
        for x in range(READY, START, -24):
            whole.fill(colours.BLUE, (x, TIMELINE.centery - 3, 1, 6))
        whole.fill(colours.EMBER, (READY, y - 1, END - READY + 8, 2))
        for x in range(READY + 16, END + 8, 14):
            draw_arrow(whole, (x, y), (1, 0), colours.EMBER, 3)
        whole.fill(colours.YELLOW, (READY, TIMELINE.y + 3, 1, TIMELINE.height - 6))
        draw_arrow(whole, (READY, TIMELINE.y + 6), (0, 1), colours.YELLOW)
        draw_arrow(whole, (READY, TIMELINE.bottom - 7), (0, -1), colours.YELLOW)
        whole.blit(self._art.icon("windup"), (END + 12, TIMELINE.centery - 6))
        return whole.subsurface(TIMELINE).copy()

    def _draw_card(self, canvas: pygame.Surface, state: FrameState, slot: int, x: int) -> None:
        fighter = state.fighters[slot]
        hero, windup = fighter.joined.side == "party", state.winding_up.get(slot)
        trim = colours.GOLD if hero and fighter.points else colours.TEAL if hero else colours.RED
        if slot in state.aimed or slot == state.choosing:
            trim = colours.WHITE
        elif windup:
            trim = colours.ICE if windup.ended else colours.EMBER
        lit = bool(fighter.running or windup or self._event_index.ended(state.tick))
        card = self._card(fighter.status.sprite, self._event_index.letter(slot), trim, lit)
        box = card.get_rect(center=(x, TIMELINE.centery))
        canvas.blit(card, box)
        for point in range(fighter.points if hero else 0):
            pip = pygame.Rect(box.x + 3 + point * 6, box.y - 1, 6, 5)
            canvas.fill(colours.INK, pip)
            canvas.fill(colours.YELLOW, pip.inflate(-2, -2))

    def _make_card(self, sprite: str, letter: str, trim: Colour, lit: bool) -> pygame.Surface:
        card = pygame.Surface((CARD + 2, CARD + 2), depth=32)
        card.fill(colours.INK)
        card.fill(colours.mix(colours.NIGHT, trim, 0.25), (1, 1, CARD, CARD))
        card.blit(self._art.sprite(sprite).portrait, (2, 2))
        if not lit:
            card.fill((140, 140, 165), None, pygame.BLEND_RGB_MULT)
        pygame.draw.rect(card, trim, (1, 1, CARD, CARD), 1)
        self._art.text.draw(card, letter, (3, CARD - 8), font=Font.SMALL, edge="outline")
        return card

    def _draw_chip(self, canvas: pygame.Surface, state: FrameState, slot: int, x: int) -> None:
        """In a crowd an enemy is only its letter, along the lower edge."""
        key = self._event_index.letter(slot)[:1], state.fighters[slot].running, slot in state.aimed
        canvas.blit(self._chip(*key), (x - CHIP // 2, TIMELINE.bottom - 7))

    def _make_chip(self, letter: str, lit: bool, aimed: bool) -> pygame.Surface:
        chip = pygame.Surface((CHIP + 1, CHIP + 1), depth=32)
        chip.fill(colours.YELLOW if aimed else colours.INK)
        chip.fill(colours.BLOOD if lit else colours.WINE, chip.get_rect().inflate(-2, -2))
        tone = colours.TEXT if lit else colours.DISABLED
        self._art.text.draw(chip, letter, (CHIP // 2 + 1, 0), tone, align="centre", font=Font.SMALL, edge="none")
        return chip


def _spaced(cards: list[tuple[int, int]], gap: int) -> list[tuple[int, int]]:
    """Push portraits apart without changing their order. The soonest comes last, to be drawn on top."""
    cards = sorted(cards, key=lambda card: (card[0], -card[1]))
    gap = min(gap, (READY - START) // max(1, len(cards)))
    places = [x for x, _ in cards]
    for index in range(len(places) - 2, -1, -1):
        places[index] = min(places[index], places[index + 1] - gap)
    return [(max(x, START + index * gap), slot) for index, (x, (_, slot)) in enumerate(zip(places, cards, strict=True))]
