"""The first page: the queue as a chart over time, with a row for each fighter and a legend below."""

from collections import defaultdict

import pygame

from game.rules.protocol import events as ev
from game.screens.overlay.action_log import ActionRecord
from game.screens.overlay.chart import INSERTED, WINDUP, Chart, bar_colour
from game.screens.overlay.future_page import draw_brief_future
from game.screens.overlay.ledger_page import draw_brief_ledger
from game.screens.overlay.page import Page
from game.screens.overlay.painter import LINE
from game.screens.overlay.queue_lane import Lane
from game.shell import colours
from game.stage.snapshots import FighterSnapshot, WindupSnapshot

Timer = tuple[str, str, colours.Colour]  # What a fighter is doing, and its count.

_NAME_WIDTH = 52
_TIMER_LEFT, _CHART_LEFT = 56, 122  # From the left of the page.
_RULER_STRIDE = 30  # Ticks.
_GLINT = (70, 70, 70)


def draw_queue(page: Page) -> None:
    """Beside it is the ledger. In a crowd it is the future, since most who have an intent then have no row."""
    page.body.height -= LINE  # The legend goes below it.
    left = page.body.x + _CHART_LEFT
    behind, beside = (24, 88) if page.folded else (60, 152)
    chart = Chart(left, left + behind, page.body.right - beside, page.tick)
    records = _records_in_sight(page, chart)
    parts: defaultdict[int, list[ActionRecord]] = defaultdict(list)
    entries: defaultdict[int, list[ev.Foretold]] = defaultdict(list)
    for record in records:
        for slot in record.performers:
            parts[slot].append(record)
        for entry in record.entries:
            entries[entry.fighter].append(entry)
    windups = page.windups()

    slots = _unfolded(page, parts, windups) if page.folded else list(page.slots)
    rows = list(page.rows(slots, page.body.x, chart.right))
    _draw_ruler(page, chart)
    for slot, y in rows:
        _draw_label(page, slot, y, parts[slot], windups.get(slot))

    page.painter.canvas.set_clip((chart.left, page.body.y, chart.right - chart.left, page.body.height))
    now = (chart.now, page.body.y + LINE - 1, 1, page.body.height - LINE + 1)
    page.painter.fill(colours.WHITE, *now)
    for slot, y in rows:
        Lane(page, chart, slot, y).draw(parts[slot], windups.get(slot), entries[slot])
    _draw_dependency(page, chart, dict(rows))
    page.painter.canvas.fill(_GLINT, now, pygame.BLEND_RGB_ADD)  # Over the bars, it lets their names be read.
    page.painter.canvas.set_clip(None)
    (draw_brief_future if page.folded else draw_brief_ledger)(page, chart.right + 6)
    _draw_legend(page, records, bool(windups))


def _unfolded(page: Page, parts: dict[int, list[ActionRecord]], windups: dict[int, WindupSnapshot]) -> list[int]:
    """The party, the selected action's fighters, those who wind up, and then the busy, latest first."""
    slots = [slot for slot in page.event_index.party if slot in page.slots]
    busy = [(record.number, slot) for slot in parts for record in parts[slot] if page.tick < record.action.ends]
    if page.selected and page.selected.action.fighter in parts:
        slots.append(page.selected.action.fighter)
    slots += [*windups, *(slot for _, slot in sorted(busy, key=lambda each: (-each[0], each[1])))]
    slots += [entry.fighter for entry in page.event_index.pending(page.tick) if entry.life]
    slots = list(dict.fromkeys(slots))
    if idle := len(page.slots) - len(slots):
        label = page.wording.say("idle", count=idle)
        page.painter.write_before(label, page.body.x + _CHART_LEFT - 3, page.body.y - 1, colours.DISABLED, 62)
    return slots


def _records_in_sight(page: Page, chart: Chart) -> list[ActionRecord]:
    earlier = [page.log[action.action] for action in page.event_index.actions(chart.first_tick)]
    return earlier + page.log.between(chart.first_tick, page.tick)


