"""Choosing the next room."""

import pygame

from game.screens.campaign.autosave import Autosave
from game.screens.stair.map_view import MapView, Place
from game.screens.stair.room_page import RoomPage
from game.screens.widgets.dialog import question
from game.shell.app import App
from game.shell.buttons import Button
from game.shell.input import Input, Mouse
from game.shell.screen_help import ScreenHelp
from game.stair.climb import Climb
from game.stair.state import Option

_SOUNDS = {"merchant": "door", "lantern": "stairs", "event": "stairs"}


class ActMapPage(RoomPage):
    """Up and down move among a row's rooms. Right looks further ahead."""

    help = ScreenHelp("stair_map", (Button.MENU,))
    veil = 150
    is_the_map = True

    def __init__(self, app: App, climb: Climb, autosave: Autosave) -> None:
        super().__init__(app, climb, autosave)
        self.view = MapView(app, climb)
        self.cursor = self.view.next_rooms[0]

    def steer(self, event: Input) -> None:
        pointed = self.view.room_at(event.at)
        if pointed and event.mouse in (Mouse.MOVE, Mouse.CLICK):
            self._move_to(pointed)
        if event.pressed(Button.UP, Button.DOWN):
            rooms = self._rooms_in(self.cursor[0])
            place = rooms.index(self.cursor) if self.cursor in rooms else 0
            self._move_to(rooms[(place + (1 if event.pressed(Button.DOWN) else -1)) % len(rooms)])
        elif event.pressed(Button.LEFT, Button.RIGHT):
            row = self.cursor[0] + (1 if event.pressed(Button.RIGHT) else -1)
            rooms, boxes = self._rooms_in(min(row, len(self.state.map.rows) - 1)), self.view.boxes
            self._move_to(min(rooms, key=lambda place: abs(boxes[place].y - boxes[self.cursor].y)))
        elif event.pressed(Button.CONFIRM) or (pointed and event.clicked()):
            self._choose()

    def draw_body(self, canvas: pygame.Surface) -> None:
        self.view.draw(canvas, self.cursor)
        super().draw_body(canvas)

    def _rooms_in(self, row: int) -> list[Place]:
        if row <= len(self.state.path):
            return self.view.next_rooms
        return [place for place in self.view.boxes if place[0] == row]

    def _move_to(self, place: Place) -> None:
        if place != self.cursor:
            self.cursor = place
            self.app.audio.play("cursor")

    def _choose(self) -> None:
        row, index = self.cursor
        if self.cursor not in self.view.next_rooms:
            self.app.audio.play("refuse")
            self.cursor = self.view.next_rooms[0]
            return

        def enter(sure: bool = True) -> None:
            if sure:
                self.decide(Option("room", room=index), _SOUNDS.get(self.state.map.rows[row][index].kind, "encounter"))

        if self.inventory.pile_at(self.run.at):
            say = self.words.say
            self.app.push(
                question(self.app, say("stair.leave_behind"), yes=say("walk.climb"), no=say("walk.stay")), enter
            )
        else:
            enter()
