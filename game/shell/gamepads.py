"""Opening gamepads as they are plugged in, since SDL sends events only for open ones, and telling them apart."""

import re
from collections.abc import Callable
from contextlib import suppress

import pygame
from pygame._sdl2 import controller

_PLAYSTATION = re.compile(r"\bPS[1-5]\b|PlayStation|DualShock|DualSense", re.IGNORECASE)
_TILTED = 16000  # A resting stick trembles, and does not show which pad is in the player's hands.


class Gamepads:
    def __init__(self, on_unmapped: Callable[[str], None]) -> None:
        """`on_unmapped` is given the name of a pad that the player is pressing, but whose buttons SDL does not know."""
        self.playstation = False  # Whether the pad last used has shapes on its buttons in place of letters.
        self._on_unmapped = on_unmapped
        self._mapped: dict[int, controller.Controller] = {}  # By instance id.
        self._unmapped: dict[int, pygame.joystick.JoystickType] = {}
        with suppress(pygame.error):  # A system with no gamepad support still has a keyboard.
            pygame.joystick.init()
            controller.init()

    def feed(self, event: pygame.event.Event) -> None:
        match event.type:
            # Pads that were there at the start are announced by the same events as those that come later.
            case pygame.JOYDEVICEADDED | pygame.CONTROLLERDEVICEADDED:
                with suppress(pygame.error):  # It may be gone again already.
                    self._open(event.device_index)
            case pygame.JOYDEVICEREMOVED:
                self._mapped.pop(event.instance_id, None)
                self._unmapped.pop(event.instance_id, None)
            # Some keyboards call themselves joysticks, so nothing is said until a button is pressed.
            case pygame.JOYBUTTONDOWN if event.instance_id in self._unmapped:
                self._on_unmapped(self._unmapped[event.instance_id].get_name())
            case pygame.CONTROLLERBUTTONDOWN:
                self._take_up(event.instance_id)
            case pygame.CONTROLLERAXISMOTION if abs(event.value) > _TILTED:
                self._take_up(event.instance_id)

    def _open(self, device_index: int) -> None:
        joystick = pygame.joystick.Joystick(device_index)
        instance = joystick.get_instance_id()
        if controller.is_controller(device_index):
            self._mapped[instance] = controller.Controller(device_index)
            self._unmapped.pop(instance, None)
        else:
            self._unmapped[instance] = joystick

    def _take_up(self, instance: int) -> None:
        if pad := self._mapped.get(instance):
            self.playstation = bool(_PLAYSTATION.search(pad.name or ""))
