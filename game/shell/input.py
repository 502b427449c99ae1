"""Turning keyboard, gamepad and mouse events into presses of named buttons."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

import pygame

from game.shell.buttons import REPEATING, Button, Device, Shortcut
from game.shell.canvas import Point
from game.shell.control_names import FULLSCREEN_KEY, KEYS, MODIFIER_KEYS, PAD_AXES, PAD_BUTTONS
from game.shell.keyboard_layout import KeyboardLayout
from game.shell.settings import Settings

REPEAT_DELAY = 18  # Ticks.
REPEAT_INTERVAL = 4
# A stick presses beyond the first and lets go within the second, so a shaky thumb does not press twice.
STICK_PRESS, STICK_RELEASE = 16000, 11000
_NO_PAD = -1
_SHORTCUTS = {"C": Shortcut.COPY, "V": Shortcut.PASTE}


class Mouse(Enum):
    MOVE = auto()
    CLICK = auto()
    DRAG = auto()
    RELEASE = auto()
    WHEEL = auto()


@dataclass(frozen=True)
class Input:
    """One thing the player did. A key may stand for several buttons: Space both confirms and plays a replay."""

    buttons: frozenset[Button] = frozenset()
    device: Device = Device.KEYBOARD
    control: str | None = None  # The key or gamepad control, even if it is bound to nothing.
    repeat: bool = False
    mouse: Mouse | None = None
    at: Point = (-1, -1)  # In canvas pixels.
    wheel: int = 0  # Notches towards the end of a list.

    def pressed(self, *buttons: Button) -> bool:
        return not self.buttons.isdisjoint(buttons)

    def clicked(self, box: pygame.Rect | None = None) -> bool:
        return self.mouse is Mouse.CLICK and (box is None or box.collidepoint(self.at))


class Inputs:
    """What is held, where the pointer is and which device is in use, with the inputs not yet handled."""

    def __init__(self, settings: Settings, to_canvas: Callable[[Point], Point]) -> None:
        self.settings = settings
        self.device = Device.KEYBOARD
        self.layout = KeyboardLayout()
        self.pointer: Point = (-1, -1)
        self.dragging = False
        self.pointer_rest = 0  # Ticks since the mouse last did anything.
        self._to_canvas = to_canvas
        self._waiting: deque[Input] = deque()
        self._down: dict[tuple[int, str], Input] = {}
        self._repeating: Input | None = None
        self._until_repeat = 0

    def held(self, button: Button) -> bool:
        return any(button in press.buttons for press in self._down.values())

    def take(self) -> Iterator[Input]:
        while self._waiting:
            yield self._waiting.popleft()

    def feed(self, event: pygame.event.Event) -> None:
        match event.type:
            case pygame.KEYDOWN if event.scancode in KEYS:
                self._key_down(KEYS[event.scancode], event.mod)
            case pygame.KEYUP if event.scancode in KEYS:
                self._switch(Device.KEYBOARD, _NO_PAD, KEYS[event.scancode], down=False)
            case pygame.KEYMAPCHANGED:
                self.layout = KeyboardLayout()
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP if event.button in PAD_BUTTONS:
                down = event.type == pygame.CONTROLLERBUTTONDOWN
                self._switch(Device.GAMEPAD, event.instance_id, PAD_BUTTONS[event.button], down)
            case pygame.CONTROLLERAXISMOTION:
                self._tilt(event.instance_id, event.axis, event.value)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._down = {source: press for source, press in self._down.items() if source[0] != event.instance_id}
            case pygame.MOUSEMOTION:
                before, self.pointer = self.pointer, self._to_canvas(event.pos)
                # A window that opens under a resting mouse is told of a motion of no distance.
                if any(event.rel) and self.pointer != before:
                    self._point(Mouse.DRAG if self.dragging else Mouse.MOVE)
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                self.pointer = self._to_canvas(event.pos)
                self._click(event.button, event.type == pygame.MOUSEBUTTONDOWN)
            case pygame.MOUSEWHEEL if event.y:
                self._point(Mouse.WHEEL, wheel=-event.y)

    def press_by_mouse(self, button: Button | Shortcut) -> None:
        """Press a button that was clicked on screen. It stays held until the mouse lets go."""
        if isinstance(button, Shortcut):
            self._waiting.append(Input(device=Device.MOUSE, control=button))
        else:
            self._press((_NO_PAD, "mouse"), Input(frozenset({button}), Device.MOUSE))

    def tick(self) -> None:
        """Repeat the latest press, if it is still held."""
        self.pointer_rest += 1
        if self._repeating is None or self._repeating not in self._down.values():
            return
        self._until_repeat -= 1
        if self._until_repeat == 0:
            self._until_repeat = REPEAT_INTERVAL
            self._waiting.append(replace(self._repeating, buttons=self._repeating.buttons & REPEATING, repeat=True))

    def stop_repeating(self) -> None:
        self._repeating = None

    def release_all(self) -> None:
        """Let go of everything, since a window without the focus is not told what is released."""
        self._down.clear()
        self._click(pygame.BUTTON_LEFT, down=False)

    def _key_down(self, key: str, modifiers: int) -> None:
        """A key with Alt, Ctrl or Cmd is a shortcut, and presses no button."""
        bound = {name for names in self.settings.keyboard.values() for name in names}
        for name, bit in MODIFIER_KEYS.items():
            if name in bound or name == key:  # Whoever runs with Ctrl must still be able to steer.
                modifiers &= ~bit
        alt, ctrl, cmd = (modifiers & bits for bits in (pygame.KMOD_ALT, pygame.KMOD_CTRL, pygame.KMOD_GUI))
        if (alt and key in ("enter", "num_enter")) or (cmd and ctrl and self.layout.label(key).printed == "F"):
            self._waiting.append(Input(control=FULLSCREEN_KEY))
        elif not (alt or ctrl or cmd):
            self._switch(Device.KEYBOARD, _NO_PAD, key, down=True)
        elif not alt and (shortcut := _SHORTCUTS.get(self.layout.label(key).printed)):
            self._waiting.append(Input(control=shortcut))

    def _switch(self, device: Device, pad: int, control: str, down: bool) -> None:
        if not down:
            self._down.pop((pad, control), None)
        elif (pad, control) not in self._down:
            bound = frozenset(button for button, names in self.settings.bindings(device).items() if control in names)
            self._press((pad, control), Input(bound, device, control))

    def _press(self, source: tuple[int, str], press: Input) -> None:
        self.device = press.device
        self._down[source] = press
        self._waiting.append(press)
        self._repeating = press if press.buttons & REPEATING else None
        self._until_repeat = REPEAT_DELAY

    def _tilt(self, pad: int, axis: int, value: int) -> None:
        for sign in (-1, 1):
            if control := PAD_AXES.get((axis, sign)):
                threshold = STICK_RELEASE if (pad, control) in self._down else STICK_PRESS
                self._switch(Device.GAMEPAD, pad, control, value * sign > threshold)

    def _click(self, mouse_button: int, down: bool) -> None:
        if mouse_button == pygame.BUTTON_RIGHT and down:
            self.device = Device.MOUSE
            self._waiting.append(Input(frozenset({Button.BACK}), Device.MOUSE))
        elif mouse_button == pygame.BUTTON_LEFT and (down or self.dragging):
            self.dragging = down
            self._down.pop((_NO_PAD, "mouse"), None)
            self._point(Mouse.CLICK if down else Mouse.RELEASE)

    def _point(self, mouse: Mouse, wheel: int = 0) -> None:
        self.pointer_rest = 0
        self.device = Device.MOUSE
        self._waiting.append(Input(device=Device.MOUSE, mouse=mouse, at=self.pointer, wheel=wheel))
