import pygame
import pytest

from game.shell.buttons import Button, Device
from game.shell.input import REPEAT_DELAY, REPEAT_INTERVAL, Mouse


@pytest.mark.parametrize("device", [Device.KEYBOARD, Device.GAMEPAD])
def test_every_button_can_be_pressed(player, probe, device):
    player.device = device
    player.press(*Button)
    assert all(event.pressed(button) for event, button in zip(probe.inputs, Button, strict=True))
    assert player.app.inputs.device is device


def test_keys_go_by_place_and_not_by_letter(player, probe):
    player.post(pygame.KEYDOWN, scancode=pygame.KSCAN_W, key=pygame.K_z, mod=0)
    player.wait()
    assert probe.inputs[0].buttons == {Button.UP}


def test_a_held_direction_repeats_after_a_pause_and_confirm_never_does(player, probe):
    player.hold(Button.DOWN)
    player.wait(REPEAT_DELAY + 2 * REPEAT_INTERVAL)
    player.release(Button.DOWN)
    player.hold(Button.CONFIRM)
    player.wait(60)
    assert [event.repeat for event in probe.inputs] == [False, True, True, True, False]


def test_a_held_key_does_not_repeat_into_the_next_screen(player, probe, new_probe):
    player.hold(Button.DOWN)
    battle = player.show(new_probe(player.app))
    player.wait(60)
    assert battle.inputs == []


def test_a_button_is_held_until_its_last_key_is_released(player, probe):
    for key, down in (("right", True), ("d", True), ("up", True), ("right", False)):
        player.switch(key, down)
    player.wait()
    assert {button for button in Button if player.app.inputs.held(button)} == {Button.UP, Button.RIGHT}


def test_a_trembling_stick_presses_once_and_a_resting_one_is_not_in_use(player, probe):
    def tilt(*values):
        for value in values:
            player.post(pygame.CONTROLLERAXISMOTION, instance_id=3, axis=pygame.CONTROLLER_AXIS_LEFTY, value=value)
        player.wait()

    tilt(900, -2000)
    assert player.app.inputs.device is Device.KEYBOARD
    tilt(17000, 15000, 17000, 14000, -30000)
    assert [event.buttons for event in probe.inputs] == [{Button.DOWN}, {Button.UP}]
    assert not player.app.inputs.held(Button.DOWN)


@pytest.mark.parametrize("mishap", [pygame.WINDOWFOCUSLOST, pygame.CONTROLLERDEVICEREMOVED])
def test_losing_the_focus_or_the_pad_lets_go_and_tells_the_screen(player, probe, mishap):
    player.device = Device.GAMEPAD
    player.hold(Button.FAST)
    assert player.app.inputs.held(Button.FAST)
    player.post(mishap, instance_id=0)
    player.wait()
    assert not player.app.inputs.held(Button.FAST)
    assert probe.calls[-1] == "focus_lost"


def test_a_pad_that_is_gone_before_it_is_opened_is_ignored(player, probe):
    player.post(pygame.CONTROLLERDEVICEADDED, device_index=7)
    player.press(Button.UP)
    assert len(probe.inputs) == 1


def test_the_mouse_moves_clicks_drags_and_goes_back(player, probe):
    player.drag((10, 20), (30, 40))
    player.wheel(2)
    player.right_click()
    assert [event.mouse for event in probe.inputs[:5]] == list(Mouse)
    assert [event.at for event in probe.inputs[1:4]] == [(10, 20), (30, 40), (30, 40)]
    assert probe.inputs[4].wheel == 2
    assert probe.inputs[5].pressed(Button.BACK)


def test_a_window_opening_under_a_resting_mouse_moves_no_cursor(player, probe):
    player.post(pygame.MOUSEMOTION, pos=(640, 360), rel=(0, 0))
    player.wait()
    assert (probe.inputs, player.app.inputs.device) == ([], Device.KEYBOARD)
