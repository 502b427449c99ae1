"""The target picker: a cursor on the field."""

from collections.abc import Mapping

import pygame

from game.rules.battle import Battle
from game.rules.foresight import Blow, preview
from game.rules.protocol.commands import Command
from game.rules.resolve.targeting import reachable
from game.rules.state.fighter import Fighter
from game.screens.battle import menu_entries
from game.screens.battle.battle_view import BattleView
from game.screens.battle.forecast_text import forecast_lines
from game.screens.battle.info_card import Line
from game.shell import colours
from game.shell.app import App
from game.shell.buttons import DIRECTIONS, Button
from game.shell.canvas import Point
from game.shell.input import Input, Mouse
from game.shell.panels import draw_arrow

_ASIDE = 2  # A step sideways counts this many times one along the way that was pressed.


class TargetPicker:
    """A move that reaches a whole side has no cursor, but still shows its forecast and waits for a yes."""

    def __init__(self, app: App, battle: Battle, view: BattleView, command: Command, last_foe: int | None) -> None:
        self.command = command
        self._app, self._battle, self._view = app, battle, view
        self._move = menu_entries.move_of(battle, command)
        self._hero = battle.fighters[command.actor]
        self._previews: dict[int | None, Blow | None] = {}  # By target, until the battle changes.
        self.cursor = self._likeliest(last_foe).number if self._move.aimed else None

    @property
    def aimed(self) -> Command:
        return self.command.aimed_at(self.cursor)

    @property
    def targets(self) -> list[Fighter]:
        return self._candidates() if self.cursor is None else [self._battle.fighters[self.cursor]]

    def places(self) -> dict[int, Point]:
        """Where the cursor can go. It stops on an ally who is past healing too, so that the card can say why."""
        return {each.number: self._view.bounds(each.number).midbottom for each in self._candidates()}

    def follow_battle(self) -> None:
        """Move off an enemy who will be dead, to the nearest who will live."""
        self._previews.clear()
        if self.cursor is not None and self._battle.fighters[self.cursor] not in self._candidates():
            here, places = pygame.Vector2(self._view.bounds(self.cursor).midbottom), self.places()
            self.cursor = min(places, key=lambda slot: here.distance_to(places[slot]))

    def handle(self, event: Input) -> bool:
        """Move the cursor, and say whether the player has settled on it."""
        if event.mouse in (Mouse.MOVE, Mouse.CLICK):
            slot = self._under(event.at)
            self._move_to(slot)
            return slot is not None and event.clicked()
        if self.cursor is not None and event.wheel:
            slots = list(self.places())
            self._move_to(slots[(slots.index(self.cursor) + event.wheel) % len(slots)])
        for button, way in DIRECTIONS.items():
            if self.cursor is not None and event.pressed(button):
                self._move_to(neighbour(self.places(), self.cursor, way, wrap=not event.repeat))
        return event.pressed(Button.CONFIRM)

    def card(self) -> list[Line]:
        words, targets = self._app.words, self.targets
        if self.cursor is None:
            heading = words.say(f"battle.target.{self._move.target}")
        else:
            key = "battle.target.mana" if self._move.restores else "battle.target.life"
            target = targets[0]
            now, most = (target.mana, target.spec.mana) if self._move.restores else (target.life, target.spec.life)
            heading = words.say(key, name=self._view.label(target.number), now=now, most=most)
        if refusal := menu_entries.reason(words, self._battle, self.aimed):
            return [Line(heading, colours.GOLD), Line(refusal, colours.EMBER)]
        blow = self._preview(self.cursor)
        lines = forecast_lines(words, self._move, blow) if blow else []
        return [Line(heading, colours.GOLD), *(lines or [Line(words.help(self.command.name), colours.DETAIL)])]

    def draw(self, canvas: pygame.Surface) -> None:
        nudge = self._app.age // 12 % 2
        for target in self.targets:
            body = self._view.bounds(target.number)
            way, x = (1, body.left - 3 - nudge) if target.side == "enemy" else (-1, body.right + 3 + nudge)
            length = 4 if self.cursor is None else 6
            draw_arrow(canvas, (x + 2 * way, body.centery), (way, 0), colours.INK, length + 3)
            draw_arrow(canvas, (x, body.centery), (way, 0), colours.YELLOW, length)
            if row := self._view.stage.rows.get(target.number):
                pygame.draw.rect(canvas, colours.YELLOW, row.box, 1)

    def _candidates(self) -> list[Fighter]:
        sides = self._battle.state.roster
        if self._move.target == "ally":
            return [ally for ally in sides.party if not self._view.dismissed(ally.number)]
        return reachable(self._battle.state, self._hero, self._move)

    def _likeliest(self, last_foe: int | None) -> Fighter:
        """The foe whose wind-up this would stop, else the last one struck; or the ally who needs it most."""
        move, reached = self._move, reachable(self._battle.state, self._hero, self._move)
        if move.hostile:
            return min(reached, key=lambda foe: (not self._stops(foe), foe.number != last_foe))
        if move.restores:
            return min(reached, key=lambda ally: ally.mana - ally.spec.mana)
        ailing = [ally for ally in reached if move.kind != "heal" and set(move.cures) & set(ally.effects)]
        return min(ailing or reached, key=lambda ally: ally.life / ally.spec.life)

    def _stops(self, foe: Fighter) -> bool:
        blow = self._preview(foe.number) if foe.winding_up else None
        marks = (
            [mark for change in blow.changes if change.fighter == foe.number for mark in change.marks] if blow else []
        )
        return "cancel" in marks or "break" in marks

    def _preview(self, target: int | None) -> Blow | None:
        if target not in self._previews:
            seen = preview(self._battle.state, self.command.aimed_at(target))
            self._previews[target] = seen.order if seen else None
        return self._previews[target]

    def _under(self, point: Point) -> int | None:
        return self._view.stage.fighter_at(point, self._view.tick, [each.number for each in self._candidates()])

    def _move_to(self, slot: int | None) -> None:
        if self.cursor is not None and slot is not None and slot != self.cursor:
            self.cursor = slot
            self._app.audio.play("cursor")


def neighbour(places: Mapping[int, Point], start: int, way: Point, wrap: bool = True) -> int:
    """The nearest place that way. From the edge, the cursor goes round to the far side."""

    def offset(slot: int) -> tuple[float, float]:
        # The slot breaks ties, so that fighters who stand level, or on one spot, can still be reached.
        apart = pygame.Vector2(places[slot]) - places[start] + pygame.Vector2((slot - start) / 1000)
        return apart.dot(way), abs(apart.cross(way))

    offsets = {slot: offset(slot) for slot in places if slot != start}
    if ahead := [slot for slot, (along, _) in offsets.items() if along > 0]:
        return min(ahead, key=lambda slot: offsets[slot][0] + _ASIDE * offsets[slot][1])
    return min(offsets, key=lambda slot: offsets[slot][0] + offsets[slot][1] / _ASIDE, default=start) if wrap else start
