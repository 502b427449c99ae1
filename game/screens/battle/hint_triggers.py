"""When an encounter's hint is due, and what it points at: the moment that its idea first shows on screen."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame

from game.packs.content import Content
from game.packs.translations import Words
from game.screens.battle.battle_view import BattleView
from game.screens.battle.command_menu import PANEL, CommandMenu
from game.screens.battle.menu_entries import BANK
from game.stage.layout import TIMELINE

SETTLED = 14  # Ticks for a flash to fade, so that the frozen picture is a clear one.
_BARS = 16  # An enemy's bars hang this far under its feet.
SEQUELS = {"gauge": ("timeline",)}  # Too much for one card, so it follows in the same fight.

Spots = list[pygame.Rect]
SpotFinder = Callable[[BattleView, CommandMenu | None], Spots]


@dataclass(frozen=True)
class HintTrigger:
    hint: str
    spots: SpotFinder  # Empty until the moment has come.

    @classmethod
    def of(cls, content: Content, words: Words, name: str) -> "list[HintTrigger]":
        """A hint of any other name waits for a boss's first wind-up or, if there is no boss, for the first menu."""
        encounter = content.encounters.get(name)
        if not (encounter and encounter.hint and words.has(f"hints.{encounter.hint}.text")):
            return []
        boss = any(content.fighters[enemy].boss for enemy in encounter.enemies)
        hints = [encounter.hint, *SEQUELS.get(encounter.hint, ())]
        return [cls(hint, _SPOT_FINDERS.get(hint, _boss_windup if boss else _gauge)) for hint in hints]


def _gauge(view: BattleView, menu: CommandMenu | None) -> Spots:
    return [_pips(view, menu.hero.number)] if menu else []


def _timeline(view: BattleView, menu: CommandMenu | None) -> Spots:
    """The first lull, when there is nothing else to look at."""
    calm = all(_calm(view, joined.fighter) for joined in view.event_index.roster)
    return [TIMELINE] if calm and not menu and not view.event_index.pending(view.tick) else []


def _pending(view: BattleView, _menu: CommandMenu | None) -> Spots:
    """Damage on its way that is enough to see as a slice of the bar."""
    for entry in view.event_index.pending(view.tick):
        joined = view.event_index.roster[entry.fighter]
        if -entry.life * 12 >= joined.max_life and view.tick - entry.tick >= 4:
            return [_life_bar(view, entry.fighter)]
    return []


def _windup(view: BattleView, _menu: CommandMenu | None, bosses_only: bool = False) -> Spots:
    for windup in view.event_index.windups(view.tick):
        joined = view.event_index.roster[windup.began.fighter]
        settled = view.tick - windup.began.tick >= SETTLED and not windup.ended
        blow = view.event_index.foreseen(joined.fighter, view.tick)
        hurt = [change.fighter for change in blow.changes if change.life < 0] if blow else []
        if settled and joined.side == "enemy" and (joined.boss if bosses_only else hurt):
            body = _with_bars(view, joined.fighter)
            threatened = [_life_bar(view, slot) for slot in hurt]
            return [body.union(view.stage.chip(joined.fighter, view.tick) or body), *threatened]
    return []


def _boss_windup(view: BattleView, menu: CommandMenu | None) -> Spots:
    return _windup(view, menu, bosses_only=True)


def _bank(view: BattleView, menu: CommandMenu | None) -> Spots:
    if menu is None or menu.picking:
        return []
    entry = menu.menu.box_of([row.value for row in menu.menu.rows].index(BANK))
    return [entry or PANEL, _pips(view, menu.hero.number)]


def _chain(view: BattleView, _menu: CommandMenu | None) -> Spots:
    """Poise that a hit has begun to wear."""
    for slot in view.event_index.enemies:
        enemy = view.event_index.fighter(slot, view.tick)
        if enemy.foretold and enemy.status.poise < enemy.joined.max_poise and _calm(view, slot):
            return [_with_bars(view, slot)]
    return []


def _effects(view: BattleView, _menu: CommandMenu | None) -> Spots:
    for slot, row in view.stage.rows.items():
        landed = view.event_index.landed(slot, view.tick - SETTLED - 1, view.tick - SETTLED)
        if any(each.kind == "effect" and each.source in view.event_index.enemies for each in landed):
            return [row.effects]
    return []


def _calm(view: BattleView, slot: int) -> bool:
    return not view.event_index.landed(slot, view.tick - SETTLED, view.tick)


def _pips(view: BattleView, slot: int) -> pygame.Rect:
    row = view.stage.rows.get(slot)
    return row.pips if row else TIMELINE  # A guest's points show only on their portrait there.


def _life_bar(view: BattleView, slot: int) -> pygame.Rect:
    row = view.stage.rows.get(slot)
    return row.life if row else _with_bars(view, slot)


def _with_bars(view: BattleView, slot: int) -> pygame.Rect:
    body = view.bounds(slot)
    return body.move_to(height=body.height + _BARS).inflate(max(0, 52 - body.width), 0)


_SPOT_FINDERS: dict[str, SpotFinder] = {
    "gauge": _gauge,
    "timeline": _timeline,
    "pending": _pending,
    "windup": _windup,
    "bank": _bank,
    "chain": _chain,
    "effects": _effects,
}
