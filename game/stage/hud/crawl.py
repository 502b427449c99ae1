"""The crawl: the last few lines, floating above the party. In a crowd, lines of one kind are tallied into one."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.packs.translations import Named, Words
from game.rules.protocol import events as ev
from game.shell import colours
from game.shell.art import Art
from game.shell.canvas import clear_surface
from game.shell.colours import Colour
from game.stage.easing import ease_out, share
from game.stage.event_index import EventIndex
from game.stage.layout import CRAWL
from game.stage.own_lines import Causes, told_line
from game.stage.tracks import Track

LINE_HEIGHT = 12
MOST_LINES = 6
SCROLL_TICKS = 12
FRESH_TICKS = 100  # A line is at full strength for this long,
LINE_TICKS = 300  # and gone after this.
TALLY_TICKS = 50  # An event joins a line that has changed as lately as this.
WIDEST = 330

_TONES = {
    **dict.fromkeys(("windup", "wounded", "phase", "death", "ambush"), colours.EMBER),
    **dict.fromkeys(("cancel", "break", "counter", "cover"), colours.ICE),
    **dict.fromkeys(("delay", "hasten", "challenge", "misdirect", "redirect"), colours.ICE),
    **dict.fromkeys(("heal", "revive", "cured"), colours.MINT),
    **dict.fromkeys(("skill", "tech", "item", "victory", "first_strike"), colours.YELLOW),
    **dict.fromkeys(("falls", "defeat"), colours.RED),
    "miss": colours.STEEL,
}


@dataclass(frozen=True, slots=True, eq=False)
class LineVersion:
    """What a line says from some tick on: its latest event, and how many events it stands for."""

    told: ev.Told
    count: int
    amount: int


@dataclass(slots=True)
class Line:
    box: pygame.Rect
    told: ev.Told
    text: str
    colour: Colour
    strength: float


class Crawl:
    def __init__(self, art: Art, words: Words, verbs: set[str], event_index: EventIndex) -> None:
        """`verbs` are the keys of the lines that tell of a hit."""
        self._art = art
        self._words = words
        self._verbs = verbs
        self._event_index = event_index
        self._lines: Track[Track[LineVersion]] = Track()
        self._causes = Causes()
        self._wording = lru_cache(maxsize=4 * MOST_LINES)(self._word)

    def read(self, event: ev.Event) -> None:
        self._causes.read(event)
        if not isinstance(event, ev.Told) or event.key == "say":  # The speech box has that.
            return
        event = self._event_index.overkill.counted_in(event)
        if self._event_index.crowded(event.tick) and (tally := self._tally(event)):
            for line in reversed(self._lines.values[-MOST_LINES + 1 :]):
                last = line.values[-1]
                if self._tally(last.told) == tally and event.tick - last.told.tick <= TALLY_TICKS:
                    line.add(event.tick, LineVersion(event, last.count + 1, last.amount + event.amount))
                    return
        line = Track()
        line.add(event.tick, LineVersion(event, 1, event.amount))
        self._lines.add(event.tick, line)

    def lines(self, tick: int) -> list[Line]:
        """Those on show, oldest first."""
        recent = self._lines.latest(tick, MOST_LINES)
        # A new line shows at once, a little low, and pushes the others up as it slides into place.
        sliding = [age for line in recent if (age := tick - line.ticks[0] + 1) < SCROLL_TICKS]
        lag = min(1.5, sum(1 - ease_out(share(age, SCROLL_TICKS)) for age in sliding)) if sliding else 0.0
        shown = []
        for index, line in enumerate(recent):
            version = line.at(tick) or line.values[0]
            told, row = version.told, len(recent) - 1 - index - lag
            fading = share(tick - told.tick - FRESH_TICKS, LINE_TICKS - FRESH_TICKS)
            strength = min(1 - fading**2, 1 - 0.09 * max(0, row))
            if strength > 0.04:
                text, width = self._wording(version)
                top = CRAWL.bottom - 6 - LINE_HEIGHT - round(row * LINE_HEIGHT)
                box = pygame.Rect(CRAWL.x + 4, top, width, LINE_HEIGHT)
                shown.append(Line(box, told, text, _TONES.get(told.key, colours.TEXT), strength))
        return shown

    def draw(self, canvas: pygame.Surface, lines: list[Line], bands: Sequence[pygame.Rect] = ()) -> None:
        """A line that one of the `bands` would cut is left out."""
        for line in lines:
            if line.box.collidelist(bands) >= 0:
                continue
            canvas.blit(_backing(line.box.width // 8 * 8 + 30, round(line.strength * 6)), (line.box.x - 12, line.box.y))
            self._art.text.draw(canvas, line.text, line.box.topleft, line.colour, alpha=round(255 * line.strength))

    def _tally(self, told: ev.Told) -> tuple[str, object] | None:
        """How a tally of such lines is worded, and what else they must have in common to share it."""
        if told.target is None:
            return None
        blow = "hits" if told.key in self._verbs else "misses" if told.key == "miss" else None
        if told.target in self._event_index.party:
            return (f"{blow}_on_hero", told.target) if blow else None
        if blow and told.actor is not None:
            return f"{blow}_by_hero", told.actor
        if told.key in ("falls", "wounded"):
            return told.key, None
        return (told.key, told.thing) if told.key in ("effect", "harm") else None

    def _word(self, version: LineVersion) -> tuple[str, int]:
        """Its text, and how wide that is."""
        told, count, amount = version.told, version.count, version.amount
        actor, target, thing = told.actor, told.target, told.thing
        letters = {slot: self._event_index.letter(slot) for slot in (actor, target) if slot is not None}
        ids = {joined.fighter: joined.id for joined in self._event_index.roster}
        if count > 1 and (tally := self._tally(told)):
            subject, aimed_at = ("" if slot is None else ids[slot] for slot in (actor, target))
            names = {"actor": Named(subject, "subject"), "target": Named(aimed_at, "object"), "thing": Named(thing)}
            text = self._words.say(f"stage.volley.{tally[0]}", count=count, amount=amount, **names)
        else:
            text = told_line(self._words, told, ids, self._causes.behind(told), letters)
        text = self._art.text.fit(text, WIDEST)
        return text, self._art.text.measure(text)


@lru_cache(maxsize=48)
def _backing(width: int, level: int) -> pygame.Surface:
    """A dark strip that thins out at both ends, so that a line reads over any wall."""
    strip = clear_surface((width, LINE_HEIGHT))
    for step in range(4):
        strip.fill((*colours.INK, level * 7 * (step + 1)), (step * 3, 0, width - step * 8, LINE_HEIGHT))
    return strip
