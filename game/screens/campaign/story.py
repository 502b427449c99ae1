"""Scenes, told a line at a time with the speaker's bust, and the tower's notes. Long text turns the page."""

import pygame

from game.packs.content import Content
from game.screens.campaign.hero_cards import draw_bust
from game.screens.widgets.prompt_bar import Prompt, PromptBar
from game.shell import colours
from game.shell.app import App
from game.shell.art import Art
from game.shell.buttons import Button, Device
from game.shell.canvas import HEIGHT, WIDTH
from game.shell.input import Input
from game.shell.panels import dim, draw_arrow, draw_panel
from game.shell.screen import Screen
from game.shell.screen_help import ScreenHelp
from game.shell.sprite_sheet import Sheet
from game.shell.text import Font

_BOX = pygame.Rect(70, HEIGHT - 98, 500, 76)
_PIXELS_A_TICK = 9  # The pace at which a line is uncovered.
_LEADING = 14
_ROWS_A_PAGE = 3
_NOTE_WIDTH = 300
_TALLEST_NOTE = HEIGHT - 44
_FOOT_HEIGHT = 35  # From the top of a note's last row to the paper's edge.
_TITLE_ROWS = 3
_PARAGRAPH_GAP = 6
_PAPER, _PAPER_EDGE, _PEN = (226, 208, 172), (178, 146, 104), (58, 38, 44)


def speaker_sheet(art: Art, content: Content, speaker: str) -> Sheet:
    fighter = content.fighters.get(speaker)
    return art.sprite(fighter.sprite) if fighter else art.walker(speaker)


