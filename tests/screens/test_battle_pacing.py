"""Work that a live battle spreads over a few frames is never long overdue, and a paused frame waits for none of it."""

import pygame
import pytest

from game.packs.setups import build_setup
from game.rules import foresight
from game.screens.battle import hint_teacher
from game.screens.battle.hint_triggers import DEFEAT, LESSONS
from game.screens.battle.hints import HintScreen
from game.screens.battle.preview_pacer import LONGEST_DELAY, PATIENCE, PreviewPacer
from game.screens.battle.screen import BattleScreen
from game.screens.overlay.overlay import QUEUE
from game.shell.canvas import new_canvas
from tests.support.built_in import content
from tests.support.driver import Driver
from tests.support.sparring import content as sparring_content
from tests.support.sparring import foe, hero, setup


@pytest.fixture
def player():
    with Driver(draw=False) as driver:
        driver.app.audio.audible = False
        yield driver


def watch_the_gang(player, monkeypatch):
    """The screen, and a list that gains, for each frame, whether its chips and cards were up to date."""
    screen = player.show(BattleScreen(player.app, content(), build_setup(content(), "gang", 1), policy="tactics"))
    player.wait(90)
    view, draw, current = screen.view, screen.view.stage.draw, []

    def watched(canvas, tick, choosing, aimed, outlook, pointer):
        draw(canvas, tick, choosing, aimed, outlook, pointer)
        current.append(outlook.before is view.event_index.future(tick))

    monkeypatch.setattr(view.stage, "draw", watched)
    player.draw = True
    return screen, current


def test_a_change_of_foresight_shows_within_50_ms(player, monkeypatch):
    _, current = watch_the_gang(player, monkeypatch)
    player.wait(150)
    late = "".join("." if each else "x" for each in current)
    assert ".xx." in late and "x" * (PATIENCE + 1) not in late


def test_a_preview_waits_out_busy_frames_but_not_for_long():
    def frames_until_shown(busy, looked_ahead):
        shown = []

        def work():
            yield
            shown.append(True)

        pacer = PreviewPacer(0, work)
        for age in range(1, 20):
            pacer.step(age, "cursor", busy, looked_ahead)
            if shown:
                return age - 1
        return None

    assert frames_until_shown(False, False) == 1
    assert frames_until_shown(True, False) == PATIENCE + 1
    assert frames_until_shown(True, True) == LONGEST_DELAY


def test_a_paused_frame_is_up_to_date(player, monkeypatch):
    screen, current = watch_the_gang(player, monkeypatch)
    player.until(lambda: current and not current[-1])
    tick = screen.view.tick
    screen.pause()
    player.wait()
    assert current[-1] and screen.view.tick == tick


def test_a_machine_that_drops_frames_waits_for_nothing(player, monkeypatch):
    _, current = watch_the_gang(player, monkeypatch)
    for _ in range(60):
        player.loop.frame(2 / 60)
    assert len(current) == 60 and all(current)


def test_the_overlay_repeats_one_hurried_frame_but_not_two(player):
    view = player.show(BattleScreen(player.app, content(), build_setup(content(), "skirmish", 1), overlay=QUEUE)).view
    player.wait(30)

    def panel(tick, hurried):
        view.overlay.draw(canvas := new_canvas(), tick, hurried=hurried)
        return pygame.image.tobytes(canvas.subsurface(view.overlay.box(tick)), "RGB")

    second, first = panel(22, False), panel(20, False)
    assert first != second
    assert [panel(21, True), panel(22, True)] == [first, second]


def test_a_lesson_previews_a_few_orders_a_tick_and_still_gives_its_advice(player, monkeypatch):
    ages, real = [], foresight.preview
    monkeypatch.setattr(foresight, "preview", lambda state, order: ages.append(player.app.age) or real(state, order))
    monkeypatch.setattr(hint_teacher, "WORK_A_TICK", 1)
    known = [DEFEAT, *(lesson.name for lesson in LESSONS if lesson.name != "first_blow")]
    player.app.change_settings(lessons_seen=known)
    fought = setup([hero(skills=())], [foe(tactics="brute", strength=40)])
    player.show(BattleScreen(player.app, sparring_content(), fought, campaign=True))
    player.until(lambda: isinstance(player.top, HintScreen))
    assert player.top.remark == "Try it now. Bryn: Guard."
    assert len(ages) == len(set(ages)) > 1
