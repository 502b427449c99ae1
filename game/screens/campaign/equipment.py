"""What each hero wears, and trying on something else."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.rules.spec.moves import GEAR_SLOTS, GearSlot
from game.screens.campaign.autosave import Autosave
from game.screens.campaign.hero_cards import (
    BETTER,
    draw_sign_key,
    gear_sign,
    goods_help,
    goods_icon,
    swap_help,
    target_rows,
    wearer_rows,
)
from game.screens.campaign.page import LINE, LOWER, Page, Pick
from game.screens.widgets.menu import Menu, menu_height
from game.screens.widgets.menu_row import Row
from game.shell import colours
from game.shell.app import App
from game.shell.input import Input
from game.shell.panels import draw_panel
from game.shell.screen_help import ScreenHelp
from game.world import moves_on_map
from game.world.inventory import Inventory
from game.world.party import Party
from game.world.run import Hero

_WORN = LOWER.move_to(height=menu_height(len(GEAR_SLOTS), LINE))
_HELP = pygame.Rect(LOWER.x, _WORN.bottom + 3, 331, LOWER.bottom - _WORN.bottom - 3)
_SPARES = _HELP.move_to(width=290).move_to(right=LOWER.right)


class Cast(NamedTuple):
    """A skill that a worn piece grants. The Skills page cannot cast one that is also unlearnt in the hero's tree."""

    skill: str


class EquipmentPage(Page):
    help = ScreenHelp("equipment")
    heading_key = "gear.heading"

    def __init__(self, app: App, party: Party, autosave: Autosave) -> None:
        super().__init__(app, party, autosave)
        heroes = len(self.party.heroes)
        self.menu: Menu[tuple[int, GearSlot]] = Menu(
            app, _WORN, on_choose=self._change, columns=heroes, row_height=LINE
        )

    def shown(self) -> None:
        self.menu.set_rows(self._row(place, slot) for slot in GEAR_SLOTS for place in range(len(self.party.heroes)))

    def steer(self, event: Input) -> None:
        self.menu.handle(event)

    def draw_body(self, canvas: pygame.Surface) -> None:
        place, slot = self.menu.rows[self.menu.index].value
        hero, top = self.party.heroes[place], self.app.top
        trying = []
        if isinstance(top, Pick) and top.menu.row and isinstance(top.menu.row.value, str | None):
            trying = [self.inventory.wearing(hero, slot, top.menu.row.value)]
        self.draw_cards(canvas, trying, lit=hero)
        self.menu.draw(canvas, active=top is self)
        draw_sign_key(canvas, self.app)
        draw_panel(canvas, _HELP)
        text, box = self.art.text, _HELP.inflate(-22, -18)
        below = box.move(0, 16).move_to(height=72)
        if trying and (tried := getattr(trying[0], slot)):
            text.draw(canvas, self.words.name(tried), box.topleft, colours.GOLD, width=box.width)
            text.paragraph(canvas, goods_help(self.content, self.words, tried), below)
        else:
            text.draw(canvas, self.menu.rows[self.menu.index].label, box.topleft, colours.GOLD, width=box.width)
            self.menu.draw_help(canvas, below)
        if top is self:  # Otherwise the same gear is there as a list to pick from.
            self._draw_spares(canvas, hero, slot)

    def _draw_spares(self, canvas: pygame.Surface, hero: Hero, slot: GearSlot) -> None:
        text = self.art.text
        draw_panel(canvas, _SPARES)
        box = _SPARES.inflate(-22, -18)
        text.draw(canvas, self.words.say("gear.spares"), box.topleft, colours.GOLD, width=box.width)
        for y, gear in zip(range(box.y + 16, box.bottom - 11, 15), self._spares(hero, slot), strict=False):
            canvas.blit(self.art.icon(goods_icon(self.content, gear)), (box.x, y))
            text.draw(canvas, self.words.name(gear), (box.x + 15, y), width=box.width - 30)
            sign = gear_sign(self.inventory, [hero], [gear])
            text.draw(canvas, sign, (box.right, y), colours.GREEN if sign == BETTER else colours.YELLOW, align="right")

    def _spares(self, hero: Hero, slot: GearSlot) -> list[str]:
        fitting = [goods for goods in self.run.bag if self.inventory.fits(hero, goods)]
        spares = [each for each in fitting if self.content.gear[each].slot == slot]
        return sorted(spares, key=self.inventory.price, reverse=True)

    def _row(self, place: int, slot: GearSlot) -> Row[tuple[int, GearSlot]]:
        hero, words = self.party.heroes[place], self.words
        worn, spares = getattr(hero, slot), self._spares(hero, slot)
        # Between two columns, the sign for a trade would seem to join them.
        sign, tone = BETTER if gear_sign(self.inventory, [hero], spares) == BETTER else "", colours.GREEN
        if worn is None:
            refusal = None if spares else words.say("gear.nothing_fits")
            label = words.say(f"gear.{slot}")
            return Row((place, slot), label, sign, refusal=refusal, colour=colours.DETAIL, detail_colour=tone)
        icon, about = goods_icon(self.content, worn), goods_help(self.content, words, worn)
        return Row((place, slot), words.name(worn), sign, icon, about, detail_colour=tone)

    def _change(self, chosen: tuple[int, GearSlot]) -> None:
        hero, slot, words, content = self.party.heroes[chosen[0]], chosen[1], self.words, self.content
        worn = getattr(hero, slot)
        rows: list[Row[str | Cast | None]] = [
            Row(
                each,
                words.name(each),
                gear_sign(self.inventory, [hero], [each]),
                goods_icon(content, each),
                swap_help(content, words, worn, each),
            )
            for each in self._spares(hero, slot)
        ]
        if worn:
            rows.append(Row(None, words.say("gear.take_off"), icon="item"))

        for skill in content.gear[worn].skills if worn else ():
            if moves_on_map.is_offered(self.party, hero, skill):
                label, icon = words.name(skill), content.skills[skill].icon
                rows.append(Row(Cast(skill), label, words.say("tree.cast"), icon, words.help(skill)))

        def choose(choice: str | Cast | None) -> None:
            if isinstance(choice, Cast):
                self._cast(hero, choice.skill)
            else:
                self.changed("guard", self.inventory.equip(hero, slot, choice))

        self.app.push(Pick(self.app, words.name(hero.id), rows, choose))

    def _cast(self, caster: Hero, skill: str) -> None:
        def cast(target: Hero | None) -> None:
            if target and moves_on_map.cast(self.party, caster, skill, target):
                self.changed("heal")

        rows = target_rows(self.words, self.party, self.content.skills[skill], skill, caster)
        self.app.push(Pick(self.app, self.words.say("bag.whom"), rows, cast))


