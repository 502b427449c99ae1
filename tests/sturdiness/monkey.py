"""A player who presses anything, and then has to find the way out."""

from collections import Counter
from dataclasses import replace

import pygame

from game.packs.translations import languages
from game.screens.battle.pause import PauseScreen
from game.screens.battle.result import ResultScreen
from game.screens.campaign.autosave import WHILE_WALKING
from game.screens.campaign.floor import FloorScreen
from game.screens.campaign.party_menu import PartyMenu
from game.screens.stair.battle import StairBattle
from game.screens.stair.run import RunScreen
from game.screens.title.screen import TitleScreen
from game.screens.widgets.dialog import Dialog
from game.shell.bindings import BINDABLE, rebind
from game.shell.buttons import DIRECTIONS, Button, Device
from game.shell.canvas import HEIGHT, WIDTH
from game.shell.control_names import KEYS
from game.shell.loop import MOST_TICKS_A_FRAME, TICK
from tests.support import fighting

BOUND = (Device.KEYBOARD, Device.GAMEPAD)
CONTROLS = {Device.KEYBOARD: sorted(KEYS.values()), Device.GAMEPAD: sorted(BINDABLE[Device.GAMEPAD])}
# Leaning towards the buttons that lead deeper, or it would hardly get past a first menu.
BUTTONS = [*Button, *[*DIRECTIONS] * 6, *[Button.CONFIRM] * 18]
DRAW_EVERY = 50  # Frames, on average.


