"""A screen: something that is shown, takes input, and in the end gives an answer."""

from typing import TypeVar

from game.packs.translations import Words
from game.shell.app import App
from game.shell.art import Art
from game.shell.screen_hooks import ScreenHooks

Answer = TypeVar("Answer")


class Screen(ScreenHooks[Answer]):
    def __init__(self, app: App) -> None:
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
