import pygame
import pytest

from game.screens.widgets.dialog import message, question
from game.screens.widgets.keycaps import button_name
from game.screens.widgets.menu import Menu, menu_height
from game.screens.widgets.menu_row import Row
from game.screens.widgets.prompt_bar import PromptBar
from game.shell.buttons import Button, Device
from game.shell.screen import Screen
from tests.support.cuts import watch_cuts
from tests.support.driver import Driver


class List(Screen):
    def __init__(self, app, rows, **options):
        super().__init__(app)
        self.chosen, self.unhandled = [], []
        box = pygame.Rect(20, 20, 200, menu_height(4))
        self.menu = Menu(app, box, rows, on_choose=self.chosen.append, on_back=lambda: self.finish(None), **options)
        self.prompts = PromptBar(app, [Button.CONFIRM, (Button.FAST, "Hurry"), Button.BACK])

    def handle(self, event):
        if not (self.prompts.handle(event) or self.menu.handle(event)):
            self.unhandled += event.buttons

    def draw(self, canvas):
        self.menu.draw(canvas)
        self.menu.draw_help(canvas, pygame.Rect(20, 200, 200, 24))
        self.prompts.draw(canvas)


def rows(values):
    return [Row(value, f"Row {value}", "3 MP", "potion") for value in values]


@pytest.fixture
def player():
    with Driver(draw=False) as driver:
        yield driver


@pytest.mark.parametrize("columns", [1, 2, 3])
@pytest.mark.parametrize("device", Device)
def test_any_one_device_reaches_every_row(player, device, columns):
    player.device = device
    screen = player.show(List(player.app, rows(range(17)), columns=columns))
    order = [16, 0, 9, 2, 15, 7]
    for value in order:
        player.choose(screen.menu, value)
    assert screen.chosen == order


def test_a_press_shows_on_the_very_next_frame(player):
    player.show(List(player.app, rows("ab")))
    before = pygame.image.tobytes(player.screenshot(), "RGB")
    player.draw = True
    player.press(Button.DOWN)
    assert pygame.image.tobytes(player.app.window.canvas, "RGB") != before
    assert player.heard == ["cursor"]


def test_a_held_key_stops_at_the_end_and_a_fresh_press_goes_round(player):
    menu = player.show(List(player.app, rows("abc"))).menu
    player.hold(Button.DOWN)
    player.wait(90)
    player.release(Button.DOWN)
    assert menu.row.value == "c"
    player.press(Button.DOWN)
    assert menu.row.value == "a"


def test_a_greyed_row_is_refused(player):
    screen = player.show(List(player.app, [Row("rend", "Rend", refusal="Needs 2 points.")]))
    player.press(Button.CONFIRM)
    assert (screen.chosen, player.heard) == ([], ["refuse"])


def test_the_cursor_follows_its_row_or_keeps_its_place_when_rows_change(player):
    menu = player.show(List(player.app, rows("abcd"))).menu
    menu.select("c")
    for values, expected in (("xyzabc", "c"), ("cb", "c"), ("pq", "p"), ("qp", "p"), ("z", "z")):
        menu.set_rows(rows(values))
        assert menu.row.value == expected
        assert menu.box_of(menu.index)


def test_an_empty_menu_can_be_drawn_and_left(player):
    player.draw = True
    player.show(List(player.app, []))
    player.click((30, 30))
    player.press(Button.DOWN, Button.CONFIRM, Button.BACK)
    assert player.answers == [None]


def test_menus_of_one_name_remember_the_cursor(player):
    player.show(List(player.app, rows("abc"), remember="skills"))
    player.press(Button.DOWN)
    assert List(player.app, rows("xyab"), remember="skills").menu.row.value == "b"
    assert List(player.app, rows("abc"), remember="items").menu.row.value == "a"


def test_left_and_right_are_left_to_the_screen_when_the_menu_has_no_use_for_them(player):
    screen = player.show(List(player.app, rows("ab")))
    player.press(Button.LEFT, Button.DOWN)
    assert screen.unhandled == [Button.LEFT]


def test_a_mouse_with_no_wheel_drags_the_scroll_bar(player):
    screen = player.show(List(player.app, rows(range(30))))
    box = screen.menu.box
    player.drag((box.right - 6, box.top + 8), (0, 359))
    assert screen.menu.box_of(29)
    assert screen.chosen == []


def test_a_clicked_prompt_presses_its_button_and_holds_it_with_the_mouse(player):
    screen = player.show(List(player.app, rows("ab")))
    player.click_prompt(screen.prompts, Button.CONFIRM)
    assert screen.chosen == ["a"]
    player.mouse(screen.prompts.box_of(Button.FAST), down=True)
    assert player.app.inputs.held(Button.FAST)
    player.mouse((0, 0), down=False)
    assert not player.app.inputs.held(Button.FAST)


def test_prompts_follow_the_device_in_use(player):
    player.show(List(player.app, []))
    names, looks = [], set()
    for use in (lambda: player.tap("o"), lambda: player.tap("y", Device.GAMEPAD), lambda: player.point((1, 1))):
        use()
        names.append(button_name(player.app, Button.BACK))
        looks.add(pygame.image.tobytes(player.screenshot(), "RGB"))
    assert (names, len(looks)) == (["Esc", "B", "Esc"], 3)


def test_crowded_prompts_stay_in_their_box_and_only_the_longest_is_cut(player):
    long = "A label that goes on and on and on"
    bar = PromptBar(player.app, [Button.BACK, (Button.AUTO, long)], pygame.Rect(100, 0, 150, 14))
    with watch_cuts() as cuts:
        assert all(bar.box.contains(bar.box_of(button)) for button in (Button.BACK, Button.AUTO))
    assert cuts == {long}


@pytest.mark.parametrize("device", Device)
def test_a_question_can_be_answered_yes(player, device):
    player.device = device
    player.choose(player.show(question(player.app, "Start again?")).menu, True)
    assert player.answers == [True]


@pytest.mark.parametrize("button", [Button.CONFIRM, Button.BACK])
def test_a_stray_press_answers_no(player, button):
    player.show(question(player.app, "Start again?"))
    player.press(button)
    assert player.answers == [False]


def test_an_endless_message_keeps_its_button_on_screen(player):
    dialog = player.show(message(player.app, "error\0 " * 9000, "Trouble"))
    assert player.screenshot().get_rect().contains(dialog.menu.box)
