"""The tower from outside: by night before the climb, and at dawn after it, with the run's figures."""

from dataclasses import asdict

import pygame

from game.files.pack_files import PackFiles
from game.packs.content import Content
from game.screens.campaign.dawn import at_dawn
from game.screens.campaign.story import SceneScreen
from game.screens.widgets.prompt_bar import PromptBar
from game.shell import colours
from game.shell.app import App
from game.shell.buttons import Button
from game.shell.canvas import new_canvas
from game.shell.input import Input
from game.shell.panels import draw_panel
from game.shell.screen import Screen
from game.shell.screen_help import ScreenHelp
from game.shell.text import Font
from game.stage.backdrop import tower_backdrop
from game.stage.time_format import minutes_and_seconds
from game.world import secrets
from game.world.party import Party

_SUNRISE = 600  # Ticks.
_TICKS_A_FIGURE = 12
_PANEL = pygame.Rect(30, 18, 330, 318)


class Outside(Screen[None]):
    """A picture of the tower, behind a scene."""

    help = ScreenHelp("story")

    def __init__(self, app: App, content: Content, scene: str | None, picture: str) -> None:
        super().__init__(app)
        self.backdrop = tower_backdrop(app.art, picture)
        self.age = 0
        self._scene = SceneScreen(app, content, scene) if scene else None

    def shown(self) -> None:
        if scene := self._scene:
            self._scene = None
            self.app.push(scene, lambda _: self.told())

    def told(self) -> None:
        """The scene is over."""

    def tick(self) -> None:
        self.age += 1

    def draw(self, canvas: pygame.Surface) -> None:
        self.backdrop.draw(canvas, self.age)


class Prologue(Outside):
    def __init__(self, app: App, content: Content) -> None:
        super().__init__(app, content, content.campaign.opening, "title")

    def told(self) -> None:
        self.finish(None)


class EndingScreen(Outside):
    def __init__(self, app: App, party: Party) -> None:
        super().__init__(app, party.content, party.content.campaign.ending, "ending")
        self.prompts = PromptBar(app, [(Button.CONFIRM, self.words.say("scene.close"))])
        self.figures = self._figures(party)
        self._party = party
        blank = app.game is not None and app.game.blank
        # A blank game's own picture of its ending is shown as it was drawn.
        as_drawn = blank and PackFiles(app.pack_files.packs).find("content/ending.tmx")
        night = new_canvas()
        self.backdrop.draw(night, 0)
        self._dawn = None if as_drawn else at_dawn(night)
        self._told_at: int | None = None if party.content.campaign.ending else 0
        if not blank:
            app.audio.play("bell")
        app.audio.music("ending")

    @property
    def figures_shown(self) -> int:
        return 0 if self._told_at is None else min(len(self.figures), (self.age - self._told_at) // _TICKS_A_FIGURE)

    def told(self) -> None:
        self._told_at = self.age = max(self.age, _SUNRISE)

    def handle(self, event: Input) -> None:
        # A player who is hurrying through the last lines must not hurry past this too.
        leaving = event.pressed(Button.CONFIRM, Button.BACK) or event.clicked()
        if leaving and self.figures_shown == len(self.figures):
            self.finish(None)

    def draw(self, canvas: pygame.Surface) -> None:
        super().draw(canvas)
        if self._dawn:
            self._dawn.set_alpha(min(255, 255 * self.age // _SUNRISE))
            canvas.blit(self._dawn)
        if self._told_at is None:
            return
        text, say, box = self.art.text, self.words.say, _PANEL.inflate(-36, -24)
        draw_panel(canvas, _PANEL, colours.GOLD, alpha=225)
        text.draw(
            canvas, say("ending.heading"), box.midtop, colours.YELLOW, width=box.w, align="centre", font=Font.BOLD
        )
        heroes = self._party.heroes
        for place, hero in enumerate(heroes):
            feet = (box.x + box.width * (2 * place + 1) // (2 * len(heroes)), box.y + 96)
            self.art.sprite(self._party.spec(hero).sprite).frame("victory", self.age + place * 9).draw(canvas, feet)
        for place, (label, value) in enumerate(self.figures[: self.figures_shown]):
            y = box.y + 108 + place * 14
            taken = text.draw(canvas, value, (box.right, y), align="right")
            text.draw(canvas, label, (box.x, y), colours.DETAIL, width=taken.left - box.x - 6)
        if self.figures_shown == len(self.figures):
            text.draw(
                canvas, say("ending.thanks"), (box.centerx, box.bottom - 13), colours.GOLD, width=box.w, align="centre"
            )
            self.prompts.draw(canvas)

    def _figures(self, party: Party) -> list[tuple[str, str]]:
        say = self.words.say
        minutes, seconds = minutes_and_seconds(party.run.statistics.ticks)
        values = asdict(party.run.statistics) | {"ticks": say("ending.time", minutes=minutes, seconds=seconds)}
        found, hidden = secrets.tally(party.content, party.run)
        if hidden:
            values["secrets"] = f"{found}/{hidden}"
        return [(label, str(value)) for name, value in values.items() if (label := say(f"ending.{name}"))]
