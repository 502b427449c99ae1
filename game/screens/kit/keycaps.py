"""What keys and gamepad controls are called, and little pictures of them."""

from functools import lru_cache

import pygame

from game.shell import colours
from game.shell.app import App
from game.shell.buttons import DIRECTIONS, Button, Device
from game.shell.canvas import Point, clear_surface
from game.shell.keyboard_layout import printed_on
from game.shell.panels import draw_arrow
from game.shell.text import Font, Text

CAP_HEIGHT = 12
_FACE_COLOURS = {"a": (38, 128, 84), "b": colours.BLOOD, "x": (44, 92, 176), "y": colours.BRASS}
_ARROWS = {button.value: way for button, way in DIRECTIONS.items()}


def control_name(app: App, device: Device, control: str) -> str:
    if app.words.has(key := f"controls.{device}.{control}"):
        return app.words.say(key)
    if control.startswith("num_"):
        return app.words.say("controls.number_pad", key=control.removeprefix("num_").capitalize())
    return printed_on(control) if device is Device.KEYBOARD else control.upper()


def button_name(app: App, button: Button) -> str:
    """What to press for a button, to go in a sentence. A player with a mouse is told the key."""
    device = _labelled_device(app)
    return control_name(app, device, app.settings.bindings(device)[button][0])


def button_cap(app: App, button: Button) -> pygame.Surface:
    """A picture of what to press for a button. A player with a mouse is shown the key."""
    device = _labelled_device(app)
    return control_cap(app, device, app.settings.bindings(device)[button][0])


def control_cap(app: App, device: Device, control: str) -> pygame.Surface:
    part, _, way = control.rpartition("_")
    arrow = _ARROWS.get(way) if part in ("", "dpad", "ls", "rs") else None
    if arrow:
        label = control_name(app, device, part) if part in ("ls", "rs") else ""
    else:
        label = control_name(app, device, control)
    face = _FACE_COLOURS.get(control, colours.IRON) if device is Device.GAMEPAD else None
    return _cap(app.art.text, app.art.text.plain, label, arrow, face)


def _labelled_device(app: App) -> Device:
    return Device.GAMEPAD if app.inputs.device is Device.GAMEPAD else Device.KEYBOARD


@lru_cache(maxsize=128)
def _cap(text: Text, _plain: bool, label: str, arrow: Point | None, face: colours.Colour | None) -> pygame.Surface:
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
