"""A hint: it stops the battle, lights the thing that it is about, and waits until it has been read."""

from collections.abc import Sequence

import pygame

from game.screens.widgets.keycaps import button_name
from game.screens.widgets.prompt_bar import PromptBar
from game.shell import colours
from game.shell.app import App
from game.shell.buttons import Button
from game.shell.canvas import HEIGHT, WIDTH, clear_surface
from game.shell.input import Input
from game.shell.panels import draw_panel
from game.shell.screen import Screen
from game.shell.text import Font

# It takes no press until the buttons have been left alone for a moment, or there has been time to read it twice.
QUIET_TICKS = 50
READING_TICKS = 900
_WIDTH, _MARGIN, _GAP = 300, 12, 5


class HintScreen(Screen[None]):
    opaque = False

    def __init__(self, app: App, hint: str, spots: Sequence[pygame.Rect]) -> None:
        super().__init__(app)
        self.hint = hint
        self.spots = [spot.inflate(8, 8).clip(0, 0, WIDTH, HEIGHT) for spot in spots]
        keys = {button.value: button_name(app, button) for button in Button}
        self.text = app.words.say(f"hints.{hint}.text", **keys)
        self._paragraphs = self.text.splitlines()
        lines = len(app.art.text.wrap(self.text, _WIDTH - 2 * _MARGIN))
        height = lines * Font.BODY.line_height + len(self._paragraphs) * _GAP + 52
        self.panel = _beside(self.spots[0], (_WIDTH, min(height, 240)))
        foot = pygame.Rect(self.panel.x + _MARGIN, self.panel.bottom - 22, _WIDTH - 2 * _MARGIN, 14)
        self.prompts = PromptBar(app, [(Button.CONFIRM, app.words.say("hints.go_on"))], foot)
        self._veil = clear_surface((WIDTH, HEIGHT))
        self._veil.fill((*colours.INK, 150))
        for spot in self.spots:
            self._veil.fill((0, 0, 0, 0), spot)
        self._age = self._quiet = 0
        app.audio.play("page")

    @property
    def listening(self) -> bool:
        return self._quiet >= QUIET_TICKS or self._age >= READING_TICKS

    def handle(self, event: Input) -> None:
        if not (event.pressed(Button.CONFIRM, Button.BACK) or event.clicked()):
            return
        if self.listening:
            self.app.audio.play("confirm")
            self.finish(None)
        else:
            self._quiet = 0

    def tick(self) -> None:
        self._age += 1
        self._quiet += 1

    def draw(self, canvas: pygame.Surface) -> None:
        canvas.blit(self._veil)
        panel, text = self.panel, self.art.text
        if leader := self.spots[0].clipline(panel.center, self.spots[0].center):
            pygame.draw.line(canvas, colours.YELLOW, panel.center, leader[0])
        for spot in self.spots:
            pygame.draw.rect(canvas, colours.YELLOW if self._age // 20 % 2 else colours.GOLD, spot, 1)
        draw_panel(canvas, panel, colours.GOLD)
        inside = panel.inflate(-2 * _MARGIN, -20)
        if self.words.has(title := f"hints.{self.hint}.title"):
            text.draw(canvas, self.words.say(title), inside.topleft, colours.GOLD, width=inside.width, font=Font.BOLD)
        top = inside.y + 19
        for paragraph in self._paragraphs:
            if (room := self.prompts.box.top - top) >= Font.BODY.line_height:
                top += text.paragraph(canvas, paragraph, inside.move_to(top=top, height=room)) + _GAP
        if self.listening:
            self.prompts.draw(canvas)


def _beside(spot: pygame.Rect, size: tuple[int, int]) -> pygame.Rect:
    """Above something in the panels; below the timeline; on the roomier side of something on the field."""
    box, field = pygame.Rect((0, 0), size), pygame.Rect(4, 42, WIDTH - 8, 228)
    if spot.top > field.bottom:
        box.midbottom = (spot.centerx, spot.top - 30)
    elif spot.bottom <= field.top:
        box.midtop = (spot.centerx, spot.bottom + 20)
    elif spot.centerx > field.centerx:
        box.midright = (spot.left - 24, spot.centery - 40)
    else:
        box.midleft = (spot.right + 24, spot.centery - 40)
    return box.clamp(field)
