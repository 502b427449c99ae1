"""The rooms without a fight. The party stands before something, and a panel tells of it and lists the choices."""

import pygame

from game.screens.campaign.autosave import Autosave
from game.screens.stair.room_page import RoomPage
from game.screens.stair.shop import StairShopPage
from game.screens.stair.status import draw_figure
from game.screens.stair.upgrades import UpgradesPage
from game.screens.stair.wording import consequences, relic_row, result_phrases, why_closed
from game.screens.widgets.menu import Menu, menu_height
from game.screens.widgets.menu_row import Row
from game.shell import colours
from game.shell.app import App
from game.shell.buttons import Button
from game.shell.input import Input
from game.shell.panels import draw_panel
from game.shell.screen_help import ScreenHelp
from game.shell.text import Font
from game.stage.dither import halo
from game.stair.climb import LEAVE, REST, Climb
from game.stair.state import Option

_PANEL = pygame.Rect(300, 32, 332, 264)
_TEXT_WIDTH = _PANEL.width - 28
_LINE = 17
_THING = (240, 246)
_HEROES = ((150, 244), (96, 218), (70, 272), (36, 232))


class ScenePage(RoomPage):
    """A row whose value is None is the page's own, and goes to `open`."""

    help = ScreenHelp("stair_room", (Button.MENU, Button.MAP))
    light: colours.Colour = (26, 30, 44)

    def __init__(self, app: App, climb: Climb, autosave: Autosave) -> None:
        super().__init__(app, climb, autosave)
        self.menu: Menu[Option | None] = Menu(app, _PANEL, on_choose=self._choose, row_height=_LINE)
        self.title = self.story = ""
        self.thing, self.pose = app.art.prop("note"), "idle"
        self._panel = _PANEL

    def open(self) -> None:
        """The page's own row was chosen."""

    def tell(self, title: str, story: str, rows: list[Row[Option | None]]) -> None:
        """The panel is as tall as its words need."""
        self.title, self.story = title, story
        helps = (f"{row.help}\n{row.refusal or ''}".strip() for row in rows)
        help_lines = max(len(self.art.text.wrap(each, _TEXT_WIDTH)) for each in helps)
        below = menu_height(len(rows), _LINE) + 12 * help_lines + (18 if help_lines else 4)
        height = min(_PANEL.height, 40 + 12 * len(self.art.text.wrap(story, _TEXT_WIDTH)) + below)
        self._panel = _PANEL.move_to(height=height).move_to(bottom=_PANEL.bottom)
        self.menu.box = pygame.Rect(
            _PANEL.x + 4, _PANEL.bottom - below, _PANEL.width - 8, menu_height(len(rows), _LINE)
        )
        self.menu.set_rows(rows)

    def steer(self, event: Input) -> None:
        self.menu.handle(event)

    def draw_body(self, canvas: pygame.Surface) -> None:
        self._draw_scene(canvas)
        super().draw_body(canvas)
        text, box, menu = self.art.text, self._panel.inflate(-28, -22), self.menu.box
        draw_panel(canvas, self._panel)
        text.draw(canvas, self.title, box.topleft, colours.GOLD, width=box.width, font=Font.BOLD)
        text.paragraph(canvas, self.story, box.move(0, 22).move_to(height=menu.top - box.y - 22), colours.CREAM)
        self.menu.draw(canvas, panel=False)
        if (row := self.menu.row) and (row.help or row.refusal):
            canvas.fill(colours.RUST, (box.x, menu.bottom, box.width, 1))
            foot = pygame.Rect(box.x, menu.bottom + 6, box.width, self._panel.bottom - menu.bottom - 6)
            height = text.paragraph(canvas, row.help, foot, colours.DETAIL)
            text.paragraph(canvas, row.refusal or "", foot.move(0, height), colours.EMBER)

    def _draw_scene(self, canvas: pygame.Surface) -> None:
        age = self.app.age
        glow = halo((220 + age // 14 % 2 * 4, 110), self.light)
        canvas.blit(glow, glow.get_rect(center=(_THING[0] - 20, _THING[1] - 6)), None, pygame.BLEND_RGB_ADD)
        draw_figure(canvas, self.thing, self.pose, age, _THING)
        for hero, feet in sorted(zip(self.party.heroes, _HEROES, strict=False), key=lambda pair: pair[1][1]):
            pose = "wounded" if self.party.fighter(hero).heavily_wounded else "idle"
            draw_figure(canvas, self.art.sprite(self.party.spec(hero).sprite), pose, age + feet[0], feet)

    def _choose(self, option: Option | None) -> None:
        if option is None:
            self.open()
        else:
            self.decide(option, "rest" if option == REST else "page")


class LanternPage(ScenePage):
    light = (52, 34, 10)

    def shown(self) -> None:
        super().shown()
        say, self.thing = self.words.say, self.art.prop("rest")
        rest = say("stair.lantern.rest_help", percent=self.climb.party.perks.rest)
        refusal = None if len(self.climb.options()) > 1 else say("stair.lantern.nothing")
        about = say("stair.lantern.upgrade_help")
        rows: list[Row[Option | None]] = [
            Row(REST, say("stair.lantern.rest"), icon="rest", help=rest),
            Row(None, say("stair.lantern.upgrade"), icon="star", help=about, refusal=refusal),
        ]
        self.tell(say("stair.room.lantern.label"), say("stair.lantern.text"), rows)

    def recovery(self) -> int:
        return self.climb.party.perks.rest if self.menu.row and self.menu.row.value == REST else 0

    def open(self) -> None:
        def done(_: object) -> None:
            if self.state.phase != "lantern":
                self.finish(None)

        self.app.push(UpgradesPage(self.app, self.climb, self.autosave), done)


class MerchantPage(ScenePage):
    light = (40, 32, 16)

    def shown(self) -> None:
        super().shown()
        say = self.words.say
        self.thing, self.pose = self.art.walker(self.content.campaign.merchant), "stand_down"
        rows: list[Row[Option | None]] = [
            Row(None, say("stair.merchant.trade"), icon="gold"),
            Row(LEAVE, say("stair.move_on"), icon="flee"),
        ]
        self.tell(say("shop.heading"), say("stair.merchant.text"), rows)

    def open(self) -> None:
        self.app.push(StairShopPage(self.app, self.climb, self.autosave))


class EventPage(ScenePage):
    """Both the question and, as the next page, what came of the answer."""

    def shown(self) -> None:
        super().shown()
        say, key = self.words.say, f"stair_events.{self.climb.event}"
        event = self.content.stair_events[self.climb.event]
        self.thing = self.art.sprite(event.sprite) if event.sprite else self.art.prop(event.prop)
        if self.state.phase == "event":
            self.tell(say(f"{key}.title"), say(f"{key}.text"), [self._answer(each) for each in self.climb.options()])
        else:
            story = say(f"{key}.{self.state.answer}.{'failure' if self.state.failed else 'result'}")
            self.tell(say(f"{key}.title"), story, [Row(LEAVE, say("rewards.on"), help=self._outcome())])

    def _answer(self, option: Option) -> Row[Option | None]:
        words, event = self.words, self.climb.event
        choice = self.content.stair_events[event].choices[option.id]
        price = words.say("walk.gold", gold=option.price) if option.price else ""
        refusal = None if option.open else why_closed(words, self.climb.party, choice)
        relics = [relic_row(words, self.content, name) for name in [choice.result.relic] if name]
        about = "\n".join([consequences(words, choice), *(relic.help for relic in relics)])
        label = words.say(f"stair_events.{event}.{option.id}.label")
        return Row(option, label, price, help=about, refusal=refusal, detail_colour=colours.YELLOW)

    def _outcome(self) -> str:
        relics = [relic_row(self.words, self.content, name) for name in self.state.spoils.relics]
        phrases = " · ".join(result_phrases(self.words, self.climb.result))
        return "\n".join([phrases, *(f"{relic.label}: {relic.help}" for relic in relics)])
