"""What every screen is given: the stack it is on, and the art, sound, words, settings and input."""

import gc
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import pygame

from game.files.atomic import set_aside
from game.files.envelope import TooNew
from game.files.folders import BUILT_IN
from game.files.pack_files import PackFiles
from game.packs.game_text import GAME_TITLE
from game.packs.manifest import game_of
from game.packs.translations import Words, languages, load_words
from game.shell import colours
from game.shell.art import Art
from game.shell.audio import Audio
from game.shell.buttons import Button, Device
from game.shell.canvas import clear_surface
from game.shell.gamepads import Gamepads
from game.shell.input import Input, Inputs
from game.shell.lettering import brass_lettering
from game.shell.memory import keep_large_blocks_apart
from game.shell.screen_help import HELP_CORNER, ScreenHelp, draw_help_corner
from game.shell.screen_hooks import Answer, ScreenHooks
from game.shell.settings import Settings
from game.shell.settings_file import SettingsFile
from game.shell.toasts import TOASTS_TOP, Toasts
from game.shell.tooltips import REST_TICKS
from game.shell.window import TITLE, Window
from game.shell.wipe import Wipe

# Left alone, Python collects garbage in the frames that make most objects, which are the slowest already.
# So new objects are looked over in spare time, and battles and floors do a full collection as they load.
GC_THRESHOLDS = (5_000, 10, 2_000)
NEW_OBJECTS_TO_COLLECT = 500
MOST_BAD_KEYS = 12  # More notices than this would cover the title for a minute.

HelpMaker = Callable[["App", ScreenHelp], ScreenHooks[None]]


