"""The frame of every page that asks what to do next in a run."""

import pygame

from game.screens.campaign.autosave import Autosave
from game.screens.campaign.page import Page
from game.screens.stair.clipboard import copy_seed
from game.screens.stair.map_view import MapView
from game.screens.stair.party import StairPartyPage
from game.screens.stair.status import RELICS, REWINDS, draw_party, draw_status, relic_boxes, relic_tooltip
from game.screens.widgets.prompt_bar import PromptBar
from game.shell.app import App
from game.shell.buttons import Button, Shortcut
from game.shell.canvas import Point
from game.shell.input import Input
from game.shell.screen_help import ScreenHelp
from game.shell.tooltips import Tooltip
from game.stair.climb import Climb
from game.stair.state import Option

_PROMPTS = pygame.Rect(256, 342, 376, 14)


class RoomPage(Page):
    """Answers True if the player wants to leave the game. Back never decides anything: it opens the party menu."""

    veil = 0
    is_the_map = False

    def __init__(self, app: App, climb: Climb, autosave: Autosave) -> None:
        super().__init__(app, climb.party, autosave)
        self.climb, self.state = climb, climb.state
        self.prompts = PromptBar(app, box=_PROMPTS)

    def heading(self) -> str:
        return self.words.name(self.state.map.act)

    def shown(self) -> None:
        say = self.words.say
        self.prompts.prompts = [Shortcut.COPY, Button.CONFIRM, (Button.MENU, say("walk.menu"))]
        if not self.is_the_map:
            self.prompts.prompts.append(Button.MAP)

    def handle(self, event: Input) -> None:
        if event.control == Shortcut.COPY:
            copy_seed(self.app, self.run.seed)
        elif not self.prompts.handle(event):
            self.press(event)

    def press(self, event: Input) -> None:
        if event.pressed(Button.MENU, Button.BACK):
            self.app.audio.play("page")
            self.app.push(StairPartyPage(self.app, self.climb, self.autosave), self._after_party_menu)
        elif event.pressed(Button.MAP) and not self.is_the_map:
            self.app.audio.play("page")
            self.app.push(LookAtMap(self.app, self.climb, self.autosave))
        else:
            self.steer(event)

    def decide(self, option: Option, sound: str = "confirm") -> None:
        """The run moves on, and the page for its next phase comes up."""
        self.climb.choose(option)
        self.app.audio.play(sound)
        self.autosave.within()
        self.finish(None)

    def draw_body(self, canvas: pygame.Surface) -> None:
        draw_status(canvas, self.app, self.climb, self.autosave.trouble is not None)
        draw_party(canvas, self.app, self.climb, self.recovery())

    def tooltip_at(self, point: Point) -> Tooltip | None:
        if REWINDS.collidepoint(point):
            return Tooltip.of_term(self.words, "rewind")
        relics = relic_boxes(self.state.relics, RELICS)
        return relic_tooltip(self.words, self.content, relics, point) or super().tooltip_at(point)

    def recovery(self) -> int:
        """The percentage of life and mana that the choice under the cursor would give."""
        return 0

    def _after_party_menu(self, leaving: bool | None) -> None:
        if leaving or self.state.over:
            self.finish(leaving)


class LookAtMap(RoomPage):
    """What lies ahead, for a player who is weighing an offer."""

    help = ScreenHelp("stair_map")
    veil = 150

    def __init__(self, app: App, climb: Climb, autosave: Autosave) -> None:
        super().__init__(app, climb, autosave)
        self.view = MapView(app, climb)

    def shown(self) -> None:
        self.prompts.prompts = [Shortcut.COPY, Button.BACK]

    def press(self, event: Input) -> None:
        if event.pressed(Button.BACK, Button.MAP, Button.CONFIRM) or event.clicked():
            self.app.audio.play("back")
            self.finish(None)

    def draw_body(self, canvas: pygame.Surface) -> None:
        self.view.draw(canvas, self.view.room_at(self.app.inputs.pointer))
        super().draw_body(canvas)
