"""All that is seen and heard of a live battle, apart from its menus."""

from collections.abc import Sequence

import pygame

from game.packs.content import Content
from game.rules.protocol.events import Event
from game.screens.battle.foresight_pacer import ForesightPacer
from game.screens.battle.foresight_text import ForesightText
from game.screens.battle.info_card import InfoCard
from game.screens.overlay.overlay import Overlay
from game.shell.app import App
from game.shell.memory import free_memory
from game.stage.comfort_options import Comfort
from game.stage.event_index import EventIndex
from game.stage.needed_sprites import sprites
from game.stage.soundtrack import Soundtrack, cries
from game.stage.stage import Stage


class BattleView:
    """Its tick follows the battle's, and runs on after the end so that the winners can pose."""

    def __init__(self, app: App, content: Content, events: Sequence[Event], tick: int, page: int) -> None:
        free_memory()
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

    def unload_enemies(self) -> None:
        """Their sprites and cries would otherwise pile up, fight after fight."""
        needed: dict[str, set[str]] = {"party": set(), "enemy": set()}
        for joined in self.event_index.roster:
            needed[joined.side] |= sprites(self._content, joined, self.event_index.began.encounter)
        for name in needed["enemy"] - needed["party"]:
            self._app.art.forget_sprite(name)
            self._app.audio.forget(cries([name]))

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
        timing = self._app.frame_seconds, self._app.frame_ticks
        self.overlay.draw(canvas, self.tick, timing, hurried=self.pacer.just_changed)

    def _build(self, page: int) -> None:
        app = self._app
        self._worded_for = (app.words, app.settings.plain_font)
        self.stage = Stage(app.art, app.words, self._content, self.event_index, self._comfort())
        self.overlay = Overlay(app.art, app.words, self.stage, page=page)
        self.pacer = ForesightPacer(self.stage)
        self.stage.lay_out_timeline(self.tick, self.stage.outlooks.at(self.tick))  # The first frame has enough to do.

    def _comfort(self) -> Comfort:
        return Comfort(self._app.settings.shake, self._app.settings.flash)
