"""The battle as a lesson looks at it: who is ready, what their orders would change, and where things are on screen."""

from collections.abc import Iterator
from dataclasses import dataclass

import pygame

from game.rules import foresight
from game.rules.battle import Battle
from game.rules.protocol.commands import Command
from game.rules.resolve.targeting import reachable
from game.screens.battle.battle_view import BattleView
from game.screens.battle.command_menu import PANEL, CommandMenu
from game.screens.battle.menu_entries import move_of
from game.screens.battle.previews import as_plain_data
from game.stage.future import Future
from game.stage.layout import TIMELINE

_BARS = 16  # An enemy's bars hang this far under its feet.
_LIFE_FIGURES = 48  # To the left of a hero's life bar.


@dataclass(frozen=True)
class Cue:
    """A lesson's moment has come."""

    spots: tuple[pygame.Rect, ...] = ()
    enemy: int | None = None  # Lit together with their chip.
    order: Command | None = None  # One that puts the lesson to use now.


class Situation:
    def __init__(self, battle: Battle, view: BattleView, menu: CommandMenu | None, life_saved: int = 0) -> None:
        """`life_saved` is what the player's last order took off the blows that were coming."""
        self.battle, self.view, self.menu, self.life_saved = battle, view, menu, life_saved
        self.index = view.event_index
        self.outlook = view.stage.outlooks.at(view.tick)
        self.future = self.outlook.before
        self.choosing = menu is not None and not menu.picking
        ready = [hero for hero in battle.state.roster.party if hero.ready] if self.choosing else []
        self.ready = sorted(ready, key=lambda hero: menu is None or hero is not menu.hero)

    def outcomes(self, command: Command) -> Iterator[tuple[Command, Future]]:
        """The future that an order would leave, for each target that it would be taken on."""
        battle, move = self.battle, move_of(self.battle, command)
        targets = reachable(battle.state, battle.fighters[command.actor], move)
        for aimed in [command.aimed_at(each.number) for each in targets] if move.aimed else [command]:
            if seen := foresight.preview(battle.state, aimed):
                yield aimed, as_plain_data(seen, battle).future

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
        return row.box.move_to(left=row.effects.x - 3, width=row.effects.width + 5) if row else self.body(slot)

    def body(self, slot: int) -> pygame.Rect:
        body = self.view.bounds(slot)
        box = body.move_to(height=body.height + _BARS).inflate(max(8, 60 - body.width), 8)
        return box.move_to(height=PANEL.top - box.top) if box.colliderect(PANEL) else box
