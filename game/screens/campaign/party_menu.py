"""The party menu that the tower and the Stair share: the heroes' cards, and the way to every other menu."""

import pygame

from game.screens.campaign.autosave import Autosave
from game.screens.campaign.bag import BagPage
from game.screens.campaign.equipment import EquipmentPage
from game.screens.campaign.page import LOWER, Page, Pick
from game.screens.options.screen import OptionsScreen
from game.screens.widgets.menu import Menu
from game.screens.widgets.menu_row import Row
from game.shell import colours
from game.shell.app import App
from game.shell.input import Input
from game.shell.panels import draw_panel
from game.world.party import Party

_MENU = LOWER.move_to(width=200)
STANDING = LOWER.move_to(width=LOWER.width - 203).move_to(right=LOWER.right)


class PartyMenu(Page):
    """Answers True if the player wants to leave the game. A subclass fills STANDING, and opens the skills."""

    heading_key = "party.heading"

    def __init__(self, app: App, party: Party, autosave: Autosave, row_height: int = 24) -> None:
        super().__init__(app, party, autosave)
        self.menu: Menu[str] = Menu(app, _MENU, on_choose=self.open, row_height=row_height)

    def own_rows(self) -> list[Row[str]]:
        """Those that only this kind of run has."""
        return []

    def shown(self) -> None:
        say, points = self.words.say, sum(map(self.party.points, self.party.heroes))
        unspent = say("party.points", count=points) if points else ""
        slots = say("party.slots", used=len(self.inventory.bag.stacks()), slots=self.content.numbers.bag_slots)
        self.menu.set_rows(
            [
                Row(
                    "skills", say("party.skills"), unspent, "star" if points else "skill", detail_colour=colours.YELLOW
                ),
                Row("equipment", say("party.equipment"), icon="sword"),
                Row("rows", say("party.rows"), icon="cover"),
                Row("bag", say("party.bag"), slots, "item"),
                *self.own_rows(),
                Row("options", say("party.options"), icon="auto"),
                Row("quit", say("party.quit"), icon="flee"),
            ]
        )

    def steer(self, event: Input) -> None:
        self.menu.handle(event)

    def draw_body(self, canvas: pygame.Surface) -> None:
        self.draw_cards(canvas)
        self.menu.draw(canvas)
        draw_panel(canvas, STANDING)

    def open(self, choice: str) -> None:
        if choice == "equipment":
            self.app.push(EquipmentPage(self.app, self.party, self.autosave))
        elif choice == "bag":
            self.app.push(BagPage(self.app, self.party, self.autosave))
        elif choice == "rows":
            self._pick_row(0)
        elif choice == "options":
            self.app.push(OptionsScreen(self.app))
        else:
            self.autosave.save_and_quit(lambda: self.finish(True))

    def _pick_row(self, place: int) -> None:
        """The list opens again after each change, so that several heroes can be moved."""
        words = self.words

        def change(chosen: int) -> None:
            self.party.change_row(self.party.heroes[chosen])
            self.changed("jump")
            self._pick_row(chosen)

        rows = []
        for number, hero in enumerate(self.party.heroes):
            row = self.party.spec(hero).row
            rows.append(
                Row(
                    number,
                    words.name(hero.id),
                    words.say(f"traits.row.{row}"),
                    help=f"{words.say(f'traits.row_help.{row}')} {words.say('party.row_lasts')}",
                )
            )
        pick = Pick(self.app, words.say("party.rows"), rows, change)
        pick.menu.select(place)
        self.app.push(pick)
