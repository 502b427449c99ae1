"""What the party has to do, if not to beat everybody, and the time that is left for it."""

import pygame

from game.packs.translations import Words
from game.rules.protocol.events import TICKS_A_SECOND
from game.shell import colours
from game.shell.art import Art
from game.shell.panels import draw_panel
from game.stage.event_index import EventIndex
from game.stage.layout import CRAWL, TIMELINE
from game.stage.time_format import clock_time

URGENT_SECONDS = 5
_PLATE = pygame.Rect(CRAWL.x - 4, TIMELINE.bottom + 2, 340, 19)


class Objective:
    def __init__(self, art: Art, words: Words, event_index: EventIndex) -> None:
        self._art = art
        self._words = words
        self._event_index = event_index
        began = event_index.began
        self.text = ""
        if began.objective:
            key = f"objectives.{began.objective}"
            self.text = words.say(key) if words.has(key) else words.name(began.objective)
        elif began.time_limit:
            self.text = words.say("stage.hold_out" if began.wins_at_limit else "stage.win_in_time")

    def seconds_left(self, tick: int) -> int | None:
        """Rounded up, so that 0 is the end itself."""
        if not (limit := self._event_index.began.time_limit):
            return None
        return max(0, -((self._event_index.clock(tick) - limit) // TICKS_A_SECOND))

    def draw(self, canvas: pygame.Surface, tick: int) -> None:
        if not self.text or self._event_index.ended(tick):
            return
        text, seconds = self._art.text, self.seconds_left(tick)
        room = 0 if seconds is None else text.measure("00:00") + 4
        plate = _PLATE.move_to(width=min(_PLATE.width, text.measure(self.text) + room + 28))
        draw_panel(canvas, plate)
        canvas.blit(self._art.icon("star"), (plate.x + 6, plate.y + 4))
        text.draw(canvas, self.text, (plate.x + 20, plate.y + 3), colours.CREAM, width=plate.width - room - 28)
        if seconds is not None:
            urgent = colours.MINT if self._event_index.began.wins_at_limit else colours.RED
            time, tone = clock_time(self._words, seconds * TICKS_A_SECOND), colours.YELLOW
            text.draw(
                canvas,
                time,
                (plate.right - 7, plate.y + 3),
                urgent if seconds <= URGENT_SECONDS else tone,
                align="right",
            )
