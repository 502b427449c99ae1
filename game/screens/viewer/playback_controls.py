"""The viewer's controls, in the corner where a live battle has its command menu."""

import pygame

from game.screens.viewer.playhead import BACKWARDS, FORWARDS, Playhead
from game.screens.viewer.rules_check import RulesCheck
from game.screens.viewer.scrub_bar import draw_tip
from game.screens.widgets.keycaps import button_name
from game.screens.widgets.prompt_bar import Prompt, PromptBar
from game.shell import colours
from game.shell.app import App
from game.shell.buttons import Button, Device
from game.shell.input import Input
from game.shell.panels import draw_arrow, draw_panel
from game.shell.text import Font
from game.stage.layout import PLAQUE
from game.stage.time_format import clock_time

_INSIDE = PLAQUE.inflate(-12, -8)
# Each key's picture, read from left to right: arrows, | for a bar, and : for a bar set apart.
_PICTURES = {
    Button.START: "|<<",
    Button.PREVIOUS_ACTION: "<<",
    Button.STEP_BACK: "<:",
    Button.REVERSE: "<",
    Button.PLAY: ">",
    Button.STEP: ":>",
    Button.NEXT_ACTION: ">>",
    Button.END: ">>|",
}
_PAUSE = "| |"
_STROKES = {"|": 1, " ": 1, ":": 2, "<": 4, ">": 4}
KEYS = {button: pygame.Rect(_INSIDE.x + 15 * place, 309, 14, 11) for place, button in enumerate(_PICTURES)} | {
    Button.SLOWER: pygame.Rect(_INSIDE.right - 44, 309, 11, 11),
    Button.FASTER: pygame.Rect(_INSIDE.right - 11, 309, 11, 11),
}
_FRACTIONS = {2: "½", 4: "¼", 8: "⅛"}


class PlaybackControls:
    def __init__(self, app: App, playhead: Playhead, rules_check: RulesCheck) -> None:
        self._app = app
        self._playhead = playhead
        self._rules_check = rules_check
        self.bars = [
            PromptBar(app, box=pygame.Rect(_INSIDE.x, y, _INSIDE.width, 12), align="left", font=Font.SMALL)
            for y in (331, 344)
        ]

    def offer(self, extras: list[Prompt]) -> None:
        """Set the prompts. There is room for the first of those that come and go; the help lists them all."""
        play = self._app.words.say("viewer.pause" if self._playhead.way else "prompts.play")
        self.bars[0].prompts = [Button.BACK, Button.OVERLAY, Button.HELP]
        self.bars[1].prompts = [(Button.PLAY, play), *extras[:1]]

    def handle(self, event: Input) -> bool:
        """A click on a key or a prompt comes back as a press of its button."""
        for button, box in KEYS.items():
            if event.clicked(box):
                self._app.inputs.press_by_mouse(button)
                return True
        return any(bar.handle(event) for bar in self.bars)

    def draw(self, canvas: pygame.Surface) -> None:
        draw_panel(canvas, PLAQUE)
        text, words, playhead = self._app.art.text, self._app.words, self._playhead
        time = f"{clock_time(words, playhead.tick)} / {clock_time(words, playhead.last_tick)}"
        left = text.draw(canvas, time, (_INSIDE.right, 296), colours.DETAIL, align="right").left
        tick = words.say("viewer.tick", tick=playhead.tick)
        text.draw(canvas, tick, (_INSIDE.x, 296), colours.GOLD, width=left - _INSIDE.x - 2)
        for button, box in KEYS.items():
            self._draw_key(canvas, button, box)
        speed = _FRACTIONS.get(playhead.speed.denominator) or str(playhead.speed)
        text.draw(canvas, f"{speed}×", (_INSIDE.right - 21, 308), align="centre")
        if self._rules_check.obstacle:
            status, colour = words.say(f"viewer.cannot_rerun.{self._rules_check.obstacle}"), colours.LILAC
        elif (differs := self._rules_check.differs_at) is None:
            status, colour = words.say("viewer.matches"), colours.GOOD
        else:
            status, colour = words.say("viewer.differs", tick=differs), colours.LILAC
        text.draw(canvas, status, (_INSIDE.x, 321), colour, width=_INSIDE.width, font=Font.SMALL)
        for bar in self.bars:
            bar.draw(canvas)

    def draw_tip(self, canvas: pygame.Surface) -> None:
        """Name the key under the mouse."""
        app = self._app
        for button, box in KEYS.items():
            if box.collidepoint(app.inputs.pointer):
                tip = f"{app.words.say(f'viewer.does.{button}')}  [ {button_name(app, button)} ]"
                draw_tip(canvas, app.art.text, tip, (box.centerx, 281))

    def _draw_key(self, canvas: pygame.Surface, button: Button, box: pygame.Rect) -> None:
        inputs = self._app.inputs
        playing = self._playhead.way == {Button.PLAY: FORWARDS, Button.REVERSE: BACKWARDS}.get(button)
        lit = playing or inputs.held(button) or (inputs.device is Device.MOUSE and box.collidepoint(inputs.pointer))
        ink = colours.YELLOW if lit else colours.CREAM
        pygame.draw.rect(canvas, colours.RUST if lit else colours.IRON, box, border_radius=2)
        if button not in _PICTURES:
            canvas.fill(ink, (box.centerx - 2, box.centery, 5, 1))
            if button is Button.FASTER:
                canvas.fill(ink, (box.centerx, box.centery - 2, 1, 5))
            return
        picture = _PAUSE if playing else _PICTURES[button]
        x = box.centerx - sum(_STROKES[stroke] for stroke in picture) // 2
        for stroke in picture:
            if stroke in "<>":
                way = 1 if stroke == ">" else -1
                draw_arrow(canvas, (x + 3 * (way > 0), box.centery), (way, 0), ink)
            elif stroke == "|":
                canvas.fill(ink, (x, box.centery - 3, 1, 7))
            elif stroke == ":":
                canvas.fill(ink, (x + picture.endswith(":"), box.centery - 3, 1, 7))
            x += _STROKES[stroke]
