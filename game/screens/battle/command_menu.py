"""One hero's menu, from its first page through a list and the target picker to a command."""

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass

import pygame

from game.rules.battle import Battle
from game.rules.protocol.commands import Command, Flee
from game.rules.state.fighter import Fighter
from game.screens.battle import menu_entries
from game.screens.battle.battle_view import BattleView
from game.screens.battle.foresight_text import ForesightText
from game.screens.battle.info_card import InfoCard, Line
from game.screens.battle.menu_entries import BANK, COMMANDS, ITEMS, SKILLS
from game.screens.battle.preview_pacer import PreviewPacer
from game.screens.battle.previews import Previews
from game.screens.battle.target_picker import TargetPicker
from game.screens.widgets.menu import Menu
from game.shell import colours
from game.shell.app import App
from game.shell.buttons import Button
from game.shell.cached_panel import CachedPanel
from game.shell.input import Input
from game.shell.panels import draw_panel
from game.shell.text import Font
from game.stage.future import OrderPreview
from game.stage.outlook import Outlook

PANEL = pygame.Rect(0, 276, 179, 84)
_HEADING = pygame.Rect(PANEL.x + 8, PANEL.y + 4, PANEL.width - 16, 13)
_ROWS = pygame.Rect(PANEL.x, PANEL.y + 14, PANEL.width, 70)
_BOB_TICKS = 20  # How often a menu's cursor moves.


@dataclass(slots=True)
class Shown:
    """The cursor as it is drawn, with its preview. They change together, so no preview stands for the wrong order."""

    menu: Menu[str]
    picker: TargetPicker | None
    lines: Sequence[Line] = ()
    outlook: Outlook | None = None
    awaited: bool = False  # The menu has just opened, and its first preview is on the way.

    @property
    def aimed(self) -> list[int]:
        return [target.number for target in self.picker.targets] if self.picker else []


