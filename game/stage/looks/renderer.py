"""Painting what the schedule has for a tick, and the looks that linger on a fighter."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import pygame

from game.packs.content import Content
from game.packs.looks import RampName
from game.shell.art import Art
from game.shell.canvas import Point
from game.stage.fighters.movement import Movement
from game.stage.frame_state import FrameState
from game.stage.looks import lasting_shapes, particle_motion, quick_shapes
from game.stage.looks.schedule import USUAL_TICKS, LookSchedule, effect_look
from game.stage.looks.scheduled_part import ScheduledPart, anchor, extent
from game.stage.noise import draws

MOST_LINGERING = 3  # The newest effects win.
MOST_WORK = 6_000  # For one layer of a frame, counted in particles. The game's own looks stay well under it.

_PAINTERS = particle_motion.PAINTERS | quick_shapes.PAINTERS | lasting_shapes.PAINTERS


@dataclass(slots=True)
class _Lingering:
    """The parts that stay on one fighter, kept from frame to frame."""

    causes: object  # All that decides which parts they are.
    place: tuple[pygame.Rect, Point]  # The body and the feet that they are on.
    parts: Sequence[ScheduledPart]


class LookRenderer:
    def __init__(self, art: Art, content: Content, movement: Movement, schedule: LookSchedule) -> None:
        self._art = art
        self._content = content
        self._movement = movement
        self._schedule = schedule
        self._lingering: dict[int, _Lingering] = {}  # By fighter.

    def draw_behind(self, canvas: pygame.Surface, state: FrameState) -> None:
        schedule, tick = self._schedule, state.tick
        flashes = schedule.screen_flashes.at(tick) if state.comfort.flash else []
        lasting_shapes.light(canvas, tick, schedule.dims.at(tick), flashes)
        self._paint(canvas, state, schedule.behind.at(tick))

    def draw_in_front(self, canvas: pygame.Surface, state: FrameState) -> None:
        self._paint(canvas, state, self._schedule.in_front.at(state.tick))

    def draw_lingering(
        self, canvas: pygame.Surface, state: FrameState, slot: int, body: pygame.Rect, feet: Point
    ) -> None:
        status, kept = state.fighters[slot].status, self._lingering.get(slot)
        causes = status.effects, status.broken, slot in state.winding_up, body.size, state.crowded, len(state.fighters)
        if kept is None or kept.causes != causes:
            kept = self._lingering[slot] = _Lingering(causes, (body, feet), self._lingering_on(state, slot, body, feet))
        elif kept.place != (body, feet):
            kept.place = body, feet
            for scheduled in kept.parts:
                scheduled.at = scheduled.origin = anchor(scheduled.part, body, feet, scheduled.facing)
        for scheduled in kept.parts:
            _PAINTERS[scheduled.part.shape](canvas, scheduled, scheduled.progress(state.tick))

    def _lingering_on(self, state: FrameState, slot: int, body: pygame.Rect, feet: Point) -> Sequence[ScheduledPart]:
        fighter, names = state.fighters[slot], []
        if slot in state.winding_up:
            names.append("windup")
        if fighter.status.broken:
            names.append("broken")
        names += [effect_look(self._content, active.effect) for active in reversed(fighter.status.effects)]
        # On nineteen rats at once, a little of one look says enough.
        crowded = state.crowded and fighter.joined.side == "enemy"
        parts = self._lingering_parts(slot, names[: 1 if crowded else MOST_LINGERING], body, feet, crowded)
        return _affordable(parts, MOST_WORK // len(state.fighters))

    def _lingering_parts(
        self, slot: int, names: Sequence[str], body: pygame.Rect, feet: Point, crowded: bool
    ) -> list[ScheduledPart]:
        facing, looks, parts = self._movement.facings[slot], self._content.looks, []
        for index, part in enumerate(part for name in names if name in looks for part in looks[name].lingers):
            if part.shape in _PAINTERS and part.shape != "star":  # A star that came round again would be a strobe.
                ticks, at, seed = part.ticks or USUAL_TICKS, anchor(part, body, feet, facing), slot * 5 + index
                icon = self._art.icon(part.icon) if part.icon else None
                size, height = extent(part, body)
                count = (part.count + 1) // 2 if crowded else part.count
                scheduled = ScheduledPart(
                    part, slot * 13, ticks, seed, at, at, facing, size, height, count, icon, endless=True
                )
                parts.append(scheduled)
        return parts

    def echo(self, slot: int, tick: int) -> RampName | None:
        """The colour of a fighter's after-images, if they have any."""
        echoes = self._schedule.echoes.get(slot)
        return next(iter(echoes.at(tick)), None) if echoes else None

    def shake(self, tick: int) -> Point:
        if not (shakes := self._schedule.shakes.at(tick)):
            return 0, 0
        strength = max(strength * (1 - (tick - start) / ticks) for start, ticks, strength in shakes)
        beat = tick // 2
        return round(strength * (-1) ** beat), round(strength * (draws(beat)[0] - 0.5) * 1.4)

    def _paint(self, canvas: pygame.Surface, state: FrameState, parts: list[ScheduledPart]) -> None:
        feet: dict[int, Point] = {}  # Of those who are followed, often by many parts.
        for scheduled in _affordable(parts, MOST_WORK):
            if (slot := scheduled.follows) is not None:
                if slot not in feet:
                    feet[slot] = self._movement.aim_position(slot, state.tick).feet
                then, now = scheduled.feet, feet[slot]
                if now != then:
                    (x, y) = scheduled.at
                    scheduled = replace(scheduled, at=(x + now[0] - then[0], y + now[1] - then[1]))
            if state.comfort.flash or scheduled.part.shape != "star":
                _PAINTERS[scheduled.part.shape](canvas, scheduled, scheduled.progress(state.tick))


def _affordable(parts: Sequence[ScheduledPart], work: int) -> Sequence[ScheduledPart]:
    """The newest that so much work pays for. A pack can ask for more than would be painted in a minute."""
    for index in reversed(range(len(parts))):
        work -= 4 + parts[index].count + parts[index].size ** 2 // 200
        if work < 0:
            return parts[index + 1 :]
    return parts
