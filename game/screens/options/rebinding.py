"""The list of one device's bindings, and the wait for a new one."""

from enum import Enum, auto

import pygame

from game.rules.protocol.events import TICKS_A_SECOND
from game.screens.options.page import MENU_BOX, ROW_HEIGHT, OptionsPage
from game.screens.widgets.dialog import question
from game.screens.widgets.keycaps import control_cap
from game.screens.widgets.menu import Menu
from game.screens.widgets.menu_row import Row
from game.shell import colours
from game.shell.app import App
from game.shell.bindings import BINDABLE, DEFAULTS, Bindings, rebind
from game.shell.buttons import Button, Device
from game.shell.canvas import HEIGHT, WIDTH
from game.shell.input import Input
from game.shell.panels import dim, draw_bar, draw_panel
from game.shell.screen import Screen

PATIENCE = 5 * TICKS_A_SECOND
_CAPTURE_BOX = pygame.Rect(0, 0, 340, 84).move_to(center=(WIDTH // 2, HEIGHT // 2))


class Entry(Enum):
    RESET = auto()


class ControlsScreen(OptionsPage[Button | Entry]):
    def __init__(self, app: App, device: Device) -> None:
        super().__init__(app, f"options.{device}.label")
        self._device = device
        self.menu = Menu(app, MENU_BOX, on_choose=self._choose, on_back=self.leave, row_height=ROW_HEIGHT)

    def rows(self) -> list[Row[Button | Entry]]:
        say = self.words.say
        reset = Row(Entry.RESET, say("rebind.reset"), help=say("rebind.reset_help"), colour=colours.DETAIL)
        return [*(Row(button, say(f"buttons.{button}"), help=say("rebind.help")) for button in Button), reset]

    def draw(self, canvas: pygame.Surface) -> None:
        super().draw(canvas)
        for index, button in enumerate(Button):
            if box := self.menu.box_of(index):
                left = box.x + 230
                for control in self._bindings[button]:
                    cap = control_cap(self.app, self._device, control)
                    if left + cap.width <= box.right:
                        left = canvas.blit(cap, cap.get_rect(midleft=(left, box.centery))).right + 3

    @property
    def _bindings(self) -> Bindings:
        return self.app.settings.bindings(self._device)

    def _choose(self, entry: Button | Entry) -> None:
        if isinstance(entry, Button):
            self.app.push(Capture(self.app, self._device, entry), lambda control: self._bind(entry, control))
        else:
            self.app.push(question(self.app, self.words.say("rebind.reset_question")), self._reset)

    def _bind(self, button: Button, control: str | None) -> None:
        if control is None:
            return
        before = self._bindings
        self.app.change_settings(**{self._device: rebind(before, button, control)})
        if others := [other for other in Button if other is not button and self._bindings[other] != before[other]]:
            names = ", ".join(self.words.say(f"buttons.{other}") for other in others)
            self.app.toast(self.words.say("rebind.also_changed", buttons=names))

    def _reset(self, sure: bool) -> None:
        if sure:
            self.app.change_settings(**{self._device: DEFAULTS[self._device]})


class Capture(Screen[str | None]):
    """Waits for a control on one device. Any of them may be the answer, so the ways out are time and other devices."""

    help = None
    opaque = False

    def __init__(self, app: App, device: Device, button: Button) -> None:
        super().__init__(app)
        self._device, self._button = device, button
        self._ticks_left = PATIENCE

    def handle(self, event: Input) -> None:
        if event.device is self._device and event.control in BINDABLE[self._device]:
            self.app.audio.play("confirm")
            self.finish(event.control)
        elif event.buttons or event.clicked():
            self._give_up()

    def tick(self) -> None:
        self._ticks_left -= 1
        if self._ticks_left == 0:
            self._give_up()

    def draw(self, canvas: pygame.Surface) -> None:
        dim(canvas)
        draw_panel(canvas, _CAPTURE_BOX, colours.GOLD)
        say, text, inside = self.words.say, self.art.text, _CAPTURE_BOX.inflate(-24, -20)
        name = say(f"buttons.{self._button}")
        text.draw(canvas, name, inside.midtop, colours.GOLD, width=inside.width, align="centre")
        lines = inside.move(0, 16).move_to(height=36)
        text.paragraph(canvas, say(f"rebind.press_{self._device}"), lines, align="centre")
        bar = pygame.Rect(0, 0, 160, 3).move_to(midbottom=inside.midbottom)
        draw_bar(canvas, bar, self._ticks_left, PATIENCE, colours.EMBER)

    def _give_up(self) -> None:
        self.app.audio.play("back")
        self.finish(None)
