"""The help screen, with its three tabs."""

import pygame

from game.screens.widgets.keycaps import button_cap, button_names
from game.screens.widgets.menu import Menu
from game.screens.widgets.menu_row import Row
from game.screens.widgets.prompt_bar import PromptBar
from game.shell import colours
from game.shell.app import App
from game.shell.buttons import DIRECTIONS, Button
from game.shell.input import Input
from game.shell.panels import dim, draw_panel
from game.shell.screen import Screen
from game.shell.screen_help import ScreenHelp
from game.shell.text import Font

TABS = ("screen", "glossary", "lessons")
TEACH_AGAIN = ""  # The last row of the lessons. No lesson has this name.

_PANEL = pygame.Rect(30, 18, 580, 306)
_BODY = pygame.Rect(_PANEL.x + 14, _PANEL.y + 36, _PANEL.width - 28, _PANEL.height - 46)
_LIST = pygame.Rect(_PANEL.x + 6, _BODY.y - 5, 206, _BODY.height + 6)
_ENTRY = pygame.Rect(_LIST.right + 10, _BODY.y, _BODY.right - _LIST.right - 10, _BODY.height)
_KEY_HEIGHT = 15


def tab_box(tab: str) -> pygame.Rect:
    width = _BODY.width // len(TABS)
    return pygame.Rect(_BODY.x + TABS.index(tab) * width, _PANEL.y + 9, width, 18)


class HelpScreen(Screen[None]):
    opaque = False
    help = None

    def __init__(self, app: App, about: ScreenHelp) -> None:
        super().__init__(app)
        self.about = about
        turn = (Button.RIGHT, app.words.say("help.next_tab"))
        self.prompts = PromptBar(app, [turn, Button.BACK], pygame.Rect(_PANEL.x, _PANEL.bottom + 5, _PANEL.width, 14))
        self._open(TABS[0])

    def handle(self, event: Input) -> None:
        if self.prompts.handle(event):
            return
        if event.pressed(Button.BACK, Button.HELP):
            self.app.audio.play("back")
            self.finish(None)
        elif event.pressed(Button.LEFT, Button.RIGHT):
            step = 1 if event.pressed(Button.RIGHT) else -1
            self._open(TABS[(TABS.index(self.tab) + step) % len(TABS)])
        elif clicked := next((tab for tab in TABS if event.clicked(tab_box(tab))), None):
            self._open(clicked)
        else:
            self.menu.handle(event)

    def draw(self, canvas: pygame.Surface) -> None:
        text, say = self.art.text, self.words.say
        dim(canvas, 190)
        draw_panel(canvas, _PANEL)
        for tab in TABS:
            box, lit = tab_box(tab), tab == self.tab
            if lit:
                canvas.fill(colours.WINE, box)
            colour = colours.SELECTED if lit else colours.DETAIL
            text.draw(canvas, say(f"help.tabs.{tab}"), (box.centerx, box.y + 3), colour, width=box.w, align="centre")
        canvas.fill(colours.RUST, (_BODY.x, tab_box(self.tab).bottom, _BODY.width, 1))
        if self.tab == "screen":
            self._draw_about(canvas)
        elif row := self.menu.row:
            self.menu.draw(canvas, panel=False)
            text.draw(canvas, row.label, _ENTRY.topleft, colours.GOLD, width=_ENTRY.width, font=Font.BOLD)
            text.paragraph(canvas, row.help, _ENTRY.move(0, 20).clip(_ENTRY))
        else:
            text.paragraph(canvas, say("help.no_lessons"), _BODY, colours.DETAIL)
        self.prompts.draw(canvas)

    def _draw_about(self, canvas: pygame.Surface) -> None:
        text, say = self.art.text, self.words.say
        top = _BODY.y + text.paragraph(canvas, say(f"help.screens.{self.about.topic}"), _BODY) + 10
        keys = [(tuple(DIRECTIONS), say("help.move"))]
        keys += [((each,), say(f"buttons.{each}")) for each in (Button.CONFIRM, Button.BACK, *self.about.buttons)]
        half = _BODY.width // 2
        for place, (buttons, label) in enumerate(keys):
            left, y = _BODY.x + place % 2 * half, top + place // 2 * _KEY_HEIGHT
            x = left
            for button in buttons:
                x = canvas.blit(button_cap(self.app, button), (x, y)).right + 1
            x = max(x + 4, left + 54)
            text.draw(canvas, label, (x, y), colours.CREAM, width=left + half - x)
        text.paragraph(canvas, say("help.mouse"), _BODY.move_to(top=_BODY.bottom - 26, height=26), colours.DETAIL)

    def _open(self, tab: str) -> None:
        self.app.audio.play("page")
        self.tab = tab
        rows = self._terms() if tab == "glossary" else self._lessons() if tab == "lessons" else []
        self.menu = Menu(self.app, _LIST, rows, on_choose=self._choose)

    def _terms(self) -> list[Row[str]]:
        say = self.words.say
        terms = {key.rpartition(".")[0] for key in self.words.lines if key.startswith("glossary.")}
        rows = [Row(term, say(f"{term}.title"), help=say(f"{term}.text")) for term in terms]
        return sorted(rows, key=lambda row: (row.label.casefold(), row.value))

    def _lessons(self) -> list[Row[str]]:
        """One from a pack that is not loaded now is left out."""
        words, keys, rows = self.words, button_names(self.app), []
        for name in self.app.settings.lessons_seen:
            if words.has(f"hints.{name}.text"):
                title = words.say(f"hints.{name}.title") if words.has(f"hints.{name}.title") else words.name(name)
                rows.append(Row(name, title, help=words.say(f"hints.{name}.text", **keys).replace("\n", "\n\n")))
        again = Row(TEACH_AGAIN, words.say("help.again.label"), help=words.say("help.again.help"), colour=colours.ICE)
        return [*rows, again] if rows else []

    def _choose(self, value: str) -> None:
        if value == TEACH_AGAIN:
            self.app.change_settings(lessons_seen=())
            self._open(self.tab)
