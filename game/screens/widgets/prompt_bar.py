"""The line that says what can be pressed. Its prompts can be clicked, which is how a mouse reaches every button."""

from collections.abc import Iterable

import pygame

from game.screens.widgets.keycaps import button_cap
from game.shell import colours
from game.shell.app import App
from game.shell.buttons import Button, Device, Shortcut
from game.shell.canvas import HEIGHT, WIDTH
from game.shell.input import Input
from game.shell.text import Align, Font

# A button with its usual label from prompts.toml, or with a label of its own.
Prompt = Button | Shortcut | tuple[Button, str]

BAR_HEIGHT = 14
_GAP = 6
_PADDING = 5


class PromptBar:
    """Give it input before anything else on the screen. A click on a prompt comes back as a press of its button.

    `prompts` and `box` may be changed at any time. The box is the foot of the canvas unless one is given.
    """

    def __init__(
        self,
        app: App,
        prompts: Iterable[Prompt] = (),
        box: pygame.Rect | None = None,
        *,
        align: Align = "right",
        font: Font = Font.BODY,
    ) -> None:
        self.prompts = list(prompts)
        self.box = box or pygame.Rect(8, HEIGHT - BAR_HEIGHT - 4, WIDTH - 16, BAR_HEIGHT)
        self._app = app
        self._align = align
        self._font = font

    def handle(self, event: Input) -> bool:
        """Say whether the input was a click on a prompt."""
        if event.clicked(self.box):
            for button, _, box in self._laid_out():
                if box.collidepoint(event.at):
                    self._app.inputs.press_by_mouse(button)
                    return True
        return False

    def box_of(self, button: Button | Shortcut) -> pygame.Rect | None:
        return next((box for each, _, box in self._laid_out() if each is button), None)

    def draw(self, canvas: pygame.Surface) -> None:
        text, inputs = self._app.art.text, self._app.inputs
        for button, label, box in self._laid_out():
            top = box.centery - self._font.line_height // 2
            if inputs.device is Device.MOUSE:
                lit = box.collidepoint(inputs.pointer)
                pygame.draw.rect(canvas, colours.WINE if lit else colours.NIGHT, box, border_radius=3)
                pygame.draw.rect(canvas, colours.GOLD if lit else colours.RUST, box, 1, border_radius=3)
                colour = colours.SELECTED if lit else colours.CREAM
                text.draw(canvas, label, (box.centerx + 1, top), colour, align="centre", font=self._font)
            else:
                cap = button_cap(self._app, button)
                canvas.blit(cap, cap.get_rect(midleft=box.midleft))
                text.draw(canvas, label, (box.x + cap.width + 3, top), colours.CREAM, font=self._font, edge="outline")

    def _laid_out(self) -> list[tuple[Button | Shortcut, str, pygame.Rect]]:
        text, words = self._app.art.text, self._app.words
        prompts = [each if isinstance(each, tuple) else (each, words.say(f"prompts.{each}")) for each in self.prompts]
        trims = [self._trim(button) for button, _ in prompts]
        gaps = _GAP * (len(prompts) - 1)
        longest = _fair_share([text.measure(label, self._font) for _, label in prompts], self.box.w - sum(trims) - gaps)
        x, placed = self.box.x, []
        for (button, label), trim in zip(prompts, trims, strict=True):
            shown = text.fit(label, longest, self._font)
            box = pygame.Rect(x, self.box.y, text.measure(shown, self._font) + trim, self.box.height)
            placed.append((button, shown, box))
            x = box.right + _GAP
        spare = self.box.right + _GAP - x
        shift = {"left": 0, "centre": spare // 2, "right": spare}[self._align]
        return [(button, label, box.move(shift, 0)) for button, label, box in placed]

    def _trim(self, button: Button | Shortcut) -> int:
        """The width of a prompt without its label."""
        return 2 * _PADDING if self._app.inputs.device is Device.MOUSE else button_cap(self._app, button).width + 5


def _fair_share(widths: list[int], room: int) -> int:
    """The most that any label may take, so that only the longest are cut when all of them do not fit."""
    for count, width in zip(range(len(widths), 0, -1), sorted(widths), strict=True):
        if width * count > room:
            return room // count
        room -= width
    return max(widths, default=0)
