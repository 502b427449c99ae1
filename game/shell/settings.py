"""The player's options. Commands with no window use this, so no pygame."""

import locale
import os
import re
import sys
from collections.abc import Collection, Sequence
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationInfo, field_validator

from game.packs.difficulties import DifficultyName
from game.shell.bindings import DEFAULTS, Bindings, check_bindings, with_defaults
from game.shell.buttons import Device

LOUDEST = 10
LARGEST_SCALE = 12


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    mode: Literal["active", "wait", "full_wait"] = "wait"
    speed: int = Field(default=100, ge=25, le=400)  # Battle ticks for each 100 of the loop's.
    difficulty: DifficultyName = "normal"
    auto_items: bool = False  # Whether auto-battle may spend what is in the bag.
    music_volume: int = Field(default=8, ge=0, le=LOUDEST)
    sound_volume: int = Field(default=8, ge=0, le=LOUDEST)
    fullscreen: bool = False
    scale: int | None = Field(default=None, ge=1, le=LARGEST_SCALE)  # None suits the desktop.
    shake: bool = True
    flash: bool = True
    plain_font: bool = False
    language: str | None = None  # None follows the system.
    lessons_seen: tuple[str, ...] = ()  # Keys under `hints` in the text, in the order that they were taught.
    keyboard: Bindings = Field(default_factory=lambda: DEFAULTS[Device.KEYBOARD])
    gamepad: Bindings = Field(default_factory=lambda: DEFAULTS[Device.GAMEPAD])

    @field_validator("keyboard", "gamepad")
    @classmethod
    def _usable(cls, given: Bindings, info: ValidationInfo) -> Bindings:
        device = Device(str(info.field_name))
        check_bindings(given, device)
        return with_defaults(given, device)

    def changed(self, **changes: object) -> "Settings":
        return Settings.model_validate({**dict(self), **changes})

    def bindings(self, device: Device) -> Bindings:
        return self.gamepad if device is Device.GAMEPAD else self.keyboard

    def language_among(self, offered: Collection[str], desktop: Sequence[str] = ()) -> str:
        """The chosen language if it is on offer, else the system's, else English.

        The `desktop`'s languages count when the environment names none, as when macOS's Finder starts the game.
        """
        wanted = [self.language, *(_system_languages() or desktop)]
        return next((code for code in wanted if code and code in offered), "en")


def _system_languages() -> list[str]:
    """Language codes, best first: `LANGUAGE=bg:de_AT` gives bg, then de."""
    system = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG", "")
    names = [os.environ.get("LANGUAGE", ""), system]
    if sys.platform == "win32":
        import ctypes

        names.append(locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), ""))
    return [re.split(r"[_.@-]", name)[0].lower() for name in ":".join(names).split(":") if name]
