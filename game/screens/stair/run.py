"""A run under way. It owns the save, draws the room, and puts the page for each phase over itself."""

import pygame

from game.files.errors import BadInput
from game.files.save_slot import SaveSlot
from game.packs.content import Content
from game.screens.battle.attempt import Result
from game.screens.campaign.equipment import offer_upgrades
from game.screens.stair.autosave import StairAutosave
from game.screens.stair.battle import StairBattle
from game.screens.stair.map_page import ActMapPage
from game.screens.stair.offers import LevelUpPage, OffersPage
from game.screens.stair.room_page import RoomPage
from game.screens.stair.scenes import EventPage, LanternPage, MerchantPage
from game.screens.stair.summary import SummaryScreen
from game.screens.stair.upgrades import UpgradesPage
from game.screens.widgets.dialog import message
from game.shell.app import App
from game.shell.canvas import WIDTH
from game.shell.screen import Screen
from game.shell.wipe import Wipe
from game.stage.backdrop import Backdrop, arena_backdrop
from game.stair.act_map import acts_in_order
from game.stair.climb import Climb
from game.stair.saves import StairSave

_BANDS = (pygame.Rect(0, 0, WIDTH, 27), pygame.Rect(0, 339, WIDTH, 21))  # Darkened, under the heading and the prompts.
_PAGES: dict[str, type[RoomPage]] = {
    "map": ActMapPage,
    "reward": OffersPage,
    "merchant": MerchantPage,
    "lantern": LanternPage,
    "event": EventPage,
    "result": EventPage,
}


class RunScreen(Screen[None]):
    def __init__(self, app: App, content: Content, save: StairSave, slot: SaveSlot[StairSave]) -> None:
        super().__init__(app)
        self.climb = Climb(content, save.state)
        self.autosave = StairAutosave(app, self.climb, save, slot)
        self.autosave.within()
        self._backdrop = Backdrop(None)
        self._backdrops: dict[str, Backdrop] = {}
        self._found: tuple[str, ...] = ()  # What an event gave, until the player has been asked who should wear it.

    def shown(self) -> None:
        try:
            self._show_phase()
        except BadInput as error:  # A pack's picture or arena is broken. The run waits until it has been mended.
            self.app.push(message(self.app, str(error)), self._leave)

    def upkeep(self) -> None:
        self.autosave.tick()

    def draw(self, canvas: pygame.Surface) -> None:
        self._backdrop.draw(canvas, self.app.age)
        for band in _BANDS:
            canvas.fill((90, 90, 110), band, pygame.BLEND_RGB_MULT)

    def closing(self) -> str | None:
        return self.autosave.window_closing()

    def crashed(self) -> str | None:
        return self.autosave.window_closing(crashed=True)

    def _show_phase(self) -> None:
        app, climb, state = self.app, self.climb, self.climb.state
        if state.over:
            app.audio.sting("victory" if state.phase == "won" else "defeat")
            app.push(SummaryScreen(app, climb.content, self.autosave.save), self._leave)
            return
        if state.fight:
            app.push(StairBattle(app, climb, self.autosave), self._after_fight)
            return
        self._set_the_scene()
        upgrading = state.phase == "reward" and any(offer.kind == "upgrade" for offer in state.offers)
        page = UpgradesPage if upgrading else _PAGES[state.phase]
        app.push(page(app, climb, self.autosave), lambda leaving: self._leave() if leaving else None)
        if state.phase == "result":
            self._found = state.spoils.goods
        elif state.phase == "map":
            found, self._found = self._found, ()
            offer_upgrades(app, climb.party, self.autosave, found)

    def _set_the_scene(self) -> None:
        """The map stands in its boss's arena, and any other room in that of the last fight."""
        app, content, state = self.app, self.climb.content, self.climb.state
        fights = [name for name in state.seen[-1:] if name in content.encounters and state.phase != "map"]
        arena = content.encounters[fights[0] if fights else state.map.boss].arena
        if arena not in self._backdrops:
            self._backdrops[arena] = arena_backdrop(app.art, arena)
        self._backdrop = self._backdrops[arena]
        acts = acts_in_order(content)
        track = f"floor{acts.index(state.map.act) + 1}" if state.map.act in acts else ""
        app.audio.music(track if track in app.pack_files.names("assets/music", ".ogg") else content.campaign.music)
        if state.phase != "result":
            app.wipe = Wipe(app.window.canvas)

    def _after_fight(self, result: Result) -> None:
        state = self.climb.state
        if state.over:
            return
        if result.outcome is None:
            self._leave()
        elif state.phase == "reward" and state.spoils.experience:
            self._set_the_scene()
            self.app.push(LevelUpPage(self.app, self.climb, self.autosave, result.replay))

    def _leave(self, _: object = None) -> None:
        self.autosave.close()
        self.finish(None)
