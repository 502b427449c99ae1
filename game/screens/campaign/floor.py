"""Walking a floor. Every other screen of the campaign is opened from here, and comes back here."""

from collections.abc import Iterator

import pygame

from game.files.errors import BadInput
from game.screens.campaign.autosave import WHILE_WALKING, Autosave
from game.screens.campaign.battle_flow import BattleFlow
from game.screens.campaign.camera_tour import gates_to_raise, show_changes
from game.screens.campaign.ending import EndingScreen, Prologue
from game.screens.campaign.equipment import offer_upgrades
from game.screens.campaign.floor_loader import LoadedFloor
from game.screens.campaign.floor_map import MapPage
from game.screens.campaign.floor_markers import FloorMarkers
from game.screens.campaign.floor_view import FloorView
from game.screens.campaign.hud import Hud
from game.screens.campaign.movement_input import MovementInput
from game.screens.campaign.party import PartyPage
from game.screens.campaign.shop import ShopPage
from game.screens.campaign.skills import SkillsPage
from game.screens.campaign.story import NoteScreen, SceneScreen
from game.screens.widgets.dialog import message, question
from game.shell.app import App
from game.shell.buttons import Button, Device
from game.shell.canvas import Point
from game.shell.input import Input
from game.shell.screen import Screen
from game.shell.screen_help import ScreenHelp
from game.shell.tooltips import Tooltip
from game.shell.wipe import Wipe
from game.world import fights, secrets, story
from game.world.events import EnemyDied, EnemyMet, FloorEvent, LifeChanged, LootFound, RestOffered
from game.world.floor import Chest, Merchant, Note, Stairs
from game.world.party import Party
from game.world.walk import Walk

_SOUNDS = {
    "stepped": "footstep",
    "door": "door",
    "locked": "refuse",
    "rested": "rest",
    "rest_needless": "page",
    "lantern_out": "refuse",
    "noticed": "alert",
    "bolted": "howl",
}
_LONG_PRESS = 20  # Ticks.


