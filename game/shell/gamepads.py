"""Opening gamepads as they are plugged in. SDL sends events only for those that are open."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller


class Gamepads:
    def __init__(self) -> None:
        self._open: list[controller.Controller] = []
        with suppress(pygame.error):  # A system with no gamepad support still has a keyboard.
            controller.init()

    def feed(self, event: pygame.event.Event) -> None:
        """Pads that were there at the start are announced by the same event as those that come later."""
        if event.type == pygame.CONTROLLERDEVICEADDED:
            with suppress(pygame.error):  # It may be gone again already.
                # Some keyboards call themselves joysticks.
                if controller.is_controller(event.device_index):
                    self._open.append(controller.Controller(event.device_index))
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._open = [pad for pad in self._open if pad.attached()]
