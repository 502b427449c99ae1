"""The replay viewer. The stage is a function of the tick, so all that the viewer does is choose the tick."""

from collections.abc import Callable
from operator import attrgetter

import pygame

from game.packs.content import Content
from game.replay.recent import Recording, keep_replay
from game.replay.replay import Replay
from game.rules.protocol.events import TICKS_A_SECOND, Told
from game.screens.overlay.overlay import OFF, QUEUE, WHY, Overlay
from game.screens.viewer.help import HelpScreen
from game.screens.viewer.keep_notice import try_to_keep
from game.screens.viewer.markers import Marker, command_ticks, find_markers, next_beyond
from game.screens.viewer.playback_controls import PlaybackControls
from game.screens.viewer.playhead import BACKWARDS, FORWARDS, Playhead
from game.screens.viewer.rules_check import check_against_rules
from game.screens.viewer.scrub_bar import GRIP, ScrubBar
from game.screens.widgets.crawl_history import HistoryScreen
from game.shell import colours
from game.shell.app import App
from game.shell.buttons import Button, Device
from game.shell.canvas import Point
from game.shell.input import Input, Mouse
from game.shell.screen import Screen
from game.stage.comfort_options import Comfort
from game.stage.event_index import EventIndex
from game.stage.soundtrack import Soundtrack
from game.stage.stage import Stage

STRIDE = TICKS_A_SECOND // 2  # What left and right move by.
_FASTEST_HEARD = 2


