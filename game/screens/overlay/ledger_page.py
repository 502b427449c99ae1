"""The ledger: in brief beside the chart, and in full on its own page with each fighter's life."""

from operator import attrgetter

from game.rules.protocol import events as ev
from game.screens.overlay.future_page import FORESEEN
from game.screens.overlay.page import Page
from game.screens.overlay.painter import LINE
from game.screens.overlay.wording import change_colour, signed
from game.shell import colours

_RECALL = 120  # Ticks for which an entry stays on the full page after it has landed.
_ENTRIES_RIGHT = 384
_LIVES_LEFT = 392
_IN_LANDING_ORDER = attrgetter("lands", "entry")


def draw_brief_ledger(page: Page, left: int) -> None:
    painter, wording, right = page.painter, page.wording, page.body.right
    pending = sorted(page.event_index.pending(page.tick), key=_IN_LANDING_ORDER)
    page.heading("ledger", left + 2, 70)
    page.heading_before("lands", right - 1, 70)
    shown = pending
    if len(pending) > page.room:  # Those that change life come first for the room there is.
        shown = sorted(sorted(pending, key=lambda entry: not entry.life)[: page.room - 1], key=_IN_LANDING_ORDER)
    top = page.body.y + LINE + (page.row - LINE - 1) // 2
    for index, entry in enumerate(shown):
        y = top + index * page.row
        page.link_row(entry.action, y, left, right)
        end = painter.write_before(wording.change(entry), right - 25, y, change_colour(entry.life), 44)
        route, room = wording.route(entry), end - left - 3
        if painter.measure(route) > room:  # A cut would take the target, which matters more than the source.
            route = wording.route(entry, brief=True)
        painter.write(route, left + 2, y, colours.CREAM, room)
        painter.write_before(str(entry.lands), right - 1, y, colours.DETAIL)
    if len(shown) < len(pending) or not pending:
        note = wording.say("more", count=len(pending) - len(shown)) if pending else wording.say("nothing_pending")
        painter.write(note, left + 2, top + len(shown) * page.row, colours.DISABLED, right - left - 2)


def draw_ledger(page: Page) -> None:
    _draw_entries(page)
    _draw_lives(page)


def _draw_entries(page: Page) -> None:
    """All that is pending, under as much of what has just landed as there is room for."""
    pending = sorted(page.event_index.pending(page.tick), key=_IN_LANDING_ORDER)
    landed = _just_landed(page)
    entries = landed[max(0, len(landed) - max(0, page.room - len(pending))) :] + pending
    for key, x, width in (("action", 6, 28), ("source", 36, 54), ("cause", 92, 62), ("target", 156, 54)):
        page.heading(key, x, width)
    page.heading("kind", 212, 44)
    for key, right, width in (("life", 280, 24), ("left", 310, 28), ("lands", 344, 32), ("in", 382, 36)):
        page.heading_before(key, right, width)
    for entry, y in page.rows(entries, page.body.x, _ENTRIES_RIGHT):
        _draw_entry(page, entry, y)
    if not entries:
        page.painter.write(page.wording.say("nothing_pending"), 6, page.body.y + LINE, colours.DISABLED, 370)


def _just_landed(page: Page) -> list[ev.Foretold]:
    since = page.tick - _RECALL
    entries = page.event_index.pending(since) + [
        entry for record in page.log.between(since, page.tick) for entry in record.entries
    ]
    return sorted((entry for entry in entries if entry.lands <= page.tick), key=_IN_LANDING_ORDER)


def _draw_entry(page: Page, entry: ev.Foretold, y: int) -> None:
    painter, wording, waiting = page.painter, page.wording, entry.lands > page.tick
    plain = colours.CREAM if waiting else colours.DISABLED
    page.link_row(entry.action, y, page.body.x, _ENTRIES_RIGHT)
    painter.write(f"#{entry.action}", 6, y, plain)
    painter.write(wording.name(entry.source), 36, y, wording.tint(entry.source) if waiting else plain, 54)
    painter.write(wording.words.name(entry.cause), 92, y, plain, 62)
    painter.write(wording.name(entry.fighter), 156, y, wording.tint(entry.fighter) if waiting else plain, 54)
    painter.write(wording.kind(entry), 212, y, plain, 48)
    if entry.life:
        painter.write_before(signed(entry.life), 280, y, change_colour(entry.life) if waiting else plain)
    painter.write_before(str(entry.left), 310, y, colours.RED if waiting and not entry.left else plain)
    painter.write_before(str(entry.lands), 344, y, plain)
    painter.write_before(str(entry.lands - page.tick) if waiting else "✓", 382, y, colours.TEXT if waiting else plain)


def _draw_lives(page: Page) -> None:
    """Landed + pending = foretold, for each fighter; and what foresight leaves them with."""
    painter, wording, right = page.painter, page.wording, page.body.right - 3
    page.heading("fighter", _LIVES_LEFT + 2, 52)
    for key, end in (("landed", 480), ("pending", 524), ("foretold", 568), ("foreseen", 612)):
        page.heading_before(key, end, 42)
    for slot, y in page.rows(page.slots, _LIVES_LEFT, right):
        fighter = page.event_index.fighter(slot, page.tick)
        life, foretold = fighter.life, fighter.foretold
        plain = colours.CREAM if life or foretold else colours.DISABLED
        painter.write(wording.name(slot), _LIVES_LEFT + 2, y, page.name_colour(fighter) if life else plain, 60)
        painter.write_before(str(life), 480, y, plain)
        painter.write_before(
            signed(foretold - life) if foretold != life else "·", 524, y, change_colour(foretold - life)
        )
        painter.write_before(str(foretold), 568, y, colours.RED if fighter.doomed else plain)
        if fighter.doomed:
            painter.write(wording.say("doomed"), 574, y, colours.RED, right - 574)
        elif life and fighter.present and (fate := page.event_index.foreseen_life(slot, page.tick)):
            painter.write_before(str(fate.life), 612, y, FORESEEN if fate.falls is None else colours.RED)
