"""The list of recent battles, from which one can be watched or kept for good."""

from pathlib import Path

import pygame

from game.files.errors import BadInput
from game.packs.content import Content
from game.replay.file import load_replay
from game.replay.recent import MOST_AUTOMATIC, Recording, keep, recordings
from game.replay.replay import Replay
from game.screens.viewer.keep_notice import try_to_keep
from game.screens.viewer.viewer import Viewer, playing
from game.screens.widgets.dialog import message
from game.screens.widgets.menu import Menu, menu_height
from game.screens.widgets.menu_row import Row
from game.screens.widgets.prompt_bar import Prompt, PromptBar
from game.shell import colours
from game.shell.app import App
from game.shell.buttons import Button
from game.shell.canvas import WIDTH
from game.shell.input import Input
from game.shell.panels import dim, draw_panel
from game.shell.screen import Screen
from game.shell.screen_help import ScreenHelp
from game.shell.text import Font
from game.stage.time_format import clock_time

_ROW_HEIGHT = 17
_LIST = pygame.Rect(80, 36, 480, menu_height(14, _ROW_HEIGHT))
_NOTE = pygame.Rect(_LIST.x, _LIST.bottom + 2, _LIST.width, 48)
_PROMPTS = pygame.Rect(_LIST.x, _NOTE.bottom + 5, _LIST.width, 14)
_OUTCOME_COLOURS = {"victory": colours.MINT, "defeat": colours.RED}
_STAR_COLUMN = 436


class RecentBattles(Screen[tuple[Replay, int] | None]):
    """It answers with a replay and a tick if the player takes one over."""

    help = ScreenHelp("replays")
    opaque = False

    def __init__(self, app: App, content: Content) -> None:
        super().__init__(app)
        self.menu: Menu[int] = Menu(
            app, _LIST, on_choose=self._watch, on_back=lambda: self.finish(None), row_height=_ROW_HEIGHT
        )
        self.prompts = PromptBar(app, box=_PROMPTS)
        self._content = content
        self._recordings: list[Recording] = []

    def shown(self) -> None:
        try:
            self._recordings = recordings(self.app.game_name)
        except OSError as error:
            self.app.toast(self.words.say("recent.not_listed", reason=error.strerror))
        self.menu.set_rows(Row(index, "") for index in range(len(self._recordings)))
        watch: list[Prompt] = [(Button.CONFIRM, self.words.say("recent.watch")), Button.KEEP]
        self.prompts.prompts = [*(watch if self._recordings else ()), Button.BACK]

    def handle(self, event: Input) -> None:
        if self.prompts.handle(event):
            return
        if event.pressed(Button.KEEP) and self._recordings:
            self._keep(self.menu.index)
        elif event.pressed(Button.REPLAY) and self._recordings:
            self._watch(self.menu.index)
        elif (starred := self._star_clicked(event)) is not None:
            self._keep(starred)
        else:
            self.menu.handle(event)

    def draw(self, canvas: pygame.Surface) -> None:
        text, say = self.art.text, self.words.say
        dim(canvas, 200)
        text.draw(
            canvas, say("recent.title"), (WIDTH // 2, 16), colours.GOLD, width=480, align="centre", font=Font.BOLD
        )
        self.menu.draw(canvas)
        for index, recording in enumerate(self._recordings):
            if box := self.menu.box_of(index):
                self._draw_row(canvas, recording, box, index == self.menu.index)
        draw_panel(canvas, _NOTE)
        if self._recordings:
            chosen = self._recordings[self.menu.index]
            note = say("recent.kept" if chosen.kept else "recent.passing", count=MOST_AUTOMATIC)
            text.paragraph(canvas, note, _NOTE.inflate(-28, -22).move(0, -5), colours.DETAIL)
            where = (_NOTE.x + 14, _NOTE.bottom - 15)
            text.draw(canvas, _short(chosen.path), where, colours.DISABLED, width=_NOTE.width - 28, font=Font.SMALL)
        else:
            text.paragraph(canvas, say("recent.none"), _LIST.inflate(-80, -200), colours.DETAIL, align="centre")
        self.prompts.draw(canvas)

    def _draw_row(self, canvas: pygame.Surface, recording: Recording, box: pygame.Rect, selected: bool) -> None:
        say, made = self.words.say, recording.made
        date = say("recent.date", year=made.year, month=f"{made:%m}", day=f"{made:%d}", time=f"{made:%H:%M}")
        outcome_colour = _OUTCOME_COLOURS.get(recording.outcome, colours.DETAIL)
        for label, x, width, colour in (
            (self.words.name(recording.encounter), 12, 176, colours.SELECTED if selected else colours.TEXT),
            (say(f"recent.outcome.{recording.outcome}"), 192, 90, outcome_colour),
            (clock_time(self.words, recording.ticks), 286, 42, colours.DETAIL),
            (date, 332, 104, colours.DETAIL),
        ):
            self.art.text.draw(canvas, label, (box.x + x, box.y + 2), colour, width=width)
        if recording.kept or selected:
            star = self.art.icon("star")
            star = star if recording.kept else pygame.transform.grayscale(star)
            canvas.blit(star, star.get_rect(center=_star_box(box).center))

    def _star_clicked(self, event: Input) -> int | None:
        """A mouse cannot reach the Keep prompt without crossing other rows, so each row has a star to click."""
        boxes = ((index, self.menu.box_of(index)) for index in range(len(self._recordings)))
        return next((index for index, box in boxes if box and event.clicked(_star_box(box))), None)

    def _keep(self, index: int) -> None:
        if try_to_keep(self.app, lambda: keep(self._recordings[index])):
            self.shown()

    def _watch(self, index: int) -> None:
        recording = self._recordings[index]
        try:
            replay = load_replay(recording.path)
            viewer = playing(Viewer(self.app, self._content, replay, recording=recording))
        except BadInput as error:
            self.app.push(message(self.app, str(error), self.words.say("recent.unreadable")))
        else:
            self.app.push(viewer, lambda tick: None if tick is None else self.finish((replay, tick)))


def _star_box(row: pygame.Rect) -> pygame.Rect:
    return row.move_to(x=row.x + _STAR_COLUMN, width=26)


def _short(path: Path) -> str:
    """From the replays folder on."""
    return Path(*path.parts[-3:]).as_posix()
