"""Walking a floor. Every other screen of the campaign is opened from here, and comes back here."""

import sys
from collections.abc import Iterator

import pygame

from game.files.errors import BadInput
from game.screens.campaign.autosave import WHILE_WALKING, Autosave
from game.screens.campaign.chart import ChartPage
from game.screens.campaign.clash import Clash
from game.screens.campaign.ending import EndingScreen, Prologue
from game.screens.campaign.equipment import offer_upgrades
from game.screens.campaign.hud import Hud
from game.screens.campaign.interlude import gates_to_raise, show_changes
from game.screens.campaign.marks import Marks
from game.screens.campaign.party import PartyPage
from game.screens.campaign.scenery import Scenery
from game.screens.campaign.shop import ShopPage
from game.screens.campaign.skills import SkillsPage
from game.screens.campaign.steering import Steering
from game.screens.campaign.story import NoteScreen, SceneScreen
from game.screens.campaign.view import View
from game.screens.widgets.dialog import message, question
from game.shell.app import App
from game.shell.buttons import Button
from game.shell.input import Input
from game.shell.screen import Screen
from game.shell.wipe import Wipe
from game.world import fights, story
from game.world.floor import Chest, Merchant, Note, Stairs
from game.world.news import Found, Met, News, Perished, Suffered
from game.world.party import Party
from game.world.walk import Walk

_SOUNDS = {
    "stepped": "footstep",
    "door": "door",
    "locked": "refuse",
    "rested": "rest",
    "noticed": "alert",
    "bolted": "howl",
}
_LONG_PRESS = 20  # Ticks.


