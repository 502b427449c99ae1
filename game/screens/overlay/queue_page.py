"""The first page: the queue as a chart over time, with a row for each fighter and the ledger beside it."""

from collections import defaultdict

import pygame

from game.rules.protocol import events as ev
from game.screens.overlay.action_log import ActionRecord
from game.screens.overlay.ledger_page import draw_brief_ledger
from game.screens.overlay.page import Page
from game.screens.overlay.painter import LINE
from game.screens.overlay.queue_lane import (
    AHEAD,
    BEHIND,
    CHART_LEFT,
    CHART_RIGHT,
    INSERTED,
    NOW,
    STEP_COLOURS,
    Lane,
    x_of,
)
from game.shell import colours
from game.stage.snapshots import FighterSnapshot, WindupSnapshot

Timer = tuple[str, str, colours.Colour]  # What a fighter is doing, and its count.

_NAME_WIDTH = 52
_TIMER_LEFT = 60
_RULER_STRIDE = 30  # Ticks.
_GLINT = (70, 70, 70)


def draw_queue(page: Page) -> None:
    records = _records_in_sight(page)
    parts: defaultdict[int, list[ActionRecord]] = defaultdict(list)
    entries: defaultdict[int, list[ev.Foretold]] = defaultdict(list)
    for record in records:
        for slot in record.performers:
            parts[slot].append(record)
        for entry in record.entries:
            entries[entry.fighter].append(entry)
    windups = page.windups()

    slots = list(page.slots)
    if len(slots) > page.room:  # The idle ones give way.
        slots.sort(key=lambda slot: not (slot in page.event_index.party or slot in parts or slot in windups))
    rows = list(page.rows(slots, page.body.x, CHART_RIGHT))
    _draw_ruler(page)
    for slot, y in rows:
        _draw_label(page, slot, y, parts[slot], windups.get(slot))

    page.painter.canvas.set_clip((CHART_LEFT, page.body.y, CHART_RIGHT - CHART_LEFT, page.body.height))
    now = (NOW, page.body.y + LINE - 1, 1, page.body.height - LINE + 1)
    page.painter.fill(colours.WHITE, *now)
    for slot, y in rows:
        if parts[slot] or entries[slot] or slot in windups:
            Lane(page, slot, y).draw(parts[slot], windups.get(slot), entries[slot])
    _draw_dependency(page, dict(rows))
    page.painter.canvas.fill(_GLINT, now, pygame.BLEND_RGB_ADD)  # Over the bars, it lets their names be read.
    page.painter.canvas.set_clip(None)
    draw_brief_ledger(page, CHART_RIGHT + 6)


def _records_in_sight(page: Page) -> list[ActionRecord]:
    edge = page.tick - BEHIND
    earlier = [page.log[action.action] for action in page.event_index.actions(edge)]
    return earlier + page.log.between(edge, page.tick)


def _draw_ruler(page: Page) -> None:
    painter, top = page.painter, page.body.y - 1
    for x, key, colour in ((page.body.x + 2, "step.strike", STEP_COLOURS["strike"]), (_TIMER_LEFT, "legend", INSERTED)):
        painter.fill(colour, x, top + 2, 5, 5)
        painter.write(page.wording.say(key), x + 7, top, colours.DISABLED, 48)
    now = page.wording.say("now")
    clear_of_now = painter.measure(now) // 2 + 4
    painter.write(now, NOW - painter.measure(now) // 2, top)
    first = max(0, page.tick - BEHIND + _RULER_STRIDE - 1) // _RULER_STRIDE * _RULER_STRIDE
    for tick in range(first, page.tick + AHEAD, _RULER_STRIDE):
        x, half = x_of(tick, page.tick), painter.measure(str(tick)) // 2
        painter.fill(colours.IRON, x, top + LINE, 1, page.body.height - LINE + 1)
        if abs(x - NOW) > half + clear_of_now and x - half >= CHART_LEFT and x + half <= CHART_RIGHT:
            painter.write(str(tick), x - half, top, colours.DISABLED)


def _draw_label(page: Page, slot: int, y: int, records: list[ActionRecord], windup: WindupSnapshot | None) -> None:
    """The fighter's name, and the timer of whatever they are doing."""
    painter, wording = page.painter, page.wording
    queued = [record for record in records if page.tick < record.action.ends]
    if queued:
        page.link_row(queued[0].number, y, page.body.x, CHART_LEFT - 1)
    fighter = page.event_index.fighter(slot, page.tick)
    tint = colours.RED if fighter.doomed else page.name_colour(fighter)
    painter.write(wording.name(slot), page.body.x + 2, y, tint, _NAME_WIDTH)
    if timer := _timer(page, slot, queued, windup) or _idle_timer(page, fighter):
        doing, count, colour = timer
        left = painter.write_before(count, CHART_LEFT - 3, y, colour)
        painter.write(doing, _TIMER_LEFT, y, colour, left - _TIMER_LEFT - 1)


def _timer(page: Page, slot: int, queued: list[ActionRecord], windup: WindupSnapshot | None) -> Timer | None:
    say = page.wording.say
    for record in queued:
        if (step := record.step_at(page.tick)) and (slot in step.by or slot == record.action.fighter):
            colour = INSERTED if step.inserted else colours.TEXT
            return page.wording.step(step), f"{page.tick - step.start}/{step.ticks}", colour
    starts = (
        step.start for record in queued for step in record.shown_steps if slot in step.by and step.start > page.tick
    )
    if start := min(starts, default=None):
        return say("starts_in"), str(start - page.tick), colours.DETAIL
    if windup:
        return say("windup"), str(max(0, windup.began.ticks - windup.elapsed)), colours.EMBER
    return None


def _idle_timer(page: Page, fighter: FighterSnapshot) -> Timer | None:
    if not (fighter.present and fighter.running):
        return None
    key, colour = ("ready", colours.BRASS) if fighter.points else ("turn_in", colours.DISABLED)
    return page.wording.say(key), "" if fighter.points else str(page.turn_in(fighter)), colour


def _draw_dependency(page: Page, rows: dict[int, int]) -> None:
    """A line from the action that the selected one waits for, to where the wait ends."""
    record = page.selected
    if record is None or record.action.delay is None:
        return
    slots = (page.log[record.action.delay.action].action.fighter, record.action.fighter)
    if all(slot in rows for slot in slots):
        x = x_of(record.starts, page.tick) - 1
        source, waiter = (page.band(rows[slot], x, x).centery for slot in slots)
        pygame.draw.line(page.painter.canvas, colours.YELLOW, (x, source), (x, waiter))
        page.painter.fill(colours.YELLOW, x - 1, source - 1, 3, 3)
