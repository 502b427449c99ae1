"""Picking the heroes for a new run."""

import pygame

from game.packs.content import Content
from game.packs.encounters import Member
from game.packs.setups import hero as grown
from game.rules.spec.fighters import FighterSpec
from game.rules.spec.setup import Participant
from game.rules.state.fighter import Fighter
from game.screens.stair.card_row import CardRow
from game.screens.stair.clipboard import copy_seed
from game.screens.stair.status import draw_figure, hero_sheet
from game.screens.widgets.menu_row import Row
from game.screens.widgets.prompt_bar import PromptBar
from game.shell import colours
from game.shell.app import App
from game.shell.buttons import Button, Shortcut
from game.shell.input import Input
from game.shell.panels import dim, draw_bar, draw_panel
from game.shell.screen import Screen
from game.shell.screen_help import ScreenHelp
from game.shell.text import Font
from game.stage.dither import halo
from game.stair.new_run import heroes_on_offer
from game.stair.seeds import seed_text

_CARD = pygame.Rect(0, 30, 124, 176)
_ABOUT = pygame.Rect(12, 210, 616, 98)


def _stats(content: Content, name: str, kind: FighterSpec) -> dict[str, int]:
    """With their gear."""
    fighter = Fighter(content, Participant(name, kind))
    return {
        "life": kind.life,
        "mana": kind.mana,
        "strength": fighter.stats["strength"],
        "agility": fighter.stats["agility"],
    }


class HeroesScreen(Screen[list[str] | None]):
    help = ScreenHelp("stair_heroes")
    opaque = False

    def __init__(self, app: App, content: Content, seed: int, level: int) -> None:
        super().__init__(app)
        self._content, self._seed, self._level = content, seed, level
        self._kinds = {name: self._as_recruited(name) for name in heroes_on_offer(content)}
        self._stats = {name: _stats(content, name, kind) for name, kind in self._kinds.items()}
        self._sheets = {name: hero_sheet(app.art, content, name) for name in self._kinds}
        self._size = min(content.stair.party_size, len(self._kinds))
        self.picked: list[str] = []
        self.row = CardRow(app, list(self._kinds), _CARD, 312, self._toggle, lambda: self.finish(self.picked))
        self.prompts = PromptBar(app, [Shortcut.COPY, Button.CONFIRM, Button.BACK], pygame.Rect(256, 342, 376, 14))

    def shown(self) -> None:
        refusal = None if len(self.picked) == self._size else ""
        self.row.button.set_rows(
            [Row(None, self.words.say("stair.heroes.begin"), f"{len(self.picked)}/{self._size}", refusal=refusal)]
        )

    def handle(self, event: Input) -> None:
        if event.pressed(Button.BACK):
            self.app.audio.play("back")
            self.finish(None)
        elif event.control == Shortcut.COPY:
            copy_seed(self.app, self._seed)
        elif not self.prompts.handle(event):
            self.row.handle(event)

    def draw(self, canvas: pygame.Surface) -> None:
        dim(canvas, 110)
        text, say = self.art.text, self.words.say
        heading = say("stair.heroes.heading", count=self._size)
        text.draw(canvas, heading, (12, 7), colours.GOLD, width=600, font=Font.BOLD, edge="outline")
        terms = say("stair.seed_and_level", seed=seed_text(self._seed), level=self._level)
        text.draw(canvas, terms, (12, 343), colours.DETAIL, width=240, edge="outline")
        self.row.draw(canvas)
        for name, box, lit in self.row.in_sight():
            self._draw_card(canvas, name, box, lit)
        if row := self.row.cards.row:
            self._draw_about(canvas, row.value)
        self.prompts.draw(canvas)

    def _as_recruited(self, name: str) -> FighterSpec:
        return grown(self._content, Member(fighter=name, skills=self._content.stair_heroes[name].skills), 1, [name])

    def _toggle(self, name: str) -> None:
        if name in self.picked:
            self.picked.remove(name)
        else:  # In a full party, the newcomer takes the place of the last one picked.
            self.picked = [*self.picked[: self._size - 1], name]
            self.row.on_button = len(self.picked) == self._size
        self.shown()

    def _draw_card(self, canvas: pygame.Surface, name: str, box: pygame.Rect, lit: bool) -> None:
        text, picked, inside = self.art.text, name in self.picked, box.inflate(-18, -14)
        draw_panel(canvas, box, colours.YELLOW if lit else colours.TEAL if picked else colours.IRON)
        glow = halo((108, 84), (12, 52, 46) if picked else (30, 24, 16) if lit else (10, 10, 18))
        canvas.blit(glow, glow.get_rect(center=(box.centerx, box.y + 62)), None, pygame.BLEND_RGB_ADD)
        pose = "victory" if picked else "ready" if lit else "idle"
        draw_figure(canvas, self._sheets[name], pose, self.app.age + box.x, (box.centerx, box.y + 96))
        if picked:
            text.draw(canvas, f"✓ {self.picked.index(name) + 1}", inside.topleft, colours.MINT)
        colour, at = colours.YELLOW if lit else colours.TEXT, (box.centerx, box.y + 103)
        text.draw(canvas, self.words.name(name), at, colour, width=inside.width, align="centre", font=Font.BOLD)
        for place, (stat, value) in enumerate(self._stats[name].items()):
            y, most = box.y + 121 + place * 12, max(stats[stat] for stats in self._stats.values())
            text.draw(canvas, self.words.say(f"party.stats.{stat}"), (inside.x, y), colours.DETAIL, width=66)
            bar = pygame.Rect(inside.x + 68, y + 5, inside.width - 68, 3)
            draw_bar(canvas, bar, value, most, colours.TEAL if picked else colours.GOLD)
        if lit:
            pygame.draw.rect(canvas, colours.YELLOW, box.inflate(2, 2), 1)

    def _draw_about(self, canvas: pygame.Surface, name: str) -> None:
        text, words, skills, box = self.art.text, self.words, self._content.skills, _ABOUT.inflate(-22, -16)
        draw_panel(canvas, _ABOUT)
        text.draw(canvas, words.help(name), box.topleft, colours.CREAM, width=box.width)
        for y, skill in zip((box.y + 16, box.y + 29), self._kinds[name].skills, strict=False):
            canvas.blit(self.art.icon(skills[skill].icon), (box.x, y))
            title = text.draw(canvas, words.name(skill), (box.x + 15, y), colours.GOLD, width=140)
            text.draw(canvas, words.help(skill), (title.right + 8, y), width=box.right - title.right - 8)
        pool = [skill for skill, weight in self._content.stair_heroes[name].pool.items() if weight]
        line = words.say("stair.heroes.can_find", skills=", ".join(map(words.name, pool)))
        text.paragraph(canvas, line, box.move(0, 46).move_to(height=36), colours.DETAIL)
