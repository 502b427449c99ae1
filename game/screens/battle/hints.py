"""A hint: it stops the battle, lights the thing that it is about, and waits until it has been read."""

from collections.abc import Sequence

import pygame

from game.rules.protocol.commands import Command
from game.screens.widgets.keycaps import button_names
from game.screens.widgets.prompt_bar import PromptBar
from game.shell import colours
from game.shell.app import App
from game.shell.buttons import Button
from game.shell.canvas import HEIGHT, WIDTH, Point, clear_surface
from game.shell.input import Input
from game.shell.panels import draw_panel
from game.shell.screen import Screen
from game.shell.screen_help import ScreenHelp
from game.shell.text import Font, Text
from game.stage.layout import TIMELINE

# It takes no press until the buttons have been left alone for a moment, or there has been time to read it twice.
QUIET_TICKS = 50
READING_TICKS = 900
_WIDTHS = (300, 440, 224, 616)  # The first that finds room between the chips.
_MARGIN, _GAP = 12, 5
_PAGE_ROWS = 9
_STEP = 8  # Between the places that are tried for the panel.

Paragraph = tuple[Sequence[str], colours.Colour]


class HintScreen(Screen[None]):
    help = ScreenHelp("battle")
    opaque = False

    def __init__(
        self,
        app: App,
        hint: str,
        spots: Sequence[pygame.Rect],
        remark: str = "",
        advice: Command | None = None,
        chips: Sequence[pygame.Rect] = (),
        fighters: Sequence[pygame.Rect] = (),
    ) -> None:
        """The `remark` puts the `advice` in words, and ends the last page. The panel keeps off all the boxes."""
        super().__init__(app)
        self.hint, self.remark, self.advice = hint, remark, advice
        self.spots = [spot.clip(0, 0, WIDTH, HEIGHT) for spot in spots]
        self.text = app.words.say(f"hints.{hint}.text", **button_names(app))
        paragraphs = [(each, colours.TEXT) for each in self.text.splitlines()] + [(remark, colours.MINT)]
        self.page, layouts = 0, []
        for width in _WIDTHS:
            pages = _paged(app.art.text, paragraphs, width - 2 * _MARGIN)
            height = max(sum(len(rows) * Font.BODY.line_height + _GAP for rows, _ in page) for page in pages)
            panel = _place((width, height + 52), self.spots, chips, fighters)
            layouts.append((_hidden(panel, self.spots, chips), panel, pages))
            if not any(layouts[-1][0]):
                break
        _, self.panel, self.pages = min(layouts, key=lambda layout: layout[0])
        foot = pygame.Rect(self.panel.x + _MARGIN, self.panel.bottom - 22, self.panel.width - 2 * _MARGIN, 14)
        self.prompts = PromptBar(app, [Button.HELP, (Button.CONFIRM, app.words.say("hints.go_on"))], foot)
        self._veil = clear_surface((WIDTH, HEIGHT))
        self._veil.fill((*colours.INK, 150))
        for spot in self.spots:
            self._veil.fill((0, 0, 0, 0), spot)
        self._age = self._quiet = 0
        app.audio.play("page")

    @property
    def listening(self) -> bool:
        return self._quiet >= QUIET_TICKS or self._age >= READING_TICKS

    def handle(self, event: Input) -> None:
        if self.listening and self.prompts.handle(event):
            return
        if not (event.pressed(Button.CONFIRM, Button.BACK) or event.clicked()):
            return
        if not self.listening:
            self._quiet = 0
        elif self.page + 1 < len(self.pages):
            self.app.audio.play("page")
            self.page, self._age, self._quiet = self.page + 1, 0, 0
        else:
            self.app.audio.play("confirm")
            self.finish(None)

    def tick(self) -> None:
        self._age += 1
        self._quiet += 1

    def draw(self, canvas: pygame.Surface) -> None:
        canvas.blit(self._veil)
        panel, text = self.panel, self.art.text
        if self.spots and (leader := self.spots[0].clipline(panel.center, self.spots[0].center)):
            pygame.draw.line(canvas, colours.YELLOW, panel.center, leader[0])
        for spot in self.spots:
            pygame.draw.rect(canvas, colours.YELLOW if self._age // 20 % 2 else colours.GOLD, spot, 1)
        draw_panel(canvas, panel, colours.GOLD)
        inside = panel.inflate(-2 * _MARGIN, -20)
        if self.words.has(title := f"hints.{self.hint}.title"):
            text.draw(canvas, self.words.say(title), inside.topleft, colours.GOLD, width=inside.width, font=Font.BOLD)
        top = inside.y + 19
        for rows, colour in self.pages[self.page]:
            for row in rows:
                top = text.draw(canvas, row, (inside.x, top), colour).bottom
            top += _GAP
        if len(self.pages) > 1:
            text.draw(canvas, f"{self.page + 1}/{len(self.pages)}", self.prompts.box.topleft, colours.DETAIL)
        if self.listening:
            self.prompts.draw(canvas)


def _paged(text: Text, paragraphs: list[tuple[str, colours.Colour]], width: int) -> list[list[Paragraph]]:
    """A paragraph is split only if it is longer than a page."""
    pages: list[list[Paragraph]] = [[]]
    for paragraph, colour in paragraphs:
        wrapped = text.wrap(paragraph, width)
        for start in range(0, len(wrapped), _PAGE_ROWS):
            rows = wrapped[start : start + _PAGE_ROWS]
            if len(rows) + sum(len(each) for each, _ in pages[-1]) > _PAGE_ROWS:
                pages.append([])
            pages[-1].append((rows, colour))
    return pages


def _place(
    size: Point, spots: Sequence[pygame.Rect], chips: Sequence[pygame.Rect], fighters: Sequence[pygame.Rect]
) -> pygame.Rect:
    """Where it hides least of the spots, the chips, the timeline and the fighters, in that order."""
    middle = pygame.Rect((0, 0), size).move_to(center=(WIDTH // 2, HEIGHT // 2))

    def badness(box: pygame.Rect) -> list[int]:
        return [*_hidden(box, spots, chips, [TIMELINE], fighters), abs(box.x - middle.x) + abs(box.y - middle.y)]

    across, down = range(4, WIDTH - size[0], _STEP), range(TIMELINE.bottom % _STEP + 4, HEIGHT - size[1], _STEP)
    places, wanted = [pygame.Rect((x, y), size) for x in across for y in down], [*spots, *chips]
    free = [box for box in places if box.inflate(4, 4).collidelist(wanted) < 0]
    return min(free or places, key=badness, default=middle)


def _hidden(panel: pygame.Rect, *groups: Sequence[pygame.Rect]) -> list[int]:
    """The area of each group that lies under the panel, or touches it."""
    around = panel.inflate(4, 4)
    return [sum(under.width * under.height for under in map(around.clip, boxes)) for boxes in groups]
