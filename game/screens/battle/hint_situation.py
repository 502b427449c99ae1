"""The battle as a lesson looks at it: who is choosing, what threatens them, and where things are on screen."""

from dataclasses import dataclass

import pygame

from game.rules.battle import Battle
from game.rules.protocol.commands import Command, PerformSkill
from game.rules.state.fighter import Fighter
from game.screens.battle.battle_view import BattleView
from game.screens.battle.command_menu import PANEL, CommandMenu
from game.screens.battle.hint_advice import Adviser, harm_of
from game.screens.battle.menu_entries import SKILLS
from game.stage.layout import TIMELINE

HEAVY_BLOW = 15  # Per cent of a hero's greatest life.
_BARS = 16  # An enemy's bars hang this far under its feet.
_BADGES = 36  # Its icons reach about this far to the right of it.
_LIFE_FIGURES = 48  # To the left of a hero's life bar.


@dataclass(frozen=True)
class Cue:
    """A lesson's moment has come."""

    spots: tuple[pygame.Rect, ...] = ()
    enemy: int | None = None  # Lit together with their chip.
    order: Command | None = None  # One that puts the lesson to use now.


class Situation:
    """Only the hero whose menu is open is given advice, so no lesson has to move the cursor."""

    def __init__(self, battle: Battle, view: BattleView, menu: CommandMenu | None, adviser: Adviser) -> None:
        self.battle, self.view, self._menu = battle, view, menu
        self.index = view.event_index
        self.outlook = view.stage.outlooks.at(view.tick)
        self.future = self.outlook.before
        self.adviser = adviser

    @property
    def menu(self) -> CommandMenu:
        assert self._menu, "only a boss's advice comes with no menu open"
        return self._menu

    @property
    def hero(self) -> Fighter:
        return self.menu.hero

    def threats(self, at_least: int = HEAVY_BLOW) -> list[int]:
        """The enemies whose blow fells a hero, or takes this many per cent of one's life. The worst come first."""
        party, fighters = self.index.party, self.battle.fighters
        foes = [
            foe
            for foe, blow in self.future.blows.items()
            if foe in self.index.enemies and foe in self.outlook.blows
            for change in blow.changes
            if change.fighter in party and change.life < 0
            if change.falls or -change.life * 100 >= fighters[change.fighter].spec.life * at_least
        ]
        return sorted(dict.fromkeys(foes), key=lambda foe: -harm_of(self.future.blows[foe], party))

    def entry(self, name: str) -> pygame.Rect:
        entries = self.menu.menu
        return entries.box_of([row.value for row in entries.rows].index(name)) or PANEL

    def way_to(self, order: Command) -> pygame.Rect:
        return self.entry(SKILLS if isinstance(order, PerformSkill) else order.name)

    def life(self, slot: int) -> pygame.Rect:
        """In the party's panel a frame is as tall as the row, so that it cuts through no figure."""
        if (row := self.view.stage.rows.get(slot)) is None:
            return self.body(slot)
        return row.box.move_to(left=row.life.x - _LIFE_FIGURES, width=row.life.width + _LIFE_FIGURES + 4)

    def life_left(self, slot: int) -> pygame.Rect:
        row = self.view.stage.rows.get(slot)
        return self.life(slot).union(row.foreseen.inflate(2, 0)) if row else self.body(slot)

    def points(self, slot: int) -> pygame.Rect:
        row = self.view.stage.rows.get(slot)  # A guest's points show only on the timeline.
        return row.box.move_to(left=row.pips.x - 3, width=row.pips.width + 6) if row else TIMELINE

    def effects(self, slot: int) -> pygame.Rect:
        row = self.view.stage.rows.get(slot)
        return row.box.move_to(left=row.effects.x - 3, width=row.effects.width + 5) if row else self._badges(slot)

    def _badges(self, slot: int) -> pygame.Rect:
        body = self.body(slot)
        return body.move_to(width=body.width + _BADGES)

    def body(self, slot: int) -> pygame.Rect:
        body = self.view.bounds(slot)
        box = body.move_to(height=body.height + _BARS).inflate(max(8, 60 - body.width), 8)
        return box.move_to(height=PANEL.top - box.top) if box.colliderect(PANEL) else box
