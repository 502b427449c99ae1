"""Entering a seed: typed, pasted, or picked key by key with a gamepad or a mouse."""

import pygame

from game.screens.stair.clipboard import pasted_seed
from game.screens.widgets.menu import Menu, menu_height
from game.screens.widgets.menu_row import Row
from game.screens.widgets.prompt_bar import PromptBar
from game.shell import colours
from game.shell.app import App
from game.shell.buttons import DIRECTIONS, Button, Device, Shortcut
from game.shell.input import Input
from game.shell.panels import dim, draw_panel
from game.shell.screen import Screen
from game.shell.text import Font
from game.stair.seeds import LETTERS, parse_seed, seed_text

DELETE, DONE = "←", "✓"
_KEYS = (*LETTERS, *"0123456789", DELETE, DONE)
_LONGEST = 16
_PANEL = pygame.Rect(170, 72, 300, 200)
_FIELD = pygame.Rect(_PANEL.x + 20, _PANEL.y + 32, _PANEL.width - 40, 24)
_GRID = pygame.Rect(_FIELD.x - 6, _FIELD.bottom + 4, _FIELD.width + 12, menu_height(4, 22))


class SeedScreen(Screen[int | None]):
    help = None  # Its key is one of the letters, and the screen explains itself.
    opaque = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.typed = ""
        self._note = "stair.seed_entry.help"
        rows = [Row(key, key, colour=colours.GREEN if key == DONE else colours.TEXT) for key in _KEYS]
        self.menu = Menu(
            app, _GRID, rows, on_choose=self._press, on_back=lambda: self.finish(None), columns=8, row_height=22
        )
        prompts = (Shortcut.PASTE, Button.CONFIRM, Button.BACK)
        self.prompts = PromptBar(app, prompts, _PANEL.move_to(top=_PANEL.bottom + 6, height=14))

    def handle(self, event: Input) -> None:
        if event.control == Shortcut.PASTE:
            self._paste()
        elif key := self._key_typed(event):
            if not event.repeat:
                self.app.audio.play("cursor")
                self._press(key)
                self.menu.select(DONE)
        elif not self.prompts.handle(event):
            self.menu.handle(event)

    def draw(self, canvas: pygame.Surface) -> None:
        text, say = self.art.text, self.words.say
        dim(canvas)
        draw_panel(canvas, _PANEL)
        heading = say("stair.foot.typed.label")
        text.draw(canvas, heading, (_FIELD.x, _PANEL.y + 11), colours.GOLD, width=_FIELD.width, font=Font.BOLD)
        canvas.fill(colours.INK, _FIELD)
        pygame.draw.rect(canvas, colours.RUST, _FIELD, 1)
        threes = [self.typed[start : start + 3] for start in range(0, len(self.typed), 3)]
        shown = self.typed if self.typed.isdecimal() else "-".join(threes)
        taken = text.draw(canvas, shown, (_FIELD.centerx, _FIELD.y + 5), colours.YELLOW, align="centre", font=Font.BOLD)
        if self.app.age // 30 % 2:
            canvas.fill(colours.YELLOW, (taken.right + 1, taken.y + 1, 1, 12))
        self.menu.draw(canvas, panel=False)
        colour = colours.DETAIL if self._note.endswith("help") else colours.EMBER
        text.paragraph(canvas, say(self._note), pygame.Rect(_FIELD.x, _GRID.bottom, _FIELD.width, 36), colour)
        self.prompts.draw(canvas)

    def _key_typed(self, event: Input) -> str | None:
        """A letter types itself even if it also steers, unless it is the player's first key for a button."""
        steering = {self.app.settings.keyboard[button][:1] for button in (*DIRECTIONS, Button.CONFIRM, Button.BACK)}
        if event.device is not Device.KEYBOARD or event.control is None or (event.control,) in steering:
            return None
        if event.control in ("backspace", "delete"):
            return DELETE
        label = self.app.inputs.layout.label(event.control.removeprefix("num_"))
        return label.printed if len(label.printed) == 1 and label.printed.isalnum() and not label.offset else None

    def _press(self, key: str) -> None:
        seed, self._note = parse_seed(self.typed), "stair.seed_entry.help"
        if key == DONE and seed is not None:
            self.finish(seed)
        elif key == DELETE:
            self.typed = self.typed[:-1]
        elif key == DONE or key not in _KEYS or len(self.typed) == _LONGEST:
            self._refuse()
        else:
            self.typed += key

    def _paste(self) -> None:
        if (seed := pasted_seed()) is None:
            self._refuse()
            return
        self.typed, self._note = seed_text(seed).replace("-", ""), "stair.seed_entry.help"
        self.app.audio.play("cursor")
        self.menu.select(DONE)

    def _refuse(self) -> None:
        self._note = "stair.seed_entry.bad"
        self.app.audio.play("refuse")
