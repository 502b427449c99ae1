"""The party menu in a run of the Stair, with its pages of skills and relics."""

import pygame

from game.screens.campaign.autosave import Autosave
from game.screens.campaign.page import LOWER, Page
from game.screens.campaign.party_menu import STANDING, PartyMenu
from game.screens.campaign.skills import Node, SkillsPage
from game.screens.stair.clipboard import copy_seed
from game.screens.stair.wording import RARITY_COLOURS, relic_row, whereabouts
from game.screens.widgets.dialog import question
from game.screens.widgets.menu import Menu
from game.screens.widgets.menu_row import Row
from game.shell import colours
from game.shell.app import App
from game.shell.buttons import Button, Shortcut
from game.shell.input import Input
from game.shell.panels import draw_panel
from game.shell.screen_help import ScreenHelp
from game.shell.text import Font
from game.stair.climb import Climb
from game.stair.levels import rules_in_force
from game.stair.seeds import seed_text

_RELICS = LOWER.move_to(width=400)
_ABOUT = LOWER.move_to(width=221).move_to(right=LOWER.right)


class StairPartyPage(PartyMenu):
    def __init__(self, app: App, climb: Climb, autosave: Autosave) -> None:
        super().__init__(app, climb.party, autosave, row_height=19)
        self._climb = climb
        self.prompts.prompts.insert(0, Shortcut.COPY)

    def steer(self, event: Input) -> None:
        if event.control == Shortcut.COPY:
            copy_seed(self.app, self.run.seed)
        else:
            super().steer(event)

    def own_rows(self) -> list[Row[str]]:
        say, relics = self.words.say, self._climb.state.relics
        rows = [Row("relics", say("stair.relics"), str(len(relics)), "relic_bell", refusal=None if relics else "")]
        if self.inventory.pile_at(self.run.at):
            rows.append(Row("pick_up", say("walk.use.pile"), icon="relic_purse", colour=colours.YELLOW))
        return [*rows, Row("give_up", say("stair.give_up.label"), icon="doomed")]

    def open(self, choice: str) -> None:
        app = self.app
        if choice == "skills":
            app.push(StairSkillsPage(app, self._climb, self.autosave))
        elif choice == "relics":
            app.push(RelicsPage(app, self._climb, self.autosave))
        elif choice == "pick_up" and (pile := self.inventory.pile_at(self.run.at)):
            self.changed("item", self.inventory.pick_up(pile))
        elif choice == "give_up":
            app.push(question(app, self.words.say("stair.give_up.sure")), self._give_up)
        else:
            super().open(choice)

    def draw_body(self, canvas: pygame.Surface) -> None:
        super().draw_body(canvas)
        text, words, state = self.art.text, self.words, self._climb.state
        box = STANDING.inflate(-22, -18)
        text.draw(canvas, words.say("party.level", level=self.party.level), box.topleft, font=Font.BOLD)
        text.draw(canvas, whereabouts(words, state), box.topright, colours.GOLD, width=280, align="right")
        lines = (
            words.say("stair.seed_and_level", seed=seed_text(self.run.seed), level=state.level),
            words.say("stair.rewinds", count=self._climb.party.rewinds),
        )
        for place, line in enumerate(lines):
            text.draw(canvas, line, (box.x, box.y + 20 + place * 13), colours.DETAIL, width=box.width)
        rules = "\n".join(words.help(name) for name in rules_in_force(self.content, state.level))
        below = box.move(0, 54).move_to(height=box.height - 54)
        top = below.y + text.paragraph(canvas, rules, below, colours.EMBER) + 4
        places = [(x, y) for y in range(top, box.bottom - 11, 15) for x in (box.x, box.centerx)]
        for (x, y), name in zip(places, reversed(state.relics), strict=False):  # The latest, as far as there is room.
            canvas.blit(self.art.icon(self.content.relics[name].icon), (x, y))
            text.draw(canvas, words.name(name), (x + 15, y), colours.CREAM, width=box.width // 2 - 18)

    def _give_up(self, sure: bool) -> None:
        if sure:
            self._climb.abandon()
            self.autosave.within()
            self.finish(None)


class StairSkillsPage(SkillsPage):
    """Skills are found and not grown, so they stand in two plain columns."""

    help = ScreenHelp("stair_build")

    def __init__(self, app: App, climb: Climb, autosave: Autosave) -> None:
        self._upgraded = climb.state.upgraded
        super().__init__(app, climb.party, autosave)

    def _trees(self) -> list[Node]:
        nodes = []
        for hero, card in zip(self.party.heroes, self._cards, strict=True):
            skills = [name for name in self.party.tree(hero) if name not in self._learns(hero)]
            skills += self.party.other_skills(hero)
            room, width = self._tree_box(hero, card), (card.width - 18) // 2
            pitch = min(24, room.height // max(1, (len(skills) + 1) // 2))
            for place, name in enumerate(skills):
                row, column = divmod(place, 2)
                box = pygame.Rect(room.x + column * (width + 4), room.y + row * pitch, width, max(14, pitch - 3))
                nodes.append(Node(name, hero, box))
        return nodes

    def _mark(self, node: Node) -> str:
        return "+" if node.skill in self._upgraded else ""

    def _status_line(self, node: Node) -> str:
        if node.skill in self._upgraded:
            return f"+ {self.words.upgrade(node.skill)}"
        return super()._status_line(node)


class RelicsPage(Page):
    help = ScreenHelp("stair_build")
    heading_key = "stair.relics"

    def __init__(self, app: App, climb: Climb, autosave: Autosave) -> None:
        super().__init__(app, climb.party, autosave)
        rows = [relic_row(self.words, self.content, name) for name in climb.state.relics]
        self.menu = Menu(app, _RELICS, rows, columns=2, row_height=17)
        self.prompts.prompts = [Button.BACK]

    def steer(self, event: Input) -> None:
        self.menu.handle(event)

    def draw_body(self, canvas: pygame.Surface) -> None:
        self.draw_cards(canvas)
        self.menu.draw(canvas)
        draw_panel(canvas, _ABOUT)
        if row := self.menu.row:
            text, box, rarity = self.art.text, _ABOUT.inflate(-22, -18), self.content.relics[row.value].rarity
            text.draw(canvas, row.label, box.topleft, colours.GOLD, width=box.width)
            kind = self.words.say(f"stair.rarity.{rarity}")
            text.draw(canvas, kind, (box.x, box.y + 13), RARITY_COLOURS[rarity], width=box.width)
            text.paragraph(canvas, row.help, box.move(0, 32).move_to(height=box.height - 32))
