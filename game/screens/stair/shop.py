"""The tower's shop, with skills and relics above the usual goods."""

from typing import Any

import pygame

from game.screens.campaign.autosave import Autosave
from game.screens.campaign.shop import HELP_WIDTH, ShopPage
from game.screens.campaign.skill_text import skill_costs, skill_worth
from game.screens.stair.wording import fill_lines, offer_kind, relic_row
from game.screens.widgets.menu_row import Row
from game.shell import colours
from game.shell.app import App
from game.stair.climb import Climb
from game.stair.state import Option


class StairShopPage(ShopPage):
    def __init__(self, app: App, climb: Climb, autosave: Autosave) -> None:
        super().__init__(app, climb.party, autosave, climb.goods)
        self._climb = climb

    def stock_rows(self) -> list[Row[Any]]:
        offers = [option for option in self._climb.options() if option.kind in ("skill", "relic")]
        return [*map(self._offer_row, offers), *super().stock_rows()]

    def buy(self, goods: Any) -> None:
        if isinstance(goods, Option):
            self._climb.choose(goods)
            self.changed("coin")
        else:
            super().buy(goods)

    def draw_ware(self, canvas: pygame.Surface, ware: Any, beside: pygame.Rect) -> None:
        if not isinstance(ware, Option):
            super().draw_ware(canvas, ware, beside)
            return
        half = beside.move_to(height=24)
        self.art.text.paragraph(canvas, self.words.name(ware.id), half, colours.GOLD)
        self.art.text.paragraph(canvas, offer_kind(self.words, self.content, ware), half.move(0, 30), colours.ICE)

    def _offer_row(self, offer: Option) -> Row[Option]:
        words = self.words
        if offer.kind == "relic":
            relic = relic_row(words, self.content, offer.id)
            icon, about, colour = relic.icon, relic.help, colours.LILAC
        else:
            skill, hero = self.content.skills[offer.id], self._climb.party.hero(offer.hero)
            facts = [skill_worth(words, self.party, hero, skill), *skill_costs(words, skill)]
            lines = [words.help(offer.id), *fill_lines(self.art.text, facts, HELP_WIDTH)]
            icon, about, colour = skill.icon, "\n".join(lines), colours.ICE
        refusal = None if offer.open else words.say("shop.too_dear", count=offer.price - self.run.gold)
        return Row(offer, words.name(offer.id), str(offer.price), icon, about, refusal, colour, colours.YELLOW)
