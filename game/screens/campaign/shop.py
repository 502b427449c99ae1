"""The merchant: the stock on the left, the bag on the right, and what each thing would do for whom above."""

from collections.abc import Sequence
from typing import Any

import pygame

from game.screens.campaign.autosave import Autosave
from game.screens.campaign.hero_cards import (
    BETTER,
    draw_bust,
    draw_sign_key,
    gear_sign,
    goods_help,
    goods_icon,
    wearer_rows,
)
from game.screens.campaign.page import LOWER, Page, Pick
from game.screens.widgets.menu import Menu, menu_height
from game.screens.widgets.menu_row import Row
from game.shell import colours
from game.shell.app import App
from game.shell.buttons import Button
from game.shell.input import Input
from game.shell.panels import draw_panel
from game.shell.screen_help import ScreenHelp
from game.world.party import Party
from game.world.run import Hero

_WIDTH = 206
_STOCK = LOWER.move_to(width=_WIDTH)
_BAG = _STOCK.move(_WIDTH + 3, 0)
_ABOUT = _BAG.move(_WIDTH + 3, 0)
HELP_WIDTH = _ABOUT.width - 16


class ShopPage(Page):
    help = ScreenHelp("shop")
    heading_key = "shop.heading"

    def __init__(self, app: App, party: Party, autosave: Autosave, goods: Sequence[str]) -> None:
        super().__init__(app, party, autosave)
        self._goods = goods
        stock, bag = (box.move(0, 18).move_to(height=menu_height(11)) for box in (_STOCK, _BAG))
        self.stock: Menu[Any] = Menu(app, stock, on_choose=self.buy)
        self.bag: Menu[str] = Menu(app, bag, on_choose=self._sell)
        self.menu = self.stock

    def shown(self) -> None:
        self.stock.set_rows(self.stock_rows())
        self.bag.set_rows(self._to_sell(*stack) for stack in self.inventory.bag.stacks())
        self._turn_to(self.menu)

    def stock_rows(self) -> list[Row[Any]]:
        """A subclass may sell more than goods, and then has to `buy` those things too."""
        return [self._for_sale(goods) for goods in self._goods]

    def draw_ware(self, canvas: pygame.Surface, ware: Any, beside: pygame.Rect) -> None:
        """Its name, and a note at the foot of the box."""
        text, owned = self.art.text, self.words.say("shop.owned", count=self.run.bag.get(ware, 0))
        text.paragraph(canvas, self.words.name(ware), beside.move_to(height=24), colours.GOLD)
        text.draw(canvas, owned, (beside.x, beside.bottom - 12), colours.DETAIL, width=beside.width)

    def steer(self, event: Input) -> None:
        if event.pressed(Button.LEFT, Button.RIGHT):
            self.app.audio.play("cursor")
            self._turn_to(self.stock if event.pressed(Button.LEFT) else self.bag)
            return
        for menu in (self.stock, self.bag):
            if event.mouse and menu.box.collidepoint(event.at):
                self._turn_to(menu)
        self.menu.handle(event)

    def draw_body(self, canvas: pygame.Surface) -> None:
        text, say, row = self.art.text, self.words.say, self.menu.row
        self.draw_cards(canvas, self.trying_on(row.value if row else None), lit=self.picked_hero())
        selling = say("shop.sell_from", used=len(self.bag.rows), slots=self.content.numbers.bag_slots)
        for menu, box, title in ((self.stock, _STOCK, say("shop.buy")), (self.bag, _BAG, selling)):
            active = menu is self.menu
            draw_panel(canvas, box, colours.GOLD if active else colours.BRASS)
            colour = colours.GOLD if active else colours.DETAIL
            text.draw(canvas, title, (box.x + 10, box.y + 7), colour, width=box.width - 20)
            menu.draw(canvas, active=active and self.app.top is self, panel=False)
        draw_sign_key(canvas, self.app)
        draw_panel(canvas, _ABOUT)
        bust = draw_bust(canvas, self.art.walker(self.content.campaign.merchant).bust, (_ABOUT.x + 8, _ABOUT.y + 8))
        if row:
            self.draw_ware(canvas, row.value, bust.move_to(x=bust.right + 8, width=_ABOUT.right - bust.right - 16))
        if row and self.app.top is self:
            below = pygame.Rect(bust.x, bust.bottom + 8, HELP_WIDTH, 84 if row.refusal else 108)
            height = text.paragraph(canvas, row.help, below)
            text.paragraph(canvas, row.refusal or "", below.move(0, height + 2).move_to(height=24), colours.EMBER)

    def _turn_to(self, menu: Menu[str]) -> None:
        self.menu = menu if menu.rows else self.stock
        label = self.words.say("shop.buy" if self.menu is self.stock else "shop.sell")
        self.prompts.prompts = [(Button.CONFIRM, label), Button.BACK]

    def _for_sale(self, goods: str) -> Row[str]:
        price, say = self.inventory.price(goods), self.words.say
        refusal = None
        if price > self.run.gold:
            refusal = say("shop.too_dear", count=price - self.run.gold)
        elif not self.inventory.has_room(goods) and not self.trying_on(goods):
            refusal = say("shop.no_room")
        sign = gear_sign(self.inventory, self.party.heroes, [goods])
        detail, colour = f"{sign} {price}".strip(), colours.GREEN if sign == BETTER else colours.YELLOW
        return self._row(goods, self.words.name(goods), detail, refusal, colour)

    def _to_sell(self, goods: str, count: int) -> Row[str]:
        name, offer = self.words.name(goods), self.inventory.offer(goods)
        label = self.words.say("walk.goods", name=name, count=count) if count > 1 else name
        return self._row(goods, label, str(offer), None if offer else self.words.say("shop.worthless"), colours.YELLOW)

    def _row(self, goods: str, label: str, detail: str, refusal: str | None, colour: colours.Colour) -> Row[str]:
        icon, about = goods_icon(self.content, goods), goods_help(self.content, self.words, goods, room=4)
        return Row(goods, label, detail, icon, about, refusal, detail_colour=colour)

    def buy(self, goods: Any) -> None:
        def pay(wearer: Hero | None) -> None:
            self.changed("coin", self.inventory.buy(goods, wearer))

        if goods in self.content.items:
            pay(None)
            return
        say = self.words.say
        full = None if self.inventory.has_room(goods) else say("shop.no_room")
        rows = [*wearer_rows(self.words, self.party, goods), Row(None, say("shop.into_bag"), icon="item", refusal=full)]
        self.app.push(Pick(self.app, say("gear.who"), rows, pay))

    def _sell(self, goods: str) -> None:
        self.inventory.sell(goods)
        self.changed("coin")
