"""The Packs page: the built-in game and what is installed, to play or to remove."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import pygame

from game.files.errors import BadInput
from game.packs.installed import chosen_pack, installed_packs, is_loaded, packs_folder, stamps
from game.screens.title.pack_cards import Card, built_in_card, card_of, draw_card
from game.screens.title.pack_switch import forget_choice
from game.screens.widgets.dialog import message, question
from game.screens.widgets.menu import Menu, menu_height
from game.screens.widgets.menu_row import Row
from game.screens.widgets.prompt_bar import PromptBar
from game.shell import colours
from game.shell.app import App
from game.shell.buttons import Button
from game.shell.input import Input
from game.shell.panels import dim, draw_panel
from game.shell.screen import Screen
from game.shell.screen_help import ScreenHelp
from game.shell.text import Font

_LIST = pygame.Rect(24, 40, 214, menu_height(13, 17))
_PAGE = pygame.Rect(_LIST.right + 2, _LIST.y, 376, _LIST.height)
_ACTIONS = pygame.Rect(0, 0, _PAGE.width - 16, menu_height(2, 17)).move_to(midbottom=_PAGE.move(0, -3).midbottom)
_CARD = pygame.Rect(_PAGE.x + 14, _PAGE.y + 11, _PAGE.width - 28, _ACTIONS.top - _PAGE.y - 11)
_FOOT = pygame.Rect(_LIST.x, _LIST.bottom + 2, _PAGE.right - _LIST.x, 50)
_EMPTY = pygame.Rect(_LIST.x + 15, _LIST.y + 34, _LIST.width - 30, 72)
IDLE_TICKS = 20


class PacksScreen(Screen[None]):
    """`switch` starts a pack, or with None the built-in game, in place of every open screen; or raises BadInput."""

    help = ScreenHelp("packs")
    opaque = False
    toasts_top = 14  # In the heading's place, clear of the panels.

    def __init__(self, app: App, switch: Callable[[Path | None], object]) -> None:
        super().__init__(app)
        self._switch = switch
        self.cards: dict[Path | None, Card] = {}
        self.menu: Menu[Path | None] = Menu(
            app, _LIST, on_choose=lambda _: self._focus(self.actions), on_back=lambda: self.finish(None), row_height=17
        )
        self.actions: Menu[str] = Menu(
            app, _ACTIONS, on_choose=self._act, on_back=lambda: self._focus(self.menu), row_height=17
        )
        self.prompts = PromptBar(
            app, [Button.CONFIRM, Button.BACK, Button.HELP], _FOOT.move_to(y=_FOOT.bottom + 6, h=14)
        )
        self._acting = False
        self._idle = 0
        with suppress(OSError):  # The page tells the player to copy zips into it.
            packs_folder().mkdir(parents=True, exist_ok=True)
        self.refresh()
        self.select(next((pack for pack in self.cards if self._is_playing(pack)), None))

    @property
    def card(self) -> Card:
        return self.cards[self.menu.rows[self.menu.index].value]

    def refresh(self) -> None:
        """Read the folder again."""
        self._stamps = stamps()
        cards = sorted(
            (card_of(self.app, pack) for pack in installed_packs()), key=lambda c: c.identity.title.casefold()
        )
        self.cards = {card.pack: card for card in (built_in_card(), *cards)}
        self._acting = False
        self._set_rows()

    def select(self, pack: Path | None) -> None:
        self.menu.select(pack)
        self._set_rows()

    def handle(self, event: Input) -> None:
        self._idle = 0
        if self.prompts.handle(event):
            return
        # Once a pack has been clicked, the pointer may cross other rows on its way to Play.
        if event.mouse and _ACTIONS.collidepoint(event.at):
            self._focus(self.actions)
        elif event.clicked(_LIST) or event.wheel:
            self._focus(self.menu)
        if event.pressed(Button.RIGHT) and not self._acting:
            self._focus(self.actions)
        elif event.pressed(Button.LEFT):
            self._focus(self.menu)
        elif self._acting:
            self.actions.handle(event)
        elif self.menu.handle(event):
            self._set_rows()

    def tick(self) -> None:
        self._idle += 1
        if self._idle < IDLE_TICKS:
            return
        self._idle = 0
        if stamps() != self._stamps:
            self.refresh()
        elif waiting := [card for card in (self.card, *self.cards.values()) if not card.tried]:
            waiting[0].try_out()
            self._set_rows()

    def draw(self, canvas: pygame.Surface) -> None:
        text, say = self.art.text, self.words.say
        dim(canvas)
        text.draw(canvas, say("title.packs.label"), (320, 18), colours.GOLD, width=400, align="centre", font=Font.BOLD)
        self.menu.draw(canvas, active=not self._acting)
        if len(self.cards) == 1:
            text.paragraph(canvas, say("packs.none"), _EMPTY, colours.DETAIL)
        draw_panel(canvas, _PAGE)
        draw_card(canvas, self.app, self.card, _CARD)
        self.actions.draw(canvas, active=self._acting, panel=False)
        draw_panel(canvas, _FOOT)
        inside = _FOOT.inflate(-28, -14)
        height = text.paragraph(canvas, say("packs.how"), inside)
        folder = pygame.Rect(inside.x, inside.y + height, inside.width, inside.height - height)
        text.paragraph(canvas, str(packs_folder().absolute()), folder, colours.DETAIL)
        self.prompts.draw(canvas)

    def _is_playing(self, pack: Path | None) -> bool:
        return is_loaded(pack, self.app.pack_files) if pack else not self.app.pack_files.packs

    def _set_rows(self) -> None:
        say = self.words.say
        self.menu.set_rows(map(self._row, self.cards.values()))
        play = Row("play", say("packs.play"), refusal=self.card.fault)
        self.actions.set_rows([play, Row("remove", say("packs.remove"))] if self.card.pack else [play])
        if not self._acting:
            self.actions.select("play")

    def _row(self, card: Card) -> Row[Path | None]:
        say, title = self.words.say, card.identity.title
        if card.fault:
            return Row(card.pack, title, say("packs.broken"), detail_colour=colours.EMBER)
        if self._is_playing(card.pack):
            return Row(card.pack, title, say("packs.playing"), detail_colour=colours.GOOD)
        return Row(card.pack, title, card.identity.version)

    def _focus(self, menu: object) -> None:
        self._acting = menu is self.actions

    def _act(self, action: str) -> None:
        card, say = self.card, self.words.say
        self._focus(self.menu)
        if action == "play":
            try:
                self._switch(card.pack)
            except BadInput as error:
                self.app.audio.play("refuse")
                card.fault, card.tried = str(error), True
                self._set_rows()
        elif card.pack and card.pack.is_dir():  # It may be the only copy of somebody's work.
            self.app.push(message(self.app, say("packs.by_hand", file=card.pack)))
        elif pack := card.pack:
            asked = question(
                self.app, say("packs.sure", pack=card.identity), yes=say("packs.remove"), no=say("packs.keep")
            )
            self.app.push(asked, lambda agreed: self._remove(pack, card) if agreed else None)

    def _remove(self, pack: Path, card: Card) -> None:
        was_playing = self._is_playing(pack)
        if pack == chosen_pack():
            forget_choice()
        try:
            pack.unlink(missing_ok=True)
        except OSError as error:
            self.app.push(message(self.app, f"{pack}: {error.strerror}."))
            return
        self.app.toast(self.words.say("packs.removed", pack=card.identity))
        if was_playing:
            self._switch(None)
        else:
            self.refresh()