class CommandMenu:
    """`answer` gets a command that the battle would take as it now stands, or None to bank.

    `last_ordered` has, by page, the entry that this hero last ordered in this fight. The menu keeps it up to date.
    """

    def __init__(
        self,
        app: App,
        battle: Battle,
        view: BattleView,
        hero: Fighter,
        last_foe: int | None,
        last_ordered: dict[str, str],
        answer: Callable[[Command | None], None],
    ) -> None:
        self.hero = hero
        self.picker: TargetPicker | None = None
        self._app, self._battle, self._view = app, battle, view
        self._last_foe, self._last_ordered = last_foe, last_ordered
        self._answer = answer
        self._card, self._panel = InfoCard(app), CachedPanel()
        self._previews = Previews(battle, view)
        self._pacer = PreviewPacer(app.age, self._ready_to_show)
        self.shown: Shown | None = None
        self._worded_for: object = None
        self._worded: list[Line] = []
        self._open(COMMANDS)

    @property
    def picking(self) -> bool:
        """Whether a skill, an item or a target is being picked."""
        return self.page != COMMANDS or self.picker is not None

    @property
    def on_attack(self) -> bool:
        return self.page == COMMANDS and self.menu.row is not None and self.menu.row.value == "attack"

    def close(self) -> None:
        """It and its callbacks refer to one another, so its pictures would otherwise stay until the battle is over."""
        self._card, self._panel = InfoCard(self._app), CachedPanel()
        self._previews = Previews(self._battle, self._view)

    def follow_battle(self) -> None:
        """Grey what can no longer be done, and back out of it."""
        words, battle = self._app.words, self._battle
        self.menu.set_rows(menu_entries.rows(words, battle, self.hero, self.page))
        if not self.menu.rows or (self.picker and menu_entries.reason(words, battle, self.picker.command)):
            self._app.audio.play("refuse")
            self._go_back()
        elif self.picker:
            self.picker.follow_battle()

    def handle(self, event: Input) -> None:
        if self.picker is None:
            self.menu.handle(event)
        elif event.pressed(Button.BACK) or event.clicked(PANEL):
            self._app.audio.play("back")
            self.picker = None
        elif self.picker.handle(event):
            refused = self._battle.refusal(self.picker.aimed)
            self._app.audio.play("refuse" if refused else "confirm")
            if not refused:
                self._give(self.picker.aimed)

    @property
    def order(self) -> Command | None:
        """What the cursor rests on. While a list is browsed, it is aimed where the picker would start."""
        if self.picker:
            return self.picker.aimed
        row = self.menu.rows[self.menu.index]
        if row.refusal or (self.page == COMMANDS and row.value in (SKILLS, ITEMS, BANK)):
            return None
        command = menu_entries.command_for(self.hero, self.page, row.value)
        return command.aimed_at(self._previews.likeliest_target(command, self._last_foe))

    def preview(self) -> OrderPreview | None:
        order = self.order
        return self._previews.of(order) if order else None

    def next_frame(self) -> Shown:
        """What to draw. Until a new preview is ready, which takes a few frames, that is what was drawn last."""
        self.shown = self.shown or Shown(copy(self.menu), copy(self.picker), awaited=True)
        cursor = self.menu, self.menu.index, self.picker, self.picker and self.picker.cursor
        frame, tick = self._view.pacer, self._view.tick
        self._pacer.step(self._app.age, cursor, frame.busy(tick), frame.looked_ahead(tick))
        return self.shown

    def _ready_to_show(self) -> Iterator[None]:
        earlier = self._previews.worked_out  # Finding the likeliest target may take a preview.
        view, order, ready = self._view, self.order, Shown(copy(self.menu), copy(self.picker))
        if order and (self._previews.begin(order) or self._previews.worked_out > earlier):
            yield
        while order and not self._previews.is_under_way(order) and self._previews.begin(order):
            yield  # The battle had changed meanwhile.
        if order and (preview := self._previews.of(order)):
            ready.outlook = view.stage.outlooks.at(view.tick, preview)
        ready.lines = self._card_at(ready.menu, ready.picker, order)
        if ready.outlook and not (self.shown and ready.outlook is self.shown.outlook):
            if self._previews.are_dear:
                yield
            view.stage.lay_out_timeline(view.tick, ready.outlook)
            yield
        self.shown = ready

    def card(self) -> list[Line]:
        return self._card_at(self.menu, self.picker, self.order)

    def _card_at(self, menu: Menu[str], picker: TargetPicker | None, order: Command | None) -> list[Line]:
        words = self._app.words
        if picker:
            if refusal := menu_entries.reason(words, self._battle, picker.aimed):
                return [picker.heading(), Line(refusal, colours.EMBER)]
            help_line = Line(words.help(picker.command.name), colours.DETAIL)
            heading = picker.heading()  # For a blow at the back row, a remark would only repeat it.
            lines = self._preview_lines(picker.aimed, named=False) or [help_line]
            return [heading, *(line for line in lines if line.text != heading.text)]
        row = menu.rows[menu.index]
        if row.refusal:
            return [Line(row.help, colours.DETAIL), Line(row.refusal, colours.EMBER)]
        if order is None and row.value == BANK and self.hero.points == self.hero.spec.points:
            return [Line(words.say("battle.bank.full"), colours.EMBER)]
        if order is None:
            return [Line(row.help)]
        terms = Line(menu_entries.terms(words, self._battle, order), colours.DETAIL, Font.SMALL)
        return [Line(row.help, colours.DETAIL), terms, *self._preview_lines(order, named=True)]

    def _preview_lines(self, order: Command, named: bool) -> list[Line]:
        if not (preview := self._previews.of(order)):
            return []
        outlook = self._view.stage.outlooks.at(self._view.tick, preview)
        if (outlook, named, self._app.words) != self._worded_for:
            text = ForesightText(self._app.words, self._view.event_index)
            move = menu_entries.move_of(self._battle, order)
            own = text.own_result(move, preview.order, named)
            own += text.idle_cancel(move, outlook, [each.number for each in self._battle.fighters if each.winding_up])
            if isinstance(order, Flee):
                own = [Line(self._app.words.say(f"battle.forecast.{'escapes' if preview.escapes else 'no_escape'}"))]
            self._worded_for = outlook, named, self._app.words
            self._worded = [*text.new_phase(preview), *own, *text.poise(preview), *text.changes(outlook)]
            self._worded += text.next_turns(move, outlook, self._battle.clock)
        return self._worded

    def draw(self, canvas: pygame.Surface, with_card: bool = True, clear_of: Sequence[pygame.Rect] = ()) -> None:
        """The card keeps `clear_of` whatever is drawn over the stage."""
        app, hero, stage = self._app, self.hero, self._view.stage
        shown = self.shown or Shown(self.menu, self.picker, self.card() if with_card else [])
        if with_card:
            self._card.draw(canvas, shown.lines, [*stage.taken, PANEL, *clear_of], [*stage.uncovered, PANEL, *clear_of])
        menu = shown.menu
        cursor = menu.index, menu.box_of(menu.index), None if shown.picker else app.age // _BOB_TICKS
        state = menu.rows, cursor, hero.points, hero.mana, app.settings
        self._panel.draw(canvas, state, lambda onto: self._paint(onto, shown))
        if shown.picker:
            shown.picker.draw(canvas)

    def _paint(self, canvas: pygame.Surface, shown: Shown) -> pygame.Rect:
        draw_panel(canvas, PANEL)
        self._draw_heading(canvas)
        shown.menu.draw(canvas, active=shown.picker is None, panel=False)
        return PANEL

    def _draw_heading(self, canvas: pygame.Surface) -> None:
        text, words, hero = self._app.art.text, self._app.words, self.hero
        points = "●" * hero.points + "○" * (hero.spec.points - hero.points)
        means = words.say("battle.price", points=points, mana=hero.mana)
        taken = text.draw(canvas, means, _HEADING.topright, colours.CREAM, width=_HEADING.width // 2, align="right")
        text.draw(canvas, self._view.label(hero.number), _HEADING.topleft, colours.GOLD, width=taken.x - _HEADING.x - 4)
        canvas.fill(colours.RUST, (PANEL.x + 4, _HEADING.bottom, PANEL.width - 8, 1))

    def _open(self, page: str) -> None:
        self.page, self.picker = page, None
        self.menu = Menu(
            self._app,
            _ROWS,
            menu_entries.rows(self._app.words, self._battle, self.hero, page),
            on_choose=self._choose,
            on_back=None if page == COMMANDS else self._go_back,
            columns=2 if page == COMMANDS else 1,
            row_height=15 if page == COMMANDS else 12,
        )
        if page in self._last_ordered:
            self.menu.select(self._last_ordered[page])

    def _go_back(self) -> None:
        """To the first page, with the cursor on the entry that was left."""
        left = self.page
        self._open(COMMANDS)
        self.menu.select(left)

    def _give(self, command: Command) -> None:
        if self.page != COMMANDS:
            self._last_ordered[self.page] = command.name
        self._answer(command)

    def _choose(self, entry: str) -> None:
        if self.page == COMMANDS and entry in (SKILLS, ITEMS):
            self._open(entry)
        elif self.page == COMMANDS and entry == BANK:
            self._answer(None)
        else:
            command = menu_entries.command_for(self.hero, self.page, entry)
            if menu_entries.move_of(self._battle, command).target == "self":
                self._give(command)
            else:
                first = self._previews.likeliest_target(command, self._last_foe)
                self.picker = TargetPicker(self._app, self._battle, self._view, command, first)