class FloorScreen(Screen[None]):
    def __init__(self, app: App, party: Party, autosave: Autosave) -> None:
        """Raises BadInput if the run's floor cannot be played."""
        super().__init__(app)
        self.party, self.run, self.autosave = party, party.run, autosave
        self._hud_shows = app.inputs.device, self.run.experience
        self._away = False
        self._clicked_at: int | None = None
        self._interlude: Iterator[bool] | None = None  # What the camera is showing, while the player waits.
        self._scenery = Scenery(app.art, party, party.run.floor)
        self._begin(Walk(party, self._scenery.floor))

    @property
    def has_control(self) -> bool:
        """Whether the player, rather than the camera or another screen, is in charge."""
        return self.app.top is self and self._interlude is None

    def shown(self) -> None:
        self.hud.refresh()
        self.steering.stop()
        self._clicked_at, self._away = None, False
        self.autosave.within()
        self.view.watching, self.view.talking = None, False
        opening = self.party.content.campaign.opening
        if opening not in self.run.scenes:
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
            self.app.push(SkillsPage(self.app, self.walk, self.autosave))
        elif event.pressed(Button.MENU, Button.BACK) or event.clicked(self.hud.party_box):
            self.app.audio.play("page")
            self.app.push(PartyPage(self.app, self.walk, self.autosave), self._leave_if)
        elif event.pressed(Button.MAP):
            self.app.audio.play("page")
            self.app.push(ChartPage(self.app, self.walk, self.autosave))
        elif event.clicked():
            self._clicked_at = self.app.age
            self.steering.go_to(self.view.cell_at(self.art, event.at))
        else:
            self.steering.handle(event)

    def tick(self) -> None:
        self.view.tick()
        if self._hud_shows != (showing := (self.app.inputs.device, self.run.experience)):
            self._hud_shows = showing
            self.hud.refresh()
        if self.app.top is not self or self._away:
            return
        if self._interlude and not next(self._interlude, False):
            self._interlude = self.view.watching = None
        if self._interlude:
            self.walk.grant_grace()
            self.walk.tick()
        elif not self._story_moves_on():
            self.walk.tick()
            if not self.walk.news and not (self.walk.busy or story.due_scene(self.walk)):
                self._follow_pointer()
                self.steering.tick()
        while self.walk.news and self.app.top is self:
            self._act_on(self.walk.news.pop(0))

    def upkeep(self) -> None:
        self.autosave.tick()

    def draw(self, canvas: pygame.Surface) -> None:
        self.view.draw_ground(canvas, self.art)
        self.marks.draw_below(canvas, self.steering.target)
        self.view.draw_figures(canvas, self.art)
        self.marks.draw_above(canvas, prompting=self.has_control)
        self.hud.draw_title(canvas)
        if self.has_control:
            self.hud.draw(canvas, unsaved=self.autosave.trouble is not None)

    def focus_lost(self) -> None:
        """Nothing may catch a party whose player is in another window."""
        self.steering.stop()
        self._away = True

    def closing(self) -> str | None:
        self.autosave.close()
        if trouble := self.autosave.trouble:
            print(self.words.say("saves.failed", reason=trouble), file=sys.stderr)  # No window is left to say it in.
            return None
        return self.words.say("saves.saved_to", file=self.autosave.slot.path)

    def crashed(self) -> str | None:
        """The run may be half changed, with a chest open and its loot not yet given, so the last autosave stands."""
        self.autosave.close(save=False)
        return self.closing()

    def _follow_pointer(self) -> None:
        """A button kept down leads the party on as the floor scrolls, so a long way takes one press."""
        if not self.app.inputs.dragging:
            self._clicked_at = None
        elif self._clicked_at is not None and self.app.age - self._clicked_at > _LONG_PRESS:
            self.steering.lead_to(self.view.cell_at(self.art, self.app.inputs.pointer))

    def _leave_if(self, leaving: bool | None) -> None:
        if leaving:
            self.autosave.close()
            self.finish(None)

    def _begin(self, walk: Walk) -> None:
        self.walk = walk
        self.view = View(walk, self._scenery)
        self.app.audio.preload([*_SOUNDS.values(), "chest", "item", "page"])
        self.marks, self.hud = Marks(self.app, self.view), Hud(self.app, self.view)
        self.steering = Steering(walk, self.app.inputs)
        self._interlude = None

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
        self.app.push(ending, lambda _: self._leave_if(True))

    def _play(self, scene: str, after: News | None = None) -> None:
        def seen(_: None) -> None:
            self.run.scenes.append(scene)
            if after:
                self._act_on(after)

        speakers = self.walk.content.scenes[scene].speakers
        self.view.watching = next((each for each in self.walk.prowlers if each.lair.walker in speakers), None)
        self.view.talking = True
        self.app.push(SceneScreen(self.app, self.walk.content, scene), seen)

    def _act_on(self, news: News) -> None:
        app, say = self.app, self.words.say
        self.autosave.within(WHILE_WALKING if isinstance(news, Suffered) or news in ("stepped", "noticed") else 0)
        match news:
            case str():
                app.audio.play(_SOUNDS[news])
                if self.words.has(f"walk.{news}"):
                    self.hud.remark(say(f"walk.{news}"))
            case Suffered():
                self.marks.add(news)
            case Perished():
                self.hud.remark(say("walk.perished"))
            case Found():
                app.audio.play("chest" if news.in_chest else "item")
                self.hud.announce(news.haul)
                if news.haul.left:
                    self.hud.remark(say("walk.left", count=len(news.haul.left)))
                if news.in_chest:
                    offer_upgrades(app, self.walk, self.autosave, news.haul.taken)
            case Met():
                self.walk.news.clear()
                Clash(app, self.walk, self.autosave, news, self._after_fight).begin()
            case Note():
                app.push(NoteScreen(app, news.text))
            case Merchant():
                self._trade(news)
            case Stairs():
                self._ask_to_climb(news)
        if self.has_control and gates_to_raise(self.view):
            self._interlude = show_changes(self.view, self.app.audio)

    def _after_fight(self, gave_up: bool) -> None:
        if gave_up:
            self._begin(fights.give_up(self.walk))
            self.hud.remark(self.words.say("walk.woke"))
        elif gates_to_raise(self.view):
            self._interlude = show_changes(self.view, self.app.audio)

    def _trade(self, merchant: Merchant) -> None:
        if scene := story.greeting(self.walk):
            self._play(scene, after=merchant)
        else:
            self.app.push(ShopPage(self.app, self.walk, self.autosave, merchant))

    def _ask_to_climb(self, stairs: Stairs) -> None:
        walk, say = self.walk, self.words.say
        chests = [cell for cell, fixture in walk.floor.fixtures.items() if isinstance(fixture, Chest)]
        if walk.traces.piles or any(cell not in walk.traces.opened for cell in chests):
            asked = question(self.app, say("walk.leave_behind"), yes=say("walk.climb"), no=say("walk.stay"))
            self.app.push(asked, lambda sure: self._climb(stairs) if sure else None)
        else:
            self._climb(stairs)

    def _climb(self, stairs: Stairs) -> None:
        try:
            self.app.load_packs(self.app.pack_files)  # Forgets the sprites and sounds of the floor below.
            self._scenery.change_to(self.app.art, self.party, stairs.to)
        except BadInput as error:
            self.app.push(message(self.app, str(error)))
            return
        self.run.floor, self.run.at = stairs.to, None
        self._begin(Walk(self.party, self._scenery.floor))
        self.app.audio.play("stairs")
        self.app.wipe = Wipe(self.app.window.canvas)
        self.shown()