class FloorScreen(Screen[None]):
    help = ScreenHelp("floor", (Button.FAST, Button.MAP, Button.MENU))

    def __init__(self, app: App, party: Party, autosave: Autosave) -> None:
        """Raises BadInput if the run's floor cannot be played."""
        super().__init__(app)
        self.party, self.run, self.autosave = party, party.run, autosave
        self._hud_shows = app.inputs.device, self.run.experience
        self._away = False
        self._clicked_at: int | None = None
        self._camera_tour: Iterator[bool] | None = None  # What the camera is showing, while the player waits.
        self._loaded = LoadedFloor(app.art, party, party.run.floor)
        self._begin(Walk(party, self._loaded.floor))

    @property
    def has_control(self) -> bool:
        """Whether the player, rather than the camera or another screen, is in charge."""
        return self.app.top is self and self._camera_tour is None

    def shown(self) -> None:
        self.hud.refresh()
        self.movement.stop()
        self._clicked_at, self._away = None, False
        self.autosave.within()
        self.view.watching, self.view.talking = None, False
        opening = self.party.content.campaign.opening
        if opening and opening not in self.run.scenes:
            self.app.push(Prologue(self.app, self.party.content), lambda _: self.run.scenes.append(opening))
        else:
            own = self.run.floor in self.app.pack_files.names("assets/music", ".ogg")
            music = self.run.floor if own else self.walk.content.campaign.music
            self.app.audio.music(None if story.is_over(self.walk) else music)

    def handle(self, event: Input) -> None:
        self._away = False
        if not self.has_control or self.hud.prompts.handle(event):
            return
        if self.hud.points and event.clicked(self.hud.nudge_box):
            self.app.push(SkillsPage(self.app, self.party, self.autosave, self.walk.at_rest))
        elif event.pressed(Button.MENU, Button.BACK) or event.clicked(self.hud.party_box):
            self.app.audio.play("page")
            self.app.push(PartyPage(self.app, self.walk, self.autosave), self._leave_if)
        elif event.pressed(Button.MAP):
            self.app.audio.play("page")
            self.app.push(MapPage(self.app, self.walk, self.autosave))
        elif event.pressed(Button.FAST) and event.device is Device.MOUSE:  # It cannot hold a prompt and point too.
            self.movement.running = self.hud.running = not self.movement.running
            self.hud.refresh()
        elif event.clicked():
            self._clicked_at = self.app.age
            self.movement.go_to(self.view.cell_at(self.art, event.at))
        else:
            self.movement.handle(event)

    def tick(self) -> None:
        self.view.tick()
        if self._hud_shows != (showing := (self.app.inputs.device, self.run.experience)):
            self._hud_shows = showing
            self.hud.refresh()
        if self.app.top is not self or self._away:
            return
        if self._camera_tour and not next(self._camera_tour, False):
            self._camera_tour = self.view.watching = None
        if self._camera_tour:
            self.walk.grant_grace()
            self.walk.tick()
        elif not self._story_moves_on():
            self.walk.tick()
            if not self.walk.events and not (self.walk.busy or story.due_scene(self.walk)):
                self._follow_pointer()
                self.movement.tick()
        while self.walk.events and self.app.top is self:
            self._act_on(self.walk.events.pop(0))

    def upkeep(self) -> None:
        self.autosave.tick()

    def draw(self, canvas: pygame.Surface) -> None:
        self.view.draw_ground(canvas, self.art)
        self.markers.draw_below(canvas, self.movement.target)
        self.view.draw_figures(canvas, self.art)
        self.markers.draw_above(canvas, prompting=self.has_control)
        self.hud.draw_title(canvas)
        if self.has_control:
            self.hud.draw(canvas, unsaved=self.autosave.trouble is not None)

    def tooltip_at(self, point: Point) -> Tooltip | None:
        return self.hud.tooltip_at(point) if self.has_control else None

    def focus_lost(self) -> None:
        """Nothing may catch a party whose player is in another window."""
        self.movement.stop()
        self._away = True

    def closing(self) -> str | None:
        return self.autosave.window_closing()

    def crashed(self) -> str | None:
        return self.autosave.window_closing(crashed=True)

    def _follow_pointer(self) -> None:
        """A button kept down leads the party on as the floor scrolls, so a long way takes one press."""
        if not self.app.inputs.dragging:
            self._clicked_at = None
        elif self._clicked_at is not None and self.app.age - self._clicked_at > _LONG_PRESS:
            self.movement.lead_to(self.view.cell_at(self.art, self.app.inputs.pointer))

    def _leave_if(self, leaving: bool | None) -> None:
        if leaving:
            self._leave()

    def _leave(self) -> None:
        self.autosave.close()
        self.finish(None)

    def _begin(self, walk: Walk) -> None:
        self.walk = walk
        self.view = FloorView(walk, self._loaded)
        self.app.audio.preload([*_SOUNDS.values(), "chest", "item", "page"])
        self.markers, self.hud = FloorMarkers(self.app, self.view), Hud(self.app, self.view)
        self.movement = MovementInput(walk, self.app.inputs)
        self._camera_tour = None

    def _story_moves_on(self) -> bool:
        """Start whatever the last step or victory has made due, and say whether there was anything."""
        walk = self.walk
        if walk.busy:
            return False
        if scene := story.due_scene(walk):
            self._play(scene)
        elif story.is_over(walk):
            self._show_ending()
        return self.app.top is not self

    def _show_ending(self) -> None:
        self.autosave.now()
        ending: Screen[None]
        try:
            ending = EndingScreen(self.app, self.party)
        except BadInput as error:
            ending = message(self.app, str(error))
        self.app.push(ending, lambda _: self._leave())

    def _play(self, scene: str, after: FloorEvent | None = None) -> None:
        def seen(_: None) -> None:
            self.run.scenes.append(scene)
            if fight := self.walk.content.scenes[scene].fight:
                self.walk.start_fight(fight)
            elif after:
                self._act_on(after)

        if self.walk.content.scenes[scene].secret:
            self.app.audio.play("levelup")
        self.view.watching = self.view.speaker_among(self.walk.content.scenes[scene].speakers)
        self.view.talking = True
        self.app.push(SceneScreen(self.app, self.walk.content, scene), seen)

    def _act_on(self, event: FloorEvent) -> None:
        app, say = self.app, self.words.say
        self.autosave.within(WHILE_WALKING if isinstance(event, LifeChanged) or event in ("stepped", "noticed") else 0)
        match event:
            case str():
                app.audio.play(_SOUNDS[event])
                if self.words.has(f"walk.{event}"):
                    self.hud.show_message(say(f"walk.{event}"))
            case LifeChanged():
                self.markers.add(event)
            case EnemyDied():
                self.hud.show_message(say("walk.perished"))
            case LootFound():
                app.audio.play("chest" if event.in_chest else "item")
                self.hud.show_pickup(event.pickup)
                if event.pickup.left:
                    self.hud.show_message(say("walk.left", count=len(event.pickup.left)))
                if event.in_chest:
                    offer_upgrades(app, self.party, self.autosave, event.pickup.taken)
            case EnemyMet():
                self.walk.events.clear()
                BattleFlow(app, self.walk, self.autosave, event, self._after_fight, self._leave).begin()
            case RestOffered():
                asked = question(app, say("walk.ask_rest"), yes=say("walk.use.rest"), no=say("walk.not_yet"))
                app.push(asked, lambda sure: self.walk.rest(event.lantern) if sure else None)
            case Note():
                app.push(NoteScreen(app, event.text))
            case Merchant():
                self._trade(event)
            case Stairs():
                self._ask_to_climb(event)
        if self.has_control and gates_to_raise(self.view):
            self._camera_tour = show_changes(self.view, self.app.audio)

    def _after_fight(self, gave_up: bool, defeated: bool) -> None:
        if gave_up:
            self._begin(fights.give_up(self.walk, defeated))
            self.hud.show_message(self.words.say("walk.woke" if defeated else "walk.withdrew"))
        elif gates_to_raise(self.view):
            self._camera_tour = show_changes(self.view, self.app.audio)

    def _trade(self, merchant: Merchant) -> None:
        if scene := story.greeting(self.walk):
            self._play(scene, after=merchant)
        else:
            self.app.push(ShopPage(self.app, self.party, self.autosave, merchant.stock))

    def _ask_to_climb(self, stairs: Stairs) -> None:
        walk, say = self.walk, self.words.say
        chests = [cell for cell, fixture in walk.floor.fixtures.items() if isinstance(fixture, Chest)]
        if walk.floor_state.piles or set(chests).difference(walk.floor_state.opened, secrets.hidden_cells(walk)):
            asked = question(self.app, say("walk.leave_behind"), yes=say("walk.climb"), no=say("walk.stay"))
            self.app.push(asked, lambda sure: self._climb(stairs) if sure else None)
        else:
            self._climb(stairs)

    def _climb(self, stairs: Stairs) -> None:
        try:
            self.app.load_packs(self.app.pack_files)  # Forgets the sprites and sounds of the floor below.
            self._loaded.change_to(self.app.art, self.party, stairs.to)
        except BadInput as error:
            self.app.push(message(self.app, str(error)))
            return
        self.run.floor, self.run.at = stairs.to, None
        self._begin(Walk(self.party, self._loaded.floor))
        self.app.audio.play("stairs")
        self.app.wipe = Wipe(self.app.window.canvas)
        self.shown()
