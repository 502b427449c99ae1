"""The party menu: where the run stands, and the way to every other menu."""

import pygame

from game.screens.campaign.autosave import Autosave
from game.screens.campaign.bag import BagPage
from game.screens.campaign.equipment import EquipmentPage
from game.screens.campaign.floor_map import FloorMap, MapPage
from game.screens.campaign.page import LOWER, Page, Pick
from game.screens.campaign.rewards import progress
from game.screens.campaign.skills import SkillsPage
from game.screens.options.screen import OptionsScreen
from game.screens.widgets.dialog import question
from game.screens.widgets.menu import Menu
from game.screens.widgets.menu_row import Row
from game.shell import colours
from game.shell.app import App
from game.shell.input import Input
from game.shell.panels import draw_bar, draw_panel
from game.shell.text import Font
from game.world import story
from game.world.walk import Walk

_MENU = LOWER.move_to(width=200)
_STANDING = LOWER.move_to(width=LOWER.width - 203).move_to(right=LOWER.right)
_MAP = _STANDING.inflate(-16, -16).move_to(width=240).move_to(right=_STANDING.right - 6)
_PAGES = {"skills": SkillsPage, "equipment": EquipmentPage, "bag": BagPage, "map": MapPage}


class PartyPage(Page):
    """Answers True if the player wants to leave the game."""

    heading_key = "party.heading"

    def __init__(self, app: App, walk: Walk, autosave: Autosave) -> None:
        super().__init__(app, walk, autosave)
        self.menu: Menu[str] = Menu(app, _MENU, on_choose=self._open, row_height=24)
        self._map = FloorMap(walk, _MAP)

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
                Row("map", say("party.map"), icon="key"),
                Row("options", say("party.options"), icon="auto"),
                Row("quit", say("party.quit"), icon="flee"),
            ]
        )

    def steer(self, event: Input) -> None:
        self.menu.handle(event)

    def draw_body(self, canvas: pygame.Surface) -> None:
        text, say = self.art.text, self.words.say
        self.draw_cards(canvas)
        self.menu.draw(canvas)
        draw_panel(canvas, _STANDING)
        self._map.draw(canvas, self.app)
        box = _STANDING.inflate(-22, -18)
        box.width = _MAP.left - box.left - 6
        text.draw(canvas, say("party.level", level=self.party.level), box.topleft, width=box.width, font=Font.BOLD)
        gained, needed = progress(self.content.levels, self.run.experience)
        draw_bar(canvas, pygame.Rect(box.x, box.y + 18, box.width, 4), gained, needed, colours.GOLD)
        to_go = say("party.next_level", count=needed - gained) if needed > gained else say("party.top_level")
        text.paragraph(canvas, to_go, pygame.Rect(box.x, box.y + 26, box.width, 24), colours.DETAIL)
        text.draw(canvas, say(f"floors.{self.run.floor}"), (box.x, box.y + 66), colours.GOLD, width=box.width)
        if goal := story.goal(self.walk):
            text.paragraph(canvas, say(f"goals.{goal}"), pygame.Rect(box.x, box.y + 82, box.width, 72), colours.CREAM)

    def _pick_row(self, place: int) -> None:
        """The list opens again after each change, so that several heroes can be moved."""
        words = self.words

        def change(chosen: int) -> None:
            self.party.change_row(self.party.heroes[chosen])
            self.changed("jump")
            self._pick_row(chosen)

        rows = []
        for number, hero in enumerate(self.party.heroes):
            row = self.party.kind(hero).row
            rows.append(
                Row(
                    number,
                    words.name(hero.id),
                    words.say(f"traits.row.{row}"),
                    help=words.say(f"traits.row_help.{row}"),
                )
            )
        pick = Pick(self.app, words.say("party.rows"), rows, change)
        pick.menu.select(place)
        self.app.push(pick)

    def _open(self, choice: str) -> None:
        if choice in _PAGES:
            self.app.push(_PAGES[choice](self.app, self.walk, self.autosave))
        elif choice == "rows":
            self._pick_row(0)
        elif choice == "options":
            self.app.push(OptionsScreen(self.app))
        else:
            self.autosave.now()
            if self.autosave.trouble is None:
                self.finish(True)
                return
            asked = question(self.app, self.words.say("saves.quit_anyway", reason=self.autosave.trouble))
            self.app.push(asked, lambda sure: self.finish(True) if sure else None)
