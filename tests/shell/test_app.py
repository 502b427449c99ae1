import os
import random
import subprocess
import sys

import pygame
import pytest

from game.files.errors import BadInput
from game.files.pack_files import PackFiles
from game.shell import wipe
from game.shell.audio import Audio
from game.shell.buttons import Button
from game.shell.crash_report import Crashed
from game.shell.loop import MOST_TICKS_A_FRAME, play
from tests.support.driver import Driver


@pytest.mark.parametrize("rate", [30, 60, 75, 144])
def test_a_second_is_sixty_ticks_at_any_frame_rate(player, probe, rate):
    probe.ticks = 0
    player.wait(10 * rate, elapsed=1 / rate)
    assert probe.ticks == 600


def test_a_long_stall_is_not_caught_up(player, probe):
    player.wait(elapsed=30)
    assert player.app.frame_ticks == MOST_TICKS_A_FRAME


@pytest.mark.parametrize(
    ("size", "picture"),
    [((1280, 720), (0, 0, 1280, 720)), ((1919, 1001), (319, 140, 1280, 720)), ((700, 900), (30, 270, 640, 360))],
)
def test_the_canvas_is_scaled_whole_and_letterboxed(player, probe, size, picture):
    window, picture = player.app.window, pygame.Rect(picture)
    player.draw = True
    player.resize(size)
    red = pygame.mask.from_threshold(window.native.get_surface(), "red", (1, 1, 1))
    assert red.get_bounding_rects() == [picture]
    assert window.to_canvas(picture.topleft) == (0, 0)
    assert window.to_canvas((picture.right - 1, picture.bottom - 1)) == (639, 359)


@pytest.mark.parametrize("size", [(1280, 720), (1999, 1101)])
def test_every_pixel_of_the_canvas_becomes_a_square(player, size):
    window = player.app.window
    window.native.size = size
    window.canvas.get_buffer().write(random.Random(1).randbytes(640 * 360 * 4))
    window.present()
    shown = window.native.get_surface().subsurface(window.picture())
    wanted = pygame.transform.scale(window.canvas, shown.size)
    assert pygame.image.tobytes(shown, "RGB") == pygame.image.tobytes(wanted, "RGB")


def test_f11_is_fullscreen_on_any_screen(player, probe):
    player.tap("f11")
    assert player.app.settings.fullscreen
    assert probe.inputs == []


def test_a_screen_gives_its_answer_once_and_uncovers_the_one_below(player, probe, new_probe):
    asked = player.show(new_probe(player.app))
    asked.finish("first")
    asked.finish("second")
    assert player.answers == ["first"]
    assert probe.calls == ["shown", "shown"]


def test_finishing_takes_the_screens_above_along_unanswered(player, probe, new_probe):
    battle, picker = player.show(new_probe(player.app)), player.show(new_probe(player.app))
    battle.finish("victory")
    assert (player.answers, player.top, picker.calls[-1]) == (["victory"], probe, "closing")


def test_a_successor_answers_in_a_screens_stead(player, probe, new_probe):
    player.app.replace(probe, new_probe(player.app))
    player.top.finish("done")
    assert player.answers == ["done"]
    assert player.loop.over


@pytest.mark.parametrize("pauses_below", [True, False])
def test_a_see_through_screen_takes_the_input_and_may_let_time_pass(player, probe, new_probe, pauses_below):
    player.show(new_probe(player.app, "blue", opaque=False, pauses_below=pauses_below))
    probe.ticks = 0
    player.press(Button.CONFIRM)
    picture = player.screenshot()
    assert (picture.get_at((0, 0)), picture.get_at((50, 50))) == (pygame.Color("blue"), pygame.Color("red"))
    assert (probe.inputs, probe.ticks) == ([], 0 if pauses_below else 1)


