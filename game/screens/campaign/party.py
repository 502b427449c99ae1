"""The tower's party menu, with the floor's map and the next goal."""

import pygame

from game.screens.campaign.autosave import Autosave
from game.screens.campaign.floor_map import FloorMap, MapPage
from game.screens.campaign.party_menu import STANDING, PartyMenu
from game.screens.campaign.rewards import progress
from game.screens.campaign.skills import SkillsPage
from game.screens.widgets.menu_row import Row
from game.shell import colours
from game.shell.app import App
from game.shell.panels import draw_bar
from game.shell.text import Font
from game.world import story
from game.world.walk import Walk

_MAP = STANDING.inflate(-16, -16).move_to(width=240).move_to(right=STANDING.right - 6)


class PartyPage(PartyMenu):
    def __init__(self, app: App, walk: Walk, autosave: Autosave) -> None:
        super().__init__(app, walk.party, autosave)
        self.walk = walk
        self._map = FloorMap(walk, _MAP)

    def own_rows(self) -> list[Row[str]]:
        return [Row("map", self.words.say("party.map"), icon="key")]

    def draw_body(self, canvas: pygame.Surface) -> None:
        text, say = self.art.text, self.words.say
        super().draw_body(canvas)
        self._map.draw(canvas, self.app)
        box = STANDING.inflate(-22, -18)
        box.width = _MAP.left - box.left - 6
        text.draw(canvas, say("party.level", level=self.party.level), box.topleft, width=box.width, font=Font.BOLD)
        gained, needed = progress(self.content.levels, self.run.experience)
        draw_bar(canvas, pygame.Rect(box.x, box.y + 18, box.width, 4), gained, needed, colours.GOLD)
        to_go = say("party.next_level", count=needed - gained) if needed > gained else say("party.top_level")
        text.paragraph(canvas, to_go, pygame.Rect(box.x, box.y + 26, box.width, 24), colours.DETAIL)
        text.draw(canvas, say(f"floors.{self.run.floor}"), (box.x, box.y + 66), colours.GOLD, width=box.width)
        if goal := story.goal(self.walk):
            text.paragraph(canvas, say(f"goals.{goal}"), pygame.Rect(box.x, box.y + 82, box.width, 72), colours.CREAM)

    def open(self, choice: str) -> None:
        if choice == "skills":
            self.app.push(SkillsPage(self.app, self.party, self.autosave, self.walk.at_rest))
        elif choice == "map":
            self.app.push(MapPage(self.app, self.walk, self.autosave))
        else:
            super().open(choice)
