import random
from dataclasses import replace
from functools import cache

import pygame
import pytest

from game.packs.bot_match import bot_match
from game.replay.replay import record
from game.replay.resimulate import run_to
from game.rules.protocol import events as ev
from game.rules.report.recorder import EventRecorder
from game.screens.overlay.overlay import WHY
from game.screens.viewer.playback_controls import KEYS
from game.screens.viewer.playhead import SPEEDS
from game.screens.viewer.rules_check import check_against_rules
from game.screens.viewer.scrub_bar import BOX, FLAG_COLOURS, GRIP
from game.screens.viewer.viewer import Viewer
from game.screens.widgets.crawl_history import HistoryScreen
from game.shell.buttons import Button, Device
from game.shell.canvas import new_canvas
from game.stage.comfort_options import Comfort
from game.stage.event_index import EventIndex
from game.stage.layout import PLAQUE
from game.stage.stage import Stage
from tests.support import built_in, sparring
from tests.support.built_in import played, words
from tests.support.driver import Driver
from tests.support.soak import amount
from tests.support.sparring import content, foe, hero


def fought(setup, told_by=None):
    recorder = EventRecorder()
    match = bot_match(content(), setup, "tactics", recorder)
    match.play_out()
    return record(match.battle, recorder.events, told_by or words())


@cache
def won():
    """A victory with a cancel, a break and two falls in it."""
    enemies = [foe(life=70, tactics="looming", poise=12), foe("rat", life=40, tactics="brute", strength=3)]
    return fought(sparring.setup(enemies=enemies, opening="ambush"))


@cache
def lost():
    return fought(sparring.setup([hero(life=60)], [foe(tactics="brute")]))


@pytest.fixture
def player():
    with Driver(draw=False) as driver:
        yield driver


def watch(player, replay=None, ruleset=None, **manner):
    return player.show(Viewer(player.app, ruleset or content(), replay or won(), **manner))


def scene(canvas):
    """A frame's pixels without the viewer's controls."""
    canvas = canvas.copy()
    for box in (PLAQUE, GRIP):
        canvas.fill(0, box)
    return pygame.image.tobytes(canvas, "RGB")


def test_it_opens_paused_and_steps_by_ticks_within_the_replay(player):
    playhead = watch(player, tick=100).playhead
    player.wait(5)
    ticks = [playhead.tick]
    for button in (Button.STEP, Button.STEP_BACK, Button.START, Button.STEP_BACK, Button.END, Button.STEP):
        player.press(button)
        ticks.append(playhead.tick)
    assert ticks == [100, 101, 100, 0, 0, won().last_tick, won().last_tick]


def test_a_held_step_repeats(player):
    playhead = watch(player, tick=100).playhead
    player.hold(Button.STEP_BACK)
    player.wait(40)
    assert playhead.tick < 96


def test_it_steps_from_command_to_command_either_way(player):
    viewer = watch(player)
    commands = sorted({event.tick for event in won().events if isinstance(event, ev.Committed) and event.command})
    for tick in [*commands, won().last_tick]:
        player.press(Button.NEXT_ACTION)
        assert viewer.playhead.tick == tick
    for tick in [*reversed(commands), 0]:
        player.press(Button.PREVIOUS_ACTION)
        assert viewer.playhead.tick == viewer.overlay.selection.at(tick).action.tick == tick


@pytest.mark.parametrize(("button", "way"), [(Button.PLAY, 1), (Button.REVERSE, -1)])
def test_it_plays_either_way_from_an_eighth_to_eight_times(player, button, way):
    playhead = watch(player, tick=300).playhead
    player.press(*[Button.SLOWER] * 5, button)
    covered = []
    for _ in SPEEDS:
        before = playhead.tick
        player.wait(8)
        covered.append((playhead.tick - before) * way)
        player.press(Button.FASTER)
    assert covered == [1, 2, 4, 8, 16, 32, 64]
    player.until(lambda: not playhead.way)
    assert playhead.tick == (won().last_tick if way > 0 else 0)
    player.press(button, button)
    assert not playhead.way and 0 < playhead.tick < won().last_tick


@pytest.mark.parametrize("encounter", ["gang", "warden"])
def test_a_tick_has_the_live_stages_pixels_however_it_was_reached(encounter):
    replay, dice = played(encounter), random.Random(4)
    moves = (*KEYS, Button.LEFT, Button.RIGHT, Button.UP, Button.DOWN)
    seen = {}
    with Driver() as player:
        viewer = watch(player, replay, built_in.content())
        for _ in range(amount(25, 1000)):
            player.drag(BOX, (dice.randrange(640), 290))
            player.press(*dice.choices(moves, k=2), Button.STEP)
            shown = scene(player.screenshot())
            assert seen.setdefault(viewer.playhead.tick, shown) == shown

        recorder, canvas = EventRecorder(), new_canvas()
        match = bot_match(built_in.content(), replay.setup, "tactics", recorder)
        live = Stage(player.app.art, words(), built_in.content(), EventIndex(recorder.events), Comfort())
        for tick in sorted(seen):
            match.skip(tick)
            live.draw(canvas, tick)
            assert scene(canvas) == seen[tick]


def test_the_controls_leave_the_partys_rows_alone(player):
    rows = watch(player).stage.rows.values()
    assert not any(row.box.colliderect(box) for row in rows for box in (PLAQUE, BOX))