def test_the_wipe_sweeps_clockwise_and_swallows_no_input(player, probe, new_probe):
    player.draw, canvas = True, player.app.window.canvas
    player.wait()
    after = player.show(new_probe(player.app, "blue"))
    player.press(Button.CONFIRM)
    assert len(after.inputs) == 1
    player.wait(wipe.TICKS // 2 - 2)
    assert (canvas.get_at((600, 180)), canvas.get_at((40, 180))) == (pygame.Color("blue"), pygame.Color("red"))
    player.wait(wipe.TICKS // 2)
    assert pygame.transform.average_color(canvas)[:3] == (0, 0, 255)


def test_closing_the_window_lets_every_screen_save(new_probe):
    screens = []

    def first(app):
        screens.extend([new_probe(app), new_probe(app)])
        app.push(screens[0])
        pygame.event.post(pygame.event.Event(pygame.QUIT))
        return screens[1]

    play(PackFiles(), first)
    assert [screen.calls.count("closing") for screen in screens] == [1, 1]


def test_a_crash_lets_each_screen_save_and_say_where_though_another_fails_to(new_probe):
    def first(app):
        app.push(new_probe(app))
        return new_probe(app, tick=lambda: 1 / 0, closing=lambda: [][0])

    with pytest.raises(Crashed) as crash:
        play(PackFiles(), first)
    report = crash.value.path.read_text()
    assert all(part in report for part in ("ZeroDivisionError", "IndexError", "The red screen was saved."))


def test_one_screen_failing_to_close_does_not_stop_the_others(new_probe):
    with pytest.raises(ZeroDivisionError), Driver() as player:
        battle = player.show(new_probe(player.app))
        player.show(new_probe(player.app, closing=lambda: 1 / 0))
    assert battle.calls[-1] == "closing"


def test_packs_that_do_not_load_leave_the_old_ones_in_use(player, tmp_path):
    (tmp_path / "assets/fonts").mkdir(parents=True)
    (tmp_path / "assets/fonts/foretold.ttf").write_text("broken")
    before = player.app.pack_files, player.app.art, player.app.words
    with pytest.raises(BadInput):
        player.app.load_packs(PackFiles.with_packs([tmp_path]))
    assert (player.app.pack_files, player.app.art, player.app.words) == before


def test_a_toast_leaves_by_itself(player, probe):
    player.app.toast("Saved.")
    player.wait(60)
    assert player.app.toasts.showing == ["Saved."]
    player.wait(120)
    assert player.app.toasts.showing == []


def test_one_sound_is_not_stacked_within_a_frame(player):
    pygame.mixer.stop()
    for _ in range(19):
        player.app.audio.play("howl")
    assert sum(pygame.mixer.Channel(n).get_busy() for n in range(pygame.mixer.get_num_channels())) == 1


def test_missing_and_broken_sounds_are_silence(player, tmp_path):
    for folder in ("sounds", "music"):
        (tmp_path / "assets" / folder).mkdir(parents=True)
        (tmp_path / "assets" / folder / "noise.ogg").write_text("broken")
    audio = Audio(PackFiles.with_packs([tmp_path]))
    pygame.mixer.stop()
    for name in ("noise", "nothing"):
        audio.play(name)
        audio.music(name)
    assert not pygame.mixer.get_busy()
    assert not pygame.mixer.music.get_busy()


def test_with_no_audio_device_the_game_plays_on(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such driver")
    with Driver() as player:
        player.app.audio.play("confirm")
        player.app.audio.music("title")
        player.app.change_settings(music_volume=3)
        assert not player.app.audio.audible


def test_plain_pygame_is_told_apart(monkeypatch):
    monkeypatch.delattr(pygame, "IS_CE")
    with pytest.raises(BadInput, match="pip install pygame-ce"):
        Driver()


def test_with_no_display_the_message_says_so():
    program = "from tests.support.driver import Driver; Driver()"
    environment = os.environ | {"SDL_VIDEODRIVER": "no such driver"}
    result = subprocess.run([sys.executable, "-c", program], env=environment, capture_output=True, text=True)
    assert "BadInput: A window cannot be opened" in result.stderr
