"""The secret rooms of the real floors: nothing gives one away, and walking into its wall finds it for good."""

import pygame
import pytest

from game.screens.campaign.autosave import Autosave
from game.screens.campaign.ending import EndingScreen
from game.screens.campaign.floor import FloorScreen
from game.screens.campaign.floor_map import FloorMap
from game.screens.campaign.story import SceneScreen
from game.shell.buttons import Button
from game.shell.canvas import new_canvas
from game.world import secrets
from game.world.floor import Chest, Stairs
from game.world.party import Party, new_run
from game.world.saves import save_slot
from tests.support.built_in import content
from tests.support.driver import Driver

BEFORE_THE_WALL = {
    "floor1": ((14, 30), Button.DOWN),
    "floor2": ((45, 8), Button.RIGHT),
    "floor3": ((45, 27), Button.RIGHT),
}


@pytest.fixture
def driver():
    with Driver(draw=False) as driver:
        yield driver


def stand_before_the_wall(driver, floor, found=False):
    party = Party(content(), new_run(content(), seed=1))
    party.run.floor, party.run.at = floor, BEFORE_THE_WALL[floor][0]
    party.run.beaten += ["rats", "skirmish", "bones", "wisps", "sentries", "spiders", "fuses"]  # For their gates.
    party.run.scenes += [name for name, scene in content().scenes.items() if found or not scene.secret]
    return driver.show(FloorScreen(driver.app, party, Autosave(driver.app, party, save_slot(1))))


def treasure(walk):
    [secret] = secrets.on_floor(walk)
    return next(cell for cell, each in walk.floor.fixtures.items() if isinstance(each, Chest) and secret.covers(cell))


def treasure_shows(screen):
    """On the floor, and on the map."""
    walk, canvas = screen.walk, new_canvas()
    screen.view.draw_ground(canvas, screen.art)
    screen.view.draw_figures(canvas, screen.art)
    lit = max(pygame.transform.average_color(canvas, screen.view.box_of(treasure(walk)))[:3]) > 50
    return lit, (treasure(walk), "chest") in FloorMap(walk, canvas.get_rect())._signs()


@pytest.mark.parametrize("floor", BEFORE_THE_WALL)
def test_the_room_shows_only_once_the_party_has_walked_into_its_wall(driver, floor):
    screen = stand_before_the_wall(driver, floor)
    assert treasure_shows(screen) == (False, False)
    driver.press(BEFORE_THE_WALL[floor][1])
    driver.until(lambda: isinstance(driver.top, SceneScreen))
    driver.press(Button.BACK)
    driver.wait(60)
    assert treasure_shows(screen) == (True, True)
    assert EndingScreen(driver.app, screen.party).figures[-1] == ("Secrets found", "1/3")


def test_a_room_found_before_saving_is_open_on_loading(driver):
    assert treasure_shows(stand_before_the_wall(driver, "floor1", found=True)) == (True, True)


def test_the_stairs_do_not_ask_about_a_chest_that_is_still_secret(driver):
    screen = stand_before_the_wall(driver, "floor1")
    walk = screen.walk
    walk.floor_state.opened += walk.floor.fixtures.keys() - {treasure(walk)}
    walk.events.append(Stairs("floor2"))
    driver.wait()
    assert screen.run.floor == "floor2"
