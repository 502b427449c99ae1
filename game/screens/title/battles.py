"""The Battles menu: any encounter, straight away, with the party that it is tuned for."""

from collections import Counter
from random import SystemRandom

import pygame

from game.files.errors import BadInput
from game.packs.content import Content
from game.packs.encounters import Encounter
from game.packs.setups import build_setup
from game.packs.translations import Named
from game.rules.state.dice import FRESH_SEEDS
from game.screens.battle.screen import BattleScreen
from game.screens.title.slots import summarise
from game.screens.widgets.dialog import message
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
from game.world.saves import SLOT_FILES

_LIST = pygame.Rect(24, 40, 214, menu_height(16, 17))
_PAGE = pygame.Rect(_LIST.right + 2, _LIST.y, 376, _LIST.height)
_INSIDE = _PAGE.inflate(-28, -22)
_FOES_TOP, _FOES_ROOM = _INSIDE.y + 62, 192


def _bosses_not_met(content: Content, game: str | None) -> set[str]:
    """The campaign's bosses who are neither beaten nor spoken to in any save."""
    runs = [save.run for number in SLOT_FILES if (save := summarise(number, game).save)]
    met: set[str | None] = {name for run in runs for name in run.beaten}
    met |= {scene.fight for name, scene in content.scenes.items() if any(name in run.scenes for run in runs)}
    return {name for name, each in content.encounters.items() if each.boss and each.floor and name not in met}


class BattlesScreen(Screen[None]):
    help = ScreenHelp("battles")
    opaque = False

    def __init__(self, app: App, content: Content) -> None:
        super().__init__(app)
        self._content = content
        self.secret = _bosses_not_met(content, app.game_name)  # They can be fought all the same.
        self.menu: Menu[str] = Menu(
            app, _LIST, on_choose=self._fight, on_back=lambda: self.finish(None), remember="battles", row_height=17
        )
        foot = pygame.Rect(_LIST.x, _LIST.bottom + 6, _PAGE.right - _LIST.x, 14)
        self.prompts = PromptBar(app, box=foot)

    def shown(self) -> None:
        self.app.audio.music("title")
        self.prompts.prompts = [(Button.CONFIRM, self.words.say("title.battles.fight")), Button.BACK]
        self.menu.set_rows(self._row(name, encounter) for name, encounter in self._content.encounters.items())

    def handle(self, event: Input) -> None:
        if not self.prompts.handle(event):
            self.menu.handle(event)

    def draw(self, canvas: pygame.Surface) -> None:
        dim(canvas)
        heading = self.words.say("title.battles.label")
        self.art.text.draw(canvas, heading, (320, 18), colours.GOLD, width=400, align="centre", font=Font.BOLD)
        self.menu.draw(canvas)
        draw_panel(canvas, _PAGE)
        if row := self.menu.row:
            self._draw_page(canvas, row, self._content.encounters[row.value])
        self.prompts.draw(canvas)

    def _row(self, name: str, encounter: Encounter) -> Row[str]:
        words = self.words
        floor = words.say("title.battles.floor", floor=encounter.floor) if encounter.floor else ""
        if name in self.secret:
            label, help_line = words.say("title.battles.secret"), words.say("title.battles.secret_help")
            return Row(name, label, floor, "doomed", help_line, colour=colours.EMBER)
        # A boss's fight shares its id, and so its help, with the boss.
        own = f"names.{name}.battle_help"
        help_line = words.say(own) if words.has(own) else words.help(name)
        icon, colour = ("doomed", colours.EMBER) if encounter.boss else ("attack", colours.TEXT)
        return Row(name, words.name(name), floor, icon, help_line, colour=colour)

    def _draw_page(self, canvas: pygame.Surface, row: Row[str], encounter: Encounter) -> None:
        text, words = self.art.text, self.words
        text.draw(canvas, row.label, _INSIDE.topleft, colours.GOLD, width=_INSIDE.width, font=Font.BOLD)
        text.paragraph(canvas, row.help, _INSIDE.move_to(top=_INSIDE.y + 19, height=36))
        foes = [] if row.value in self.secret else Counter(encounter.enemies).most_common(_FOES_ROOM // 32)
        foes.sort(key=lambda foe: encounter.enemies.index(foe[0]))
        height = 62 if len(foes) <= 3 else 32
        for line, (foe, count) in enumerate(foes):
            self._draw_foe(canvas, foe, count, pygame.Rect(_INSIDE.x, _FOES_TOP + line * height, _INSIDE.width, height))
        difficulty = words.say(f"options.difficulty.{self.app.settings.difficulty}")
        terms = words.say("title.battles.terms", level=encounter.level, difficulty=difficulty)
        text.draw(canvas, terms, (_INSIDE.x, _INSIDE.bottom - 10), colours.DETAIL, width=_INSIDE.width)

    def _draw_foe(self, canvas: pygame.Surface, foe: str, count: int, box: pygame.Rect) -> None:
        text, words, large = self.art.text, self.words, box.height > 56
        sheet = self.art.sprite(self._content.fighters[foe].sprite)
        picture = sheet.bust if large else sheet.portrait
        frame = picture.get_rect().inflate(2, 2).move_to(topleft=box.topleft)
        canvas.fill(colours.SLATE, frame)
        canvas.blit(picture, frame.inflate(-2, -2))
        pygame.draw.rect(canvas, colours.RUST, frame, 1)
        beside = pygame.Rect(frame.right + 8, box.y + (8 if large else 0), box.right - frame.right - 8, 12)
        name = words.say("title.battles.foes", foe=Named(foe), count=count) if count > 1 else words.name(foe)
        text.draw(canvas, name, beside.topleft, colours.YELLOW, width=beside.width)
        under = beside.move_to(top=beside.y + 13, height=36 if large else 12)
        text.paragraph(canvas, words.help(foe), under, colours.DETAIL)

    def _fight(self, name: str) -> None:
        self.secret.discard(name)
        setup = build_setup(self._content, name, SystemRandom().randrange(FRESH_SEEDS), self.app.settings.difficulty)
        try:
            self.app.push(BattleScreen(self.app, self._content, setup))
        except BadInput as error:
            self.app.push(message(self.app, str(error), self.words.say("title.bad_content")))
