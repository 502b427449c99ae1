"""The viewer's keys. It is a menu as well, so that a mouse or a gamepad can reach whatever has a key."""

from collections.abc import Iterable

import pygame

from game.screens.viewer.scrub_bar import FLAG_COLOURS, draw_flag
from game.screens.widgets.keycaps import button_cap
from game.screens.widgets.menu import Menu, menu_height
from game.screens.widgets.menu_row import Row
from game.screens.widgets.prompt_bar import PromptBar
from game.shell import colours
from game.shell.app import App
from game.shell.buttons import Button, Device
from game.shell.input import Input
from game.shell.panels import dim, draw_panel
from game.shell.screen import Screen
from game.shell.text import Font

# In pairs, as the menu's two columns show them.
_BUTTONS = (
    *(Button.REVERSE, Button.PLAY, Button.SLOWER, Button.FASTER),
    *(Button.STEP_BACK, Button.STEP, Button.PREVIOUS_ACTION, Button.NEXT_ACTION),
    *(Button.LEFT, Button.RIGHT, Button.UP, Button.DOWN, Button.START, Button.END),
    *(Button.OVERLAY, Button.HISTORY),
)
_PANEL = pygame.Rect(30, 14, 580, 262)
_TEXT = _PANEL.inflate(-36, 0)


class HelpScreen(Screen[Button | None]):
    help = None
    opaque = False

    def __init__(self, app: App, extras: Iterable[Button]) -> None:
        super().__init__(app)
        rows = [Row(button, app.words.say(f"viewer.does.{button}")) for button in (*_BUTTONS, *extras)]
        box = pygame.Rect(_PANEL.x + 3, _PANEL.y + 22, _PANEL.width - 6, menu_height(9))
        self.menu: Menu[Button] = Menu(
            app, box, rows, on_choose=self.finish, on_back=lambda: self.finish(None), columns=2
        )
        self.prompts = PromptBar(app, [Button.BACK], pygame.Rect(_TEXT.x, _PANEL.y + 8, _TEXT.width, 14))

    def handle(self, event: Input) -> None:
        if event.pressed(Button.HELP):
            self.finish(None)
        elif not self.prompts.handle(event):
            self.menu.handle(event)

    def draw(self, canvas: pygame.Surface) -> None:
        text, say = self.art.text, self.words.say
        dim(canvas, 90)
        draw_panel(canvas, _PANEL)
        text.draw(canvas, say("viewer.help.title"), (_TEXT.x, _PANEL.y + 8), colours.GOLD, width=400, font=Font.BOLD)
        self.menu.draw(canvas, panel=False)
        self._draw_caps(canvas)
        y = self.menu.box.bottom
        canvas.fill(colours.IRON, (_TEXT.x, y - 2, _TEXT.width, 1))
        for key in ("mouse", "overlay"):
            box = pygame.Rect(_TEXT.x, y + 3, _TEXT.width, 36)
            y += text.paragraph(canvas, say(f"viewer.help.{key}"), box, colours.DETAIL) + 4
        width, y = _TEXT.width // len(FLAG_COLOURS), _PANEL.bottom - 18
        for place, (kind, colour) in enumerate(FLAG_COLOURS.items()):
            x = _TEXT.x + place * width
            draw_flag(canvas, kind, (x + 2, y + 2))
            text.draw(canvas, say(f"viewer.legend.{kind}"), (x + 9, y), colour, width=width - 10)
        self.prompts.draw(canvas)

    def _draw_caps(self, canvas: pygame.Surface) -> None:
        # A gamepad's History button plays backwards here, so it reaches the history through this menu.
        keyless = Button.HISTORY if self.app.inputs.device is Device.GAMEPAD else None
        for index, row in enumerate(self.menu.rows):
            if row.value is not keyless and (box := self.menu.box_of(index)):
                cap = button_cap(self.app, row.value)
                canvas.blit(cap, cap.get_rect(midright=(box.right - 10, box.centery)))
