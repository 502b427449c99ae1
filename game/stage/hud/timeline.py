"""The timeline. From the left: what is landing now, then blows and turns as they will come, then who will fall."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame

from game.packs.translations import Words
from game.rules.protocol import events as ev
from game.shell import colours
from game.shell.art import Art
from game.shell.cached_panel import CachedPanel
from game.shell.canvas import Point, clear_surface
from game.shell.panels import draw_arrow, draw_panel
from game.stage.easing import ease_out
from game.stage.event_index import EventIndex
from game.stage.frame_state import FrameState
from game.stage.future import Future
from game.stage.hud.figures import FigureRenderer
from game.stage.hud.timeline_cards import INSIDE, NOW, VERDICT, CardPictures, landing
from game.stage.hud.timeline_entries import GAP, Entry, fitted, timeline_entries
from game.stage.layout import TIMELINE
from game.stage.lru_cache import MOST_PICTURES, MOST_PREVIEWS, LruCache
from game.stage.tracks import Track

COUNTDOWN_TICKS = 240  # A card's underline grows over this long.
SLIDE_TICKS = 9
_RAIL = pygame.Rect(NOW.right, TIMELINE.y + 2, VERDICT.x - NOW.right - 2, INSIDE.height + 1)
_HOLD = pygame.Rect(TIMELINE.x - 21, TIMELINE.y + 6, 20, 20)
_FORESIGHT = ev.Foreseen, ev.ForeseenLife, ev.IntentEnded


@dataclass(frozen=True, slots=True)
class Card:
    entry: Entry
    box: pygame.Rect  # Where it comes to rest.
    picture: pygame.Surface


class Timeline:
    def __init__(
        self,
        art: Art,
        words: Words,
        event_index: EventIndex,
        figures: FigureRenderer,
        state_at: Callable[[int], FrameState],
    ) -> None:
        """`state_at` gives an earlier tick, to slide from after a seek."""
        self.cards: list[Card] = []
        self._event_index, self._state_at = event_index, state_at
        self._painter = CardPictures(art, words, event_index, figures)
        self._arrow = clear_surface((GAP, 8))
        draw_arrow(self._arrow, (GAP - 3, 4), (1, 0), colours.BLUE, 3)
        self._panel = CachedPanel()
        self._changes: Track[int] = Track()  # The ticks on which cards may come, go or move.
        self._recent: dict[int, list[Card]] = {}  # By tick, for as long as anything can slide from there.
        self._now = self._verdict = pygame.Surface((0, 0))
        self._future: Future | None = None  # That of the last frame,
        self._late = False  # and whether it was out of date.
        self._cards_for: object = None
        self._now_for: object = None
        self._layouts: LruCache[tuple[list[Card], pygame.Surface]] = LruCache(MOST_PREVIEWS)
        self._pictures: LruCache[pygame.Surface] = LruCache(MOST_PICTURES)  # Most are in the next layout too.

    def read(self, event: ev.Event) -> None:
        moves_cards = isinstance(event, _FORESIGHT) or (
            isinstance(event, ev.Gauged) and event.fighter in self._event_index.party
        )
        if moves_cards and event.tick and self._changes.at(event.tick) != event.tick:
            self._changes.add(event.tick, event.tick)

    def update(self, state: FrameState) -> None:
        """Choose what `draw` shows."""
        self.cards, self._verdict = self.layout(state)
        self._now = self._now_picture(state)

    def layout(self, state: FrameState) -> tuple[list[Card], pygame.Surface]:
        """The cards, and the verdict's picture."""
        outlook, clock = state.outlook, state.clock
        turns = *outlook.before.turns.values(), *outlook.after.turns.values()
        coming = sum([due > clock for dues in turns for due in dues])
        # The turn of one who has a blow on the timeline has no card, so it need not be laid out again for that.
        waiting = [(due, due > clock) for slot in outlook.without_a_blow if (due := state.fighters[slot].due)]
        fighters = [(each.status.sprite, each.doomed) for each in state.fighters]
        # In a replay from before foresight, turns are read off the gauges.
        key = fighters, state.crowded, None if outlook.before.life else state.tick
        if key != self._cards_for:
            self._cards_for = key
            self._layouts.clear()
        return self._layouts.get(
            (outlook, coming, *waiting), lambda: (self._lay_out(state), self._painter.verdict(state))
        )

    def draw(self, canvas: pygame.Surface, state: FrameState) -> None:
        cards, now, lags = self.cards, self._now, self._lags(state, self.cards)
        boxes = [
            card.box.move(across - _RAIL.x, down - _RAIL.y) for card, (across, down) in zip(cards, lags, strict=True)
        ]
        rail = canvas.subsurface(_RAIL)

        def paint(_: pygame.Surface) -> pygame.Rect:
            draw_panel(canvas, TIMELINE)
            canvas.fblits([(now, NOW.topleft), (self._verdict, VERDICT.topleft)])
            for card, box in zip(cards, boxes, strict=True):
                rail.fblits([(self._arrow, (box.x - GAP, box.y + 7)), (card.picture, box.topleft)])
            return TIMELINE

        self._panel.draw(canvas, (cards, lags, now, self._verdict), paint)
        for card, box in zip(cards, boxes, strict=True):
            if (near := 1 - max(0, card.entry.due - state.clock) / COUNTDOWN_TICKS) > 0:
                pygame.draw.rect(rail, colours.STEEL, (box.x, box.bottom, round(box.width * near), 1))
            if card.entry.blow and not state.pointed.isdisjoint(card.entry.fighters):
                pygame.draw.rect(rail, colours.WHITE, box, 1)
        if self._event_index.hold_reason(state.tick) == "menu":  # The sign says that the clock waits for the player.
            draw_panel(canvas, _HOLD, colours.ICE)
            for x in (_HOLD.centerx - 4, _HOLD.centerx + 1):
                canvas.fill(colours.ICE, (x, _HOLD.centery - 4, 3, 8))

    def _lags(self, state: FrameState, cards: list[Card]) -> list[Point]:
        """How far each card still is from its place. One that moves slides there, and a new one drops in."""
        tick = state.tick
        self._recent = {then: shown for then, shown in self._recent.items() if 0 < tick - then <= SLIDE_TICKS}
        self._recent[tick] = cards
        future = state.outlook.before
        if (self._late or state.outlook.preview) and future is not self._future and self._changes.at(tick) != tick:
            self._changes.add(tick, tick)  # Cards that follow the battle a little late slide from when they show.
        self._future, self._late = future, future is not self._event_index.future(tick)
        lags = [(0, 0)] * len(cards)
        if not state.outlook.before.life:
            return lags
        # Each change adds what is left of its own move, so a card never jumps when one follows another.
        for change in self._changes.between(tick - SLIDE_TICKS, tick):
            if state.choosing is not None and change - 1 not in self._recent:
                continue  # A battle that is taken over stands still until the first order, and so would its cards.
            before, after = self._places(change - 1), self._places(change)
            left = 1 - ease_out((tick - change + 1) / SLIDE_TICKS)
            moved = 0  # A new card keeps pace with the one before it.
            for index, card in enumerate(cards):
                identity, (across, down) = card.entry.identity, lags[index]
                if identity in before and identity in after:
                    moved = before[identity] - after[identity]
                elif identity in after:
                    down -= round(_RAIL.height * left)
                lags[index] = across + round(moved * left), down
        return lags

    def _places(self, tick: int) -> dict[object, int]:
        if tick not in self._recent:
            self._recent[tick] = self._lay_out(self._state_at(tick))
        return {card.entry.identity: card.box.right for card in self._recent[tick]}

    def _lay_out(self, state: FrameState) -> list[Card]:
        sprites, falling = tuple([fighter.status.sprite for fighter in state.fighters]), tuple(state.outlook.falling)

        def picture(entry: Entry) -> pygame.Surface:
            key = entry.kind, entry.fighters, entry.blow, entry.is_next, entry.lethal, entry.cause, sprites, falling
            return self._pictures.get(key, lambda: self._painter.card(entry, state))

        def width(entry: Entry) -> int:
            return GAP + picture(entry).width

        size = self._event_index.began.gauge_size
        entries = timeline_entries(state, size, add_up=state.crowded)
        last = max((index for index, entry in enumerate(entries) if entry.lethal), default=0)
        if not state.crowded and sum(map(width, entries[: last + 1])) > _RAIL.width:
            entries = timeline_entries(state, size, add_up=True)
        cards, x = [], _RAIL.x
        for entry in fitted(entries, width, _RAIL.width):
            card = picture(entry)
            cards.append(Card(entry, card.get_rect(topleft=(x + GAP, INSIDE.y)), card))
            x = cards[-1].box.right
        return cards

    def _now_picture(self, state: FrameState) -> pygame.Surface:
        damage = landing(state, self._event_index.pending(state.tick), self._event_index.overkill)
        key = damage, state.choosing, [fighter.status.sprite for fighter in state.fighters]
        if key != self._now_for:
            self._now_for, self._now = key, self._painter.now(damage, state.choosing, state.tick)
        return self._now
