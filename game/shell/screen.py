"""A screen: something that is shown, takes input, and in the end gives an answer."""

from typing import TYPE_CHECKING, Generic, TypeVar

import pygame

from game.packs.words import Words
from game.shell.art import Art
from game.shell.input import Input

if TYPE_CHECKING:
    from game.shell.app import App

Answer = TypeVar("Answer")


class Screen(Generic[Answer]):
    """Subclasses override the hooks that they need. Only the top screen of the stack gets input."""

    opaque = True  # If not, the screens below are drawn first.
    pauses_below = True  # If not, the screen below goes on ticking.

    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def art(self) -> Art:
        return self.app.art

    @property
    def words(self) -> Words:
        return self.app.words

    def finish(self, answer: Answer) -> None:
        """Leave the stack, with any screens above, and hand `answer` to whoever pushed this one."""
        self.app.finish(self, answer)

    def handle(self, event: Input) -> None:
        """The player did something."""

    def tick(self) -> None:
        """A sixtieth of a second has passed."""

    def upkeep(self) -> None:
        """The same, even while a screen above has stopped this one's time: for what must not wait, such as a save."""

    def draw(self, canvas: pygame.Surface) -> None:
        """Show the screen. A frame may go undrawn, so nothing else may depend on this."""

    def shown(self) -> None:
        """This screen is on top, for the first time or again. The settings or the language may have changed."""

    def focus_lost(self) -> None:
        """The player has left the window, or their gamepad has come unplugged."""

    def closing(self) -> str | None:
        """The screen is going without an answer: the window closed, the game crashed, or a screen below finished.

        Save what must not be lost. The sentence returned, if any, is added to the report of a crash.
        """
        return None
