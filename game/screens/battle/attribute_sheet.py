"""The attribute sheet, for any fighter. It shows them as the rules see them, with all that is foretold counted."""

import pygame

from game.rules.battle import Battle
from game.screens.battle.attribute_rows import intent_rows, stat_breakdowns, trait_rows
from game.screens.widgets.menu import Menu, menu_height
from game.screens.widgets.prompt_bar import PromptBar
from game.shell import colours
from game.shell.app import App
from game.shell.buttons import Button
from game.shell.input import Input
from game.shell.panels import dim, draw_bar, draw_panel
from game.shell.screen import Screen
from game.shell.screen_help import ScreenHelp
from game.shell.text import Font
from game.stage.event_index import EventIndex

_TAB, _MOST_TABS = 25, 23
_LEFT = pygame.Rect(30, 42, 320, 292)
_LIST = pygame.Rect(352, _LEFT.y, 258, menu_height(13))
_HELP = pygame.Rect(_LIST.x, _LIST.bottom + 2, _LIST.width, _LEFT.bottom - _LIST.bottom - 2)
_INSIDE = _LEFT.inflate(-24, -20)
_COLUMN = 50


class SheetScreen(Screen[None]):
    help = ScreenHelp("sheet", (Button.NEXT_HERO,))
    opaque = False
    pauses_below = False  # As for the pause menu.

    def __init__(self, app: App, battle: Battle, event_index: EventIndex, slot: int) -> None:
        super().__init__(app)
        self._battle, self._event_index = battle, event_index
        self._slots = [each.joined.fighter for each in event_index.fighters(battle.tick) if not each.dismissed] or [
            slot
        ]
        box = pygame.Rect(_LEFT.x, _LEFT.bottom + 5, _LIST.right - _LEFT.x, 14)
        self.prompts = PromptBar(app, [Button.NEXT_HERO, Button.BACK], box)
        self._turn_to(slot if slot in self._slots else self._slots[0])

    def handle(self, event: Input) -> None:
        if self.prompts.handle(event):
            return
        if event.pressed(Button.BACK, Button.SHEET):
            self.app.audio.play("back")
            self.finish(None)
        elif event.pressed(Button.LEFT, Button.RIGHT, Button.NEXT_HERO):
            place = self._slots.index(self.fighter.number) + (-1 if event.pressed(Button.LEFT) else 1)
            self._turn_to(self._slots[place % len(self._slots)])
        elif clicked := [slot for slot, tab in self.tabs().items() if event.clicked(tab)]:
            self._turn_to(clicked[0])
        else:
            self.menu.handle(event)

    def tabs(self) -> dict[int, pygame.Rect]:
        """A portrait for each fighter, or for those around this one if they do not all fit."""
        first = max(0, min(self._slots.index(self.fighter.number) - _MOST_TABS // 2, len(self._slots) - _MOST_TABS))
        slots = self._slots[first : first + _MOST_TABS]
        return {slot: pygame.Rect(_LEFT.x + place * _TAB, _LEFT.y - 26, 24, 24) for place, slot in enumerate(slots)}

    def draw(self, canvas: pygame.Surface) -> None:
        dim(canvas, 225)
        for slot, tab in self.tabs().items():
            other = self._battle.fighters[slot]
            portrait = self.art.sprite(other.sprite).portrait
            canvas.fill(colours.WINE if other is self.fighter else colours.NIGHT, tab)
            canvas.blit(portrait if other.life else pygame.transform.grayscale(portrait), tab.inflate(-4, -4))
            pygame.draw.rect(canvas, colours.YELLOW if other is self.fighter else colours.IRON, tab, 1)
        draw_panel(canvas, _LEFT)
        self._draw_heading(canvas)
        self._draw_bars(canvas, _INSIDE.y + 66)
        self._draw_stats(canvas, _INSIDE.y + 128)
        self.menu.draw(canvas)
        draw_panel(canvas, _HELP)
        self.menu.draw_help(canvas, _HELP.inflate(-20, -10))
        self.prompts.draw(canvas)

    def _turn_to(self, slot: int) -> None:
        self.app.audio.play("page")
        self.fighter = self._battle.fighters[slot]
        intent = intent_rows(self.words, self.fighter, lambda number: self._event_index.label(number, self.words))
        self.menu = Menu(self.app, _LIST, [*intent, *trait_rows(self.words, self._battle.ruleset, self.fighter)])
        self._stats = stat_breakdowns(self._battle.ruleset, self.fighter)

    def _say(self, key: str, **arguments: object) -> str:
        return self.words.say(f"battle.sheet.{key}", **arguments)

    def _draw_heading(self, canvas: pygame.Surface) -> None:
        text, fighter = self.art.text, self.fighter
        frame = pygame.Rect(_INSIDE.topleft, (58, 58))
        canvas.fill(colours.SLATE, frame)
        canvas.blit(self.art.sprite(fighter.sprite).bust, frame.inflate(-2, -2))
        pygame.draw.rect(canvas, colours.RUST, frame, 1)
        beside = pygame.Rect(frame.right + 8, frame.y, _INSIDE.right - frame.right - 8, 36)
        name = self._event_index.label(fighter.number, self.words)
        text.draw(canvas, name, beside.topleft, colours.GOLD, width=beside.width - 70, font=Font.BOLD)
        states = {
            "fallen": not self._battle.landed_life(fighter.number),
            "doomed": fighter.will_be_dead,
            "broken": fighter.broken,
            "guarding": fighter.guard_ends is not None,
            "wounded": fighter.heavily_wounded,
        }
        if state := next((key for key, holds in states.items() if holds), None):
            text.draw(canvas, self._say(state), beside.move(0, 2).topright, colours.EMBER, width=90, align="right")
        text.paragraph(canvas, self.words.help(fighter.id), beside.move(0, 19), colours.DETAIL)

    def _draw_bars(self, canvas: pygame.Surface, top: int) -> None:
        text, fighter, kind = self.art.text, self.fighter, self.fighter.spec
        bars = [
            ("life", fighter.life, kind.life, colours.LIFE if fighter.side == "party" else colours.ENEMY_LIFE),
            ("mana", fighter.mana, kind.mana, colours.MANA),
            ("poise", fighter.poise, kind.poise, colours.GOLD),
            ("barrier", fighter.barrier, fighter.barrier, colours.ICE),
        ]
        for key, value, most, colour in bars:
            if most:
                text.draw(canvas, self._say(key), (_INSIDE.x, top), colours.DETAIL, width=62)
                draw_bar(canvas, pygame.Rect(_INSIDE.x + 66, top + 4, 156, 4), value, most, colour)
                text.draw(canvas, self._say("out_of", now=value, most=most), (_INSIDE.right, top), align="right")
                top += 14

    def _draw_stats(self, canvas: pygame.Surface, top: int) -> None:
        text = self.art.text
        rights = [_INSIDE.right - _COLUMN * column for column in (3, 2, 1, 0)]
        for right, key in zip(rights, ("base", "gear", "effects", "total"), strict=True):
            heading = self._say(key)
            text.draw(canvas, heading, (right, top + 2), colours.DETAIL, width=_COLUMN, align="right", font=Font.SMALL)
        canvas.fill(colours.RUST, (_INSIDE.x, top + 12, _INSIDE.width, 1))
        for line, each in enumerate(self._stats, 1):
            y = top + 2 + line * 14
            text.draw(canvas, self._say(f"stats.{each.stat}"), (_INSIDE.x, y), colours.DETAIL, width=120)
            text.draw(canvas, str(each.base), (rights[0], y), align="right")
            for right, change in ((rights[1], each.gear), (rights[2], each.effects)):
                colour = colours.MINT if change > 0 else colours.BAD if change else colours.IRON
                text.draw(canvas, f"{change:+}" if change else "·", (right, y), colour, align="right")
            text.draw(canvas, str(each.total), (rights[3], y), colours.YELLOW, align="right")
