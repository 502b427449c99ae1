"""The ledger: in brief beside the chart, and in full on its own page with each fighter's life."""

from operator import attrgetter

import pygame

from game.rules.protocol import events as ev
from game.screens.overlay.pen import LINE
from game.screens.overlay.phrases import change_colour, signed
from game.screens.overlay.view import View
from game.shell import colours
from game.shell.panels import draw_bar

_RECALL = 120  # Ticks for which an entry stays on the full page after it has landed.
_ENTRIES_RIGHT = 384
_LIVES_LEFT = 392
_IN_LANDING_ORDER = attrgetter("lands", "entry")


def draw_brief_ledger(view: View, left: int) -> None:
    pen, phrases, right = view.pen, view.phrases, view.body.right
    pending = sorted(view.chronicle.pending(view.tick), key=_IN_LANDING_ORDER)
    view.heading("ledger", left + 2, 70)
    view.heading_before("lands", right - 1, 70)
    shown = pending
    if len(pending) > view.room:  # Those that change life come first for the room there is.
        shown = sorted(sorted(pending, key=lambda entry: not entry.life)[: view.room - 1], key=_IN_LANDING_ORDER)
    top = view.body.y + LINE + (view.row - LINE - 1) // 2
    for index, entry in enumerate(shown):
        y = top + index * view.row
        view.link_row(entry.action, y, left, right)
        end = pen.write_before(phrases.change(entry), right - 25, y, change_colour(entry.life), 44)
        route, room = phrases.route(entry), end - left - 3
        if pen.measure(route) > room:  # A cut would take the target, which matters more than the source.
            route = phrases.route(entry, brief=True)
        pen.write(route, left + 2, y, colours.CREAM, room)
        pen.write_before(str(entry.lands), right - 1, y, colours.DETAIL)
    if len(shown) < len(pending) or not pending:
        note = phrases.say("more", count=len(pending) - len(shown)) if pending else phrases.say("nothing_pending")
        pen.write(note, left + 2, top + len(shown) * view.row, colours.DISABLED, right - left - 2)


def draw_ledger(view: View) -> None:
    _draw_entries(view)
    _draw_lives(view)


def _draw_entries(view: View) -> None:
    """All that is pending, under as much of what has just landed as there is room for."""
    pending = sorted(view.chronicle.pending(view.tick), key=_IN_LANDING_ORDER)
    landed = _just_landed(view)
    entries = landed[max(0, len(landed) - max(0, view.room - len(pending))) :] + pending
    for key, x, width in (("action", 6, 28), ("source", 36, 54), ("cause", 92, 62), ("target", 156, 54)):
        view.heading(key, x, width)
    view.heading("kind", 212, 44)
    for key, right, width in (("life", 280, 24), ("left", 310, 28), ("lands", 344, 32), ("in", 382, 36)):
        view.heading_before(key, right, width)
    for entry, y in view.rows(entries, view.body.x, _ENTRIES_RIGHT):
        _draw_entry(view, entry, y)
    if not entries:
        view.pen.write(view.phrases.say("nothing_pending"), 6, view.body.y + LINE, colours.DISABLED, 370)


def _just_landed(view: View) -> list[ev.Foretold]:
    since = view.tick - _RECALL
    entries = view.chronicle.pending(since) + [
        entry for case in view.cases.between(since, view.tick) for entry in case.entries
    ]
    return sorted((entry for entry in entries if entry.lands <= view.tick), key=_IN_LANDING_ORDER)


def _draw_entry(view: View, entry: ev.Foretold, y: int) -> None:
    pen, phrases, waiting = view.pen, view.phrases, entry.lands > view.tick
    plain = colours.CREAM if waiting else colours.DISABLED
    view.link_row(entry.action, y, view.body.x, _ENTRIES_RIGHT)
    pen.write(f"#{entry.action}", 6, y, plain)
    pen.write(phrases.names[entry.source], 36, y, phrases.tints[entry.source] if waiting else plain, 54)
    pen.write(phrases.words.name(entry.cause), 92, y, plain, 62)
    pen.write(phrases.names[entry.fighter], 156, y, phrases.tints[entry.fighter] if waiting else plain, 54)
    pen.write(phrases.say(f"kind.{entry.kind}"), 212, y, plain, 48)
    if entry.life:
        pen.write_before(signed(entry.life), 280, y, change_colour(entry.life) if waiting else plain)
    pen.write_before(str(entry.left), 310, y, colours.RED if waiting and not entry.left else plain)
    pen.write_before(str(entry.lands), 344, y, plain)
    pen.write_before(str(entry.lands - view.tick) if waiting else "✓", 382, y, colours.TEXT if waiting else plain)


def _draw_lives(view: View) -> None:
    """Landed + pending = foretold, for each fighter."""
    pen, phrases, right = view.pen, view.phrases, view.body.right - 3
    view.heading("fighter", _LIVES_LEFT + 2, 52)
    for key, end in (("landed", 480), ("pending", 524), ("foretold", 568)):
        view.heading_before(key, end, 42)
    for slot, y in view.rows(range(len(view.chronicle.roster)), _LIVES_LEFT, right):
        standing = view.chronicle.fighter(slot, view.tick)
        life, foretold = standing.life, standing.foretold
        plain = colours.CREAM if life or foretold else colours.DISABLED
        pen.write(phrases.names[slot], _LIVES_LEFT + 2, y, phrases.tints[slot] if life else plain, 60)
        pen.write_before(str(life), 480, y, plain)
        pen.write_before(signed(foretold - life) if foretold != life else "·", 524, y, change_colour(foretold - life))
        pen.write_before(str(foretold), 568, y, colours.RED if standing.doomed else plain)
        if standing.doomed:
            pen.write(phrases.say("doomed"), 574, y, colours.RED, right - 574)
        elif life:
            colour = colours.LIFE if standing.joined.side == "party" else colours.ENEMY_LIFE
            bar = pygame.Rect(574, y + 3, right - 576, 3)
            draw_bar(pen.canvas, bar, life, standing.joined.max_life, colour, pending=life - foretold)
