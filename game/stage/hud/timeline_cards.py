"""What the timeline's cards look like."""

from dataclasses import dataclass

import pygame

from game.packs.translations import Words
from game.rules.protocol import events as ev
from game.shell import colours
from game.shell.art import Art
from game.shell.canvas import Point, clear_surface
from game.shell.colours import Colour
from game.shell.text import Font
from game.stage.event_index import EventIndex
from game.stage.frame_state import FrameState
from game.stage.hud.figures import LIVES, FigureRenderer, side_by_side, struck_out
from game.stage.hud.timeline_entries import DOTS, GAP, MORE, Entry
from game.stage.layout import TIMELINE
from game.stage.outlook import Figure, Outcome, ShownBlow
from game.stage.overkill import Overkill

FACE = 20
WIDEST_CAPTION = 150
INSIDE = TIMELINE.inflate(-6, -4)
NOW = INSIDE.move_to(width=106)
VERDICT = INSIDE.move_to(width=66).move_to(right=INSIDE.right)


@dataclass(frozen=True, slots=True)
class Landing:
    """The damage that is committed and on its way to the party."""

    by: int | str  # The fighter or the effect behind the most of it.
    figures: tuple[Figure, ...]


def landing(state: FrameState, pending: list[ev.Foretold], overkill: Overkill) -> Landing | None:
    figures = []
    for slot, fighter in enumerate(state.fighters):
        if fighter.life > fighter.foretold and fighter.joined.side == "party":
            excess = sum(overkill.of(entry) for entry in pending if entry.fighter == slot)
            outcome = Outcome(fighter.foretold - fighter.life - excess, falls=fighter.doomed)
            figures.append(Figure(slot, outcome, outcome))
    hurt = [figure.fighter for figure in figures]
    worst = min((entry for entry in pending if entry.fighter in hurt), key=lambda entry: entry.life, default=None)
    if worst is None:
        return None
    return Landing(worst.cause if worst.source == worst.fighter else worst.source, tuple(figures))


