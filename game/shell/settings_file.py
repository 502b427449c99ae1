"""The file that remembers the options. It is read key by key, and only the keys that were changed are written."""

import json
from typing import Any

from pydantic import ValidationError

from game.files.atomic import set_aside, write_atomically
from game.files.envelope import Document, FileFormat, TooNew
from game.files.folders import settings_folder
from game.shell.bindings import Bindings, objection, with_defaults
from game.shell.buttons import Button, Device
from game.shell.lessons_file import read_lessons, write_lessons
from game.shell.settings import Settings

FORMAT = FileFormat("foretold-settings")
LOCK_SECONDS = 1  # Another window holds the lock only while it writes.

_DEVICES = (Device.KEYBOARD, Device.GAMEPAD)
_BUTTONS = {button.value: button for button in Button}
_LONGEST_FAULT = 120


class SettingsFile:
    """Reading it changes nothing on disk, and leaves in the attributes whatever the player should be told."""

    def __init__(self, game: str | None = None) -> None:
        self._game = game  # A game of one's own shares all the settings but the lessons seen.
        self._lessons: tuple[str, ...] = ()
        self.path = settings_folder() / "settings.json"
        self.bad_keys: list[str] = []  # Each key that was passed over, and why.
        self.error: OSError | ValueError | TooNew | None = None  # What is wrong with the file as a whole.
        self._saved = Settings()

    def read(self) -> Settings:
        """What the file says, with the default for each key that is missing or cannot be used."""
        document: Document = {}
        body: Document = {}
        self.error = None
        try:
            document = self._load() or {}
            body = _unwrap(document)
        except TooNew as error:
            # Whoever turned flashes off in a later version wants them off in this one too.
            self.error, body = error, document
        except (OSError, ValueError) as error:
            self.error = error
        self._saved, self.bad_keys = _parse(body)
        if "version" in document and not _has_version(document):
            self.bad_keys.append("version: It should be a whole number from 1")
        if self._game:
            self._lessons = read_lessons(self._game)
            return self._saved.changed(lessons_seen=self._lessons)
        return self._saved

    def write(self, settings: Settings) -> None:
        """Lay what has changed here over the file as it now is, so that another window's changes stay.

        Raises OSError, or TooNew.
        """
        from filelock import FileLock  # Slow to import, and most runs change no option.

        if self._game:
            if settings.lessons_seen != self._lessons:
                write_lessons(self._game, settings.lessons_seen)
                self._lessons = settings.lessons_seen
            settings = settings.changed(lessons_seen=self._saved.lessons_seen)
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(self.path.with_name(".settings.lock"), timeout=LOCK_SECONDS):
            try:
                document = self._load()
                body = _plain(settings) if document is None else _merged(_unwrap(document), self._saved, settings)
            except ValueError:
                set_aside(self.path, "unread")
                body = _plain(settings)
            write_atomically(self.path, f"{json.dumps(FORMAT.wrap(body), indent=2)}\n".encode())
        self._saved = settings

    def _load(self) -> Document | None:
        try:
            document = json.loads(self.path.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return None
        except RecursionError:
            raise ValueError("it is nested too deeply.") from None
        if not isinstance(document, dict):
            raise ValueError("it is not a JSON object.")
        return document


def _unwrap(document: Document) -> Document:
    """Version 0.1.0 wrote no `format`, and a file written by hand may leave out `version` too."""
    version = document["version"] if _has_version(document) else 1
    return FORMAT.unwrap({"format": FORMAT.name, **document, "version": version})


def _has_version(document: Document) -> bool:
    return type(document.get("version")) is int and document["version"] >= 1


def _plain(settings: Settings) -> Document:
    """The settings as JSON. A button with no control is left out, which is how it came to have none."""
    body = settings.model_dump(mode="json")
    for device in _DEVICES:
        body[device.value] = {button: controls for button, controls in body[device].items() if controls}
    return body


def _parse(body: Document) -> tuple[Settings, list[str]]:
    usable: dict[str, object] = {}
    faults: list[str] = []
    for key, value in body.items():
        if key not in Settings.model_fields:
            faults.append(f"{key}: There is no such option")
        elif key in _DEVICES:
            usable[key], complaints = _parse_bindings(value, Device(key))
            faults += complaints
        else:
            try:
                Settings.model_validate({key: value})
                usable[key] = value
            except ValidationError as error:
                faults.append(f"{key}: {error.errors()[0]['msg'].replace('Input', 'It')}")
    return Settings.model_validate(usable), [fault[:_LONGEST_FAULT] for fault in faults]


def _parse_bindings(table: object, device: Device) -> tuple[Bindings, list[str]]:
    """Of two buttons that may not share a control, the first in the file keeps it."""
    if not isinstance(table, dict):
        return {}, [f"{device}: It should be an object, with a list for each button"]
    bindings: dict[Button, tuple[str, ...]] = {}
    faults = []
    for name, controls in table.items():
        if name not in _BUTTONS:
            faults.append(f"{device}.{name}: There is no such button")
        elif not isinstance(controls, list) or not controls:
            faults.append(f"{device}.{name}: It should be a list of one control or more")
        else:
            button = _BUTTONS[name]
            for control in controls:
                if reason := objection(bindings, button, control, device):
                    faults.append(f"{device}.{name}: {reason}")
                elif control not in bindings.get(button, ()):
                    bindings[button] = (*bindings.get(button, ()), control)
    return bindings, faults


def _merged(stored: Document, before: Settings, after: Settings) -> Document:
    old, new = _plain(before), _plain(after)
    body = dict(stored)
    for key, value in _changes(old, new).items():
        body[key] = _merged_bindings(stored.get(key), old[key], value, Device(key)) if key in _DEVICES else value
    return body


def _merged_bindings(stored: Any, old: Document, new: Document, device: Device) -> Document:
    """Button by button, unless that would give two rivals one control: then this window's bindings win."""
    stored = stored if isinstance(stored, dict) else {}
    unknown = {name: controls for name, controls in stored.items() if name not in _BUTTONS}
    theirs = with_defaults(_parse_bindings(stored, device)[0], device)
    merged = {button.value: list(controls) for button, controls in theirs.items() if controls} | _changes(old, new)
    _, clashes = _parse_bindings(merged, device)
    return (new if clashes else merged) | unknown


def _changes(old: Document, new: Document) -> Document:
    return {key: value for key, value in new.items() if value != old.get(key)}
