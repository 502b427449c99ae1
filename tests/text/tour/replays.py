"""The replay viewer, its help, and the list of recent battles."""

from dataclasses import replace
from typing import get_args

from game.replay.recent import recordings, save_recording
from game.rules.protocol import events as ev
from game.screens.viewer.markers import Marker
from game.screens.viewer.playback_controls import KEYS
from game.screens.viewer.recent_battles import RecentBattles
from game.screens.viewer.scrub_bar import FLAG_COLOURS, GRIP, ScrubBar
from game.screens.viewer.viewer import Viewer
from game.shell.buttons import Button
from tests.support import built_in
from tests.text.tour.menus import each_device, toast_each


def viewer(reader):
    app, driver, content, replay = reader.app, reader.driver, built_in.content(), built_in.played("rats")
    save_recording(replay)
    screen = driver.show(Viewer(app, content, replay, 1000, recording=recordings()[0]))
    for _ in range(2):
        driver.press(Button.PLAY)
        for _ in each_device(reader):
            reader.look(screen.controls.draw)
    for box in KEYS.values():
        driver.point(box)
        reader.look(screen.controls.draw_tip)
    for kind in FLAG_COLOURS:
        bar = ScrubBar(screen.stage.event_index, replay.last_tick, [Marker(0, kind, 3)])
        reader.look(bar.draw_tip, app.art.text, app.words, (bar.x_of(0), GRIP.y))
    driver.press(Button.HELP)
    for _ in each_device(reader):
        reader.look()
    driver.press(Button.BACK, Button.KEEP, Button.END, Button.TAKE_OVER)

    driver.show(Viewer(app, content, replace(replay, stored_setup=replay.stored_setup | {"seed": 2}), 1000))
    reader.look(driver.top.controls.draw)
    driver.press(Button.TAKE_OVER)

    for change in ({"rules": replay.rules - 1}, {"rules": replay.rules + 1}, {"stored_setup": None}):
        driver.show(Viewer(app, content, replace(replay, **change)))
        reader.look(driver.top.controls.draw)
        driver.press(Button.TAKE_OVER)

    toast_each(reader, "recent.not_kept")


def recent(reader):
    app, content, replay = reader.app, built_in.content(), built_in.played("rats")
    for recording in recordings():
        recording.path.unlink()
    reader.driver.show(RecentBattles(app, content))
    reader.look()
    longest = max(content.encounters, key=lambda name: app.art.text.measure(app.words.name(name)))
    opening = [event for event in replay.events if isinstance(event, ev.Joined)]
    unfinished = replace(replay, events=(replace(replay.events[0], encounter=longest), *opening))
    save_recording(unfinished, keep=True)
    for outcome in get_args(ev.Outcome):
        save_recording(replace(unfinished, events=(*unfinished.events, ev.Ended(replay.last_tick, outcome))))
    reader.look_at_rows(reader.driver.show(RecentBattles(app, content)).menu)


STOPS = (viewer, recent)
