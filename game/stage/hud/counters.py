"""What fighters count: a gauge for each counter with an icon, and large figures for an effect with `countdown`."""

from collections.abc import Iterator, Mapping

import pygame

from game.packs.content import Content
from game.packs.translations import Words
from game.shell import colours
from game.shell.art import ICON_SIZE, Art
from game.shell.panels import draw_bar
from game.shell.text import Font
from game.shell.tooltips import Tooltip
from game.stage.fighters.movement import Movement
from game.stage.frame_state import FrameState
from game.stage.hud.labels import Label, LabelRenderer
from game.stage.hud.pointing import Spot
from game.stage.layout import AIR, FIELD, Row
from game.stage.snapshots import FighterSnapshot

MOST_GAUGES = 3  # On one fighter. Inspect lists them all.


class Counters:
    def __init__(
        self, art: Art, labels: LabelRenderer, content: Content, movement: Movement, rows: Mapping[int, Row]
    ) -> None:
        self._art = art
        self._labels = labels
        self._content = content
        self._movement = movement
        self._rows = rows

    def draw_gauges(self, canvas: pygame.Surface, state: FrameState) -> None:
        for slot, fighter in enumerate(state.fighters):
            if fighter.present and fighter.life and fighter.status.counts:
                self._draw_gauges(canvas, state, slot, fighter)

    def draw_countdowns(self, canvas: pygame.Surface, state: FrameState) -> None:
        for slot, fighter in enumerate(state.fighters):
            if fighter.present and fighter.life and fighter.status.effects:
                self._draw_countdown(canvas, slot, fighter, state.tick)

    def spots(self, words: Words, state: FrameState) -> Iterator[Spot]:
        for slot, fighter in enumerate(state.fighters):
            if fighter.present and fighter.life:
                for name, bar, icon in self._gauges(state, slot, fighter):
                    tooltip = Tooltip.of_thing(words, name, "counter")
                    yield from ((bar.inflate(0, 4), tooltip), (icon, tooltip))

    def _gauges(
        self, state: FrameState, slot: int, fighter: FighterSnapshot
    ) -> Iterator[tuple[str, pygame.Rect, pygame.Rect]]:
        """Each with its bar and its icon: under the name in a hero's row, and under anybody else's life bar."""
        counters = self._content.counters
        names = [name for name in fighter.status.counts if name in counters and counters[name].icon][:MOST_GAUGES]
        if row := self._rows.get(slot):
            box = pygame.Rect(row.box.x + 13, row.box.bottom - 3, row.life.x - row.box.x - 17, 2)
        else:
            x, y = self._movement.home(slot, state.tick)
            width, drop = (84, 20) if fighter.joined.boss else (22, 13) if state.crowded else (38, 16)
            box = pygame.Rect(x - width // 2 - ICON_SIZE - 1, min(FIELD.bottom - 3, y + drop), width + ICON_SIZE + 1, 2)
        for place, name in enumerate(names):
            each = box.width // len(names)
            bar = pygame.Rect(box.x + place * each + ICON_SIZE + 1, box.y, max(3, each - ICON_SIZE - 1), box.height)
            icon = pygame.Rect(bar.x - ICON_SIZE - 1, bar.bottom - (ICON_SIZE if row else 7), ICON_SIZE, ICON_SIZE)
            yield name, bar, icon

    def _draw_gauges(self, canvas: pygame.Surface, state: FrameState, slot: int, fighter: FighterSnapshot) -> None:
        for name, bar, icon in self._gauges(state, slot, fighter):
            counter, count = self._content.counters[name], fighter.status.counts[name]
            draw_bar(canvas, bar, count, counter.most, colours.YELLOW if count >= counter.most else colours.EMBER)
            canvas.blit(self._art.icon(counter.icon or "unknown"), icon)
            if count >= counter.most:
                canvas.fill(colours.WHITE, (bar.x + state.tick % max(1, bar.width - 3), bar.y, 3, bar.height))

    def _draw_countdown(self, canvas: pygame.Surface, slot: int, fighter: FighterSnapshot, tick: int) -> None:
        """Only the one that runs out soonest."""
        effects = self._content.effects
        running = [each for each in fighter.status.effects if each.effect in effects and each.turns]
        counting = [each for each in running if effects[each.effect].countdown]
        if not counting or fighter.status.hidden:
            return
        soonest = min(counting, key=lambda each: each.turns)
        tone = (
            colours.MINT
            if not effects[soonest.effect].harmful
            else colours.RED
            if soonest.turns == 1
            else colours.LILAC
        )
        figure = self._labels.picture(Label(str(soonest.turns), tone, Font.BOLD, large=True))
        body, facing = self._movement.body(slot, tick), self._movement.facing(slot, tick)
        box = figure.get_rect(midbottom=(body.centerx - facing * 13, body.top + 4))
        if fighter.joined.side == "enemy":  # Their intent's chip is over their head, so it goes behind it.
            box.midtop = body.centerx - facing * (body.width + box.width + 4) // 2, body.top
        canvas.blit(figure, box.clamp(AIR))
