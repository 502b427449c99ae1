"""The future: each intent in full on its own page, and in brief beside a crowd's chart."""

import pygame

from game.rules.protocol import events as ev
from game.screens.overlay.future_text import cause, differences, net_life, results, rule_number
from game.screens.overlay.page import Page
from game.screens.overlay.painter import LINE
from game.screens.overlay.wording import signed
from game.shell import colours
from game.shell.colours import Colour

FORESEEN = colours.LILAC
_DEED, _RULE, _DUE_RIGHT, _IN_RIGHT, _RESULTS = 66, 216, 318, 344, 352


def foreseen_colour(seen: ev.Foreseen) -> Colour:
    if seen.due is None:
        return colours.DISABLED
    return colours.RED if any(change.falls for change in seen.changes) else FORESEEN


def draw_future(page: Page) -> None:
    """Each row has two lines: the intent, and what last changed it."""
    for key, x, width in (("fighter", 6, 58), ("intent", _DEED, 140), ("rule", _RULE, 66), ("result", _RESULTS, 200)):
        page.heading(key, x, width)
    page.heading_before("due", _DUE_RIGHT, 34)
    page.heading_before("in", _IN_RIGHT, 24)
    page.painter.write_before(page.clock_label, page.body.right - 4, page.body.y - 1, colours.DETAIL)
    intents = _soonest_first(page)
    for (intent, seen), y in page.rows(intents, page.body.x, page.body.right - 3):
        _draw_intent(page, intent, seen, y - LINE // 2)
    if not intents:
        page.painter.write(page.wording.say("future.none"), 6, page.body.y + LINE, colours.DISABLED)


def draw_brief_future(page: Page, left: int) -> None:
    """Only the countdowns change on every tick."""
    future, body = page.event_index.future(page.tick), page.body
    blows = [(blow.fighter, blow.due) for blow in future.blows.values() if blow.due is not None]
    shown = blows if len(blows) <= page.room else blows[: page.room - 1]
    top = body.y + LINE + (page.row - LINE - 1) // 2

    def paint() -> pygame.Rect:
        _draw_brief_blows(page, [slot for slot, _ in shown], len(blows) - len(shown), left, top)
        return pygame.Rect(left, body.y - 2, body.right - left, body.height + 4)

    page.painter.cached("future", (future, left, body), paint)
    for index, (_, due) in enumerate(shown):
        page.painter.write_before(str(due - page.clock), body.right - 1, top + index * page.row, colours.DETAIL)


def _draw_brief_blows(page: Page, slots: list[int], left_out: int, left: int, top: int) -> None:
    painter, wording, right = page.painter, page.wording, page.body.right
    page.heading("foreseen", left, 60)
    page.heading_before("in", right - 1, 24)
    for index, seen in enumerate(filter(None, (page.event_index.foreseen(slot, page.tick) for slot in slots))):
        y, colour, life = top + index * page.row, foreseen_colour(seen), net_life(seen)
        end = painter.write_before(signed(life) if life else "·", right - 19, y, colour)
        # A twin goes by their letter alone, which is what the field shows too.
        source = page.event_index.letter(seen.fighter) or wording.name(seen.fighter)
        route = wording.say("route", source=source, target=wording.names_of(seen.targets))
        if painter.measure(route) > end - left - 2:
            route = wording.name(seen.fighter)
        painter.write(route, left, y, colour, end - left - 2)
    if left_out:
        more = wording.say("more", count=left_out)
        painter.write(more, left, top + len(slots) * page.row, colours.DISABLED, right - left)


def _soonest_first(page: Page) -> list[tuple[ev.Intended, ev.Foreseen | None]]:
    index, tick = page.event_index, page.tick
    slots = dict.fromkeys([*index.future(tick).blows, *page.slots])
    return [(intent, index.foreseen(slot, tick)) for slot in slots if (intent := index.intent(slot, tick))]


def _draw_intent(page: Page, intent: ev.Intended, seen: ev.Foreseen | None, y: int) -> None:
    painter, wording, right = page.painter, page.wording, page.body.right - 4
    painter.write(wording.name(intent.fighter), 6, y, wording.tint(intent.fighter), _DEED - 8)
    painter.write(wording.describe(intent), _DEED, y, colours.CREAM, _RULE - _DEED - 2)
    painter.write(rule_number(intent), _RULE, y, colours.ICE, _DUE_RIGHT - _RULE - 24)
    if seen is None:
        return
    if seen.due is not None:
        painter.write_before(str(seen.due), _DUE_RIGHT, y, colours.CREAM)
        painter.write_before(str(seen.due - page.clock), _IN_RIGHT, y)
    phrases = results(seen, wording)
    if seen.due is not None and (seen.move, seen.targets) != (intent.move, intent.targets):
        phrases.insert(0, wording.say("future.becomes", deed=wording.describe(seen)))
    _write_list(page, phrases, _RESULTS, right, y, foreseen_colour(seen))
    if (revision := page.log.revision(intent.fighter, page.tick)) and (changed := differences(revision, wording)):
        x = painter.write(cause(revision, wording), _DEED, y + LINE, colours.DETAIL)
        _write_list(page, changed, x + 4, right, y + LINE, colours.YELLOW)


def _write_list(page: Page, phrases: list[str], left: int, right: int, y: int, colour: Colour) -> None:
    """As many as fit, and a count of the rest."""
    for count in range(len(phrases), 0, -1):
        rest = [page.wording.say("more", count=len(phrases) - count)] if count < len(phrases) else []
        line = "; ".join(phrases[:count] + rest)
        if page.painter.measure(line) <= right - left:
            break
    page.painter.write(line, left, y, colour, right - left)