class Viewer(Screen[int | None]):
    """It answers with the tick at which the player takes over, or with None."""

    help = None

    def __init__(
        self,
        app: App,
        content: Content,
        replay: Replay,
        tick: int = 0,
        overlay: bool = False,
        can_take_over: bool = True,
        recording: Recording | None = None,
    ) -> None:
        super().__init__(app)
        self.replay = replay
        self.playhead = Playhead(replay.last_tick, tick)
        self.rules_check = check_against_rules(content, replay)
        self._can_take_over = can_take_over
        self._recording = recording
        self._kept = recording is not None and recording.kept
        self._words = app.words.backed_by(replay.glossary)
        event_index = EventIndex(replay.events)
        self.stage = Stage(app.art, self._words, content, event_index, Comfort(app.settings.shake, app.settings.flash))
        self.overlay = Overlay(app.art, self._words, self.stage, QUEUE if overlay else OFF)
        self._soundtrack = Soundtrack(app.audio, content, event_index, stings=False)
        self._commands = command_ticks(replay.events)
        self.flags = list(find_markers(replay.events, event_index.party))
        if self.rules_check.differs_at is not None:
            self.flags = sorted([*self.flags, Marker(self.rules_check.differs_at, "differs")], key=attrgetter("tick"))
        self.bar = ScrubBar(event_index, replay.last_tick, self.flags)
        self.controls = PlaybackControls(app, self.playhead, self.rules_check)
        self._scrubbing = False
        self._soundtrack.skip_to(self.playhead.tick)

    def shown(self) -> None:
        self.controls.offer([*self._extras()])

    def focus_lost(self) -> None:
        self.playhead.seek(self.playhead.tick)

    def handle(self, event: Input) -> None:
        if self._scrub(event) or self.controls.handle(event):
            return
        tick = self.playhead.tick
        if self.overlay.handle(event, tick, paused=True):
            return
        if event.clicked() and (line := self._line_at(event.at)):
            self._go_to_line(line[1])
        elif event.wheel:
            self._seek(tick + event.wheel)
        elif button := next((button for button in self._button_actions() if event.pressed(button)), None):
            self._button_actions()[button]()

    def tick(self) -> None:
        playhead = self.playhead
        heard = playhead.way == FORWARDS and playhead.speed <= _FASTEST_HEARD
        playhead.advance()
        (self._soundtrack.play if heard else self._soundtrack.skip_to)(playhead.tick)
        self.controls.offer([*self._extras()])

    def draw(self, canvas: pygame.Surface) -> None:
        app, tick = self.app, self.playhead.tick
        self.stage.draw(canvas, tick)
        self.overlay.draw(canvas, tick, (app.frame_seconds, app.frame_ticks))
        self.controls.draw(canvas)
        self.bar.draw(canvas, tick)
        if app.inputs.device is Device.MOUSE and app.top is self:
            self._draw_pointing(canvas)

    def _button_actions(self) -> dict[Button, Callable[[], object]]:
        """Where one control presses several buttons, the first listed wins."""
        playhead, tick = self.playhead, self.playhead.tick
        return {
            Button.BACK: lambda: self.finish(None),
            Button.PLAY: lambda: self._seek(tick) if playhead.way else playhead.play(FORWARDS),
            Button.REVERSE: lambda: self._seek(tick) if playhead.way == BACKWARDS else playhead.play(BACKWARDS),
            Button.SLOWER: lambda: playhead.change_speed(-1),
            Button.FASTER: lambda: playhead.change_speed(1),
            Button.STEP: lambda: self._seek(tick + 1),
            Button.STEP_BACK: lambda: self._seek(tick - 1),
            Button.NEXT_ACTION: lambda: self._go_to_command(FORWARDS),
            Button.PREVIOUS_ACTION: lambda: self._go_to_command(BACKWARDS),
            Button.RIGHT: lambda: self._seek(tick + STRIDE),
            Button.LEFT: lambda: self._seek(tick - STRIDE),
            Button.DOWN: lambda: self._go_to_flag(FORWARDS),
            Button.UP: lambda: self._go_to_flag(BACKWARDS),
            Button.START: lambda: self._jump(0),
            Button.END: lambda: self._jump(playhead.last_tick),
            Button.OVERLAY: self.overlay.turn_page,
            Button.TAKE_OVER: self._take_over,
            Button.KEEP: self._keep,
            Button.HELP: self._show_help,
            Button.HISTORY: self._show_history,
        }

    def _extras(self) -> list[Button]:
        """The buttons that are only sometimes on offer."""
        offers = {
            Button.TAKE_OVER: self._can_take_over and self.playhead.tick <= self.rules_check.last_chance,
            Button.KEEP: not self._kept,
        }
        return [button for button, offered in offers.items() if offered]

    # Moving through time

    def _seek(self, tick: int) -> None:
        self.playhead.seek(tick)
        self._soundtrack.skip_to(self.playhead.tick)

    def _jump(self, tick: int, action: int | None = None) -> None:
        """Seek, and select an action there, or else the latest."""
        self._seek(tick)
        if action is None:
            self.overlay.selection.follow()
        else:
            self.overlay.selection.pick(action, tick)

    def _go_to_command(self, way: int) -> None:
        index = next_beyond(self._commands, self.playhead.tick, way)
        self._jump(way * self.playhead.last_tick if index is None else self._commands[index])

    def _go_to_flag(self, way: int) -> None:
        index = next_beyond([flag.tick for flag in self.flags], self.playhead.tick, way)
        if index is not None:
            self._jump(self.flags[index].tick, self.flags[index].action)

    def _go_to_line(self, told: Told | None) -> None:
        if told:
            self._jump(told.tick, told.action)
            if told.action is not None and not self.overlay.page:
                self.overlay.page = WHY

    def _scrub(self, event: Input) -> bool:
        """A click on the bar snaps to a flag near it; a drag does not."""
        if event.mouse in (Mouse.CLICK, Mouse.RELEASE):
            self._scrubbing = event.clicked(GRIP)
        if not self._scrubbing or event.mouse not in (Mouse.CLICK, Mouse.DRAG):
            return False
        if event.clicked() and (flag := self.bar.flag_at(event.at[0])):
            self._jump(flag.tick, flag.action)
        else:
            self._jump(self.bar.tick_at(event.at[0]))
        return True

    # The other buttons

    def _take_over(self) -> None:
        tick, differs = self.playhead.tick, self.rules_check.differs_at
        if Button.TAKE_OVER in self._extras():
            self.app.audio.play("confirm")
            self.finish(tick)
        elif self._can_take_over and self.rules_check.obstacle:
            self.app.audio.play("refuse")
            self.app.toast(self.words.say(f"viewer.cannot_take_over.{self.rules_check.obstacle}"))
        elif self._can_take_over:
            self.app.audio.play("refuse")
            why = "differs" if differs is not None and tick >= differs else "decided"
            self.app.toast(self.words.say(f"viewer.too_late.{why}", tick=self.rules_check.last_chance + 1))

    def _keep(self) -> None:
        if self._kept:
            self.app.toast(self.words.say("recent.kept"))
        else:
            self._kept = try_to_keep(self.app, lambda: keep_replay(self.replay, self._recording))

    def _show_help(self) -> None:
        def chosen(button: Button | None) -> None:
            if button:
                self._button_actions()[button]()

        self.app.push(HelpScreen(self.app, self._extras()), chosen)

    def _show_history(self) -> None:
        told = [event for event in self.replay.events if isinstance(event, Told)]
        history = HistoryScreen(self.app, told, self.replay.fighters, self._words, self.replay.events)
        history.menu.select(max(0, sum(line.tick <= self.playhead.tick for line in told) - 1))
        self.app.push(history, self._go_to_line)

    # Drawing

    def _line_at(self, point: Point) -> tuple[pygame.Rect, Told] | None:
        if self.overlay.page and self.overlay.box(self.playhead.tick).collidepoint(point):
            return None
        return next((line for line in self.stage.lines(self.playhead.tick) if line[0].collidepoint(point)), None)

    def _draw_pointing(self, canvas: pygame.Surface) -> None:
        pointer = self.app.inputs.pointer
        if self._scrubbing or GRIP.collidepoint(pointer):
            self.bar.draw_tip(canvas, self.art.text, self._words, pointer)
        elif line := self._line_at(pointer):
            canvas.fill(colours.GOLD, (line[0].bottomleft, (line[0].width, 1)))
        else:
            self.controls.draw_tip(canvas)


def playing(viewer: Viewer) -> Viewer:
    """For one who asked to watch: a battle's first tick is only an empty room."""
    viewer.playhead.play(FORWARDS)
    return viewer
