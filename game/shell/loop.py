"""The main loop, which turns real time into ticks: sixty a second, at any frame rate."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import pygame

from game.files.errors import BadInput
from game.files.pack_files import PackFiles
from game.rules.spec.ticks import TICKS_A_SECOND
from game.shell.app import App, HelpMaker
from game.shell.buttons import Device
from game.shell.control_names import FULLSCREEN_KEY
from game.shell.crash_report import Crashed
from game.shell.crash_screen import CrashScreen
from game.shell.screen import Screen

TICK = 1 / TICKS_A_SECOND
# After a stall, such as the window being dragged, the lost time is dropped instead of played all at once.
MOST_TICKS_A_FRAME = 6


def play(
    pack_files: PackFiles, first_screen: Callable[[App], Screen[Any]], help_screen: HelpMaker | None = None
) -> None:
    """Open the window and run until it is closed or the first screen finishes. Raises BadInput or Crashed."""
    app = App(pack_files, help_screen)
    try:
        app.push(first_screen(app))
        Loop(app).run()
    except BadInput:
        raise
    except Exception as error:
        app.on_drop = None
        kept = app.rescue(error)
        crashed = Crashed(error, app.game)
        with suppress(Exception):  # Drawing may be what broke, and standard error says the same.
            _show_crash(app, crashed, kept)
        raise crashed from error
    finally:
        app.close()


def _show_crash(app: App, crashed: Crashed, kept: list[str]) -> None:
    if app.window.visible:  # Or it would wait for ever.
        app.audio.music(None)
        app.push(CrashScreen(app, crashed.path, kept))
        Loop(app).run()


class Loop:
    def __init__(self, app: App) -> None:
        self._app = app
        self._owed = 0.5  # In ticks. Starting half way keeps rounding from giving one frame two and the next none.
        self._minimised = False
        self._usual_seconds = 0.0  # A running mean of the work in a frame.

    @property
    def over(self) -> bool:
        return not (self._app.running and self._app.screens)

    def run(self) -> None:
        deadline, elapsed = time.perf_counter(), TICK
        while not self.over:
            self.frame(elapsed, draw=not self._minimised)
            # Time is counted from deadline to deadline, so waking a little late is made up in the next sleep.
            now = time.perf_counter()
            elapsed = max(TICK, now - deadline)
            deadline += elapsed
            time.sleep(max(0.0, deadline - now))

    def frame(self, elapsed: float, draw: bool = True) -> None:
        """Take input, run the ticks that `elapsed` seconds are worth, and show the result."""
        app, started = self._app, time.perf_counter()
        app.audio.begin_frame()
        for event in self._events():
            self._receive(event)
            self._deliver()
        self._owed += min(elapsed * TICKS_A_SECOND, MOST_TICKS_A_FRAME)
        app.frame_ticks = int(self._owed)
        self._owed -= app.frame_ticks
        for _ in range(app.frame_ticks):
            app.inputs.tick()
            self._deliver()
            app.tick()
        if draw and not self.over:
            app.draw(app.window.canvas)
            app.window.present()
        worked = time.perf_counter() - started
        self._usual_seconds += (min(worked, TICK) - self._usual_seconds) / 16
        if worked <= self._usual_seconds:
            app.spare_time()
        app.frame_seconds = time.perf_counter() - started

    def _events(self) -> list[pygame.event.Event]:
        try:
            return pygame.event.get()
        except SystemError as error:  # pygame gives up on the frame's events if a dropped file's path is not UTF-8.
            if not isinstance(error.__cause__, UnicodeDecodeError):
                raise
            self._lose_focus()
            self._app.toast(self._app.words.say("packs.bad_path"))
            return []

    def _receive(self, event: pygame.event.Event) -> None:
        app = self._app
        app.gamepads.feed(event)
        app.inputs.feed(event)
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                app.quit()
            case pygame.WINDOWFOCUSLOST:
                self._lose_focus()
            case pygame.DROPFILE if app.on_drop and not self.over:
                self._lose_focus()  # The player's hand is on the mouse, so a battle waits.
                app.on_drop(app, Path(event.file))
            case pygame.CONTROLLERDEVICEREMOVED if app.inputs.device is Device.GAMEPAD:
                app.inputs.device = Device.KEYBOARD
                self._lose_focus()
            case pygame.WINDOWMINIMIZED | pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWEXPOSED:
                self._minimised = event.type == pygame.WINDOWMINIMIZED

    def _deliver(self) -> None:
        app = self._app
        for event in app.inputs.take():
            if event.control == FULLSCREEN_KEY:
                app.change_settings(fullscreen=not app.settings.fullscreen)
            elif not self.over:
                app.handle(event)

    def _lose_focus(self) -> None:
        self._app.inputs.release_all()
        for screen in reversed(self._app.live_screens()):
            if screen in self._app.screens:
                screen.focus_lost()
