"""The strip along the bottom: the party's panel, and the plaque that the command menu covers."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

import pygame

from game.packs.content import Content
from game.packs.translations import Words
from game.rules.protocol.events import TICKS_A_SECOND, ForeseenUpkeep
from game.shell import colours
from game.shell.art import Art
from game.shell.cached_panel import CachedPanel
from game.shell.canvas import clear_surface
from game.shell.panels import draw_bar, draw_panel
from game.shell.text import Font
from game.shell.tooltips import Tooltip
from game.stage.event_index import EventIndex
from game.stage.frame_state import FrameState
from game.stage.hud.bars import Badge, Badges, badges, draw_life
from game.stage.hud.figures import LIVES, FigureRenderer, side_by_side, struck_out
from game.stage.hud.pointing import Spot, badge_tooltips, life_spots
from game.stage.layout import MOST_ROWS, PANEL, PLAQUE, Row, party_rows
from game.stage.snapshots import FighterSnapshot
from game.stage.time_format import clock_time

NAME_WIDTH = 52
_STRIP = PLAQUE.union(PANEL)
_ROOMY = 20  # Nothing in a row of this height reaches into the next.


class PartyPanel:
    def __init__(
        self, art: Art, words: Words, content: Content, event_index: EventIndex, figures: FigureRenderer
    ) -> None:
        # Rows are only for those who start, so that none ever moves under the player's eye.
        heroes = [joined.fighter for joined in event_index.starters if joined.side == "party"][:MOST_ROWS]
        self.rows = dict(zip(heroes, party_rows(len(heroes)), strict=True))
        self._art = art
        self._figures = figures
        self._words = words
        self._content = content
        self._event_index = event_index
        self._names = {slot: event_index.label(slot, words) for slot in heroes}
        self._badges = Badges(art)
        self._background = self._bake()
        # Words and icons seldom change, so each part is painted again only when its own do.
        self._plaque = CachedPanel()
        self._bands = [(CachedPanel(), box, slots) for box, slots in _bands(self.rows)]

    def draw(self, canvas: pygame.Surface, state: FrameState) -> None:
        figures = self._plaque_figures(state)
        self._plaque.draw(canvas, figures, lambda onto: self._paint_plaque(onto, *figures))
        for panel, box, slots in self._bands:
            present = [slot for slot in slots if state.fighters[slot].present]
            shown = [_all_that_shows(state, slot) for slot in present]
            panel.draw(canvas, shown, partial(self._paint_band, box, present, state))
        for slot, row in self.rows.items():
            if state.fighters[slot].present:
                draw_life(canvas, row.life, self._event_index, state, slot)
                _draw_gauge(canvas, state.fighters[slot], state.clock, row.pips)

    def spots(self, state: FrameState) -> Iterator[Spot]:
        words = self._words
        for slot, row in self.rows.items():
            hero = state.fighters[slot]
            if not hero.present:
                continue
            yield from life_spots(words, row.life, state, slot)
            yield row.box.move_to(left=row.life.x - 46, width=46), Tooltip.of_term(words, "life")
            if hero.joined.max_mana:
                yield row.mana.move_to(width=row.life.width).inflate(2, 8), Tooltip.of_term(words, "mana")
            yield row.foreseen, Tooltip.of_term(words, "life_left")
            yield row.pips.inflate(2, 8), Tooltip.of_term(words, "points")
            if hero.doomed or not hero.life:
                yield row.effects, Tooltip.of_term(words, "doomed")
                continue
            wound = [Tooltip.of_term(words, "wounded")] if hero.status.wounded else []
            boxes = self._badges.boxes(row.effects, self._badges_of(hero))
            yield from reversed(list(zip(boxes, wound + badge_tooltips(words, hero), strict=True)))

    def _badges_of(self, hero: FighterSnapshot) -> tuple[Badge, ...]:
        found = badges(self._content, hero)
        return (("wound", "", ""), *found) if hero.status.wounded else found

    def _bake(self) -> pygame.Surface:
        whole = pygame.Surface(PANEL.bottomright, depth=32)
        whole.fill(colours.INK)
        draw_panel(whole, PLAQUE)
        draw_panel(whole, PANEL)
        for row in list(self.rows.values())[1:]:
            whole.fill(colours.SLATE, (row.box.x + 24, row.box.y, row.box.width - 28, 1))
        name, text = self._words.name(self._event_index.began.encounter), self._art.text
        text.draw(whole, name, (PLAQUE.centerx, PLAQUE.y + 11), colours.GOLD, width=PLAQUE.width - 14, align="centre")
        rule = pygame.Rect(PLAQUE.x + 24, PLAQUE.y + 29, PLAQUE.width - 48, 1)
        whole.fill(colours.RUST, rule)
        pygame.draw.circle(whole, colours.GOLD, rule.center, 2)
        return whole.subsurface(_STRIP).copy()

    def _plaque_figures(self, state: FrameState) -> tuple[int, int]:
        ended = self._event_index.ended(state.tick)
        seconds = (ended.tick if ended else state.tick) // TICKS_A_SECOND
        foes = [each for each in state.fighters if each.joined.side == "enemy" and each.present and each.life]
        return seconds, len(foes)

    def _paint_plaque(self, canvas: pygame.Surface, seconds: int, foes: int) -> pygame.Rect:
        box = canvas.blit(self._background, PLAQUE, (0, 0, PANEL.x, PLAQUE.height))
        text, top = self._art.text, PLAQUE.y + 40
        time = clock_time(self._words, seconds * TICKS_A_SECOND)
        text.draw(canvas, time, (PLAQUE.x + 24, top), colours.DETAIL, width=36)
        left = self._words.say("stage.foes", count=foes)
        text.draw(canvas, left, (PLAQUE.right - 24, top), colours.DETAIL, width=94, align="right")
        return box

    def _paint_band(self, box: pygame.Rect, slots: list[int], state: FrameState, canvas: pygame.Surface) -> pygame.Rect:
        canvas.blit(self._background, box, box.move(0, -_STRIP.y))
        for slot in slots:
            self._draw_row(canvas, state, slot, self.rows[slot])
        for slot in slots:
            _draw_pips(canvas, state.fighters[slot], self.rows[slot].pips)
        return box

    def _draw_row(self, canvas: pygame.Surface, state: FrameState, slot: int, row: Row) -> None:
        hero, box, text = state.fighters[slot], row.box, self._art.text
        if slot == state.choosing:
            pygame.draw.rect(canvas, colours.WINE, box)
            pygame.draw.rect(canvas, colours.GOLD, (box.right - 2, box.y, 2, box.height))
        if slot in state.aimed:
            pygame.draw.rect(canvas, colours.YELLOW, box, 1)
        self._draw_portrait(canvas, hero, box)
        top, tone = box.centery - 6, colours.SELECTED if slot == state.choosing else colours.TEXT
        text.draw(
            canvas, self._names[slot], (box.x + 24, top), tone if hero.life else colours.DISABLED, width=NAME_WIDTH
        )
        most = text.draw(canvas, f"/{hero.joined.max_life}", (row.life.x - 4, top), colours.DISABLED, align="right")
        tone = colours.BAD if hero.status.wounded or not hero.life else colours.TEXT
        text.draw(canvas, str(hero.life), (most.x, top), tone, align="right")
        if hero.joined.max_mana:
            draw_bar(canvas, row.mana, hero.mana, hero.joined.max_mana, colours.MANA)
            mana, at = self._words.say("stage.mana", mana=hero.mana), (row.life.right + 1, row.mana.y - 3)
            text.draw(canvas, mana, at, colours.LILAC, width=30, align="right", font=Font.SMALL)
        self._draw_foreseen(canvas, state, slot, row.foreseen)
        self._draw_state(canvas, hero, row.effects)

    def _draw_foreseen(self, canvas: pygame.Surface, state: FrameState, slot: int, box: pygame.Rect) -> None:
        """The life that they will be left with, if that is not what they have."""
        hero, figures = state.fighters[slot], self._figures
        before = state.outlook.before.life.get(slot, hero.foretold)
        after = state.outlook.after.life.get(slot, hero.foretold)
        upkeep = state.outlook.upkeep(slot, state.clock) if before == after > 0 else []
        if before == after == hero.life and not upkeep:
            return
        parts = [self._upkeep_picture(upkeep), figures.arrow()] if upkeep else [figures.arrow()]
        if before != after:
            old = struck_out(figures.word(str(before), colours.WHITE, Font.BODY))
            parts.append(old if before else figures.icon(LIVES))
        if after:
            tone = colours.WHITE if before == after else colours.MINT if after > before else colours.EMBER
            parts.append(figures.word(str(after), tone, Font.BOLD))
        else:
            pygame.draw.rect(canvas, colours.BLOOD, box.inflate(0, -4), border_radius=2)
            parts.append(figures.icon("doomed"))
        if before == after and not upkeep:
            word = self._words.say("stage.ahead.left" if after else "stage.ahead.will_fall")
            parts.append(figures.word(word, colours.DETAIL if after else colours.WHITE, Font.SMALL))
        strip = side_by_side(parts, 2)
        canvas.blit(strip, strip.get_rect(midleft=(box.x + 1, box.centery)), (0, 0, box.width + 1, strip.height))

    def _upkeep_picture(self, upkeep: list[ForeseenUpkeep]) -> pygame.Surface:
        """The part of the sum that no blow shows: the effects that will act, and what they come to."""
        causes = list(dict.fromkeys(each.cause for each in upkeep))[:3]
        icons = side_by_side([self._figures.effect_icon(cause) for cause in causes], -3 * (len(causes) - 1))
        life = sum(each.life for each in upkeep)
        amount = self._figures.word(f"{life:+}", colours.GREEN if life > 0 else colours.EMBER, Font.SMALL)
        return side_by_side([icons, amount], 0)

    def _draw_portrait(self, canvas: pygame.Surface, hero: FighterSnapshot, box: pygame.Rect) -> None:
        portrait = self._art.sprite(hero.status.sprite).portrait
        if not hero.life:
            faded = clear_surface(portrait.size)
            faded.blit(pygame.transform.grayscale(portrait))
            faded.fill(colours.GREY, None, pygame.BLEND_RGB_MULT)
            portrait = faded
        canvas.blit(
            portrait, (box.x + 1, box.y), (0, (portrait.height - box.height + 1) // 2, portrait.width, box.height)
        )

    def _draw_effects(self, canvas: pygame.Surface, hero: FighterSnapshot, box: pygame.Rect) -> None:
        """While there is room, the last one is named too: that is how a player learns the icons."""
        found, effects = self._badges_of(hero), hero.status.effects
        left = self._badges.draw(canvas, box, found) + 3
        name = self._words.name(effects[-1].effect) if effects else ""
        if left + self._art.text.measure(name) <= box.right:
            self._art.text.draw(canvas, name, (left, box.y), colours.DETAIL)

    def _draw_state(self, canvas: pygame.Surface, hero: FighterSnapshot, box: pygame.Rect) -> None:
        if hero.life and not hero.doomed:
            self._draw_effects(canvas, hero, box)
            return
        word, tone = ("stage.doomed", colours.PENDING) if hero.life else ("stage.fallen", colours.DISABLED)
        canvas.blit(self._art.icon("doomed"), box)
        self._art.text.draw(canvas, self._words.say(word), (box.x + 14, box.y), tone, width=box.width - 14)


def _bands(rows: dict[int, Row]) -> list[tuple[pygame.Rect, list[int]]]:
    """The panel in strips that can be painted apart, each with the heroes whose rows are in it."""
    if not rows or any(row.box.height < _ROOMY for row in rows.values()):
        return [(PANEL, list(rows))]
    edges = [PANEL.top, *(row.box.top for row in list(rows.values())[1:]), PANEL.bottom]
    boxes = [PANEL.move_to(top=top, height=bottom - top) for top, bottom in pairwise(edges)]
    return [(box, [slot]) for box, slot in zip(boxes, rows, strict=True)]


def _all_that_shows(state: FrameState, slot: int) -> object:
    """Of a hero's row, apart from the life bar and the gauge."""
    hero, outlook = state.fighters[slot], state.outlook
    now = hero.life, hero.doomed, hero.mana, hero.points, hero.status
    before, after = outlook.before.life.get(slot, hero.foretold), outlook.after.life.get(slot, hero.foretold)
    ahead = before, after, outlook.upkeep(slot, state.clock)
    return slot, slot == state.choosing, slot in state.aimed, now, ahead


