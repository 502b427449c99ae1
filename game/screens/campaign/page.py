"""The frame that the party's menus share, and the small list that pops up over one."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

import pygame

from game.screens.campaign.autosave import Autosave
from game.screens.campaign.hero_cards import card_boxes, card_spots, draw_card
from game.screens.widgets.menu import Menu, menu_height
from game.screens.widgets.menu_row import Row
from game.screens.widgets.prompt_bar import PromptBar
from game.shell import colours
from game.shell.app import App
from game.shell.buttons import Button
from game.shell.canvas import WIDTH, Point
from game.shell.input import Input
from game.shell.panels import dim, draw_panel
from game.shell.screen import Screen
from game.shell.screen_help import ScreenHelp
from game.shell.text import Font
from game.shell.tooltips import Tooltip
from game.world.inventory import Inventory, Pickup
from game.world.party import Party
from game.world.run import Hero

Value = TypeVar("Value")

LINE = 17
LOWER = pygame.Rect(8, 154, WIDTH - 16, 184)  # What the heroes' cards leave free.
_GOLD = pygame.Rect(WIDTH - 62, 6, 50, 16)


class Page(Screen[bool | None]):
    """A heading, the gold and the prompts, over the dimmed scene. Subclasses draw the rest."""

    help = ScreenHelp("party")
    opaque = False
    heading_key = ""
    veil = 190  # How much it darkens the scene.

    def __init__(self, app: App, party: Party, autosave: Autosave) -> None:
        super().__init__(app)
        self.autosave = autosave
        self.party, self.content, self.run, self.inventory = party, party.content, party.run, Inventory(party)
        self.prompts = PromptBar(app, [Button.CONFIRM, Button.BACK])
        self._shows_cards = False

    def heading(self) -> str:
        return self.words.say(self.heading_key)

    def steer(self, event: Input) -> None:
        """Act on an input that is not a way out."""

    def draw_body(self, canvas: pygame.Surface) -> None:
        """Draw what lies between the heading and the prompts."""

    def handle(self, event: Input) -> None:
        if event.pressed(Button.BACK, Button.MENU):
            self.app.audio.play("back")
            self.finish(None)
        elif not self.prompts.handle(event):
            self.steer(event)

    def changed(self, sound: str, pickup: Pickup | None = None) -> None:
        """The player has done something to the run."""
        self.app.audio.play(sound)
        self.autosave.within()
        if pickup and pickup.left:
            self.app.toast(self.words.say("walk.left", count=len(pickup.left)))
        self.shown()

    def draw(self, canvas: pygame.Surface) -> None:
        if any(isinstance(above, Page) for above in self.app.screens[self.app.screens.index(self) + 1 :]):
            return
        dim(canvas, self.veil)
        text = self.art.text
        text.draw(canvas, self.heading(), (12, 7), colours.GOLD, width=500, font=Font.BOLD, edge="outline")
        gold = text.draw(canvas, str(self.run.gold), (WIDTH - 12, 7), colours.YELLOW, align="right", font=Font.BOLD)
        canvas.blit(self.art.icon("gold"), (gold.left - 15, 9))
        self.draw_body(canvas)
        if self.app.top is self:
            self.prompts.draw(canvas)

    def tooltip_at(self, point: Point) -> Tooltip | None:
        spots = [(_GOLD, Tooltip.of_term(self.words, "gold"))]
        for hero, box in zip(self.party.heroes, card_boxes(len(self.party.heroes)), strict=True):
            if self._shows_cards and box.collidepoint(point):
                spots += card_spots(self.words, self.party, box, hero)
        return next((tooltip for box, tooltip in spots if box.collidepoint(point)), None)

    def draw_cards(self, canvas: pygame.Surface, trying: Sequence[Hero] = (), lit: Hero | None = None) -> None:
        """Every hero's card. Those with a copy among `trying` show how its stats would differ."""
        self._shows_cards = True
        for hero, box in zip(self.party.heroes, card_boxes(len(self.party.heroes)), strict=True):
            tried = next((each for each in trying if each.id == hero.id), hero)
            draw_card(canvas, self.app, self.party, box, hero, tried, lit=hero is lit)

    def trying_on(self, goods: str | None) -> list[Hero]:
        """Everybody whom it fits, wearing it."""
        if goods not in self.content.gear:
            return []
        wearers = [hero for hero in self.party.heroes if self.inventory.fits(hero, goods)]
        return [self.inventory.wearing(hero, self.content.gear[goods].slot, goods) for hero in wearers]

    def picked_hero(self) -> Hero | None:
        """The hero under the cursor of a list that has popped up."""
        top = self.app.top
        value = top.menu.row.value if isinstance(top, Pick) and top.menu.row else None
        return value if isinstance(value, Hero) else None


class Pick(Screen[None], Generic[Value]):
    """A short list in a corner, which leaves the cards in view. It calls `then` unless the player backs out."""

    help = ScreenHelp("party")
    opaque = False
    pauses_below = False

    def __init__(self, app: App, title: str, rows: Sequence[Row[Value]], then: Callable[[Value], object]) -> None:
        super().__init__(app)
        self._title, self._then = title, then
        height = menu_height(min(len(rows), 6), LINE)
        self._panel = pygame.Rect(0, 0, 290, height + 54).move_to(bottomright=LOWER.bottomright)
        box = pygame.Rect(self._panel.x + 2, self._panel.y + 18, self._panel.width - 4, height)
        self.menu = Menu(app, box, rows, on_choose=self._choose, on_back=lambda: self.finish(None), row_height=LINE)
        self.prompts = PromptBar(app, [Button.CONFIRM, Button.BACK])

    def handle(self, event: Input) -> None:
        if not self.prompts.handle(event) and not self.menu.handle(event) and event.clicked():
            self.finish(None)

    def draw(self, canvas: pygame.Surface) -> None:
        panel = self._panel
        draw_panel(canvas, panel, colours.GOLD)
        self.art.text.draw(canvas, self._title, (panel.x + 10, panel.y + 8), colours.GOLD, width=panel.width - 20)
        self.menu.draw(canvas, panel=False)
        self.menu.draw_help(canvas, pygame.Rect(panel.x + 10, self.menu.box.bottom + 2, panel.width - 20, 26))
        self.prompts.draw(canvas)

    def _choose(self, value: Value) -> None:
        self.finish(None)
        self._then(value)