def _draw_legend(page: Page, records: list[ActionRecord], winding: bool) -> None:
    """Every colour of the actions on the chart, since a short step's bar has no room for its name."""
    painter, wording = page.painter, page.wording
    examples: dict[tuple[str, ev.Insertion | None], ev.ScheduledStep] = {}
    for record in records:
        examples |= record.step_kinds
    names = {bar_colour(step): wording.step(step) for step in examples.values()}
    if INSERTED in names:
        names[INSERTED] = wording.say("legend")
    if winding or any(record.windup for record in records):
        names[WINDUP] = wording.say("windup")
    x, y = page.body.x + 2, page.body.bottom
    for colour, name in sorted(names.items()):
        if x + 7 + painter.measure(name) > page.body.right:
            return
        painter.fill(colour, x, y + 2, 5, 5)
        x = painter.write(name, x + 7, y, colours.DETAIL) + 4


def _draw_ruler(page: Page, chart: Chart) -> None:
    painter, top = page.painter, page.body.y - 1
    painter.write(page.clock_label, page.body.x + 2, top, colours.DETAIL)
    now = page.wording.say("now")
    clear_of_now = painter.measure(now) // 2 + 4
    painter.write(now, chart.now - painter.measure(now) // 2, top)
    first = max(0, chart.first_tick + _RULER_STRIDE - 1) // _RULER_STRIDE * _RULER_STRIDE
    for tick in range(first, chart.last_tick, _RULER_STRIDE):
        x, half = chart.x_of(tick), painter.measure(str(tick)) // 2
        painter.fill(colours.IRON, x, top + LINE, 1, page.body.height - LINE + 1)
        if abs(x - chart.now) > half + clear_of_now and x - half >= chart.left and x + half <= chart.right:
            painter.write(str(tick), x - half, top, colours.DISABLED)


def _draw_label(page: Page, slot: int, y: int, records: list[ActionRecord], windup: WindupSnapshot | None) -> None:
    """The fighter's name, and the timer of whatever they are doing."""
    painter, wording = page.painter, page.wording
    timer_left, right = page.body.x + _TIMER_LEFT, page.body.x + _CHART_LEFT
    queued = [record for record in records if page.tick < record.action.ends]
    if queued:
        page.link_row(queued[0].number, y, page.body.x, right - 1)
    fighter = page.event_index.fighter(slot, page.tick)
    tint = colours.RED if fighter.doomed else page.name_colour(fighter)
    painter.write(wording.name(slot), page.body.x + 2, y, tint, _NAME_WIDTH)
    if timer := _timer(page, slot, queued, windup) or _idle_timer(page, fighter):
        doing, count, colour = timer
        left = painter.write_before(count, right - 3, y, colour)
        painter.write(doing, timer_left, y, colour, left - timer_left - 1)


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
    if fighter.present and (rest := page.rest_left(fighter)):
        return page.wording.say("rests"), str(rest), colours.DISABLED
    if not (fighter.present and fighter.running):
        return None
    key, colour = ("ready", colours.BRASS) if fighter.points else ("turn_in", colours.DISABLED)
    return page.wording.say(key), "" if fighter.points else str(page.turn_in(fighter)), colour


def _draw_dependency(page: Page, chart: Chart, rows: dict[int, int]) -> None:
    """A line from the action that the selected one waits for, to where the wait ends."""
    record = page.selected
    if record is None or record.action.delay is None:
        return
    slots = (page.log[record.action.delay.action].action.fighter, record.action.fighter)
    if all(slot in rows for slot in slots):
        x = chart.x_of(record.starts) - 1
        source, waiter = (page.band(rows[slot], x, x).centery for slot in slots)
        pygame.draw.line(page.painter.canvas, colours.YELLOW, (x, source), (x, waiter))
        page.painter.fill(colours.YELLOW, x - 1, source - 1, 3, 3)