def _pip(pips: pygame.Rect, index: int) -> pygame.Rect:
    width = (pips.width - 8) // 3
    return pygame.Rect(pips.x + index * (width + 4), pips.y, width, pips.height)


def _draw_pips(canvas: pygame.Surface, hero: FighterSnapshot, pips: pygame.Rect) -> None:
    """A gold one for each point."""
    for index in range(hero.joined.max_points):
        pip = _pip(pips, index)
        if index < hero.points:
            draw_bar(canvas, pip, 1, 1, colours.GOLD)
            pygame.draw.rect(canvas, colours.BRASS, (pip.x, pip.bottom - 2, pip.width, 2))
            pygame.draw.rect(canvas, colours.WHITE, (pip.x + 2, pip.y + 1, 3, 1))
        else:
            pygame.draw.rect(canvas, colours.IRON, pip.inflate(2, 2), 1)
            pygame.draw.rect(canvas, colours.INK, pip)


def _draw_gauge(canvas: pygame.Surface, hero: FighterSnapshot, clock: int, pips: pygame.Rect) -> None:
    """It fills the first empty pip. At the cap it runs beneath them all."""
    fill, size, pip = hero.gauge(clock), hero.gauge_size, _pip(pips, hero.points)
    tone = colours.STEEL if hero.running else colours.GREY
    if hero.points < hero.joined.max_points:
        pygame.draw.rect(canvas, tone, (pip.x, pip.y + 1, pip.width * fill // size, pip.height - 2))
    elif hero.points == hero.joined.max_points:
        pygame.draw.rect(canvas, tone, (pips.x, pips.bottom + 2, (pip.x - 4 - pips.x) * fill // size, 1))
