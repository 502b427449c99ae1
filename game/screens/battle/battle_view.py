"""All that is seen and heard of a live battle, apart from its menus."""

import gc
from collections.abc import Sequence

import pygame

from game.packs.content import Content
from game.rules.protocol.events import Event
from game.screens.battle.foresight_text import ForesightText
from game.screens.battle.info_card import InfoCard
from game.screens.overlay.overlay import Overlay
from game.shell.app import App
from game.stage.comfort_options import Comfort
from game.stage.event_index import EventIndex
from game.stage.soundtrack import Soundtrack
from game.stage.stage import Stage


class BattleView:
    """Its tick follows the battle's, and runs on after the end so that the winners can pose."""

    def __init__(self, app: App, content: Content, events: Sequence[Event], tick: int, page: int) -> None:
        # A full collection takes two frames or more. Done now, behind the wipe, it need not come in mid-battle.
        gc.collect()
        self.event_index = EventIndex(events)
        self.tick = tick
        self._app = app
        self._content = content
        self._card = InfoCard(app)
        self._soundtrack = Soundtrack(app.audio, content, self.event_index)
        self._soundtrack.skip_to(tick)
        self._build(page)

    def follow_settings(self) -> None:
        if self._worded_for != (self._app.words, self._app.settings.plain_font):
            self._build(self.overlay.page)
        self.stage.comfort = self._comfort()

    def advance(self) -> None:
        self.tick += 1
        self._soundtrack.play(self.tick)

    def bounds(self, slot: int) -> pygame.Rect:
        return self.stage.bounds(slot, self.tick)

    def dismissed(self, slot: int) -> bool:
        return self.event_index.fighter(slot, self.tick).dismissed

    def label(self, slot: int) -> str:
        return self.event_index.label(slot, self._app.words)

    def draw_pointed(self, canvas: pygame.Surface) -> None:
        """Say what the chip or the timeline's card under the mouse stands for."""
        if blow := self.stage.pointed_blow:
            self._card.draw(
                canvas,
                ForesightText(self._app.words, self.event_index).blow(blow),
                self.stage.taken,
                self.stage.uncovered,
            )

    def draw_overlay(self, canvas: pygame.Surface) -> None:
        self.overlay.draw(canvas, self.tick, timing=(self._app.frame_seconds, self._app.frame_ticks))

    def _build(self, page: int) -> None:
        app = self._app
        self._worded_for = (app.words, app.settings.plain_font)
        self.stage = Stage(app.art, app.words, self._content, self.event_index, self._comfort())
        self.overlay = Overlay(app.art, app.words, self.stage, page=page)

    def _comfort(self) -> Comfort:
        return Comfort(self._app.settings.shake, self._app.settings.flash)
