"""When an encounter's hint is due, and what it points at: the moment that its idea first shows on screen."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame

from game.packs.content import Content
from game.packs.words import Words
from game.screens.battle.command_menu import PANEL, CommandMenu
from game.screens.battle.entries import BANK
from game.screens.battle.show import Show
from game.stage.layout import TIMELINE

SETTLED = 14  # Ticks for a banner to open or a flash to fade, so that the frozen picture is a clear one.
_BARS = 16  # An enemy's bars hang this far under its feet.
SEQUELS = {"gauge": ("timeline",)}  # Too much for one card, so it follows in the same fight.

Spots = list[pygame.Rect]
Moment = Callable[[Show, CommandMenu | None], Spots]


@dataclass(frozen=True)
class Lesson:
    hint: str
    spots: Moment  # Empty until the moment has come.

    @classmethod
    def of(cls, content: Content, words: Words, name: str) -> "list[Lesson]":
        """A hint of any other name waits for a boss's first wind-up or, if there is no boss, for the first menu."""
        encounter = content.encounters.get(name)
        if not (encounter and encounter.hint and words.has(f"hints.{encounter.hint}.text")):
            return []
        boss = any(content.fighters[enemy].boss for enemy in encounter.enemies)
        hints = [encounter.hint, *SEQUELS.get(encounter.hint, ())]
        return [cls(hint, _MOMENTS.get(hint, _boss_windup if boss else _gauge)) for hint in hints]


def _gauge(show: Show, menu: CommandMenu | None) -> Spots:
    return [show.stage.rows[menu.hero.slot].pips] if menu else []


def _timeline(show: Show, menu: CommandMenu | None) -> Spots:
    """The first lull, when there is nothing else to look at."""
    calm = all(_calm(show, joined.fighter) for joined in show.chronicle.roster)
    return [TIMELINE] if calm and not menu and not show.chronicle.pending(show.tick) else []


def _pending(show: Show, _menu: CommandMenu | None) -> Spots:
    """Damage on its way that is enough to see as a slice of the bar."""
    for entry in show.chronicle.pending(show.tick):
        joined = show.chronicle.roster[entry.fighter]
        if -entry.life * 12 >= joined.max_life and show.tick - entry.tick >= 4:
            party = joined.side == "party"
            return [show.stage.rows[entry.fighter].life if party else _with_bars(show, entry.fighter)]
    return []


def _windup(show: Show, _menu: CommandMenu | None, bosses_only: bool = False) -> Spots:
    for winding in show.chronicle.windups(show.tick):
        joined = show.chronicle.roster[winding.began.fighter]
        settled = show.tick - winding.began.tick >= SETTLED and not winding.ended
        if settled and joined.side == "enemy" and (joined.boss if bosses_only else winding.threats):
            body = _with_bars(show, joined.fighter)
            threatened = [show.stage.rows[each.fighter].life for each in winding.threats]
            return [body.union(show.stage.banner(joined.fighter, show.tick) or body), *threatened]
    return []


def _boss_windup(show: Show, menu: CommandMenu | None) -> Spots:
    return _windup(show, menu, bosses_only=True)


def _bank(show: Show, menu: CommandMenu | None) -> Spots:
    if menu is None or menu.picking:
        return []
    entry = menu.menu.box_of([row.value for row in menu.menu.rows].index(BANK))
    return [entry or PANEL, show.stage.rows[menu.hero.slot].pips]


def _chain(show: Show, _menu: CommandMenu | None) -> Spots:
    """Poise that a hit has begun to wear."""
    for slot in show.chronicle.enemies:
        enemy = show.chronicle.fighter(slot, show.tick)
        if enemy.foretold and enemy.status.poise < enemy.joined.max_poise and _calm(show, slot):
            return [_with_bars(show, slot)]
    return []


def _effects(show: Show, _menu: CommandMenu | None) -> Spots:
    for slot in show.chronicle.party:
        landed = show.chronicle.landed(slot, show.tick - SETTLED - 1, show.tick - SETTLED)
        if any(each.kind == "effect" and each.source in show.chronicle.enemies for each in landed):
            return [show.stage.rows[slot].effects]
    return []


def _calm(show: Show, slot: int) -> bool:
    return not show.chronicle.landed(slot, show.tick - SETTLED, show.tick)


def _with_bars(show: Show, slot: int) -> pygame.Rect:
    body = show.bounds(slot)
    return body.move_to(height=body.height + _BARS).inflate(max(0, 52 - body.width), 0)


_MOMENTS: dict[str, Moment] = {
    "gauge": _gauge,
    "timeline": _timeline,
    "pending": _pending,
    "windup": _windup,
    "bank": _bank,
    "chain": _chain,
    "effects": _effects,
}