class CardPictures:
    def __init__(self, art: Art, words: Words, event_index: EventIndex, figures: FigureRenderer) -> None:
        self._art, self._words, self._event_index, self._figures = art, words, event_index, figures

    def card(self, entry: Entry, state: FrameState) -> pygame.Surface:
        figures, say, slot, blow = self._figures, self._words.say, entry.fighters[0], entry.blow
        if entry.kind == "more":
            return self._more(entry, state.tick)
        if entry.kind == "lost_turn":
            faces = [struck_out(figures.face(each, state.tick, FACE)) for each in entry.fighters]
            return self._plate(faces, say(f"stage.ahead.turn_{entry.cause}"), colours.YELLOW)
        if entry.kind == "turn":
            faces = [figures.face(each, state.tick, FACE) for each in entry.fighters]
            tone = colours.MINT if state.fighters[slot].joined.side == "party" else colours.DETAIL
            return self._plate(faces, say("stage.ahead.turn", count=len(faces)), tone)
        if blow is None:
            parts = [figures.face(slot, state.tick), figures.icon("doomed")]
            if entry.cause:
                parts = [figures.effect_icon(entry.cause), figures.arrow(), *parts]
            caption = self._falls([slot])
            if self._words.has(f"names.{entry.cause}.name"):
                caption = say("battle.forecast.on", name=self._words.name(entry.cause), what=caption)
            return self._plate(parts, caption, colours.WHITE, colours.BLOOD)
        parts = [figures.face(slot, state.tick, FACE, lettered=len(entry.fighters) == 1)]
        if blow.count > 1:  # Each hero's share is on the crowd's chips, and on their own row.
            parts.append(figures.word(say("stage.ahead.total"), colours.DETAIL, Font.SMALL))
            parts.append(figures.total(blow.figures, self._event_index.party))
        else:
            if blow.winds_up:
                parts.append(figures.icon("lock" if blow.steadfast else "windup"))
            if blow.figures:
                parts += [figures.arrow(), figures.strip(blow.figures, state.tick, False)]
        caption = self._caption(blow, [slot for slot in blow.felled if slot in state.outlook.falling])
        if entry.is_next:
            caption = say("stage.ahead.next", what=caption)
        elif blow.replaces:
            caption = say("stage.ahead.instead", what=caption)
        if entry.lethal:
            return self._plate(parts, caption, colours.WHITE, colours.BLOOD, colours.YELLOW if entry.is_next else None)
        if entry.is_next:
            return self._plate(parts, caption, colours.YELLOW, colours.WINE, colours.GOLD)
        changed = blow.stopped or blow.shift or blow.replaces
        return self._plate(parts, caption, colours.YELLOW if changed else colours.CREAM, colours.SLATE)

    def _more(self, entry: Entry, tick: int) -> pygame.Surface:
        figures, blow, size = self._figures, entry.blow, (MORE - GAP, INSIDE.height)
        dots, party = figures.word("…", colours.STEEL, Font.BODY), self._event_index.party
        if not (blow or entry.lethal):
            return self._plate([dots], "", colours.DETAIL, size=(DOTS - GAP, INSIDE.height))
        if blow and blow.count == 1:
            return self._small_blow(blow, entry.lethal, tick, size)
        hurt = [slot for slot in blow.hurt if slot in party] if blow else []
        parts = [figures.total(blow.figures, party) if blow and hurt else dots]
        if len(hurt) == 1:
            parts.append(figures.face(hurt[0], tick))
        if entry.lethal:
            parts.append(figures.icon("doomed"))
        caption = self._words.say("stage.ahead.more_blows", count=blow.count) if blow else ""
        return self._plate(parts, caption, colours.CREAM, colours.BLOOD if entry.lethal else colours.SLATE, None, size)

    def _small_blow(self, blow: ShownBlow, lethal: bool, tick: int, size: Point) -> pygame.Surface:
        """One blow is shown in the room that counting it would take, with its number as the caption."""
        figures, struck = self._figures, blow.struck
        damage = -sum(each.after.life for each in blow.figures if each.fighter in struck and each.after)
        what = figures.face(struck[0], tick) if len(struck) == 1 else figures.move_icon(blow.move)
        parts = [figures.face(blow.fighter, tick), figures.icon("doomed") if lethal else figures.arrow(), what]
        caption = str(damage) if damage else self._words.say("stage.ahead.miss") if struck else ""
        if blow.stopped:
            parts = [struck_out(part) for part in parts]
        return self._plate(parts, caption, colours.WHITE, colours.BLOOD if lethal else colours.SLATE, None, size)

    def now(self, landing: Landing | None, choosing: int | None, tick: int) -> pygame.Surface:
        """What is landing, written like any other blow; else who is choosing."""
        figures, say = self._figures, self._words.say
        if landing is None:
            caption = say("stage.ahead.now" if choosing is None else "stage.ahead.choosing")
            parts = [figures.icon("windup") if choosing is None else figures.face(choosing, tick, FACE)]
            return self._plate(parts, caption, colours.GOLD, colours.NIGHT, None, NOW.size)
        hurt = [figure.fighter for figure in landing.figures]
        felled = [figure.fighter for figure in landing.figures if figure.after and figure.after.falls]
        by = figures.effect_icon(landing.by) if isinstance(landing.by, str) else figures.face(landing.by, tick, FACE)
        parts = [by, figures.arrow(), figures.strip(landing.figures, tick)]
        if sum(part.width + 1 for part in parts) > NOW.width - 2:
            total = figures.word(say("stage.ahead.total"), colours.DETAIL, Font.SMALL)
            parts = [by, total, figures.total(landing.figures, hurt), *([figures.icon("doomed")] if felled else [])]
        if felled:
            what = self._falls(felled)
        elif len(hurt) > 1:
            what = say("stage.ahead.hits_many", count=len(hurt))
        else:
            what = say("stage.ahead.hits", target=self._event_index.label(hurt[0], self._words))
        ground = colours.BLOOD if felled else colours.WINE
        return self._plate(parts, say("stage.ahead.landing", what=what), colours.WHITE, ground, colours.WHITE, NOW.size)

    def _caption(self, blow: ShownBlow, felled: list[int]) -> str:
        say, hit = self._words.say, blow.hurt or blow.struck
        if blow.stopped:
            return say(f"stage.ahead.{blow.gone or 'stopped'}")
        if felled:
            caption = self._falls(felled)
        elif blow.hits_nobody:
            caption = say("stage.ahead.hits_nobody")
        elif blow.count > 1:
            caption = say("stage.ahead.blows", count=blow.count)
        elif len(hit) == 1:
            key = "stage.ahead.hits" if blow.hurt else "stage.ahead.misses"
            caption = say(key, target=self._event_index.label(hit[0], self._words))
        else:
            caption = self._words.name(blow.move)
        if blow.shift and not blow.replaces:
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
        plate = clear_surface(size or (max(top.width, words.width) + (6 if ground else 0), INSIDE.height))
        if ground:
            plate.fill(ground)
        if trim:
            pygame.draw.rect(plate, trim, plate.get_rect(), 1)
        plate.blit(top, top.get_rect(center=(plate.width // 2, 11)))
        plate.blit(words, words.get_rect(midtop=(plate.width // 2, plate.height - 10)))
        return plate

    def verdict(self, state: FrameState) -> pygame.Surface:
        figures, outlook, say, size = self._figures, state.outlook, self._words.say, VERDICT.size
        doomed = [
            slot for slot in self._event_index.party if slot < len(state.fighters) and state.fighters[slot].doomed
        ]
        if falling := doomed + outlook.falling:
            parts = [figures.icon("doomed"), *(figures.face(slot, state.tick) for slot in falling[:3])]
            return self._plate(parts, self._falls(falling), colours.WHITE, colours.BLOOD, colours.RED, size)
        if outlook.spared:
            parts = [figures.icon(LIVES), *(figures.face(slot, state.tick) for slot in outlook.spared[:3])]
            ground = colours.mix(colours.INK, colours.TEAL, 0.4)
            return self._plate(parts, say("stage.ahead.safe"), colours.WHITE, ground, colours.MINT, size)
        standing = [slot for slot in self._event_index.party if outlook.before.life.get(slot)]
        if not standing:  # There is no future yet, or no party left to have one.
            return clear_surface(size)
        return self._plate([figures.icon(LIVES)], say("stage.ahead.safe"), colours.MINT, colours.NIGHT, None, size)
