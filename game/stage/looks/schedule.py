"""Which parts of which looks show when and where, worked out once as each event is read."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import pygame

from game.packs.content import Content
from game.packs.looks import Look, Part, RampName
from game.rules.protocol import events as ev
from game.shell.art import Art
from game.shell.canvas import Point
from game.stage.event_index import EventIndex
from game.stage.fighters.animation import Animator
from game.stage.fighters.movement import Movement, covers
from game.stage.flash_limiter import FlashLimiter
from game.stage.layout import CROWD
from game.stage.looks.scheduled_part import ScheduledPart, anchor, extent, hand
from game.stage.tracks import Spans

USUAL_TICKS = 20
FULL_TARGETS = 4  # Above this many, targets share the particles that so many would get.
HARDEST_SHAKE = 7

_NOTHING = Look()


@dataclass(slots=True)
class LookContext:
    """Why a look is shown."""

    known: int
    start: int
    ticks: int
    seed: int
    by: Sequence[int]
    at: Sequence[int]
    action: ev.Committed


class LookSchedule:
    def __init__(
        self,
        art: Art,
        content: Content,
        event_index: EventIndex,
        movement: Movement,
        animator: Animator,
        flashes: FlashLimiter,
    ) -> None:
        self.busts: Spans[tuple[ScheduledPart, LookContext]] = Spans()
        self._art = art
        self._content = content
        self._event_index = event_index
        self._movement = movement
        self._animator = animator
        self._flashes = flashes
        self.dims: Spans[ScheduledPart] = Spans()
        self.screen_flashes: Spans[ScheduledPart] = Spans()
        self.behind: Spans[ScheduledPart] = Spans()
        self.in_front: Spans[ScheduledPart] = Spans()
        self.shakes: Spans[tuple[int, int, int]] = Spans()  # Start, length and strength.
        self.echoes: defaultdict[int, Spans[RampName]] = defaultdict(Spans)
        # The parts of one event's looks all ask about the same few fighters and ticks.
        self._place, self._facing = cache(self._body_and_feet), cache(movement.facing)

    def read(self, event: ev.Event) -> None:
        self._place.cache_clear()
        self._facing.cache_clear()
        if isinstance(event, ev.Committed):
            self._read_steps(event)
        elif isinstance(event, ev.Landed) and event.kind not in ("status", "expired"):
            self._read_landing(event)

    def _read_steps(self, action: ev.Committed) -> None:
        covered = covers(action)
        for index, step in enumerate(action.steps):
            if step.look:
                at = step.at if step.inserted == "cover" else [covered.get(slot, slot) for slot in step.at]
                # A missile stays in the air while a coverer steps in.
                later = (each.start for each in action.steps[index + 1 :] if each.inserted != "cover")
                ticks = next(later, action.ends) - step.start if step.step in ("throw", "cast") else step.ticks
                seed = action.action * 37 + index * 11
                self._add(step.look, LookContext(action.tick, step.start, ticks, seed, step.by, at, action))
        move = self._content.skills.get(action.move) or self._content.items.get(action.move)
        strike = next((step for step in action.steps if step.step == "strike" and not step.inserted), None)
        if move and move.target == "row" and strike:
            self._add(
                "row_blow", LookContext(action.tick, strike.start, 0, action.action, strike.by, strike.at, action)
            )

    def _read_landing(self, landed: ev.Landed) -> None:
        tick, slot, action = landed.tick, landed.fighter, self._event_index.action(landed.action)
        joined = self._event_index.roster[slot]
        context = LookContext(tick, tick, 0, landed.entry * 17, (landed.source,), (slot,), action)
        # One of a crowd shows only the hit itself. Numbers, plates and the lingering look tell the rest.
        brief = joined.side == "enemy" and self._event_index.crowded(tick)
        if not (brief and landed.kind in ("effect", "harm")):
            for name in self._landing_looks(landed, with_marks=len(action.targets) <= CROWD):
                self._add(name, context)
        if landed.kind == "hit" and (strength := max(-landed.life * 10 // joined.max_life, -landed.life // 24)):
            self.shakes.add(tick, tick, tick + 14, (tick, 14, min(HARDEST_SHAKE, strength)))
        if landed.fells and joined.side == "enemy":
            presence = self._animator.presence(slot, tick)
            if joined.boss:
                self._add("downfall", LookContext(tick, presence.settles, 0, slot, (slot,), (slot,), action))
            self._add(
                "dissolve",
                LookContext(tick, presence.fades, presence.gone - presence.fades + 16, slot, (slot,), (slot,), action),
            )

    def _landing_looks(self, landed: ev.Landed, with_marks: bool) -> Iterator[str]:
        if landed.kind == "hit":
            element = self._content.damage_types.get(landed.thing)
            if landed.amount:
                yield "absorbed"
            if landed.life:
                yield element.look if element and element.look else "physical"
        elif landed.kind in ("harm", "effect") or (landed.kind == "heal" and landed.thing):
            yield effect_look(self._content, landed.thing)
        elif landed.kind != "steal" or landed.thing:
            yield f"on_{landed.kind}"
        if with_marks:
            yield from (f"on_{mark}" for mark in landed.marks)

    def _add(self, name: str, context: LookContext) -> None:
        for index, part in enumerate(self._content.looks.get(name, _NOTHING).parts):
            start = context.start + part.delay
            ticks = part.ticks or (context.ticks - part.delay if context.ticks > part.delay else USUAL_TICKS)
            when = context.known, start, start + ticks
            if part.shape == "shake":
                self.shakes.add(*when, (start, ticks, min(HARDEST_SHAKE, part.size)))
            elif part.shape == "echo":
                for performer in context.by:
                    self.echoes[performer].add(*when, part.colour)
            else:
                for slot, scheduled in self._scheduled_parts(part, context, start, ticks, context.seed + index * 101):
                    if part.shape == "busts":
                        self.busts.add(*when, (scheduled, context))
                    elif part.shape == "dim":
                        self.dims.add(*when, scheduled)
                    elif part.shape == "flash":
                        if self._flashes.grant(None, start):
                            self.screen_flashes.add(*when, scheduled)
                    elif part.shape != "star" or self._flashes.grant(slot, start):
                        (self.behind if part.behind or part.flat else self.in_front).add(*when, scheduled)

    def _scheduled_parts(
        self, part: Part, context: LookContext, start: int, ticks: int, seed: int
    ) -> Iterator[tuple[int | None, ScheduledPart]]:
        """The part on each fighter that it is drawn on, or once with no fighter."""
        actor = context.by[0]
        slots = context.by if part.on == "actor" or not context.at else context.at
        tick = start + ticks if part.shape == "missile" else start
        places: list[tuple[int | None, pygame.Rect, Point]] = [(slot, *self._place(slot, tick)) for slot in slots]
        crowd = max(FULL_TARGETS, len(context.action.targets) if part.on == "target" else 0)
        if part.on == "group" or part.shape in ("dim", "flash", "busts"):
            whole = places[0][1].unionall([body for _, body, _ in places])
            places = [(None, whole, (whole.centerx, sum(feet[1] for _, _, feet in places) // len(places)))]
        icon = self._art.icon(part.icon or self._move_icon(context.action.move)) if part.grain == "icon" else None
        origin = hand(self._place(actor, start)[0], self._facing(actor, start))
        for number, (slot, body, feet) in enumerate(places):
            # Each rounds its share differently, so that a part with few particles still shows on some.
            count = part.count if slot is None else (part.count * FULL_TARGETS + slot * 7 % crowd) // crowd
            if not count:
                continue
            facing = self._facing(slot if part.on == "actor" and slot is not None else actor, start)
            at, (size, height) = anchor(part, body, feet, facing), extent(part, body)
            scheduled = ScheduledPart(
                part, start, ticks, seed + number * 7, at, origin, facing, size, height, count, icon
            )
            # A target may leap away or be shoved, and what is aimed at them must not be left on empty floor.
            # The same goes for what an effect does to its bearer as a turn begins.
            if part.on == "target" or context.action.command is None:
                scheduled.follows, scheduled.feet = slot, feet
            yield slot, scheduled

    def _body_and_feet(self, slot: int, tick: int) -> tuple[pygame.Rect, Point]:
        return self._movement.body(slot, tick), self._movement.aim_position(slot, tick).feet

    def _move_icon(self, name: str) -> str:
        move = self._content.items.get(name) or self._content.skills.get(name)
        return move.icon if move and move.icon else "unknown"


def effect_look(content: Content, name: str) -> str:
    effect = content.effects.get(name)
    return effect.look if effect and effect.look else ""
