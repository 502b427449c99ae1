"""Which keys and gamepad controls press which buttons, and changing that without losing any button."""

from collections.abc import Mapping

from game.shell.buttons import Button, Device, rivals
from game.shell.control_names import FULLSCREEN_KEY, KEYS, MODIFIER_KEYS, PAD_AXES, PAD_BUTTONS

# A button's first control is the one that prompts show. It has none only if the player's own bindings left none free.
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
    Device.KEYBOARD: tuple(key for key in KEYS.values() if key != FULLSCREEN_KEY),
    Device.GAMEPAD: (*PAD_BUTTONS.values(), *PAD_AXES.values()),
}


def rebind(bindings: Bindings, button: Button, control: str) -> Bindings:
    """Put `control` in place of the button's first. No two rivals come to share a control."""
    own = bindings[button]
    if control in own:
        return {**bindings, button: (control, *_without(own, control))}
    holders = _holders(bindings, button, control)
    if own and any(len(bindings[holder]) == 1 for holder in holders):
        # A rival would be left with nothing. Swapping the two controls on every screen cannot make a new clash.
        swap = {own[0]: control, control: own[0]}
        return {each: tuple(swap.get(name, name) for name in controls) for each, controls in bindings.items()}
    return {
        **bindings,
        **{holder: _without(bindings[holder], control) for holder in holders},
        button: (control, *own[1:]),
    }


def with_defaults(chosen: Bindings, device: Device) -> Bindings:
    """The player's bindings stand. Any other button gets those of its defaults that are free, or else a spare."""
    bindings = {button: chosen.get(button, ()) for button in Button}
    for button in Button:
        if not bindings[button]:
            bindings[button] = tuple(name for name in DEFAULTS[device][button] if not _holders(bindings, button, name))
    for button in Button:  # Only now, so that a spare takes no other button's default.
        if not bindings[button]:
            bindings[button] = _spare(bindings, button, device)
    return bindings


def objection(bindings: Bindings, button: Button, control: object, device: Device) -> str | None:
    """Why a button may not have this control, if it may not."""
    if control not in BINDABLE[device]:
        return f"{control!r} cannot be bound on a {device}"
    if holders := _holders(bindings, button, str(control)):
        return f"{control!r} is bound to both {holders[0]} and {button}"
    return None


def check_bindings(bindings: Bindings, device: Device) -> None:
    """Raise ValueError unless every control exists, and presses one button at a time."""
    for button, controls in bindings.items():
        for control in controls:
            if reason := objection(bindings, button, control, device):
                raise ValueError(reason)


def _holders(bindings: Bindings, button: Button, control: str) -> list[Button]:
    return sorted(rival for rival in rivals(button) if control in bindings.get(rival, ()))


def _spare(bindings: Bindings, button: Button, device: Device) -> tuple[str, ...]:
    """A control that nothing uses, or else one that is used only on other screens, or else none."""
    used = {name for controls in bindings.values() for name in controls}
    free = [name for name in BINDABLE[device] if name not in MODIFIER_KEYS and not _holders(bindings, button, name)]
    free.sort(key=lambda name: name in used)
    return tuple(free[:1])


def _without(controls: tuple[str, ...], control: str) -> tuple[str, ...]:
    return tuple(name for name in controls if name != control)
