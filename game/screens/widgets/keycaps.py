"""What keys and gamepad controls are called, and little pictures of them."""

from functools import lru_cache

import pygame

from game.shell import colours
from game.shell.app import App
from game.shell.buttons import DIRECTIONS, Button, Device, Shortcut
from game.shell.canvas import Point, clear_surface
from game.shell.panels import draw_arrow
from game.shell.text import Font, FontChoice, Text

CAP_HEIGHT = 12
_FACE_COLOURS = {"a": (38, 128, 84), "b": colours.BLOOD, "x": (44, 92, 176), "y": colours.BRASS}
_SHAPE_FACE = (58, 56, 76)
# A PlayStation pad's buttons, by the Xbox letters that SDL gives to their places.
_SHAPES = {
    "a": ((124, 178, 232), ("#...#", ".#.#.", "..#..", ".#.#.", "#...#")),
    "b": ((255, 112, 112), (".###.", "#...#", "#...#", "#...#", ".###.")),
    "x": ((244, 150, 220), ("#####", "#...#", "#...#", "#...#", "#####")),
    "y": ((72, 226, 160), ("..#..", ".#.#.", ".#.#.", "#...#", "#####")),
}
_ARROWS = {button.value: way for button, way in DIRECTIONS.items()}


def control_name(app: App, device: Device, control: str | None) -> str:
    say = app.words.say
    if control is None:
        return say("controls.unbound")
    if _is_playstation(app, device) and app.words.has(key := f"controls.playstation.{control}"):
        return say(key)
    if app.words.has(key := f"controls.{device}.{control}"):
        return say(key)
    if device is Device.GAMEPAD:
        return control.upper()
    if control.startswith("num_"):
        return say("controls.number_pad", key=control.removeprefix("num_").capitalize())
    label = app.inputs.layout.label(control)
    if label.offset:
        side = "right_of" if label.offset > 0 else "left_of"
        return say(f"controls.{side}", key=label.printed, count=abs(label.offset))
    return label.printed


def button_name(app: App, button: Button) -> str:
    """What to press for a button, to go in a sentence. A player with a mouse is told the key."""
    return control_name(app, *_first_control(app, button))


def button_names(app: App) -> dict[str, str]:
    """The arguments of a line that may name any button, such as {confirm}."""
    return {button.value: button_name(app, button) for button in Button}


def button_cap(app: App, button: Button | Shortcut) -> pygame.Surface:
    """A picture of what to press for a button. A player with a mouse is shown the key."""
    return control_cap(app, *_first_control(app, button))


def control_cap(app: App, device: Device, control: str | None) -> pygame.Surface:
    if _is_playstation(app, device) and control in _SHAPES:
        return _shape_cap(app.art.text, control)
    part, _, way = (control or "").rpartition("_")
    arrow = _ARROWS.get(way) if part in ("", "dpad", "ls", "rs") else None
    if not arrow:
        label = control_name(app, device, control)
    elif part in ("ls", "rs"):
        label = part.upper()
    else:
        label = ""
    face = _FACE_COLOURS.get(control or "", colours.IRON) if device is Device.GAMEPAD else None
    return _cap(app.art.text, app.art.text.choice, label, arrow, face)


def _first_control(app: App, button: Button | Shortcut) -> tuple[Device, str | None]:
    if isinstance(button, Shortcut):
        return Device.KEYBOARD, button
    device = Device.GAMEPAD if app.inputs.device is Device.GAMEPAD else Device.KEYBOARD
    return device, next(iter(app.settings.bindings(device)[button]), None)


def _is_playstation(app: App, device: Device) -> bool:
    return device is Device.GAMEPAD and app.gamepads.playstation


@lru_cache(maxsize=len(_SHAPES))
def _shape_cap(text: Text, control: str) -> pygame.Surface:
    cap = _cap(text, text.choice, "", None, _SHAPE_FACE).copy()
    colour, rows = _SHAPES[control]
    for y, row in enumerate(rows):
        for x, pixel in enumerate(row):
            if pixel == "#":
                cap.set_at((3 + x, 3 + y), colour)
    return cap


@lru_cache(maxsize=128)
def _cap(
    text: Text, _fonts: FontChoice, label: str, arrow: Point | None, face: colours.Colour | None
) -> pygame.Surface:
    """A pale square key, or a round gamepad button if it has a `face` colour."""
    letters = text.measure(label, Font.SMALL)
    contents = letters + (6 if arrow else 0)
    cap = clear_surface((max(CAP_HEIGHT - 1, contents + 7), CAP_HEIGHT))
    box, rounding = cap.get_rect(), 5 if face else 2
    top, ink = (face, colours.WHITE) if face else (colours.STEEL, colours.INK)
    pygame.draw.rect(cap, colours.INK, box, border_radius=rounding + 1)
    pygame.draw.rect(cap, colours.mix(top, colours.INK, 0.5), box.inflate(-2, -2), border_radius=rounding)
    pygame.draw.rect(cap, top, (1, 1, box.width - 2, box.height - 3), border_radius=rounding)
    left = (box.width - contents + 1) // 2
    text.draw(cap, label, (left, 1), ink, font=Font.SMALL, edge="none")
    if arrow:
        draw_arrow(cap, (left + letters + 2 + arrow[0], 5 + arrow[1]), arrow, ink, length=3)
    return cap