class App:
    def __init__(self, pack_files: PackFiles, help_screen: HelpMaker | None = None) -> None:
        self._help_screen = help_screen
        gc.set_threshold(*GC_THRESHOLDS)
        keep_large_blocks_apart()
        self.game = game_of(pack_files)  # None is the built-in game.
        self._file = SettingsFile(self.game_name)
        self.settings = self._file.read()
        self.pack_files = pack_files
        self.words = _words(pack_files, self.settings)
        self.art = Art(pack_files, self.settings.plain_font, self.words.language)
        self.window = Window(self.settings, self._title)
        self.inputs = Inputs(self.settings, self.window.to_canvas)
        self.gamepads = Gamepads(self._report_unmapped_pad)
        self.audio = Audio(pack_files)
        self.audio.set_volumes(self.settings.music_volume, self.settings.sound_volume)
        self.toasts = Toasts()
        self.screens: list[ScreenHooks[Any]] = []
        self.wipe: Wipe | None = None
        self.running = True
        self.age = 0  # Ticks since the window opened, for things that blink and bob.
        self.frame_seconds = 0.0  # The work of the last frame, without its sleep.
        self.frame_ticks = 0
        self.cursors: dict[str, object] = {}  # Where each menu that remembers was left.
        self.on_drop: Callable[[App, Path], object] | None = None  # Takes a file that is dropped on the window.
        self._callbacks: list[Callable[[Any], object] | None] = []
        self._label_window()
        self._report_on_settings()

    @property
    def top(self) -> ScreenHooks[Any]:
        return self.screens[-1]

    @property
    def game_name(self) -> str | None:
        """Whose saves and replays to use: see `data_folder`."""
        return self.game.name if self.game else None

    @property
    def _title(self) -> str:
        return self.words.say(GAME_TITLE) if self.game else TITLE

    def push(self, screen: ScreenHooks[Answer], then: Callable[[Answer], object] | None = None) -> None:
        """Put a screen on top. When it finishes, `then` is called with its answer."""
        self.screens.append(screen)
        self._callbacks.append(then)
        self._turn_page(screen.opaque)
        screen.shown()

    def finish(self, screen: ScreenHooks[Answer], answer: Answer) -> None:
        """Take a screen off the stack. One that has left already has had its say, and is ignored."""
        if screen not in self.screens:
            return
        then = self._remove(screen)
        below = self.screens[-1:]
        if then:
            then(answer)
        if below and below == self.screens[-1:]:
            self.top.shown()

    def replace(self, screen: ScreenHooks[Answer], successor: ScreenHooks[Answer]) -> None:
        """Let another screen take this one's place, and give the answer in its stead."""
        self.push(successor, self._remove(screen))

    def quit(self) -> None:
        self.running = False

    def toast(self, notice: str) -> None:
        self.toasts.add(notice)

    def change_settings(self, **changes: object) -> None:
        """Apply and remember, as in `change_settings(shake=False)`."""
        old, new = self.settings, self.settings.changed(**changes)
        if (new.language, new.plain_font) != (old.language, old.plain_font):
            words = _words(self.pack_files, new)
            self.art.text.choose_fonts(new.plain_font, words.language)
            self.words = words
            self._label_window()
        self.settings = self.inputs.settings = new
        self.window.apply(new)
        self.audio.set_volumes(new.music_volume, new.sound_volume)
        try:
            self._file.write(new)
        except TooNew:
            self.toast(self.words.say("settings.newer"))
        except OSError as error:
            self.toast(self.words.say("settings.not_saved", reason=error.strerror or str(error)))

    def load_packs(self, pack_files: PackFiles) -> None:
        """Load words, art and sounds afresh. If that raises BadInput, the old ones stay."""
        old, words = self.art, _words(pack_files, self.settings)
        self.words, self.art = words, Art(pack_files, self.settings.plain_font, words.language)
        old.text.forget()  # Pictures that are cached elsewhere may keep it alive.
        was, self.pack_files, self.game = self.game_name, pack_files, words.game
        self.audio.load_packs(pack_files)
        if self.game_name != was:
            self._file = SettingsFile(self.game_name)
            self.settings = self.inputs.settings = self.settings.changed(lessons_seen=self._file.read().lessons_seen)
        self._label_window()

    def live_screens(self) -> list[ScreenHooks[Any]]:
        """The screens for which time passes, from the bottom up."""
        return self._down_to(lambda screen: screen.pauses_below)

    def handle(self, event: Input) -> None:
        """Help opens over any screen. All else goes to the one on top."""
        if self._help_screen and self.top.help and (event.pressed(Button.HELP) or event.clicked(HELP_CORNER)):
            self.push(self._help_screen(self, self.top.help))
        else:
            self.top.handle(event)

    def tick(self) -> None:
        self.age += 1
        self.toasts.tick()
        if self.wipe:
            self.wipe.tick()
            if self.wipe.over:
                self.wipe = None
        for screen in self.live_screens():
            if screen in self.screens:  # One below may just have closed it.
                screen.tick()
        for screen in self.screens:
            screen.upkeep()

    def draw(self, canvas: pygame.Surface) -> None:
        visible = self._down_to(lambda screen: screen.opaque)
        if not visible or not visible[0].opaque:
            canvas.fill(colours.NIGHT)
        for screen in visible:
            screen.draw(canvas)
        if visible and self.inputs.device is Device.MOUSE:
            self._draw_for_mouse(canvas)
        if self.wipe:
            self.wipe.draw(canvas)
        self.toasts.draw(canvas, self.art.text, visible[-1].toasts_top if visible else TOASTS_TOP)

    def spare_time(self) -> None:
        if gc.get_count()[0] > NEW_OBJECTS_TO_COLLECT:
            gc.collect(1)
        else:
            for screen in self.screens:
                screen.spare_time()

    def rescue(self, crash: Exception) -> list[str]:
        """Clear the stack, letting each screen keep what it can. What they say of that is also noted on the crash."""
        screens, kept = self.screens[::-1], []
        self.screens.clear()
        self._callbacks.clear()
        for screen in screens:
            try:
                if note := screen.crashed():
                    kept.append(note)
                    crash.add_note(note)
            except Exception as error:
                crash.add_note(f"{type(screen).__name__} then failed to save: {error!r}")
        return kept

    def close(self) -> None:
        """Let every screen save what it must, even if another fails to, and shut the window."""
        with ExitStack() as last_to_first:
            last_to_first.callback(self.window.close)
            last_to_first.callback(self.audio.music, None)
            last_to_first.callback(self.screens.clear)
            for screen in self.screens:
                last_to_first.callback(screen.closing)

    def _label_window(self) -> None:
        self.window.native.title = self._title
        icon = self.art.image("ui/icon")
        if self.game and self.pack_files.find("assets/ui/icon.png") == BUILT_IN / "assets/ui/icon.png":
            initial = brass_lettering(self.art.text, self._title.strip()[:1], (48, 48))
            icon = clear_surface((32, 32))
            icon.blit(initial, initial.get_rect(center=(16, 16)))
        if icon:
            self.window.native.set_icon(icon)

    def _draw_for_mouse(self, canvas: pygame.Surface) -> None:
        pointer = self.inputs.pointer
        if self._help_screen and self.top.help:
            draw_help_corner(canvas, self.art.text, pointer)
        if self.inputs.pointer_rest >= REST_TICKS and (tooltip := self.top.tooltip_at(pointer)):
            tooltip.draw(canvas, self.art.text, pointer)

    def _down_to(self, is_last: Callable[[ScreenHooks[Any]], bool]) -> list[ScreenHooks[Any]]:
        return self.screens[max((depth for depth, each in enumerate(self.screens) if is_last(each)), default=0) :]

    def _remove(self, screen: ScreenHooks[Any]) -> Callable[[Any], object] | None:
        depth = self.screens.index(screen)
        leaving, then = self.screens[depth:], self._callbacks[depth]
        del self.screens[depth:], self._callbacks[depth:]
        for above in reversed(leaving[1:]):
            above.closing()
        self._turn_page(any(each.opaque for each in leaving))
        return then

    def _turn_page(self, whole_picture: bool) -> None:
        self.inputs.stop_repeating()  # A key held to walk into a battle must not run down its menu.
        if whole_picture and self.age:
            self.wipe = Wipe(self.window.canvas)

    def _report_unmapped_pad(self, name: str) -> None:
        self.toast(self.words.say("controls.unmapped", name=name))

    def _report_on_settings(self) -> None:
        file, say = self._file, self.words.say
        if isinstance(file.error, TooNew):
            self.toast(say("settings.newer"))
        elif isinstance(file.error, OSError):
            self.toast(say("settings.unread", file=f"{file.path} ({file.error.strerror})"))
        elif file.error:
            try:
                self.toast(say("settings.set_aside", file=f"{set_aside(file.path, 'unread')} ({file.error})"))
            except OSError:
                self.toast(say("settings.unread", file=f"{file.path} ({file.error})"))
        else:
            for fault in file.bad_keys[:MOST_BAD_KEYS]:
                self.toast(say("settings.bad_key", reason=fault))


def _words(pack_files: PackFiles, settings: Settings) -> Words:
    desktop = [locale["language"] for locale in pygame.system.get_pref_locales()]
    return load_words(pack_files, settings.language_among(languages(pack_files), desktop))
