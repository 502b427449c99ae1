"""What the App asks of a screen on its stack. Screens themselves extend `Screen`, which also knows the App."""

from typing import Generic, TypeVar

import pygame

from game.shell.canvas import Point
from game.shell.input import Input
from game.shell.screen_help import ScreenHelp
from game.shell.toasts import TOASTS_TOP
from game.shell.tooltips import Tooltip

Answer = TypeVar("Answer")


class ScreenHooks(Generic[Answer]):
    """Subclasses override the hooks that they need. Only the top screen of the stack gets input."""

    opaque = True  # If not, the screens below are drawn first.
    pauses_below = True  # If not, the screen below goes on ticking.
    toasts_top = TOASTS_TOP
    help: ScreenHelp | None = ScreenHelp("menu")  # With None, the screen gets the Help button like any other.

    def handle(self, event: Input) -> None:
        """The player did something."""

    def tick(self) -> None:
        """A sixtieth of a second has passed."""

    def upkeep(self) -> None:
        """The same, even while a screen above has stopped this one's time: for what must not wait, such as a save."""

    def draw(self, canvas: pygame.Surface) -> None:
        """Show the screen. A frame may go undrawn, so nothing else may depend on this."""

    def spare_time(self) -> None:
        """This frame was a light one, with room for a little work that shows nothing and can wait."""

    def tooltip_at(self, point: Point) -> Tooltip | None:
        """What the icon or bar at this point is, while the mouse rests there."""
        return None

    def shown(self) -> None:
        """This screen is on top, for the first time or again. The settings or the language may have changed."""

    def focus_lost(self) -> None:
        """The player has left the window, or their gamepad has come unplugged."""

    def closing(self) -> str | None:
        """The screen is going without an answer: the window closed, or a screen below finished.

        Save what must not be lost, and return a sentence that says where, if there is anything to say.
        """
        return None

    def crashed(self) -> str | None:
        """The same after a crash, when the player is shown the sentence. Any state may be half changed."""
        return self.closing()
