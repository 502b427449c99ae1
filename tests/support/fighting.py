"""Playing a battle through its real menus, with a driver's one device, as the `tactics` bot would."""

from game.choosers.tactics import Tactician
from game.rules.protocol.commands import PerformSkill, UseItem
from game.screens.battle.hints import HintScreen
from game.screens.battle.menu_entries import COMMANDS
from game.screens.battle.result import DEAF_TICKS, ResultScreen
from game.screens.battle.screen import BattleScreen
from game.screens.battle.target_picker import neighbour
from game.shell.buttons import DIRECTIONS, Button, Device


def battle_screen(driver):
    return next(screen for screen in reversed(driver.app.screens) if isinstance(screen, BattleScreen))


def fight(driver, frames=60_000):
    """Play until the result screen is up, or the battle screen has finished by itself. Returns the outcome."""
    screen = battle_screen(driver)
    tactician = Tactician()
    for _ in range(frames):
        if screen not in driver.app.screens or isinstance(driver.top, ResultScreen):
            return screen.attempt.battle.outcome
        if isinstance(driver.top, HintScreen):
            read_hint(driver)
        elif menu := screen.party_input.open:
            give(driver, tactician(screen.attempt.battle, menu.hero))
        else:
            driver.wait()
    raise AssertionError(f"The battle is still going after {frames} frames.")


def give(driver, command):
    """Enter a command, or None for Bank, in the open menu. It stops short if the battle overtakes it."""
    screen = battle_screen(driver)
    menu = screen.party_input.open

    def still(condition):
        return driver.top is screen and screen.party_input.open is menu and condition()

    while still(lambda: menu.picking):
        back(driver)
    path = ["bank"] if command is None else [command.name]
    if isinstance(command, PerformSkill | UseItem):
        path.insert(0, "skills" if isinstance(command, PerformSkill) else "items")
    for page, entry in zip([COMMANDS, *path], path, strict=False):
        if not _choose(driver, menu, entry, lambda page=page: still(lambda: menu.page == page)):
            return
    if still(lambda: menu.picker):
        _aim(driver, screen, menu.picker, command.target, lambda: still(lambda: menu.picker))


def back(driver):
    driver.right_click() if driver.device is Device.MOUSE else driver.press(Button.BACK)


def read_hint(driver):
    hint = driver.top
    for _ in hint.pages:
        driver.until(lambda: hint.listening)
        if driver.device is Device.MOUSE:
            driver.click_prompt(hint.prompts, Button.CONFIRM)
        else:
            driver.press(Button.CONFIRM)


def leave_result(driver, entry):
    """Choose "continue", "retry", "turn_back", "give_up" or another entry of the result screen."""
    if isinstance(driver.top, HintScreen):  # A first defeat has its lesson.
        read_hint(driver)
    driver.wait(DEAF_TICKS)
    driver.choose(driver.top.menu, entry)


def win(driver, tries=12):
    """Fight, retry after each defeat, and leave the battle screen."""
    screen = battle_screen(driver)
    for _ in range(tries):
        if fight(driver) != "defeat":
            if screen in driver.app.screens:
                leave_result(driver, "continue")
            return
        leave_result(driver, "retry")
    raise AssertionError(f"{screen.attempt.battle.setup.encounter} was lost {tries} times.")


def _choose(driver, command_menu, entry, wanted):
    """One press at a time, since the battle goes on between them."""
    menu = command_menu.menu
    while wanted() and entry in (values := [row.value for row in menu.rows]):
        index = values.index(entry)
        if driver.device is not Device.MOUSE and index == menu.index:
            driver.press(Button.CONFIRM)
            return True
        if driver.device is not Device.MOUSE:
            lines = index // menu.columns - menu.index // menu.columns
            driver.press(Button.DOWN if lines > 0 else Button.UP if lines else Button.RIGHT)
        elif box := menu.box_of(index):
            driver.mouse(box, down=True)
            driver.mouse(box, down=False)
            return True
        else:
            driver.point(menu.box)
            driver.wheel(1 if index > menu.index else -1)
    return False


def _aim(driver, screen, picker, target, wanted):
    for _ in range(len(screen.attempt.battle.fighters)):
        if not wanted() or picker.cursor in (None, target) or target not in picker.places():
            break
        if driver.device is Device.MOUSE:
            driver.wheel(1)
        else:
            driver.press(*route(picker.places(), picker.cursor, target)[:1])
    if wanted() and driver.device is Device.MOUSE:
        driver.click(point_on(screen, picker.targets[0].number, list(picker.places())))
    elif wanted():
        driver.press(Button.CONFIRM)


def route(places, start, goal):
    """The fewest presses that take the cursor from one fighter to another. None if no presses do."""
    routes = [(start, [])]
    for slot, presses in routes:
        if slot == goal:
            return presses
        for button, way in DIRECTIONS.items():
            step = neighbour(places, slot, way)
            if all(step != seen for seen, _ in routes):
                routes.append((step, [*presses, button]))
    return None


def point_on(screen, slot, among):
    """A pixel where this fighter is the one under the mouse, if any is."""
    body, stage = screen.view.bounds(slot), screen.view.stage
    points = [body.center, *((x, y) for x in range(body.left, body.right, 3) for y in range(body.top, body.bottom, 3))]
    return next((point for point in points if stage.fighter_at(point, screen.view.tick, among) == slot), body.center)
