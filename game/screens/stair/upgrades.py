"""Picking a skill to upgrade, with what it is now beside what it would be."""

from collections.abc import Sequence

import pygame

from game.rules.spec.moves import Skill
from game.screens.campaign.autosave import Autosave
from game.screens.campaign.hero_cards import draw_bust
from game.screens.campaign.skill_text import skill_costs, skill_worth
from game.screens.stair.room_page import RoomPage
from game.screens.widgets.menu import Menu
from game.screens.widgets.menu_row import Row
from game.shell import colours
from game.shell.app import App
from game.shell.buttons import Button, Shortcut
from game.shell.input import Input
from game.shell.panels import draw_arrow, draw_panel
from game.shell.screen_help import ScreenHelp
from game.shell.text import Font
from game.stair.climb import LEAVE, Climb
from game.stair.state import Option
from game.world.run import Hero

_LIST = pygame.Rect(8, 30, 220, 268)
_ABOUT = pygame.Rect(231, 30, 401, 268)


class UpgradesPage(RoomPage):
    """At a lantern, Back returns to it. An event's offer can only be taken or left."""

    help = ScreenHelp("stair_upgrades", (Button.MAP,))
    veil = 130

    def __init__(self, app: App, climb: Climb, autosave: Autosave) -> None:
        super().__init__(app, climb, autosave)
        self.menu: Menu[Option] = Menu(app, _LIST, on_choose=self._choose, row_height=17)
        self._at_lantern = self.state.phase == "lantern"

    def heading(self) -> str:
        return self.words.say("stair.lantern.upgrade")

    def shown(self) -> None:
        super().shown()
        if self._at_lantern:
            self.prompts.prompts = [Shortcut.COPY, Button.CONFIRM, Button.BACK]
        self.menu.set_rows(self._row(option) for option in self.climb.options() if option.kind != "rest")

    def press(self, event: Input) -> None:
        if self._at_lantern and event.pressed(Button.BACK, Button.MENU):
            self.app.audio.play("back")
            self.finish(None)
        else:
            super().press(event)

    def steer(self, event: Input) -> None:
        self.menu.handle(event)

    def draw_body(self, canvas: pygame.Surface) -> None:
        super().draw_body(canvas)
        self.menu.draw(canvas)
        draw_panel(canvas, _ABOUT)
        if self.menu.row and self.menu.row.value != LEAVE:
            self._draw_upgrade(canvas, self.menu.row.value)

    def _choose(self, option: Option) -> None:
        self.decide(option, "confirm" if option == LEAVE else "levelup")

    def _row(self, option: Option) -> Row[Option]:
        if option == LEAVE:
            return Row(option, self.words.say("stair.offer.skip"), icon="flee")
        return Row(
            option, self.words.name(option.id), self.words.name(option.hero), self.content.skills[option.id].icon
        )

    def _draw_upgrade(self, canvas: pygame.Surface, option: Option) -> None:
        text, words, box = self.art.text, self.words, _ABOUT.inflate(-24, -22)
        hero, name = self.climb.party.hero(option.hero), words.name(option.id)
        bust = draw_bust(canvas, self.art.sprite(self.party.spec(hero).sprite).bust, box.topleft)
        beside = pygame.Rect(bust.right + 10, box.y, box.right - bust.right - 10, 48)
        text.draw(canvas, name, beside.topleft, colours.GOLD, width=beside.width, font=Font.BOLD)
        text.paragraph(canvas, words.help(option.id), beside.move(0, 18))
        news = pygame.Rect(box.x, box.y + 74, box.width, 36)
        text.paragraph(canvas, words.upgrade(option.id), news, colours.GREEN, align="centre")
        now = self._facts(hero, self.content.skills[option.id])
        then = self._facts(hero, self.content.upgrades[option.id])
        left = pygame.Rect(box.x, box.y + 110, (box.width - 20) // 2, box.height - 110)
        self._draw_facts(canvas, left, name, now, now)
        self._draw_facts(canvas, left.move_to(right=box.right), f"{name}+", then, now)
        draw_arrow(canvas, (box.centerx + 3, left.centery), (1, 0), colours.GOLD, length=7)

    def _facts(self, hero: Hero, skill: Skill) -> list[str]:
        say = self.words.say
        facts = [skill_worth(self.words, self.party, hero, skill), *skill_costs(self.words, skill)]
        if skill.barrier:
            facts.append(say("stair.facts.barrier", amount=skill.barrier))
        if skill.hurts:
            facts.append(say("stair.facts.wear", amount=skill.wear))
        facts += dict.fromkeys(self.words.name(each.effect) for each in (*skill.effects, *skill.own_effects))
        return [fact for fact in facts if fact]

    def _draw_facts(
        self, canvas: pygame.Surface, box: pygame.Rect, title: str, facts: Sequence[str], old: Sequence[str]
    ) -> None:
        draw_panel(canvas, box, colours.IRON if facts is old else colours.GREEN)
        text, inside = self.art.text, box.inflate(-16, -14)
        y = text.draw(canvas, title, inside.topleft, colours.GOLD, width=inside.width).bottom + 3
        for fact in facts:
            if y + 12 <= inside.bottom:
                line, colour = (fact, colours.DETAIL) if fact in old else (f"▲ {fact}", colours.GREEN)
                y += text.paragraph(canvas, line, pygame.Rect(inside.x, y, inside.width, inside.bottom - y), colour)
