"""Scenes, told a line at a time with the speaker's bust, and the notes that lie about the tower."""

import pygame

from game.packs.content import Content
from game.screens.campaign.hero_cards import draw_bust
from game.screens.widgets.prompt_bar import PromptBar
from game.shell import colours
from game.shell.app import App
from game.shell.art import Art
from game.shell.buttons import Button, Device
from game.shell.canvas import HEIGHT, WIDTH
from game.shell.input import Input
from game.shell.panels import dim, draw_arrow, draw_panel
from game.shell.screen import Screen
from game.shell.sprite_sheet import Sheet
from game.shell.text import Font

_BOX = pygame.Rect(70, HEIGHT - 98, 500, 76)
_PIXELS_A_TICK = 9  # The pace at which a line is uncovered.
_LEADING = 14
_PAPER, _PAPER_EDGE, _PEN = (226, 208, 172), (178, 146, 104), (58, 38, 44)


def speaker_sheet(art: Art, content: Content, speaker: str) -> Sheet:
    fighter = content.fighters.get(speaker)
    return art.sprite(fighter.sprite) if fighter else art.walker(speaker)


class SceneScreen(Screen[None]):
    opaque = False
    pauses_below = False  # So that torches burn and the camera moves.

    def __init__(self, app: App, content: Content, scene: str) -> None:
        super().__init__(app)
        self.scene = scene
        self.number = 1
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

    def _lines(self) -> list[str]:
        text, width = self.art.text, self._text_box().width
        lines = text.wrap(self.words.say(f"story.{self.scene}.{self.number}"), width)
        return [*lines[:2], text.fit(" ".join(lines[2:]), width)] if len(lines) > 2 else list(lines)

    def _go_on(self) -> None:
        if not self.line_is_whole:
            self._uncovered = WIDTH * 4
        elif self.number == len(self._speakers):
            self.finish(None)
        else:
            self.app.audio.play("page")
            self.number += 1
            self._uncovered = 0


class NoteScreen(Screen[None]):
    opaque = False
    pauses_below = False

    def __init__(self, app: App, note: str) -> None:
        super().__init__(app)
        self.note = note
        self.prompts = PromptBar(app, [(Button.CONFIRM, self.words.say("scene.close"))], align="centre")

    def shown(self) -> None:
        self.app.audio.play("page")

    def handle(self, event: Input) -> None:
        if event.pressed(Button.CONFIRM, Button.BACK) or event.clicked():
            self.app.audio.play("page")
            self.finish(None)

    def draw(self, canvas: pygame.Surface) -> None:
        text, say, width = self.art.text, self.words.say, 300
        paragraphs = say(f"notes.{self.note}.text").split("\n")
        height = sum(len(text.wrap(each, width)) * Font.BODY.line_height + 6 for each in paragraphs)
        paper = pygame.Rect(0, 0, width + 44, min(height + 60, HEIGHT - 44)).move_to(
            center=(WIDTH // 2, HEIGHT // 2 - 8)
        )
        dim(canvas)
        pygame.draw.rect(canvas, colours.INK, paper.move(2, 3).inflate(2, 2), border_radius=3)
        pygame.draw.rect(canvas, _PAPER_EDGE, paper, border_radius=3)
        pygame.draw.rect(canvas, _PAPER, paper.inflate(-6, -6), border_radius=6)
        title = say(f"notes.{self.note}.title")
        at = (paper.centerx, paper.y + 14)
        text.draw(canvas, title, at, colours.RUST, width=width, align="centre", font=Font.BOLD, edge="none")
        canvas.fill(_PAPER_EDGE, (paper.x + 22, paper.y + 33, width, 1))
        y = paper.y + 43
        for each in paragraphs:
            if (room := paper.bottom - 8 - y) >= Font.BODY.line_height:
                y += text.paragraph(canvas, each, pygame.Rect(paper.x + 22, y, width, room), _PEN, edge="none") + 6
        self.prompts.draw(canvas)
