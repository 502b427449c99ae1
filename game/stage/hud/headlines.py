"""Bands across the scene: how the battle opens and ends, and the faces of those who perform a great move."""

import pygame

from game.packs.translations import Words
from game.shell import colours
from game.shell.art import Art
from game.shell.canvas import WIDTH
from game.shell.colours import Colour
from game.shell.text import Font
from game.stage.easing import ease_out, hop, share
from game.stage.event_index import EventIndex
from game.stage.hud.labels import Label, LabelRenderer
from game.stage.looks.schedule import LookContext, LookSchedule
from game.stage.looks.scheduled_part import ScheduledPart
from game.stage.noise import scatter

OPENING_TICKS = 66
ENDING_DELAY = 20
_MIDDLE = 72
_TONES = {"first_strike": colours.GOLD, "ambush": colours.RED, "victory": colours.GOLD, "defeat": colours.RED}


class Headlines:
    def __init__(
        self, art: Art, labels: LabelRenderer, words: Words, event_index: EventIndex, schedule: LookSchedule
    ) -> None:
        self._art = art
        self._labels = labels
        self._words = words
        self._event_index = event_index
        self._schedule = schedule

    def is_opening(self, tick: int) -> bool:
        """Whether the band of a first strike or an ambush is up."""
        return tick < OPENING_TICKS and self._event_index.began.opening in _TONES

    def draw(self, canvas: pygame.Surface, tick: int) -> list[pygame.Rect]:
        """Returns the bands."""
        bands = []
        if busts := self._schedule.busts.at(tick):
            bands.append(self._draw_busts(canvas, *busts[-1], tick))
        ended, opening = self._event_index.ended(tick - ENDING_DELAY), self._event_index.began.opening
        if ended and ended.outcome in _TONES:
            opened = share(tick - ENDING_DELAY - ended.tick + 1, 14)
            bands.append(self._draw_word(canvas, ended.outcome, opened, tick))
        elif self.is_opening(tick):
            opened = min(share(tick - 8, 12), share(OPENING_TICKS - tick, 8))
            bands.append(self._draw_word(canvas, opening, opened, tick))
        return bands

    def _draw_word(self, canvas: pygame.Surface, key: str, opened: float, tick: int) -> pygame.Rect:
        band = _draw_band(canvas, round(36 * ease_out(opened)), _TONES[key])
        for across, down, pace, phase in scatter(3, 24):
            x = (across * WIDTH + tick * (0.2 + pace * 0.7)) % WIDTH
            tone = colours.mix(colours.INK, _TONES[key], 0.25 + 0.5 * hop((phase + tick / 90) % 1))
            canvas.fill(tone, pygame.Rect(x, band.y + down * band.height, 1 + pace * 5, 1).clip(band))
        word = self._labels.picture(Label(self._words.say(f"stage.headline.{key}"), _TONES[key], Font.BOLD, large=True))
        _blit_within(canvas, band, word, (WIDTH // 2 - round(90 * (1 - ease_out(opened))), _MIDDLE))
        return band

    def _draw_busts(
        self, canvas: pygame.Surface, scheduled: ScheduledPart, context: LookContext, tick: int
    ) -> pygame.Rect:
        age, ramp, facing = tick - scheduled.start, scheduled.ramp, scheduled.facing
        opened = min(share(age + 1, 5), share(scheduled.ticks - age, 5))
        band = _draw_band(canvas, round(54 * ease_out(opened)), ramp[2])
        for across, down, pace, length in scatter(scheduled.seed, 26):
            x = (across * 800 - facing * age * (14 + pace * 16)) % 800 - 80
            canvas.fill(ramp[pace > 0.7], pygame.Rect(x, band.y + down * band.height, 20 + length * 60, 1).clip(band))
        slide = facing * round(age * 0.4 - 220 * (1 - ease_out(share(age, 10))))
        performers = context.by[:3]
        for place, slot in enumerate(performers):
            bust = self._art.sprite(self._event_index.fighter(slot, tick).status.sprite).bust
            frame = bust.get_rect(center=(WIDTH // 2 - facing * (70 + place * 60) + slide, _MIDDLE))
            canvas.fill(ramp[2], frame.inflate(4, 0).clip(band))
            canvas.fill(colours.mix(ramp[0], colours.INK, 0.45), frame.clip(band.inflate(0, -2)))
            _blit_within(canvas, band, bust, frame.center)
        name = self._labels.picture(Label(self._words.name(context.action.move), ramp[2], Font.BOLD, large=True))
        _blit_within(canvas, band, name, (WIDTH // 2 + facing * (name.width // 2 - 14) - slide, _MIDDLE))
        return band


def _draw_band(canvas: pygame.Surface, height: int, trim: Colour) -> pygame.Rect:
    band = pygame.Rect(0, _MIDDLE - height // 2, WIDTH, height)
    if height:
        canvas.fill(colours.mix(colours.INK, trim, 0.1), band)
        for y in (band.top - 2, band.bottom - 1):
            canvas.fill(colours.INK, (0, y, WIDTH, 3))
            canvas.fill(trim, (0, y + 1, WIDTH, 1))
    return band


def _blit_within(canvas: pygame.Surface, band: pygame.Rect, picture: pygame.Surface, middle: tuple[int, int]) -> None:
    box = picture.get_rect(center=middle)
    seen = box.clip(band.inflate(0, -2))
    canvas.blit(picture, seen, seen.move(-box.x, -box.y))
