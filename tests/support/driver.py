"""A player for tests: drives a real App with posted events, a frame at a time, and never sleeps."""

import pygame

from game.files.pack_files import PackFiles
from game.screens.help.screen import HelpScreen
from game.shell.app import App
from game.shell.buttons import Button, Device
from game.shell.control_names import KEYS, PAD_AXES, PAD_BUTTONS
from game.shell.loop import TICK, Loop

SCANCODES = {name: code for code, name in KEYS.items()}
PAD_NUMBERS = {name: number for number, name in PAD_BUTTONS.items()}
PAD_TILTS = {name: tilt for tilt, name in PAD_AXES.items()}


class Driver:
    """Use it in a `with` block. `device` is what `press` and `hold` use; `draw=False` is many times quicker."""

    def __init__(self, pack_files=None, *, device=Device.KEYBOARD, draw=True):
        self.app = App(pack_files or PackFiles(), HelpScreen)
        self.app.window.native.size = (1280, 720)  # The usual window, for which SDL's dummy desktop has no room.
        self.loop = Loop(self.app)
        self.device = device
        self.draw = draw
        self.answers = []
        self.heard = []
        pygame.event.clear()

    def __enter__(self):
        return self

    def __exit__(self, _kind, crash, _traceback):
        if isinstance(crash, Exception):
            self.app.rescue(crash)
        self.app.close()

    @property
    def top(self):
        return self.app.top

    def show(self, screen):
        """Push a screen, whose answer will be added to `answers`."""
        self.app.push(screen, self.answers.append)
        self.wait()
        return screen

    def wait(self, frames=1, elapsed=TICK):
        for _ in range(frames):
            self.loop.frame(elapsed, draw=self.draw)
            self.heard += sorted(self.app.audio.played)

    def until(self, condition, frames=3600):
        for _ in range(frames):
            if condition():
                return
            self.wait()
        raise AssertionError(f"Still waiting after {frames} frames, on {self.app.screens}.")

    def post(self, kind, **fields):
        pygame.event.post(pygame.event.Event(kind, fields))

    def press(self, *buttons):
        """Tap whatever is bound to each button, a frame for each."""
        for button in buttons:
            self.tap(self._control(button))

    def hold(self, button):
        self.switch(self._control(button), down=True)
        self.wait()

    def release(self, button):
        self.switch(self._control(button), down=False)
        self.wait()

    def tap(self, control, device=None):
        """Tap a key or gamepad control by its name in `game.shell.control_names`, such as "f3" or "rb"."""
        self.switch(control, True, device)
        self.wait()
        self.switch(control, False, device)

    def ctrl(self, key):
        self.post(pygame.KEYDOWN, scancode=SCANCODES[key], key=0, mod=pygame.KMOD_LCTRL)
        self.wait()
        self.switch(key, False, Device.KEYBOARD)

    def switch(self, control, down, device=None):
        if (device or self.device) is not Device.GAMEPAD:
            self.post(pygame.KEYDOWN if down else pygame.KEYUP, scancode=SCANCODES[control], key=0, mod=0)
        elif control in PAD_NUMBERS:
            kind = pygame.CONTROLLERBUTTONDOWN if down else pygame.CONTROLLERBUTTONUP
            self.post(kind, instance_id=0, button=PAD_NUMBERS[control])
        else:
            axis, sign = PAD_TILTS[control]
            self.post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=32767 * sign * down)

    def point(self, at):
        """Move the mouse to a canvas pixel, or to the middle of a Rect."""
        self.post(pygame.MOUSEMOTION, pos=self._in_window(at), rel=(1, 1))
        self.wait()

    def mouse(self, at, down, button=pygame.BUTTON_LEFT):
        self.post(pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP, pos=self._in_window(at), button=button)
        self.wait()

    def click(self, at, button=pygame.BUTTON_LEFT):
        self.point(at)
        self.mouse(at, True, button)
        self.mouse(at, False, button)

    def right_click(self):
        self.click(self.app.inputs.pointer, pygame.BUTTON_RIGHT)

    def drag(self, start, end):
        self.point(start)
        self.mouse(start, down=True)
        self.point(end)
        self.mouse(end, down=False)

    def wheel(self, notches):
        """Turn the wheel towards the end of a list, or back if `notches` is negative."""
        self.post(pygame.MOUSEWHEEL, x=0, y=-notches)
        self.wait()

    def click_prompt(self, bar, button):
        self.point((0, 0))  # The bar is laid out for the device in use, so take up the mouse first.
        self.point((1, 1))
        self.click(bar.box_of(button))

    def choose(self, menu, value):
        """Pick the row with this value from a Menu, using only this driver's device."""
        index = [row.value for row in menu.rows].index(value)
        for _ in menu.rows:
            if self.device is Device.MOUSE and menu.box_of(index) is None:
                self.point(menu.box)
                self.wheel(1 if index > menu.index else -1)
            elif self.device is not Device.MOUSE and menu.index != index:
                if index // menu.columns == menu.index // menu.columns:
                    self.press(Button.RIGHT)
                else:
                    self.press(Button.DOWN if index > menu.index else Button.UP)
        if self.device is Device.MOUSE:
            self.click(menu.box_of(index).move_to(width=24))
        else:
            self.press(Button.CONFIRM)

    def lose_focus(self):
        self.post(pygame.WINDOWFOCUSLOST)
        self.wait()

    def resize(self, size):
        self.app.window.native.size = size
        self.wait()

    def screenshot(self, path=None, scale=2):
        """The canvas as it is once any wipe is over. With a path, it is also saved there, enlarged."""
        self.app.wipe = None
        self.app.draw(self.app.window.canvas)
        picture = self.app.window.canvas.copy()
        if path:
            pygame.image.save(pygame.transform.scale_by(picture, scale), path)
        return picture

    def _control(self, button):
        return self.app.settings.bindings(self.device)[button][0]

    def _in_window(self, at):
        x, y = at.center if isinstance(at, pygame.Rect) else at
        picture = self.app.window.picture()
        scale = picture.width // self.app.window.canvas.width
        return picture.x + x * scale, picture.y + y * scale
