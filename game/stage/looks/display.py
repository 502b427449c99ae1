"""Painting what the programme has for a tick, and the looks that linger on a fighter."""

from collections.abc import Sequence
from dataclasses import replace

import pygame

from game.packs.content import Content
from game.packs.looks import RampName
from game.shell.art import Art
from game.shell.canvas import Point
from game.stage.cast.footwork import Footwork
from game.stage.chance import draws
from game.stage.layout import CROWD
from game.stage.looks import fixtures, particles, strokes
from game.stage.looks.programme import USUAL_TICKS, Programme, effect_look
from game.stage.looks.showing import Showing, anchor, extent
from game.stage.moment import Moment

MOST_LINGERING = 3  # The newest effects win.
MOST_WORK = 6_000  # For one layer of a frame, counted in particles. The game's own looks stay well under it.

_PAINTERS = particles.PAINTERS | strokes.PAINTERS | fixtures.PAINTERS


class Display:
    def __init__(self, art: Art, content: Content, footwork: Footwork, programme: Programme) -> None:
        self._art = art
        self._content = content
        self._footwork = footwork
        self._programme = programme

    def draw_behind(self, canvas: pygame.Surface, moment: Moment) -> None:
        programme, tick = self._programme, moment.tick
        flashes = programme.screen_flashes.at(tick) if moment.comfort.flash else []
        fixtures.light(canvas, tick, programme.dims.at(tick), flashes)
        self._paint(canvas, moment, programme.behind.at(tick))

    def draw_in_front(self, canvas: pygame.Surface, moment: Moment) -> None:
        self._paint(canvas, moment, self._programme.in_front.at(moment.tick))

    def draw_lingering(self, canvas: pygame.Surface, moment: Moment, slot: int, body: pygame.Rect, feet: Point) -> None:
        status, facing, looks = moment.fighters[slot].status, self._footwork.facings[slot], self._content.looks
        names = ["windup"] * (slot in moment.winding) + ["broken"] * status.broken
        names += [effect_look(self._content, borne.effect) for borne in reversed(status.effects)]
        # On nineteen rats at once, a little of one look says enough.
        crowded = len(moment.fighters) > CROWD and moment.fighters[slot].joined.side == "enemy"
        shown = [looks[name] for name in names[: 1 if crowded else MOST_LINGERING] if name in looks]
        showings = []
        for index, part in enumerate(part for look in shown for part in look.lingers):
            if part.shape in _PAINTERS and part.shape != "star":  # A star that came round again would be a strobe.
                ticks, at, seed = part.ticks or USUAL_TICKS, anchor(part, body, feet, facing), slot * 5 + index
                icon = self._art.icon(part.icon) if part.icon else None
                size, height = extent(part, body)
                count = (part.count + 1) // 2 if crowded else part.count
                show = Showing(part, slot * 13, ticks, seed, at, at, facing, size, height, count, icon, endless=True)
                showings.append(show)
        for show in _affordable(showings, MOST_WORK // len(moment.fighters)):
            _PAINTERS[show.part.shape](canvas, show, show.progress(moment.tick))

    def echo(self, slot: int, tick: int) -> RampName | None:
        """The colour of a fighter's after-images, if they have any."""
        return next(iter(self._programme.echoes[slot].at(tick)), None)

    def shake(self, tick: int) -> Point:
        shakes = self._programme.shakes.at(tick)
        strength = max((strength * (1 - (tick - start) / ticks) for start, ticks, strength in shakes), default=0)
        beat = tick // 2
        return round(strength * (-1) ** beat), round(strength * (draws(beat)[0] - 0.5) * 1.4)

    def _paint(self, canvas: pygame.Surface, moment: Moment, showings: list[Showing]) -> None:
        for show in _affordable(showings, MOST_WORK):
            if show.rides is not None:
                then, now = (self._footwork.spot(show.rides, tick).feet for tick in (show.start, moment.tick))
                show = replace(show, at=(show.at[0] + now[0] - then[0], show.at[1] + now[1] - then[1]))
            if moment.comfort.flash or show.part.shape != "star":
                _PAINTERS[show.part.shape](canvas, show, show.progress(moment.tick))


def _affordable(showings: Sequence[Showing], work: int) -> Sequence[Showing]:
    """The newest that so much work pays for. A pack can ask for more than would be painted in a minute."""
    for index in reversed(range(len(showings))):
        work -= 4 + showings[index].count + showings[index].size ** 2 // 200
        if work < 0:
            return showings[index + 1 :]
    return showings
