"""The page that explains the selected action, beside a list of those around it."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

import pygame

from game.rules.protocol import events as ev
from game.screens.overlay.account import Line, result, story, working
from game.screens.overlay.bars import INSERTED, STEP_COLOURS
from game.screens.overlay.cases import Case
from game.screens.overlay.pen import LINE
from game.screens.overlay.phrases import Phrases
from game.screens.overlay.view import View
from game.shell import colours
from game.shell.text import Font, Text

_LIST_RIGHT = 124
_LEFT = 130
_COLUMNS, _COLUMN_WIDTH, _GUTTER = 3, 162, 7
_INDENT = 6


def draw_why(view: View) -> None:
    if case := view.selected:
        _draw_list(view, case)
        _draw_steps(view, case)
        _draw_columns(view, case)


def _draw_list(view: View, selected: Case) -> None:
    cases, room = view.cases, view.body.height // LINE - 1
    listed = [selected]
    # A few later actions first, so that the selected one is not on the last row unless it is the latest.
    for way, most in ((1, room // 3), (-1, room), (1, room)):
        while len(listed) < most:
            edge = listed[-1 if way > 0 else 0].number
            case = cases.first_notable(range(edge + way, cases.count(view.tick) if way > 0 else -1, way))
            if case is None:
                break
            listed.insert(len(listed) if way > 0 else 0, case)
    view.heading("actions", view.body.x + 2, _LIST_RIGHT - 8)
    for index, case in enumerate(listed):
        band = pygame.Rect(view.body.x, view.body.y + LINE * (index + 1), _LIST_RIGHT - view.body.x, LINE)
        view.pen.link(band, case.number)
        colour = colours.CREAM if view.tick < case.action.ends else colours.DISABLED
        if case is selected:
            view.pen.fill(colours.WINE, *band)
            colour = colours.YELLOW
        title = view.phrases.title(case.action, aimed=False)
        view.pen.write(title, band.x + 2, band.y - 1, colour, band.width - 2)


def _draw_steps(view: View, case: Case) -> None:
    """Its steps with their lengths, along the top. If they are too many, the row starts near the one now playing."""
    pen, steps, playing = view.pen, case.shown_steps, case.step_at(view.tick)
    labels = [_step_label(view.phrases, step) for step in steps]
    if playing and sum(pen.measure(label) + 5 for label in labels) > view.body.right - _LEFT:
        first = max(0, steps.index(playing) - 3)
        steps, labels = steps[first:], labels[first:]
    x, y = _LEFT, view.body.y
    for step, label in zip(steps, labels, strict=True):
        width = pen.measure(label) + 3
        if x + width > view.body.right - 8:
            pen.write("…", x, y - 1)
            return
        pen.fill(INSERTED if step.inserted else STEP_COLOURS[step.step], x, y, width, LINE - 1)
        pen.write(label, x + 2, y - 1, colours.INK if step.inserted else colours.TEXT)
        if step is playing:
            pen.fill(colours.YELLOW, x, y + LINE - 1, max(1, width * (view.tick - step.start) // step.ticks), 1)
        x += width + 2


def _step_label(phrases: Phrases, step: ev.ScheduledStep) -> str:
    label = f"{phrases.step(step)} {step.ticks}"
    return label if step.inserted in (None, "queue") else f"{phrases.say(f'inserted.{step.inserted}')}: {label}"


def _draw_columns(view: View, case: Case) -> None:
    pen, top = view.pen, view.body.y + LINE + 1
    room = (view.body.bottom - top - 1) // LINE
    told, worked = _fixed_lines(case, view.phrases, pen.text, pen.text.plain)
    entries = [entry for entry in case.entries if entry.kind != "status"]
    results = [result(entry, view.cases.landing(entry, view.tick), view.phrases) for entry in entries]
    summary = told + _wrapped(results, pen.text)
    # The working always starts in the second column. What does not fit in the first comes after it.
    columns = [summary[:room], *_cut(worked, room), *_cut(summary[room:], room)]
    track = pygame.Rect(_LEFT, view.body.bottom - 1, view.body.right - _LEFT, 2)
    for place, column in enumerate(pen.window(columns, _COLUMNS, track, stride=1)):
        x = _LEFT + place * (_COLUMN_WIDTH + _GUTTER)
        pen.fill(colours.SLATE, x - 4, top + 1, 1, room * LINE)
        for index, line in enumerate(column):
            left, y = x + _INDENT * line.indented, top + index * LINE
            right = pen.write(line.text, left, y, line.colour)
            if line.link is not None:
                pen.link(pygame.Rect(left, y, right - left, LINE), line.link)
                pen.fill(colours.RUST, left, y + LINE, right - left, 1)


@lru_cache(maxsize=4)
def _fixed_lines(case: Case, phrases: Phrases, text: Text, _plain: bool) -> tuple[list[Line], list[Line]]:
    return _wrapped(story(case, phrases), text), _wrapped(working(case, phrases), text)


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
