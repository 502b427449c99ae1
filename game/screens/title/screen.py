"""The title. What it leads to is imported and loaded only when chosen, so that the window opens quickly."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.files.errors import BadInput
from game.files.pack_files import bundled_packs
from game.screens.title.logo import LOGO_ROOM, logo_of
from game.screens.title.pack_switch import load_pack, remember_choice
from game.screens.title.slots import SlotSummary, built_in_last_fight, latest_run
from game.screens.widgets.dialog import message
from game.screens.widgets.menu import Menu, menu_height
from game.screens.widgets.menu_row import Row
from game.screens.widgets.prompt_bar import PromptBar
from game.shell import colours
from game.shell.app import App
from game.shell.buttons import Button
from game.shell.input import Input
from game.shell.panels import draw_panel
from game.shell.screen import Screen
from game.shell.screen_help import ScreenHelp
from game.stage.backdrop import tower_backdrop

if TYPE_CHECKING:
    from game.packs.content import Content
    from game.replay.replay import Replay

_ENTRIES = ("continue", "new_game", "load_game", "stair", "battles", "replays", "packs", "options", "quit")
_PROMPTS = pygame.Rect(26, 338, 300, 14)
_VERSION = (6, 344)


def _entries_of(content: "Content") -> tuple[str, ...]:
    """Only what this game has."""
    has = dict.fromkeys(("continue", "new_game", "load_game"), content.has_campaign)
    has |= {"stair": content.has_stair, "battles": bool(content.encounters)}
    has["packs"] = not bundled_packs()  # A game that was exported as a program is that game alone.
    return tuple(entry for entry in _ENTRIES if has.get(entry, True))


class TitleScreen(Screen[None]):
    help = ScreenHelp("title")

    def __init__(self, app: App, content: "Callable[[], Content]") -> None:
        super().__init__(app)
        self._entries = _entries_of(content()) if app.pack_files.packs else _ENTRIES
        self._last_fight = content().campaign.last_fight if app.pack_files.packs else built_in_last_fight()
        self._box = pygame.Rect(96, 146, 160, menu_height(len(self._entries), 15))
        self.menu: Menu[str] = Menu(app, self._box, on_choose=self._choose, row_height=15)
        self.prompts = PromptBar(app, [Button.CONFIRM, Button.HELP], _PROMPTS, align="centre")
        self._content = content
        self._latest: SlotSummary | None = None
        self._logo: pygame.Surface | None = None
        self._backdrop = tower_backdrop(app.art, "title")

    def shown(self) -> None:
        self.app.audio.music("title")
        self._logo = logo_of(self.app)  # The options may have changed its language.
        saved = self._latest = latest_run(self.app, self._last_fight)
        newly_saved = saved and self.menu.rows and self.menu.rows[0].refusal
        self.menu.set_rows(map(self._row, self._entries))
        if newly_saved:
            self.menu.select("continue")
        elif not saved and self.menu.index == 0:
            self.menu.select("new_game")

    def handle(self, event: Input) -> None:
        if event.pressed(Button.BACK):
            self.menu.select("quit")
        elif not self.prompts.handle(event):
            self.menu.handle(event)

    def draw(self, canvas: pygame.Surface) -> None:
        self._backdrop.draw(canvas, self.app.age)
        self._backdrop.draw_above(canvas, self.app.age)
        if self.app.top is not self:
            return
        if self._logo:
            canvas.blit(self._logo, self._logo.get_rect(midbottom=LOGO_ROOM.midbottom))
        if game := self.app.game:
            self.art.text.draw(canvas, game.version, _VERSION, colours.STEEL, edge="outline")
        tagline, middle = self.words.say("title.tagline"), (self._box.centerx, 128)
        self.art.text.draw(canvas, tagline, middle, colours.CREAM, width=330, align="centre", edge="outline")
        draw_panel(canvas, self._box, alpha=215)
        self.menu.draw(canvas, panel=False)
        if row := self.menu.row:
            under = pygame.Rect(_PROMPTS.x, self._box.bottom + 6, _PROMPTS.width, 36)
            self.art.text.paragraph(
                canvas, row.refusal or row.help, under, colours.STEEL, align="centre", edge="outline"
            )
        self.prompts.draw(canvas)

    def switch(self, pack: Path | None) -> None:
        """Give way to the title of an installed pack, or with None to the built-in game's. Raises BadInput."""
        self.app.replace(self, TitleScreen(self.app, load_pack(self.app, pack)))
        remember_choice(self.app, pack)

    def _row(self, entry: str) -> Row[str]:
        say, label = self.words.say, self.words.say(f"title.{entry}.label")
        if self._latest is None and entry in ("continue", "load_game"):
            return Row(entry, label, refusal=say("title.continue.none"))
        if self._latest and entry == "continue":
            label = say("title.continue.finished") if self._latest.finished else label
            return Row(entry, label, help=self._latest.describe(self.words))
        return Row(entry, label, help=say(f"title.{entry}.help"))

    def _choose(self, entry: str) -> None:
        try:
            self._open(entry)
        except BadInput as error:  # A pack's content is first read here.
            self._explain(error)

    def _explain(self, error: BadInput) -> None:
        self.app.push(message(self.app, str(error), self.words.say("title.bad_content")))

    def _open(self, entry: str) -> None:
        match entry:
            case "continue" if self._latest:
                from game.screens.title.start_run import open_run

                open_run(self.app, self._content(), self._latest.number)
            case "new_game" | "load_game":
                from game.screens.title.start_run import load_game, new_game

                (new_game if entry == "new_game" else load_game)(self.app, self._content())
            case "stair":
                from game.screens.stair.foot import FootScreen

                self.app.push(FootScreen(self.app, self._content()))
            case "battles":
                from game.screens.title.battles import BattlesScreen

                self.app.push(BattlesScreen(self.app, self._content()))
            case "replays":
                from game.screens.viewer.recent_battles import RecentBattles

                self.app.push(RecentBattles(self.app, self._content()), self._take_over)
            case "packs":
                from game.screens.title.packs import PacksScreen

                self.app.push(PacksScreen(self.app, self.switch))
            case "options":
                from game.screens.options.screen import OptionsScreen

                self.app.push(OptionsScreen(self.app))
            case "quit":
                self.finish(None)

    def _take_over(self, moment: "tuple[Replay, int] | None") -> None:
        if moment:
            from game.screens.battle.takeover import taken_over

            try:
                self.app.push(taken_over(self.app, self._content(), *moment))
            except BadInput as error:
                self._explain(error)