def test_the_bar_marks_falls_breaks_and_cancels_and_a_click_snaps_to_one(player):
    viewer = watch(player)
    assert {flag.kind for flag in viewer.flags} == {"enemy_falls", "break", "cancel"}
    falls = [event.tick for event in won().events if isinstance(event, ev.Fell)]
    assert [flag.tick for flag in viewer.flags if flag.kind == "enemy_falls"] == falls
    flag = viewer.flags[0]
    x = viewer.bar.x_of(flag.tick)
    assert player.screenshot().get_at((x, BOX.y + 5))[:3] == FLAG_COLOURS[flag.kind]
    player.click((x - 2, BOX.centery))
    assert (viewer.playhead.tick, viewer.overlay.selection.at(flag.tick).number) == (flag.tick, flag.action)


def test_a_drag_scrubs_in_silence_even_off_the_bar_and_playing_is_heard(player):
    viewer = watch(player)
    player.mouse((5, BOX.centery), down=True)
    for x in range(6, 400):
        player.point((x, 100))
    player.mouse((399, 100), down=False)
    player.point((500, BOX.centery))
    assert viewer.playhead.tick == viewer.bar.tick_at(399)
    player.press(Button.START, Button.NEXT_ACTION, Button.END, Button.REVERSE)
    player.wait(300)
    assert player.heard == []
    player.press(Button.START, Button.PLAY)
    player.wait(200)
    assert player.heard


def test_a_click_on_a_crawl_line_goes_to_its_tick_and_explains_its_action(player):
    told = next(event for event in won().events if isinstance(event, ev.Told) and event.key == "cancel")
    viewer = watch(player, tick=told.tick + 20)
    player.click(next(box for box, line in viewer.stage.lines(told.tick + 20) if line is told))
    assert (viewer.playhead.tick, viewer.overlay.page) == (told.tick, WHY)
    assert viewer.overlay.selection.at(told.tick).number == told.action


@pytest.mark.parametrize("device", Device)
def test_each_device_alone_reaches_the_history_and_takes_over(player, device):
    player.device = device
    viewer = watch(player)
    if device is Device.MOUSE:
        player.click_prompt(viewer.controls.bars[0], Button.HELP)
    else:
        player.press(Button.HELP)
    player.choose(player.top.menu, Button.HISTORY)
    assert isinstance(player.top, HistoryScreen)
    player.choose(player.top.menu, 5)
    tick = [event for event in won().events if isinstance(event, ev.Told)][5].tick
    assert viewer.playhead.tick == tick
    if device is Device.MOUSE:
        player.click(KEYS[Button.STEP])
        player.click_prompt(viewer.controls.bars[1], Button.TAKE_OVER)
    else:
        player.press(Button.STEP, Button.TAKE_OVER)
    assert player.answers == [tick + 1]


def test_back_answers_nothing_and_taking_over_can_be_forbidden(player):
    watch(player, can_take_over=False)
    player.press(Button.TAKE_OVER)
    assert player.answers == []
    player.press(Button.BACK)
    assert player.answers == [None]


@pytest.mark.parametrize("replay", [won, lost])
def test_a_battle_can_be_taken_over_until_the_tick_that_decides_it(player, replay):
    viewer = watch(player, replay())
    last = viewer.rules_check.last_chance
    assert run_to(content(), replay(), last)[0].outcome is None
    assert run_to(content(), replay(), last + 1)[0].outcome == replay().outcome
    viewer.playhead.seek(last + 1)
    player.press(Button.TAKE_OVER)
    assert player.answers == [] and "refuse" in player.heard
    player.press(Button.STEP_BACK, Button.TAKE_OVER)
    assert player.answers == [last]


def test_a_recording_that_stops_in_mid_fight_can_be_taken_over_at_its_end():
    battle, recorder = run_to(content(), won(), 150)
    assert check_against_rules(content(), record(battle, recorder.events, words())).last_chance == 150


def test_a_replay_of_other_rules_plays_and_is_taken_over_only_before_they_differ(player):
    jab = replace(content().skills["jab"], power=300)
    first = next(event.tick for event in won().events if isinstance(event, ev.Committed) and event.move == "jab")
    viewer = watch(player, ruleset=replace(content(), skills=content().skills | {"jab": jab}), tick=first)
    assert [flag.tick for flag in viewer.flags if flag.kind == "differs"] == [first]
    player.press(Button.TAKE_OVER, Button.STEP)
    assert player.answers == [] and viewer.playhead.tick == first + 1
    player.press(Button.STEP_BACK, Button.STEP_BACK, Button.TAKE_OVER)
    assert player.answers == [first - 1]


def test_it_plays_with_its_pack_gone_and_still_knows_the_names(player):
    setup = sparring.setup(enemies=[foe("gribble", life=60, tactics="looming")], arena="nowhere")
    replay = fought(setup, words().backed_by({"names.gribble.name": "Old {Gribble}"}))
    viewer = watch(player, replay, replace(content(), skills={}), overlay=True)
    assert viewer.rules_check.differs_at is not None
    frames = set()
    for tick in range(0, replay.last_tick, replay.last_tick // 10):
        viewer.playhead.seek(tick)
        player.press(Button.OVERLAY)
        frames.add(scene(player.screenshot()))
    assert len(frames) >= 10
    player.press(Button.HISTORY)
    assert any("Old {Gribble}" in row.label for row in player.top.menu.rows)


def test_a_replay_reads_in_the_viewers_language(player):
    player.app.words = type(words())("xx", dict(words().lines) | {"crawl.victory": "Sieg!"})
    watch(player)
    player.press(Button.HISTORY)
    assert player.top.menu.rows[-1].label == "Sieg!"
