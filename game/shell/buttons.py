"""What a player can ask for, whatever they ask with."""

from enum import StrEnum, auto


class Device(StrEnum):
    KEYBOARD = auto()
    GAMEPAD = auto()
    MOUSE = auto()


class Button(StrEnum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    CONFIRM = auto()
    BACK = auto()
    MENU = auto()
    MAP = auto()
    HELP = auto()

    NEXT_HERO = auto()
    SHEET = auto()
    HISTORY = auto()
    AUTO = auto()
    PAUSE = auto()
    FAST = auto()
    OVERLAY = auto()
    REPLAY = auto()

    PLAY = auto()
    REVERSE = auto()
    STEP = auto()
    STEP_BACK = auto()
    NEXT_ACTION = auto()
    PREVIOUS_ACTION = auto()
    SLOWER = auto()
    FASTER = auto()
    START = auto()
    END = auto()
    TAKE_OVER = auto()
    KEEP = auto()


class Shortcut(StrEnum):
    """A key with Ctrl or Cmd. It cannot be rebound, and comes as an Input's `control`."""

    COPY = auto()
    PASTE = auto()


DIRECTIONS = {Button.UP: (0, -1), Button.DOWN: (0, 1), Button.LEFT: (-1, 0), Button.RIGHT: (1, 0)}

# Pressed again and again while they are held.
REPEATING = frozenset({*DIRECTIONS, Button.STEP, Button.STEP_BACK, Button.NEXT_ACTION, Button.PREVIOUS_ACTION})

# A gamepad has too few controls to go round, so buttons that are never wanted on one screen may share one.
_EVERYWHERE = {*DIRECTIONS, Button.BACK, Button.HELP}
_IN_MENUS = {*_EVERYWHERE, Button.CONFIRM}
_ON_A_FLOOR = {*_IN_MENUS, Button.MENU, Button.MAP, Button.NEXT_HERO, Button.FAST}
_IN_A_BATTLE = {
    *_IN_MENUS,
    *(Button.NEXT_HERO, Button.SHEET, Button.HISTORY, Button.AUTO),
    *(Button.PAUSE, Button.FAST, Button.OVERLAY, Button.STEP),
}
_AFTER_A_BATTLE = {*_IN_MENUS, Button.REPLAY, Button.KEEP}
_IN_THE_VIEWER = {
    *_EVERYWHERE,
    *(Button.PLAY, Button.REVERSE, Button.SLOWER, Button.FASTER, Button.START, Button.END),
    *(Button.STEP, Button.STEP_BACK, Button.NEXT_ACTION, Button.PREVIOUS_ACTION),
    *(Button.OVERLAY, Button.TAKE_OVER, Button.KEEP),
}


def rivals(button: Button) -> set[Button]:
    """The buttons that share a screen with this one, and so must not share a control with it."""
    screens = (_ON_A_FLOOR, _IN_A_BATTLE, _AFTER_A_BATTLE, _IN_THE_VIEWER)
    return {other for screen in screens if button in screen for other in screen} - {button}
