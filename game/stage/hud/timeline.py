"""The timeline. From the left: what is landing now, then blows and turns as they will come, then who will fall."""

from dataclasses import dataclass

import pygame

from game.packs.translations import Words
from game.shell import colours
from game.shell.art import Art
from game.shell.canvas import Point, clear_surface
from game.shell.colours import Colour
from game.shell.panels import draw_arrow, draw_panel
from game.shell.text import Font
from game.stage.event_index import EventIndex
from game.stage.frame_state import FrameState
from game.stage.hud.figures import FigureRenderer, side_by_side, struck_out
from game.stage.hud.timeline_entries import Entry, timeline_entries
from game.stage.layout import TIMELINE
from game.stage.outlook import ShownBlow

FACE = 20
GAP = 7  # Between cards, for an arrow.
COUNTDOWN_TICKS = 240  # A card's underline grows over this long.
WIDEST_CAPTION = 150
_INSIDE = TIMELINE.inflate(-6, -4)
_NOW = _INSIDE.move_to(width=98)
_VERDICT = _INSIDE.move_to(width=66).move_to(right=_INSIDE.right)
_RAIL = pygame.Rect(_NOW.right + GAP, _INSIDE.y, _VERDICT.x - _NOW.right - GAP - 4, _INSIDE.height)
_HOLD = pygame.Rect(TIMELINE.x - 21, TIMELINE.y + 6, 20, 20)
_MORE = 10  # Room for the dots that stand for cards left out.
_ROOM = _RAIL.width + GAP - _MORE


@dataclass(frozen=True, slots=True)
class Card:
    entry: Entry
    box: pygame.Rect


