"""The bag: using, wearing and dropping what is in it."""

import pygame

from game.screens.campaign.autosave import Autosave
from game.screens.campaign.hero_cards import goods_help, goods_icon, target_rows, wearer_rows
from game.screens.campaign.page import LOWER, Page, Pick
from game.screens.widgets.menu import Menu
from game.screens.widgets.menu_row import Row
from game.shell import colours
from game.shell.app import App
from game.shell.input import Input
from game.shell.panels import draw_panel
from game.shell.screen_help import ScreenHelp
from game.world import moves_on_map
from game.world.party import Party
from game.world.run import Hero

_SLOTS = LOWER.move_to(width=331)
_ABOUT = LOWER.move_to(width=290).move_to(right=LOWER.right)


class BagPage(Page):
    help = ScreenHelp("bag")

    def __init__(self, app: App, party: Party, autosave: Autosave) -> None:
        super().__init__(app, party, autosave)
        self.menu: Menu[str] = Menu(app, _SLOTS, on_choose=self._handle_goods, columns=2, row_height=21)

    def heading(self) -> str:
        return self.words.say("bag.heading", used=len(self.menu.rows), slots=self.content.numbers.bag_slots)

    def shown(self) -> None:
        self.menu.set_rows(self._row(goods, count) for goods, count in self.inventory.bag.stacks())

    def steer(self, event: Input) -> None:
        self.menu.handle(event)

    def draw_body(self, canvas: pygame.Surface) -> None:
        goods, text = self.menu.row.value if self.menu.row else None, self.art.text
        self.draw_cards(canvas, self.trying_on(goods), lit=self.picked_hero())
        self.menu.draw(canvas, active=self.app.top is self)
        draw_panel(canvas, _ABOUT)
        box = _ABOUT.inflate(-22, -18)
        title = self.words.name(goods) if goods else self.words.say("bag.empty")
        text.draw(canvas, title, box.topleft, colours.GOLD, width=box.width)
        if goods:
            text.paragraph(
                canvas, goods_help(self.content, self.words, goods), box.move(0, 16).move_to(height=box.height - 16)
            )

    def _row(self, goods: str, count: int) -> Row[str]:
        detail = self.words.say("bag.count", count=count) if count > 1 else ""
        return Row(goods, self.words.name(goods), detail, goods_icon(self.content, goods))

    def _handle_goods(self, goods: str) -> None:
        words, item = self.words, self.content.items.get(goods)
        if item is None:
            title, rows = words.say("gear.who"), wearer_rows(words, self.party, goods)
        elif moves_on_map.works_on_the_map(item):
            title, rows = words.say("bag.whom"), target_rows(words, self.party, item, goods)
        else:
            title, rows = words.say("bag.battle_only"), []
        rows.append(Row(None, words.say("bag.drop"), icon="item", help=words.say("bag.drop_help")))
        self.app.push(Pick(self.app, title, rows, lambda hero: self._give(goods, hero)))

    def _give(self, goods: str, hero: Hero | None) -> None:
        if hero is None:
            self.inventory.drop(goods)
            self.app.toast(self.words.say("bag.dropped", name=self.words.name(goods)))
            self.changed("land")
        elif goods in self.content.gear:
            self.changed("guard", self.inventory.equip(hero, self.content.gear[goods].slot, goods))
        elif moves_on_map.use_item(self.party, goods, hero):
            self.changed("heal")