class SceneScreen(Screen[None]):
    help = ScreenHelp("story")
    opaque = False
    pauses_below = False  # So that torches burn and the camera moves.

    def __init__(self, app: App, content: Content, scene: str) -> None:
        super().__init__(app)
        self.scene = scene
        self.number = 1
        self.page = 0  # Within the line.
        self._content, self._speakers = content, content.scenes[scene].speakers
        self._uncovered = 0
        say = self.words.say
        prompts = [(Button.BACK, say("scene.skip")), (Button.CONFIRM, say("scene.next"))]
        self.prompts = PromptBar(app, prompts, pygame.Rect(_BOX.x, _BOX.bottom + 3, _BOX.width, 14))

    @property
    def line_is_whole(self) -> bool:
        return self._uncovered >= sum(map(self.art.text.measure, self._lines()))

    def handle(self, event: Input) -> None:
        if self.prompts.handle(event):
            return
        if event.pressed(Button.BACK, Button.MENU):
            self.finish(None)
        elif event.pressed(Button.CONFIRM) or event.clicked():
            self._go_on()

    def tick(self) -> None:
        self._uncovered += _PIXELS_A_TICK

    def draw(self, canvas: pygame.Surface) -> None:
        text, speaker, box = self.art.text, self._speakers[self.number - 1], self._text_box()
        friend = speaker in self._content.campaign.heroes
        draw_panel(canvas, _BOX, colours.BRASS if friend or not speaker else colours.VIOLET)
        lines = self._lines()
        top = box.y + 15 if speaker else box.centery - len(lines) * _LEADING // 2
        if speaker:
            draw_bust(canvas, speaker_sheet(self.art, self._content, speaker).bust, (_BOX.x + 10, _BOX.y + 10))
            colour = colours.GOLD if friend else colours.LILAC
            text.draw(canvas, self.words.name(speaker), (box.x, box.y - 2), colour, width=box.width, font=Font.BOLD)
        left = self._uncovered
        for row, line in enumerate(lines):
            x = box.x if speaker else box.centerx - text.measure(line) // 2
            canvas.set_clip((x - 1, _BOX.y, max(0, left), _BOX.height))
            text.draw(canvas, line, (x, top + row * _LEADING), colours.TEXT if speaker else colours.CREAM)
            left -= text.measure(line)
            left += 4 * (left >= 0)
        canvas.set_clip(None)
        if self.line_is_whole:
            draw_arrow(canvas, (_BOX.right - 12, _BOX.bottom - 9 + self.app.age // 20 % 2), (0, 1), colours.GOLD)
        if self.app.inputs.device is not Device.MOUSE and (first := self.prompts.box_of(Button.BACK)):
            plate = first.union(self.prompts.box.topright, (1, 1)).inflate(8, 2)
            pygame.draw.rect(canvas, colours.NIGHT, plate, border_radius=3)
        self.prompts.draw(canvas)

    def _text_box(self) -> pygame.Rect:
        indent = 76 if self._speakers[self.number - 1] else 20
        return pygame.Rect(_BOX.x + indent, _BOX.y + 9, _BOX.width - indent - 20, _BOX.height - 18)

    def _rows(self) -> tuple[str, ...]:
        return self.art.text.wrap(self.words.say(f"story.{self.scene}.{self.number}").strip(), self._text_box().width)

    def _lines(self) -> tuple[str, ...]:
        """The rows of this page."""
        return self._rows()[self.page * _ROWS_A_PAGE :][:_ROWS_A_PAGE]

    def _go_on(self) -> None:
        if not self.line_is_whole:
            self._uncovered = WIDTH * 4
            return
        if (self.page + 1) * _ROWS_A_PAGE < len(self._rows()):
            self.page += 1
        elif self.number < len(self._speakers):
            self.number, self.page = self.number + 1, 0
        else:
            self.finish(None)
            return
        self.app.audio.play("page")
        self._uncovered = 0


class NoteScreen(Screen[None]):
    help = ScreenHelp("story")
    opaque = False
    pauses_below = False

    def __init__(self, app: App, note: str) -> None:
        super().__init__(app)
        self.note = note
        self.page = 0
        text, say = self.art.text, self.words.say
        title = text.wrap(say(f"notes.{note}.title"), _NOTE_WIDTH, Font.BOLD) or ("",)
        # A title that would crowd out the text goes on as the text's first paragraph.
        self._title, overflow = title[:_TITLE_ROWS], title[_TITLE_ROWS:]
        self._head_height = 29 + len(self._title) * Font.BOLD.line_height
        paragraphs = say(f"notes.{note}.text").strip().split("\n")
        self._pages = self._paginate([" ".join(overflow), *paragraphs] if overflow else paragraphs)
        self.prompts = PromptBar(app, self._prompts(), align="centre")

    def shown(self) -> None:
        self.app.audio.play("page")

    def handle(self, event: Input) -> None:
        if self.prompts.handle(event):
            return
        if event.pressed(Button.BACK):
            self._turn_to(len(self._pages))
        elif event.pressed(Button.CONFIRM) or event.clicked() or (event.pressed(Button.RIGHT) and self._has_more):
            self._turn_to(self.page + 1)
        elif event.pressed(Button.LEFT) and self.page > 0:
            self._turn_to(self.page - 1)

    def draw(self, canvas: pygame.Surface) -> None:
        text = self.art.text
        lowest = max((y for page in self._pages for y, _ in page), default=0)
        paper = pygame.Rect(0, 0, _NOTE_WIDTH + 44, self._head_height + lowest + _FOOT_HEIGHT)
        paper.center = (WIDTH // 2, HEIGHT // 2 - 8)
        dim(canvas)
        pygame.draw.rect(canvas, colours.INK, paper.move(2, 3).inflate(2, 2), border_radius=3)
        pygame.draw.rect(canvas, _PAPER_EDGE, paper, border_radius=3)
        pygame.draw.rect(canvas, _PAPER, paper.inflate(-6, -6), border_radius=6)
        for row, line in enumerate(self._title):
            at = (paper.centerx, paper.y + 14 + row * Font.BOLD.line_height)
            text.draw(canvas, line, at, colours.RUST, align="centre", font=Font.BOLD, edge="none")
        left, top = paper.x + 22, paper.y + self._head_height
        canvas.fill(_PAPER_EDGE, (left, top - 10, _NOTE_WIDTH, 1))
        for y, line in self._pages[self.page]:
            text.draw(canvas, line, (left, top + y), _PEN, edge="none")
        if len(self._pages) > 1:
            at = (paper.centerx, paper.bottom - 18)
            text.draw(canvas, f"{self.page + 1} / {len(self._pages)}", at, colours.RUST, align="centre", edge="none")
        self.prompts.draw(canvas)

    @property
    def _has_more(self) -> bool:
        return self.page + 1 < len(self._pages)

    def _paginate(self, paragraphs: list[str]) -> list[list[tuple[int, str]]]:
        """Each page's rows, with how far down they are."""
        pages: list[list[tuple[int, str]]] = [[]]
        y = 0
        for paragraph in paragraphs:
            for row in self.art.text.wrap(paragraph, _NOTE_WIDTH):
                if self._head_height + y + _FOOT_HEIGHT > _TALLEST_NOTE:
                    pages.append([])
                    y = 0
                pages[-1].append((y, row))
                y += Font.BODY.line_height
            y += _PARAGRAPH_GAP
        return pages

    def _prompts(self) -> list[Prompt]:
        say = self.words.say
        if self._has_more:
            return [(Button.BACK, say("scene.close")), (Button.CONFIRM, say("scene.next"))]
        return [(Button.CONFIRM, say("scene.close"))]

    def _turn_to(self, page: int) -> None:
        self.app.audio.play("page")
        if page == len(self._pages):
            self.finish(None)
        else:
            self.page = page
            self.prompts.prompts = self._prompts()