class Timeline:
    def __init__(self, art: Art, words: Words, event_index: EventIndex, figures: FigureRenderer) -> None:
        self._art, self._words, self._event_index, self._figures = art, words, event_index, figures
        self._cards: list[Card] = []
        self._rail = self._now = pygame.Surface((0, 0))
        self._rail_for: object = None
        self._now_for: object = None
        self._pictures: dict[object, pygame.Surface] = {}  # The cards of the last rail: most are in the next one too.

    def cards(self, state: FrameState) -> list[Card]:
        outlook = state.outlook
        coming = sum(due > state.clock for turns in outlook.after.turns.values() for due in turns)
        fighters = [
            (each.due, (each.due or 0) > state.clock, each.status.sprite, each.doomed) for each in state.fighters
        ]
        # In a replay from before foresight, turns are read off the gauges.
        key = outlook, coming, fighters, state.crowded, None if outlook.before.life else state.tick
        if key != self._rail_for:
            self._rail_for = key
            self._lay_out(state)
        return self._cards

    def draw(self, canvas: pygame.Surface, state: FrameState) -> None:
        cards = self.cards(state)
        canvas.blit(self._rail, TIMELINE)
        canvas.blit(self._now_picture(state), _NOW)
        for card in cards:
            box = card.box
            near = 1 - min(1, max(0, card.entry.due - state.clock) / COUNTDOWN_TICKS)
            canvas.fill(colours.STEEL, (box.x, box.bottom, round(box.width * near), 1))
            if card.entry.blow and not state.pointed.isdisjoint(card.entry.fighters):
                pygame.draw.rect(canvas, colours.WHITE, box, 1)
        if self._event_index.hold_reason(state.tick) == "menu":  # The sign says that the clock waits for the player.
            draw_panel(canvas, _HOLD, colours.ICE)
            for x in (_HOLD.centerx - 4, _HOLD.centerx + 1):
                canvas.fill(colours.ICE, (x, _HOLD.centery - 4, 3, 8))

    def _lay_out(self, state: FrameState) -> None:
        kept, self._pictures = self._pictures, {}
        sprites = tuple(fighter.status.sprite for fighter in state.fighters)

        def picture(entry: Entry) -> pygame.Surface:
            key = entry, sprites
            if key not in self._pictures:
                self._pictures[key] = kept.get(key) or self._card(entry, state)
            return self._pictures[key]

        size = self._event_index.began.gauge_size
        entries = timeline_entries(state, size, add_up=state.crowded)
        last = max((index for index, entry in enumerate(entries) if entry.lethal), default=0)
        if not state.crowded and sum(picture(entry).width + GAP for entry in entries[: last + 1]) > _ROOM:
            entries = timeline_entries(state, size, add_up=True)
        # The next hit and the first fall always get a card. The rest of the room goes to the soonest.
        first_fall = next((entry for entry in entries if entry.lethal), None)
        shown = {index: picture(each) for index, each in enumerate(entries) if each.is_next or each is first_fall}
        room = _ROOM - sum(card.width + GAP for card in shown.values())
        for index, entry in enumerate(entries):
            if index not in shown:
                card = picture(entry)
                room -= card.width + GAP
                if room < 0:
                    break
                shown[index] = card

        whole = pygame.Surface(TIMELINE.bottomright, depth=32)
        draw_panel(whole, TIMELINE)
        whole.set_clip(_RAIL.inflate(2 * GAP, 0).move_to(right=_VERDICT.x - 1))
        self._cards, x, expected = [], _RAIL.x, 0
        for index, card in sorted(shown.items()):
            if index != expected:
                x = _draw_dots(whole, x - GAP + 2) + GAP - 2
            expected = index + 1
            draw_arrow(whole, (x - 3, _RAIL.y + 11), (1, 0), colours.BLUE, 3)
            self._cards.append(Card(entries[index], whole.blit(card, (x, _RAIL.y))))
            x += card.width + GAP
        if expected < len(entries):
            _draw_dots(whole, x - GAP + 2)
        whole.set_clip(None)
        whole.blit(self._verdict(state), _VERDICT)
        self._rail = whole.subsurface(TIMELINE)

    def _card(self, entry: Entry, state: FrameState) -> pygame.Surface:
        figures, say, slot, blow = self._figures, self._words.say, entry.fighters[0], entry.blow
        parts = [figures.face(slot, state.tick, FACE, lettered=len(entry.fighters) == 1)]
        if entry.kind == "turn":
            faces = [figures.face(each, state.tick, FACE) for each in entry.fighters]
            tone = colours.MINT if state.fighters[slot].joined.side == "party" else colours.DETAIL
            return self._plate(faces, say("stage.ahead.turn", count=len(faces)), tone)
        if blow is None:
            parts.append(figures.icon("doomed"))
            return self._plate(parts, self._falls([slot]), colours.WHITE, colours.BLOOD, colours.RED)
        if blow.count > 1:
            parts.append(figures.word(f"×{blow.count}", colours.DETAIL, Font.SMALL))
        elif blow.winds_up:
            parts.append(figures.icon("lock" if blow.steadfast else "windup"))
        if blow.count > 1:  # Each hero's share is on the crowd's chips, and on their own row.
            parts += [
                figures.word("→", colours.DETAIL, Font.BODY),
                figures.total(blow.figures, self._event_index.party),
            ]
        elif blow.figures:
            parts += [figures.word("→", colours.DETAIL, Font.BODY), figures.strip(blow.figures, state.tick, False)]
        caption = self._caption(blow, [slot for slot in blow.felled if slot in state.outlook.falling])
        if entry.is_next:
            caption = say("stage.ahead.next", what=caption)
        if entry.lethal:
            return self._plate(parts, caption, colours.WHITE, colours.BLOOD, colours.YELLOW if entry.is_next else None)
        if entry.is_next:
            return self._plate(parts, caption, colours.YELLOW, colours.WINE, colours.GOLD)
        return self._plate(
            parts, caption, colours.YELLOW if blow.stopped or blow.shift else colours.CREAM, colours.SLATE
        )

    def _caption(self, blow: ShownBlow, felled: list[int]) -> str:
        say, hit = self._words.say, blow.hurt or blow.struck
        if blow.stopped:
            return say("stage.ahead.stopped")
        if felled:
            caption = self._falls(felled)
        elif blow.count > 1:
            caption = say("stage.ahead.blows", count=blow.count)
        elif len(hit) == 1:
            key = "stage.ahead.hits" if blow.hurt else "stage.ahead.misses"
            caption = say(key, target=self._event_index.label(hit[0], self._words))
        else:
            caption = self._words.name(blow.move)
        if blow.shift:
            return say("stage.ahead.later" if blow.shift > 0 else "stage.ahead.sooner", what=caption)
        return caption

    def _falls(self, slots: list[int]) -> str:
        if len(slots) > 1:
            return self._words.say("stage.ahead.many_fall", count=len(slots))
        return self._words.say("stage.ahead.falls", target=self._event_index.label(slots[0], self._words))

    def _plate(
        self,
        parts: list[pygame.Surface],
        caption: str,
        tone: Colour,
        ground: Colour | None = None,
        trim: Colour | None = None,
        size: Point | None = None,
    ) -> pygame.Surface:
        """Pictures above, and a few words below."""
        caption = self._art.text.fit(caption, size[0] - 2 if size else WIDEST_CAPTION, Font.SMALL)
        top, words = side_by_side(parts), self._figures.word(caption, tone, Font.SMALL)
        plate = clear_surface(size or (max(top.width, words.width) + (6 if ground else 0), _RAIL.height))
        if ground:
            plate.fill(ground)
        if trim:
            pygame.draw.rect(plate, trim, plate.get_rect(), 1)
        plate.blit(top, top.get_rect(center=(plate.width // 2, 11)))
        plate.blit(words, words.get_rect(midtop=(plate.width // 2, plate.height - 10)))
        return plate

    def _verdict(self, state: FrameState) -> pygame.Surface:
        figures, outlook, say, size = self._figures, state.outlook, self._words.say, _VERDICT.size
        doomed = [
            slot for slot in self._event_index.party if slot < len(state.fighters) and state.fighters[slot].doomed
        ]
        if falling := doomed + outlook.falling:
            parts = [figures.icon("doomed"), *(figures.face(slot, state.tick) for slot in falling[:3])]
            return self._plate(parts, self._falls(falling), colours.WHITE, colours.BLOOD, colours.RED, size)
        if outlook.spared:
            parts = [
                struck_out(figures.icon("doomed")),
                *(figures.face(slot, state.tick) for slot in outlook.spared[:3]),
            ]
            ground = colours.mix(colours.INK, colours.TEAL, 0.4)
            return self._plate(parts, say("stage.ahead.safe"), colours.WHITE, ground, colours.MINT, size)
        if not outlook.before.life:
            return clear_surface(size)
        return self._plate([figures.icon("heal")], say("stage.ahead.safe"), colours.MINT, colours.NIGHT, None, size)

    def _now_picture(self, state: FrameState) -> pygame.Surface:
        """The damage that is committed and on its way to the party, pale as on their bars; else who is choosing."""
        landing = [
            (slot, fighter.life - fighter.foretold)
            for slot, fighter in enumerate(state.fighters)
            if fighter.joined.side == "party" and fighter.life > fighter.foretold
        ][:3]
        faces = [self._figures.face(slot, state.tick) for slot, _ in landing]
        chooser = None if state.choosing is None else self._figures.face(state.choosing, state.tick, FACE)
        if (landing, faces, chooser) != self._now_for:
            self._now_for, say, size = (landing, faces, chooser), self._words.say, _NOW.size
            if landing:
                amounts = [self._figures.word(str(amount), colours.WHITE, Font.BODY) for _, amount in landing]
                parts = [part for pair in zip(amounts, faces, strict=True) for part in pair]
                ground = colours.mix(colours.NIGHT, colours.PENDING, 0.3)
                self._now = self._plate(parts, say("stage.ahead.landing"), colours.WHITE, ground, colours.PENDING, size)
            else:
                caption = say("stage.ahead.choosing" if chooser else "stage.ahead.now")
                parts = [chooser or self._figures.icon("windup")]
                self._now = self._plate(parts, caption, colours.GOLD, colours.NIGHT, None, size)
        return self._now


def _draw_dots(canvas: pygame.Surface, left: int) -> int:
    for x in range(left, left + 9, 3):
        canvas.fill(colours.STEEL, (x, _RAIL.y + 11, 2, 2))
    return left + _MORE
