"""The pause menu, and stepping a paused battle one tick at a time."""

from typing import Protocol

import pygame

from game.screens.battle.attempt import Attempt
from game.screens.battle.battle_view import BattleView
from game.screens.options.screen import OptionsScreen
from game.screens.widgets.dialog import question
from game.screens.widgets.menu import Menu, menu_height
from game.screens.widgets.menu_row import Row
from game.screens.widgets.prompt_bar import Prompt, PromptBar
from game.shell import colours
from game.shell.app import App
from game.shell.buttons import Button
from game.shell.canvas import WIDTH
from game.shell.input import Input
from game.shell.panels import draw_panel
from game.shell.screen import Screen
from game.shell.screen_help import ScreenHelp
from game.shell.text import Font
from game.stage.layout import PLAQUE

_MENU = pygame.Rect(220, 96, 200, 0)
_ROW_HEIGHT = 17
_PLAQUE_LINE = pygame.Rect(PLAQUE.x + 10, PLAQUE.y + 19, PLAQUE.width - 20, 14)


class Pausable(Protocol):
    """What the pause menu needs of the battle screen under it."""

    attempt: Attempt
    view: BattleView

    def follow_settings(self) -> None: ...
    def ways_out(self) -> tuple[str, ...]: ...
    def step(self) -> None: ...
    def inspect(self) -> None: ...
    def read_history(self) -> None: ...
    def toggle_auto(self) -> None: ...
    def leave(self) -> None: ...
    def quit(self) -> None: ...


class PauseScreen(Screen[None]):
    """With the overlay on, or once a tick has been stepped, the menu shrinks into the command menu's place."""

    help = ScreenHelp("battle", (Button.SHEET, Button.HISTORY, Button.PAUSE, Button.STEP, Button.OVERLAY))
    opaque = False
    pauses_below = False  # The battle stops by itself under any screen, and a watched pack must still be polled.

    def __init__(self, app: App, fight: Pausable) -> None:
        super().__init__(app)
        auto = "manual" if fight.attempt.policy else "auto"
        self._entries = ("resume", "sheet", "history", auto, "options", *fight.ways_out())
        box = _MENU.move_to(height=menu_height(len(self._entries), _ROW_HEIGHT))
        self.menu: Menu[str] = Menu(app, box, on_choose=self._choose, on_back=self._resume, row_height=_ROW_HEIGHT)
        self._help_box = pygame.Rect(170, box.bottom + 4, 300, 36)
        self.bars: list[PromptBar] = []
        self._fight = fight
        self._stepping = False
        app.audio.play("page")

    @property
    def bare(self) -> bool:
        return self._stepping or bool(self._fight.view.overlay.page)

    def shown(self) -> None:
        self._fight.follow_settings()
        self.menu.set_rows(
            Row(entry, self._say(f"{entry}.label"), help=self._say(f"{entry}.help")) for entry in self._entries
        )
        self._label_prompts()

    def handle(self, event: Input) -> None:
        fight = self._fight
        if fight.view.overlay.handle(event, fight.view.tick, paused=True) or any(
            bar.handle(event) for bar in self.bars
        ):
            pass
        elif event.pressed(Button.STEP):
            self._stepping = True
            fight.step()
        elif event.pressed(Button.SHEET):
            fight.inspect()
        elif event.pressed(Button.HISTORY):
            fight.read_history()
        elif event.pressed(Button.PAUSE) or (self.bare and event.pressed(Button.BACK, Button.CONFIRM)):
            self._resume()
        elif not self.bare:
            self.menu.handle(event)
        self._label_prompts()

    def draw(self, canvas: pygame.Surface) -> None:
        if self.app.top is not self:
            return
        text = self.art.text
        if self.bare:
            draw_panel(canvas, PLAQUE, colours.BLUE)
            heading = self._say("tick", tick=self._fight.view.tick)
            text.draw(canvas, heading, (PLAQUE.x + 10, PLAQUE.y + 5), colours.GOLD, width=PLAQUE.width - 20)
        else:
            at = (WIDTH // 2, _MENU.y - 20)
            text.draw(canvas, self._say("title"), at, colours.GOLD, width=300, align="centre", font=Font.BOLD)
            self.menu.draw(canvas)
            draw_panel(canvas, self._help_box)
            self.menu.draw_help(canvas, self._help_box.inflate(-20, -12))
        for bar in self.bars:
            bar.draw(canvas)

    def _label_prompts(self) -> None:
        prompts: list[Prompt] = [Button.STEP, Button.OVERLAY, (Button.PAUSE, self._say("resume.label"))]
        under = pygame.Rect(120, self._help_box.bottom + 6, 400, 14)
        self.bars = [PromptBar(self.app, prompts, under, align="centre")]
        if self.bare:
            lines = (_PLAQUE_LINE.move(0, 15 * line) for line in range(len(prompts)))
            self.bars = [PromptBar(self.app, [one], box, align="left") for one, box in zip(prompts, lines, strict=True)]

    def _say(self, key: str, **arguments: object) -> str:
        return self.words.say(f"battle.pause.{key}", **arguments)

    def _resume(self) -> None:
        self.finish(None)

    def _choose(self, entry: str) -> None:
        match entry:
            case "resume":
                self._resume()
            case "sheet":
                self._fight.inspect()
            case "history":
                self._fight.read_history()
            case "auto" | "manual":
                self._fight.toggle_auto()
                self._resume()
            case "options":
                self.app.push(OptionsScreen(self.app))
            case "leave" | "save_and_quit":
                self._fight.leave()
            case "give_up" | "quit":
                go = self._fight.quit if entry == "quit" else self._fight.leave
                self.app.push(question(self.app, self._say(f"{entry}.sure")), lambda sure: go() if sure else None)
