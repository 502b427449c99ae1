"""Large cards side by side, over one button."""

from collections.abc import Callable, Iterator, Sequence
from typing import Generic, TypeVar

import pygame

from game.screens.widgets.menu import PADDING, Menu, menu_height
from game.screens.widgets.menu_row import Row
from game.shell.app import App
from game.shell.buttons import Button
from game.shell.canvas import WIDTH
from game.shell.input import Input

Value = TypeVar("Value")


class CardRow(Generic[Value]):
    """Its owner draws the cards. Those that do not fit are on further lines, which scroll in."""

    def __init__(
        self,
        app: App,
        values: Sequence[Value],
        card: pygame.Rect,
        button_top: int,
        on_card: Callable[[Value], object],
        on_button: Callable[[], object],
    ) -> None:
        """`card` gives their top and size."""
        columns = max(1, min(len(values), (WIDTH - 16) // card.width))
        box = pygame.Rect(0, card.y - PADDING, columns * card.width + 8, menu_height(1, card.height))
        rows = [Row(value, "") for value in values]
        self.cards = Menu(
            app, box.move_to(centerx=WIDTH // 2), rows, on_choose=on_card, columns=columns, row_height=card.height
        )
        button = pygame.Rect(0, button_top, 190, menu_height(1)).move_to(centerx=WIDTH // 2)
        self.button: Menu[None] = Menu(app, button, on_choose=lambda _: on_button())
        self.on_button = not values
        self._app = app

    def handle(self, event: Input) -> None:
        cards = self.cards
        on_last_line = cards.index // cards.columns == (len(cards.rows) - 1) // cards.columns
        if event.mouse and self.button.box.collidepoint(event.at):
            self.on_button = True
        elif event.mouse and cards.rows and cards.box.collidepoint(event.at):
            self.on_button = False
        elif self.on_button and cards.rows and event.pressed(Button.UP, Button.LEFT, Button.RIGHT):
            self.on_button = False
            self._app.audio.play("cursor")
            return
        elif not self.on_button and on_last_line and event.pressed(Button.DOWN):
            self.on_button = True
            self._app.audio.play("cursor")
            return
        (self.button if self.on_button else cards).handle(event)

    def draw(self, canvas: pygame.Surface) -> None:
        """All but the cards."""
        if len(self.cards.rows) > self.cards.columns:
            self.cards.draw(canvas, active=not self.on_button, panel=False)  # For its scroll bar.
        self.button.draw(canvas, active=self.on_button)

    def in_sight(self) -> Iterator[tuple[Value, pygame.Rect, bool]]:
        """Each card's value, its box, and whether the cursor is on it."""
        for index, row in enumerate(self.cards.rows):
            if box := self.cards.box_of(index):
                yield row.value, box.inflate(-4, 0), index == self.cards.index and not self.on_button
