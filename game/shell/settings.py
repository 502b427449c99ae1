"""The player's options and the file that remembers them. Commands with no window use this, so no pygame."""

import locale
import os
import re
import sys
from collections.abc import Collection
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError, ValidationInfo, field_validator

from game.files.atomic import set_aside, write_atomically
from game.files.folders import settings_folder
from game.packs.difficulties import DifficultyName
from game.shell.bindings import DEFAULTS, Bindings, check_bindings
from game.shell.buttons import Device

LOUDEST = 10
LARGEST_SCALE = 12


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    version: Literal[1] = 1
    mode: Literal["active", "wait", "full_wait"] = "wait"
    speed: int = Field(default=100, ge=25, le=400)  # Battle ticks for each 100 of the loop's.
    difficulty: DifficultyName = "normal"
    music_volume: int = Field(default=8, ge=0, le=LOUDEST)
    sound_volume: int = Field(default=8, ge=0, le=LOUDEST)
    fullscreen: bool = False
    scale: int = Field(default=2, ge=1, le=LARGEST_SCALE)
    shake: bool = True
    flash: bool = True
    plain_font: bool = False
    language: str | None = None  # None follows the system.
    keyboard: Bindings = Field(default_factory=lambda: DEFAULTS[Device.KEYBOARD])
    gamepad: Bindings = Field(default_factory=lambda: DEFAULTS[Device.GAMEPAD])

    @field_validator("keyboard", "gamepad")
    @classmethod
    def _usable(cls, given: Bindings, info: ValidationInfo) -> Bindings:
        device = Device(str(info.field_name))
        bindings = {**DEFAULTS[device], **given}
        check_bindings(bindings, device)
        return bindings

    def changed(self, **changes: object) -> "Settings":
        return Settings.model_validate({**dict(self), **changes})

    def bindings(self, device: Device) -> Bindings:
        return self.gamepad if device is Device.GAMEPAD else self.keyboard

    def language_among(self, offered: Collection[str]) -> str:
        """The chosen language if it is on offer, else the system's, else English."""
        return next((code for code in (self.language, *_system_languages()) if code and code in offered), "en")


class SettingsFile:
    """Reading it changes nothing on disk. One that could not be read is never written over."""

    def __init__(self) -> None:
        self.path = settings_folder() / "settings.json"
        self.fault: str | None = None  # Why the file could not be used.

    def read(self) -> Settings:
        """What the file says, or the defaults if it is missing, damaged or from a newer version."""
        try:
            return Settings.model_validate_json(self.path.read_text(encoding="utf-8-sig"))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except ValidationError as error:
            first = error.errors()[0]
            self.fault = ": ".join([*map(str, first["loc"]), first["msg"]])[:200]
        except (OSError, ValueError) as error:
            self.fault = str(error)
        return Settings()

    def set_aside(self) -> Path:
        """Move the file to a name that nothing else has, or raise OSError."""
        aside = set_aside(self.path, "unread")
        self.fault = None
        return aside

    def write(self, settings: Settings) -> None:
        """Save, or raise OSError."""
        if self.fault:
            self.set_aside()
        write_atomically(self.path, f"{settings.model_dump_json(indent=2)}\n".encode())


def _system_languages() -> list[str]:
    """Language codes, best first: `LANGUAGE=bg:de_AT` gives bg, then de."""
    system = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG", "")
    names = [os.environ.get("LANGUAGE", ""), system]
    if sys.platform == "win32":
        import ctypes

        names.append(locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), ""))
    return [re.split(r"[_.@-]", name)[0].lower() for name in ":".join(names).split(":") if name]
