"""The options. Each change takes effect, and is saved, as it is made."""

from collections.abc import Sequence
from typing import Any

from game.files.errors import BadInput
from game.packs.difficulties import DIFFICULTIES
from game.packs.translations import languages
from game.screens.options.page import MENU_BOX, ROW_HEIGHT, OptionsPage
from game.screens.options.rebinding import ControlsScreen
from game.screens.widgets.menu import Menu
from game.screens.widgets.menu_row import Row
from game.shell.app import App
from game.shell.buttons import Device
from game.shell.settings import LOUDEST

_ON_OFF = (False, True)
_SPEEDS = (50, 75, 100, 125, 150, 200)
_VOLUMES = range(LOUDEST + 1)
# These stop at their ends, so that one press too many does not go from silence to full volume.
_AMOUNTS = ("speed", "music_volume", "sound_volume", "scale")
_DONE = "done"


class OptionsScreen(OptionsPage[str]):
    """A row's value is the name of its setting."""

    def __init__(self, app: App) -> None:
        super().__init__(app, "options.title")
        self.menu = Menu(
            app, MENU_BOX, on_choose=self._open, on_adjust=self._adjust, on_back=self.leave, row_height=ROW_HEIGHT
        )
        self._listed = app.settings
        self._choices: dict[str, Sequence[object]] = {
            "mode": ("active", "wait", "full_wait"),
            "speed": _SPEEDS,
            "difficulty": DIFFICULTIES,
            "auto_items": _ON_OFF,
            "music_volume": _VOLUMES,
            "sound_volume": _VOLUMES,
            "fullscreen": _ON_OFF,
            "scale": range(1, app.window.largest_scale() + 1),
            "shake": _ON_OFF,
            "flash": _ON_OFF,
            "plain_font": _ON_OFF,
            "language": (None, *languages(app.pack_files)),
        }

    def tick(self) -> None:
        if self._listed is not self.app.settings:  # Checked here because F11 changes a setting too.
            self._listed = self.app.settings
            self.shown()

    def rows(self) -> list[Row[str]]:
        pages = (Device.KEYBOARD.value, Device.GAMEPAD.value, _DONE)
        return [
            *map(self._setting_row, self._choices),
            *(Row(name, self._say(name, "label"), help=self._say(name, "help")) for name in pages),
        ]

    def _setting_row(self, name: str) -> Row[str]:
        value, level, refusal, help_key = self._value(name), None, None, "help"
        match name:
            case "mode" | "difficulty":
                detail, help_key = self._say(name, value), f"{value}_help"
            case "speed":
                detail = self._say(name, "value", percent=value)
            case "music_volume" | "sound_volume":
                detail, level = "", value / LOUDEST
            case "scale":
                detail = self._say(name, "value", scale=value)
                refusal = self._say(name, "in_fullscreen") if self.app.settings.fullscreen else None
            case "language":
                detail = self.words.say("language.name")
                detail = detail if value else self._say(name, "system", language=detail)
            case _:
                detail = self.words.say("options.on" if value else "options.off")
        label, help_text = self._say(name, "label"), self._say(name, help_key)
        return Row(name, label, detail, help=help_text, refusal=refusal, adjustable=True, level=level)

    def _value(self, name: str) -> Any:
        settings = self.app.settings
        return self.app.window.scale_for(settings.scale) if name == "scale" else getattr(settings, name)

    def _say(self, name: str, part: str, **arguments: str | int) -> str:
        return self.words.say(f"options.{name}.{part}", **arguments)

    def _adjust(self, name: str, step: int) -> None:
        choices, value = self._choices[name], self._value(name)
        if name in _AMOUNTS:
            # A file edited by hand may hold an amount between two choices.
            amounts = [choice for choice in choices if isinstance(choice, int) and (choice - value) * step > 0]
            value = min(amounts, key=lambda amount: amount * step, default=value)
        else:
            value = choices[(choices.index(value) + step) % len(choices)] if value in choices else choices[0]
        try:
            self.app.change_settings(**{name: value})
        except BadInput as error:
            # A pack's translation is broken. Dropping it from the list lets the player reach those beyond it.
            self.app.toast(str(error))
            self._choices[name] = [choice for choice in choices if choice != value]

    def _open(self, name: str) -> None:
        if name == _DONE:
            self.leave()
        else:
            self.app.push(ControlsScreen(self.app, Device(name)))
