"""The target picker: a cursor on the field."""

from collections.abc import Mapping

import pygame

from game.rules.battle import Battle
from game.rules.protocol.commands import Command
from game.rules.resolve.targeting import reachable, targets_of
from game.rules.state.fighter import Fighter
from game.screens.battle import menu_entries
from game.screens.battle.battle_view import BattleView
from game.screens.battle.info_card import Line
from game.shell import colours
from game.shell.app import App
from game.shell.buttons import DIRECTIONS, Button
from game.shell.canvas import Point
from game.shell.input import Input, Mouse
from game.shell.panels import draw_arrow, draw_brackets

_ASIDE = 2  # A step sideways counts this many times one along the way that was pressed.
_DEPTH = 2  # The floor is foreshortened, so a pixel up or down counts this many across.


class TargetPicker:
    """A move that reaches a whole side has no cursor, but still shows its preview and waits for a yes."""

    def __init__(self, app: App, battle: Battle, view: BattleView, command: Command, first: int | None) -> None:
        self.command = command
        self._app, self._battle, self._view = app, battle, view
        self._move = menu_entries.move_of(battle, command)
        self._hero = battle.fighters[command.actor]
        self.cursor = first

    @property
    def aimed(self) -> Command:
        return self.command.aimed_at(self.cursor)

    @property
    def targets(self) -> list[Fighter]:
        if self.cursor is not None and self._move.target != "row":
            return [self._battle.fighters[self.cursor]]
        return targets_of(self._move, reachable(self._battle.state, self._hero, self._move), self.cursor)

    def places(self) -> dict[int, Point]:
        """Where the cursor can go. It stops on an ally who is past healing too, so that the card can say why."""
        stops = self._candidates()
        if self._move.target == "row":  # One stands for each row, so that every step changes the aim.
            stops.sort(key=lambda each: each.number == self.cursor)
            stops = list({each.row: each for each in stops}.values())
        return {each.number: self._view.bounds(each.number).midbottom for each in stops}

    def follow_battle(self) -> None:
        """Move off an enemy who will be dead, to the nearest who will live."""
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

    def heading(self) -> Line:
        words = self._app.words
        if self.cursor is None:
            return Line(words.say(f"battle.target.{self._move.target}"), colours.GOLD)
        target = self._battle.fighters[self.cursor]
        if self._move.target == "row":
            return Line(words.say(f"stage.popup.{target.row}_row"), colours.GOLD)
        key = "battle.target.mana" if self._move.restores else "battle.target.life"
        now, most = (target.mana, target.spec.mana) if self._move.restores else (target.life, target.spec.life)
        return Line(words.say(key, name=self._view.label(target.number), now=now, most=most), colours.GOLD)

    def draw(self, canvas: pygame.Surface) -> None:
        nudge = self._app.age // 12 % 2
        for target in self.targets:
            body = self._view.bounds(target.number)
            picked = target.number == self.cursor or self._move.target == "row"
            if target.side == "enemy" and self._view.event_index.crowded(self._view.tick):  # An arrow would hide one.
                if picked:
                    draw_brackets(canvas, body.inflate(4 + 2 * nudge, 4 + 2 * nudge), colours.YELLOW)
                continue
            way, x = (1, body.left - 3 - nudge) if target.side == "enemy" else (-1, body.right + 3 + nudge)
            length = 6 if picked else 4
            draw_arrow(canvas, (x + 2 * way, body.centery), (way, 0), colours.INK, length + 3)
            draw_arrow(canvas, (x, body.centery), (way, 0), colours.YELLOW, length)
            if row := self._view.stage.rows.get(target.number):
                pygame.draw.rect(canvas, colours.YELLOW, row.box, 1)

    def _candidates(self) -> list[Fighter]:
        sides = self._battle.state.roster
        if self._move.target == "ally" and not self._hero.traits.turncoat:
            return [ally for ally in sides.party if not self._view.dismissed(ally.number)]
        return reachable(self._battle.state, self._hero, self._move)

    def _under(self, point: Point) -> int | None:
        return self._view.stage.fighter_at(point, self._view.tick, [each.number for each in self._candidates()])

    def _move_to(self, slot: int | None) -> None:
        if self.cursor is not None and slot is not None and slot != self.cursor:
            self.cursor = slot
            self._app.audio.play("cursor")


def neighbour(places: Mapping[int, Point], start: int, way: Point, wrap: bool = True) -> int:
    """The next place that way. From the edge, the cursor goes round to the far side.

    Each arrow takes the first place within its own quarter of the compass. That makes a directed theta-four graph,
    in which any place can be reached from any other. Taking the nearest instead can strand one in a thinned crowd.
    """

    def offset(slot: int) -> tuple[float, float]:
        # The slot breaks ties, so that fighters who stand level, or on one spot, can still be reached.
        apart = pygame.Vector2(places[slot]) - places[start] + pygame.Vector2((slot - start) / 1000)
        apart.y *= _DEPTH
        return apart.dot(way), abs(apart.cross(way))

    offsets = {slot: offset(slot) for slot in places if slot != start}
    if in_quarter := [slot for slot, (along, aside) in offsets.items() if along >= aside]:
        return min(in_quarter, key=offsets.__getitem__)
    if ahead := [slot for slot, (along, _) in offsets.items() if along > 0]:
        return min(ahead, key=lambda slot: offsets[slot][0] + _ASIDE * offsets[slot][1])
    return min(offsets, key=lambda slot: offsets[slot][0] + offsets[slot][1] / _ASIDE, default=start) if wrap else start
