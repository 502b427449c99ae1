"""What is written at the fighters' feet, and the arrow at the hero who is choosing."""

from collections.abc import Collection, Iterator

import pygame

from game.packs.content import Content
from game.packs.translations import Words
from game.shell import colours
from game.shell.art import ICON_SIZE, Art
from game.shell.panels import draw_arrow, draw_bar
from game.shell.text import Font
from game.shell.tooltips import Tooltip
from game.stage.event_index import EventIndex
from game.stage.fighters.movement import Movement
from game.stage.frame_state import FrameState
from game.stage.hud.bars import DRAIN_TICKS, Badges, badges, draw_life
from game.stage.hud.chips import Chips
from game.stage.hud.footprints import life_box
from game.stage.hud.pointing import Spot, badge_tooltips, life_spots
from game.stage.layout import FIELD


class FieldBars:
    def __init__(
        self,
        art: Art,
        words: Words,
        content: Content,
        event_index: EventIndex,
        movement: Movement,
        in_panel: Collection[int],
        chips: Chips,
    ) -> None:
        """Everybody has a bar at their feet but those `in_panel`."""
        self._art = art
        self._words = words
        self._content = content
        self._event_index = event_index
        self._movement = movement
        self._badges = Badges(art)
        self._in_panel = in_panel
        self._chips = chips  # They keep clear of the room that they give the icons.

    def draw(self, canvas: pygame.Surface, state: FrameState, away: Collection[int]) -> None:
        tick = state.tick
        present = [(slot, fighter) for slot, fighter in enumerate(state.fighters) if fighter.present]
        for slot, fighter in present:
            if slot in self._in_panel or not self._movement.has_entered(slot, tick):
                continue
            # Left behind, a bar would pass for a neighbour's, and taken along it hides the hero being struck.
            at_home = fighter.life and slot not in away
            if at_home or fighter.life != fighter.foretold or self._event_index.landed(slot, tick - DRAIN_TICKS, tick):
                self._draw_bars(canvas, state, slot, slot in away)
        if state.choosing is not None and not state.aimed:
            self._draw_chooser(canvas, state.choosing, tick)

    def spots(self, state: FrameState) -> Iterator[Spot]:
        words = self._words
        for slot, fighter in enumerate(state.fighters):
            if slot in self._in_panel or not (fighter.present and fighter.life):
                continue
            bar, joined = self._life_box(state, slot, away=False), fighter.joined
            brief = state.crowded and joined.side == "enemy" and not joined.boss
            if joined.max_poise and not brief:
                yield pygame.Rect(bar.x, bar.bottom + 1, bar.width, 5), Tooltip.of_term(words, "poise")
            yield from life_spots(words, bar, state, slot)
            if fighter.doomed:
                yield self._badge_box(state, slot), Tooltip.of_term(words, "doomed")
            else:
                found = badges(self._content, fighter)[: 1 if brief else None]
                boxes = self._badges.boxes(self._badge_box(state, slot), found)
                yield from reversed(list(zip(boxes, badge_tooltips(words, fighter), strict=False)))

    def _draw_chooser(self, canvas: pygame.Surface, slot: int, tick: int) -> None:
        """The menu's cursor, grown large, behind the hero whose menu it is."""
        x, y = self._movement.position(slot, tick).feet
        tip = x - 21 - tick // 20 % 2 * 2, y - 26
        draw_arrow(canvas, (tip[0] + 2, tip[1]), (1, 0), colours.INK, 11)
        draw_arrow(canvas, tip, (1, 0), colours.GOLD, 8)

    def _life_box(self, state: FrameState, slot: int, away: bool) -> pygame.Rect:
        feet = self._movement.position(slot, state.tick).feet if away else self._movement.home(slot, state.tick)
        return life_box(state, slot, feet)

    def _badge_box(self, state: FrameState, slot: int) -> pygame.Rect:
        return self._chips.footprints.icon_room(state, slot, self._movement.home(slot, state.tick))

    def _draw_bars(self, canvas: pygame.Surface, state: FrameState, slot: int, away: bool) -> None:
        """One who is hurt while `away` shows only their life."""
        fighter, text = state.fighters[slot], self._art.text
        joined, bar = fighter.joined, self._life_box(state, slot, away)
        if state.crowded and joined.side == "enemy" and not joined.boss:
            self._draw_brief(canvas, state, slot, bar)
            return
        draw_life(canvas, bar, self._event_index, state, slot)
        if away:
            return
        if joined.max_poise and fighter.life:
            poise = pygame.Rect(bar.x, bar.bottom + 1, bar.width, 2)
            draw_bar(canvas, poise, fighter.status.poise, joined.max_poise, colours.STEEL)
            if (preview := state.outlook.preview) and slot in preview.poise:
                self._draw_poise_to_go(canvas, poise, joined.max_poise, *preview.poise[slot])
            for notch in range(1, 4):
                canvas.fill(colours.INK, (poise.x + poise.width * notch // 4, poise.y, 1, 2))
        if letter := self._event_index.letter(slot):
            text.draw(
                canvas, letter, (bar.x - 2, bar.y - 3), colours.CREAM, align="right", font=Font.SMALL, edge="outline"
            )
        if fighter.doomed:
            beside = self._badge_box(state, slot)
            canvas.blit(self._art.icon("doomed"), beside)
            if not state.crowded:
                word = self._words.say("stage.doomed")
                width = text.measure(word)
                left = beside.x + 13 if beside.x + 13 + width < FIELD.right else bar.x - 10 - width
                text.draw(canvas, word, (left, beside.y - 1), colours.PENDING, edge="outline")
        elif found := badges(self._content, fighter):
            self._badges.draw(canvas, self._badge_box(state, slot), found)

    def _draw_poise_to_go(self, canvas: pygame.Surface, bar: pygame.Rect, most: int, before: int, after: int) -> None:
        """The slice that the order under the cursor would take stands out of the bar. A break has its icon."""
        left, right = bar.width * after // most, -(-bar.width * before // most)
        draw_bar(canvas, pygame.Rect(bar.x + left, bar.y, right - left, bar.height + 2), 1, 1, colours.YELLOW)
        if not after:
            canvas.blit(self._art.icon("broken"), (bar.x - ICON_SIZE - 8, bar.y - 7))

    def _draw_brief(self, canvas: pygame.Surface, state: FrameState, slot: int, bar: pygame.Rect) -> None:
        """One of a crowd has a bar once it is hurt, one icon at most, and its letter only under the cursor."""
        fighter, singled_out = state.fighters[slot], slot == state.aimed_at_one
        if singled_out or state.threats[slot] or fighter.foretold < fighter.joined.max_life:
            draw_life(canvas, bar, self._event_index, state, slot)
        if singled_out:
            letter, at = self._event_index.letter(slot), (bar.x - 2, bar.y - 3)
            self._art.text.draw(canvas, letter, at, colours.YELLOW, align="right", font=Font.SMALL, edge="outline")
        icons = ["doomed"] if fighter.doomed else [icon for icon, _, _ in badges(self._content, fighter)]
        if icons and fighter.life:
            canvas.blit(self._art.icon(icons[0]), self._badge_box(state, slot))