class UpgradePage(Page):
    """Gear that has just been found, offered to those whom it fits."""

    help = ScreenHelp("equipment")

    def __init__(self, app: App, party: Party, autosave: Autosave, gear: str) -> None:
        super().__init__(app, party, autosave)
        self.gear = gear
        rows = [*wearer_rows(self.words, self.party, gear), Row(None, self.words.say("gear.keep"), icon="item")]
        self._panel = pygame.Rect(0, 0, 440, menu_height(len(rows), LINE) + 88).move_to(midtop=LOWER.midtop)
        box = self._panel.move(2, 68).move_to(size=(436, menu_height(len(rows), LINE)))
        self.menu = Menu(app, box, rows, on_choose=self._wear, row_height=LINE)

    def heading(self) -> str:
        return self.words.say("gear.found", name=self.words.name(self.gear))

    def steer(self, event: Input) -> None:
        self.menu.handle(event)

    def draw_body(self, canvas: pygame.Surface) -> None:
        self.draw_cards(canvas, self.trying_on(self.gear), lit=self.menu.rows[self.menu.index].value)
        draw_panel(canvas, self._panel, colours.GOLD)
        box, text = self._panel.inflate(-22, -18), self.art.text
        canvas.blit(
            pygame.transform.scale_by(self.art.icon(goods_icon(self.content, self.gear)), 2), (box.x, box.y + 2)
        )
        about = pygame.Rect(box.x + 30, box.y, box.width - 30, 48)
        text.paragraph(canvas, goods_help(self.content, self.words, self.gear), about)
        text.draw(canvas, self.words.say("gear.who"), (box.x, box.y + 49), colours.GOLD, width=box.width)
        self.menu.draw(canvas, panel=False)
        self.menu.draw_help(canvas, pygame.Rect(box.x, self.menu.box.bottom, box.width, 12))

    def _wear(self, hero: Hero | None) -> None:
        if hero:
            self.changed("guard", self.inventory.equip(hero, self.content.gear[self.gear].slot, self.gear))
        self.finish(None)


def offer_upgrades(app: App, party: Party, autosave: Autosave, found: Sequence[str]) -> None:
    """Ask, piece by piece, who should wear what may suit them better than what they have."""
    heroes, inventory = party.heroes, Inventory(party)
    better = [
        each
        for each in found
        if each in party.run.bag and any(inventory.is_worth_offering(hero, each) for hero in heroes)
    ]
    if better:
        app.push(
            UpgradePage(app, party, autosave, better[0]), lambda _: offer_upgrades(app, party, autosave, better[1:])
        )
