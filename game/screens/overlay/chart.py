"""The first page: the queue as a chart over time, with a row for each fighter and the ledger beside it."""

from collections import defaultdict

import pygame

from game.rules.protocol import events as ev
from game.screens.overlay.bars import AHEAD, BEHIND, CHART_LEFT, CHART_RIGHT, INSERTED, NOW, STEP_COLOURS, Lane, x_of
from game.screens.overlay.cases import Case
from game.screens.overlay.ledger import draw_brief_ledger
from game.screens.overlay.pen import LINE
from game.screens.overlay.view import View
from game.shell import colours
from game.stage.standing import Standing, Winding

Timer = tuple[str, str, colours.Colour]  # What a fighter is doing, and its count.

_NAME_WIDTH = 52
_TIMER_LEFT = 60
_RULER_STRIDE = 30  # Ticks.
_GLINT = (70, 70, 70)


def draw_chart(view: View) -> None:
    cases = _cases_in_sight(view)
    parts: defaultdict[int, list[Case]] = defaultdict(list)
    entries: defaultdict[int, list[ev.Foretold]] = defaultdict(list)
    for case in cases:
        for slot in case.cast:
            parts[slot].append(case)
        for entry in case.entries:
            entries[entry.fighter].append(entry)
    windups = view.windups()

    slots = list(range(len(view.chronicle.roster)))
    if len(slots) > view.room:  # The idle ones give way.
        slots.sort(key=lambda slot: not (slot in view.chronicle.party or slot in parts or slot in windups))
    rows = list(view.rows(slots, view.body.x, CHART_RIGHT))
    _draw_ruler(view)
    for slot, y in rows:
        _draw_label(view, slot, y, parts[slot], windups.get(slot))

    view.pen.canvas.set_clip((CHART_LEFT, view.body.y, CHART_RIGHT - CHART_LEFT, view.body.height))
    now = (NOW, view.body.y + LINE - 1, 1, view.body.height - LINE + 1)
    view.pen.fill(colours.WHITE, *now)
    for slot, y in rows:
        if parts[slot] or entries[slot] or slot in windups:
            Lane(view, slot, y).draw(parts[slot], windups.get(slot), entries[slot])
    _draw_dependency(view, dict(rows))
    view.pen.canvas.fill(_GLINT, now, pygame.BLEND_RGB_ADD)  # Over the bars, it lets their names be read.
    view.pen.canvas.set_clip(None)
    draw_brief_ledger(view, CHART_RIGHT + 6)


def _cases_in_sight(view: View) -> list[Case]:
    edge = view.tick - BEHIND
    earlier = [view.cases[action.action] for action in view.chronicle.actions(edge)]
    return earlier + view.cases.between(edge, view.tick)


def _draw_ruler(view: View) -> None:
    pen, top = view.pen, view.body.y - 1
    for x, key, colour in ((view.body.x + 2, "step.strike", STEP_COLOURS["strike"]), (_TIMER_LEFT, "legend", INSERTED)):
        pen.fill(colour, x, top + 2, 5, 5)
        pen.write(view.phrases.say(key), x + 7, top, colours.DISABLED, 48)
    now = view.phrases.say("now")
    clear_of_now = pen.measure(now) // 2 + 4
    pen.write(now, NOW - pen.measure(now) // 2, top)
    first = max(0, view.tick - BEHIND + _RULER_STRIDE - 1) // _RULER_STRIDE * _RULER_STRIDE
    for tick in range(first, view.tick + AHEAD, _RULER_STRIDE):
        x, half = x_of(tick, view.tick), pen.measure(str(tick)) // 2
        pen.fill(colours.IRON, x, top + LINE, 1, view.body.height - LINE + 1)
        if abs(x - NOW) > half + clear_of_now and x - half >= CHART_LEFT and x + half <= CHART_RIGHT:
            pen.write(str(tick), x - half, top, colours.DISABLED)


def _draw_label(view: View, slot: int, y: int, cases: list[Case], winding: Winding | None) -> None:
    """The fighter's name, and the timer of whatever they are doing."""
    pen, phrases = view.pen, view.phrases
    queued = [case for case in cases if view.tick < case.action.ends]
    if queued:
        view.link_row(queued[0].number, y, view.body.x, CHART_LEFT - 1)
    standing = view.chronicle.fighter(slot, view.tick)
    tint = colours.RED if standing.doomed else phrases.tints[slot] if standing.life else colours.DISABLED
    pen.write(phrases.names[slot], view.body.x + 2, y, tint, _NAME_WIDTH)
    if timer := _timer(view, slot, queued, winding) or _idle_timer(view, standing):
        doing, count, colour = timer
        left = pen.write_before(count, CHART_LEFT - 3, y, colour)
        pen.write(doing, _TIMER_LEFT, y, colour, left - _TIMER_LEFT - 1)


def _timer(view: View, slot: int, queued: list[Case], winding: Winding | None) -> Timer | None:
    say = view.phrases.say
    for case in queued:
        if (step := case.step_at(view.tick)) and (slot in step.by or slot == case.action.fighter):
            colour = INSERTED if step.inserted else colours.TEXT
            return view.phrases.step(step), f"{view.tick - step.start}/{step.ticks}", colour
    starts = (step.start for case in queued for step in case.shown_steps if slot in step.by and step.start > view.tick)
    if start := min(starts, default=None):
        return say("starts_in"), str(start - view.tick), colours.DETAIL
    if winding:
        return say("windup"), str(max(0, winding.began.ticks - winding.elapsed)), colours.EMBER
    return None


def _idle_timer(view: View, standing: Standing) -> Timer | None:
    if not standing.running:
        return None
    key, colour = ("ready", colours.BRASS) if standing.points else ("turn_in", colours.DISABLED)
    return view.phrases.say(key), "" if standing.points else str(view.turn_in(standing)), colour


def _draw_dependency(view: View, rows: dict[int, int]) -> None:
    """A line from the action that the selected one waits for, to where the wait ends."""
    case = view.selected
    if case is None or case.action.delay is None:
        return
    slots = (view.cases[case.action.delay.action].action.fighter, case.action.fighter)
    if all(slot in rows for slot in slots):
        x = x_of(case.starts, view.tick) - 1
        source, waiter = (view.band(rows[slot], x, x).centery for slot in slots)
        pygame.draw.line(view.pen.canvas, colours.YELLOW, (x, source), (x, waiter))
        view.pen.fill(colours.YELLOW, x - 1, source - 1, 3, 3)
