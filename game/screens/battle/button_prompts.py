"""The line of prompts under the timeline. With a mouse, they are the battle's buttons."""

import pygame

from game.screens.battle.party_input import PartyInput
from game.screens.widgets.prompt_bar import Prompt, PromptBar
from game.shell import colours
from game.shell.app import App
from game.shell.buttons import Button
from game.shell.cached_panel import CachedPanel
from game.shell.canvas import WIDTH
from game.shell.panels import draw_panel
from game.shell.text import Font, Text
from game.stage.lru_cache import LruCache

_BOX = pygame.Rect(240, 36, 397, 12)


class ButtonPrompts(PromptBar):
    def __init__(self, app: App) -> None:
        super().__init__(app, box=_BOX, font=Font.SMALL)
        self._panels: LruCache[CachedPanel] = LruCache(8)  # The same few lines keep coming back.

    def follow(self, party_input: PartyInput, auto: bool) -> None:
        """What comes and goes stands on the left, so that the rest stay under the mouse."""
        say = self._app.words.say
        passing: list[Prompt] = [Button.BACK] if party_input.picking else []
        if party_input.others_ready:
            passing.append((Button.NEXT_HERO, say("battle.next_hero")))
        handover: Prompt = (Button.AUTO, say("battle.manual")) if auto else Button.AUTO
        self.prompts = [*passing, Button.SHEET, handover, Button.FAST, Button.PAUSE]

    def draw(self, canvas: pygame.Surface) -> None:
        inputs = self._app.inputs
        hovered = inputs.pointer if _BOX.collidepoint(inputs.pointer) else None
        panel = self._panels.get(tuple(self.prompts), CachedPanel)
        panel.draw(canvas, (inputs.device, hovered, self._app.settings), self._paint)

    def _paint(self, canvas: pygame.Surface) -> pygame.Rect:
        left = self._laid_out()[0][2].x - 3
        plate = canvas.fill(colours.NIGHT, (left, _BOX.y - 1, WIDTH - left, _BOX.height + 2))
        super().draw(canvas)
        return plate


def notice_box(text: Text, line: str) -> pygame.Rect:
    """Under the prompts, and clear of the crawl."""
    return pygame.Rect(0, _BOX.bottom + 4, min(_BOX.width, text.measure(line) + 16), 21).move_to(right=_BOX.right)


def draw_notice(canvas: pygame.Surface, text: Text, line: str) -> None:
    box = notice_box(text, line)
    draw_panel(canvas, box, colours.ICE)
    text.draw(canvas, line, (box.x + 8, box.y + 4), colours.ICE, width=box.width - 16)
