"""Names for keys and gamepad controls, as the settings file spells them, by SDL's numbers."""

from string import ascii_lowercase


def _run(first: int, names: str) -> dict[int, str]:
    return dict(enumerate(names.split(), first))


# A scancode is a place on the keyboard, here named for what a US keyboard has there.
KEYS = {
    **_run(4, " ".join(ascii_lowercase + "1234567890")),
    **_run(40, "enter escape backspace tab space - = [ ] \\ # ; ' ` , . / caps_lock"),
    **_run(58, " ".join(f"f{number}" for number in range(1, 13))),
    **_run(72, "pause insert home page_up delete end page_down right left down up"),
    **_run(84, "num_/ num_* num_- num_+ num_enter"),
    **_run(89, " ".join(f"num_{key}" for key in "1234567890.")),
    **_run(100, "<"),
    **_run(224, "left_ctrl left_shift left_alt"),
    **_run(228, "right_ctrl right_shift right_alt"),
}
FULLSCREEN_KEY = "f11"
# The keys that make a shortcut of another, with their bits in an event's `mod`. A player may bind them all the same.
MODIFIER_KEYS = {"left_ctrl": 0x40, "right_ctrl": 0x80, "left_alt": 0x100, "right_alt": 0x200}

PAD_BUTTONS = {**_run(0, "a b x y select"), **_run(6, "start ls rs lb rb dpad_up dpad_down dpad_left dpad_right")}

# An axis and the sign of its value.
PAD_AXES = {
    (0, -1): "ls_left",
    (0, 1): "ls_right",
    (1, -1): "ls_up",
    (1, 1): "ls_down",
    (2, -1): "rs_left",
    (2, 1): "rs_right",
    (3, -1): "rs_up",
    (3, 1): "rs_down",
    (4, 1): "lt",
    (5, 1): "rt",
}
