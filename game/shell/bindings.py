"""Which keys and gamepad controls press which buttons, and changing that without losing any button."""

from collections.abc import Mapping

from game.shell.buttons import Button, Device, rivals
from game.shell.controls import FULLSCREEN_KEY, KEYS, PAD_AXES, PAD_BUTTONS

# A button's first control is the one that prompts show.
Bindings = Mapping[Button, tuple[str, ...]]

_KEYS_AND_PAD = {
    Button.UP: ("up w", "dpad_up ls_up"),
    Button.DOWN: ("down s", "dpad_down ls_down"),
    Button.LEFT: ("left a", "dpad_left ls_left"),
    Button.RIGHT: ("right d", "dpad_right ls_right"),
    Button.CONFIRM: ("enter space z num_enter", "a"),
    Button.BACK: ("escape x", "b"),
    Button.MENU: ("i", "start"),
    Button.MAP: ("m", "y"),
    Button.HELP: ("h f1", "ls"),
    Button.NEXT_HERO: ("tab", "rb"),
    Button.SHEET: ("i", "y"),
    Button.HISTORY: ("l", "x"),
    Button.AUTO: ("q", "lb"),
    Button.PAUSE: ("p", "start"),
    Button.FAST: ("f", "rt"),
    Button.OVERLAY: ("f3", "select"),
    Button.REPLAY: ("r", "y"),
    Button.PLAY: ("space", "a"),
    Button.REVERSE: ("b", "x"),
    Button.STEP: (".", "rs_right"),
    Button.STEP_BACK: (",", "rs_left"),
    Button.NEXT_ACTION: ("]", "rb"),
    Button.PREVIOUS_ACTION: ("[", "lb"),
    Button.SLOWER: ("- num_-", "lt"),
    Button.FASTER: ("= num_+", "rt"),
    Button.START: ("home", "rs_up"),
    Button.END: ("end", "rs_down"),
    Button.TAKE_OVER: ("t", "y"),
    Button.KEEP: ("k", "start"),
}
DEFAULTS: dict[Device, Bindings] = {
    Device.KEYBOARD: {button: tuple(keys.split()) for button, (keys, _) in _KEYS_AND_PAD.items()},
    Device.GAMEPAD: {button: tuple(pad.split()) for button, (_, pad) in _KEYS_AND_PAD.items()},
}
BINDABLE = {
    Device.KEYBOARD: frozenset(KEYS.values()) - {FULLSCREEN_KEY},
    Device.GAMEPAD: frozenset([*PAD_BUTTONS.values(), *PAD_AXES.values()]),
}


def rebind(bindings: Bindings, button: Button, control: str) -> Bindings:
    """Put `control` in place of the button's first. Every button keeps a control that no rival has."""
    old, *spare = bindings[button]
    if control in bindings[button]:
        return {**bindings, button: (control, *_without(bindings[button], control))}
    holders = [rival for rival in rivals(button) if control in bindings[rival]]
    if all(len(bindings[holder]) > 1 for holder in holders):
        return {
            **bindings,
            **{holder: _without(bindings[holder], control) for holder in holders},
            button: (control, *spare),
        }
    # A rival would be left with nothing. Swapping the two controls on every screen cannot make a new clash.
    swap = {old: control, control: old}
    return {each: tuple(swap.get(name, name) for name in controls) for each, controls in bindings.items()}


def check_bindings(bindings: Bindings, device: Device) -> None:
    """Raise ValueError unless every button can be pressed, and by itself."""
    for button, controls in bindings.items():
        if not controls:
            raise ValueError(f"nothing is bound to {button}")
        for control in controls:
            if control not in BINDABLE[device]:
                raise ValueError(f"{control!r} cannot be bound on a {device}")
            if clashes := sorted(rival for rival in rivals(button) if control in bindings[rival]):
                raise ValueError(f"{control!r} is bound to both {button} and {clashes[0]}")


def _without(controls: tuple[str, ...], control: str) -> tuple[str, ...]:
    return tuple(name for name in controls if name != control)
