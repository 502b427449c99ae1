"""The page that explains the selected action, beside a list of those around it."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

import pygame

from game.rules.protocol import events as ev
from game.screens.overlay.action_log import ActionRecord
from game.screens.overlay.chart import INSERTED, step_colour
from game.screens.overlay.explanation import Line, origin_lines, result, trace_lines
from game.screens.overlay.page import Page
from game.screens.overlay.painter import LINE
from game.screens.overlay.wording import Wording
from game.shell import colours
from game.shell.text import Font, FontChoice, Text

_LIST_RIGHT = 124
_LEFT = 130
_COLUMNS, _COLUMN_WIDTH, _GUTTER = 3, 162, 7
_INDENT = 6


def draw_why(page: Page) -> None:
    if record := page.selected:
        _draw_list(page, record)
        _draw_steps(page, record)
        _draw_columns(page, record)


def _draw_list(page: Page, selected: ActionRecord) -> None:
    records, room = page.log, page.body.height // LINE - 1
    listed = [selected]
    # A few later actions first, so that the selected one is not on the last row unless it is the latest.
    for way, most in ((1, room // 3), (-1, room), (1, room)):
        while len(listed) < most:
            edge = listed[-1 if way > 0 else 0].number
            record = records.first_notable(range(edge + way, records.count(page.tick) if way > 0 else -1, way))
            if record is None:
                break
            listed.insert(len(listed) if way > 0 else 0, record)
    page.heading("actions", page.body.x + 2, _LIST_RIGHT - 8)
    for index, record in enumerate(listed):
        band = pygame.Rect(page.body.x, page.body.y + LINE * (index + 1), _LIST_RIGHT - page.body.x, LINE)
        page.painter.link(band, record.number)
        colour = colours.CREAM if page.tick < record.action.ends else colours.DISABLED
        if record is selected:
            page.painter.fill(colours.WINE, *band)
            colour = colours.YELLOW
        title = page.wording.title(record.action, aimed=False)
        page.painter.write(title, band.x + 2, band.y - 1, colour, band.width - 2)


def _draw_steps(page: Page, record: ActionRecord) -> None:
    """Its steps with their lengths, along the top. If they are too many, the row starts near the one now playing."""
    painter, steps, playing = page.painter, record.shown_steps, record.step_at(page.tick)
    labels = [_step_label(page.wording, step) for step in steps]
    if playing and sum(painter.measure(label) + 5 for label in labels) > page.body.right - _LEFT:
        first = max(0, steps.index(playing) - 3)
        steps, labels = steps[first:], labels[first:]
    x, y = _LEFT, page.body.y
    for step, label in zip(steps, labels, strict=True):
        width = painter.measure(label) + 3
        if x + width > page.body.right - 8:
            painter.write("…", x, y - 1)
            return
        painter.fill(INSERTED if step.inserted else step_colour(step.step), x, y, width, LINE - 1)
        painter.write(label, x + 2, y - 1, colours.INK if step.inserted else colours.TEXT)
        if step is playing:
            painter.fill(colours.YELLOW, x, y + LINE - 1, max(1, width * (page.tick - step.start) // step.ticks), 1)
        x += width + 2


def _step_label(wording: Wording, step: ev.ScheduledStep) -> str:
    label = f"{wording.step(step)} {step.ticks}"
    return label if step.inserted in (None, "queue") else f"{wording.say(f'inserted.{step.inserted}')}: {label}"


def _draw_columns(page: Page, record: ActionRecord) -> None:
    painter, top = page.painter, page.body.y + LINE + 1
    room = (page.body.bottom - top - 1) // LINE
    told, worked = _fixed_lines(record, page.wording, painter.text, painter.text.choice)
    entries = [entry for entry in record.entries if entry.kind != "status"]
    results = [result(entry, page.log.landing(entry, page.tick), page.wording) for entry in entries]
    summary = told + _wrapped(results, painter.text)
    # The working always starts in the second column. What does not fit in the first comes after it.
    columns = [summary[:room], *_cut(worked, room), *_cut(summary[room:], room)]
    track = pygame.Rect(_LEFT, page.body.bottom - 1, page.body.right - _LEFT, 2)
    for place, column in enumerate(painter.window(columns, _COLUMNS, track, stride=1)):
        x = _LEFT + place * (_COLUMN_WIDTH + _GUTTER)
        painter.fill(colours.SLATE, x - 4, top + 1, 1, room * LINE)
        for index, line in enumerate(column):
            left, y = x + _INDENT * line.indented, top + index * LINE
            right = painter.write(line.text, left, y, line.colour)
            if line.link is not None:
                painter.link(pygame.Rect(left, y, right - left, LINE), line.link)
                painter.fill(colours.RUST, left, y + LINE, right - left, 1)


@lru_cache(maxsize=4)
def _fixed_lines(
    record: ActionRecord, wording: Wording, text: Text, _fonts: FontChoice
) -> tuple[list[Line], list[Line]]:
    return _wrapped(origin_lines(record, wording), text), _wrapped(trace_lines(record, wording), text)


def _wrapped(lines: Iterable[Line], text: Text) -> list[Line]:
    wrapped = []
    for line in lines:
        if text.measure(line.text, Font.SMALL) <= _COLUMN_WIDTH - _INDENT * line.indented:
            wrapped.append(line)
        else:
            parts = text.wrap(line.text, _COLUMN_WIDTH - _INDENT, Font.SMALL)
            wrapped += [replace(line, text=part, indented=line.indented or n > 0) for n, part in enumerate(parts)]
    return wrapped


def _cut(lines: list[Line], room: int) -> list[list[Line]]:
    return [lines[first : first + room] for first in range(0, len(lines), room)]