class Monkey:
    def __init__(self, driver, dice):
        self.driver, self.app, self.dice = driver, driver.app, dice
        self.inputs = 0
        self.handled = Counter()  # Inputs given, by the class of each screen on the stack.
        self.drawn = Counter()
        self._held = []
        self._last_drawn = None
        self._whims = {
            self._press: 500,
            self._tap_anything: 50,
            self._hold: 50,
            self._let_go: 50,
            self._tilt: 20,
            self._point: 80,
            self._click: 120,
            self._half_click: 50,
            self._wheel: 40,
            self._idle: 25,
            self._plug: 6,
            self._leave_window: 5,
            self._resize: 2,
            self._go_for_tea: 3,
            self._change_an_option: 2,
        }

    def play(self, inputs):
        """Give that many inputs, or fewer if they quit the game. Some arrive several to a frame."""
        self._frame(0)
        whims = self.dice.choices(list(self._whims), list(self._whims.values()), k=inputs)
        for whim in whims:
            if self.driver.loop.over:
                break
            self.inputs += 1
            self.handled.update(type(screen) for screen in self.app.screens)
            whim()
            if self.dice.random() < 0.8:
                self._frame(self.dice.choice((0, 1, 1, 1, 2, MOST_TICKS_A_FRAME)))
        while self._held:
            self._let_go()
        self.driver.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=1)
        self.driver.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
        self.driver.mouse((0, 0), down=False)

    def find_the_way_out(self):
        """With one device: Back, except where that goes round in a circle. There, the last row, and then Yes."""
        driver = self.driver
        driver.device = self.dice.choice(list(Device))
        for _ in range(300):
            if driver.loop.over:
                return
            match driver.app.screens[-2:]:
                case [*_, PauseScreen() as pause] if pause.bare and self._overlay_is_open():
                    self._close_overlay(pause)
                case [*_, PauseScreen(bare=False) | PartyMenu() | TitleScreen() as top]:
                    driver.choose(top.menu, top.menu.rows[-1].value)
                case [*_, ResultScreen() as top] if top.menu.rows[0].value != "continue":
                    fighting.leave_result(driver, top.menu.rows[-1].value)
                case [PauseScreen() | PartyMenu() | StairBattle(), Dialog() as asked]:
                    driver.choose(asked.menu, True)
                case _:
                    fighting.back(driver)
            driver.wait(2, MOST_TICKS_A_FRAME * TICK)
        raise AssertionError(f"There is no way out of {driver.app.screens} with the {driver.device}.")

    def _overlay_is_open(self):
        return fighting.battle_screen(self.driver).view.overlay.page

    def _close_overlay(self, pause):
        if self.driver.device is Device.MOUSE:
            self.driver.click_prompt(pause.bars[1], Button.OVERLAY)
        else:
            self.driver.press(Button.OVERLAY)

    def _frame(self, ticks):
        """Drawing is most of the cost, so it is done now and then, and more often as the screens change."""
        self.driver.loop.frame(ticks * TICK, draw=self.dice.randrange(10 * DRAW_EVERY) == 0)
        showing = [type(screen) for screen in self.app.screens]
        due = self.dice.randrange(DRAW_EVERY if showing == self._last_drawn else 5) == 0
        if due or not self.drawn.keys() >= set(showing):
            self._last_drawn = showing
            self.drawn.update(showing)
            self.app.draw(self.app.window.canvas)

    def _bound(self):
        device = self.dice.choice(BOUND)
        return self.dice.choice(self.app.settings.bindings(device)[self.dice.choice(BUTTONS)]), device

    def _anywhere(self):
        """A place in the window: often a row of the menu, and sometimes off the canvas."""
        dice, picture = self.dice, self.app.window.picture()
        menu = getattr(self.app.top, "menu", None)
        box = menu.box if menu and dice.random() < 0.4 else pygame.Rect(0, 0, WIDTH, HEIGHT).inflate(40, 40)
        scale = picture.width // WIDTH
        x, y = dice.randint(box.left, box.right), dice.randint(box.top, box.bottom)
        return picture.x + x * scale, picture.y + y * scale

    def _tap(self, control, device):
        self.driver.switch(control, True, device)
        self.driver.switch(control, False, device)

    def _press(self):
        self._tap(*self._bound())

    def _tap_anything(self):
        device = self.dice.choice(BOUND)
        self._tap(self.dice.choice(CONTROLS[device]), device)

    def _hold(self):
        self._held.append(self._bound())
        control, device = self._held[-1]
        self.driver.switch(control, True, device)

    def _let_go(self):
        if self._held:
            control, device = self._held.pop(self.dice.randrange(len(self._held)))
            self.driver.switch(control, False, device)
        else:
            self.driver.post(pygame.KEYUP, scancode=self.dice.randrange(300))

    def _tilt(self):
        value = self.dice.choice((0, 0, self.dice.randint(-32768, 32767)))
        self.driver.post(pygame.CONTROLLERAXISMOTION, instance_id=1, axis=self.dice.randrange(7), value=value)

    def _point(self):
        self.driver.post(pygame.MOUSEMOTION, pos=self._anywhere(), rel=(1, 1))

    def _click(self):
        at, button = self._anywhere(), self.dice.choices((1, 2, 3, 6), (20, 1, 2, 1))[0]
        self.driver.post(pygame.MOUSEMOTION, pos=at, rel=(1, 1))
        self.driver.post(pygame.MOUSEBUTTONDOWN, pos=at, button=button)
        self.driver.post(pygame.MOUSEBUTTONUP, pos=at, button=button)

    def _half_click(self):
        """Whatever comes between a press and its release is a drag."""
        kind = pygame.MOUSEBUTTONUP if self.app.inputs.dragging else pygame.MOUSEBUTTONDOWN
        self.driver.post(kind, pos=self._anywhere(), button=pygame.BUTTON_LEFT)

    def _wheel(self):
        self.driver.post(pygame.MOUSEWHEEL, x=self.dice.randint(-1, 1), y=self.dice.choice((-40, -2, -1, 0, 1, 2, 40)))

    def _idle(self):
        for _ in range(self.dice.randint(1, 20)):
            self._frame(MOST_TICKS_A_FRAME)

    def _plug(self):
        kind = self.dice.choice((pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED))
        pad = self.dice.randrange(2)
        self.driver.post(kind, device_index=pad, instance_id=pad)

    def _leave_window(self):
        self.driver.post(pygame.WINDOWFOCUSLOST)
        self.driver.post(self.dice.choice((pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWFOCUSGAINED)))

    def _go_for_tea(self):
        """Whatever screen the game is left on, a kill from then on loses nothing that the player has earned."""
        self.driver.lose_focus()
        for floor in [screen for screen in self.app.screens if isinstance(screen, FloorScreen)]:
            floor.autosave.wait()
            self.driver.wait(WHILE_WALKING // MOST_TICKS_A_FRAME + 1, MOST_TICKS_A_FRAME * TICK)
            floor.autosave.wait()
            saved = floor.autosave.slot.peek().run
            assert _earned(saved) == _earned(floor.run), f"The run is not saved under {self.app.screens}."
        for stair in [screen for screen in self.app.screens if isinstance(screen, RunScreen)]:
            for _ in range(2):
                stair.autosave.tick()
                stair.autosave.wait()
            saved, state = stair.autosave.slot.peek().state, stair.climb.state
            assert _decided(saved) == _decided(state), f"The Stair is not saved under {self.app.screens}."

    def _resize(self):
        self.app.window.native.size = self.dice.randint(300, 2000), self.dice.randint(200, 1200)

    def _change_an_option(self):
        """As the options screen would, but under whatever is on top."""
        dice, device = self.dice, self.dice.choice(BOUND)
        control = dice.choice(sorted(BINDABLE[device]))
        changes = {
            "language": dice.choice(languages(self.app.pack_files)),
            "plain_font": dice.random() < 0.5,
            "mode": dice.choice(("active", "wait", "full_wait")),
            "speed": dice.choice((25, 100, 400)),
            "difficulty": dice.choice(("easy", "normal", "hard")),
            device.value: rebind(self.app.settings.bindings(device), dice.choice(list(Button)), control),
        }
        self.app.change_settings(**dict(dice.sample(sorted(changes.items()), 2)))


def _decided(state):
    """A run of the Stair, without the ticks that have passed since its last order."""
    fight = replace(state.fight, tick=0) if state.fight else None
    floors = {name: floor for name, floor in state.run.floors.items() if floor.piles}
    return replace(state, fight=fight, run=replace(state.run, floors=floors))


def _earned(run):
    """A run without what changes by itself or with a turn on the spot: the clock, creatures' trails and the facing."""
    floors = {name: replace(floor_state, blood=[], fleeing_creatures={}) for name, floor_state in run.floors.items()}
    return replace(run, floors=floors, facing="down", statistics=replace(run.statistics, ticks=0))
